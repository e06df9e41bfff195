//! The colour that each letter of a sprite stands for, at each depth of colour.

use std::{collections::BTreeMap, sync::LazyLock};

use ratatui::style::Color;

use super::file;
use crate::ui::{BASIC_COLOURS, Depth};

/// The letters of the greys, from dark to light.
const GREYS: &[u8] = b"123456";

struct Paint {
    rgb: u32,
    indexed: u8,
    basic: Color,
}

static PAINTS: LazyLock<BTreeMap<u8, Paint>> =
    LazyLock::new(|| file::content(include_str!("../../../art/palette.txt")).filter_map(read).collect());

fn read(line: &str) -> Option<(u8, Paint)> {
    let [letter, rgb, indexed, basic] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let paint = Paint {
        rgb: u32::from_str_radix(rgb, 16).ok()?,
        indexed: indexed.parse().ok()?,
        basic: *BASIC_COLOURS.get(basic.parse::<usize>().ok()?)?,
    };
    Some((letter.bytes().next()?, paint))
}

pub fn colour(letter: u8, depth: Depth) -> Option<Color> {
    let paint = PAINTS.get(&letter)?;
    match depth {
        Depth::None => None,
        Depth::Sixteen => Some(paint.basic),
        Depth::Indexed => Some(Color::Indexed(paint.indexed)),
        Depth::True => Some(Color::from_u32(paint.rgb)),
    }
}

/// The grey that is about as light as a letter's colour.
pub fn grey(letter: u8) -> u8 {
    PAINTS.get(&letter).map_or(letter, |paint| {
        let light: usize = paint.rgb.to_be_bytes().into_iter().map(usize::from).sum();
        GREYS[light * GREYS.len() / (3 * 256)]
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::art::{Sheet, file::content};

    #[test]
    fn every_line_of_the_palette_is_a_letter_of_its_own() {
        assert_eq!(PAINTS.len(), content(include_str!("../../../art/palette.txt")).count());
    }

    #[test]
    fn every_sprite_is_a_rectangle_of_known_letters() {
        let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/art")).unwrap();
        let files = folders.flat_map(|folder| folder.unwrap().path().read_dir()).flatten();
        let paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        assert!(paths.len() >= 38);
        for path in paths {
            let file: &str = std::fs::read_to_string(&path).unwrap().leak();
            if path.extension().unwrap() == "sheet" {
                Sheet::read(file).sprites().for_each(|(id, sprite)| assert_is_a_sprite(id, sprite.0));
            } else {
                assert_is_a_sprite(&path.to_string_lossy(), file);
            }
        }
    }

    fn assert_is_a_sprite(name: &str, file: &str) {
        let rows: Vec<&str> = content(file).collect();
        assert!(rows.len().is_multiple_of(4), "{name}: the height must be a multiple of 4");
        for (number, row) in (1..).zip(&rows) {
            assert_eq!(row.len(), rows[0].len(), "{name}: the width of row {number}");
            let unknown = row.bytes().find(|letter| *letter != b'.' && !PAINTS.contains_key(letter));
            assert_eq!(unknown.map(char::from), None, "{name}: a letter in row {number}");
        }
    }
}
