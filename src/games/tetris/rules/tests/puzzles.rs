use super::*;
use crate::{core::Autoplay, games::tetris::bot::Hint};

fn every_puzzle() -> impl Iterator<Item = (String, Tetris)> {
    (1..=puzzle::all().count()).map(|number| (format!("puzzle {number}"), game("puzzle", &format!("puzzle={number}"))))
}

fn make(game: &mut Tetris, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        game.apply(Seat::FIRST, action).unwrap();
        game.advance(game.now() + 2000);
    }
}

#[test]
fn every_solution_solves_its_puzzle_with_its_last_key_and_no_fault() {
    assert_eq!(every_puzzle().count(), 46, "a daily puzzle is drawn from these, so another needs new rules");
    for (name, mut game) in every_puzzle() {
        let puzzle = game.rules.puzzle().unwrap();
        make(&mut game, puzzle.steps().map(Action::Tap));
        let outcome = game.outcome(Seat::FIRST).expect(&name);
        assert_eq!(
            (outcome.won, outcome.score, game.field().stats.faults),
            (true, puzzle.steps().count() as u64, 0),
            "{name}"
        );
    }
}

#[test]
fn no_puzzle_falls_to_blind_drops() {
    for (name, mut game) in every_puzzle() {
        while !game.is_over() {
            play(&mut game, "hard 2000");
        }
        assert!(!game.outcome(Seat::FIRST).unwrap().won, "{name}");
    }
}

#[test]
fn autoplay_undoes_a_false_start_and_solves_every_puzzle() {
    for (name, mut game) in every_puzzle() {
        play(&mut game, "hold wall-left flip hard 2000 right");
        for _ in 0..20 {
            let advice = if game.is_over() { Vec::new() } else { game.advice(Seat::FIRST) };
            make(&mut game, advice);
        }
        assert_eq!(game.ending(), Some(Ending::Finished), "{name}");
    }
}

#[test]
fn out_of_pieces_an_undo_goes_on_and_a_drop_gives_in() {
    let mut game = played("puzzle", "puzzle=3", "hold hard hard left cw hold");
    assert_eq!((game.field().phase, game.field().tally.placed), (Phase::Stuck, 2));
    play(&mut game, "undo hold");
    assert_eq!((game.field().falling().unwrap().piece.kind, game.field().hold), (Kind::I, None));
    play(&mut game, "hard hard");
    assert_eq!(game.ending(), Some(Ending::Failed));
}

#[test]
fn a_hint_follows_the_solution_or_says_to_undo() {
    let hint = |keys| played("puzzle", "puzzle=3", keys).suggestion(Seat::FIRST).unwrap();
    assert!(matches!(hint("left"), Hint::Place { hold: true, landed } if landed.corner == (7, 2)));
    assert!(matches!(hint("hold"), Hint::Place { hold: false, .. }));
    assert_eq!(hint("hard"), Hint::Undo);
}

#[test]
fn a_guide_is_where_the_solution_builds() {
    for (name, mut game) in every_puzzle() {
        let puzzle = game.rules.puzzle().unwrap();
        let mut built = Vec::new();
        for step in puzzle.steps() {
            let events = game.apply(Seat::FIRST, Action::Tap(step)).unwrap_or_default();
            if let Some(FieldEvent::Landed(Landing { piece, .. })) = events.first().map(|event| event.kind) {
                built.extend(piece.cells().map(|cell| (cell, piece.piece.kind)));
            }
        }
        assert!(puzzle.board.guide.iter().all(|cell| built.contains(cell)), "{name}");
    }
}
