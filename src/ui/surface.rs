//! What screens draw on: ratatui's buffer, the session's look, and where clicks and the cursor go.

use std::any::Any;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Color,
    text::{Line, Text},
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{Ink, Look, art};

/// A widget that is made from a small value and nothing else, on a blank background.
///
/// If a frame consists only of panels, only those whose value has changed are drawn again. A panel owns all that it
/// shows, so it can never be out of date. It must draw only inside its area.
pub trait Panel: PartialEq + Send + 'static {
    fn draw(&self, surface: &mut Surface, area: Rect);
}

pub struct Surface<'a> {
    pub look: &'a Look,
    pub cursor: Option<Position>,
    /// The line between the title and the status, for a screen that has a use for it.
    pub rule: Rect,
    /// The part of the page that fades behind a pop-up.
    pub(super) body: Rect,
    /// The panels that are not drawn yet. They wait while the frame has had only panels, and the buffer still holds the
    /// last frame.
    pub(super) waiting: Option<PanelList>,
    buffer: &'a mut Buffer,
    targets: Vec<(Rect, usize)>,
}

/// A panel of any type, or a grid of panels.
pub(super) trait AnyPanel: Any + Send {
    /// Takes the next frame's value, and returns whether it differs.
    fn replace(&mut self, next: Self) -> bool
    where
        Self: Sized;

    /// Blanks `area`, and draws in it.
    fn draw(&self, surface: &mut Surface, area: Rect);

    /// Draws what `replace` has changed, and adds the areas to `drawn`.
    fn draw_changes(&self, surface: &mut Surface, area: Rect, drawn: &mut Vec<Rect>);
}

impl<P: Panel> AnyPanel for P {
    fn replace(&mut self, next: Self) -> bool {
        let has_changed = *self != next;
        if has_changed {
            *self = next;
        }
        has_changed
    }

    fn draw(&self, surface: &mut Surface, area: Rect) {
        surface.draw(Clear, area);
        Panel::draw(self, surface, area);
    }

    fn draw_changes(&self, surface: &mut Surface, area: Rect, drawn: &mut Vec<Rect>) {
        AnyPanel::draw(self, surface, area);
        drawn.push(area);
    }
}

pub(super) struct PlacedPanel {
    panel: Box<dyn AnyPanel>,
    area: Rect,
    has_changed: bool,
}

/// The panels of the last frame, which those of the next frame replace one by one.
#[derive(Default)]
pub(super) struct PanelList {
    pub panels: Vec<PlacedPanel>,
    /// How many panels the next frame has shown so far.
    pub shown: usize,
    /// A panel has another type or area than in the last frame, so the whole frame must be drawn.
    pub is_rearranged: bool,
}

impl PanelList {
    fn show<P: AnyPanel>(&mut self, panel: P, area: Rect) {
        let index = self.shown;
        self.shown += 1;
        if let Some(placed) = self.panels.get_mut(index)
            && placed.area == area
            && let Some(last) = (placed.panel.as_mut() as &mut dyn Any).downcast_mut::<P>()
        {
            placed.has_changed = last.replace(panel);
        } else {
            self.panels.truncate(index);
            self.panels.push(PlacedPanel { panel: Box::new(panel), area, has_changed: true });
            self.is_rearranged = true;
        }
    }

    pub fn draw_all(&self, surface: &mut Surface) {
        surface.buffer.reset();
        for PlacedPanel { panel, area, .. } in &self.panels[..self.shown] {
            panel.draw(surface, *area);
        }
    }

    /// Draws the changed panels, and any later ones that overlap them. A panel blanks its area, so earlier ones are never
    /// needed.
    pub fn draw_changes(&self, surface: &mut Surface, drawn: &mut Vec<Rect>) {
        for PlacedPanel { panel, area, has_changed } in &self.panels {
            if drawn.iter().any(|other| other.intersects(*area)) {
                panel.draw(surface, *area);
                drawn.push(*area);
            } else if *has_changed {
                panel.draw_changes(surface, *area, drawn);
            }
        }
    }
}

impl<'a> Surface<'a> {
    /// Draws everything at once, over whatever `buffer` holds.
    pub fn new(look: &'a Look, buffer: &'a mut Buffer) -> Self {
        Self { look, buffer, waiting: None, cursor: None, body: Rect::ZERO, rule: Rect::ZERO, targets: Vec::new() }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// The frame so far, to draw on directly.
    pub fn buffer(&mut self) -> &mut Buffer {
        if let Some(panels) = self.waiting.take() {
            panels.draw_all(self);
        }
        self.buffer
    }

    pub fn show(&mut self, panel: impl Panel, area: Rect) {
        self.show_any(panel, area);
    }

    pub(super) fn show_any(&mut self, panel: impl AnyPanel, area: Rect) {
        let area = area.intersection(self.area());
        if area.is_empty() {
            return;
        }
        match &mut self.waiting {
            Some(waiting) => waiting.show(panel, area),
            None => panel.draw(self, area),
        }
    }

    /// Draws what fits, so that no screen has to guard against a small window.
    pub fn draw(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.area());
        if !area.is_empty() {
            widget.render(area, self.buffer());
        }
    }

    pub fn line(&mut self, area: Rect, line: impl Into<Line<'a>>) {
        self.draw(line.into(), area);
    }

    pub fn lines(&mut self, area: Rect, lines: Vec<Line<'a>>) {
        self.draw(Text::from(lines), area);
    }

    /// Makes room for a pop-up, which also takes the cursor and all the clicks. Words behind it fade.
    pub fn clear(&mut self, area: Rect) {
        self.buffer();
        self.targets.clear();
        self.cursor = None;
        let faded = self.look.ink(Ink::Dim).not_bold();
        for position in self.body.positions() {
            let cell = &mut self.buffer()[position];
            if cell.bg == Color::Reset && !art::is_pixel(cell) {
                cell.set_style(faded);
            }
        }
        for y in area.top()..area.bottom() {
            self.erase_word(y, (0..area.left()).rev());
            self.erase_word(y, area.right()..self.area().right());
        }
        self.draw(Clear, area);
    }

    /// Erases the rest of a word that a pop-up cuts. It would confuse, and half of a wide letter would cover the
    /// border.
    fn erase_word(&mut self, y: u16, columns: impl Iterator<Item = u16>) {
        let symbol = |x: u16| self.buffer[(x, y)].symbol();
        let is_wide = |x: u16| symbol(x).width() > 1;
        let is_letter =
            |x: &u16| symbol(*x).starts_with(char::is_alphanumeric) || is_wide(*x) || (*x > 0 && is_wide(x - 1));
        for x in columns.take_while(is_letter).collect::<Vec<u16>>() {
            self.buffer[(x, y)].set_char(' ');
        }
    }

    /// A click in `area` becomes `Event::Choose(number)`.
    pub fn target(&mut self, area: Rect, number: usize) {
        self.targets.push((area, number));
    }

    pub fn target_at(&self, position: Position) -> Option<usize> {
        self.targets.iter().rev().find(|(area, _)| area.contains(position)).map(|(_, number)| *number)
    }
}
