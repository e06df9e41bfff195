//! One player's session: a stack of screens that takes events and time, and draws. It does not know its host.

pub mod arcade;
mod context;
mod launch;
mod play;
mod screen;
mod screens;
mod session;
#[cfg(test)]
mod tests;

pub use crate::games::GameSpec;
pub use context::{Context, Keeper, Player, sections};
pub use launch::{Launch, verify};
pub use session::Session;
