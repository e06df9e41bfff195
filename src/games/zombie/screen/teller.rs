//! What a world gives the screen, and the narration: its cards and days in words.

use ratatui::{
    layout::{Rect, Size},
    text::{Line, Span},
};

use super::card::Face;
use crate::{
    games::{
        Finale,
        zombie::{
            days::Advised,
            world::{Ending, Pick},
        },
    },
    ui::{Canvas, Look, Text},
};

/// Effects side by side. Each ends in two spaces, and a line breaks only between them.
pub type Effects = Vec<Span<'static>>;

/// A choice, as it stands for the player just now.
pub struct Wording {
    pub label: Text,
    /// Each begins a line, unless all fit on one.
    pub parts: Vec<Effects>,
    /// The ending that it would bring.
    pub warning: Option<Span<'static>>,
}

/// A day that is done.
pub struct Recount {
    pub face: Face,
    pub label: Text,
    pub outcome: Text,
    /// Its effects, cause by cause.
    pub account: Vec<(Text, Effects)>,
}

pub trait Teller: Advised {
    const SMALLEST: Size;

    fn opening(&self, look: &Look) -> Vec<String>;

    /// A card's face, and its scene.
    fn card(&self, card: Self::Card) -> (Face, Text);

    fn wording(&self, card: Self::Card, pick: Pick, look: &Look) -> Wording;

    fn recount(&self, report: &Self::Report, look: &Look) -> Recount;

    /// What is known to be coming, on as many lines of `width` as it takes.
    fn to_come(&self, width: u16, look: &Look) -> Vec<Line<'static>>;

    /// Fills the room under the day's words, if there is any.
    fn draw_asides(&self, log: &[Self::Report], is_morning: bool, canvas: &mut Canvas, area: Rect);

    /// The cards in the deck, each with a short note such as its copies.
    fn listed(&self, look: &Look) -> Vec<(Self::Card, String)>;

    /// The asides, for the ear.
    fn details(&self, look: &Look) -> Vec<String>;

    fn closing(&self, ending: Ending, log: &[Self::Report], look: &Look) -> (Face, Finale);
}
