//! The placings of finished matches between people.

use rusqlite::{Connection, params};

use super::{
    error::Result,
    ids::{Lease, PlayerId},
};

/// One seat's part in a match.
#[derive(Clone, Debug)]
pub struct Placing {
    pub place: u32,
    /// The account in this seat. A guest or a bot has none.
    pub player: Option<PlayerId>,
    pub name: String,
}

/// `placings` and the `leases` of their runs are both in seat order.
pub fn add(
    connection: &Connection,
    is_rated: bool,
    finished_at: i64,
    placings: &[Placing],
    leases: &[Lease],
) -> Result<()> {
    connection.execute("INSERT INTO matches (is_rated, finished_at) VALUES (?, ?)", params![is_rated, finished_at])?;
    let id = connection.last_insert_rowid();
    for (seat, (Placing { place, player, name }, lease)) in (1..).zip(placings.iter().zip(leases)) {
        let player = player.as_ref().map(PlayerId::to_string).unwrap_or_default();
        connection
            .execute("INSERT INTO places VALUES (?, ?, ?, ?, ?, ?)", params![id, seat, place, player, name, lease.0])?;
    }
    Ok(())
}
