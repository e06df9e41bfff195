//! Fumens, version 115, in which players share positions. Only the field of the first page matters here.
//!
//! A field is 24 rows from the top, the last of which lies under the floor. It is spelled as runs of equal cells, each a
//! number of two digits in base 64, the lower first. The `fumen` crate checks this in tests; it panics on damaged text.

use super::{Board, Kind, Point, Tile, WIDTH};

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const ROWS: i32 = 23;
const CELLS: usize = 240;
/// The cells from 1 on. After them comes grey.
const COLOURS: [Kind; 7] = [Kind::I, Kind::L, Kind::O, Kind::Z, Kind::T, Kind::J, Kind::S];
/// A run holds the change from the page before, plus this.
const NO_CHANGE: usize = 8;
/// What follows the field: no piece, and the usual colours.
const PLAIN_PAGE: &str = "AgH";

pub fn is_meant(text: &str) -> bool {
    text.contains(['@', '%']) || text.contains("://")
}

fn point(cell: usize) -> Point {
    (cell as i32 % WIDTH, ROWS - 1 - cell as i32 / WIDTH)
}

pub fn write(board: &Board) -> String {
    let colour = |tile: Tile| COLOURS.iter().position(|kind| Some(*kind) == tile.kind).unwrap_or(COLOURS.len()) + 1;
    let cells: Vec<usize> = (0..CELLS).map(|cell| board.tile(point(cell)).map_or(0, colour)).collect();
    let runs = cells.chunk_by(usize::eq).map(|run| (run[0] + NO_CHANGE) * CELLS + run.len() - 1);
    let field: String = runs.flat_map(|run| [run % 64, run / 64]).map(|digit| char::from(DIGITS[digit])).collect();
    // An unchanged field says how many more pages have it.
    let repeats = if cells.iter().all(|cell| *cell == 0) { "A" } else { "" };
    format!("v115@{field}{repeats}{PLAIN_PAGE}")
}

/// Takes one bare or in its URL.
pub fn read(text: &str) -> Result<Board, String> {
    const CUT_SHORT: &str = "the fumen is cut short; copy all of it";
    let digits = digits(text)?;
    let mut runs = digits.chunks_exact(2).map(|pair| pair[0] + 64 * pair[1]);
    let (mut board, mut cell) = (Board::default(), 0);
    while cell < CELLS {
        let run = runs.next().ok_or(CUT_SHORT)?;
        let (colour, end) = ((run / CELLS).wrapping_sub(NO_CHANGE), cell + run % CELLS + 1);
        if colour > COLOURS.len() + 1 || end > CELLS {
            return Err("the fumen is damaged: its first page is not a field".into());
        }
        let tile = colour.checked_sub(1).map(|index| Tile { kind: COLOURS.get(index).copied(), mark: None });
        (cell..end).for_each(|cell| board.set(point(cell), tile));
        cell = end;
    }
    let left = 2 * runs.len() + digits.len() % 2;
    if left < PLAIN_PAGE.len() { Err(CUT_SHORT.into()) } else { Ok(board) }
}

fn digits(text: &str) -> Result<Vec<usize>, String> {
    let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    let (_, data) =
        text.split_once("115@").ok_or("a fumen begins with v115@; save an older one again in the editor")?;
    let data = data.chars().take_while(|letter| !"#&".contains(*letter));
    let digit = |letter: char| {
        let found = DIGITS.iter().position(|digit| char::from(*digit) == letter);
        found.ok_or_else(|| format!("the fumen is damaged: '{letter}' cannot be part of one"))
    };
    data.filter(|letter| *letter != '?' && !letter.is_whitespace()).map(digit).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const SLOT: &str = "v115@HhB8BeG8CeG8AeE8MeAgH";

    fn board(text: &str) -> Result<Board, String> {
        text.parse()
    }

    #[test]
    fn a_fumen_is_read_bare_or_in_any_of_its_urls() {
        let (head, tail) = SLOT.split_at(12);
        for text in [
            SLOT.into(),
            format!("\u{feff} {head}?{tail}\r\n"),
            format!("{head}\n{tail}vhBAAAAAA"),
            format!("https://fumen.example/?{}#english.js", SLOT.replace('v', "D")),
            format!("https://fumen.example/#?d={}&lng=en", SLOT.replace('@', "%40")),
        ] {
            assert_eq!(board(&text), board("##..######/#...######/#.#####..."), "{text}");
        }
        assert_eq!(write(&Board::default()), "v115@vhAAgH");
    }

    #[test]
    fn a_bad_fumen_names_its_cause() {
        for (text, cause) in [
            ("v110@7eAA4G", "begins with v115@"),
            ("https://fumen.example/", "begins with v115@"),
            ("v115@Rh!8", "'!' cannot"),
            ("v115@AAAAAA", "not a field"),
            ("v115@bhJ8JeAgH", "row 1 from the floor is full"),
        ] {
            assert!(board(text).unwrap_err().contains(cause), "{text}: {:?}", board(text));
        }
        assert!((5..SLOT.len()).all(|end| board(&SLOT[..end]).unwrap_err().contains("cut short")));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]

        #[test]
        fn the_fumen_crate_spells_any_board_alike(cells in prop::collection::vec((0..10i32, 0..23i32, 0..8usize), 0..90)) {
            use ::fumen::CellColor::*;
            let (mut board, mut theirs) = (Board::default(), ::fumen::Fumen::default());
            let page = theirs.add_page();
            for (x, y, colour) in cells {
                board.set((x, y), Some(Tile { kind: COLOURS.get(colour).copied(), mark: None }));
                page.field[y as usize][x as usize] = [I, L, O, Z, T, J, S, Grey][colour];
            }
            prop_assert_eq!(write(&board), theirs.encode());
            prop_assert_eq!(read(&theirs.encode()), Ok(board));
        }

        #[test]
        fn any_text_is_refused_or_is_a_board_that_can_be_written_again(text in "v115@[a-z8AeEh+/?]{0,40}") {
            prop_assert!(read(&text).ok().is_none_or(|board| read(&write(&board)) == Ok(board)));
        }
    }
}
