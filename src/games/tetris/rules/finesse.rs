//! The fewest presses that bring a new piece over its place.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::LazyLock,
};

use strum::VariantArray;

use super::{Board, Falling, Kind, Piece, Step, WIDTH, rotation, solver::Rotations};

/// The order of the steps breaks ties, and gives the usual advice: go to the wall first, and turn last.
const STEPS: [Step; 7] = [Step::WallLeft, Step::WallRight, Step::Left, Step::Right, Step::Cw, Step::Ccw, Step::Flip];
/// A higher stack may stand in the way of the shortest path.
const HIGHEST_STACK: usize = 16;

type Paths = BTreeMap<u64, Vec<Step>>;

static WITH_HALF_TURNS: LazyLock<Paths> = LazyLock::new(|| shortest_paths(&STEPS));
static WITH_QUARTER_TURNS: LazyLock<Paths> = LazyLock::new(|| shortest_paths(&STEPS[..STEPS.len() - 1]));

/// The shortest path to each footprint on an empty board.
fn shortest_paths(steps: &[Step]) -> Paths {
    let mut shortest = BTreeMap::new();
    let spawned = Kind::VARIANTS.iter().map(|kind| (Piece::plain(*kind).spawned(), Vec::new()));
    let mut waiting: VecDeque<_> = spawned.collect();
    let mut seen = Vec::new();
    while let Some((at, path)) = waiting.pop_front() {
        if !seen.contains(&at) {
            seen.push(at);
            waiting.extend(steps.iter().map(|step| (after(at, *step), [&path[..], &[*step]].concat())));
            shortest.entry(footprint(at)).or_insert(path);
        }
    }
    shortest
}

fn after(at: Falling, step: Step) -> Falling {
    let air = Board::default();
    let moved = match step {
        Step::WallLeft => Some(air.slid(at, -1)),
        Step::WallRight => Some(air.slid(at, 1)),
        Step::Left => air.shifted(at, (-1, 0)),
        Step::Right => air.shifted(at, (1, 0)),
        _ => rotation::turned(&air, at, step.quarters()).map(|(turned, _)| turned),
    };
    // Height makes no difference on an empty board.
    moved.map_or(at, |moved| Falling { corner: (moved.corner.0, at.corner.1), ..moved })
}

/// A bit mask of a piece's cells, which ignores its height and its facing.
fn footprint(falling: Falling) -> u64 {
    let bottom = falling.bottom();
    falling.cells().map(|(x, y)| 1 << ((y - bottom) * WIDTH + x)).sum()
}

/// The shortest path to a placement. Returns `None` after a tuck, on a high stack, or for a marked piece, which may
/// need extra turns to place its mark.
pub fn shortest(board: &Board, landed: Falling, rotations: Rotations) -> Option<&'static [Step]> {
    let height = board.stack().len();
    let dropped = board.dropped(landed.moved((0, height as i32)));
    let is_plain = height <= HIGHEST_STACK && dropped == landed && landed.piece.mark.is_none();
    if !is_plain {
        return None;
    }
    let paths = if rotations == Rotations::Quarters { &WITH_QUARTER_TURNS } else { &WITH_HALF_TURNS };
    paths.get(&footprint(landed)).map(Vec::as_slice)
}
