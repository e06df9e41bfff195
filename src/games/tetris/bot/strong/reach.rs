//! Every place where a piece can lock, with tucks and spins. Each step is taken at all heights at once.

use std::array;

use super::grid::{COLUMNS, Grid, MARGIN, Shape, below, height};
use crate::games::tetris::{
    bot::path::Placement,
    rules::{Falling, Kind, ROWS, Spin, rotation},
};

const LANES: usize = COLUMNS + MARGIN as usize;

/// A set of places for a piece's corner: a word for each column and a bit for each row, both counted from the margin.
type Places = [u32; LANES];

struct FloodFill {
    kind: Kind,
    /// The grid with its walls, floor and ceiling.
    solid: [u32; LANES + 4],
    /// The places where the piece fits. This array and those below are indexed by facing.
    free: [Places; 4],
    reached: [Places; 4],
    turned_into: [Places; 4],
    kicked_far_into: [Places; 4],
}

/// Adds every reachable placement to `found`, with its best spin. `turns` are in clockwise quarters.
pub fn placements(grid: &Grid, start: Falling, turns: &[u8], found: &mut Vec<Placement>) {
    let Falling { piece, corner: (x, y), .. } = start;
    let mut fill = FloodFill::new(grid, piece.kind);
    // Turning an O moves only its mark.
    let turns = if piece.kind.turns() && (piece.kind != Kind::O || piece.mark.is_some()) { turns } else { &[] };
    let facings = if turns.is_empty() { start.facing..start.facing + 1 } else { 0..4 };
    if y >= grid.top() {
        facings.clone().for_each(|facing| fill.drop_from_above(facing.into()));
    } else {
        fill.reached[usize::from(start.facing)][(x + MARGIN) as usize] = 1 << (y + MARGIN);
    }
    while facings.clone().any(|facing| fill.has_more_to_find(facing.into())) {
        let before = fill.reached;
        for facing in facings.clone() {
            fill.slide_and_fall(facing.into());
            turns.iter().for_each(|quarters| fill.turn(facing, *quarters));
        }
        if fill.reached == before {
            break;
        }
    }
    if matches!(piece.kind, Kind::I | Kind::S | Kind::Z) && piece.mark.is_none() {
        fill.remove_duplicates();
    }
    facings.for_each(|facing| fill.list(Falling { facing, ..start }, found));
}

fn raised(places: u32, by: i32) -> u32 {
    if by >= 0 { places << by } else { places >> -by }
}

impl FloodFill {
    fn new(grid: &Grid, kind: Kind) -> Self {
        let mut solid = [u32::MAX; LANES + 4];
        for (walled, column) in solid[MARGIN as usize..].iter_mut().zip(grid.0) {
            *walled = !((!column & below(ROWS as i32)) << MARGIN);
        }
        let free = Shape::all(kind).each_ref().map(|shape| {
            let mut free = [u32::MAX; LANES];
            for (x, y) in &shape.cells {
                free.iter_mut().zip(&solid[*x as usize..]).for_each(|(free, solid)| *free &= !solid >> y);
            }
            free
        });
        let none = [[0; LANES]; 4];
        Self { kind, solid, free, reached: none, turned_into: none, kicked_far_into: none }
    }

    fn drop_from_above(&mut self, facing: usize) {
        self.reached[facing] = self.free[facing].map(|free| free & !below(height(!free & below(height(free)))));
    }

    fn resting(&self, facing: usize, lane: usize) -> u32 {
        let free = self.free[facing][lane];
        free & !(free << 1)
    }

    /// Where three corners around a T are blocked, and where both front ones are.
    fn cornered(&self, facing: usize, lane: usize) -> (u32, u32) {
        let (left, right) = (self.solid[lane], self.solid[lane + 2]);
        let corners @ [a, b, c, d] = [left >> 2, right >> 2, right, left];
        let three = if self.kind == Kind::T { a & b & (c | d) | c & d & (a | b) } else { 0 };
        (three, corners[facing] & corners[(facing + 1) % 4])
    }

    /// Whether a resting place is still unreached or could be a spin. On most boards, plain drops leave none.
    fn has_more_to_find(&self, facing: usize) -> bool {
        let open = |lane: usize| !self.reached[facing][lane] | self.cornered(facing, lane).0;
        (0..LANES).any(|lane| self.resting(facing, lane) & open(lane) != 0)
    }

    fn slide_and_fall(&mut self, facing: usize) {
        let free = &self.free[facing];
        let reached = &mut self.reached[facing];
        let mut beside = 0;
        for lane in (0..LANES).chain((0..LANES).rev()) {
            let mut fresh = reached[lane] | beside & free[lane];
            while fresh != 0 {
                reached[lane] |= fresh;
                fresh = fresh >> 1 & free[lane] & !reached[lane];
            }
            beside = reached[lane];
        }
    }

    fn turn(&mut self, facing: u8, quarters: u8) {
        let to = usize::from((facing + quarters) % 4);
        let kicks = rotation::kicks(self.kind, facing, quarters);
        for (lane, mut waiting) in self.reached[usize::from(facing)].into_iter().enumerate() {
            for (kick, (right, up)) in kicks.into_iter().enumerate() {
                if waiting == 0 {
                    break;
                }
                let lane = lane.wrapping_add_signed(right as isize);
                let Some(free) = self.free[to].get(lane) else { continue };
                let arrived = raised(waiting, up) & free;
                waiting &= !raised(arrived, -up);
                self.reached[to][lane] |= arrived;
                self.turned_into[to][lane] |= arrived;
                if rotation::is_long(kick, quarters) {
                    self.kicked_far_into[to][lane] |= arrived;
                }
            }
        }
    }

    /// Removes duplicates, because an I, S or Z fills the same cells in two facings.
    fn remove_duplicates(&mut self) {
        let shapes = Shape::all(self.kind);
        for (facing, twin) in [(0, 2), (1, 3)] {
            let ((x, y), (twin_x, twin_y)) = (shapes[facing].origin, shapes[twin].origin);
            let known = |lane: usize| self.reached[facing].get(lane.wrapping_add_signed((twin_x - x) as isize));
            self.reached[twin] =
                array::from_fn(|lane| self.reached[twin][lane] & !raised(*known(lane).unwrap_or(&0), y - twin_y));
        }
    }

    fn list(&self, piece: Falling, found: &mut Vec<Placement>) {
        let facing = usize::from(piece.facing);
        for lane in 0..LANES {
            let mut landings = self.reached[facing][lane] & self.resting(facing, lane);
            while landings != 0 {
                let row = landings.trailing_zeros();
                let landed = Falling { corner: (lane as i32 - MARGIN, row as i32 - MARGIN), ..piece };
                found.push(Placement { landed, spin: self.spin(facing, lane, 1 << row) });
                landings &= landings - 1;
            }
        }
    }

    fn spin(&self, facing: usize, lane: usize, place: u32) -> Spin {
        let (three, front) = self.cornered(facing, lane);
        if place & three & self.turned_into[facing][lane] == 0 {
            Spin::None
        } else if place & (front | self.kicked_far_into[facing][lane]) == 0 {
            Spin::Mini
        } else {
            Spin::Full
        }
    }
}
