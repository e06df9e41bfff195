//! What a well shows behind and among its tiles: an item's aim, a puzzle's guide, and flashes.

use super::tiles::Face;
use crate::games::tetris::rules::{BOX_REACH, Falling, Kind, Point, Tile};

pub struct Scenery<'a> {
    /// The centre and the radius of a blast's ring.
    pub burst: Option<(Point, i32)>,
    pub aim: Option<Aim>,
    /// Where a puzzle or a drill wants its pieces.
    pub guide: Vec<(Point, Kind)>,
    /// The empty cells that the coach points to.
    pub marks: &'a [Point],
    pub flash: Option<Flash>,
}

/// What the falling item would destroy if it were dropped now.
#[derive(Clone, Copy)]
pub enum Aim {
    /// The square around the place where a Box lands.
    Around(Point),
    /// Every cell under a Weight that has landed.
    Under(Falling),
}

impl Aim {
    pub fn of(landed: Falling) -> Option<Self> {
        match landed.piece.kind {
            Kind::Box => Some(Self::Around(landed.corner)),
            Kind::Weight => Some(Self::Under(landed)),
            _ => None,
        }
    }

    fn covers(self, (x, y): Point) -> bool {
        match self {
            Self::Around(centre) => distance((x, y), centre) <= BOX_REACH,
            Self::Under(weight) => {
                let lowest = weight.cells().filter(|(column, _)| *column == x).map(|(_, row)| row).min();
                lowest.is_some_and(|lowest| y < lowest)
            }
        }
    }
}

#[derive(Clone, Copy)]
pub enum Flash {
    /// Full rows flash from this column on. The columns before it are already swept away.
    FullRows(i32),
    EveryTile,
    Around(Point),
}

impl Scenery<'_> {
    pub fn ground(&self, point: Point) -> Face {
        if self.burst.is_some_and(|(centre, radius)| distance(point, centre) == radius) {
            Face::Spark
        } else if self.is_aimed_at(point) || self.marks.contains(&point) {
            Face::Aim
        } else if let Some((_, kind)) = self.guide.iter().find(|(place, _)| *place == point) {
            Face::Guide(*kind)
        } else {
            Face::Empty { is_in_an_odd_column: point.0 % 2 == 1 }
        }
    }

    pub fn settled(&self, point @ (x, _): Point, row: &[Option<Tile>]) -> Option<Face> {
        let tile = row[x as usize];
        match self.flash {
            Some(Flash::FullRows(swept)) if !row.contains(&None) => (x >= swept).then_some(Face::Flash),
            Some(Flash::EveryTile) if tile.is_some() => Some(Face::Flash),
            Some(Flash::Around(centre)) if distance(point, centre) <= BOX_REACH => Some(Face::Flash),
            // The letter of an item matters more than the aim.
            _ if self.is_aimed_at(point) && tile?.mark.is_none() => tile.map(Face::Doomed),
            _ => tile.map(Face::Solid),
        }
    }

    fn is_aimed_at(&self, point: Point) -> bool {
        self.aim.is_some_and(|aim| aim.covers(point))
    }
}

/// The Chebyshev distance, in which a diagonal step counts as one.
fn distance((x, y): Point, (other_x, other_y): Point) -> i32 {
    (x - other_x).abs().max((y - other_y).abs())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::tetris::rules::{Board, Piece, VISIBLE_ROWS, WIDTH};

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn a_weight_destroys_exactly_the_tiles_that_it_aims_at(rows in "([#.]{9}\\./){0,11}#[#.]{8}\\.", shift in -3..3) {
            let before: Board = rows.parse().unwrap();
            let landed = before.dropped("weight".parse::<Piece>().unwrap().spawned().moved((shift, 0)));
            let mut after = before;
            let mut weight = Some(landed);
            while let Some(place) = weight {
                weight = after.drill(place);
            }
            for (x, y) in (0..WIDTH).flat_map(|x| (0..VISIBLE_ROWS).map(move |y| (x, y))) {
                if before.row(y)[x as usize].is_some() {
                    prop_assert_eq!(Aim::of(landed).unwrap().covers((x, y)), after.row(y)[x as usize].is_none());
                }
            }
        }
    }
}
