//! The pieces that give all screens one look.

mod chooser;
mod page;
mod selection;

pub use chooser::Chooser;
pub use page::Legend;
use ratatui::{
    layout::{Flex, Layout, Rect, Size},
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Block, BorderType, Padding},
};
pub use selection::Selection;
use unicode_width::UnicodeWidthStr;

use super::{Canvas, Ink, Look, t};

pub fn centred(area: Rect, size: impl Into<Size>) -> Rect {
    let size = size.into();
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// One row of an area, which is empty if the area is too short to have it.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: u16::from(index < area.height), ..area }
}

/// Strips of fixed widths from the left. `Layout` gives the same, but its solver would take half of the first frame.
pub fn across<const N: usize>(area: Rect, widths: [u16; N]) -> [Rect; N] {
    let mut next = area.x;
    widths.map(|width| {
        let x = next;
        next = (x + width).min(area.right());
        Rect { x, width: next - x, ..area }
    })
}

/// The same from the top.
pub fn down<const N: usize>(area: Rect, heights: [u16; N]) -> [Rect; N] {
    let turned = |Rect { x, y, width, height }| Rect { x: y, y: x, width: height, height: width };
    across(turned(area), heights).map(turned)
}

/// Breaks prose into lines by display width.
pub fn wrap(prose: &str, width: u16, style: impl Into<Style>) -> Vec<Line<'static>> {
    let style = style.into();
    let lines = textwrap::wrap(prose, usize::from(width.max(2)));
    lines.into_iter().map(|line| Span::styled(line.into_owned(), style).into()).collect()
}

pub fn wrap_centred(prose: &str, width: u16, style: impl Into<Style>) -> Vec<Line<'static>> {
    wrap(prose, width, style).into_iter().map(Line::centered).collect()
}

/// A line with `left` at its start and `right` at its end.
pub fn columns<'a>(left: impl Into<Line<'a>>, right: impl Into<Line<'a>>, width: u16) -> Line<'a> {
    let (mut line, right) = (left.into(), right.into());
    line.push_span(" ".repeat(usize::from(width).saturating_sub(line.width() + right.width()).max(1)));
    line.spans.extend(right.spans);
    line
}

impl Look {
    /// A bar that is empty only at zero and full only at the top.
    pub fn gauge(&self, value: u64, most: u64, width: u16, ink: Ink) -> Vec<Span<'static>> {
        let width = u64::from(width);
        let share = (value.min(most) * width / most.max(1)).max(value.min(1)).min(width);
        vec![self.span(ink, "▆".repeat(share as usize)), self.span(Ink::Dim, "▁".repeat((width - share) as usize))]
    }

    /// A picture's rows, padded alike so that they stay together when centred.
    pub fn art(&self, rows: &[&str], ink: Ink) -> Vec<Line<'static>> {
        let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
        rows.iter().map(|row| Line::from(self.span(ink, format!("{row:width$}"))).centered()).collect()
    }

    pub fn error(&self, message: &str) -> Line<'static> {
        self.strong(Ink::Bad, format!("[ERROR] {message}")).into()
    }

    /// Marks the choice that the built-in player would make.
    pub fn hint_mark(&self) -> Span<'static> {
        self.strong(Ink::Warn, format!(" ★ {} ", self.say(t!("Hint", "추천"))))
    }

    /// A value that left and right change.
    pub fn dial(&self, value: &str) -> Line<'static> {
        Line::from(vec![self.span(Ink::Accent, "◂ "), value.to_string().bold(), self.span(Ink::Accent, " ▸")])
    }
}

impl Canvas<'_> {
    /// Draws a titled box, and gives the room inside it.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.frame(area, title, BorderType::Rounded, Ink::Dim)
    }

    /// A box that stands out by its shape as well as its colour.
    pub fn bold_panel(&mut self, area: Rect, title: &str, ink: Ink) -> Rect {
        let marked = if self.look.ascii && !title.is_empty() { format!("> {title} <") } else { title.into() };
        self.frame(area, &marked, BorderType::Thick, ink)
    }

    /// A row of titles, one of them current. A click on one chooses `first_target` plus its place.
    pub fn tabs(&mut self, area: Rect, titles: &[&str], current: usize, first_target: usize) {
        let widths = titles.iter().map(|title| title.width() as u16 + 4);
        let places = Layout::horizontal(widths).flex(Flex::Center).spacing(1).split(area);
        for (index, (title, place)) in titles.iter().zip(places.iter()).enumerate() {
            let chosen = self.look.strong(Ink::Accent, format!("[ {title} ]")).reversed();
            self.line(*place, if index == current { chosen } else { format!("  {title}").into() });
            self.target(*place, first_target + index);
        }
    }

    /// A pop-up in the middle of the screen, with `size` inside it.
    pub fn dialog(&mut self, title: &str, ink: Ink, (width, height): (u16, u16)) -> Rect {
        let area = centred(self.area(), (width + 4, height + 2));
        self.clear(area);
        self.frame(area, title, BorderType::Double, ink)
    }

    fn frame(&mut self, area: Rect, title: &str, border: BorderType, ink: Ink) -> Rect {
        let block = Block::bordered().border_type(border).border_style(self.look.ink(ink));
        let block = block.padding(Padding::horizontal(1));
        let inside = block.inner(area);
        let title_style = if ink == Ink::Dim { Style::reset() } else { self.look.ink(ink) }.bold();
        self.draw(
            if title.is_empty() { block } else { block.title(Span::styled(format!(" {title} "), title_style)) },
            area,
        );
        inside
    }
}
