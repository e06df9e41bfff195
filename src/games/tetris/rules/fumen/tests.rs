use proptest::prelude::*;

use super::{grid::COLOURS, *};
use crate::games::tetris::rules::{Piece, Tile, write_queue};

const SLOT: &str = "v115@HhB8BeG8CeG8AeE8MeAgH";
const PIECE_BY_PIECE: &str = "v115@vhCxOJTtB1wB";
/// Page 1 has a piece that is not locked, page 2 raises the garbage row, and page 3 mirrors.
const FLAGS: &str = "v115@bhC8GeI8AeTNnvhCA4BAwDAAA";
/// This fumen plays I, T, O and S under `#Q=[](T)IOS;#Q=[J](L)`. Page 6 has another comment.
const TWO_QUIZZES: &str = "v115@vhFxOYvAFLDmClcJSAVDEHBEooRBUoAVBJ3rSATD88?AzZUABEYfzBKYP6BFbWVCFr4AA1wBTtB3kBAAAAAPJAU9UT\
                           ?ASorJEEBAAA";

fn rows(text: &str, page: Option<usize>) -> String {
    let letters = read(text, page).unwrap().board.letters();
    letters.into_iter().skip_while(|row| row == "..........").collect::<Vec<_>>().join("/")
}

/// The hold, a slash and the queue.
fn quiz(quiz: Option<Quiz>) -> String {
    quiz.map(|quiz| format!("{}/{}", write_queue(quiz.hold.as_slice()), write_queue(&Vec::from(quiz.queue))))
        .unwrap_or_default()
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
        assert_eq!(rows(&text, None), "##..######/#...######/#.#####...", "{text}");
        assert_eq!(read_first_field(&text), Ok(read(SLOT, None).unwrap().board), "{text}");
    }
    assert_eq!(write(&Board::default()), "v115@vhAAgH");
}

#[test]
fn full_rows_clear() {
    assert_eq!(rows("v115@HhB8FeO8AeF8JeAgH", None), "##......##/###.######");
    assert_eq!(rows("v115@bhJ8JeAgH", None), "");
}

#[test]
fn a_fumen_that_begins_empty_gives_its_last_page_with_the_piece_placed() {
    assert_eq!(rows(PIECE_BY_PIECE, None), ".....#..##/#######.##");
    assert_eq!([1, 2].map(|page| rows(PIECE_BY_PIECE, Some(page))), ["", "####......"]);
    assert_eq!(read(PIECE_BY_PIECE, Some(4)).unwrap_err(), FumenError::NoSuchPage(3));
}

#[test]
fn a_page_locks_raises_and_mirrors_as_its_flags_say() {
    let expected = ["###.......", "###.......", "###......./#########.", ".......###/.#########"];
    assert_eq!([1, 2, 3, 4].map(|page| rows(FLAGS, Some(page))), expected);
}

#[test]
fn version_110_and_a_last_run_that_is_too_long_are_read() {
    assert_eq!(rows("v110@neC3ibD3pbAAA", None), "###...####");
    assert_eq!(rows("v110@7eAVeI", None), "....#...../...###....");
    assert_eq!(rows("v115@RhC8CeH8AeE8KeAgH", None), "###...####/####.#####");
}

#[test]
fn a_quiz_follows_the_pieces_from_page_to_page() {
    let seen = [1, 2, 3, 4, 5, 6].map(|page| quiz(read(TWO_QUIZZES, Some(page)).unwrap().quiz));
    assert_eq!(seen, ["/TIOS", "T/OS", "O/S", "/S", "J/L", ""]);
    assert_eq!(rows(TWO_QUIZZES, None), "", "an empty first page is the start of a quiz");
}

#[test]
fn only_a_well_formed_comment_is_a_quiz() {
    for (comment, expected) in [
        ("#Q= [s] (t) oil; good luck", "S/TOIL"),
        ("#Q=[]()TI", "/TI"),
        ("#Q=[Z]()", "/Z"),
        ("#Q=[]()", ""),
        ("#Q=[ST](I)", ""),
        ("#Q=TIL", ""),
        ("try #Q=[](T)", ""),
    ] {
        assert_eq!(quiz(Quiz::read(comment)), expected, "{comment}");
    }
}

