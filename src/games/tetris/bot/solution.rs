//! Autoplay and hints in a puzzle. They follow the solution, and undo any move that departs from it.

use super::Hint;
use crate::games::tetris::rules::{Action, Field, Puzzle, Step, Tetris};

/// The solution's field at the start of the turn that `field` is in, and its presses from there.
fn same_turn(game: &Tetris, puzzle: &'static Puzzle, field: &Field) -> Option<(Field, &'static [Step])> {
    let (earlier, later) = puzzle.solution.split_at_checked(field.tally.placed as usize)?;
    let mut model = game.first_field();
    for step in earlier.iter().flat_map(|turn| &turn.0) {
        model.apply(Action::Tap(*step));
        model.wait_out_effects();
    }
    let has_same_progress = puzzle.goal.keys().all(|target| model.reached(*target) == field.reached(*target));
    if model.board != field.board || !has_same_progress {
        return None;
    }
    Some((model, &later.first()?.0))
}

pub fn advice(game: &Tetris, puzzle: &'static Puzzle, field: &Field) -> Vec<Action> {
    let pieces = |field: &Field| (field.phase, field.hold, field.hold_used, field.dealer.preview().count());
    match same_turn(game, puzzle, field) {
        Some((model, steps)) if pieces(&model) == pieces(field) => steps.iter().copied().map(Action::Tap).collect(),
        _ => vec![Action::Undo],
    }
}

pub fn hint(game: &Tetris, puzzle: &'static Puzzle, field: &Field) -> Hint {
    let place = same_turn(game, puzzle, field).and_then(|(mut model, steps)| {
        steps.iter().filter(|step| **step != Step::Hard).for_each(|step| model.apply(Action::Tap(*step)));
        let landed = model.board.dropped(model.falling()?);
        let hold = field.falling()?.piece != landed.piece;
        let can_swap = !field.hold_used && field.hold.or(field.dealer.preview().next()) == Some(landed.piece);
        (!hold || can_swap).then_some(Hint::Place { hold, landed })
    });
    place.unwrap_or(Hint::Undo)
}
