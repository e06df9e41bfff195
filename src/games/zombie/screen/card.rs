//! A card on the table, and each of its two choices.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Style,
    text::Line,
    widgets::{Paragraph, Widget},
};

use super::{art::Art, effects, story};
use crate::{
    games::zombie::rules::{Card, Ending, Pick, Rules},
    ui::{Ink, Look, Text, centred, framed, row, wrap},
};

const ART_WIDTH: u16 = 20;

/// A picture with its prose beside it.
pub struct CardFace<'a> {
    pub look: &'a Look,
    pub title: Text,
    pub art: Art,
    pub prose: Text,
}

impl Widget for CardFace<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { look, title, art, prose } = self;
        let inside = framed(look.panel(look.say(title)), area, buffer);
        let [left, right] = Layout::horizontal([Length(ART_WIDTH), Fill(1)]).spacing(1).areas(inside);
        Paragraph::new(look.art(art, Ink::Good)).render(centred(left, (left.width, art.len() as u16)), buffer);
        let prose = wrap(look.say(prose), right.width, Style::new());
        let place = centred(right, (right.width, prose.len() as u16));
        Paragraph::new(prose).render(place, buffer);
    }
}

pub struct Choice<'a> {
    pub look: &'a Look,
    pub card: Card,
    pub pick: Pick,
    pub rules: &'a Rules,
    pub key: String,
    /// How the game ends on this pick, if it does.
    pub ending: Option<Ending>,
    pub is_selected: bool,
    pub is_advised: bool,
}

impl Widget for Choice<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { look, card, pick, .. } = self;
        let title = format!("{}  {}", self.key, look.say(story::card(card).choices[pick as usize].0));
        let panel = if self.is_selected { look.bold_panel(&title, Ink::Accent) } else { look.panel(&title) };
        Paragraph::new(effects::of_choice(card, pick, self.rules, look)).block(panel).render(area, buffer);

        let warning = self.ending.map(|ending| effects::warning(ending, look));
        let notes: Line = self.is_advised.then(|| look.hint_mark()).into_iter().chain(warning).collect();
        notes.right_aligned().render(row(area.inner(Margin::new(2, 0)), 2), buffer);
    }
}
