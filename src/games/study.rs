//! What a game provides so that its players can get better at it.

use std::sync::Arc;

use ratatui::{layout::Rect, text::Line};

use super::playable::Playable;
use crate::{
    core::{Millis, Seat, Setup, Stepper},
    ui::{Look, Surface},
};

pub struct Study<G: Playable> {
    /// None unless the game is a race.
    pub splits: fn(&G, Seat) -> Option<Splits>,
    pub is_fault: fn(&G::Event, Seat) -> bool,
    /// A seat's position as text that other programs read.
    pub position: fn(&G, Seat) -> String,
    /// A game of practice that goes on from it.
    pub practice: fn(&G, Seat) -> Setup,
    pub coach: fn(Stepper<G>, Seat) -> Box<dyn Coach>,
}

/// Goes through a game's decisions, one at a time, so that it never keeps a thread for long.
pub trait Coach: Send {
    fn judge_another(&mut self) -> Findings;
}

/// What a coach has found so far.
#[derive(Clone, Default)]
pub struct Findings {
    pub percent_done: u64,
    pub is_complete: bool,
    pub judged: u32,
    /// The decisions that cost next to nothing.
    pub sound: u32,
    /// The costliest first.
    pub mistakes: Vec<Arc<dyn Mistake>>,
}

pub trait Mistake: Send + Sync {
    /// For a list.
    fn summary(&self, look: &Look) -> Line<'static>;
    /// How many positions it shows, from the mistake on.
    fn steps(&self) -> usize;
    /// Gives the room that it leaves for the list, which has `rows`.
    fn draw(&self, step: usize, rows: u16, surface: &mut Surface, area: Rect) -> Rect;
    /// A game of practice from just before it.
    fn practice(&self) -> Setup;
}

pub struct Splits {
    /// Names the board of the results to race against.
    pub division: Vec<String>,
    pub times: Vec<Millis>,
}

/// A place in a record. Several moves may share a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RecordPosition {
    pub at: Millis,
    pub moves: usize,
}

/// Where a decision opens.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub place: RecordPosition,
    pub is_fault: bool,
}
