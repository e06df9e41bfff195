use proptest::prelude::*;

use super::{count::Refusal, *};
use crate::games::tetris::rules::{Pattern, Piece, rotation};

fn count(board: &str, pattern: &str, rows: u32) -> Result<(u64, u64), Refusal> {
    let board = if board.is_empty() { Board::default() } else { board.parse().unwrap() };
    let Count { solved, total } = Question::new(&board, &pattern.parse::<Pattern>().unwrap(), rows)?.answer(|| {});
    Ok((solved, total))
}

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| letter.to_string().parse().unwrap()).collect()
}

#[test]
fn it_counts_as_solution_finder_does() {
    let figures = include_str!("../../../../../tests/fixtures/perfect-clears.txt");
    let mut checked = 0;
    for line in figures.lines().filter(|line| !line.starts_with("//")) {
        let [board, pattern, rows, solved, total] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let expected = (solved.parse().unwrap(), total.parse().unwrap());
        assert_eq!(count(board, pattern, rows.parse().unwrap()), Ok(expected), "{line}");
        checked += 1;
    }
    assert!(checked >= 50);
}

#[test]
fn a_lower_clear_counts_and_so_do_pieces_that_are_never_reached() {
    assert_eq!(count("####..####/####..####", "*", 4), Ok((1, 7)));
    assert_eq!(count("####..####/####..####", "*p2", 2), Ok((12, 42)));
    assert_eq!(count("####..####/####..####", "*!", 2), Ok((1440, 5040)));
    assert_eq!(count("", "OOOOO", 4), Ok((1, 1)));
    assert_eq!(count("#.########", "*p4", 4), Ok((0, 840)), "no height has a multiple of four gaps");
}

#[test]
fn a_question_past_a_limit_is_refused() {
    assert_eq!(count("#........./#........./#.........", "T", 2), Err(Refusal::TooHigh(3, 2)));
    assert_eq!(count("", "*p4", 4), Err(Refusal::TooFewPieces(4, 5, 4)));
    assert_eq!(count("", "*!,*!,*!", 8), Err(Refusal::TooManyPieces(6, 15)));
    assert_eq!(count("", "*!,*!", 4), Err(Refusal::TooManyOrders(11)));
    assert_eq!(count("####..####/####..####", &"*!".repeat(6), 2), Err(Refusal::Uncountable));
}

#[test]
fn a_solution_uses_hold_and_spins_and_empties_the_board() {
    for (board, pieces) in [("####.....#/####....##/####...###/####....##", "IOTLJ"), ("..........", "IJZOLTSOJTL")] {
        let board: Board = board.parse().unwrap();
        let way = solve(&board, &kinds(pieces), 4, Rotations::Quarters).unwrap();
        assert!(way.iter().fold(board, |board, piece| board.after(*piece)).stack().is_empty());
    }
    let slot: Board = "###..#####/###...####/####.#####".parse().unwrap();
    assert!(solve(&slot, &kinds("OO"), 4, Rotations::Quarters).is_none());
}

/// Every place that the rules' own moves reach, as sorted cells.
fn reached_by_the_rules(board: &Board, kind: Kind, all_quarters: &[u8]) -> Vec<Vec<(i32, i32)>> {
    let mut seen = vec![Piece::plain(kind).spawned().moved((0, -8))];
    let mut next = 0;
    while let Some(at) = seen.get(next).copied() {
        next += 1;
        let shifted = [(-1, 0), (1, 0), (0, -1)].into_iter().filter_map(|by| board.shifted(at, by));
        let turned = all_quarters.iter().filter_map(|quarters| Some(rotation::turned(board, at, *quarters)?.0));
        for moved in shifted.chain(turned).collect::<Vec<_>>() {
            if !seen.contains(&moved) {
                seen.push(moved);
            }
        }
    }
    seen.retain(|at| board.dropped(*at) == *at && at.cells().all(|(_, y)| y < 6));
    sorted(seen)
}

fn sorted(pieces: Vec<Falling>) -> Vec<Vec<(i32, i32)>> {
    let cells = |piece: Falling| piece.cells().collect::<std::collections::BTreeSet<_>>().into_iter().collect();
    pieces.into_iter().map(cells).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn it_finds_exactly_the_places_that_the_rules_reach(
        rows in "([#..]{9}\\./|\\.[#..]{9}/|[#.]\\.\\.[#.]\\.\\.[#.]\\.\\.[#.]/){5}[#.]{9}\\.",
        kind in 0..7usize,
        has_half_turns: bool,
    ) {
        let (board, kind): (Board, _) = (rows.parse().unwrap(), Kind::TETROMINOES[kind]);
        let (rotations, all_quarters) =
            if has_half_turns { (Rotations::QuartersAndHalves, &[1, 2, 3][..]) } else { (Rotations::Quarters, &[1, 3][..]) };
        let mut found = Vec::new();
        locks(Gaps::under(&board, 6), kind, rotations, |_| true, |lock, _| found.push(lock.piece()));
        prop_assert_eq!(found.len(), sorted(found.clone()).len());
        prop_assert_eq!(sorted(found), reached_by_the_rules(&board, kind, all_quarters));
    }
}
