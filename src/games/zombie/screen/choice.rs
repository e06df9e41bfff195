//! One of a card's choices with all that it does, or one of a morning's places.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::Line,
    widgets::{Padding, Paragraph, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{
    controls::PICKS,
    effects,
    presentation::{Presentation, Wording},
};
use crate::{
    games::zombie::{days::Days, world::Pick},
    interface::Scene,
    ui::{Ink, Look, row},
};

/// A border and a column of padding on each side.
const FRAME: u16 = 4;
const SPACES_ROUND_A_TAG: usize = 2;

pub struct Choice<'a> {
    look: &'a Look,
    pub wording: Wording,
    key: String,
    is_selected: bool,
    is_advised: bool,
    /// Whether there is a blank line above and below the effects.
    is_roomy: bool,
}

impl<'a> Choice<'a> {
    pub fn new<W: Presentation>(
        scene: &Scene<Days<W>>,
        pick: Pick,
        wording: Wording,
        is_roomy: bool,
        look: &'a Look,
    ) -> Self {
        Self {
            look,
            wording,
            key: look.key(PICKS[pick as usize]),
            is_selected: scene.view.is_selected(pick as usize, scene.viewer),
            is_advised: scene.hint == Some(pick),
            is_roomy,
        }
    }

    pub fn height(&self, width: u16) -> u16 {
        self.effects(width).len() as u16 + 2 + 2 * u16::from(self.is_roomy)
    }

    fn effects(&self, width: u16) -> Vec<Line<'static>> {
        effects::arranged(&self.wording, width.saturating_sub(FRAME))
    }
}

impl Widget for Choice<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let panel = look.choice_box(&self.key, look.say(self.wording.label), self.is_selected);
        let panel = panel.padding(Padding::symmetric(1, self.is_roomy.into()));
        Paragraph::new(self.effects(area.width)).block(panel).render(area, buffer);

        if self.wording.closed_reason.is_some() {
            buffer.set_style(area, look.ink(Ink::Dim).not_bold());
        }

        let closed_reason = self
            .wording
            .closed_reason
            .as_ref()
            .map(|closed_reason| look.strong(Ink::Warn, format!(" {closed_reason} ")));
        let mut notes = Line::default();
        if self.is_advised {
            notes.push_span(look.hint_mark());
        }
        notes.extend(closed_reason.or(self.wording.warning.clone()));
        let edge = row(area.inner(Margin::new(1, 0)), area.height - 1);
        let room = usize::from(edge.width).saturating_sub(notes.width() + SPACES_ROUND_A_TAG);
        if let Some(tag) = self.wording.tags().find(|tag| tag.width() <= room) {
            look.span(Ink::Dim, format!(" {tag} ")).render(edge, buffer);
        }
        notes.right_aligned().render(edge, buffer);
    }
}
