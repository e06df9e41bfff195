//! Reading. Each read has a connection to itself, so it waits for no other read and holds up no save.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use jiff::{Timestamp, civil::Date};
use rusqlite::{Connection, MAIN_DB, OpenFlags, config::DbConfig};

use super::{
    attempts::{self, Attempt},
    error::{Result, StoreError},
    folder::{Access, BUSY_TIMEOUT, Folder, with_suffix},
    history::{self, Place},
    ids::{PlayerId, RunId},
    progress::{self, CareerTotals},
    results::{self, Entry, Leaderboard, RulesHooks, Summary},
    runs::{self, Unfinished},
    salvage::{self, WantedMoves},
    schema,
    today::{self, Today},
    upgrade,
};
use crate::core::{
    Setup,
    replay::{Record, Replay},
};

/// The store at one moment.
pub struct Reader(pub(super) Connection);

/// Opens the store without changing it, even where the disk is full or nothing may be written.
pub fn connect(folder: &Folder) -> Result<Connection> {
    let path = folder.database();
    if !folder.has_database()? || folder.repaired().exists() {
        return Err(StoreError::NotReady);
    }
    let log = fs::metadata(with_suffix(&path, "-wal")).ok();
    let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
    let connection = Connection::open_with_flags(&path, flags).map_err(|error| folder.explain(error))?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, log.is_some())?;
    // SQLite would give a read-only store read-only side files, and never remove them.
    if log.is_some() || !connection.is_readonly(MAIN_DB)? {
        match schema::check_version(&connection) {
            Err(error @ StoreError::Sqlite(_)) if !error.suggests_damage() => {}
            Err(StoreError::Locked) => return Err(StoreError::Locked),
            _ => return Ok(connection),
        }
    }
    drop(connection);
    without_side_files(&path, log.is_some_and(|log| log.len() > 0))
}

/// Opens a store for which SQLite cannot create the log's index file. With no log the store is read as immutable, and
/// with one the index is kept in memory.
fn without_side_files(path: &Path, has_log: bool) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    if !has_log {
        let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
        return Ok(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?);
    }
    let connection =
        Connection::open_with_flags_and_vfs(path, flags, if cfg!(windows) { "win32-none" } else { "unix-none" })?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    Ok(connection)
}

impl Reader {
    pub(super) fn open(folder: &Folder) -> Result<Self> {
        // A folder that cannot be locked cannot be changed either.
        let _lock = if folder.has_database()? { folder.lock(Access::Shared).ok() } else { None };
        let connection = connect(folder)?;
        // Sorting in a temporary file would fail on a full disk.
        connection.pragma_update(None, "temp_store", "MEMORY")?;
        Self(connection).begin()
    }

    /// Begins a read, which sees the store as it is now.
    pub(super) fn begin(self) -> Result<Self> {
        self.0.execute_batch("BEGIN")?;
        schema::check_version(&self.0)?;
        if !upgrade::is_done(&self.0)? {
            return Err(StoreError::NotReady);
        }
        Ok(self)
    }

    /// Ends the read, and returns the reader if it can begin another. A read-only connection may not see later writes.
    pub(super) fn end(self) -> Option<Self> {
        if self.0.is_readonly(MAIN_DB).ok()? {
            return None;
        }
        self.0.execute_batch("ROLLBACK").ok()?;
        Some(self)
    }

    /// A reader on an in-memory copy of whatever can be read of the store.
    pub(super) fn salvaged(folder: &Folder, hooks: RulesHooks, wanted: Option<RunId>) -> Result<Self> {
        let mut copy = Connection::open_in_memory()?;
        match connect(folder) {
            Err(StoreError::NotReady) => schema::migrate(&copy)?,
            old => salvage::copy(&old?, &mut copy, hooks, WantedMoves::Only(wanted))?,
        }
        Ok(Self(copy))
    }

    /// The player's unfinished games, newest first.
    pub fn unfinished(&self, player: &PlayerId) -> Result<Vec<Unfinished>> {
        runs::unfinished(&self.0, player)
    }

    pub fn recent_setups(&self, player: &PlayerId, game: &str, mode: &str) -> Result<Vec<Setup>> {
        runs::recent_setups(&self.0, player, [game, mode])
    }

    pub fn record(&self, id: RunId) -> Result<Record> {
        runs::record(&self.0, id)
    }

    pub fn replay(&self, id: RunId) -> Result<Replay> {
        let Entry { ending, score, .. } = results::find(&self.0, id)?;
        Ok(Replay { record: self.record(id)?, ending, score })
    }

