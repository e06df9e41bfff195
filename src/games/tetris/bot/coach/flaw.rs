//! What is wrong with a placement, as a fact that the player can check on the board.

use super::{
    plans::cells_covered_by,
    turns::{Turn, holes},
};
use crate::games::tetris::{
    bot::strong::{Grid, Position},
    rules::{Board, ClearKind, Field, Kind, Point, Spin, WIDTH},
};

/// Above this height a stack is in danger.
pub const HIGH_STACK: usize = 12;
/// Only an I fills a pit of this depth without a hole.
const DEEP_PIT: i32 = 3;
const TALL_STEP: i32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    TopsOut,
    /// So many pieces could have emptied the board.
    MissesAPerfectClear(usize),
    PutsOffTheFinish,
    /// The piece closes these empty cells.
    Covers(Vec<Point>),
    /// The piece lies over these holes, which were there before it.
    Buries(Vec<Point>),
    /// A T could have spun into these cells.
    SpoilsASlot(Vec<Point>),
    MissesAClear,
    /// The piece clears so few rows that the next difficult clear is no back-to-back.
    EndsABackToBack,
    SmallClear(u32),
    SpendsTheT,
    /// Neither of the two pieces that can be played next has a place that makes no hole.
    LeavesNoPlace,
    /// The piece leaves a second pit, of these cells.
    DigsAPit(Vec<Point>),
    TooHigh(usize),
    /// The piece makes a step of this height from its column to the next.
    MakesAStep(i32),
    /// The placement looks no worse, but the better one leads to a clear that this one does not.
    LosesAChance,
}

impl Flaw {
    /// The first fault that `played` has and `better` lacks. Both turns start from one position.
    pub fn between(played: &Turn, better: &Turn) -> Option<Self> {
        let rules = &played.before.tally.rules;
        let flaw = holes_flaw(played, better);
        if rules.is_about_time() {
            // In a race any clear is as good as another, and a rough stack costs nothing until it forces a hole.
            let digs_less = played.after.cheese.dug < better.after.cheese.dug;
            return flaw.or(digs_less.then_some(Self::MissesAClear)).or_else(|| room_flaw(played, better));
        }
        flaw.or_else(|| clears_flaw(played, better))
            .or_else(|| room_flaw(played, better))
            .or_else(|| surface_flaw(played, better))
    }

    /// The empty cells that the flaw is about.
    pub fn cells(&self) -> &[Point] {
        match self {
            Self::Covers(cells) | Self::Buries(cells) | Self::SpoilsASlot(cells) | Self::DigsAPit(cells) => cells,
            _ => &[],
        }
    }

    /// Whether later pieces have a mess to clean up.
    pub fn leaves_a_mess(&self) -> bool {
        matches!(self, Self::Covers(_) | Self::Buries(_) | Self::LeavesNoPlace | Self::TopsOut)
    }
}

fn holes_flaw(played: &Turn, better: &Turn) -> Option<Flaw> {
    let cells = covered(played);
    if !cells.is_empty() && cells != covered(better) {
        return Some(Flaw::Covers(cells));
    }
    let cells = buried(played);
    if cells.len() > buried(better).len() {
        return Some(Flaw::Buries(cells));
    }
    None
}

fn clears_flaw(played: &Turn, better: &Turn) -> Option<Flaw> {
    let counts_feats = played.before.tally.rules.counts_feats;
    let rows = played.rows_cleared();
    if counts_feats
        && feat(played).is_none()
        && slot(&played.after).is_none()
        && (slot(&better.after).is_some() || feat(better).is_some())
        && let Some(mut cells) = slot(&played.before)
    {
        cells.retain(|cell| played.played.landed.cells().all(|own| own != *cell));
        return Some(Flaw::SpoilsASlot(cells));
    }
    if feat(played).is_some() {
        return None;
    }
    if feat(better).is_some() && rows < better.rows_cleared() {
        return Some(Flaw::MissesAClear);
    }
    if rows > 0 && better.rows_cleared() == 0 {
        let [had_it, has_it] =
            [&played.before, &played.after].map(|field| field.tally.momentum.last_clear_was_difficult);
        return Some(if had_it && !has_it { Flaw::EndsABackToBack } else { Flaw::SmallClear(rows) });
    }
    let is_a_t = |turn: &Turn| turn.played.landed.piece.kind == Kind::T;
    if counts_feats && is_a_t(played) && played.played.spin == Spin::None && !is_a_t(better) {
        return Some(Flaw::SpendsTheT);
    }
    None
}

