//! The data folder: the store's files, and the lock under which they may be made or moved.

use std::{
    fs::{self, File, TryLockError},
    io::ErrorKind,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use super::error::{Result, StoreError};
use crate::os::files;

/// How long to wait for another program before reporting the store as locked.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(2);
/// The suffixes of the files that SQLite keeps beside a database: the write-ahead log and its index.
pub const SIDE_FILES: [&str; 2] = ["-wal", "-shm"];

/// The limit on the folder's path. SQLite allows 512 bytes, which must include the file's name.
const MOST_PATH_BYTES: usize = 480;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// No other program may move the store.
    Shared,
    /// No other program may open or write the store.
    Exclusive,
}

#[derive(Clone)]
pub struct Folder(pub PathBuf);

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

impl Folder {
    pub fn database(&self) -> PathBuf {
        self.0.join("sampan.db")
    }

    /// The path of a finished repair, until it replaces the damaged store.
    pub fn repaired(&self) -> PathBuf {
        self.0.join("sampan.repaired.db")
    }

    pub fn unsaved(&self) -> PathBuf {
        self.0.join("unsaved")
    }

    /// Fails if the answer cannot be known, as in a folder that the user may not enter.
    pub fn has_database(&self) -> Result<bool> {
        match fs::metadata(self.database()) {
            Ok(_) => Ok(true),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            Err(error) => Err(StoreError::at(&self.0)(error)),
        }
    }

    /// A server makes both of these files after it has made the store.
    pub fn has_been_an_arcade(&self) -> bool {
        ["host_key", "daily_secret"].iter().all(|name| self.0.join(name).exists())
    }

    /// Replaces SQLite's vague "cannot open" error with its cause, if that can be found.
    pub fn explain(&self, error: rusqlite::Error) -> StoreError {
        if error.sqlite_error_code() != Some(rusqlite::ErrorCode::CannotOpen) {
            return error.into();
        }
        if fs::canonicalize(&self.0).is_ok_and(|path| path.as_os_str().len() > MOST_PATH_BYTES) {
            return StoreError::PathTooLong(MOST_PATH_BYTES);
        }
        match File::open(self.database()) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => StoreError::at(&self.database())(cause),
            _ => error.into(),
        }
    }

    /// The lock is held until the file is dropped. It does not stop programs that use SQLite directly.
    pub fn lock(&self, access: Access) -> Result<File> {
        let path = self.0.join("sampan.lock");
        let create = |_| files::create_private_folder(&self.0).and_then(|()| File::create(&path));
        let file = File::open(&path).or_else(create).map_err(StoreError::at(&self.0))?;
        let deadline = Instant::now() + 2 * BUSY_TIMEOUT;
        loop {
            let locked = match access {
                Access::Shared => file.try_lock_shared(),
                Access::Exclusive => file.try_lock(),
            };
            match locked {
                Ok(()) => return Ok(file),
                Err(TryLockError::Error(error)) => return Err(StoreError::at(&path)(error)),
                Err(TryLockError::WouldBlock) if Instant::now() > deadline => return Err(StoreError::Locked),
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
            }
        }
    }

    /// The database's inode, which shows when another file has replaced it.
    #[cfg(unix)]
    pub fn identity(&self) -> Option<u64> {
        fs::metadata(self.database()).ok().as_ref().map(std::os::unix::fs::MetadataExt::ino)
    }

    /// Windows lets nobody move a database that is open.
    #[cfg(not(unix))]
    pub fn identity(&self) -> Option<u64> {
        None
    }

    /// Gives read-only side files the store's permissions. SQLite created them with the permissions that it had then.
    pub fn unlock_side_files(&self) -> Result<()> {
        let Ok(store) = fs::metadata(self.database()) else { return Ok(()) };
        let is_read_only = |path: &PathBuf| fs::metadata(path).is_ok_and(|file| file.permissions().readonly());
        for path in SIDE_FILES.map(|suffix| with_suffix(&self.database(), suffix)).into_iter().filter(is_read_only) {
            fs::set_permissions(&path, store.permissions()).map_err(StoreError::at(&path))?;
        }
        Ok(())
    }

    /// Puts the repaired store in place, and returns the damaged one's new path. An interrupted swap can be run again.
    pub fn swap_in_the_repair(&self) -> Result<PathBuf> {
        let name = |number: u32| self.0.join(format!("sampan.damaged-{number}.db"));
        let first_free = (1..).find(|number| !name(*number).exists()).unwrap_or(1);
        let aside = if self.has_database()? { name(first_free) } else { name(first_free - 1) };
        for suffix in SIDE_FILES.into_iter().chain([""]) {
            let file = with_suffix(&self.database(), suffix);
            if file.exists() {
                fs::rename(&file, with_suffix(&aside, suffix)).map_err(StoreError::at(&file))?;
            }
        }
        fs::rename(self.repaired(), self.database()).map_err(StoreError::at(&self.repaired()))?;
        files::sync_folder(&self.0).map_err(StoreError::at(&self.0))?;
        Ok(aside)
    }
}
