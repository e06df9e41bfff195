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
    /// The piece that has not been played, of the two that might have been.
    pub spare: Piece,
    /// What the moves to it have earned.
    pub earned: i32,
    /// That, and what its stack is worth.
    pub value: i32,
    /// The rows that those moves count toward a finish.
    pub progress: u32,
    /// The last of them, and its parent's place in the layer before.
    pub step: Option<(Placement, usize)>,
}

pub struct Beam {
    width: usize,
    offered: Vec<Node>,
    /// By value and then by age, so that the order never depends on how a library breaks ties. The worst is on top.
    kept: BinaryHeap<(Reverse<i32>, usize)>,
    seen: HashSet<(Grid, Kind, i32)>,
}

impl Beam {
    pub fn new(width: usize) -> Self {
        let (offered, seen) = (Vec::with_capacity(4 * width), HashSet::with_capacity(4 * width));
        Self { width, offered, kept: BinaryHeap::with_capacity(width + 1), seen }
    }

    /// Most nodes fail this, and so need never be made.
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