fn room_flaw(played: &Turn, better: &Turn) -> Option<Flaw> {
    if !has_a_clean_place(&played.after) && has_a_clean_place(&better.after) {
        return Some(Flaw::LeavesNoPlace);
    }
    let [before, height, better_height] =
        [&played.before, &played.after, &better.after].map(|field| field.board.stack().len());
    if height > HIGH_STACK && height > before && height > better_height {
        return Some(Flaw::TooHigh(height));
    }
    None
}

fn surface_flaw(played: &Turn, better: &Turn) -> Option<Flaw> {
    let [old, new] = [played.before.board, settled(played)].map(|board| pits(&board));
    if new.len() > pits(&settled(better)).len().max(old.len()).max(1) {
        return new.into_iter().find(|pit| !old.contains(pit)).map(Flaw::DigsAPit);
    }
    let step = tallest_step(played);
    if step >= TALL_STEP && step > tallest_step(better) {
        return Some(Flaw::MakesAStep(step));
    }
    None
}

/// The difficult clear or perfect clear that a turn makes, if any.
pub fn feat(turn: &Turn) -> Option<ClearKind> {
    use ClearKind::*;
    let was_made = |kind: &ClearKind| turn.after.stats.clears(*kind) > turn.before.stats.clears(*kind);
    [Perfect, SpinTriple, SpinDouble, SpinSingle, Tetris].into_iter().find(was_made)
}

/// The board with the piece locked, and its full rows still there.
fn settled(turn: &Turn) -> Board {
    let mut board = turn.before.board;
    board.settle(turn.played.landed);
    board
}

/// The piece's cells that are still on the board after the turn. An item leaves none.
fn cells_that_stay(turn: &Turn) -> Vec<Point> {
    let piece = turn.played.landed;
    let board = settled(turn);
    piece.cells().filter(|(_, y)| piece.piece.kind.turns() && !board.is_full(*y)).collect()
}

fn is_under(lids: &[Point], (x, y): Point) -> bool {
    lids.iter().any(|lid| lid.0 == x && lid.1 > y)
}

/// The open cells that a turn closes, and that are still closed once its rows have cleared.
pub fn covered(turn: &Turn) -> Vec<Point> {
    let lids = cells_that_stay(turn);
    let mut cells = cells_covered_by(turn.played.landed, &turn.before.board);
    cells.retain(|cell| is_under(&lids, *cell));
    cells
}

/// The holes in the highest row that has any, if they lie under the piece.
fn buried(turn: &Turn) -> Vec<Point> {
    let board = &turn.before.board;
    let heights = Grid::of(board).heights();
    let holes_in =
        |y: i32| (0..WIDTH).map(move |x| (x, y)).filter(|(x, y)| *y < heights[*x as usize] && board.is_free((*x, *y)));
    let Some(highest) = (0..board.stack().len() as i32).rfind(|y| holes_in(*y).next().is_some()) else {
        return Vec::new();
    };
    let lids = cells_that_stay(turn);
    holes_in(highest).filter(|hole| is_under(&lids, *hole) && !lids.contains(hole)).collect()
}

fn slot(field: &Field) -> Option<Vec<Point>> {
    Grid::of(&field.board).ready_t_slot()
}

fn has_a_clean_place(field: &Field) -> bool {
    Position::of(field).is_none_or(|position| position.fewest_holes_after_a_piece() <= holes(field))
}

/// The cells of each column that is far lower than both its neighbours.
fn pits(board: &Board) -> Vec<Vec<Point>> {
    let heights = Grid::of(board).heights();
    let height = |x: i32| heights.get(x as usize).copied().unwrap_or(i32::MAX);
    let pit = |x: i32| (height(x)..height(x - 1).min(height(x + 1))).map(|y| (x, y)).collect::<Vec<Point>>();
    (0..WIDTH).map(pit).filter(|cells| cells.len() as i32 >= DEEP_PIT).collect()
}

/// The tallest drop from one of the piece's columns to a neighbour that is not the well.
fn tallest_step(turn: &Turn) -> i32 {
    let heights = Grid::of(&turn.before.board.after(turn.played.landed)).heights();
    let well = (0..heights.len()).min_by_key(|x| heights[*x]);
    let beside = |x: usize| [x.wrapping_sub(1), x + 1].into_iter().filter(|next| Some(*next) != well);
    let steps = cells_that_stay(turn)
        .into_iter()
        .flat_map(|(x, _)| beside(x as usize).filter_map(move |next| Some(heights[x as usize] - heights.get(next)?)));
    steps.max().unwrap_or(0)
}
