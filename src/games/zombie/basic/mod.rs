//! The game of twelve cards: classic, nightmare and endless.

mod bot;
mod deck;
mod effects;
mod journal;
mod presentation;
mod rules;
mod script;
mod story;

pub use rules::{Basic, Card, Rules};
