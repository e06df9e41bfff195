//! The widgets that give all screens one look.

mod chooser;
mod meter;
mod page;

pub use chooser::Chooser;
pub use meter::Meter;
pub use page::{Legend, WhileTooSmall};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Block, BorderType, Borders, Padding, Tabs, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{Ink, Look, Surface, t};

/// Draws a block, and returns the area inside it.
pub fn framed(block: Block, area: Rect, buffer: &mut Buffer) -> Rect {
    let inside = block.inner(area);
    block.render(area, buffer);
    inside
}

pub fn centred(area: Rect, size: impl Into<Size>) -> Rect {
    let size = size.into();
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// One row of an area, which is empty if the area is too short to have it.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: u16::from(index < area.height), ..area }
}

/// Cuts rows off the top of an area, as many as it has.
pub fn take_rows(area: &mut Rect, count: u16) -> Rect {
    let taken = Rect { height: count.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

/// Cuts columns off the left of an area, as many as it has.
pub fn take_columns(area: &mut Rect, count: u16) -> Rect {
    let taken = Rect { width: count.min(area.width), ..*area };
    *area = Rect { x: taken.right(), width: area.width - taken.width, ..*area };
    taken
}

/// Breaks prose into lines by display width, and never at a hyphen, which may be in a range such as 14-18.
pub fn wrap(prose: &str, width: u16, style: impl Into<Style>) -> Vec<Line<'static>> {
    let style = style.into();
    let options =
        textwrap::Options::new(usize::from(width.max(2))).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(prose, options);
    lines.into_iter().map(|line| Span::styled(line.into_owned(), style).into()).collect()
}

pub fn wrap_centred(prose: &str, width: u16, style: impl Into<Style>) -> Vec<Line<'static>> {
    wrap(prose, width, style).into_iter().map(Line::centered).collect()
}

/// Breaks spans into lines, only ever between them. Spaces at the end of a line take no room.
pub fn flow(spans: Vec<Span<'static>>, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for span in spans {
        match lines.last_mut().filter(|line| line.width() + span.content.trim_end().width() <= width.into()) {
            Some(line) => line.push_span(span),
            None => lines.push(span.into()),
        }
    }
    lines
}

/// A line with `left` at its start and `right` at its end.
pub fn columns<'a>(left: impl Into<Line<'a>>, right: impl Into<Line<'a>>, width: u16) -> Line<'a> {
    let mut line = left.into();
    let right = right.into();
    line.push_span(" ".repeat(usize::from(width).saturating_sub(line.width() + right.width()).max(1)));
    line.spans.extend(right.spans);
    line
}

impl Look {
    pub fn thin_box(&self, title: &str) -> Block<'static> {
        self.block(title, BorderType::Rounded, Ink::Dim)
    }

    /// A box that stands out by its shape as well as its colour.
    pub fn bold_box(&self, title: &str, ink: Ink) -> Block<'static> {
        let marked = if self.ascii && !title.is_empty() { format!("> {title} <") } else { title.into() };
        self.block(&marked, BorderType::Thick, ink)
    }

    /// The frame of one of a game's choices.
    pub fn choice_box(&self, key: &str, name: &str, is_selected: bool) -> Block<'static> {
        let title = format!("{key}  {name}");
        if is_selected { self.bold_box(&title, Ink::Accent) } else { self.thin_box(&title) }
    }

    pub fn dialog(&self, title: &str, ink: Ink) -> Block<'static> {
        self.block(title, BorderType::Double, ink)
    }

    fn block(&self, title: &str, border: BorderType, ink: Ink) -> Block<'static> {
        let block = Block::bordered().border_type(border).border_style(self.ink(ink)).padding(Padding::horizontal(1));
        let title_style = if ink == Ink::Dim { Style::reset() } else { self.ink(ink) }.bold();
        if title.is_empty() { block } else { block.title(Span::styled(format!(" {title} "), title_style)) }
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

impl Surface<'_> {
    /// Draws a titled box, and returns the area inside it.
    pub fn boxed(&mut self, area: Rect, title: &str) -> Rect {
        framed(self.look.thin_box(title), area, self.buffer())
    }

    /// Draws a title on a rule, and returns the area under it.
    pub fn section(&mut self, area: Rect, title: &str) -> Rect {
        let rule = Block::new().borders(Borders::TOP).border_style(self.look.ink(Ink::Dim));
        framed(rule.title(Span::styled(format!("{title} "), Style::reset().bold())), area, self.buffer())
    }

    /// A row of titles, with the cursor on the current one. A click on one chooses `first_target` plus its place.
    pub fn tabs(&mut self, area: Rect, titles: &[&str], current: Option<usize>, first_target: usize) {
        let label =
            |(index, title)| if Some(index) == current { format!("[ {title} ]") } else { format!("  {title}  ") };
        let labels: Vec<String> = titles.iter().enumerate().map(label).collect();
        let area = centred(area, (Self::tabs_width(titles), 1));
        let mut x = area.x;
        for (index, width) in labels.iter().map(|label| label.width() as u16).enumerate() {
            self.target(Rect { x, width, ..area }, first_target + index);
            if Some(index) == current {
                self.cursor = Some(Position::new(x + 1, area.y));
            }
            x += width + 1;
        }
        let tabs = Tabs::new(labels).select(current).padding("", "").divider(" ");
        self.draw(tabs.highlight_style(self.look.ink(Ink::Accent).bold().reversed()), area);
    }

    pub fn tabs_width(titles: &[&str]) -> u16 {
        titles.iter().map(|title| title.width() + "[  ] ".len()).sum::<usize>().saturating_sub(1) as u16
    }

    /// A pop-up in the middle of the screen, with `size` inside it.
    pub fn dialog(&mut self, title: &str, ink: Ink, (width, height): (u16, u16)) -> Rect {
        let area = centred(self.area(), (width + 4, height + 2));
        self.clear(area);
        framed(self.look.dialog(title, ink), area, self.buffer())
    }
}
