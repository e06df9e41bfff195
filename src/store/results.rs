//! Finished games: rankings, totals and history.

use std::num::NonZeroU32;

use rusqlite::{
    Connection, OptionalExtension, Row, named_params, params,
    types::{FromSql, FromSqlResult, ValueRef},
};
use serde_json::{Map, Value};

use super::{
    error::{Result, StoreError},
    ids::{IS_BANNED, IS_GUEST, PlayerId, RunId},
};
use crate::core::{
    Millis, Outcome, Setup,
    replay::{Record, Replay},
};

pub const ENTRY: &str =
    "SELECT id, game, mode, division, daily, player, nickname, ranked, rank, score, won, ending, clock,
    details, finished_at, rules FROM results LEFT JOIN accounts USING (player)";
pub const ON_BOARD: &str = "game = :game AND mode = :mode AND division = :division AND daily = :daily";

/// Whether a result is ranked. The column `ranked` holds it, and leaderboards sort by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eligibility {
    Ranked = 1,
    Practice = 0,
    /// The player chose the seed, and so may have rehearsed the game.
    ChosenSeed = -1,
}

#[derive(Clone, Debug)]
pub struct Finish {
    pub outcome: Outcome,
    pub eligibility: Eligibility,
    /// The eligibility that the game had while its rules were the newest. A repair gives this to a rebuilt result.
    pub original_eligibility: Eligibility,
    pub career: Option<CareerStep>,
}

/// What a finished run adds to its player's career.
#[derive(Clone, Debug)]
pub struct CareerStep {
    pub level: usize,
    pub finds: Vec<String>,
}

/// The callbacks by which the store reaches the games' rules.
#[derive(Clone, Copy)]
pub struct RulesHooks {
    /// Replays a record and returns its result, if the game ended. The flag says whether it had a hint.
    pub finish: fn(&Record, bool) -> Option<Finish>,
    /// Whether a game's mode has a career. The arguments are the two ids.
    pub has_a_career: fn(&str, &str) -> bool,
}

/// The results that compete with each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leaderboard {
    pub game: String,
    pub mode: String,
    pub division: String,
    /// The date of a daily game, and otherwise empty.
    pub daily: String,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: RunId,
    pub leaderboard: Leaderboard,
    pub player: PlayerId,
    pub nickname: Option<String>,
    pub eligibility: Eligibility,
    /// A higher rank is a better result.
    pub rank: i64,
    pub score: u64,
    pub won: bool,
    pub ending: String,
    pub clock: Millis,
    pub details: Vec<(String, u64)>,
    pub finished_at: i64,
    /// The version of the rules, unless it was lost to damage.
    pub rules: Option<u32>,
}

/// One player's totals on one leaderboard.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub games: u64,
    pub wins: u64,
    pub time: Millis,
}

impl FromSql for Eligibility {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Ok(match value.as_i64()? {
            1.. => Self::Ranked,
            0 => Self::Practice,
            _ => Self::ChosenSeed,
        })
    }
}

impl Leaderboard {
    pub fn of(setup: &Setup, division: &[String]) -> Self {
        Self {
            game: setup.game.clone(),
            mode: setup.mode.clone(),
            division: division.join("+"),
            daily: setup.daily.map(|day| day.to_string()).unwrap_or_default(),
        }
    }

    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            game: row.get("game")?,
            mode: row.get("mode")?,
            division: row.get("division")?,
            daily: row.get("daily")?,
        })
    }

    pub(super) fn with<'a>(
        &'a self,
        more: &[(&'a str, &'a dyn rusqlite::ToSql)],
    ) -> Vec<(&'a str, &'a dyn rusqlite::ToSql)> {
        let own: [(&str, &dyn rusqlite::ToSql); 4] =
            [(":game", &self.game), (":mode", &self.mode), (":division", &self.division), (":daily", &self.daily)];
        [&own, more].concat()
    }
}

fn unsigned(row: &Row, column: impl rusqlite::RowIndex) -> rusqlite::Result<u64> {
    Ok(row.get::<_, Option<i64>>(column)?.unwrap_or(0).unsigned_abs())
}

fn details(json: &str) -> Vec<(String, u64)> {
    let details: Map<String, Value> = serde_json::from_str(json).unwrap_or_default();
    details.into_iter().map(|(id, value)| (id, value.as_u64().unwrap_or(0))).collect()
}

pub fn entry(row: &Row) -> rusqlite::Result<Entry> {
    Ok(Entry {
        id: row.get("id")?,
        leaderboard: Leaderboard::read(row)?,
        player: row.get("player")?,
        nickname: row.get("nickname")?,
        eligibility: row.get("ranked")?,
        rank: row.get("rank")?,
        score: unsigned(row, "score")?,
        won: row.get("won")?,
        ending: row.get("ending")?,
        clock: unsigned(row, "clock")?,
        details: details(row.get_ref("details")?.as_str()?),
        finished_at: row.get("finished_at")?,
        rules: NonZeroU32::new(row.get("rules")?).map(NonZeroU32::get),
    })
}

