//! The best few of the positions that one more piece leads to.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use super::{grid::Grid, position::Stack};
use crate::games::tetris::{
    bot::path::Placement,
    rules::{Kind, Piece},
};

#[derive(Clone, Copy)]
pub struct Node {
    pub stack: Stack,
    /// The piece left over, of the two that could have been played.
    pub spare: Piece,
    /// What the moves to this node have earned.
    pub earned: i32,
    /// The sum of `earned` and the stack's worth.
    pub value: i32,
    /// The rows that the moves have cleared or dug toward a finish.
    pub progress: u32,
    /// The last move, and the parent's index in the previous layer.
    pub step: Option<(Placement, usize)>,
}

pub struct Beam {
    width: usize,
    offered: Vec<Node>,
    /// The best nodes' values and indices, with the worst on top. The index breaks ties, so the order is fixed.
    kept: BinaryHeap<(Reverse<i32>, usize)>,
    seen: HashSet<(Grid, Kind, i32)>,
}

impl Beam {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            offered: Vec::with_capacity(4 * width),
            kept: BinaryHeap::with_capacity(width + 1),
            seen: HashSet::with_capacity(4 * width),
        }
    }

    /// Most nodes fail this test, and so are never built.
    pub fn has_room_for(&self, value: i32) -> bool {
        self.kept.len() < self.width || self.kept.peek().is_some_and(|(Reverse(worst), _)| value > *worst)
    }

    /// The same pieces in another order often give the same position, which is kept once.
    pub fn offer(&mut self, node: Node) {
        if self.seen.insert((node.stack.grid, node.spare.kind, node.value)) {
            self.kept.push((Reverse(node.value), self.offered.len()));
            self.offered.push(node);
        }
        if self.kept.len() > self.width {
            self.kept.pop();
        }
    }

    pub fn best_first(self) -> Vec<Node> {
        self.kept.into_sorted_vec().into_iter().map(|(_, index)| self.offered[index]).collect()
    }
}
