//! A mode that a player returns to: harder levels, roles that unlock, and a collection.

use ratatui::text::{Line, Span};

use super::reference::Page;
use crate::ui::{Look, Text, art::Picture};

pub struct Ladder {
    /// The option that names a role, such as `class`.
    pub role_option: &'static str,
    pub role_label: Text,
    /// The first role is unlocked from the start.
    pub roles: fn(&Look) -> Vec<Role>,
    /// Describes the handicap that a level, from 1 up, adds to those of the levels below it.
    pub describe_level: fn(usize, &Look) -> Vec<Span<'static>>,
    pub albums: fn(&Look) -> Vec<Album>,
}

pub struct Role {
    pub id: &'static str,
    pub name: Text,
    pub picture: Picture,
    /// The role's description, laid out like [`Page::body`].
    pub about: Vec<Line<'static>>,
    /// The number of finds that unlocks the role.
    pub opens_at: usize,
}

/// One part of the collection, with a page for each id that can be found.
pub struct Album {
    pub id: &'static str,
    pub title: Text,
    pub pages: Vec<(&'static str, Page)>,
}
