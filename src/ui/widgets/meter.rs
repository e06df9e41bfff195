//! A labelled gauge, one row high.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Line,
    widgets::{Clear, LineGauge, Widget},
};

use crate::ui::{Ink, Look, Surface};

/// The gauge is empty only at zero and full only at `most`, since the last point of health matters most.
pub struct Meter<'a> {
    pub look: &'a Look,
    pub label: Line<'a>,
    pub value: u64,
    pub most: u64,
    pub ink: Ink,
}

impl Widget for Meter<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        let cells = usize::from(area.width).saturating_sub(self.label.width() + 1).max(1);
        let least = if self.value > 0 { 1.5 / cells as f64 } else { 0.0 };
        LineGauge::default()
            .ratio((self.value as f64 / self.most.max(1) as f64).max(least).min(1.0))
            .label(self.label)
            .filled_symbol("▆")
            .filled_style(self.look.ink(self.ink))
            .unfilled_symbol("▁")
            .unfilled_style(self.look.ink(Ink::Dim))
            .render(area, buffer);
    }
}

impl Surface<'_> {
    /// Turns the line under the title into a gauge.
    pub fn progress(&mut self, value: u64, most: u64) {
        self.draw(Clear, self.rule);
        self.draw(Meter { look: self.look, label: "".into(), value, most, ink: Ink::Warn }, self.rule);
    }
}
