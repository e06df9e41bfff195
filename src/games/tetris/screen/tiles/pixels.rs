//! Cells made of pixels, for a large window.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
};

use super::{
    Face, Tiler,
    face::guide,
    hue,
    shades::{AIM, BLACK, FLOOR, GREY, WHITE, index, lightened},
    tiler::TileStyle,
};
use crate::{
    games::tetris::screen::item::Item,
    ui::{Hue, art::Pixels},
};

/// A cell's pixels, at sides three and four. `+` is lighter, `-` darker, `.` unchanged, and `%` a darker checkerboard.
type Pattern = [&'static [&'static str]; 2];

const FLAT: Pattern = [&["ooo"; 3], &["oooo"; 4]];
const BRICK: Pattern = [&["++o", "+o-", "o--"], &["+++o", "+oo-", "+oo-", "o---"]];
const STUD: Pattern = [&["---", "-+-", "---"], &["----", "-++-", "-++-", "----"]];
const CHECKERBOARD: Pattern = [&["%%%"; 3], &["%%%%"; 4]];
const CROSS: Pattern = [&["o.o", ".o.", "o.o"], &["o..o", ".oo.", ".oo.", "o..o"]];
const DIAMOND: Pattern = [&[".o.", "o.o", ".o."], &[".oo.", "o..o", "o..o", ".oo."]];
const SPARK: Pattern = [&["+.o", ".+.", "o.+"], &["+..o", ".+o.", ".o+.", "o..+"]];

const fn item_pattern(item: Item) -> Pattern {
    match item {
        Item::AllClear => [&["+o+", "ooo", "+o+"], &["+oo+", "oooo", "oooo", "+oo+"]],
        Item::Box => [&["---", "-o-", "---"], &["----", "-oo-", "-oo-", "----"]],
        Item::Line => [&["---", "ooo", "---"], &["----", "oooo", "oooo", "----"]],
        Item::Double => [&["-o-", "-o-", "-o-"], &["-oo-", "-oo-", "-oo-", "-oo-"]],
        Item::Weight => [&["+++", "ooo", "---"], &["++++", "oooo", "oooo", "----"]],
    }
}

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
        Face::Solid(tile) | Face::Spent(tile) => Item::of(tile).map(|item| (item.signs(), BLACK)),
        Face::Guide(kind) => Some(([guide(kind).1; 2], index(guide(kind).0, tiler.look))),
        _ => None,
    };
    if let Some((signs, ink)) = lettering {
        // The letter goes on the first screen row that lies wholly in the cell.
        let (x, y) = (area.x + left + 1, area.y + top.div_ceil(2));
        let letters = String::from_iter(&signs[..usize::from(tiler.side) - 2]);
        buffer.set_string(x, y, letters, Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(colour)));
    }
}

fn appearance(tiler: Tiler, face: Face) -> (Pattern, u8) {
    let index = |hue: Hue| index(hue, tiler.look);
    let pattern = match tiler.style {
        TileStyle::Bricks => BRICK,
        TileStyle::Solid => FLAT,
        TileStyle::Studs => STUD,
    };
    match face {
        Face::Empty { is_in_an_odd_column: false } => (FLAT, FLOOR[0]),
        Face::Empty { is_in_an_odd_column: true } => (FLAT, FLOOR[1]),
        Face::Aim => (FLAT, AIM),
        Face::Doomed(tile) => (CROSS, index(hue(tile))),
        Face::Guide(_) => (FLAT, FLOOR[1]),
        Face::Spark => (SPARK, index(Hue::Orange)),
        Face::Ghost(tile) => (CHECKERBOARD, index(hue(tile))),
        Face::Hint => (DIAMOND, WHITE),
        Face::Flash => (FLAT, if tiler.is_calm { GREY } else { WHITE }),
        Face::Solid(tile) => (Item::of(tile).map_or(pattern, item_pattern), index(hue(tile))),
        Face::Spent(_) => (pattern, GREY),
    }
}
