//! The campaign's content, its rules, and a tour of all that it holds.

mod content;
mod rules;
pub mod tour;

use super::book::{Book, SECOND};
use crate::engine::content::place_among;

fn book() -> &'static Book {
    &SECOND
}

fn card(id: &str) -> usize {
    place_among(&book().cards, id).unwrap()
}

fn thing(id: &str) -> usize {
    place_among(&book().things, id).unwrap()
}
