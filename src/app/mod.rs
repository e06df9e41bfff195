//! One player's session: a stack of screens that takes events and time, and draws. A session does not know its host.
//!
//! Imports point one way: session or plain, router, screens, parts, screen, opening, route, context.

mod context;
mod launch;
#[cfg(feature = "ssh")]
mod online;
mod opening;
mod parts;
pub mod plain;
mod route;
mod router;
mod screen;
mod screens;
mod session;
#[cfg(test)]
#[cfg(feature = "ssh")]
pub mod tests;

pub use context::{Context, SettingsHome, sections};
pub use launch::Launch;
pub use session::Session;
