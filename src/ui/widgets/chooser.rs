//! A list with one entry selected, worked by keys, wheel or click.

use std::ops::Range;

use ratatui::{
    layout::Rect,
    style::Style,
    text::Line,
    widgets::{
        HighlightSpacing, List, ListState, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Table,
        TableState,
    },
};

use super::row;
use crate::ui::{Code, Event, Ink, Look, Nav, Prefs, Surface};

const PAGE: usize = 10;
const MARKER: &str = "▸ ";

#[derive(Clone, Copy, Debug, Default)]
pub struct Chooser {
    pub index: usize,
}

impl Chooser {
    /// Moves the selection among `count` entries, and returns the entry that was picked, if any.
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
        let is_picked = nav == Some(Nav::Pick) || matches!(event, Event::Choose(_));
        is_picked.then_some(self.index)
    }

    /// Updates the selection after the list has changed. `place` is the selected entry's new index. If the entry has
    /// gone, the selection keeps its row.
    pub fn follow(&mut self, place: Option<usize>, count: usize) {
        self.index = place.unwrap_or(self.index).min(count.saturating_sub(1));
    }

    pub fn draw(self, surface: &mut Surface, area: Rect, entries: Vec<Line<'static>>) {
        self.draw_some(surface, area, entries.len(), |index| entries[index].clone());
    }

    /// Draws a list of `count` entries, calling `entry` only for those in view.
    pub fn draw_some(self, surface: &mut Surface, area: Rect, count: usize, entry: impl Fn(usize) -> Line<'static>) {
        let chooser = Self { index: self.index.min(count.saturating_sub(1)) };
        chooser.draw_part(surface, area, 0..count, entry);
    }

    /// Draws some entries of a list that is spread over several areas. The selection may be in another part.
    pub fn draw_part(
        self,
        surface: &mut Surface,
        area: Rect,
        part: Range<usize>,
        entry: impl Fn(usize) -> Line<'static>,
    ) {
        let (first, selected) = self.place(surface, area, part.clone());
        let list = List::new((first..part.end).take(area.height.into()).map(entry))
            .highlight_symbol(MARKER)
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(highlight(surface.look));
        let mut state = ListState::default().with_selected(selected);
        list.render(area.intersection(surface.area()), surface.buffer(), &mut state);
    }

    /// Draws a table of `count` rows under a header of one line. `table` builds it from the rows in view.
    pub fn draw_table(
        self,
        surface: &mut Surface,
        area: Rect,
        count: usize,
        table: impl FnOnce(Range<usize>) -> Table<'static>,
    ) {
        let rows = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let (first, selected) = Self { index: self.index.min(count.saturating_sub(1)) }.place(surface, rows, 0..count);
        let table = table(first..count.min(first + usize::from(rows.height)))
            .highlight_symbol(MARKER)
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(highlight(surface.look));
        let mut state = TableState::new().with_selected(selected);
        table.render(area.intersection(surface.area()), surface.buffer(), &mut state);
    }

    /// Scrolls the selection to the middle and puts the cursor on it. Returns the first entry in view, and the row of the
    /// selection if that is in `part`.
    fn place(self, surface: &mut Surface, area: Rect, part: Range<usize>) -> (usize, Option<usize>) {
        let height = usize::from(area.height);
        let scrolled = self.index.saturating_sub(part.start + height / 2).min(part.len().saturating_sub(height));
        let first = part.start + scrolled;
        for (offset, index) in (0..area.height).zip(first..part.end) {
            surface.target(row(area, offset), index);
        }
        surface.scrollbar(area, scrolled, part.len());
        if !part.contains(&self.index) {
            return (first, None);
        }
        let selected = self.index - first;
        surface.cursor = Some(row(area, selected as u16).as_position());
        (first, Some(selected))
    }
}

fn highlight(look: &Look) -> Style {
    Style::reset().patch(look.ink(Ink::Accent)).bold().reversed()
}

impl Surface<'_> {
    /// Shows, just right of `area`, which part of `count` rows it holds, if it cannot hold them all.
    pub fn scrollbar(&mut self, area: Rect, first: usize, count: usize) {
        let hidden = count.saturating_sub(area.height.into());
        let track = Rect { x: area.right(), width: 1, ..area }.intersection(self.area());
        if hidden > 0 && !track.is_empty() {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).begin_symbol(None).end_symbol(None);
            let bar = bar.track_symbol(Some("░")).style(self.look.ink(Ink::Dim));
            bar.render(track, self.buffer(), &mut ScrollbarState::new(hidden + 1).position(first));
        }
    }
}
