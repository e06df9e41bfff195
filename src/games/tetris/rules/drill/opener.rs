//! An opener's shape, and whether an order of pieces can build it.

use crate::{
    core::Chance,
    games::tetris::rules::{
        Board, Falling, Kind, Point, Spin, WIDTH, bags, rotation,
        solver::{self, Gaps, MOST_ROWS, Order, Rotations},
    },
};

#[derive(Debug, PartialEq, Eq)]
pub struct Opener {
    pub id: &'static str,
    /// Each variation has a drawing for each bag, all as if no row cleared. A drawing has rows from the top, with a
    /// piece's letter in its cells. A capital `T` must spin in.
    pub variations: &'static [&'static [&'static str]],
}

/// The part of an opener that is yet to be built.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub is_mirrored: bool,
    slots: Vec<Slot>,
}

/// The place of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot {
    kind: Kind,
    cells: [Point; 4],
    bag: usize,
    /// The rows that the piece must clear with a spin, or 0.
    spun_rows: u32,
    /// A bit for each row of `cells` that the finished shape fills.
    full_rows: u32,
}

impl Opener {
    /// Every variation, and its mirror.
    pub fn shapes(&self) -> Vec<Shape> {
        let shapes = self.variations.iter().map(|drawings| Shape::drawn(drawings));
        shapes.flat_map(|shape| [shape.mirrored(), shape]).collect()
    }

    /// The shapes in a random order, and random bags in which the first of them can be built.
    pub fn deal(&self, chance: &mut Chance) -> (Vec<Shape>, Vec<Kind>) {
        let mut shapes = self.shapes();
        chance.shuffle(&mut shapes);
        let mut pieces = Vec::new();
        let mut board = Board::default();
        let mut rest = shapes[0].clone();
        // Finding one good bag after another takes far fewer tries than finding them all at once.
        while !rest.slots.is_empty() {
            let bag = bags::first_pieces(Kind::TETROMINOES.len(), chance);
            let Some(way) = rest.earliest_bag().way(&board, &bag, Rotations::Quarters) else { continue };
            pieces.extend(bag);
            for piece in way {
                board = board.after(piece);
                rest = rest.after(piece);
            }
        }
        (shapes, pieces)
    }
}

