//! The fewest presses that bring a new piece over its place.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::LazyLock,
};

use strum::VariantArray;

use super::{Board, Falling, Kind, Piece, Step, WIDTH, rotation};

/// In the order that breaks ties, which gives the usual advice: to the wall first, and turn last.
const STEPS: [Step; 7] = [Step::WallLeft, Step::WallRight, Step::Left, Step::Right, Step::Cw, Step::Ccw, Step::Flip];
/// A higher stack may stand in the way of the shortest path.
const HIGHEST_STACK: usize = 16;

/// By footprint, in open air.
static SHORTEST: LazyLock<BTreeMap<u64, Vec<Step>>> = LazyLock::new(|| {
    let mut shortest = BTreeMap::new();
    let spawned = Kind::VARIANTS.iter().map(|kind| (Piece::plain(*kind).spawned(), Vec::new()));
    let (mut waiting, mut seen) = (spawned.collect::<VecDeque<_>>(), Vec::new());
    while let Some((at, path)) = waiting.pop_front() {
        if !seen.contains(&at) {
            seen.push(at);
            waiting.extend(STEPS.map(|step| (after(at, step), [&path[..], &[step]].concat())));
            shortest.entry(footprint(at)).or_insert(path);
        }
    }
    shortest
});

fn after(at: Falling, step: Step) -> Falling {
    let air = Board::default();
    let moved = match step {
        Step::WallLeft => Some(air.slid(at, -1)),
        Step::WallRight => Some(air.slid(at, 1)),
        Step::Left => air.shifted(at, (-1, 0)),
        Step::Right => air.shifted(at, (1, 0)),
        _ => rotation::turned(&air, at, step.quarters()).map(|(turned, _)| turned),
    };
    // Height makes no difference in open air.
    moved.map_or(at, |moved| Falling { corner: (moved.corner.0, at.corner.1), ..moved })
}

/// A piece's cells and columns, whatever its height and however it was turned to get them.
fn footprint(falling: Falling) -> u64 {
    let bottom = falling.bottom();
    falling.cells().map(|(x, y)| 1 << ((y - bottom) * WIDTH + x)).sum()
}

/// None if the piece did not simply drop into its place, or has a mark, which is a reason to turn it.
pub fn shortest(board: &Board, landed: Falling) -> Option<&'static [Step]> {
    let height = board.stack().len();
    let dropped = board.dropped(landed.moved((0, height as i32)));
    let is_plain = height <= HIGHEST_STACK && dropped == landed && landed.piece.mark.is_none();
    SHORTEST.get(&footprint(landed)).filter(|_| is_plain).map(Vec::as_slice)
}