#[test]
fn a_bad_fumen_names_its_cause() {
    for (text, cause) in [
        ("v105@7eAA4G", FumenError::UnknownVersion),
        ("https://fumen.example/", FumenError::UnknownVersion),
        ("v115@Rh!8", FumenError::BadLetter('!')),
        ("v115@AAAAAA", FumenError::BadField),
        (&TWO_QUIZZES[..30], FumenError::CutShort),
        (&PIECE_BY_PIECE[..15], FumenError::CutShort),
    ] {
        assert_eq!(read(text, None).unwrap_err(), cause, "{text}");
    }
    assert!((5..SLOT.len()).all(|end| read(&SLOT[..end], None).unwrap_err() == FumenError::CutShort));
}

#[test]
fn a_page_shows_its_piece_and_its_comment_in_any_script() {
    let mut theirs = ::fumen::Fumen::default();
    theirs.add_page().comment = Some("첫 수, 100% é 🙂".into());
    theirs.add_page().piece =
        Some(::fumen::Piece { kind: ::fumen::PieceType::T, rotation: ::fumen::RotationState::North, x: 1, y: 0 });
    let text = theirs.encode();
    let page = view(&text, 2).unwrap();
    assert_eq!((count_pages(&text), page.comment.as_str()), (Ok(2), "첫 수, 100% é 🙂"));
    assert_eq!(page.piece.unwrap().cells().collect::<Vec<_>>(), [(1, 1), (0, 0), (1, 0), (2, 0)]);
    assert_eq!(view(TWO_QUIZZES, 1).unwrap().comment, "");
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
        prop_assert_eq!(read_first_field(&theirs.encode()), Ok(board));
    }

    #[test]
    fn the_fumen_crate_places_any_piece_alike(kind in 0..7usize, facing in 0..4usize, x in 2..8u32, y in 2..18u32) {
        use ::fumen::{PieceType::*, RotationState::*};
        let kind = [I, L, O, Z, T, J, S][kind];
        let rotation = [North, East, South, West][facing];
        let (mut falling, mut placed) = (::fumen::Fumen::default(), ::fumen::Fumen::default());
        falling.add_page().piece = Some(::fumen::Piece { kind, rotation, x, y });
        placed.pages.push(falling.pages[0].next_page());
        prop_assert_eq!(write(&read(&falling.encode(), None).unwrap().board), placed.encode());
    }

    #[test]
    fn pages_that_are_written_are_read_back_alike(drops in prop::collection::vec((0..7usize, 0..4u8, -2..3i32, any::<bool>()), 1..6)) {
        let mut board: Board = "###....###".parse().unwrap();
        let mut pages = Vec::new();
        for (kind, facing, shift, has_garbage) in drops {
            let piece = board.dropped(Falling { facing, ..Piece::plain(COLOURS[kind]).spawned().moved((shift, 4)) });
            let comment = pages.is_empty().then(|| super::quiz(Some(Piece::plain(COLOURS[0])), &[piece.piece]));
            pages.push(NewPage { board, piece: Some(piece), comment });
            board = board.after(piece);
            if has_garbage && board.stack().len() < 10 {
                board.raise(3);
            }
        }
        let text = link(&write_pages(&pages));
        let theirs = ::fumen::Fumen::decode(text.split_once('?').unwrap().1).unwrap();
        prop_assert_eq!((count_pages(&text), theirs.pages.len()), (Ok(pages.len()), pages.len()));
        prop_assert_eq!(&theirs.pages[0].comment, &pages[0].comment);
        for (number, page) in (1..).zip(&pages) {
            let read = view(&text, number).unwrap();
            prop_assert_eq!((read.board, read.piece), (page.board, page.piece));
        }
    }

    #[test]
    fn any_text_is_refused_or_is_a_board_that_can_be_stored(text in "v11(5@vh|0@7e)[A-D][A-Za-z0-9+/?]{3,12}") {
        if let Ok(Position { board, .. }) = read(&text, None) {
            prop_assert_eq!(read_stored_board(&write(&board)), Ok(board));
        }
    }
}
