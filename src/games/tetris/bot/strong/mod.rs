//! The strong player: a beam search through the whole preview and hold.

mod beam;
mod grid;
mod judge;
mod position;
mod reach;
mod slots;
#[cfg(test)]
mod tests;
mod weights;

use self::{
    beam::{Beam, Node},
    judge::Supply,
};
pub use self::{
    grid::Grid,
    position::{Position, SearchRules, Stack},
    weights::{Feature, Row, Weights},
};
use super::{habit::Habit, path::Placement};
use crate::games::tetris::rules::{Falling, Field, Kind, Piece, Spin};

/// The most pieces that a search looks ahead, however long the preview.
const DEEPEST: usize = 12;
/// A node has about this many children or more.
const FEW_CHILDREN: usize = 32;
/// The fewest nodes that are expanded in each layer, however small the budget or short the time.
const FEWEST_PARENTS: usize = 3;
const TUCK: i32 = 800;
/// The worth of one point of a habit's liking.
const LIKING: i32 = 12;
/// The cost of a top-out, and the worth of a finish.
const DECISIVE: i32 = 1_000_000;

/// The best line that a search found.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The placements in order. A line is never empty.
    pub line: Vec<Placement>,
    /// The line's value, in thousandths of a row of attack.
    pub value: i32,
    pub nodes: usize,
}

impl Plan {
    pub fn is_doomed(&self) -> bool {
        self.value < -DECISIVE / 2
    }

    pub fn finishes(&self) -> bool {
        self.value > DECISIVE / 2
    }
}

/// A beam search. The same position, weights and budget always give the same plan, unless the search is hurried.
pub struct Search<'a> {
    position: &'a Position,
    weights: Weights,
    budget: usize,
    first_moves: &'a [Placement],
    minds_tucks: bool,
    habit: Habit,
    is_hurried: &'a dyn Fn() -> bool,
    nodes: usize,
    placements: Vec<Placement>,
}

pub fn plan(field: &Field, budget: usize, habit: Habit) -> Option<Plan> {
    Search { habit, ..Search::new(&Position::of(field)?, budget) }.run()
}

pub fn advice(field: &Field, budget: usize) -> Option<Placement> {
    Some(Search::new(&Position::of(field)?, budget).for_a_person().run()?.line[0])
}

impl<'a> Search<'a> {
    /// `budget` is the number of positions that the search may judge.
    pub fn new(position: &'a Position, budget: usize) -> Self {
        let weights = Weights::suited_to(&position.search_rules);
        Self {
            position,
            weights,
            budget,
            first_moves: &[],
            minds_tucks: false,
            habit: Habit::NONE,
            is_hurried: &|| false,
            nodes: 0,
            placements: Vec::new(),
        }
    }

    pub fn with_weights(self, weights: Weights) -> Self {
        Self { weights, ..self }
    }

    /// Penalises tucks, which are free for a program but cost a person time.
    pub fn for_a_person(self) -> Self {
        Self { minds_tucks: true, ..self }
    }

    /// Searches only the lines that begin with these placements.
    pub fn beginning_with(self, first_moves: &'a [Placement]) -> Self {
        Self { first_moves, ..self }
    }

    /// Once `is_hurried` returns true, the search finishes the preview as quickly as it can.
    pub fn until(self, is_hurried: &'a dyn Fn() -> bool) -> Self {
        Self { is_hurried, ..self }
    }

    pub fn run(mut self) -> Option<Plan> {
        let Position { stack, falling, queue, .. } = self.position;
        let root = Node { stack: *stack, spare: falling.piece, earned: 0, value: 0, progress: 0, step: None };
        let depth = queue.len().clamp(1, DEEPEST);
        let mut layers = vec![vec![root]];
        let mut top_out_cost = 0;
        for turn in 0..depth {
            let layer = self.next_layer(&layers[turn], turn, depth - turn);
            let Some(best) = layer.first().map(|best| best.value) else {
                top_out_cost = DECISIVE;
                break;
            };
            layers.push(layer);
            if best.abs() > DECISIVE / 2 {
                break;
            }
        }
        let mut line = Vec::new();
        let mut place = 0;
        for layer in layers[1..].iter().rev() {
            let (placement, parent) = layer[place].step?;
            line.insert(0, placement);
            place = parent;
        }
        if line.is_empty() {
            return None;
        }
        Some(Plan { value: layers[line.len()][0].value - top_out_cost, line, nodes: self.nodes })
    }

