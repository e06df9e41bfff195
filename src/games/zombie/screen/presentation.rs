//! What a world gives the screen, and the narration: its cards and days in words.

use ratatui::{
    layout::{Rect, Size},
    text::{Line, Span},
};

use super::card::Face;
use crate::{
    games::zombie::{
        days::Advised,
        world::{Ending, Pick},
    },
    interface::{Epilogue, Page},
    ui::{Look, Surface, Text},
};

/// Effects side by side. Each ends in two spaces, and a line breaks only between them.
pub type Effects = Vec<Span<'static>>;

/// A choice, as it stands for the player just now.
pub struct Wording {
    pub label: Text,
    /// Each begins a line, unless all fit on one.
    pub parts: Vec<Effects>,
    /// Its parts are the ways that it can go, and never share a line.
    pub is_gamble: bool,
    /// What it calls for, and then what helps with that.
    pub tag: Vec<&'static str>,
    /// Why it is closed.
    pub lack: Option<String>,
    /// What it would cost or bring by morning, such as an ending.
    pub warning: Option<Span<'static>>,
}

impl Wording {
    pub fn new(label: Text, parts: Vec<Effects>) -> Self {
        Self { label, parts, is_gamble: false, tag: Vec::new(), lack: None, warning: None }
    }

    /// Ways to write its tag, each with one helper fewer than the last.
    pub fn tags(&self) -> impl Iterator<Item = String> {
        (0..self.tag.len()).rev().map(|helpers| match helpers {
            0 => self.tag[0].into(),
            _ => format!("{}: {}", self.tag[0], self.tag[1..=helpers].join(", ")),
        })
    }
}

/// A day that is done.
pub struct DayAccount {
    pub face: Face,
    pub label: Text,
    pub outcome: Text,
    /// Its effects, cause by cause.
    pub account: Vec<(Text, Effects)>,
}

pub trait Presentation: Advised {
    const SMALLEST: Size;
    const HAS_A_PACK: bool = false;

    fn opening(&self, look: &Look) -> Vec<String>;

    /// A card's face, and its scene.
    fn card(&self, card: Self::Card) -> (Face, Text);

    /// What a card waits for before it comes, if anything.
    fn condition(&self, _card: Self::Card, _look: &Look) -> Option<String> {
        None
    }

    fn wording(&self, card: Self::Card, pick: Pick, look: &Look) -> Wording;

    fn day_account(&self, report: &Self::Report, look: &Look) -> DayAccount;

    /// What is known to be coming, on as many lines of `width` as it takes.
    fn to_come(&self, width: u16, look: &Look) -> Vec<Line<'static>>;

    /// Fills the room under the day's words, if there is any.
    fn draw_asides(&self, log: &[Self::Report], card: Option<Self::Card>, surface: &mut Surface, area: Rect);

    /// The cards in the deck, each with a short note such as its copies.
    fn listed(&self, look: &Look) -> Vec<(Self::Card, String)>;

    /// What the survivor has with them, a page each.
    fn pack(&self, _look: &Look) -> Vec<Page> {
        Vec::new()
    }

    /// What a choice on today's card needs explained, for the ear.
    fn footnotes(&self, _card: Self::Card, _look: &Look) -> Vec<String> {
        Vec::new()
    }

    /// The asides, for the ear.
    fn details(&self, look: &Look) -> Vec<String>;

    fn closing(&self, ending: Ending, log: &[Self::Report], look: &Look) -> (Face, Epilogue);
}
