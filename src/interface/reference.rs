//! Pages that the player can look up, such as a deck, a log or a collection.

use ratatui::text::Line;

use crate::ui::art::Picture;

pub struct Reference {
    /// The word that opens the reference in plain mode.
    pub id: &'static str,
    pub title: String,
    pub pages: Vec<Page>,
}

pub struct Page {
    /// The page's line in the list of pages.
    pub label: Line<'static>,
    pub picture: Option<Picture>,
    /// A line with one span is prose, and wraps. Any other line breaks only between its spans.
    pub body: Vec<Line<'static>>,
}
