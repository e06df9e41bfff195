//! A mode that a player returns to: harder levels, roles that unlock, and a collection.

use ratatui::text::{Line, Span};

use super::reference::Page;
use crate::ui::{Look, Text, art::Picture};

pub struct Ladder {
    /// The option that names a role, such as `class`.
    pub role_option: &'static str,
    pub role_label: Text,
    /// The first is open from the start.
    pub roles: fn(&Look) -> Vec<Role>,
    /// What a level from 1 up adds to those below it.
    pub hardship: fn(usize, &Look) -> Vec<Span<'static>>,
    pub albums: fn(&Look) -> Vec<Album>,
}

pub struct Role {
    pub id: &'static str,
    pub name: Text,
    pub picture: Picture,
    /// As a page's body.
    pub about: Vec<Line<'static>>,
    /// With this many finds.
    pub opens_at: usize,
}

/// One part of the collection, with a page for each id that can be found.
pub struct Album {
    pub id: &'static str,
    pub title: Text,
    pub pages: Vec<(&'static str, Page)>,
}
