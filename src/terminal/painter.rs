//! Cells to bytes: only what changed, grouped by style, with the shortest cursor moves.

use std::ops::Range;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Position,
};
use unicode_width::UnicodeWidthStr;

use super::{
    sequence::Sequence,
    style::{Pen, is_a_plain_space},
};
use crate::ui::{Frame, format};

const SHORTEST_JUMP: usize = "\x1b[1;1H".len();
/// The number of changed cells that a typical key press stays within.
const USUAL_CHANGES: usize = 32;
const BACKSPACE: u8 = 0x08;

#[derive(Default)]
pub struct Painter {
    /// What the terminal shows. Its size is zero while that is unknown.
    shown: Buffer,
    pen: Pen,
    /// Where the next letter would go, if every terminal agrees on it.
    at: Option<Position>,
    cursor_is_shown: bool,
}

impl Painter {
    /// Writes the bytes that turn the last frame into this one. The painter must be given every frame that is drawn.
    pub fn paint(&mut self, frame: &Frame, out: &mut Vec<u8>) {
        let mut areas = &frame.changed[..];
        if self.shown.area != frame.buffer.area {
            out.extend(b"\x1b[m\x1b[?25l\x1b[2J");
            *self = Self { shown: Buffer::empty(frame.buffer.area), ..Self::default() };
            areas = std::slice::from_ref(&frame.buffer.area);
        }
        let mut changes = Vec::with_capacity(USUAL_CHANGES);
        for area in areas {
            for y in area.top()..area.bottom() {
                let (old, new) = (row_mut(&mut self.shown, y), row(&frame.buffer, y));
                let columns = with_whole_letters(area.left().into()..area.right().into(), old, new);
                take_changes(old, new, y, columns, &mut changes);
            }
        }
        changes.sort_by_key(|(position, _)| (position.y, position.x));
        self.write(changes, out);
        self.place_cursor(frame.cursor, out);
    }

    fn write(&mut self, mut changes: Vec<(Position, &Cell)>, out: &mut Vec<u8>) {
        while let Some((_, first)) = changes.first() {
            if !changes.iter().any(|(_, cell)| self.pen.suits(cell)) {
                // Spaces wait, since the pen of some other cell may suit them too.
                let next = changes.iter().map(|(_, cell)| cell).find(|cell| !is_a_plain_space(cell));
                self.pen.change_to(Pen::of(next.unwrap_or(first)), out);
            }
            let pen = self.pen;
            for (position, cell) in changes.extract_if(.., |(_, cell)| pen.suits(cell)) {
                self.put(position, cell, self.shown.area.width, out);
            }
        }
    }

    fn put(&mut self, position: Position, cell: &Cell, width: u16, out: &mut Vec<u8>) {
        self.go(position, out);
        write_symbol(cell.symbol(), out);
        let x = position.x + columns(cell);
        self.at = if x < width && has_agreed_width(cell.symbol()) { Some(Position { x, ..position }) } else { None };
    }

    fn place_cursor(&mut self, cursor: Option<Position>, out: &mut Vec<u8>) {
        if let Some(position) = cursor {
            self.go(position, out);
        }
        if cursor.is_some() != self.cursor_is_shown {
            self.cursor_is_shown = cursor.is_some();
            out.extend(if self.cursor_is_shown { b"\x1b[?25h" } else { b"\x1b[?25l" });
        }
    }

    fn go(&mut self, to: Position, out: &mut Vec<u8>) {
        if self.at == Some(to) {
            return;
        }
        let start = out.len();
        if let Some(from) = self.at.replace(to) {
            step(from.y, to.y, *b"AB", out);
            step(from.x, to.x, *b"DC", out);
            if out.len() - start <= SHORTEST_JUMP {
                return;
            }
        }
        let relative = start..out.len();
        Sequence::default().parameter(to.y + 1).parameter(to.x + 1).write(b'H', out);
        let absolute = relative.end..out.len();
        let is_relative_shorter = !relative.is_empty() && relative.len() < absolute.len();
        out.drain(if is_relative_shorter { absolute } else { relative });
    }
}

/// Writes a symbol without its control characters. A direction control has no width, so it can hide in a letter's cell.
fn write_symbol(symbol: &str, out: &mut Vec<u8>) {
    if symbol.len() > 1 && symbol.contains(format::is_control) {
        out.extend(symbol.replace(format::is_control, "").bytes());
    } else {
        out.extend_from_slice(symbol.as_bytes());
    }
}

fn step(from: u16, to: u16, [back, on]: [u8; 2], out: &mut Vec<u8>) {
    let command = if to < from { back } else { on };
    match (command, from.abs_diff(to)) {
        (_, 0) => {}
        (b'D', distance @ ..=3) => out.extend_from_slice(&[BACKSPACE; 3][..distance.into()]),
        (command, 1) => Sequence::default().write(command, out),
        (command, distance) => Sequence::default().parameter(distance).write(command, out),
    }
}

fn columns(cell: &Cell) -> u16 {
    if cell.symbol().len() == 1 { 1 } else { cell.symbol().width() as u16 }
}

/// Terminals disagree about emoji and joined letters, which a player's name may hold.
fn has_agreed_width(symbol: &str) -> bool {
    matches!(symbol.parse(), Ok(' '..='~' | '·' | '─'..='◿' | '가'..='힣'))
}

fn row(buffer: &Buffer, y: u16) -> &[Cell] {
    let width = usize::from(buffer.area.width);
    &buffer.content[usize::from(y) * width..][..width]
}

