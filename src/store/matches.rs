//! Finished matches between people: who came where.

use rusqlite::{Connection, params};

use super::{
    error::Result,
    ids::{IS_BANNED, Lease, PlayerId, RunId},
};

/// One seat's part in a match.
#[derive(Clone, Debug)]
pub struct Placing {
    pub place: u32,
    /// None for a guest or the computer.
    pub player: Option<PlayerId>,
    pub name: String,
}

impl Placing {
    /// No nickname has a bracket.
    pub fn computers_name(strength: &str) -> String {
        format!("({strength})")
    }

    pub fn is_the_computers(&self) -> bool {
        self.name.starts_with('(')
    }
}

#[derive(Clone, Debug)]
pub struct PastMatch {
    pub is_rated: bool,
    pub finished_at: i64,
    /// The winner first, under today's nicknames, each with its replay if that is still kept.
    pub placings: Vec<(Placing, Option<RunId>)>,
}

/// `placings` are by seat, and so are the `leases` of their runs.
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

/// The oldest first. Banned players are left out, and so is a match that this leaves with one side.
pub fn all(connection: &Connection) -> Result<Vec<PastMatch>> {
    let mut query = connection.prepare(&format!(
        "SELECT match, is_rated, finished_at, place, nullif(player, ''), coalesce(nickname, name),
            (SELECT id FROM runs WHERE runs.lease = places.lease AND has_replay)
        FROM places JOIN matches ON match = matches.id LEFT JOIN accounts USING (player)
        WHERE NOT {IS_BANNED} ORDER BY match, place, seat"
    ))?;
    let (mut matches, mut last) = (Vec::<PastMatch>::new(), None);
    for row in query.query_map([], |row| row.try_into())? {
        let (id, is_rated, finished_at, place, player, name, run): (i64, _, _, _, _, _, _) = row?;
        if last.replace(id) != Some(id) {
            matches.push(PastMatch { is_rated, finished_at, placings: Vec::new() });
        }
        if let Some(past) = matches.last_mut() {
            past.placings.push((Placing { place, player, name }, run));
        }
    }
    matches.retain(|past| past.placings.len() > 1);
    Ok(matches)
}
