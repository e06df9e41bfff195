//! The arcade, where the sessions of one server meet. The arcade owns every match and its clock, whoever is connected.

mod audience;
mod clients;
mod daily;
mod handle;
mod link_codes;
mod lobby;
mod matches;
mod presence;
mod ratings;
mod ratings_cache;
mod rooms;
#[cfg(test)]
mod tests;
mod threads;
mod visit;

pub use audience::{Broadcast, GameOnScreen};
pub use clients::{Client, ClientHandle, DisconnectReason, Notice};
pub use daily::DailySecret;
pub use handle::Arcade;
pub use link_codes::CODE_MINUTES;
pub use lobby::News;
pub use matches::{MatchConfig, MatchSeat, MatchStatus};
pub use presence::{Challenge, Everyone, Presence, Room, VisitorId};
pub use ratings::Rated;
pub use threads::SharedThreads;
pub use visit::Visit;
