-- Tables that follow from the log. Running this file empties them.
DROP TABLE IF EXISTS player_skills;
CREATE TABLE player_skills (player TEXT, rules TEXT, skill TEXT, PRIMARY KEY (player, rules));

DROP TABLE IF EXISTS rated_hands;
CREATE TABLE rated_hands (
    player TEXT, rules TEXT, hand INTEGER, rating INTEGER, solve_seconds REAL,
    PRIMARY KEY (player, rules, hand)
) WITHOUT ROWID;

DROP TABLE IF EXISTS review_cards;
CREATE TABLE review_cards (
    player TEXT, rules TEXT, numbers TEXT, target INTEGER, due REAL, card TEXT,
    PRIMARY KEY (player, rules, numbers, target)
) WITHOUT ROWID;

DROP TABLE IF EXISTS daily_tallies;
CREATE TABLE daily_tallies (
    player TEXT, rules TEXT, day TEXT, played INTEGER, solved INTEGER, counts_since TEXT,
    PRIMARY KEY (player, rules, day)
) WITHOUT ROWID;

-- The first game in which each player met each deal.
DROP TABLE IF EXISTS deals;
CREATE TABLE deals (
    player TEXT, deal TEXT, game TEXT, moment REAL, PRIMARY KEY (player, deal)
) WITHOUT ROWID;

-- A row for each game. `deal` is set where only the first game of a deal counts.
DROP TABLE IF EXISTS scores;
CREATE TABLE scores (
    id TEXT PRIMARY KEY, player TEXT, moment REAL, mode TEXT, rules TEXT, board TEXT, deal TEXT,
    points INTEGER, paused INTEGER, seconds REAL, line TEXT
);
CREATE INDEX scores_by_rank ON scores (board, points DESC, paused, seconds, moment);
CREATE INDEX scores_by_player ON scores (player, board, points, deal);
CREATE INDEX scores_by_mode ON scores (player, mode, rules, moment);
CREATE INDEX scores_by_moment ON scores (moment);
