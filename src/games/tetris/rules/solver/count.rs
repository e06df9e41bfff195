//! How many of a pattern's orders make a perfect clear.

use super::{Gaps, Rotations, Solver};
use crate::games::tetris::rules::{Board, Pattern};

/// The most pieces that a clear may take.
pub const MOST_PIECES: usize = 11;
/// The most orders that may differ in the pieces that a clear can use.
pub const MOST_ORDERS: u64 = 1_000_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the stack is {0} rows high, which is above the {1} rows to clear")]
    TooHigh(usize, u32),
    #[error("a perfect clear within {0} rows takes {1} pieces, and the queue has {2}")]
    TooFewPieces(u32, usize, usize),
    #[error("a perfect clear of {0} rows takes {1} pieces, and the limit is {MOST_PIECES}; clear fewer rows")]
    TooManyPieces(u32, usize),
    #[error("the pattern has more than {MOST_ORDERS} orders of its first {0} pieces; name some of those pieces")]
    TooManyOrders(usize),
    #[error("the pattern has too many orders to count; leave out the pieces that a clear cannot reach")]
    Uncountable,
}

/// A board and a pattern that are within the limits.
pub struct Question {
    /// The gaps at each height that the pattern has enough pieces for.
    heights: Vec<Gaps>,
    /// The pattern without the pieces that no clear can reach.
    usable: Pattern,
    /// The number of orders of `usable`.
    pub searches: u64,
    /// The number of orders of the whole pattern.
    total: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub solved: u64,
    pub total: u64,
}

impl Question {
    pub fn new(board: &Board, pattern: &Pattern, rows: u32) -> Result<Self, Refusal> {
        if board.stack().len() > rows as usize {
            return Err(Refusal::TooHigh(board.stack().len(), rows));
        }
        let mut heights = Gaps::at_each_height(board, rows);
        if let Some(lowest) = heights.first()
            && lowest.pieces() > pattern.len()
        {
            return Err(Refusal::TooFewPieces(rows, lowest.pieces(), pattern.len()));
        }
        heights.retain(|gaps| gaps.pieces() <= pattern.len());
        if let Some(gaps) = heights.iter().find(|gaps| gaps.pieces() > MOST_PIECES) {
            return Err(Refusal::TooManyPieces(gaps.rows(), gaps.pieces()));
        }
        let usable = pattern.first(heights.last().map_or(0, |highest| highest.pieces() + 1));
        let searches = usable.order_count().filter(|count| *count <= MOST_ORDERS);
        let searches = searches.ok_or(Refusal::TooManyOrders(usable.len()))?;
        let total = pattern.order_count().ok_or(Refusal::Uncountable)?;
        Ok(Self { heights, usable, searches, total })
    }

    /// Counts with hold, soft drops and no half turn. `on_search` is called once for each of the `searches`.
    pub fn answer(&self, mut on_search: impl FnMut()) -> Count {
        let new_solver = if self.searches == 1 { Solver::for_one_order } else { Solver::for_many_orders };
        let mut solver = new_solver(Rotations::Quarters);
        let mut solved = 0;
        self.usable.for_each_order(|pieces| {
            if self.heights.iter().any(|gaps| solver.can_clear(*gaps, pieces)) {
                solved += 1;
            }
            on_search();
        });
        // Each order of the usable pieces goes on in equally many ways.
        Count { solved: solved * (self.total / self.searches), total: self.total }
    }
}
