//! The presses that bring a piece to a placement, found with the rules' own moves.

use std::collections::HashSet;

use crate::games::tetris::rules::{Action, Board, Falling, Field, Mark, Point, Spin, Step, rotation};

/// Where a piece locks, and whether it gets there by a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub landed: Falling,
    pub spin: Spin,
}

/// The steps to search with. Few placements need `Soft`, and it makes the search ten times as long, so it is tried
/// only if the others fail.
const STEPS: [Step; 9] = [
    Step::Cw,
    Step::Ccw,
    Step::Flip,
    Step::Left,
    Step::Right,
    Step::WallLeft,
    Step::WallRight,
    Step::Floor,
    Step::Soft,
];

impl Placement {
    pub fn needs_a_hold(self, field: &Field) -> bool {
        field.falling().is_some_and(|falling| falling.piece != self.landed.piece)
    }

    /// Whether both fill the same cells with the same marks, whatever their facings.
    pub fn has_the_cells_of(self, other: Falling) -> bool {
        let is_shared = |cell: (Point, Option<Mark>)| other.marked_cells().any(|theirs| theirs == cell);
        self.landed.piece == other.piece && self.landed.marked_cells().all(is_shared)
    }

    /// The steps from any hold to the hard drop. If the spin cannot be made, they reach the same cells without it.
    pub fn steps(self, field: &Field) -> Option<Vec<Step>> {
        let hold = self.needs_a_hold(field).then_some(Step::Hold);
        let mut field = field.clone();
        if let Some(step) = hold {
            field.apply(Action::Tap(step));
        }
        let start = Self { landed: field.falling()?, spin: field.spin };
        if start.landed.piece != self.landed.piece || !field.board.fits(self.landed) {
            return None;
        }
        let quick = &STEPS[..STEPS.len() - 1];
        let path =
            [(quick, true), (&STEPS, true), (&STEPS, false)].into_iter().find_map(|(steps, minds_the_spin)| {
                let is_there =
                    |end: Self| self.has_the_cells_of(end.landed) && (end.spin == self.spin || !minds_the_spin);
                shortest(&field.board, start, steps, is_there)
            })?;
        Some(hold.into_iter().chain(path).chain([Step::Hard]).collect())
    }

    /// Returns `None` if the step is blocked.
    pub(super) fn after(self, step: Step, board: &Board) -> Option<Self> {
        let at = self.landed;
        let moved = match step {
            Step::Left => board.shifted(at, (-1, 0))?,
            Step::Right => board.shifted(at, (1, 0))?,
            Step::Soft => board.shifted(at, (0, -1))?,
            Step::WallLeft => board.slid(at, -1),
            Step::WallRight => board.slid(at, 1),
            Step::Floor | Step::Hard => board.dropped(at),
            Step::Hold => at,
            Step::Cw | Step::Ccw | Step::Flip => {
                let (landed, long_kick) = rotation::turned(board, at, step.quarters())?;
                return Some(Self { landed, spin: rotation::spin(board, landed, long_kick) });
            }
        };
        (moved != at).then_some(Self { landed: moved, spin: Spin::None })
    }
}

fn shortest(
    board: &Board,
    start: Placement,
    steps: &[Step],
    is_there: impl Fn(Placement) -> bool,
) -> Option<Vec<Step>> {
    let ends_there = |at: Placement| is_there(at.after(Step::Hard, board).unwrap_or(at));
    let mut seen = HashSet::new();
    let mut paths = vec![(start, Vec::new())];
    if ends_there(start) {
        return Some(Vec::new());
    }
    while !paths.is_empty() {
        for (at, path) in std::mem::take(&mut paths) {
            for (step, next) in steps.iter().filter_map(|step| Some((*step, at.after(*step, board)?))) {
                if seen.insert((next.landed.corner, next.landed.facing, next.spin)) {
                    let path = [&path[..], &[step]].concat();
                    if ends_there(next) {
                        return Some(path);
                    }
                    paths.push((next, path));
                }
            }
        }
    }
    None
}
