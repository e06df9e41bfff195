//! What unit tests in every layer share.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use ratatui::buffer::{Buffer, Cell};
use unicode_width::UnicodeWidthStr;

/// Property tests try the same cases in every run, so a failure is never a matter of luck.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

/// Pieces of escape sequences, pastes and stray bytes, in any order.
pub fn noise() -> impl Strategy<Value = Vec<u8>> {
    let sequence = "\x1b[\\[O\\]P][<?>M]?([0-9]{0,6}[;:]){0,3}[0-9]{0,3}[A-Za-z~]?".prop_map(String::into_bytes);
    let piece = prop_oneof![sequence, prop::collection::vec(any::<u8>(), 0..6), Just(b"\x1b[200~".to_vec())];
    prop::collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat())
}

/// Word after word, since a text wraps beside a picture.
#[track_caller]
pub fn assert_shows(screen: &str, text: &str) {
    let rest = text.split([' ', '-']).try_fold(screen, |rest, word| Some(rest.split_once(word)?.1));
    assert!(rest.is_some(), "'{text}' is cut or missing:\n{screen}");
}

pub fn text_of(buffer: &Buffer) -> String {
    let text = |row: &[Cell]| {
        let mut line = String::new();
        while let Some(cell) = row.get(line.width()) {
            line.push_str(cell.symbol());
        }
        assert_eq!(line.width(), row.len(), "a wide letter hangs over the edge: {line}");
        format!("{}\n", line.trim_end())
    };
    buffer.content.chunks(usize::from(buffer.area.width.max(1))).map(text).collect()
}
