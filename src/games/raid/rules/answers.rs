//! Parsing and limits for the three set-up answers.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::core::number;

pub const POINTS: u32 = 200;
pub const BOSS_HP: RangeInclusive<u32> = 100..=300;
/// Limits a name's size, since one grapheme can hold any number of combining marks.
const MAX_NAME_BYTES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAnswer {
    #[error("use 1 to 5 characters, with no control characters")]
    Name,
    #[error("HP and MP are whole numbers that sum to 200, HP at least 1 and MP at least 0")]
    Split,
}

pub fn name(text: &str) -> Result<String, BadAnswer> {
    let name: String = text.trim().nfc().collect();
    let reorders_text =
        |letter| matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{200e}' | '\u{200f}');
    let is_plain = !name.chars().any(|letter| letter.is_control() || reorders_text(letter));
    let fits = name.len() <= MAX_NAME_BYTES && name.graphemes(true).count() <= 5 && name.width() > 0;
    if is_plain && fits { Ok(name) } else { Err(BadAnswer::Name) }
}

/// Reads HP and MP from one answer, such as `100,100`.
pub fn split(text: &str) -> Result<(u32, u32), BadAnswer> {
    let text: String = text.trim().nfkc().collect();
    let (hp, mp) =
        text.split_once([',', '/']).or_else(|| text.split_once(char::is_whitespace)).ok_or(BadAnswer::Split)?;
    match (number(hp, 1..=POINTS), number(mp, 0..=POINTS)) {
        (Ok(hp), Ok(mp)) if hp + mp == POINTS => Ok((hp, mp)),
        _ => Err(BadAnswer::Split),
    }
}