impl Shape {
    fn drawn(drawings: &[&str]) -> Self {
        let mut slots = Vec::new();
        for (bag, drawing) in drawings.iter().enumerate() {
            let rows = (0..).zip(drawing.split_whitespace().rev());
            let letters: Vec<(Point, char)> =
                rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| ((x, y), letter))).collect();
            for (letter, kind) in "iotszjlT".chars().zip(Kind::TETROMINOES.into_iter().chain([Kind::T])) {
                let cells: Vec<Point> = letters.iter().filter(|(_, own)| *own == letter).map(|(at, _)| *at).collect();
                if let Ok(cells) = cells.try_into() {
                    slots.push(Slot { kind, cells, bag, spun_rows: u32::from(letter == 'T'), full_rows: 0 });
                }
            }
        }
        let all_cells: Vec<Point> = slots.iter().flat_map(|slot| slot.cells).collect();
        let is_full = |y: i32| all_cells.iter().filter(|cell| cell.1 == y).count() == WIDTH as usize;
        for slot in slots.iter_mut().filter(|slot| slot.spun_rows > 0) {
            slot.full_rows = slot.cells.iter().filter(|(_, y)| is_full(*y)).fold(0, |rows, (_, y)| rows | 1 << y);
            slot.spun_rows = slot.full_rows.count_ones();
        }
        Self { is_mirrored: false, slots }
    }

    fn mirrored(&self) -> Self {
        let mirror = |slot: &Slot| Slot {
            kind: slot.kind.mirrored(),
            cells: slot.cells.map(|(x, y)| (WIDTH - 1 - x, y)),
            ..*slot
        };
        Self { is_mirrored: !self.is_mirrored, slots: self.slots.iter().map(mirror).collect() }
    }

    fn earliest_bag(&self) -> Self {
        Self { slots: self.slots.iter().copied().filter(|slot| slot.bag == self.slots[0].bag).collect(), ..*self }
    }

    fn slot_of(&self, piece: Falling) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.is_filled_by(piece))
    }

    /// The rows that a piece in this place must clear with a spin. Returns `None` if the shape has no such place.
    pub fn spin_needed_at(&self, piece: Falling) -> Option<u32> {
        self.slot_of(piece).map(|slot| slot.spun_rows)
    }

    /// What is left once `piece` has filled its slot, and any rows of a spin have cleared.
    pub fn after(&self, piece: Falling) -> Self {
        let cleared = self.slot_of(piece).map_or(0, |slot| slot.full_rows);
        let lowered = |y: i32| y - (cleared & ((1 << y) - 1)).count_ones() as i32;
        let lower = |slot: &Slot| {
            let full = (0..MOST_ROWS as i32).filter(|y| slot.full_rows >> y & 1 == 1);
            let full_rows = full.fold(0, |rows, y| rows | 1 << lowered(y));
            Slot { cells: slot.cells.map(|(x, y)| (x, lowered(y))), full_rows, ..*slot }
        };
        let others = self.slots.iter().filter(|slot| !slot.is_filled_by(piece));
        Self { slots: others.map(lower).collect(), ..*self }
    }

    /// The placements that build the rest on `board`. `pieces` are the held one, if any, and then the queue.
    pub fn way(&self, board: &Board, pieces: &[Kind], rotations: Rotations) -> Option<Vec<Falling>> {
        self.way_with(board, Order::of(pieces), rotations, &mut Vec::new())
    }

    /// Many orders of play lead to one position, so `dead_ends` keeps those that have been tried.
    fn way_with(
        &self,
        board: &Board,
        order: Order,
        rotations: Rotations,
        dead_ends: &mut Vec<(Order, Self)>,
    ) -> Option<Vec<Falling>> {
        if self.slots.is_empty() {
            return Some(Vec::new());
        }
        if dead_ends.iter().any(|(tried, shape)| *tried == order && shape == self) {
            return None;
        }
        for (kind, rest) in order.choices() {
            for piece in self.open_places(board, kind, rotations) {
                if let Some(mut way) = self.after(piece).way_with(&board.after(piece), rest, rotations, dead_ends) {
                    way.insert(0, piece);
                    return Some(way);
                }
            }
        }
        dead_ends.push((order, self.clone()));
        None
    }

    /// The slots that a piece of this kind can fill now.
    fn open_places(&self, board: &Board, kind: Kind, rotations: Rotations) -> Vec<Falling> {
        let mut places = Vec::new();
        solver::locks(
            Gaps::under(board, MOST_ROWS),
            kind,
            rotations,
            |_| true,
            |lock, left| {
                let piece = lock.piece();
                let Some(slot) = self.slot_of(piece) else { return };
                let spins = rotation::spin(board, piece, false) != Spin::None;
                if MOST_ROWS - left.rows() == slot.spun_rows && (spins || slot.spun_rows == 0) {
                    places.push(piece);
                }
            },
        );
        places
    }

    /// The cells of the earliest unfinished bag, and of any piece that this bag has no place for.
    pub fn guide(&self) -> Vec<(Point, Kind)> {
        let mut shown: Vec<&Slot> = Vec::new();
        for slot in &self.slots {
            let is_due = slot.bag <= self.slots[0].bag + 1;
            if is_due && shown.iter().all(|earlier| earlier.kind != slot.kind) {
                shown.push(slot);
            }
        }
        // A later bag shows only once the first is nearly built, since it would hide the first one's shape.
        if shown.iter().filter(|slot| slot.bag == self.slots[0].bag).count() > 2 {
            shown.retain(|slot| slot.bag == self.slots[0].bag);
        }
        shown.iter().flat_map(|slot| slot.cells.map(|cell| (cell, slot.kind))).collect()
    }
}

impl Slot {
    fn is_filled_by(&self, piece: Falling) -> bool {
        piece.piece.kind == self.kind && piece.cells().all(|cell| self.cells.contains(&cell))
    }
}
