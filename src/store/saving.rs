//! Adding to a run. A save holds only the new moves, so its cost does not depend on the game's length.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};

use super::{
    attempts,
    error::{Result, StoreError},
    ids::{Lease, Player, RunId},
    moves, progress,
    quota::{self, Shortage},
    results::{self, Finish, Standing},
};
use crate::engine::{Millis, Move, Setup, replay};

/// A stored run that a game goes on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Base {
    pub id: RunId,
    pub length: usize,
}

#[derive(Clone)]
pub struct Save {
    pub player: Player,
    pub lease: Lease,
    pub setup: Setup,
    pub base: Option<Base>,
    /// Where in the game `moves` begin. With 0 the save stands alone.
    pub first_move: usize,
    pub moves: Vec<Move>,
    pub clock: Millis,
    pub hinted: bool,
    pub finish: Option<Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Stored(Stored),
    /// Another copy has gone on with the run, and this one has nothing of its own to add.
    Overtaken,
    /// The earlier moves are another copy's now, or lost. The whole game will make a run of its own.
    NeedsWhole,
    /// The player has too many unfinished games, past a share of this many KiB. A result would still be taken.
    NoRoom(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stored {
    pub id: RunId,
    pub is_best: bool,
    /// Of an arcade's daily game, and so not ranked.
    pub is_repeat: bool,
    pub shortage: Option<Shortage>,
}

/// A run as the store has it.
struct Run {
    id: RunId,
    length: usize,
    packed: usize,
    is_hinted: bool,
    is_finished: bool,
}

impl Save {
    fn length(&self) -> usize {
        self.first_move + self.moves.len()
    }
}

impl Stored {
    pub const fn of(id: RunId) -> Self {
        Self { id, is_best: false, is_repeat: false, shortage: None }
    }
}

pub fn save(connection: &Connection, save: &Save) -> Result<Saved> {
    if let Some(run) = leased(connection, save.lease)? {
        return add_to(connection, &run, save);
    }
    if !take_over(connection, save)? {
        if is_overtaken(connection, save)? {
            return Ok(Saved::Overtaken);
        }
        if save.first_move > 0 {
            return Ok(Saved::NeedsWhole);
        }
        create(connection, save)?;
    }
    let run = leased(connection, save.lease)?.ok_or(StoreError::Stopped)?;
    add_to(connection, &run, save)
}

fn leased(connection: &Connection, lease: Lease) -> Result<Option<Run>> {
    let mut query =
        connection.prepare_cached("SELECT id, length, packed, hinted, finished FROM runs WHERE lease = ?")?;
    let read = |row: &rusqlite::Row| {
        let (id, length, packed, is_hinted, is_finished): (_, u32, u32, _, _) = row.try_into()?;
        Ok(Run { id, length: length as usize, packed: packed as usize, is_hinted, is_finished })
    };
    Ok(query.query_row([lease.0], read).optional()?)
}

fn create(connection: &Connection, save: &Save) -> Result<()> {
    let values = params![save.player.id, save.setup.game, replay::write_setup(&save.setup), save.lease.0];
    connection.execute("INSERT INTO runs (player, game, setup, lease) VALUES (?, ?, ?, ?)", values)?;
    attempts::note(connection, &save.player.id, &save.setup, RunId(connection.last_insert_rowid()))
}

fn add_to(connection: &Connection, run: &Run, save: &Save) -> Result<Saved> {
    // A game that waited in a file may come twice, and counts once.
    if run.is_finished {
        return Ok(Saved::Stored(Stored::of(run.id)));
    }
    let Some(known) = run.length.checked_sub(save.first_move) else { return Ok(Saved::NeedsWhole) };
    let Some(new_moves) = save.moves.get(known..) else { return Ok(Saved::Overtaken) };
    let now = Timestamp::now();
    let is_repeat = attempts::is_repeat(connection, &save.player.id, &save.setup, run.id, now.as_second())?;
    let is_the_daily_attempt = save.setup.is_seed_secret && !is_repeat;
    let fills_a_block = save.length() >= run.packed + moves::MOVES_A_BLOCK;
    // Adding up a player's runs is slow, so it is done only when a run begins or fills a block.
    if save.finish.is_none() && !is_the_daily_attempt && (run.length == 0 || fills_a_block) {
        match quota::check_room_to_save(connection, &save.player) {
            Err(StoreError::OverQuota(share_kib)) => return refuse(connection, run, share_kib),
            room => room?,
        }
    }

    if fills_a_block || save.finish.is_some() {
        moves::pack_rows(connection, run.id, run.packed, new_moves)?;
    } else {
        moves::add_rows(connection, run.id, run.length, new_moves)?;
    }
    let update = "UPDATE runs SET length = ?, clock = ?, hinted = hinted OR ?, saved_ms = ? WHERE id = ?";
    let values = params![save.length() as i64, save.clock as i64, save.hinted, now.as_millisecond(), run.id];
    connection.prepare_cached(update)?.execute(values)?;

    let stored = Stored { is_repeat, ..Stored::of(run.id) };
    match &save.finish {
        Some(finish) => add_result(connection, run, save, finish, stored).map(Saved::Stored),
        None => Ok(Saved::Stored(stored)),
    }
}

fn refuse(connection: &Connection, run: &Run, share_kib: u64) -> Result<Saved> {
    if run.length == 0 {
        connection.execute("DELETE FROM runs WHERE id = ?", [run.id])?;
    }
    Ok(Saved::NoRoom(share_kib))
}

fn add_result(connection: &Connection, run: &Run, save: &Save, finish: &Finish, stored: Stored) -> Result<Stored> {
    // Another copy of the run may have had a hint.
    let standing = if run.is_hinted { Standing::Practice } else { finish.standing };
    let finish = Finish { standing, ..finish.clone() };
    connection.execute("UPDATE runs SET finished = 1 WHERE id = ?", [run.id])?;
    let finished_at = Timestamp::now().as_second();
    let is_best = results::add(connection, run.id, &save.player.id, &save.setup, save.clock, &finish, finished_at)?;
    let result = results::find(connection, run.id)?;
    progress::record(connection, &result, finish.career.as_ref())?;

    let shortage = quota::shortage(connection, &save.player)?;
    let has_no_room = matches!(shortage, Some(Shortage::Full { .. }));
    if has_no_room {
        moves::delete(connection, run.id)?;
        connection.execute("UPDATE runs SET has_replay = 0 WHERE id = ?", [run.id])?;
    }
    #[cfg(feature = "ssh")]
    {
        let results::Entry { id, nickname, board, ending, score, .. } = result;
        tracing::info!(%id, nickname, game = board.game, mode = board.mode, outcome.ending = ending, outcome.score = score, "result");
        if has_no_room {
            tracing::warn!(%id, nickname, "the player's share of the store is full, so the replay is not kept");
        }
    }
    Ok(Stored { is_best, shortage, ..stored })
}

/// A continued game takes over its base, if nobody has added to that since.
fn take_over(connection: &Connection, save: &Save) -> Result<bool> {
    let Some(base) = save.base else { return Ok(false) };
    let take = "UPDATE runs SET lease = ? WHERE id = ? AND length = ? AND player = ? AND setup = ? AND NOT finished";
    let values = params![save.lease.0, base.id, base.length as i64, save.player.id, replay::write_setup(&save.setup)];
    Ok(connection.execute(take, values)? > 0)
}

fn is_overtaken(connection: &Connection, save: &Save) -> Result<bool> {
    let Some(base) = save.base.filter(|base| base.length == save.length() && save.finish.is_none()) else {
        return Ok(false);
    };
    let mut query =
        connection.prepare("SELECT 1 FROM runs WHERE id = ? AND length >= ? AND player = ? AND setup = ?")?;
    Ok(query.exists(params![base.id, base.length as i64, save.player.id, replay::write_setup(&save.setup)])?)
}
