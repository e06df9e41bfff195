//! The campaign: thirty days in three acts, in which the player picks where to go, and choices add and remove later cards.

mod asides;
mod bot;
mod camp;
mod content;
mod places;
mod presentation;
mod rules;
mod script;
#[cfg(test)]
pub mod tests;
mod warning;
mod words;

pub use camp::LADDER;
pub use content::{Content, MODE, VERSIONS};
pub use rules::{BACKGROUND, Campaign};
