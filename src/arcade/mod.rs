//! Where the sessions of one server meet. It owns every match and its clock, whoever is connected.

mod audience;
mod daily;
mod floor;
mod hall;
mod link_codes;
mod matches;
mod presence;
mod ratings_cache;
mod register;
mod rooms;
#[cfg(test)]
mod tests;
mod visit;

pub use audience::{Show, Showing};
pub use daily::DailySecret;
pub use floor::News;
pub use hall::Arcade;
pub use link_codes::CODE_MINUTES;
pub use matches::{MatchSeat, Pace, Venue};
pub use presence::{Offer, Presence, Room, VisitorId};
pub use register::{Caller, Dismissal, Door, Notice};
pub use rooms::NO_TIME_FOR_BOTS;
pub use visit::Visit;
