//! Adding to a run. A save holds only the new moves, so its cost does not depend on the game's length.

use rusqlite::{Connection, OptionalExtension, params};

use super::{
    attempts,
    error::{Result, StoreError},
    ids::{Lease, Player, RunId},
    moves, progress,
    results::{self, Finish, Standing},
};
use crate::engine::{Millis, Move, Setup, replay};

/// What a quota counts, close to what the rows take on disk.
const BYTES_A_MOVE: i64 = 24;
const BYTES_A_RUN: i64 = 600;

/// A stored run that a game goes on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Base {
    pub id: RunId,
    pub length: usize,
}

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
    Stored {
        id: RunId,
        is_best: bool,
        /// Of an arcade's daily game, and so not ranked.
        is_repeat: bool,
    },
    /// Another copy has gone on with the run, and this one has nothing of its own to add.
    Overtaken,
    /// The earlier moves are another copy's now, or lost. The whole game will make a run of its own.
    NeedsWhole,
}

impl Save {
    fn length(&self) -> usize {
        self.first_move + self.moves.len()
    }
}

pub fn save(connection: &Connection, save: &Save) -> Result<Saved> {
    let mut finished = connection.prepare_cached("SELECT id FROM runs WHERE lease = ? AND finished")?;
    if let Some(id) = finished.query_row([save.lease.0], |row| row.get(0)).optional()? {
        return Ok(Saved::Stored { id, is_repeat: false, is_best: false });
    }
    let stored = match own_run(connection, save)? {
        Some(stored) => stored,
        None if is_overtaken(connection, save)? => return Ok(Saved::Overtaken),
        None if save.first_move > 0 => return Ok(Saved::NeedsWhole),
        None => {
            let new = create(connection, save)?;
            attempts::note(connection, &save.player.id, &save.setup, new.id)?;
            new
        }
    };
    let Base { id, length } = stored;
    let Some(known) = length.checked_sub(save.first_move) else { return Ok(Saved::NeedsWhole) };
    let Some(new_moves) = save.moves.get(known..) else { return Ok(Saved::Overtaken) };
    let now = jiff::Timestamp::now();
    let update = "UPDATE runs SET length = ?, clock = ?, hinted = hinted OR ?, finished = ?, saved_ms = ? WHERE id = ?";
    let values =
        params![save.length() as i64, save.clock as i64, save.hinted, save.finish.is_some(), now.as_millisecond(), id];
    connection.prepare_cached(update)?.execute(values)?;
    if is_worth_a_count(save, length) {
        check_quota(connection, &save.player, 0)?;
    }
    let mut query = connection.prepare_cached("SELECT packed FROM runs WHERE id = ?")?;
    let packed = query.query_row([id], |row| row.get::<_, u32>(0))? as usize;
    if save.finish.is_some() || save.length() >= packed + moves::MOVES_A_BLOCK {
        moves::pack_rows(connection, id, packed, new_moves)?;
    } else {
        moves::add_rows(connection, id, length, new_moves)?;
    }
    let is_repeat = attempts::is_repeat(connection, &save.player.id, &save.setup, id, now.as_second())?;
    let Some(Finish { outcome, standing, career }) = save.finish.clone() else {
        return Ok(Saved::Stored { id, is_repeat, is_best: false });
    };
    #[cfg(feature = "ssh")]
    {
        let nickname = super::accounts::find(connection, &save.player.id)?.map(|account| account.nickname);
        tracing::info!(%id, nickname, game = save.setup.game, mode = save.setup.mode, outcome.ending, outcome.score, "result");
    }
    // Another copy of the run may have had a hint.
    let is_hinted: bool = connection.query_row("SELECT hinted FROM runs WHERE id = ?", [id], |row| row.get(0))?;
    let finish = Finish { outcome, standing: if is_hinted { Standing::Practice } else { standing }, career };
    let is_best = results::add(connection, id, &save.player.id, &save.setup, save.clock, &finish, now.as_second())?;
    progress::record(connection, &results::find(connection, id)?, finish.career.as_ref())?;
    Ok(Saved::Stored { id, is_repeat, is_best })
}

/// Adding up a player's runs is dear, so a game in play does it only for each thousandth of the quota.
fn is_worth_a_count(save: &Save, stored_moves: usize) -> bool {
    let step = (save.player.quota_bytes.unwrap_or(0) as usize / 1000 / BYTES_A_MOVE as usize).max(1);
    stored_moves == 0 || save.finish.is_some() || save.length() / step > stored_moves / step
}

/// Fails if there is no room for `new_runs` more.
pub fn check_quota(connection: &Connection, player: &Player, new_runs: i64) -> Result<()> {
    let Some(quota) = player.quota_bytes else { return Ok(()) };
    let mut query = connection.prepare_cached("SELECT coalesce(sum(length * ? + ?), 0) FROM runs WHERE player = ?")?;
    let used: i64 = query.query_row(params![BYTES_A_MOVE, BYTES_A_RUN, player.id], |row| row.get(0))?;
    if (used + new_runs * BYTES_A_RUN).unsigned_abs() > quota {
        Err(StoreError::OverQuota(quota >> 10))
    } else {
        Ok(())
    }
}

/// The run under this lease. A continued game takes over its base, if nobody has added to that since.
fn own_run(connection: &Connection, save: &Save) -> Result<Option<Base>> {
    let read = |row: &rusqlite::Row| Ok(Base { id: row.get(0)?, length: row.get::<_, u32>(1)? as usize });
    let leased = connection
        .prepare_cached("SELECT id, length FROM runs WHERE lease = ?")?
        .query_row([save.lease.0], read)
        .optional()?;
    let (None, Some(base)) = (leased, save.base) else { return Ok(leased) };
    let take = "UPDATE runs SET lease = ? WHERE id = ? AND length = ? AND player = ? AND setup = ? AND NOT finished";
    let values = params![save.lease.0, base.id, base.length as i64, save.player.id, replay::write_setup(&save.setup)];
    Ok((connection.execute(take, values)? > 0).then_some(base))
}

fn is_overtaken(connection: &Connection, save: &Save) -> Result<bool> {
    let Some(base) = save.base.filter(|base| base.length == save.length() && save.finish.is_none()) else {
        return Ok(false);
    };
    let mut query =
        connection.prepare("SELECT 1 FROM runs WHERE id = ? AND length >= ? AND player = ? AND setup = ?")?;
    Ok(query.exists(params![base.id, base.length as i64, save.player.id, replay::write_setup(&save.setup)])?)
}

fn create(connection: &Connection, save: &Save) -> Result<Base> {
    let values = params![save.player.id, save.setup.game, replay::write_setup(&save.setup), save.lease.0];
    connection.execute("INSERT INTO runs (player, game, setup, lease) VALUES (?, ?, ?, ?)", values)?;
    Ok(Base { id: RunId(connection.last_insert_rowid()), length: 0 })
}
