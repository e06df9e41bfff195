//! The view state that all turn-based games share: the selected offer, the log, and why the last pick failed.

use std::collections::VecDeque;

use ratatui::layout::{Position, Rect};

use super::playable::Viewer;
use crate::{
    core::Game,
    ui::{Code, Event, Nav, Prefs, Setting, Surface},
};

#[derive(Clone)]
pub struct TurnView<G: Game> {
    /// Nothing is selected until the player moves, so an Enter that follows a number never plays a second move.
    selected: Option<usize>,
    /// The newest event comes first.
    log: VecDeque<G::Event>,
    /// Why the last pick was not played.
    pub refusal: Option<G::Refusal>,
}

impl<G: Game> Default for TurnView<G> {
    fn default() -> Self {
        Self { selected: None, log: VecDeque::new(), refusal: None }
    }
}

impl<G: Game> TurnView<G> {
    /// Adds an event to the log, and drops any beyond the latest `kept`.
    pub fn on_event(&mut self, event: G::Event, kept: usize) {
        self.log.push_front(event);
        self.log.truncate(kept);
    }

    /// The newest event comes first.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &G::Event> {
        self.log.iter()
    }

    pub fn latest(&self) -> Option<&G::Event> {
        self.log.front()
    }

    /// Returns the offer that the player picked by its key, by arrows and Enter, or by a click.
    /// There is one offer for each of `keys`.
    pub fn pick(&mut self, event: &Event, prefs: &Prefs, keys: &[&Setting]) -> Option<usize> {
        let picked = match event {
            Event::Choose(index) if *index < keys.len() => Some(*index),
            _ => keys.iter().position(|key| prefs.binds(key, event.pressed())),
        };
        if picked.is_some() {
            self.selected = None;
        }
        let picked = picked.or_else(|| self.navigate(prefs.nav(event)?, keys.len()))?;
        self.refusal = None;
        Some(picked)
    }

    fn navigate(&mut self, nav: Nav, count: usize) -> Option<usize> {
        let selected = self.selected.filter(|index| *index < count);
        match (selected, nav) {
            (Some(index), Nav::Pick) => return Some(index),
            (Some(index), Nav::Up | Nav::Left) => self.selected = Some((index + count - 1) % count),
            (Some(index), Nav::Down | Nav::Right) => self.selected = Some((index + 1) % count),
            (None, Nav::Pick | Nav::Up | Nav::Left | Nav::Down | Nav::Right) => self.selected = Some(0),
            _ => {}
        }
        None
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn select(&mut self, index: usize) {
        self.selected = Some(index);
    }

    pub fn clear_selection(&mut self) {
        self.selected = None;
    }

    /// Shows `refusal` if the event is a character key that means nothing in a turn-based game.
    pub fn refuse_a_stray_key(&mut self, event: &Event, prefs: &Prefs, refusal: G::Refusal) {
        let has_no_meaning = matches!(prefs.nav(event), None | Some(Nav::Retry));
        if has_no_meaning && matches!(event.pressed(), Some(Code::Char(_))) {
            self.refusal = Some(refusal);
        }
    }

    /// Only the player sees a refusal, and not while the game is paused.
    pub fn refusal_for(&self, viewer: Viewer) -> Option<G::Refusal> {
        if viewer == Viewer::Player { self.refusal } else { None }
    }

    pub fn is_selected(&self, index: usize, viewer: Viewer) -> bool {
        viewer == Viewer::Player && self.selected == Some(index)
    }

    /// Makes `area` pick an offer when it is clicked, and puts the cursor `indent` columns into it if the offer is
    /// selected. With nothing selected the cursor is on the first offer.
    pub fn place_offer(&self, index: usize, viewer: Viewer, surface: &mut Surface, area: Rect, indent: u16) {
        surface.target(area, index);
        if viewer == Viewer::Player && self.selected.unwrap_or(0) == index {
            surface.cursor = Some(Position::new(area.x + indent, area.y));
        }
    }
}
