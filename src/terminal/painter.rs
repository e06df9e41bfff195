//! Cells to bytes: only what changed, grouped by style, with the shortest cursor moves.

use std::ops::Range;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect},
};
use unicode_width::UnicodeWidthStr;

use super::{sequence::Sequence, style::Pen};
use crate::ui::format;

const SHORTEST_JUMP: usize = "\x1b[1;1H".len();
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
    /// Paints `frame` into `out`, and leaves the previous frame in its place to be drawn on again.
    pub fn paint(&mut self, frame: &mut Buffer, cursor: Option<Position>, out: &mut Vec<u8>) {
        if self.shown.area != frame.area {
            out.extend(b"\x1b[m\x1b[?25l\x1b[2J");
            *self = Self { shown: Buffer::empty(frame.area), ..Self::default() };
        }
        let mut changed = Vec::new();
        add_changes(&self.shown, frame, frame.area, &mut changed);
        self.write(changed, out);
        self.place_cursor(cursor, out);
        std::mem::swap(&mut self.shown, frame);
    }

    fn write(&mut self, mut changes: Vec<(Position, &Cell)>, out: &mut Vec<u8>) {
        while let Some((_, first)) = changes.first() {
            let pen = if changes.iter().any(|(_, cell)| Pen::of(cell) == self.pen) { self.pen } else { Pen::of(first) };
            self.pen.change_to(pen, out);
            for (position, cell) in changes.extract_if(.., |(_, cell)| Pen::of(cell) == pen) {
                self.put(position, cell, self.shown.area.width, out);
            }
        }
    }

    fn put(&mut self, position: Position, cell: &Cell, width: u16, out: &mut Vec<u8>) {
        self.go(position, out);
        write_symbol(cell.symbol(), out);
        let x = position.x + columns(cell);
        self.at = (x < width && has_agreed_width(cell.symbol())).then_some(Position { x, ..position });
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
        out.drain(if relative.len() < absolute.len() && !relative.is_empty() { absolute } else { relative });
    }
}

/// A direction control has no width, so it rides in a neighbour's cell. None is sent, whichever screen drew it.
fn write_symbol(symbol: &str, out: &mut Vec<u8>) {
    if symbol.len() > 1 && symbol.contains(format::is_control) {
        out.extend(symbol.replace(format::is_control, "").bytes());
    } else {
        out.extend_from_slice(symbol.as_bytes());
    }
}

fn step(from: u16, to: u16, [back, on]: [u8; 2], out: &mut Vec<u8>) {
    match (if to < from { back } else { on }, from.abs_diff(to)) {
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

/// Each row of an area, with where its cells are in the buffer.
fn rows(buffer: &Buffer, area: Rect) -> impl Iterator<Item = (u16, Range<usize>)> {
    let (area, width) = (area.intersection(buffer.area), usize::from(buffer.area.width));
    (area.top()..area.bottom()).map(move |y| {
        let start = usize::from(y) * width + usize::from(area.x);
        (y, start..start + usize::from(area.width))
    })
}

/// The cells to write. Writing over half of a wide letter erases the other half, so that half is written too.
fn add_changes<'a>(old: &Buffer, new: &'a Buffer, area: Rect, changes: &mut Vec<(Position, &'a Cell)>) {
    let rows = rows(new, area).map(|(y, span)| (y, (&old.content[span.clone()], &new.content[span])));
    for (y, (old_row, new_row)) in rows.filter(|(_, (old_row, new_row))| old_row != new_row) {
        let (mut old_edge, mut new_edge) = (0, 0);
        for (x, (before, cell)) in (area.x..).zip(old_row.iter().zip(new_row)) {
            let was_covered = x < old_edge;
            if !was_covered {
                old_edge = x + columns(before);
            }
            if x >= new_edge {
                new_edge = x + columns(cell);
                changes.extend((was_covered || before != cell).then_some((Position { x, y }, cell)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};
    use ratatui::style::{Color, Modifier, Style};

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
                assert_eq!((seen.fgcolor(), seen.bgcolor()), (emulated(cell.fg), emulated(cell.bg)), "at {x},{y}");
                let attributes =
                    [Modifier::BOLD, Modifier::REVERSED].map(|attribute| cell.modifier.contains(attribute));
                assert_eq!([seen.bold(), seen.inverse()], attributes, "at {x},{y}");
                x += cell.symbol().width() as u16;
            }
        }
    }

    #[test]
    fn a_direction_control_in_a_cell_is_not_sent() {
        let (mut frame, mut bytes) = (Buffer::empty(AREA), Vec::new());
        frame[(0, 0)].set_symbol("a\u{202e}");
        frame[(1, 0)].set_symbol("\u{61c}b");
        Painter::default().paint(&mut frame, None, &mut bytes);
        assert!(bytes.is_ascii() && bytes.contains(&b'a') && bytes.contains(&b'b'));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn an_emulator_ends_with_exactly_the_buffer(frames in vec(vec(stroke(), 0..10), 1..6)) {
            let mut painter = Painter::default();
            let mut terminal = vt100::Parser::new(AREA.height.try_into().unwrap(), AREA.width.try_into().unwrap(), 0);
            for strokes in frames {
                let (mut frame, mut bytes, mut again) = (Buffer::empty(AREA), Vec::new(), Vec::new());
                for (x, y, text, style) in strokes {
                    frame.set_string(x, y, text, style);
                }
                painter.paint(&mut frame.clone(), None, &mut bytes);
                terminal.process(&bytes);
                assert_shows(terminal.screen(), &frame);
                painter.paint(&mut frame, None, &mut again);
                prop_assert_eq!(again, b"");
            }
        }
    }
}
