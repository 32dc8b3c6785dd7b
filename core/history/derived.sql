-- Tables that follow from the log. Running this file empties them.
DROP TABLE IF EXISTS player_skills;
CREATE TABLE player_skills (player TEXT, rules TEXT, skill TEXT, PRIMARY KEY (player, rules));

-- A row for each rated hand. The last four columns are running totals and a running minimum, so
-- that any stretch of hands is summed up by the rows at its two ends.
DROP TABLE IF EXISTS rating_history;
CREATE TABLE rating_history (
    player TEXT, rules TEXT, hand INTEGER, pace REAL,
    ratings INTEGER, timed_wins INTEGER, milliseconds INTEGER, fastest REAL,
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

DROP TABLE IF EXISTS day_tallies;
CREATE TABLE day_tallies (
    player TEXT, rules TEXT, day TEXT, attempts INTEGER, solved INTEGER, rated INTEGER,
    PRIMARY KEY (player, rules, day)
) WITHOUT ROWID;

DROP TABLE IF EXISTS technique_tallies;
CREATE TABLE technique_tallies (
    rules TEXT, player TEXT, technique TEXT, day TEXT, attempts INTEGER, solved INTEGER,
    PRIMARY KEY (rules, player, technique, day)
) WITHOUT ROWID;

-- A row for each attempt, by hand. `attempt` is its rowid in the log.
DROP TABLE IF EXISTS plays;
CREATE TABLE plays (
    missed INTEGER, rules TEXT, numbers TEXT, target INTEGER, attempt INTEGER,
    player TEXT, day TEXT,
    PRIMARY KEY (missed, rules, numbers, target, attempt)
) WITHOUT ROWID;

-- A row for each game of a pack, finished or not.
DROP TABLE IF EXISTS pack_games;
CREATE TABLE pack_games (
    game TEXT PRIMARY KEY, pack TEXT, rules TEXT, title TEXT, player TEXT, day TEXT, moment REAL,
    hands INTEGER, played INTEGER, solved INTEGER, hints INTEGER, seconds REAL
);
