//! Adding to a run. A save holds only the new moves, so its cost does not depend on the game's length.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};

use super::{
    attempts::{self, Verdict},
    copies::{self, Base, Claim, Claimant},
    error::{Result, StoreError},
    ids::{Lease, Player, RunId},
    moves, progress,
    quota::{self, Shortage},
    results::{self, Eligibility, Finish},
};
use crate::core::{Millis, Move, Setup, replay};

#[derive(Clone)]
pub struct Save {
    pub player: Player,
    pub lease: Lease,
    pub setup: Setup,
    pub base: Option<Base>,
    /// The index of `moves[0]` in the whole game. If it is 0, the save needs no earlier one.
    pub first_move: usize,
    pub moves: Vec<Move>,
    pub clock: Millis,
    pub hinted: bool,
    pub finish: Option<Finish>,
    /// When the save was made, which may be long before it is stored.
    pub made_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Stored(Stored),
    /// Another session has continued the run, and this save adds nothing new.
    Overtaken,
    /// The earlier moves are lost or belong to another session. The whole game must be sent, and becomes a new run.
    NeedsWhole,
    /// The player's unfinished games exceed their quota of this many KiB. A result would still be accepted.
    NoRoom(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stored {
    pub id: RunId,
    pub is_best: bool,
    pub exclusion: Option<Exclusion>,
    pub shortage: Option<Shortage>,
}

/// A reason for not ranking a game that only the store can know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exclusion {
    /// The player had already attempted this daily game on the arcade.
    LaterAttempt,
    /// The daily game went on after its day had closed.
    PastItsDay,
    PlayedTwice,
    /// Another copy of the run had a hint.
    Hint,
    /// No rival in the match had an account.
    OnlyGuests,
    /// Somebody did not come back to the match after an interruption.
    BrokenOff,
}

/// A run as the store has it.
struct Run {
    id: RunId,
    length: usize,
    packed: usize,
    is_hinted: bool,
    is_played_twice: bool,
    is_finished: bool,
}

impl Save {
    fn length(&self) -> usize {
        self.first_move + self.moves.len()
    }
}

impl Saved {
    pub fn stored(self) -> Option<Stored> {
        if let Self::Stored(stored) = self { Some(stored) } else { None }
    }
}

impl Stored {
    pub const fn of(id: RunId) -> Self {
        Self { id, is_best: false, exclusion: None, shortage: None }
    }
}

pub fn save(connection: &Connection, save: &Save) -> Result<Saved> {
    if save.finish.is_some() {
        quota::check_room_for_a_result(connection, &save.player)?;
    }
    if let Some(run) = leased(connection, save.lease)? {
        return add_to(connection, &run, save);
    }
    match claim_the_base(connection, save)? {
        Some(Claim::TookOver) => {}
        Some(Claim::Overtaken) => return Ok(Saved::Overtaken),
        Some(Claim::Diverged) | None if save.first_move > 0 => return Ok(Saved::NeedsWhole),
        Some(Claim::Diverged) | None => create(connection, save)?,
    }
    let run = leased(connection, save.lease)?.ok_or(StoreError::Stopped)?;
    add_to(connection, &run, save)
}

fn leased(connection: &Connection, lease: Lease) -> Result<Option<Run>> {
    let mut query = connection
        .prepare_cached("SELECT id, length, packed, hinted, is_played_twice, finished FROM runs WHERE lease = ?")?;
    let read = |row: &rusqlite::Row| {
        let (id, length, packed, is_hinted, is_played_twice, is_finished): (_, u32, u32, _, _, _) = row.try_into()?;
        Ok(Run { id, length: length as usize, packed: packed as usize, is_hinted, is_played_twice, is_finished })
    };
    Ok(query.query_row([lease.0], read).optional()?)
}

/// Returns `None` for a game that has never been stored.
fn claim_the_base(connection: &Connection, save: &Save) -> Result<Option<Claim>> {
    let Some(base) = save.base else { return Ok(None) };
    let copy = Claimant {
        base,
        player: &save.player.id,
        setup: &save.setup,
        lease: save.lease,
        clock: save.clock,
        has_moved: save.length() != base.length || save.finish.is_some(),
        is_hinted: save.hinted,
    };
    copies::claim(connection, &copy).map(Some)
}

fn create(connection: &Connection, save: &Save) -> Result<()> {
    let is_a_copy = save.base.is_some();
    let values = params![save.player.id, save.setup.game, replay::write_setup(&save.setup), save.lease.0, is_a_copy];
    let insert = "INSERT INTO runs (player, game, setup, lease, is_played_twice) VALUES (?, ?, ?, ?, ?)";
    connection.prepare_cached(insert)?.execute(values)?;
    attempts::note(connection, &save.player.id, &save.setup, RunId(connection.last_insert_rowid()))
}

fn add_to(connection: &Connection, run: &Run, save: &Save) -> Result<Saved> {
    // A game from `unsaved/` may be saved twice, and must count once.
    if run.is_finished {
        return Ok(Saved::Stored(Stored::of(run.id)));
    }
    let Some(known) = run.length.checked_sub(save.first_move) else { return Ok(Saved::NeedsWhole) };
    let Some(new_moves) = save.moves.get(known..) else { return Ok(Saved::Overtaken) };

    let exclusion = exclusion(connection, run, save)?;
    let is_the_daily_attempt = save.setup.is_seed_secret && exclusion.is_none();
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
    let update =
        "UPDATE runs SET length = ?, clock = ?, hinted = hinted OR ?, saved_ms = ?, lacks_moves = 0 WHERE id = ?";
    let values = params![save.length() as i64, save.clock as i64, save.hinted, save.made_at.as_millisecond(), run.id];
    connection.prepare_cached(update)?.execute(values)?;

    let stored = Stored { exclusion, ..Stored::of(run.id) };
    match &save.finish {
        Some(finish) => add_result(connection, run, save, finish, stored).map(Saved::Stored),
        None => Ok(Saved::Stored(stored)),
    }
}

fn exclusion(connection: &Connection, run: &Run, save: &Save) -> Result<Option<Exclusion>> {
    if run.is_played_twice {
        return Ok(Some(Exclusion::PlayedTwice));
    }
    Ok(match attempts::verdict(connection, &save.player.id, &save.setup, run.id, save.made_at.as_second())? {
        Verdict::LaterAttempt => Some(Exclusion::LaterAttempt),
        Verdict::PastItsDay => Some(Exclusion::PastItsDay),
        Verdict::Counts if run.is_hinted => Some(Exclusion::Hint),
        Verdict::Counts => None,
    })
}

fn refuse(connection: &Connection, run: &Run, share_kib: u64) -> Result<Saved> {
    let change =
        if run.length == 0 { "DELETE FROM runs WHERE id = ?" } else { "UPDATE runs SET lacks_moves = 1 WHERE id = ?" };
    connection.execute(change, [run.id])?;
    Ok(Saved::NoRoom(share_kib))
}

fn add_result(connection: &Connection, run: &Run, save: &Save, finish: &Finish, stored: Stored) -> Result<Stored> {
    let eligibility = if stored.exclusion.is_some() { Eligibility::Practice } else { finish.eligibility };
    let finish = Finish { eligibility, ..finish.clone() };

    let finished_at = save.made_at.as_second();
    let is_best = results::add(connection, run.id, &save.player.id, &save.setup, save.clock, &finish, finished_at)?;
    let result = results::find(connection, run.id)?;
    progress::record(connection, &result, finish.career.as_ref())?;
    // An upgrade that is under way would otherwise record the progress again.
    connection.prepare_cached("DELETE FROM backlog WHERE run = ?")?.execute([run.id])?;

    let shortage = quota::shortage(connection, &save.player)?;
    let has_no_room = matches!(shortage, Some(Shortage::Full { .. }));
    if has_no_room {
        moves::delete(connection, run.id)?;
        connection.execute("UPDATE runs SET has_replay = 0 WHERE id = ?", [run.id])?;
    }
    #[cfg(feature = "ssh")]
    log(&result, has_no_room);
    Ok(Stored { is_best, shortage, ..stored })
}

#[cfg(feature = "ssh")]
fn log(result: &results::Entry, has_no_room: bool) {
    let results::Entry { id, nickname, leaderboard, ending, score, .. } = result;
    tracing::info!(%id, nickname, game = leaderboard.game, mode = leaderboard.mode, ending, score, "result");
    if has_no_room {
        tracing::warn!(%id, nickname, "the player's share of the store is full, so the replay is not kept");
    }
}
