//! The part of the store that only an arcade uses: accounts, their keys, and the history of matches.

mod accounts;
mod closures;
mod keys;
mod linking;
mod matches;
mod queries;

pub use accounts::{Account, Member};
pub use keys::Key;
pub use matches::{MatchPage, PastMatch, UnfinishedMatch};
