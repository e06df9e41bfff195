//! The coach, which compares each placement of a game with the strong player's, and keeps the worst mistakes.

mod cost;
mod flaw;
mod plans;
#[cfg(test)]
mod tests;
mod turns;
mod verdict;

use std::{cmp::Reverse, collections::VecDeque, sync::Arc};

pub use self::{
    cost::Cost,
    flaw::Flaw,
    turns::{Turn, Turns, holes},
};
use self::{
    flaw::HIGH_STACK,
    verdict::{STEPS, Verdict},
};
use crate::{
    core::{Millis, Seat, Stepper},
    games::tetris::rules::{ClearKind, Tetris},
};

const MISTAKES_KEPT: usize = 5;
/// The coach looks this many pieces ahead, which is enough for an opener of two bags.
const LOOK_AHEAD: usize = 16;
/// A slip takes the blame for later mistakes for at most this many pieces, unless the stack is high.
const LONGEST_MESS: u32 = 20;

/// A mistake that costs more than so many times the mess that it was made in is a slip of its own.
const MOST_BLAME: i32 = 4;

/// A slip, and the mess after it.
#[derive(Clone)]
pub struct Mistake {
    /// The number of the slip's piece, from 1.
    pub piece: u32,
    pub flaw: Flaw,
    /// The cost of the slip and of its mess.
    pub cost: Cost,
    /// The number of later mistakes that were made in its mess.
    pub followers: u32,
    /// How the game went on, and how it could have. Neither line is ever empty.
    pub actual: Vec<Turn>,
    pub better: Vec<Turn>,
    loss: i32,
}

/// What the coach has found so far.
#[derive(Clone, Default)]
pub struct Findings {
    pub percent_done: u64,
    pub is_complete: bool,
    pub judged: u32,
    /// The number of each piece that was not sound.
    pub unsound: Vec<u32>,
    /// The worst mistakes, costliest first.
    pub mistakes: Vec<Arc<Mistake>>,
}

pub struct Coach {
    turns: Turns,
    /// The turn to judge next, and those after it.
    coming: VecDeque<Turn>,
    judged: u32,
    unsound: Vec<u32>,
    /// The worst of the mistakes whose mess is over.
    closed: Vec<Arc<Mistake>>,
    /// The latest mistake, while its mess lasts.
    open: Option<Arc<Mistake>>,
    /// The pieces up to this number build an opener.
    end_of_the_opener: u32,
    is_complete: bool,
}

impl Mistake {
    /// A kind of clear that only the better line makes, and how many pieces after the better move it comes.
    pub fn promise(&self) -> Option<(ClearKind, usize)> {
        if self.actual[0].before.tally.rules.is_about_time() || matches!(self.flaw, Flaw::MissesAPerfectClear(_)) {
            return None;
        }
        let step = verdict::promise(&self.better, &self.actual)?;
        Some((flaw::feat(&self.better[step])?, step))
    }

    /// Whether the mess is still there after `turn`, which placed piece number `piece`.
    fn lasts_beyond(&self, turn: &Turn, piece: u32) -> bool {
        let has_more_holes = holes(&turn.after) > holes(&self.better[0].after).min(holes(&self.actual[0].before));
        let is_fresh = piece == self.piece;
        let is_uncleared = self.flaw.leaves_a_mess() && (has_more_holes || is_fresh);
        (is_uncleared && piece < self.piece + LONGEST_MESS) || turn.after.board.stack().len() > HIGH_STACK
    }
}

impl Findings {
    pub fn sound(&self) -> u32 {
        self.judged - self.unsound.len() as u32
    }
}

impl Coach {
    pub fn new(stepper: Stepper<Tetris>, seat: Seat) -> Self {
        Self {
            turns: Turns::new(stepper, seat),
            coming: VecDeque::new(),
            judged: 0,
            unsound: Vec::new(),
            closed: Vec::new(),
            open: None,
            end_of_the_opener: 0,
            is_complete: false,
        }
    }

    pub fn percent_done(&self) -> u64 {
        self.turns.stepper.percent_done()
    }

    pub fn findings(&self) -> Findings {
        Findings {
            percent_done: self.percent_done(),
            is_complete: self.is_complete,
            judged: self.judged,
            unsound: self.unsound.clone(),
            mistakes: worst(self.closed.iter().chain(&self.open).cloned().collect()),
        }
    }

    /// Judges one placement. Returns false once there is none left.
    pub fn judge_next(&mut self) -> bool {
        self.coming.extend(self.turns.by_ref().take(LOOK_AHEAD - self.coming.len()));
        let mistake = self.judge_the_first();
        let Some(turn) = self.coming.pop_front() else {
            self.is_complete = true;
            return false;
        };
        self.judged += 1;
        if let Some(mistake) = mistake {
            self.unsound.push(mistake.piece);
            self.record(mistake);
        }
        let goes_on = self.coming.front().is_some_and(|next| turn.is_followed_by(next));
        if !goes_on || self.open.as_ref().is_some_and(|open| !open.lasts_beyond(&turn, self.judged)) {
            self.close();
        }
        true
    }

    fn judge_the_first(&mut self) -> Option<Mistake> {
        let piece = self.judged + 1;
        let coming = self.coming.make_contiguous();
        let actual = coming.chunk_by(Turn::is_followed_by).next()?;
        let straight = coming.chunk_by(Turn::leads_straight_to).next()?;
        self.end_of_the_opener = self.end_of_the_opener.max(self.judged + plans::length_of_an_opener(straight) as u32);
        if piece <= self.end_of_the_opener || plans::is_part_of_a_plan(straight) || plans::solves_a_puzzle(actual) {
            return None;
        }
        let Verdict { loss, flaw, better } = Verdict::on(actual, straight)?;
        let cost = cost_of(&flaw, loss, &actual[0], self.turns.piece_time());
        Some(Mistake {
            piece,
            flaw,
            cost,
            followers: 0,
            actual: actual.iter().take(STEPS).cloned().collect(),
            better,
            loss,
        })
    }

    fn record(&mut self, mistake: Mistake) {
        let is_near_the_top = mistake.actual[0].before.board.stack().len() > HIGH_STACK;
        if !is_near_the_top && self.open.as_ref().is_some_and(|open| mistake.loss > MOST_BLAME * open.loss) {
            self.close();
        }
        match self.open.as_mut().map(Arc::make_mut) {
            // Near the top every move is costly, so a spell there is one entry. Its worst move names it, unless it has
            // begun with a slip that left a mess.
            Some(open) if !open.flaw.leaves_a_mess() && mistake.loss > open.loss => *open = mistake,
            Some(open) => {
                open.followers += 1;
                open.loss += mistake.loss;
                if open.cost != Cost::TheGame {
                    open.cost = cost_of(&mistake.flaw, open.loss, &open.actual[0], self.turns.piece_time());
                }
            }
            None => self.open = Some(Arc::new(mistake)),
        }
    }

    fn close(&mut self) {
        self.closed.extend(self.open.take());
        self.closed = worst(std::mem::take(&mut self.closed));
    }
}

fn cost_of(flaw: &Flaw, loss: i32, turn: &Turn, piece_time: Millis) -> Cost {
    if *flaw == Flaw::TopsOut { Cost::TheGame } else { Cost::of(loss, &turn.before, piece_time) }
}

fn worst(mut mistakes: Vec<Arc<Mistake>>) -> Vec<Arc<Mistake>> {
    mistakes.sort_by_key(|mistake| Reverse(mistake.loss));
    mistakes.truncate(MISTAKES_KEPT);
    mistakes
}
