//! What outlives a session: the SQLite store. Nothing outside this folder sees SQL.

#[cfg(feature = "ssh")]
mod arcade;
mod attempts;
pub mod autosave;
mod closures;
mod copies;
mod database;
mod disk_reserve;
mod error;
mod folder;
mod handle;
mod history;
mod idle_readers;
mod ids;
mod match_saves;
mod matches;
mod moves;
mod nicknames;
mod progress;
mod quota;
mod reader;
mod results;
mod runs;
mod salvage;
mod saving;
mod schema;
#[cfg(test)]
mod tests;
mod today;
mod unsaved;
mod upgrade;
mod writer;

pub use attempts::Attempt;
pub use copies::Base;
pub use error::{Result, StoreError};
pub use handle::{Purpose, Store};
pub use history::Place;
pub use ids::{Lease, Player, PlayerId, RunId};
pub use match_saves::CALLED_OFF;
pub use progress::CareerTotals;
pub use quota::Shortage;
pub use reader::Reader;
pub use results::{CareerStep, Eligibility, Entry, Finish, Leaderboard, RulesHooks, Summary};
pub use runs::Unfinished;
pub use saving::{Exclusion, Save, Saved, Stored};
pub use today::Today;
#[cfg(feature = "ssh")]
pub use {
    arcade::{Account, Key, MatchPage, Member, PastMatch, UnfinishedMatch},
    closures::Closure,
    match_saves::{MatchEnd, MatchSave, Participant, setup_for},
    matches::Placing,
};
