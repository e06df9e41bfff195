//! Two sessions that go on from one saved run. Both games are kept, but neither is ranked if the other could have shown
//! what was to come.

use rusqlite::{Connection, OptionalExtension, params};

use super::{
    error::Result,
    ids::{Lease, PlayerId, RunId},
};
use crate::core::{Millis, Setup, replay};

/// How long a game may run on unseen after its connection drops.
const UNSEEN_TIME: Millis = 5000;

/// A stored run that a game goes on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Base {
    pub id: RunId,
    pub length: usize,
}

/// A session's game that continues a stored run but does not hold its lease.
pub struct Claimant<'a> {
    pub base: Base,
    pub player: &'a PlayerId,
    pub setup: &'a Setup,
    pub lease: Lease,
    pub clock: Millis,
    /// The game has had a move or has ended since its base.
    pub has_moved: bool,
    pub is_hinted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// Nobody had gone on with the run, and it now has this copy's lease.
    TookOver,
    /// Another copy has gone on, and this one has seen nothing new.
    Overtaken,
    /// The copies have diverged, so this one needs its own run, which is unranked.
    Diverged,
}

pub fn claim(connection: &Connection, copy: &Claimant) -> Result<Claim> {
    let Base { id, length: base_length } = copy.base;
    let query = "SELECT length, clock, finished FROM runs WHERE id = ? AND player = ? AND setup = ?";
    let values = params![id, copy.player, replay::write_setup(copy.setup)];
    let run: Option<(u32, i64, bool)> = connection.query_row(query, values, |row| row.try_into()).optional()?;
    let Some((length, clock, is_finished)) = run else { return Ok(Claim::Diverged) };
    let length = length as usize;
    let clock = clock.unsigned_abs();

    if !is_finished && length == base_length && clock <= copy.clock + UNSEEN_TIME {
        let take = "UPDATE runs SET lease = ?, is_played_twice = is_played_twice OR lacks_moves WHERE id = ?";
        connection.execute(take, params![copy.lease.0, id])?;
        return Ok(Claim::TookOver);
    }
    if !copy.has_moved && length >= base_length && copy.clock <= clock + UNSEEN_TIME {
        connection.execute(
            "UPDATE runs SET hinted = hinted OR ? WHERE id = ? AND NOT finished",
            params![copy.is_hinted, id],
        )?;
        return Ok(Claim::Overtaken);
    }
    // A finished run stays ranked, since this copy had shown nothing new by then.
    connection.execute("UPDATE runs SET is_played_twice = 1 WHERE id = ? AND NOT finished", [id])?;
    Ok(Claim::Diverged)
}
