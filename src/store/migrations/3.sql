-- A run's moves are its blocks in order, and then its rows in `moves`, which only an unfinished run has.
CREATE TABLE move_blocks (
    run   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    -- The number of the block's first move.
    first INTEGER NOT NULL,
    data  BLOB NOT NULL,
    UNIQUE (run, first)
) STRICT;

-- How many of the run's moves are in blocks, and the size of those blocks.
ALTER TABLE runs ADD packed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD packed_bytes INTEGER NOT NULL DEFAULT 0;

-- 0 for a result whose player had no room for its moves.
ALTER TABLE runs ADD has_replay INTEGER NOT NULL DEFAULT 1;

-- Some part of the game has been seen twice, so it takes no place.
ALTER TABLE runs ADD is_played_twice INTEGER NOT NULL DEFAULT 0;
-- The game went on past its stored moves, so whoever continues it has seen ahead.
ALTER TABLE runs ADD lacks_moves INTEGER NOT NULL DEFAULT 0;
-- A copy of its result's `ranked`, which playing the run again could not tell if the result were lost.
ALTER TABLE runs ADD standing INTEGER;
UPDATE runs SET standing = (SELECT ranked FROM results WHERE results.id = runs.id) WHERE finished;

-- Only copies share a set-up, unless the seed is a day's or was chosen.
UPDATE runs SET is_played_twice = 1
WHERE NOT finished AND instr(setup, char(10) || 'daily ') = 0 AND instr(setup, 'option seed chosen') = 0
    AND (player, setup) IN (SELECT player, setup FROM runs GROUP BY player, setup HAVING count(*) > 1);

-- The version of the rules, or 0 if the run's set-up is lost.
ALTER TABLE results ADD rules INTEGER NOT NULL DEFAULT 0;
UPDATE results SET rules = coalesce(
    (SELECT CAST(substr(setup, instr(setup, char(10) || 'rules ') + 7) AS INTEGER) FROM runs WHERE runs.id = results.id), 0
);

-- Holds every column that adding up a player's finished runs needs.
DROP INDEX runs_by_player;
CREATE INDEX runs_by_player ON runs (player, finished, has_replay, packed_bytes);

-- A match that goes on is a run of the player 'match'.
CREATE TABLE unfinished_matches (
    run      INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    -- JSON: each seat's player and nickname.
    people   TEXT NOT NULL,
    is_rated INTEGER NOT NULL
) STRICT;

CREATE INDEX places_by_lease ON places (lease);

-- An adjourned match is the text of a replay, which becomes such a run.
ALTER TABLE adjourned ADD lease INTEGER;
UPDATE adjourned SET lease = random();
CREATE VIEW adjourned_lines AS
SELECT lease, key AS number, value AS line, value GLOB '[0-9]*' AS is_a_move, value GLOB 'result *' AS is_the_end
FROM adjourned, json_each('[' || replace(json_quote(replay), '\n', '","') || ']')
WHERE key > 0 AND value != '';

INSERT INTO runs (player, game, lease, setup, length, clock)
SELECT 'match', 'tetris', lease,
    group_concat(line || char(10), '' ORDER BY number) FILTER (WHERE NOT is_a_move AND NOT is_the_end),
    sum(is_a_move),
    max(iif(is_the_end, CAST(substr(line, length('result unfinished 0 ')) AS INTEGER), 0))
FROM adjourned_lines GROUP BY lease HAVING sum(NOT is_a_move AND NOT is_the_end) > 0;

INSERT INTO moves
SELECT id, row_number() OVER (PARTITION BY id ORDER BY number) - 1, CAST(line AS INTEGER), substr(line, instr(line, ' ') + 1)
FROM adjourned_lines JOIN runs USING (lease) WHERE is_a_move;

INSERT INTO unfinished_matches SELECT id, seats, 1 FROM adjourned JOIN runs USING (lease);
DROP VIEW adjourned_lines;
DROP TABLE adjourned;

-- What a player has reached. It outlives their results.
CREATE TABLE progress (
    player       TEXT NOT NULL,
    game         TEXT NOT NULL,
    mode         TEXT NOT NULL,
    -- progress.rs lists the kinds, and what `name` is for each.
    kind         TEXT NOT NULL,
    name         TEXT NOT NULL,
    times        INTEGER NOT NULL,
    lowest_score INTEGER NOT NULL,
    UNIQUE (player, game, kind, mode, name)
) STRICT;

-- Endings are looked up there now.
DROP INDEX results_by_ending;

-- The days on which a player has played a daily game.
CREATE INDEX results_by_day ON results (player, daily) WHERE daily != '';

-- Accounts whose nickname the host has set, and only the host can change.
CREATE TABLE fixed_nicknames (player TEXT PRIMARY KEY) STRICT;

-- Who is kept out after a repair. closures.rs lists the names.
CREATE TABLE closures (name TEXT PRIMARY KEY) STRICT;

-- Runs whose moves are yet to be packed, and whose progress is yet to be recorded. The store is ready once this is
-- empty.
CREATE TABLE backlog (run INTEGER PRIMARY KEY) STRICT;
INSERT INTO backlog SELECT id FROM runs;
