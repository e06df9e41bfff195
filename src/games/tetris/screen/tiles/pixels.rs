//! Cells made of pixels, for a large window.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
};

use super::{
    Face, Tiler,
    face::{guide, letter},
    hue,
    tiler::TileStyle,
};
use crate::ui::{Hue, art::Pixels};

/// A cell's pixels, at sides three and four. `+` is lighter, `-` darker, `.` unchanged, and `%` a darker checkerboard.
type Pattern = [&'static [&'static str]; 2];

const FLAT: Pattern = [&["ooo"; 3], &["oooo"; 4]];
const BRICK: Pattern = [&["++o", "+o-", "o--"], &["+++o", "+oo-", "+oo-", "o---"]];
const STUD: Pattern = [&["---", "-+-", "---"], &["----", "-++-", "-++-", "----"]];
const CHECKERBOARD: Pattern = [&["%%%"; 3], &["%%%%"; 4]];
const CROSS: Pattern = [&["-o-", "o-o", "-o-"], &["-oo-", "o--o", "o--o", "-oo-"]];
const DIAMOND: Pattern = [&[".o.", "o.o", ".o."], &[".oo.", "o..o", "o..o", ".oo."]];
const SPARK: Pattern = [&["+.o", ".+.", "o.+"], &["+..o", ".+o.", ".o+.", "o..+"]];

/// Indices into the 256 colours. The floor is dark on any terminal, and striped to show the columns.
const FLOOR: [u8; 2] = [233, 234];
const AIM: u8 = 53;
const WHITE: u8 = 231;
const GREY: u8 = 242;

pub fn put(tiler: Tiler, face: Face, (left, top): (u16, u16), area: Rect, buffer: &mut Buffer) {
    let (pattern, colour) = appearance(tiler, face);
    let mut pixels = Pixels::new(area, buffer);
    for (y, row) in (top..).zip(pattern[usize::from(tiler.side) - 3]) {
        for (x, mark) in (left..).zip(row.bytes()) {
            if mark == b'.' || (mark == b'%' && (x + y) % 2 != 0) {
                continue;
            }
            let steps = match mark {
                b'+' => 1,
                b'-' | b'%' => -1,
                _ => 0,
            };
            pixels.set((x.into(), y.into()), Color::Indexed(lightened(colour, steps)));
        }
    }
    let lettering = match face {
        Face::Solid(tile) | Face::Spent(tile) => letter(tile).map(|letter| (letter, Color::Black)),
        Face::Guide(kind) => tiler.look.hue(guide(kind).0).map(|ink| (guide(kind).1, ink)),
        _ => None,
    };
    if let Some((letter, ink)) = lettering {
        // The letter goes on the first screen row that lies wholly in the cell.
        let (x, y) = (area.x + left + 1, area.y + top.div_ceil(2));
        let letters = letter.to_string().repeat(usize::from(tiler.side) - 2);
        buffer.set_string(x, y, letters, Style::new().fg(ink).bg(Color::Indexed(colour)));
    }
}

fn appearance(tiler: Tiler, face: Face) -> (Pattern, u8) {
    let index = |hue: Hue| if let Some(Color::Indexed(index)) = tiler.look.hue(hue) { index } else { GREY };
    let pattern = match tiler.style {
        TileStyle::Bricks => BRICK,
        TileStyle::Solid => FLAT,
        TileStyle::Studs => STUD,
    };
    match face {
        Face::Empty(column) => (FLAT, FLOOR[column as usize % 2]),
        Face::Aim => (FLAT, AIM),
        Face::Doomed(tile) => (CROSS, index(hue(tile))),
        Face::Guide(_) => (FLAT, FLOOR[1]),
        Face::Spark => (SPARK, index(Hue::Orange)),
        Face::Ghost(tile) => (CHECKERBOARD, index(hue(tile))),
        Face::Hint => (DIAMOND, WHITE),
        Face::Flash => (FLAT, if tiler.is_calm { GREY } else { WHITE }),
        Face::Solid(tile) => (if letter(tile).is_some() { FLAT } else { pattern }, index(hue(tile))),
        Face::Spent(_) => (pattern, GREY),
    }
}

/// A lighter or darker colour, `steps` away in the 216-colour cube or on the ramp of greys.
fn lightened(index: u8, steps: i16) -> u8 {
    let index = i16::from(index);
    let lightened = if index >= 232 {
        (index + 4 * steps).clamp(232, 255)
    } else {
        let channel = |weight: i16| ((index - 16) / weight % 6 + steps).clamp(0, 5) * weight;
        16 + channel(36) + channel(6) + channel(1)
    };
    lightened as u8
}
