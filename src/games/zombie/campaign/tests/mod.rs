//! The campaign's content, its rules, and a tour of all that it holds.

mod content;
mod rules;
#[cfg(feature = "ssh")]
pub mod tour;

use super::content::{Content, newest};
use crate::core::content::index_of;

fn content() -> &'static Content {
    newest()
}

fn card(id: &str) -> usize {
    index_of(&content().cards, id).unwrap()
}

fn thing(id: &str) -> usize {
    index_of(&content().things, id).unwrap()
}
