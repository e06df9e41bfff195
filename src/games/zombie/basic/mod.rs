//! The game of twelve cards: classic, nightmare and endless.

mod bot;
mod deck;
mod effects;
mod journal;
mod rules;
mod script;
mod story;
mod teller;

pub use rules::Basic;
