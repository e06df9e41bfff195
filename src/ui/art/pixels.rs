//! Part of a buffer, seen as pixels. Each cell holds two, one above the other, which makes them about square.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect},
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthStr;

pub struct Pixels<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
}

impl<'a> Pixels<'a> {
    pub fn new(area: Rect, buffer: &'a mut Buffer) -> Self {
        Self { area: area.intersection(buffer.area), buffer }
    }

    /// Sets a pixel, counted from the area's top left. A pixel outside the area is ignored.
    pub fn set(&mut self, (x, y): (i32, i32), colour: Color) {
        let (Ok(x), Ok(y)) = (u16::try_from(x), u16::try_from(y)) else { return };
        if x >= self.area.width || y / 2 >= self.area.height {
            return;
        }
        let position = Position::new(self.area.x + x, self.area.y + y / 2);
        uncover(self.buffer, position);
        let cell = &mut self.buffer[position];
        let mut halves = halves(cell);
        halves[usize::from(y % 2)] = colour;
        let (symbol, fg, bg) = match halves {
            [top, bottom] if top == bottom => (" ", Color::Reset, top),
            [Color::Reset, bottom] => ("▄", bottom, Color::Reset),
            [top, bottom] => ("▀", top, bottom),
        };
        cell.set_symbol(symbol).set_fg(fg).set_bg(bg).modifier = Modifier::empty();
    }
}

/// Removes a wide letter to the left of `position`, which would cover whatever is put there.
pub fn uncover(buffer: &mut Buffer, position: Position) {
    if let Some(left) = position.x.checked_sub(1).and_then(|x| buffer.cell_mut((x, position.y)))
        && !left.symbol().is_ascii()
        && !is_pixel(left)
        && left.symbol().width() > 1
    {
        left.set_char(' ');
    }
}

pub fn is_pixel(cell: &Cell) -> bool {
    matches!(cell.symbol(), "▀" | "▄" | "█")
}

fn halves(cell: &Cell) -> [Color; 2] {
    match cell.symbol() {
        "▀" => [cell.fg, cell.bg],
        "▄" => [cell.bg, cell.fg],
        "█" => [cell.fg; 2],
        _ => [cell.bg; 2],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_leaves_the_other_half_of_its_cell_as_it_was() {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 5, 1));
        let mut pixels = Pixels::new(Rect::new(0, 0, 4, 1), &mut buffer);
        for point in [(0, 0), (1, 1), (2, 0), (2, 1), (3, 1), (4, 0), (-1, 0), (0, 2)] {
            pixels.set(point, Color::Red);
        }
        pixels.set((3, 0), Color::Blue);
        let (red, blue, none) = (Color::Red, Color::Blue, Color::Reset);
        let seen: Vec<_> = buffer.content.iter().map(halves).collect();
        assert_eq!(seen, [[red, none], [none, red], [red, red], [blue, red], [none, none]]);
    }
}
