//! Where the sessions of one server meet. It owns every match and its clock, whoever is connected.

mod audience;
mod floor;
mod link_codes;
mod matches;
mod presence;
mod register;
#[cfg(test)]
mod tests;
mod visit;

pub use audience::{Show, Showing};
pub use floor::News;
pub use link_codes::CODE_MINUTES;
pub use matches::{MatchSeat, Pace};
pub use presence::{Offer, Presence, VisitorId};
pub use register::{Caller, Dismissal, Door, Notice};
pub use visit::{Arcade, Visit};