    /// The results that have the same game, score and duration as `replay`.
    pub fn results_like(&self, replay: &Replay) -> Result<Vec<RunId>> {
        results::ids_like(&self.0, replay)
    }

    /// The game's leaderboards that have results.
    pub fn leaderboards(&self, game: &str) -> Result<Vec<Leaderboard>> {
        results::leaderboards(&self.0, game)
    }

    /// The top of a leaderboard as `player` sees it: the ranked results, then the player's own unranked ones. Other
    /// guests and banned players are left out.
    pub fn ranking(&self, leaderboard: &Leaderboard, player: &PlayerId, limit: usize) -> Result<Vec<Entry>> {
        results::ranking(&self.0, leaderboard, player, limit)
    }

    pub fn summary(&self, leaderboard: &Leaderboard, player: &PlayerId) -> Result<Summary> {
        results::summary(&self.0, leaderboard, player)
    }

    /// `contest` is a game, a mode and a division.
    pub fn best_win(&self, player: &PlayerId, contest: [&str; 3]) -> Result<Option<Record>> {
        results::best_win(&self.0, player, contest)?.map(|id| self.record(id)).transpose()
    }

    pub fn lowest_wins(&self, player: &PlayerId, game: &str, mode: &str) -> Result<BTreeMap<String, u64>> {
        progress::lowest_wins(&self.0, player, [game, mode])
    }

    pub fn career(&self, player: &PlayerId, game: &str, mode: &str) -> Result<CareerTotals> {
        progress::career(&self.0, player, [game, mode])
    }

    /// Whether `player` has reached `ending`, or with no player, whether anybody has.
    pub fn has_found(&self, player: Option<&PlayerId>, game: &str, ending: &str) -> Result<bool> {
        progress::has_found(&self.0, player, game, ending)
    }

    /// A game's results, by mode and then best first, read one at a time. Guests and banned players are left out.
    pub fn results(&self, game: &str) -> Result<impl Iterator<Item = Result<Entry>> + use<'_>> {
        Ok(results::ids(&self.0, game)?.into_iter().map(|id| results::find(&self.0, id)))
    }

    /// `contest` is a game and a mode.
    pub fn attempt(&self, player: &PlayerId, contest: [&str; 2], day: Date) -> Result<Attempt> {
        attempts::current(&self.0, player, contest, day, Timestamp::now().as_second())
    }

    /// `leaderboard` is that of a daily game of `day`.
    pub fn today(&self, player: &PlayerId, leaderboard: &Leaderboard, day: Date) -> Result<Today> {
        today::read(&self.0, player, leaderboard, self.attempt(player, [&leaderboard.game, &leaderboard.mode], day)?)
    }

    pub fn has_played_daily(&self, player: &PlayerId, [game, mode]: [&str; 2], day: Date) -> Result<bool> {
        Ok(today::first_result(&self.0, player, [game, mode, &day.to_string()])?.is_some())
    }

    pub fn days_played(&self, player: &PlayerId) -> Result<BTreeSet<Date>> {
        today::days_played(&self.0, player)
    }

    /// The best ranked result on a leaderboard, as `player` sees it.
    pub fn leader(&self, leaderboard: &Leaderboard, player: &PlayerId) -> Result<Option<Entry>> {
        today::leader(&self.0, leaderboard, player)
    }

    pub fn best(&self, leaderboard: &Leaderboard, player: &PlayerId, count: u32) -> Result<Vec<Entry>> {
        history::best(&self.0, leaderboard, player, count)
    }

    pub fn places(&self, leaderboard: &Leaderboard, player: &PlayerId, rank: i64) -> Result<[Place; 2]> {
        history::places(&self.0, leaderboard, player, rank)
    }

    pub fn latest(
        &self,
        player: &PlayerId,
        contest: [&str; 2],
        division: Option<&str>,
        count: u32,
    ) -> Result<Vec<Entry>> {
        history::latest(&self.0, player, contest, division, count)
    }

    pub fn best_rank_before(&self, entry: &Entry) -> Result<Option<i64>> {
        history::best_rank_before(&self.0, entry)
    }

    pub fn last_played(&self, player: &PlayerId, game: Option<&str>) -> Result<Option<Leaderboard>> {
        history::last_played(&self.0, player, game)
    }

    pub fn would_spoil(&self, player: &PlayerId, setup: &Setup) -> Result<bool> {
        attempts::would_spoil(&self.0, player, setup)
    }
}
