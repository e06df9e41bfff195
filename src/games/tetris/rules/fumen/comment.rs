//! A page's comment: its length, and then its letters as JavaScript's `escape` spells them, four to a number.

use super::{
    FumenError,
    digits::{self, Digits},
};

/// The letters are ASCII from the space on.
const BASE: usize = 96;
const LETTERS_A_NUMBER: usize = 4;
const DIGITS_A_NUMBER: usize = 5;
const LENGTH_DIGITS: usize = 2;

pub fn read(digits: &mut Digits) -> Result<String, FumenError> {
    let length = digits.take(LENGTH_DIGITS)?;
    let mut letters = String::new();
    while letters.len() < length {
        let number = digits.take(DIGITS_A_NUMBER)?;
        let letter = |place: usize| char::from(b' ' + (number / BASE.pow(place as u32) % BASE) as u8);
        letters.extend((0..LETTERS_A_NUMBER).map(letter));
    }
    Ok(unescape(&letters[..length]))
}

/// Reads `%XX` and `%uXXXX` as units of UTF-16. `text` is ASCII.
fn unescape(mut text: &str) -> String {
    let mut units = Vec::new();
    while let Some(first) = text.bytes().next() {
        let escaped = |prefix: &str, digits: usize| {
            let (hex, rest) = text.strip_prefix(prefix)?.split_at_checked(digits)?;
            Some((u16::from_str_radix(hex, 16).ok()?, rest))
        };
        let (unit, rest) = escaped("%u", 4).or_else(|| escaped("%", 2)).unwrap_or((first.into(), &text[1..]));
        units.push(unit);
        text = rest;
    }
    String::from_utf16_lossy(&units)
}

/// `comment` is ASCII, and short enough for its length to fit two digits.
pub fn write(comment: &str, text: &mut String) {
    let escaped = percent_encoding::utf8_percent_encode(comment, percent_encoding::NON_ALPHANUMERIC).to_string();
    digits::write(escaped.len(), LENGTH_DIGITS, text);
    for letters in escaped.as_bytes().chunks(LETTERS_A_NUMBER) {
        let number = letters.iter().rev().fold(0, |number, letter| number * BASE + usize::from(letter - b' '));
        digits::write(number, DIGITS_A_NUMBER, text);
    }
}
