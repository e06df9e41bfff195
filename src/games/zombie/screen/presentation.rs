//! The text and pictures that a world supplies to the screen and to plain mode.

use ratatui::{
    layout::{Rect, Size},
    text::{Line, Span},
};

use super::card::Face;
use crate::{
    games::zombie::{
        days::Strategy,
        world::{Ending, Pick},
    },
    interface::{Epilogue, Page},
    ui::{Look, Surface, Text},
};

/// Effects side by side. Each ends in two spaces, and a line breaks only between them.
pub type Effects = Vec<Span<'static>>;

/// The description of a choice in the current state.
pub struct Wording {
    pub label: Text,
    /// Groups of effects. Each starts a new line, unless all fit on one.
    pub parts: Vec<Effects>,
    /// Whether the parts are the branches of a gamble, which never share a line.
    pub is_gamble: bool,
    /// The kind of the choice, followed by the things that help with it.
    pub tag: Vec<&'static str>,
    /// Why the choice is closed.
    pub closed_reason: Option<String>,
    /// A warning of what the choice would lead to by morning, such as an ending.
    pub warning: Option<Span<'static>>,
}

impl Wording {
    pub fn new(label: Text, parts: Vec<Effects>) -> Self {
        Self { label, parts, is_gamble: false, tag: Vec::new(), closed_reason: None, warning: None }
    }

    /// Ever shorter versions of the tag, each with one helper fewer.
    pub fn tags(&self) -> impl Iterator<Item = String> {
        (0..self.tag.len()).rev().map(|helpers| match helpers {
            0 => self.tag[0].into(),
            _ => format!("{}: {}", self.tag[0], self.tag[1..=helpers].join(", ")),
        })
    }
}

/// The description of a finished day.
pub struct DayAccount {
    pub face: Face,
    pub label: Text,
    pub outcome: Text,
    /// Sentences on what else happened before the next morning.
    pub later: Vec<String>,
    /// The day's effects, grouped by cause.
    pub account: Vec<(Text, Effects)>,
}

/// What a morning offers.
#[derive(Default)]
pub struct MorningWording {
    /// What the player should know before picking a place, such as a curfew.
    pub notice: Option<Text>,
    pub places: Vec<Wording>,
}

pub trait Presentation: Strategy {
    const SMALLEST: Size;
    const HAS_A_PACK: bool = false;

    fn opening(&self, look: &Look) -> Vec<String>;

    /// A card's face, and its scene.
    fn card(&self, card: Self::Card) -> (Face, Text);

    /// What a companion says about a card.
    fn remark(&self, _card: Self::Card) -> Option<Text> {
        None
    }

    fn morning(&self, _look: &Look) -> MorningWording {
        MorningWording::default()
    }

    /// Draws the morning's places over the picture of the map.
    fn draw_on_the_map(&self, _surface: &mut Surface, _area: Rect) {}

    /// The condition for a card to appear, if it has one.
    fn condition(&self, _card: Self::Card, _look: &Look) -> Option<String> {
        None
    }

    fn wording(&self, card: Self::Card, pick: Pick, look: &Look) -> Wording;

    fn day_account(&self, report: &Self::Report, look: &Look) -> DayAccount;

    /// The known upcoming events, wrapped to `width`.
    fn to_come(&self, width: u16, look: &Look) -> Vec<Line<'static>>;

    /// Draws extra panels in the space under the day's text, if there is any.
    fn draw_asides(&self, log: &[Self::Report], card: Option<Self::Card>, surface: &mut Surface, area: Rect);

    /// The cards in the deck, each with a short note such as its copies.
    fn listed(&self, look: &Look) -> Vec<(Self::Card, String)>;

    /// A page for each thing that the survivor has.
    fn pack(&self, _look: &Look) -> Vec<Page> {
        Vec::new()
    }

    /// Explanations of what today's choices offer, for plain mode.
    fn footnotes(&self, _card: Self::Card, _look: &Look) -> Vec<String> {
        Vec::new()
    }

    /// The content of the extra panels, for plain mode.
    fn details(&self, look: &Look) -> Vec<String>;

    fn closing(&self, ending: Ending, log: &[Self::Report], look: &Look) -> (Face, Epilogue);
}
