//! Opening the store: its schema, its migrations, and what happens to a damaged one.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, config::DbConfig};

use super::{Result, StoreError};

/// The schema's version is the number of these that have run. A released one is never edited.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];
const FILE_NAME: &str = "sampan.db";
const PATIENCE_WITH_OTHER_COPIES: Duration = Duration::from_secs(3);

pub struct Database {
    folder: PathBuf,
    connection: Option<Connection>,
    /// Where a damaged store went, until somebody has been told.
    pub set_aside: Option<PathBuf>,
}

impl Database {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, connection: None, set_aside: None }
    }

    /// Opens the store if need be, so a folder that was unusable is tried again by the next job.
    pub fn run<T>(&mut self, job: &impl Fn(&mut Connection) -> Result<T>) -> Result<T> {
        match self.connect().and_then(job) {
            Err(error) if is_damage(&error) => {
                self.connection = None;
                self.put_aside_if_damaged()?;
                self.connect().and_then(job)
            }
            result => result,
        }
    }

    fn connect(&mut self) -> Result<&mut Connection> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.lock().and_then(|_lock| open(&self.folder.join(FILE_NAME), MIGRATIONS))?,
        };
        Ok(self.connection.insert(connection))
    }

    /// Copies that start together take turns to create, migrate or move the store.
    fn lock(&self) -> Result<File> {
        let locked = fs::create_dir_all(&self.folder).and_then(|()| File::create(self.folder.join("sampan.lock")));
        locked.and_then(|file| file.lock().map(|()| file)).map_err(|error| self.folder_error(error))
    }

    fn put_aside_if_damaged(&mut self) -> Result<()> {
        let (_lock, path) = (self.lock()?, self.folder.join(FILE_NAME));
        // Another copy may already have put a sound store in its place.
        let check = Connection::open(&path)?.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0));
        if check.map_err(StoreError::from).map_or_else(|error| !is_damage(&error), |verdict| verdict == "ok") {
            return Ok(());
        }
        let names = (1..).map(|number| self.folder.join(format!("sampan.damaged-{number}.db")));
        let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
        for suffix in ["-wal", "-shm", ""].into_iter().filter(|suffix| with_suffix(&path, suffix).exists()) {
            fs::rename(with_suffix(&path, suffix), with_suffix(&aside, suffix))
                .map_err(|error| self.folder_error(error))?;
        }
        self.set_aside = Some(aside);
        Ok(())
    }

    fn folder_error(&self, error: std::io::Error) -> StoreError {
        StoreError::Folder(self.folder.display().to_string(), error)
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn is_damage(error: &StoreError) -> bool {
    let StoreError::Sqlite(error) = error else { return false };
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

fn open(path: &Path, migrations: &[&str]) -> Result<Connection> {
    let has_log = with_suffix(path, "-wal").exists();
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE_WITH_OTHER_COPIES)?;
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let Some(missing) = usize::try_from(version).ok().and_then(|version| migrations.get(version..)) else {
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
        return Err(StoreError::Newer(version));
    };
    // With the write-ahead log, a commit survives a killed process without waiting for the disk.
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")?;
    if !missing.is_empty() {
        let transaction = connection.transaction()?;
        missing.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "user_version", migrations.len() as i64)?;
        transaction.commit()?;
    }
    connection.set_transaction_behavior(rusqlite::TransactionBehavior::Immediate);
    Ok(connection)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_keep_the_data_and_a_failed_one_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(FILE_NAME);
        let (first, second) = ("CREATE TABLE t (a); INSERT INTO t VALUES (7)", "ALTER TABLE t ADD b DEFAULT 1");
        open(&path, &[first]).unwrap();
        assert!(open(&path, &[first, second, "nonsense"]).is_err());
        let sum: i64 =
            open(&path, &[first, second]).unwrap().query_row("SELECT a + b FROM t", [], |row| row.get(0)).unwrap();
        assert_eq!(sum, 8);
        assert!(matches!(open(&path, &[first]), Err(StoreError::Newer(2))));
    }
}