fn row_mut(buffer: &mut Buffer, y: u16) -> &mut [Cell] {
    let width = usize::from(buffer.area.width);
    &mut buffer.content[usize::from(y) * width..][..width]
}

/// Widens a span until no wide letter of either row lies across its ends.
fn with_whole_letters(Range { mut start, mut end }: Range<usize>, old: &[Cell], new: &[Cell]) -> Range<usize> {
    let is_wide = |x: usize| columns(&old[x]) > 1 || columns(&new[x]) > 1;
    while start > 0 && is_wide(start - 1) {
        start -= 1;
    }
    while end > 0 && end < new.len() && is_wide(end - 1) {
        end += 1;
    }
    start..end
}

/// Brings `old` up to date, and adds the cells to write. Writing over half of a wide letter erases the other half, so
/// that half is written too.
fn take_changes<'a>(
    old: &mut [Cell],
    new: &'a [Cell],
    y: u16,
    span: Range<usize>,
    changes: &mut Vec<(Position, &'a Cell)>,
) {
    let (mut old_edge, mut new_edge) = (0, 0);
    for (x, (before, cell)) in (span.start as u16..).zip(old[span.clone()].iter_mut().zip(&new[span])) {
        let was_covered = x < old_edge;
        if !was_covered {
            old_edge = x + columns(before);
        }
        let has_changed = before != cell;
        if has_changed {
            before.clone_from(cell);
        }
        if x >= new_edge {
            new_edge = x + columns(cell);
            if was_covered || has_changed {
                changes.push((Position { x, y }, cell));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};
    use ratatui::{
        layout::Rect,
        style::{Color, Modifier, Style},
    };

    use super::*;
    use crate::ui::BASIC_COLOURS;

    const AREA: Rect = Rect::new(0, 0, 14, 4);

    fn stroke() -> impl Strategy<Value = (u16, u16, String, Style)> {
        let colour = || {
            prop::sample::select(vec![
                Color::Reset,
                Color::Red,
                Color::LightBlue,
                Color::Indexed(208),
                Color::Rgb(1, 2, 3),
            ])
        };
        let modifier = prop::sample::select(vec![Modifier::empty(), Modifier::BOLD, Modifier::REVERSED]);
        let style =
            (colour(), colour(), modifier).prop_map(|(fg, bg, more)| Style::reset().fg(fg).bg(bg).add_modifier(more));
        (0..AREA.width, 0..AREA.height, "[ab 가힣─é]{1,6}", style)
    }

    fn emulated(colour: Color) -> vt100::Color {
        match (colour, BASIC_COLOURS.iter().position(|basic| *basic == colour)) {
            (Color::Indexed(index), _) => vt100::Color::Idx(index),
            (Color::Rgb(red, green, blue), _) => vt100::Color::Rgb(red, green, blue),
            (_, index) => index.map_or(vt100::Color::Default, |index| vt100::Color::Idx(index as u8)),
        }
    }

    fn assert_shows(screen: &vt100::Screen, frame: &Buffer) {
        for y in 0..AREA.height {
            let mut x = 0;
            while x < AREA.width {
                let (cell, seen) = (&frame[(x, y)], screen.cell(y, x).unwrap());
                assert_eq!(seen.contents().trim(), cell.symbol().trim(), "at {x},{y}");
                assert_eq!(seen.bgcolor(), emulated(cell.bg), "at {x},{y}");
                assert!(seen.fgcolor() == emulated(cell.fg) || is_a_plain_space(cell), "at {x},{y}");
                let attributes =
                    [Modifier::BOLD, Modifier::REVERSED].map(|attribute| cell.modifier.contains(attribute));
                assert_eq!([seen.bold(), seen.inverse()], attributes, "at {x},{y}");
                x += cell.symbol().width() as u16;
            }
        }
    }

    #[test]
    fn a_direction_control_in_a_cell_is_not_sent() {
        let mut frame = Frame::default();
        let mut bytes = Vec::new();
        frame.buffer.resize(AREA);
        frame.buffer[(0, 0)].set_symbol("a\u{202e}");
        frame.buffer[(1, 0)].set_symbol("\u{61c}b");
        Painter::default().paint(&frame, &mut bytes);
        assert!(bytes.is_ascii() && bytes.contains(&b'a') && bytes.contains(&b'b'));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn an_emulator_ends_with_exactly_the_buffer(frames in vec(vec(stroke(), 0..10), 1..6)) {
            let mut painter = Painter::default();
            let mut terminal = vt100::Parser::new(AREA.height.try_into().unwrap(), AREA.width.try_into().unwrap(), 0);
            let mut frame = Frame::default();
            frame.buffer.resize(AREA);
            for (number, strokes) in frames.into_iter().enumerate() {
                let before = frame.buffer.clone();
                // Every other frame is drawn over the last one, and so differs from it in only a few cells.
                if number % 2 == 0 {
                    frame.buffer.reset();
                }
                for (x, y, text, style) in strokes {
                    frame.buffer.set_string(x, y, text, style);
                }
                let changed = AREA.positions().filter(|place| before[*place] != frame.buffer[*place]);
                frame.changed = changed.map(|place| Rect::new(place.x, place.y, 1, 1)).collect();
                let (mut bytes, mut again) = (Vec::new(), Vec::new());
                painter.paint(&frame, &mut bytes);
                terminal.process(&bytes);
                assert_shows(terminal.screen(), &frame.buffer);
                painter.paint(&frame, &mut again);
                prop_assert_eq!(again, b"");
            }
        }
    }
}
