-- `player` is 'local', a public key's fingerprint, or 'guest:' and a number.
CREATE TABLE accounts (
    player   TEXT PRIMARY KEY,
    nickname TEXT NOT NULL UNIQUE COLLATE NOCASE,
    settings TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE runs (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    player   TEXT NOT NULL,
    game     TEXT NOT NULL,
    setup    TEXT NOT NULL,
    -- Names the one session that may add to this run.
    lease    INTEGER NOT NULL UNIQUE,
    length   INTEGER NOT NULL DEFAULT 0,
    clock    INTEGER NOT NULL DEFAULT 0,
    hinted   INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0,
    saved_ms INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX runs_by_player ON runs (player, finished);

CREATE TABLE moves (
    run    INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at     INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (run, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    id          INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    player      TEXT NOT NULL,
    game        TEXT NOT NULL,
    mode        TEXT NOT NULL,
    division    TEXT NOT NULL,
    daily       TEXT NOT NULL,
    ranked      INTEGER NOT NULL,
    rank        INTEGER NOT NULL,
    score       INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    ending      TEXT NOT NULL,
    clock       INTEGER NOT NULL,
    details     TEXT NOT NULL,
    finished_at INTEGER NOT NULL
) STRICT;
CREATE INDEX results_by_rank ON results (game, mode, division, daily, ranked DESC, rank DESC, id, player);
-- Holds every column that totals and history need, so they never visit the table.
CREATE INDEX results_by_player ON results (player, game, mode, division, daily, id, ranked, rank, score, won, clock);
CREATE INDEX results_by_ending ON results (player, game, ending);
