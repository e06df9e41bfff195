//! The Super Rotation System, and what counts as a T-spin.

use super::{Board, Falling, Kind, Point};

/// Offsets tried in order for a clockwise turn, by the facing that it starts from.
/// An anticlockwise turn tries the opposites of the clockwise turn that would undo it.
const KICKS: [[Point; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: [[Point; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
/// SRS has no half turn. This one steps off a floor or a wall, and no further.
const HALF_TURN_KICKS: [Point; 5] = [(0, 0), (0, 1), (1, 0), (-1, 0), (0, -1)];

/// Turns a piece by one to three clockwise quarters. Also returns whether it took a quarter turn's last, long kick.
pub fn turned(board: &Board, falling: Falling, quarters: u8) -> Option<(Falling, bool)> {
    if !falling.piece.kind.turns() {
        return None;
    }
    let turned = Falling { facing: (falling.facing + quarters) % 4, ..falling };
    let kicks = kicks(falling.piece.kind, falling.facing, quarters);
    let kick = kicks.iter().position(|kick| board.fits(turned.moved(*kick)))?;
    Some((turned.moved(kicks[kick]), is_long(kick, quarters)))
}

pub fn kicks(kind: Kind, facing: u8, quarters: u8) -> [Point; 5] {
    let table = if kind == Kind::I { &I_KICKS } else { &KICKS };
    match quarters {
        1 => table[usize::from(facing)],
        3 => table[usize::from((facing + 3) % 4)].map(|(x, y)| (-x, -y)),
        _ => HALF_TURN_KICKS,
    }
}

pub fn is_long(kick: usize, quarters: u8) -> bool {
    kick == 4 && quarters != 2
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// A T that has just turned spins if three of its corners are blocked: fully if both front ones are, or by a long kick.
pub fn spin(board: &Board, falling: Falling, long_kick: bool) -> Spin {
    let (x, y) = falling.corner;
    let clockwise_from_top_left = [(x, y + 2), (x + 2, y + 2), (x + 2, y), (x, y)];
    let blocked = clockwise_from_top_left.map(|corner| !board.is_free(corner));
    let front = usize::from(falling.facing);
    if falling.piece.kind != Kind::T || blocked.iter().filter(|blocked| **blocked).count() < 3 {
        Spin::None
    } else if long_kick || (blocked[front] && blocked[(front + 1) % 4]) {
        Spin::Full
    } else {
        Spin::Mini
    }
}
