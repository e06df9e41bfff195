//! The puzzles, as a course of lessons.

use super::rules::{Action, Puzzle, Tetris, puzzle};
use crate::{
    core::Setup,
    interface::{Course, FromSetup, Lesson},
};

pub const PUZZLES: Course = Course { option: "puzzle", lessons, solution };

fn lessons() -> Vec<Lesson> {
    puzzle::all().map(|(chapter, puzzle)| Lesson { chapter: chapter.into(), title: (&puzzle.title).into() }).collect()
}

fn solution(setup: &Setup) -> Vec<String> {
    let puzzle = Tetris::start(setup).ok().and_then(|game| game.rules.puzzle());
    puzzle.into_iter().flat_map(Puzzle::steps).map(|step| Action::Tap(step).to_string()).collect()
}
