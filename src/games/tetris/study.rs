//! Tetris for the player who studies it.

use super::{
    bot::coach::Reviewer,
    rules::{Action, Event, Field, Puzzle, Tetris, fumen, puzzle, write_queue},
};
use crate::{
    core::{Game, Seat, Setup},
    games::{Course, Lesson, Splits, Study},
};

pub const STUDY: Study<Tetris> = Study {
    splits,
    is_fault,
    position,
    practice: |game, seat| practice(&settled(game, seat)),
    coach: |stepper, seat| Box::new(Reviewer::new(stepper, seat)),
};

pub const PUZZLES: Course = Course { option: "puzzle", lessons, solution };

fn lessons() -> Vec<Lesson> {
    puzzle::all().map(|(chapter, puzzle)| Lesson { chapter: chapter.into(), title: (&puzzle.title).into() }).collect()
}

fn solution(setup: &Setup) -> Vec<String> {
    let puzzle = Tetris::start(setup).ok().and_then(|game| game.rules.puzzle());
    puzzle.into_iter().flat_map(Puzzle::steps).map(|step| Action::Tap(step).to_string()).collect()
}

fn splits(game: &Tetris, seat: Seat) -> Option<Splits> {
    game.rules.race_length()?;
    Some(Splits { division: game.division(), times: game.field_of(seat).stats.splits.clone() })
}

fn is_fault(event: &Event, seat: Seat) -> bool {
    event.landing_of(seat).is_some_and(|landing| landing.shorter.is_some())
}

/// Once any flash or drill is over.
fn settled(game: &Tetris, seat: Seat) -> Field {
    let mut field = game.field_of(seat).clone();
    field.wait_out_effects();
    field
}

fn position(game: &Tetris, seat: Seat) -> String {
    fumen::write(&settled(game, seat).board)
}

pub fn practice(field: &Field) -> Setup {
    let rows = field.board.letters().join("/");
    // A fumen has colours, and rows have marks.
    let board = if rows.contains(['L', 'D']) { rows } else { fumen::write(&field.board) };
    let queue: Vec<_> =
        field.falling().map(|falling| falling.piece).into_iter().chain(field.dealer.far_ahead()).collect();
    let mut setup = Setup { rules: 2, ..Setup::new("tetris", "training", field.turn.into()) }.with("board", board);
    for (option, pieces) in [("queue", &queue[..]), ("hold", field.hold.as_slice())] {
        if !pieces.is_empty() {
            setup = setup.with(option, write_queue(pieces));
        }
    }
    setup
}
