//! What a placement earns, and what the stack that it leaves is worth.

use std::array;

use super::{
    grid::{COLUMNS, Grid, below, height},
    position::{Clear, Stack},
    slots,
    weights::{Feature, Weights},
};
use crate::games::tetris::rules::{ClearKind, Kind, Point, Spin};

/// A step from one column to the next counts up to this height.
const TALLEST_STEP: i32 = 5;
const DEEPEST_COVER: i32 = 6;
const SAFE_HEIGHT: i32 = 9;
/// Above this, a stack in the middle columns threatens the place where pieces appear.
const SAFE_HEIGHT_AT_THE_ENTRY: i32 = 12;

const WELL_PLACES: [Feature; COLUMNS / 2] =
    [Feature::WellAtTheWall, Feature::WellOneIn, Feature::WellTwoIn, Feature::WellThreeIn, Feature::WellInTheMiddle];

/// The pieces that a stack can count on.
#[derive(Clone, Copy)]
pub struct Supply {
    pub held: Kind,
    pub has_t_coming: bool,
}

impl Grid {
    pub fn hole_count(&self) -> i32 {
        count(&holes(self, &self.heights()))
    }

    /// The cells of a slot in which a T would spin and clear two rows or more.
    pub fn ready_t_slot(&self) -> Option<Vec<Point>> {
        let heights = self.heights();
        let slot = slots::find(self, &heights, &holes(self, &heights))?;
        if slot.filled.full_rows().count_ones() < 2 { None } else { Some(slot.t.cells().collect()) }
    }
}

/// The empty cells under filled ones.
fn holes(grid: &Grid, heights: &[i32; COLUMNS]) -> [u32; COLUMNS] {
    array::from_fn(|x| !grid.0[x] & ((1 << heights[x]) - 1))
}

/// Counts the set bits, two columns at a time, because a processor may have no instruction for it.
fn count(columns: &[u32; COLUMNS]) -> i32 {
    columns.chunks_exact(2).map(|pair| (u64::from(pair[0]) << 32 | u64::from(pair[1])).count_ones() as i32).sum()
}

impl Weights {
    pub fn of_move(&self, kind: Kind, clear: &Clear) -> i32 {
        let wastes_t = kind == Kind::T && (clear.feats.spin == Spin::None || clear.cleared.rows == 0);
        let waste = self[Feature::WastedT] * i32::from(wastes_t);
        let Some(kind) = ClearKind::of(clear.cleared.rows, clear.feats.spin) else { return waste };
        let feature = match kind {
            ClearKind::Single => Feature::Single,
            ClearKind::Double => Feature::Double,
            ClearKind::Triple => Feature::Triple,
            ClearKind::Tetris | ClearKind::Perfect => Feature::Tetris,
            ClearKind::Mini => Feature::Mini,
            ClearKind::SpinSingle => Feature::SpinSingle,
            ClearKind::SpinDouble => Feature::SpinDouble,
            ClearKind::SpinTriple => Feature::SpinTriple,
        };
        waste
            + self[feature]
            + self[Feature::Attack] * clear.attack as i32
            + self[Feature::AttackInACombo] * (clear.attack * clear.feats.combo.min(4)) as i32
            + self[Feature::Combo] * clear.feats.combo.min(8) as i32
            + self[Feature::Dug] * clear.dug as i32
    }

    pub fn of_stack(&self, stack: &Stack, supply: Supply) -> i32 {
        let mut grid = stack.grid;
        let mut heights = grid.heights();
        let mut holes = holes(&grid, &heights);
        let height = self.of_height(stack, &heights);
        let mut prospects = self.of_prospects(stack, supply);
        // A slot that is ready is judged as if the T had been played, so that its roof does not count against it.
        for is_first in [true, false] {
            if !self.spins {
                break;
            }
            let Some(slot) = slots::find(&grid, &heights, &holes) else { break };
            let full = slot.filled.full_rows();
            prospects += self.of_slot(slot.is_upright(), full.count_ones(), is_first, supply);
            if full.count_ones() < 2 {
                break;
            }
            grid = slot.filled;
            grid.remove(full);
            heights = grid.heights();
            holes = self::holes(&grid, &heights);
        }
        height + prospects + self.of_holes(&grid, &heights, &holes) + self.of_surface(&grid, &heights)
    }

    fn of_height(&self, stack: &Stack, heights: &[i32; COLUMNS]) -> i32 {
        let lift = stack.risen + stack.incoming as i32;
        let highest = |columns: &[i32]| columns.iter().fold(0, |top, height| top.max(*height)) + lift;
        let top = highest(heights);
        let middle = highest(&heights[3..7]);
        self[Feature::Height] * top
            + self[Feature::Bulk] * (heights.iter().sum::<i32>() + lift * COLUMNS as i32)
            + self[Feature::Danger] * (top - SAFE_HEIGHT).max(0).pow(2)
            + self[Feature::DangerAtTheEntry] * (middle - SAFE_HEIGHT_AT_THE_ENTRY).max(0).pow(2)
            + self[Feature::Garbage] * lift
    }

