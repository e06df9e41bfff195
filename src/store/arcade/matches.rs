//! Reading the matches that have been played, and those that wait to go on.

use std::ops::Range;

use rusqlite::{Connection, Params, params};

use crate::{
    core::replay::Record,
    store::{
        error::{Result, StoreError},
        ids::{IS_BANNED, Lease, PlayerId, RunId},
        matches::Placing,
        runs,
    },
};

impl Placing {
    /// A bot's name in the placings. No nickname has brackets, so the two cannot be confused.
    pub fn computers_name(strength: &str) -> String {
        format!("({strength})")
    }

    pub fn is_the_computers(&self) -> bool {
        self.name.starts_with('(')
    }
}

#[derive(Clone, Debug)]
pub struct PastMatch {
    pub id: i64,
    pub is_rated: bool,
    pub finished_at: i64,
    /// The placings under current nicknames, winner first, each with its replay if that is still kept.
    pub placings: Vec<(Placing, Option<RunId>)>,
}

/// Part of a list of matches, the latest first.
#[derive(Default)]
pub struct MatchPage {
    /// The length of the whole list.
    pub total: usize,
    /// The index of `matches[0]` in the whole list.
    pub first: usize,
    pub matches: Vec<PastMatch>,
}

pub struct UnfinishedMatch {
    pub id: RunId,
    pub lease: Lease,
    pub people: Vec<(PlayerId, String)>,
    pub is_rated: bool,
    pub record: Record,
}

/// Visits every match, the oldest first, holding one at a time.
pub fn each(connection: &Connection, visit: impl FnMut(PastMatch)) -> Result<()> {
    read(connection, "true", [], visit)
}

/// A page of one player's matches, or of everybody's.
pub fn page(connection: &Connection, player: Option<&PlayerId>, rows: Range<usize>) -> Result<MatchPage> {
    let listed = format!(
        "FROM matches AS past WHERE (SELECT count(*) FROM places WHERE match = past.id AND NOT {IS_BANNED}) > 1
         AND (?1 IS NULL OR EXISTS (SELECT 1 FROM places WHERE match = past.id AND player = ?1))"
    );
    let total: u32 = connection.query_row(&format!("SELECT count(*) {listed}"), [player], |row| row.get(0))?;
    let first = rows.start.min((total as usize).saturating_sub(rows.len()));
    let on_the_page = format!("match IN (SELECT id {listed} ORDER BY id DESC LIMIT ?2 OFFSET ?3)");
    let mut matches = Vec::new();
    read(connection, &on_the_page, params![player, rows.len() as i64, first as i64], |past| matches.push(past))?;
    matches.reverse();
    Ok(MatchPage { total: total as usize, first, matches })
}

/// Visits the matches that meet `condition`, oldest first. Banned players are left out.
fn read(connection: &Connection, condition: &str, values: impl Params, mut visit: impl FnMut(PastMatch)) -> Result<()> {
    let mut query = connection.prepare(&format!(
        "SELECT match, is_rated, finished_at, place, nullif(player, ''), coalesce(nickname, name),
             (SELECT id FROM runs WHERE runs.lease = places.lease AND has_replay)
         FROM places JOIN matches ON match = matches.id LEFT JOIN accounts USING (player)
         WHERE NOT {IS_BANNED} AND {condition} ORDER BY match, place, seat"
    ))?;
    let mut current: Option<PastMatch> = None;
    for row in query.query_map(values, |row| row.try_into())? {
        let (id, is_rated, finished_at, place, player, name, run) = row?;
        if let Some(whole) = current.take_if(|past| past.id != id) {
            visit(whole);
        }
        let past = current.get_or_insert(PastMatch { id, is_rated, finished_at, placings: Vec::new() });
        past.placings.push((Placing { place, player, name }, run));
    }
    if let Some(last) = current {
        visit(last);
    }
    Ok(())
}

/// The unfinished matches. An unreadable match is returned as an error, and stays in the store.
pub fn unfinished(connection: &Connection) -> Result<Vec<Result<UnfinishedMatch>>> {
    let mut query =
        connection.prepare("SELECT id, lease, people, is_rated FROM unfinished_matches JOIN runs ON id = run")?;
    let rows: Vec<(RunId, i64, String, bool)> =
        query.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
    let read = |(id, lease, people, is_rated): (RunId, i64, String, bool)| {
        let people: Vec<(String, String)> = serde_json::from_str(&people)
            .map_err(|error| StoreError::Unreadable(format!("its players cannot be read: {error}")))?;
        let people = people.into_iter().map(|(player, nickname)| (PlayerId::parse(&player), nickname)).collect();
        Ok(UnfinishedMatch { id, lease: Lease(lease), people, is_rated, record: runs::record(connection, id)? })
    };
    Ok(rows.into_iter().map(read).collect())
}

/// Deletes anybody's result and its replay, and the match that it was in.
pub fn remove_result(connection: &Connection, id: RunId) -> Result<()> {
    connection.execute(
        "DELETE FROM matches WHERE id IN (SELECT match FROM places JOIN runs USING (lease) WHERE runs.id = ?)",
        [id],
    )?;
    let removed = connection.execute("DELETE FROM runs WHERE id = ? AND finished", [id])?;
    if removed > 0 { Ok(()) } else { Err(StoreError::Missing(id)) }
}
