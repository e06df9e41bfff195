//! Finished games: rankings, totals and history.

use rusqlite::{Connection, OptionalExtension, Row, named_params, params};
use serde_json::{Map, Value};

use super::{
    Result, StoreError,
    runs::{self, Save},
};
use crate::engine::{Millis, Outcome, replay::Replay};

const HISTORY_LENGTH: i64 = 100;
const ENTRY: &str = "SELECT id, game, mode, division, daily, player, nickname, ranked, score, won, ending, clock,
    details, finished_at FROM results LEFT JOIN accounts USING (player)";
const ON_BOARD: &str = "game = :game AND mode = :mode AND division = :division AND daily = :daily";

/// The results that compete with each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board {
    pub game: String,
    pub mode: String,
    pub division: String,
    /// The day, or nothing.
    pub daily: String,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: i64,
    pub board: Board,
    pub player: String,
    pub nickname: Option<String>,
    pub is_ranked: bool,
    pub score: u64,
    pub won: bool,
    pub ending: String,
    pub clock: Millis,
    pub details: Map<String, Value>,
    pub finished_at: i64,
}

/// One player's record on one board.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub games: u64,
    pub wins: u64,
    pub time: Millis,
    /// The latest scores, oldest first.
    pub history: Vec<u64>,
}

impl Board {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            game: row.get("game")?,
            mode: row.get("mode")?,
            division: row.get("division")?,
            daily: row.get("daily")?,
        })
    }

    fn with<'a>(&'a self, more: &[(&'a str, &'a dyn rusqlite::ToSql)]) -> Vec<(&'a str, &'a dyn rusqlite::ToSql)> {
        let own: [(&str, &dyn rusqlite::ToSql); 4] =
            [(":game", &self.game), (":mode", &self.mode), (":division", &self.division), (":daily", &self.daily)];
        [&own, more].concat()
    }
}

fn whole(row: &Row, column: impl rusqlite::RowIndex) -> rusqlite::Result<u64> {
    Ok(row.get::<_, Option<i64>>(column)?.unwrap_or(0).unsigned_abs())
}

fn entry(row: &Row) -> rusqlite::Result<Entry> {
    Ok(Entry {
        id: row.get("id")?,
        board: Board::read(row)?,
        player: row.get("player")?,
        nickname: row.get("nickname")?,
        is_ranked: row.get("ranked")?,
        score: whole(row, "score")?,
        won: row.get("won")?,
        ending: row.get("ending")?,
        clock: whole(row, "clock")?,
        details: serde_json::from_str(&row.get::<_, String>("details")?).unwrap_or_default(),
        finished_at: row.get("finished_at")?,
    })
}

/// Tells whether the result beats all of the player's others on its board.
pub(super) fn add(
    connection: &Connection,
    id: i64,
    save: &Save,
    outcome: &Outcome,
    now: jiff::Timestamp,
) -> Result<bool> {
    let daily = save.setup.daily.map(|day| day.to_string()).unwrap_or_default();
    let board = Board {
        game: save.setup.game.clone(),
        mode: save.setup.mode.clone(),
        division: outcome.division.join("+"),
        daily,
    };
    let best: Option<i64> = connection.query_row(
        &format!("SELECT max(rank) FROM results INDEXED BY results_by_player WHERE player = :player AND {ON_BOARD} AND ranked AND id != :id"),
        &*board.with(named_params! { ":player": save.player, ":id": id }),
        |row| row.get(0),
    )?;
    let details = outcome.details.iter().copied().collect::<Value>().to_string();
    let Outcome { rank, won, ending, .. } = outcome;
    let (score, clock) = (outcome.score as i64, save.clock as i64);
    #[rustfmt::skip]
    let values = params![
        id, save.player, board.game, board.mode, board.division, board.daily,
        save.is_ranked, rank, score, won, ending, clock, details, now.as_second(),
    ];
    connection.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)?;
    Ok(save.is_ranked && (outcome.won || outcome.score > 0) && best.is_none_or(|best| outcome.rank > best))
}

/// The boards of a game that have results. It hops from each to the next in the index, and reads no others.
pub fn boards(connection: &Connection, game: &str) -> Result<Vec<Board>> {
    let mut query = connection.prepare(
        "SELECT game, mode, division, daily FROM results
        WHERE game = :game AND (mode, division, daily) >= (:mode, :division, :daily || ' ')
        ORDER BY mode, division, daily LIMIT 1",
    )?;
    let (mut boards, start) = (Vec::new(), Board { game: game.into(), ..Board::default() });
    while let Some(next) = query.query_row(&*boards.last().unwrap_or(&start).with(&[]), Board::read).optional()? {
        boards.push(next);
    }
    Ok(boards)
}

/// The best of a board as `player` sees it: everybody's ranked results except guests', then the player's unranked ones.
pub fn ranking(connection: &Connection, board: &Board, player: &str, limit: i64) -> Result<Vec<Entry>> {
    let mut query = connection.prepare(&format!(
        "{ENTRY} WHERE {ON_BOARD} AND (player = :player OR ranked AND player NOT LIKE 'guest:%')
        ORDER BY ranked DESC, rank DESC, id LIMIT :limit"
    ))?;
    let values = named_params! { ":player": player, ":limit": limit };
    Ok(query.query_map(&*board.with(values), entry)?.collect::<rusqlite::Result<_>>()?)
}

pub fn summary(connection: &Connection, board: &Board, player: &str) -> Result<Summary> {
    let own = format!("FROM results WHERE player = :player AND {ON_BOARD}");
    let values = named_params! { ":player": player };
    let values = board.with(values);
    let mut latest = connection.prepare(&format!("SELECT score {own} ORDER BY id DESC LIMIT {HISTORY_LENGTH}"))?;
    let mut history: Vec<u64> = latest.query_map(&*values, |row| whole(row, 0))?.collect::<rusqlite::Result<_>>()?;
    history.reverse();
    let read = |row: &Row| Ok(Summary { games: whole(row, 0)?, wins: whole(row, 1)?, time: whole(row, 2)?, history });
    Ok(connection.query_row(&format!("SELECT count(*), sum(won), sum(clock) {own}"), &*values, read)?)
}

pub fn has_found(connection: &Connection, player: &str, game: &str, ending: &str) -> Result<bool> {
    let mut query = connection.prepare_cached("SELECT 1 FROM results WHERE player = ? AND game = ? AND ending = ?")?;
    Ok(query.exists([player, game, ending])?)
}

/// Every result of a game, by mode and then best first.
pub fn all(connection: &Connection, game: &str) -> Result<Vec<Entry>> {
    let mut query = connection.prepare(&format!("{ENTRY} WHERE game = ? ORDER BY mode, ranked DESC, rank DESC, id"))?;
    Ok(query.query_map([game], entry)?.collect::<rusqlite::Result<_>>()?)
}

pub fn replay(connection: &Connection, id: i64) -> Result<Replay> {
    let found = connection.query_row(&format!("{ENTRY} WHERE id = ?"), [id], entry).optional()?;
    let Entry { ending, score, .. } = found.ok_or(StoreError::Missing(id))?;
    Ok(Replay { record: runs::record(connection, id)?, ending, score })
}
