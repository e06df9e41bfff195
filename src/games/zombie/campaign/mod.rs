//! The campaign: thirty days in three acts, with a deck that remembers.

mod asides;
mod book;
mod bot;
mod rules;
mod script;
mod teller;
mod words;

pub use rules::Campaign;
