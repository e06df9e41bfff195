//! What can go wrong with the store, sorted by what is to be done about it.

use std::{io, path::Path, sync::Arc};

use rusqlite::ErrorCode;

use super::ids::RunId;

pub type Result<T> = std::result::Result<T, StoreError>;

/// The error is `Clone` because a failed transaction reports it to every write that it held.
#[derive(Clone, Debug, thiserror::Error)]
#[cfg_attr(not(feature = "ssh"), expect(dead_code, reason = "only an arcade has accounts to refuse"))]
pub enum StoreError {
    #[error("the store is from a newer Sampan (version {0}), and is left untouched")]
    Newer(i64),
    #[error("the store has not been set up")]
    NotReady,
    #[error("the store is not as it was made: {0}")]
    Damaged(String),
    #[error("the store is locked by another program")]
    Locked,
    #[error("the data folder's path is over the limit of {0} bytes")]
    PathTooLong(usize),
    #[error("the store does not answer")]
    Stopped,
    #[error("this player's share of the store, {0} KiB, is full, and so is the room for unfinished games")]
    OverQuota(u64),
    #[error("a player has at most {0} results past their share of the store")]
    TooManyResults(u32),
    #[error("its replay was not kept, since its player's share of the store was full")]
    NoReplay,
    #[error("there is no game with id {0}")]
    Missing(RunId),
    #[error("{0}")]
    Unreadable(String),
    #[error("there is no player '{0}'")]
    NoSuchPlayer(String),
    #[error("the nickname '{0}' is taken")]
    NicknameTaken(String),
    #[error("the host has set this nickname")]
    NicknameFixed,
    #[error("a repair of the store has closed the arcade to this key, until `sampan admin reopen`")]
    Closed,
    #[error("that key opens the account {0} already")]
    KeyInUse(String),
    #[error("an account keeps at least one key")]
    LastKey,
    #[error("an account has at most {0} keys")]
    TooManyKeys(u32),
    #[error("{0}")]
    Sqlite(Arc<rusqlite::Error>),
    #[error("{0}: {1}")]
    File(String, Arc<io::Error>),
}

impl StoreError {
    pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::File(path.display().to_string(), error.into())
    }

    /// Whether a working store refused the request, so that a retry would not help.
    pub(super) fn is_refusal(&self) -> bool {
        use StoreError::*;
        matches!(
            self,
            OverQuota(_)
                | TooManyResults(_)
                | NoReplay
                | Missing(_)
                | Unreadable(_)
                | NoSuchPlayer(_)
                | NicknameTaken(_)
                | NicknameFixed
                | Closed
                | KeyInUse(_)
                | LastKey
                | TooManyKeys(_)
        )
    }

    /// Whether the error concerns only one write, so that the rest of its transaction can go on.
    pub(super) fn is_local(&self) -> bool {
        self.is_refusal()
            || matches!(self, Self::Sqlite(error) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation))
    }

    /// Whether the error points to a bad page, an altered table or a value of the wrong type.
    pub(super) fn suggests_damage(&self) -> bool {
        let Self::Sqlite(error) = self else { return matches!(self, Self::Damaged(_)) };
        matches!(
            error.sqlite_error_code(),
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
        )
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            _ => Self::Sqlite(error.into()),
        }
    }
}
