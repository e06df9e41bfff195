//! The perfect-clear solver: a depth-first search with hold, soft drops and spins.
//!
//! A solver remembers the positions that it has seen, so one solver answers many orders faster than many solvers would.

mod count;
mod gaps;
mod moves;
mod order;
#[cfg(test)]
mod tests;

use std::ops::Range;

use foldhash::HashMap;

pub use self::{
    count::{Count, Question},
    gaps::{Gaps, MOST_ROWS},
    moves::{Rotations, locks},
    order::Order,
};
use super::{Board, Falling, Kind};

/// With this many pieces to go or fewer, a solver for many orders first checks that any pieces at all can finish.
const CHECKED_PIECES: usize = 4;
/// A solver that holds more positions or answers than this forgets them all, which bounds its memory.
const MOST_REMEMBERED: usize = 4_000_000;

/// An index into `Solver::positions`.
type Id = u32;

struct Position {
    gaps: Gaps,
    /// For each tetromino, the part of `Solver::children` that it leads to, once that has been worked out.
    children: [Option<Range<u32>>; 7],
}

pub struct Solver {
    rotations: Rotations,
    drops_dead_ends: bool,
    ids: HashMap<Gaps, Id>,
    positions: Vec<Position>,
    children: Vec<Id>,
    answers: HashMap<(Id, Order), bool>,
}

/// The placements of a perfect clear within `most_rows`. `pieces` are the held piece, if any, and then the queue.
pub fn solve(board: &Board, pieces: &[Kind], most_rows: u32, rotations: Rotations) -> Option<Vec<Falling>> {
    let mut solver = Solver::for_one_order(rotations);
    Gaps::at_each_height(board, most_rows).into_iter().find_map(|gaps| solver.solution(gaps, pieces))
}

impl Solver {
    pub fn for_one_order(rotations: Rotations) -> Self {
        Self {
            rotations,
            drops_dead_ends: false,
            ids: HashMap::default(),
            positions: Vec::new(),
            children: Vec::new(),
            answers: HashMap::default(),
        }
    }

    /// Finding dead ends costs more than it saves for one order, and far less for many.
    pub fn for_many_orders(rotations: Rotations) -> Self {
        Self { drops_dead_ends: true, ..Self::for_one_order(rotations) }
    }

    pub fn can_clear(&mut self, gaps: Gaps, pieces: &[Kind]) -> bool {
        if pieces.len() < gaps.pieces() {
            return false;
        }
        if self.positions.len() > MOST_REMEMBERED {
            *self = Self { drops_dead_ends: self.drops_dead_ends, ..Self::for_one_order(self.rotations) };
        }
        let start = self.id_of(gaps);
        self.search(start, Order::for_a_clear_of(gaps.pieces(), pieces))
    }

    pub fn solution(&mut self, mut gaps: Gaps, pieces: &[Kind]) -> Option<Vec<Falling>> {
        if !self.can_clear(gaps, pieces) {
            return None;
        }
        let mut order = Order::for_a_clear_of(gaps.pieces(), pieces);
        let mut line = Vec::new();
        while !gaps.is_cleared() {
            let mut moves = Vec::new();
            for (kind, rest) in order.choices() {
                locks(gaps, kind, self.rotations, may_be_cleared, |lock, left| moves.push((lock.piece(), left, rest)));
            }
            let piece;
            (piece, gaps, order) = moves.into_iter().find(|(_, left, rest)| {
                let id = self.id_of(*left);
                self.search(id, *rest)
            })?;
            line.push(piece);
        }
        Some(line)
    }

    fn search(&mut self, id: Id, order: Order) -> bool {
        if self.positions[id as usize].gaps.is_cleared() {
            return true;
        }
        if let Some(answer) = self.answers.get(&(id, order)) {
            return *answer;
        }
        let answer = order.choices().any(|(kind, rest)| {
            self.children_of(id, kind).any(|index| self.search(self.children[index as usize], rest))
        });
        if self.answers.len() > MOST_REMEMBERED {
            self.answers.clear();
        }
        self.answers.insert((id, order), answer);
        answer
    }

    fn id_of(&mut self, gaps: Gaps) -> Id {
        *self.ids.entry(gaps).or_insert_with(|| {
            self.positions.push(Position { gaps, children: Default::default() });
            self.positions.len() as Id - 1
        })
    }

    fn children_of(&mut self, id: Id, kind: Kind) -> Range<u32> {
        let Position { gaps, children } = &self.positions[id as usize];
        if let Some(known) = &children[kind as usize] {
            return known.clone();
        }
        let gaps = *gaps;
        let mut found = Vec::new();
        locks(gaps, kind, self.rotations, may_be_cleared, |_, left| found.push(self.id_of(left)));
        if self.drops_dead_ends && gaps.pieces() <= CHECKED_PIECES + 1 {
            found.retain(|child| !self.is_a_dead_end(*child));
        }
        let start = self.children.len() as u32;
        self.children.extend(found);
        let range = start..self.children.len() as u32;
        self.positions[id as usize].children[kind as usize] = Some(range.clone());
        range
    }

    /// Whether no pieces at all can clear a position.
    fn is_a_dead_end(&mut self, id: Id) -> bool {
        !self.positions[id as usize].gaps.is_cleared()
            && Kind::TETROMINOES.into_iter().all(|kind| self.children_of(id, kind).is_empty())
    }
}

fn may_be_cleared(gaps: Gaps) -> bool {
    !gaps.is_split_unevenly()
}