    fn of_prospects(&self, stack: &Stack, supply: Supply) -> i32 {
        self[Feature::BackToBack] * i32::from(stack.momentum.last_clear_was_difficult)
            + self[Feature::Streak] * stack.momentum.streak.min(4) as i32
            + match supply.held {
                Kind::T => self[Feature::HeldT],
                Kind::I => self[Feature::HeldI],
                _ => 0,
            }
    }

    fn of_slot(&self, is_upright: bool, rows: u32, is_first: bool, supply: Supply) -> i32 {
        let feature = match (is_upright, rows) {
            (false, 0) => Feature::EmptySlot,
            (false, 1) => Feature::SingleSlot,
            (false, _) => Feature::DoubleSlot,
            (true, 0 | 1) => Feature::EmptyUprightSlot,
            (true, 2) => Feature::DoubleUprightSlot,
            (true, _) => Feature::TripleSlot,
        };
        let has_t = supply.held == Kind::T || supply.has_t_coming;
        let bonus = if is_first { self[Feature::SlotWithT] * i32::from(has_t) } else { self[Feature::SecondSlot] };
        self[feature] + bonus
    }

    fn of_holes(&self, grid: &Grid, heights: &[i32; COLUMNS], holes: &[u32; COLUMNS]) -> i32 {
        let rows = holes.iter().fold(0, |rows, column| rows | column);
        let first_row = below(height(rows)) & !below(height(rows) - 1);
        let second_row = below(height(rows ^ first_row)) & !below(height(rows ^ first_row) - 1);
        let height_at = |x: usize| heights.get(x).copied().unwrap_or(31);
        let mut overhangs = 0;
        let mut cover = 0;
        let mut lids = [0; 2];
        for (x, holes) in holes.iter().enumerate().filter(|(_, holes)| **holes != 0) {
            let left = height_at(x.wrapping_sub(1)).max(height_at(x.wrapping_sub(2)));
            overhangs += i32::from(holes >> left.min(height_at(x + 1).max(height_at(x + 2))) != 0);
            cover += (heights[x] - height(*holes)).min(DEEPEST_COVER);
            for (lid, row) in lids.iter_mut().zip([first_row, second_row]) {
                *lid |= grid.0[x] & (holes & row).wrapping_neg();
            }
        }
        self[Feature::Hole] * count(holes)
            + self[Feature::Overhang] * overhangs
            + self[Feature::RowWithHoles] * rows.count_ones() as i32
            + self[Feature::Cover] * cover
            + self[Feature::Lid] * lids[0].count_ones() as i32
            + self[Feature::SecondLid] * lids[1].count_ones() as i32
    }

    fn of_surface(&self, grid: &Grid, heights: &[i32; COLUMNS]) -> i32 {
        let well = (0..COLUMNS).map(|x| (heights[x] as usize) << 4 | x).fold(usize::MAX, usize::min) & 0xf;
        let mut plugged = *grid;
        plugged.0[well] = u32::MAX;
        let ready = (plugged.full_rows() >> heights[well]).trailing_ones() as i32;
        let height_without_well = |x: usize| heights[x + usize::from(x >= well)];
        let (mut steps, mut squares, mut pits) = (0, 0, 0);
        // The left wall counts as a very tall column.
        let mut fall = i32::MAX;
        for x in 0..COLUMNS - 2 {
            let rise = height_without_well(x + 1) - height_without_well(x);
            let step = rise.abs().min(TALLEST_STEP);
            steps += step;
            squares += step * step;
            pits += pit(fall.min(rise));
            fall = -rise;
        }
        let walls = !(grid.0[0] & grid.0[COLUMNS - 1]) & below(grid.top());
        let edges = array::from_fn(|x| grid.0.get(x + 1).map_or(walls, |right| grid.0[x] ^ right));
        self[Feature::Step] * steps
            + self[Feature::StepSquared] * squares
            + self[Feature::Pit] * (pits + pit(fall))
            + self[Feature::Edge] * count(&edges)
            + self[Feature::WellRow] * ready.min(4)
            + self[Feature::DeepWellRow] * (ready - 4).clamp(0, 6)
            + self[WELL_PLACES[well.min(COLUMNS - 1 - well)]]
    }
}

/// The rows of a dip that are penalised. The first is easy to fill, and does not count.
fn pit(depth: i32) -> i32 {
    depth.clamp(1, 4) - 1
}
