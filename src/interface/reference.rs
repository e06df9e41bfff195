//! Things to read at leisure, such as a deck, a log or a collection.

use ratatui::text::Line;

use crate::ui::art::Picture;

pub struct Reference {
    /// The word that asks for it in lines of text.
    pub id: &'static str,
    pub title: String,
    pub pages: Vec<Page>,
}

pub struct Page {
    /// Its line in the list.
    pub label: Line<'static>,
    pub picture: Option<Picture>,
    /// A line of one span is prose, and wraps. Any other breaks only between its spans.
    pub body: Vec<Line<'static>>,
}
