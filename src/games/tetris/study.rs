//! Tetris for the player who studies it.

use super::rules::{Action, Puzzle, Tetris, puzzle};
use crate::{
    engine::{Game, Seat, Setup},
    games::{Course, Lesson, Splits, Study},
};

pub const STUDY: Study<Tetris> = Study { splits };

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
