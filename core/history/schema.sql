-- The log. `line` is the record as `export` prints it; the other columns are there to be indexed.
CREATE TABLE IF NOT EXISTS attempts (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    moment REAL NOT NULL,
    day TEXT NOT NULL,
    solved INTEGER NOT NULL,
    daily TEXT,
    line TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS attempts_by_day ON attempts (player, day, solved);
CREATE INDEX IF NOT EXISTS daily_attempts ON attempts (player, daily, moment) WHERE daily NOT NULL;

CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    moment REAL NOT NULL,
    board TEXT NOT NULL,
    points INTEGER NOT NULL,
    seconds REAL NOT NULL,
    line TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS games_by_score ON games (board, points DESC, seconds, moment);
CREATE INDEX IF NOT EXISTS games_by_player ON games (player, board, points);
CREATE INDEX IF NOT EXISTS games_by_moment ON games (moment);

-- What follows from the log, kept up as it grows so that nothing replays it while someone waits.
CREATE TABLE IF NOT EXISTS skills (player TEXT PRIMARY KEY, skill TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS ratings (
    player TEXT,
    hand INTEGER,
    rating INTEGER NOT NULL,
    solve_seconds REAL,
    PRIMARY KEY (player, hand)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS reviews (
    player TEXT,
    numbers TEXT,
    due REAL NOT NULL,
    card TEXT NOT NULL,
    PRIMARY KEY (player, numbers)
);
CREATE TABLE IF NOT EXISTS dailies (
    player TEXT,
    day TEXT,
    played INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    counts_since TEXT,
    PRIMARY KEY (player, day)
) WITHOUT ROWID;

-- Remembered settings, and the clock of a daily that was left half done.
CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