    fn next_layer(&mut self, parents: &[Node], turn: usize, turns_left: usize) -> Vec<Node> {
        let budget_left = self.budget.saturating_sub(self.nodes);
        let limit = self.nodes + budget_left / turns_left;
        let width =
            if turns_left == 1 { 1 } else { (budget_left / (turns_left - 1) / FEW_CHILDREN).max(FEWEST_PARENTS) };
        let mut beam = Beam::new(width.min(parents.len() * 4 * FEW_CHILDREN));
        for (place, parent) in parents.iter().enumerate().filter(|(_, parent)| parent.value > -DECISIVE / 2) {
            if place >= FEWEST_PARENTS && (self.nodes >= limit || (self.is_hurried)()) {
                break;
            }
            for (start, spare) in self.choices(parent, turn).into_iter().flatten() {
                self.placements.clear();
                if let Some(only) = self.first_moves.get(turn).copied() {
                    if only.landed.piece == start.piece {
                        self.placements.push(only);
                    }
                } else {
                    let turns = self.position.search_rules.turns;
                    reach::placements(&parent.stack.grid, start, turns, &mut self.placements);
                }
                self.nodes += self.placements.len();
                self.offer_children((parent, place), spare, turn, &mut beam);
            }
        }
        beam.best_first()
    }

    /// Each piece that may be played, at its starting place, with the piece that would be left over.
    fn choices(&self, parent: &Node, turn: usize) -> [Option<(Falling, Piece)>; 2] {
        let Position { falling, can_hold, queue, search_rules, .. } = self.position;
        let dealt = queue.get(turn).copied().unwrap_or(parent.spare);
        let entered = parent.stack.entry(dealt, search_rules).map(|start| (start, parent.spare));
        let other = if dealt == parent.spare { None } else { entered };
        match turn {
            0 if *can_hold => [Some((*falling, dealt)), other],
            0 => [Some((*falling, dealt)), None],
            // A piece that has no room ends the game before it can be held.
            _ => [entered.and(parent.stack.entry(parent.spare, search_rules)).map(|start| (start, dealt)), other],
        }
    }

    fn offer_children(&self, (parent, place): (&Node, usize), spare: Piece, turn: usize, beam: &mut Beam) {
        let Position { queue, search_rules, .. } = self.position;
        let has_t_coming = queue.iter().skip(turn + 1).any(|piece| piece.kind == Kind::T);
        let supply = Supply { held: spare.kind, has_t_coming };
        let delay = self.weights[Feature::Haste] * turn as i32;
        for placement in &self.placements {
            let mut stack = parent.stack;
            let clear = stack.place(*placement, search_rules);
            let is_tuck =
                self.minds_tucks && placement.spin == Spin::None && parent.stack.grid.roofs_over(placement.landed);
            let gain = self.weights.of_move(placement.landed.piece.kind, &clear) - TUCK * i32::from(is_tuck);
            let liking = if turn == 0 { LIKING * self.habit.liking_for(placement.landed) } else { 0 };
            let earned = parent.earned + gain - gain.max(0) * delay / 1000 + liking;
            let progress = parent.progress + if search_rules.is_digging { clear.dug } else { clear.cleared.rows };
            let value = match search_rules.rows_to_go {
                _ if clear.tops_out => earned - DECISIVE,
                Some(rows) if progress >= rows => DECISIVE - 1000 * turn as i32,
                _ => earned + self.weights.of_stack(&stack, supply),
            };
            if beam.has_room_for(value) {
                beam.offer(Node { stack, spare, earned, value, progress, step: Some((*placement, place)) });
            }
        }
    }
}
