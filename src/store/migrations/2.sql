-- An account's `player` stays the fingerprint of its first key, whatever keys it has now.
CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    player      TEXT NOT NULL,
    -- 0 where it is not known.
    added_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX keys_by_player ON keys (player);
INSERT INTO keys SELECT player, player, 0 FROM accounts WHERE player NOT GLOB 'guest:*';

CREATE TABLE bans (player TEXT PRIMARY KEY) STRICT;

-- The one run of an arcade's daily game that counts for a player. It outlives the run.
CREATE TABLE attempts (
    player TEXT NOT NULL,
    game   TEXT NOT NULL,
    mode   TEXT NOT NULL,
    daily  TEXT NOT NULL,
    run    INTEGER NOT NULL,
    PRIMARY KEY (player, daily, game, mode)
) STRICT;

-- Matches between people. They outlive their runs, so nobody can delete a defeat.
CREATE TABLE matches (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    is_rated    INTEGER NOT NULL,
    finished_at INTEGER NOT NULL
) STRICT;

CREATE TABLE places (
    match  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat   INTEGER NOT NULL,
    place  INTEGER NOT NULL,
    -- Empty for a guest or the computer, who go by `name`.
    player TEXT NOT NULL,
    name   TEXT NOT NULL,
    -- That of the seat's run, if it has one.
    lease  INTEGER NOT NULL,
    PRIMARY KEY (match, seat)
) STRICT;

-- Matches that a stop has broken off.
CREATE TABLE adjourned (
    -- JSON.
    seats  TEXT NOT NULL,
    replay TEXT NOT NULL
) STRICT;
