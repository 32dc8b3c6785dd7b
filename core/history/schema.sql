-- The log. `line` is the record as JSON. These two tables are the same in every format, so that a
-- copy of an older release that is still running can go on adding to them.
CREATE TABLE IF NOT EXISTS attempts (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, moment REAL NOT NULL,
    day TEXT NOT NULL, solved INTEGER NOT NULL, daily TEXT, line TEXT NOT NULL
);
DROP INDEX IF EXISTS attempts_by_day;
CREATE INDEX IF NOT EXISTS attempts_by_player ON attempts (player, moment);
CREATE INDEX IF NOT EXISTS daily_attempts ON attempts (player, daily, moment) WHERE daily NOT NULL;

CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, moment REAL NOT NULL,
    board TEXT NOT NULL, points INTEGER NOT NULL, seconds REAL NOT NULL, line TEXT NOT NULL
);

-- Settings, and hands that were seen and not finished.
CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS open_rounds (
    player TEXT, deal TEXT, round INTEGER, state TEXT NOT NULL,
    PRIMARY KEY (player, deal, round)
) WITHOUT ROWID;

-- The version of the derived tables, and the last row of each log table that they cover.
CREATE TABLE IF NOT EXISTS derived (version INTEGER, attempts INTEGER, games INTEGER);
