//! A band is two rows of a well. Wells are drawn in bands, so that a key redraws only those that the piece touches.

use ratatui::layout::Rect;

use super::{
    callout::Callout,
    tiles::{Face, Tiler, tiles},
};
use crate::{
    games::tetris::rules::{BOX_REACH, Cause, Falling, Kind, Point, Tile, WIDTH},
    ui::{Panel, Surface},
};

/// Tiles three pixels high share screen rows, and two rows of tiles always fill whole screen rows.
pub const BAND_ROWS: i32 = 2;

#[derive(PartialEq)]
pub struct Band {
    pub side: u16,
    /// The upper row comes first. A well with an odd number of rows lacks the last one.
    pub rows: [Option<Row>; BAND_ROWS as usize],
    pub scenery: Scenery,
    /// The ghost, the hint and the piece are each `None` unless they have a cell in this band.
    pub ghost: Option<Falling>,
    pub hint: Option<Falling>,
    pub piece: Option<Falling>,
}

#[derive(PartialEq)]
pub struct Row {
    pub y: i32,
    pub tiles: [Option<Tile>; WIDTH as usize],
}

/// What the whole well shows behind and among its tiles.
#[derive(Clone, Copy, PartialEq)]
pub struct Scenery {
    /// Rows from this one up are above the field, and have no ground.
    pub height: i32,
    /// The centre and the radius of a blast's ring.
    pub burst: Option<(Point, i32)>,
    pub aim: Option<Aim>,
    /// Where a puzzle wants its pieces.
    pub guide: &'static [(Point, Kind)],
    pub flash: Option<Flash>,
}

/// What the falling item would destroy if it were dropped now.
#[derive(Clone, Copy, PartialEq)]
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
            Self::Under(weight) => weight.cells().any(|(column, row)| column == x && row > y),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flash {
    /// Full rows flash from this column on. The columns before it are already swept away.
    FullRows(i32),
    EveryTile,
    Around(Point),
}

/// A whole well with a callout. It is one panel, because the callout lies between the ground and tiles of many bands.
#[derive(PartialEq)]
pub struct CalledOut {
    pub bands: Vec<Band>,
    pub cause: Cause,
    /// The rows of the screen above the stack and the ghost.
    pub headroom: u16,
}

/// The part of a well's inside that the band with this index takes, counting from the top.
pub fn band_area(inside: Rect, side: u16, index: usize) -> Rect {
    let height = side * BAND_ROWS as u16 / 2;
    Rect { y: inside.y + index as u16 * height, height, ..inside }.intersection(inside)
}

impl Panel for Band {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let tiler = Tiler::new(self.side, surface.look);
        self.draw_ground(tiler, surface, area);
        self.draw_tiles(tiler, surface, area);
    }
}

impl Panel for CalledOut {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let Some(first) = self.bands.first() else { return };
        let tiler = Tiler::new(first.side, surface.look);
        for (index, band) in self.bands.iter().enumerate() {
            band.draw_ground(tiler, surface, band_area(area, tiler.side, index));
        }
        surface.draw(Callout { tiler, cause: self.cause, headroom: self.headroom }, area);
        for (index, band) in self.bands.iter().enumerate() {
            band.draw_tiles(tiler, surface, band_area(area, tiler.side, index));
        }
    }
}

impl Band {
    fn draw_ground(&self, tiler: Tiler, surface: &mut Surface, area: Rect) {
        for (index, row) in (0..).zip(self.rows.iter().flatten()).filter(|(_, row)| row.y < self.scenery.height) {
            for x in 0..WIDTH {
                let corner = (x as u16 * tiler.side, index * tiler.side);
                tiler.put(self.scenery.ground((x, row.y)), corner, area, surface.buffer());
            }
        }
    }

    /// Each layer covers those before it, so no effect can hide a tile.
    fn draw_tiles(&self, tiler: Tiler, surface: &mut Surface, area: Rect) {
        for row in self.rows.iter().flatten() {
            for x in 0..WIDTH {
                if let Some(face) = self.scenery.settled(row, x) {
                    self.put(face, (x, row.y), tiler, surface, area);
                }
            }
        }
        self.put_piece(self.ghost, Face::Ghost, tiler, surface, area);
        self.put_piece(self.hint, |_| Face::Hint, tiler, surface, area);
        self.put_piece(self.piece, Face::Solid, tiler, surface, area);
    }

    fn put_piece(
        &self,
        piece: Option<Falling>,
        face: fn(Tile) -> Face,
        tiler: Tiler,
        surface: &mut Surface,
        area: Rect,
    ) {
        for (point, tile) in piece.into_iter().flat_map(tiles) {
            self.put(face(tile), point, tiler, surface, area);
        }
    }

    /// A point outside this band is left out.
    fn put(&self, face: Face, (x, y): Point, tiler: Tiler, surface: &mut Surface, area: Rect) {
        if let Some(index) = self.rows.iter().flatten().position(|row| row.y == y) {
            tiler.put(face, (x as u16 * tiler.side, index as u16 * tiler.side), area, surface.buffer());
        }
    }
}

impl Scenery {
    fn ground(&self, point: Point) -> Face {
        if self.burst.is_some_and(|(centre, radius)| distance(point, centre) == radius) {
            Face::Spark
        } else if self.is_aimed_at(point) {
            Face::Aim
        } else if let Some((_, kind)) = self.guide.iter().find(|(place, _)| *place == point) {
            Face::Guide(*kind)
        } else {
            Face::Empty(point.0)
        }
    }

    fn settled(&self, row: &Row, x: i32) -> Option<Face> {
        let point = (x, row.y);
        let tile = row.tiles[x as usize];
        match self.flash {
            Some(Flash::FullRows(swept)) if !row.tiles.contains(&None) => (x >= swept).then_some(Face::Flash),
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
    use crate::games::tetris::rules::{Board, Piece, VISIBLE_ROWS};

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
