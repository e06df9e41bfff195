//! A list with one entry selected, worked by keys, wheel or click.

use ratatui::{
    layout::Rect,
    style::Style,
    text::Line,
    widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget},
};

use super::row;
use crate::ui::{Canvas, Code, Event, Ink, Nav, Prefs};

const PAGE: usize = 10;

#[derive(Clone, Copy, Debug, Default)]
pub struct Chooser {
    pub index: usize,
}

impl Chooser {
    /// Moves the selection among `count` entries, and tells which one was picked, if any was.
    pub fn handle(&mut self, event: &Event, prefs: &Prefs, count: usize) -> Option<usize> {
        let last = count.checked_sub(1)?;
        let index = self.index.min(last);
        let nav = prefs.nav(event);
        self.index = match (event, nav, event.typed()) {
            (Event::Choose(chosen), ..) if *chosen <= last => *chosen,
            (Event::Choose(_), ..) => return None,
            (_, Some(Nav::Up), _) => (index + last) % count,
            (_, Some(Nav::Down), _) => (index + 1) % count,
            (_, None, Some(Code::PageUp)) => index.saturating_sub(PAGE),
            (_, None, Some(Code::PageDown)) => (index + PAGE).min(last),
            (_, None, Some(Code::Home)) => 0,
            (_, None, Some(Code::End)) => last,
            _ => index,
        };
        (nav == Some(Nav::Pick) || matches!(event, Event::Choose(_))).then_some(self.index)
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect, entries: Vec<Line<'static>>) {
        let (count, height) = (entries.len(), usize::from(area.height));
        let selected = self.index.min(count.saturating_sub(1));
        let first = selected.saturating_sub(height / 2).min(count.saturating_sub(height));
        for (offset, (index, mut line)) in (0..area.height).zip(entries.into_iter().enumerate().skip(first)) {
            let area = row(area, offset);
            line.spans.insert(0, if index == selected { "▸ " } else { "  " }.into());
            if index == selected {
                line.spans.iter_mut().for_each(|span| span.style = Style::new());
                line.style = canvas.look.ink(Ink::Accent).bold().reversed();
            }
            canvas.line(area, line);
            canvas.target(area, index);
        }
        canvas.scrollbar(area, first, count);
    }
}

impl Canvas<'_> {
    /// Shows, just right of `area`, which part of `count` rows it holds, if it cannot hold them all.
    pub fn scrollbar(&mut self, area: Rect, first: usize, count: usize) {
        let hidden = count.saturating_sub(area.height.into());
        let track = Rect { x: area.right(), width: 1, ..area }.intersection(self.area());
        if hidden > 0 && !track.is_empty() {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).begin_symbol(None).end_symbol(None);
            let bar = bar.track_symbol(Some("░")).style(self.look.ink(Ink::Dim));
            bar.render(track, self.buffer, &mut ScrollbarState::new(hidden + 1).position(first));
        }
    }
}
