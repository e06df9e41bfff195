//! A fumen's text as numbers in base 64, each with its lowest digit first.

use std::collections::VecDeque;

use super::FumenError;

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BASE: usize = 64;
/// Each version's prefix, after a letter that only picks the editor's view, and the height of its field.
const VERSIONS: [(&str, usize); 2] = [("115@", 23), ("110@", 21)];

pub struct Digits {
    /// The rows above the floor in this version.
    pub height: usize,
    unread: VecDeque<usize>,
}

impl Digits {
    /// Finds a fumen, bare or in a URL. The editor breaks long fumens with `?`, and chat programs with white space.
    pub fn find_in(text: &str) -> Result<Self, FumenError> {
        let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
        let after_prefix = |(prefix, height): (&str, usize)| Some((text.split_once(prefix)?.1, height));
        let (rest, height) = VERSIONS.into_iter().find_map(after_prefix).ok_or(FumenError::UnknownVersion)?;
        let data = rest.chars().take_while(|letter| !"#&".contains(*letter));
        let letters = data.filter(|letter| *letter != '?' && !letter.is_whitespace());
        let digit = |letter: char| LETTERS.find(letter).ok_or(FumenError::BadLetter(letter));
        Ok(Self { height, unread: letters.map(digit).collect::<Result<_, _>>()? })
    }

    pub fn is_empty(&self) -> bool {
        self.unread.is_empty()
    }

    /// Reads the next number, which has `length` digits.
    pub fn take(&mut self, length: usize) -> Result<usize, FumenError> {
        if self.unread.len() < length {
            return Err(FumenError::CutShort);
        }
        Ok(self.unread.drain(..length).rev().fold(0, |number, digit| number * BASE + digit))
    }
}

/// Writes a number as `length` digits.
pub fn write(mut number: usize, length: usize, text: &mut String) {
    for _ in 0..length {
        text.push(char::from(LETTERS.as_bytes()[number % BASE]));
        number /= BASE;
    }
}
