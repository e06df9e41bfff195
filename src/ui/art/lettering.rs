//! Large figures and capitals. They are ornament: whatever they say also stands in ordinary text.

use std::sync::LazyLock;

use ratatui::{layout::Size, text::Line};

use super::{Bitmap, file};
use crate::ui::{Ink, Look};

const ROWS: usize = 5;
/// The ten digits and a colon, for a terminal with no half blocks.
#[rustfmt::skip]
const SEGMENTS: [&str; 3] = [
    " _     _  _     _  _  _  _  _    ",
    "| |  | _| _||_||_ |_   ||_||_| . ",
    "|_|  ||_  _|  | _||_|  ||_| _| . ",
];

static FONT: LazyLock<Vec<&str>> = LazyLock::new(|| file::content(include_str!("../../../art/font.txt")).collect());

pub struct Lettering {
    text: String,
    shape: Bitmap,
}

impl Lettering {
    /// Returns `None` if the text is empty, or the font lacks one of its characters.
    pub fn new(text: &str) -> Option<Self> {
        if text.is_empty() {
            return None;
        }
        let glyphs: Vec<[&str; ROWS]> = text.chars().map(glyph).collect::<Option<_>>()?;
        let row = |index: usize| glyphs.iter().map(|glyph| glyph[index]).collect::<Vec<_>>().join(".");
        let shape = Bitmap::read(&(0..ROWS).map(row).collect::<Vec<_>>().join("\n"));
        Some(Self { text: text.into(), shape })
    }

    pub fn bitmap(&self, scale: i32, letter: u8) -> Bitmap {
        self.shape.stretched((self.shape.width * scale, self.shape.height * scale)).recoloured(|_| letter)
    }

    /// Draws `text` as large as fits in `room`. Returns no lines if it does not fit, or the font lacks a character.
    pub fn lines(text: &str, room: Size, ink: Ink, look: &Look) -> Vec<Line<'static>> {
        let Some(lettering) = Self::new(text) else { return Vec::new() };
        let scale =
            (i32::from(room.width) / lettering.shape.width.max(1)).min(2 * i32::from(room.height) / ROWS as i32);
        let rows = if scale == 0 {
            Vec::new()
        } else if look.has_partial_blocks() {
            half_blocks(&lettering.bitmap(scale, b'x'))
        } else {
            lettering.segments().unwrap_or_default()
        };
        rows.into_iter().map(|row| look.span(ink, row).into()).collect()
    }

    fn segments(&self) -> Option<Vec<String>> {
        let places: Vec<usize> = self.text.chars().map(|digit| "0123456789:".find(digit)).collect::<Option<_>>()?;
        Some(SEGMENTS.map(|row| places.iter().map(|place| &row[3 * place..][..3]).collect()).into())
    }
}

fn glyph(character: char) -> Option<[&'static str; ROWS]> {
    if character == ' ' {
        return Some([".."; ROWS]);
    }
    FONT.chunks_exact(ROWS + 1).find_map(|group| {
        let place = group[0].split_whitespace().position(|name| name.starts_with(character))?;
        Some(std::array::from_fn(|row| group[row + 1].split_whitespace().nth(place).unwrap_or_default()))
    })
}

fn half_blocks(bitmap: &Bitmap) -> Vec<String> {
    let symbol = |x: i32, y: i32| match (bitmap.at(x, y), bitmap.at(x, y + 1)) {
        (Some(_), Some(_)) => '█',
        (Some(_), None) => '▀',
        (None, Some(_)) => '▄',
        (None, None) => ' ',
    };
    (0..bitmap.height).step_by(2).map(|y| (0..bitmap.width).map(|x| symbol(x, y)).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Capabilities, Prefs};

    fn written(text: &str, room: (u16, u16), ascii: bool) -> Vec<String> {
        let look = Look::new(Prefs::default(), Capabilities { ascii, ..Capabilities::default() });
        Lettering::lines(text, room.into(), Ink::Accent, &look).iter().map(Line::to_string).collect()
    }

    #[test]
    fn figures_are_as_large_as_they_fit_and_in_ascii_too() {
        assert_eq!(written("1:4", (9, 3), false), ["▄█  ▄ █ █", " █  ▄ ▀▀█", "▀▀▀     ▀"]);
        assert_eq!(written("1:4", (9, 3), true), ["         ", "  | . |_|", "  | .   |"]);
        assert_eq!([(8, 3), (9, 2), (18, 5)].map(|room| written("1:4", room, false).len()), [0, 0, 5]);
        assert!(Lettering::new("THEQUICKBROWNFXJMPSVLAZYDG+-.").is_some() && Lettering::new("가").is_none());
    }
}
