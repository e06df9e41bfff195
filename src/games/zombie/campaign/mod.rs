//! The campaign: thirty days in three acts, with a deck that remembers.

mod asides;
mod book;
mod bot;
mod camp;
mod rules;
mod script;
mod teller;
#[cfg(test)]
pub mod tests;
mod warning;
mod words;

pub use camp::LADDER;
pub use rules::Campaign;
