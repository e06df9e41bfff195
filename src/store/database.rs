//! The one connection that writes: opening it, keeping it on the right file, and replacing a damaged store.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::Arc,
};

use rusqlite::{Connection, MAIN_DB, Transaction, TransactionBehavior, config::DbConfig};

use super::{
    closures::{self, Closure},
    error::{Result, StoreError},
    folder::{Access, BUSY_TIMEOUT, Folder, with_suffix},
    idle_readers::IdleReaders,
    reader,
    results::RulesHooks,
    salvage::{self, WantedMoves},
    schema,
};
use crate::os::files;

/// The limit of SQLite's page cache. Each running game writes to its own page, and all of those should fit.
const CACHE_KIB: i32 = 16 << 10;
/// Room for every statement that is prepared with `prepare_cached`, so that none of those is compiled twice.
const CACHED_STATEMENTS: usize = 64;

/// How far a transaction has come when its commit returns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Durability {
    /// The operating system has the data, which survives a killed program.
    System,
    /// The disk has the data, which survives a power cut.
    Disk,
}

pub struct Database {
    folder: Folder,
    hooks: RulesHooks,
    may_repair: bool,
    /// The open connection, and the identity of its file.
    open: Option<(Connection, Option<u64>)>,
    /// SQLite shares a process's open files among its connections, so these must close before the files are opened anew.
    idle_readers: Arc<IdleReaders>,
    /// The new path of a damaged store, until it has been reported.
    pub set_aside: Option<PathBuf>,
}

impl Database {
    pub fn new(folder: Folder, hooks: RulesHooks, may_repair: bool, idle_readers: Arc<IdleReaders>) -> Self {
        Self { folder, hooks, may_repair, open: None, idle_readers, set_aside: None }
    }

    /// Runs `work` in one transaction. It may run twice: on a store that proves damaged, and on the new one.
    pub fn write<T>(
        &mut self,
        durability: Durability,
        mut work: impl FnMut(&mut Transaction) -> Result<T>,
    ) -> Result<T> {
        match self.attempt(durability, &mut work) {
            Err(error) if error.suggests_damage() && self.may_repair => {
                self.repair()?;
                self.attempt(durability, &mut work)
            }
            result => result,
        }
    }

    /// Replaces the store with what can be read of it, unless it is sound. Another process may have repaired it
    /// already.
    pub fn repair(&mut self) -> Result<()> {
        self.open = None;
        self.idle_readers.close();
        let _lock = self.folder.lock(Access::Exclusive)?;
        if self.folder.repaired().exists() {
            return self.swap_in_the_repair();
        }
        let old = reader::connect(&self.folder)?;
        if !schema::full_check(&old).is_err_and(|error| error.suggests_damage()) {
            return Ok(());
        }
        let fill = |draft: &Path| {
            let copied = Connection::open(draft).map_err(StoreError::from);
            copied
                .and_then(|mut new| salvage::copy(&old, &mut new, self.hooks, WantedMoves::All))
                .map_err(io::Error::other)
        };
        files::create_private(&self.folder.repaired(), fill).map_err(StoreError::at(&self.folder.0))?;
        drop(old);
        self.swap_in_the_repair()
    }

    fn swap_in_the_repair(&mut self) -> Result<()> {
        self.set_aside = Some(self.folder.swap_in_the_repair()?);
        Ok(())
    }

    fn attempt<T>(
        &mut self,
        durability: Durability,
        work: &mut impl FnMut(&mut Transaction) -> Result<T>,
    ) -> Result<T> {
        // Finish an interrupted repair first, or an empty store would be created.
        if self.folder.repaired().exists() {
            self.repair()?;
        }
        let mut lock = self.folder.lock(Access::Shared)?;
        let kept = self.open.take().filter(|(_, identity)| *identity == self.folder.identity());
        let opened = match kept {
            Some((connection, _)) => Ok(connection),
            None => self.connect(Access::Shared),
        };
        let mut connection = match opened {
            Err(StoreError::NotReady) => {
                drop(lock);
                lock = self.folder.lock(Access::Exclusive)?;
                self.connect(Access::Exclusive)?
            }
            connection => connection?,
        };
        let synchronous = if durability == Durability::Disk { "FULL" } else { "NORMAL" };
        connection.pragma_update(None, "synchronous", synchronous)?;
        // After a failure the connection is dropped, so that the next attempt sees the files as they are by then.
        let mut transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        schema::check_version(&transaction)?;
        let result = work(&mut transaction)?;
        transaction.commit()?;
        self.open = Some((connection, self.folder.identity()));
        drop(lock);
        Ok(result)
    }

    /// Migrates the store. If an arcade's store is missing or empty, its keys and bans are lost, so new keys are
    /// refused.
    fn migrate(&self, connection: &mut Connection) -> Result<()> {
        let transaction = connection.transaction()?;
        let is_lost = schema::is_blank(&transaction)? && self.folder.has_been_an_arcade();
        schema::migrate(&transaction)?;
        if is_lost {
            closures::add(&transaction, Closure::NewKeys)?;
        }
        Ok(transaction.commit()?)
    }

    /// Making or migrating the store needs exclusive access, so that processes that start together take turns.
    fn connect(&self, access: Access) -> Result<Connection> {
        self.idle_readers.close();
        let path = self.folder.database();
        let has_log = with_suffix(&path, "-wal").exists();
        let mut connection = Connection::open(&path).map_err(|error| self.folder.explain(error))?;
        if connection.is_readonly(MAIN_DB)? {
            return Err(StoreError::at(&path)(ErrorKind::PermissionDenied.into()));
        }
        self.folder.unlock_side_files()?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        // Until the store is known to be ours and sound, closing it must change nothing.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
        match schema::check_version(&connection) {
            Err(StoreError::NotReady) if access == Access::Exclusive => self.migrate(&mut connection)?,
            version => version?,
        }
        schema::quick_check(&connection)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        // With the write-ahead log, readers never wait.
        let mode: String = connection.pragma_query_value(None, "journal_mode", |row| row.get(0))?;
        if mode != "wal" && access == Access::Shared {
            return Err(StoreError::NotReady);
        }
        // On macOS only `fullfsync` gets past the disk's own cache.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")?;
        connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
        // Each job has a savepoint, whose journal would otherwise go to a temporary file.
        connection.pragma_update(None, "temp_store", "MEMORY")?;
        connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        Ok(connection)
    }
}
