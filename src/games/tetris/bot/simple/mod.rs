//! The simple player. It turns, slides and drops, and looks at this piece, the held one and the next.

mod judge;
mod moves;

use std::cmp::Reverse;

pub use self::judge::Aim;
use self::moves::{Placement, placements};
use super::habit::Habit;
use crate::games::tetris::rules::{Board, Field, Piece, Step};

/// How many of the best first placements are followed up with the next piece.
const BEAM: usize = 6;
/// The worth of one point of a habit's liking.
const LIKING: i32 = 5;
const HOPELESS: i32 = -1_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub hold: bool,
    pub placement: Placement,
}

impl Plan {
    pub fn steps(self) -> impl Iterator<Item = Step> {
        let hold = self.hold.then_some(Step::Hold);
        hold.into_iter().chain(self.placement.steps())
    }
}

struct Candidate {
    plan: Plan,
    board: Board,
    move_value: i32,
    value: i32,
    following: Piece,
}

pub fn plan(field: &Field, aim: Aim, habit: Habit) -> Option<Plan> {
    let aim = aim.on(&field.board);
    let mut candidates = candidates(field, aim, habit)?;
    // Ties go to the fewest keys, so asking again halfway through a plan does not undo it.
    let effort = |candidate: &Candidate| Reverse(candidate.plan.placement.effort() + i32::from(candidate.plan.hold));
    candidates.sort_by_key(|candidate| Reverse((candidate.value, effort(candidate))));
    let looked_ahead =
        |candidate: &&Candidate| (candidate.move_value + best_follow_up(candidate, aim), effort(candidate));
    candidates.iter().take(BEAM).max_by_key(looked_ahead).map(|candidate| candidate.plan)
}

fn candidates(field: &Field, aim: Aim, habit: Habit) -> Option<Vec<Candidate>> {
    let mut preview = field.dealer.preview();
    let (next, after_next) = (preview.next()?, preview.next()?);
    let (swapped, after_swap) = field.hold.map_or((next, after_next), |held| (held, next));
    let with_hold = if field.hold_used { None } else { field.board.entry(swapped.spawned()) };
    let starts = [(false, field.falling()?, next)].into_iter().chain(with_hold.map(|start| (true, start, after_swap)));
    let candidates = starts.flat_map(|(hold, start, following)| {
        placements(&field.board, start).map(move |placement| {
            let (board, move_value) = try_out(&field.board, placement, aim);
            let move_value = move_value + LIKING * habit.liking_for(placement.landed);
            let value = move_value + aim.judge_board(&board);
            Candidate { plan: Plan { hold, placement }, board, move_value, value, following }
        })
    });
    Some(candidates.collect())
}

fn best_follow_up(Candidate { board, following, .. }: &Candidate, aim: Aim) -> i32 {
    let Some(start) = board.entry(following.spawned()) else { return HOPELESS };
    let results = placements(board, start).map(|placement| try_out(board, placement, aim));
    results.map(|(board, move_value)| move_value + aim.judge_board(&board)).max().unwrap_or(HOPELESS)
}

fn try_out(board: &Board, placement: Placement, aim: Aim) -> (Board, i32) {
    let (board, rows) = placement.result(*board);
    (board, aim.judge_move(placement.landed, rows))
}
