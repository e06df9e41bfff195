//! What outlives a session: the SQLite store and the settings file. Nothing outside this folder sees SQL.

mod accounts;
mod attempts;
mod closures;
mod club;
mod copies;
mod database;
mod error;
pub mod files;
mod folder;
mod handle;
mod ids;
mod keys;
mod matches;
mod moves;
mod progress;
mod quota;
mod reader;
mod results;
mod runs;
mod salvage;
mod saving;
mod schema;
pub mod settings;
#[cfg(test)]
mod tests;
mod today;
mod unsaved;
mod upgrade;
mod writer;

pub use accounts::{Account, Member};
pub use attempts::Attempt;
pub use closures::Closure;
pub use copies::Base;
pub use error::{Result, StoreError};
pub use handle::{Purpose, Store};
pub use ids::{Lease, Player, PlayerId, RunId};
pub use keys::Key;
pub use matches::{Adjourned, PastMatch, Placing};
pub use progress::CareerTotals;
pub use quota::Shortage;
pub use reader::Reader;
pub use results::{Board, CareerStep, Entry, Finish, Judge, Standing, Summary};
pub use runs::Unfinished;
pub use saving::{Exclusion, Save, Saved, Stored};
pub use today::Today;
