//! One of a card's two choices, with all that it does.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::Line,
    widgets::{Padding, Paragraph, Widget},
};

use super::{effects, story};
use crate::{
    games::zombie::rules::{Card, Pick, Survivor},
    ui::{Look, row},
};

pub struct Choice<'a> {
    pub look: &'a Look,
    pub survivor: &'a Survivor,
    pub card: Card,
    pub pick: Pick,
    pub key: String,
    pub is_selected: bool,
    pub is_advised: bool,
    /// With a blank line above and below its effects.
    pub is_roomy: bool,
}

impl Choice<'_> {
    pub fn height(&self, width: u16) -> u16 {
        self.effects(width).len() as u16 + 2 + 2 * u16::from(self.is_roomy)
    }

    /// What comes later has a line of its own, unless all fits on one.
    fn effects(&self, width: u16) -> Vec<Line<'static>> {
        let Self { look, card, pick, .. } = *self;
        let all = effects::of_choice(card, pick, self.survivor.rules, look);
        if all.width() <= usize::from(width.saturating_sub(2)) {
            return vec![all];
        }
        vec![effects::at_once(card, pick, self.survivor.rules, look).into(), effects::to_come(card, pick, look).into()]
    }
}

impl Widget for Choice<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { look, card, pick, .. } = self;
        let name = look.say(story::card(card).choices[pick as usize].0);
        let panel = look.choice_panel(&self.key, name, self.is_selected);
        let panel = panel.padding(Padding::symmetric(1, self.is_roomy.into()));
        Paragraph::new(self.effects(area.width)).block(panel).render(area, buffer);

        let warning = self.survivor.after(card, pick).0.ending().map(|ending| effects::warning(ending, look));
        let notes: Line = self.is_advised.then(|| look.hint_mark()).into_iter().chain(warning).collect();
        notes.right_aligned().render(row(area.inner(Margin::new(1, 0)), area.height - 1), buffer);
    }
}