/// Stores a result. Returns true for a personal best: a ranked result that beats the player's others on its
/// leaderboard, or that is their first there and a win.
pub fn add(
    connection: &Connection,
    id: RunId,
    player: &PlayerId,
    setup: &Setup,
    clock: Millis,
    finish: &Finish,
    finished_at: i64,
) -> Result<bool> {
    let Finish { outcome, eligibility, .. } = finish;
    let mut finish_the_run = connection.prepare_cached("UPDATE runs SET finished = 1, standing = ? WHERE id = ?")?;
    finish_the_run.execute(params![*eligibility as i64, id])?;
    let leaderboard = Leaderboard::of(setup, &outcome.division);
    let mut best_of_the_others = connection.prepare_cached(&format!(
        "SELECT max(rank) FROM results INDEXED BY results_by_player
        WHERE player = :player AND {ON_BOARD} AND ranked > 0 AND id != :id"
    ))?;
    let values = named_params! { ":player": player, ":id": id };
    let best: Option<i64> = best_of_the_others.query_row(&*leaderboard.with(values), |row| row.get(0))?;
    let details = outcome.details.iter().copied().collect::<Value>().to_string();
    let Outcome { rank, won, ending, score, .. } = outcome;
    #[rustfmt::skip]
    let values = params![
        id, player, leaderboard.game, leaderboard.mode, leaderboard.division, leaderboard.daily,
        *eligibility as i64, rank, *score as i64, won, ending, clock as i64, details, finished_at, setup.rules,
    ];
    let insert = "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    connection.prepare_cached(insert)?.execute(values)?;
    Ok(*eligibility == Eligibility::Ranked && best.map_or(*won, |best| *rank > best))
}

/// The game's leaderboards that have results. Each query seeks the next one in the index, so no results are scanned.
pub fn leaderboards(connection: &Connection, game: &str) -> Result<Vec<Leaderboard>> {
    let mut query = connection.prepare(
        "SELECT game, mode, division, daily FROM results
        WHERE game = :game AND (mode, division, daily) >= (:mode, :division, :daily || ' ')
        ORDER BY mode, division, daily LIMIT 1",
    )?;
    let start = Leaderboard { game: game.into(), ..Leaderboard::default() };
    let mut leaderboards = Vec::new();
    while let Some(next) =
        query.query_row(&*leaderboards.last().unwrap_or(&start).with(&[]), Leaderboard::read).optional()?
    {
        leaderboards.push(next);
    }
    Ok(leaderboards)
}

pub fn ranking(
    connection: &Connection,
    leaderboard: &Leaderboard,
    player: &PlayerId,
    limit: usize,
) -> Result<Vec<Entry>> {
    let mut query = connection.prepare(&format!(
        "{ENTRY} WHERE {ON_BOARD} AND (player = :player OR ranked > 0 AND NOT {IS_GUEST} AND NOT {IS_BANNED})
        ORDER BY ranked DESC, rank DESC, id LIMIT :limit"
    ))?;
    let values = named_params! { ":player": player, ":limit": limit as i64 };
    Ok(query.query_map(&*leaderboard.with(values), entry)?.collect::<rusqlite::Result<_>>()?)
}

pub fn summary(connection: &Connection, leaderboard: &Leaderboard, player: &PlayerId) -> Result<Summary> {
    let own = format!("FROM results WHERE player = :player AND {ON_BOARD}");
    let values = named_params! { ":player": player };
    let values = leaderboard.with(values);
    let read = |row: &Row| Ok(Summary { games: unsigned(row, 0)?, wins: unsigned(row, 1)?, time: unsigned(row, 2)? });
    Ok(connection.query_row(&format!("SELECT count(*), sum(won), sum(clock) {own}"), &*values, read)?)
}

/// The player's best ranked win in a division, on any day's leaderboard.
pub fn best_win(
    connection: &Connection,
    player: &PlayerId,
    [game, mode, division]: [&str; 3],
) -> Result<Option<RunId>> {
    let query = "SELECT id FROM results INDEXED BY results_by_player
        WHERE player = ? AND game = ? AND mode = ? AND division = ? AND ranked > 0 AND won ORDER BY rank DESC LIMIT 1";
    Ok(connection.query_row(query, params![player, game, mode, division], |row| row.get(0)).optional()?)
}

pub fn ids(connection: &Connection, game: &str) -> Result<Vec<RunId>> {
    let mut query = connection.prepare(&format!(
        "SELECT id FROM results WHERE game = ? AND NOT {IS_GUEST} AND NOT {IS_BANNED}
        ORDER BY mode, ranked DESC, rank DESC, id"
    ))?;
    Ok(query.query_map([game], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

pub fn ids_like(connection: &Connection, Replay { record, score, .. }: &Replay) -> Result<Vec<RunId>> {
    let mut query = connection.prepare("SELECT id FROM results WHERE game = ? AND score = ? AND clock = ?")?;
    let ids = query.query_map(params![record.setup.game, *score as i64, record.clock as i64], |row| row.get(0))?;
    Ok(ids.collect::<rusqlite::Result<_>>()?)
}

pub fn find(connection: &Connection, id: RunId) -> Result<Entry> {
    let mut query = connection.prepare_cached(&format!("{ENTRY} WHERE id = ?"))?;
    query.query_row([id], entry).optional()?.ok_or(StoreError::Missing(id))
}
