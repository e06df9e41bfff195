//! What outlives a session: the SQLite store and the settings file.

pub mod accounts;
mod database;
pub mod files;
pub mod results;
pub mod runs;
pub mod settings;
mod worker;

pub use worker::{Receipt, Store};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the store is from a newer Sampan (version {0}), and is left untouched")]
    Newer(i64),
    #[error("this player's share of the store, {0} KiB, is full")]
    OverQuota(u64),
    #[error("there is no game with id {0}")]
    Missing(i64),
    #[error("another copy has continued this game")]
    Taken,
    #[error("a stored game cannot be read: {0}")]
    Unreadable(crate::engine::replay::ReplayError),
    #[error("the store is not running")]
    Stopped,
    #[error("{0}")]
    Sqlite(rusqlite::Error),
    #[error("{0}: {1}")]
    Folder(String, std::io::Error),
}

/// By hand, because a derived one would make the error its own cause too, and print it twice.
impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error)
    }
}

pub type Result<T> = std::result::Result<T, StoreError>;

/// The player at this machine's own terminal.
pub const LOCAL_PLAYER: &str = "local";
