//! Pieces: their shapes, their marks, and where their cells are.

use std::str::FromStr;

use crate::core::{list, named, number};

/// A place on the field: x from the left, y from the floor.
pub type Point = (i32, i32);

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(ascii_case_insensitive)]
pub enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
    #[strum(serialize = "all")]
    AllClear,
    #[strum(serialize = "box")]
    Box,
    #[strum(serialize = "weight")]
    Weight,
}

impl Kind {
    pub const TETROMINOES: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    pub fn turns(self) -> bool {
        !matches!(self, Self::AllClear | Self::Box | Self::Weight)
    }

    pub fn mirrored(self) -> Self {
        match self {
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::J => Self::L,
            Self::L => Self::J,
            _ => self,
        }
    }

    /// The side of the square that the piece turns in, and its cells there in reading order.
    fn shape(self) -> (i32, &'static [Point]) {
        match self {
            Self::I => (4, &[(0, 2), (1, 2), (2, 2), (3, 2)]),
            Self::O | Self::AllClear => (2, &[(0, 1), (1, 1), (0, 0), (1, 0)]),
            Self::T => (3, &[(1, 2), (0, 1), (1, 1), (2, 1)]),
            Self::S => (3, &[(1, 2), (2, 2), (0, 1), (1, 1)]),
            Self::Z => (3, &[(0, 2), (1, 2), (1, 1), (2, 1)]),
            Self::J => (3, &[(0, 2), (0, 1), (1, 1), (2, 1)]),
            Self::L => (3, &[(2, 2), (0, 1), (1, 1), (2, 1)]),
            Self::Box => (1, &[(0, 0)]),
            Self::Weight => (4, &[(1, 1), (2, 1), (0, 0), (1, 0), (2, 0), (3, 0)]),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Line,
    Double,
}

/// A piece as it is dealt, previewed and held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: Kind,
    /// A mark, and which cell carries it.
    pub mark: Option<(Mark, u8)>,
}

impl Piece {
    pub const fn plain(kind: Kind) -> Self {
        Self { kind, mark: None }
    }

    /// The item's name in the script protocol.
    pub fn item(self) -> Option<&'static str> {
        match self.mark {
            Some((mark, _)) => Some(mark.into()),
            None => (!self.kind.turns()).then(|| self.kind.into()),
        }
    }

    /// The piece where it first appears: centred, flat side down, its lowest cells on row 18.
    pub fn spawned(self) -> Falling {
        let (side, cells) = self.kind.shape();
        let lowest = cells.iter().map(|(_, y)| *y).min().unwrap_or(0);
        Falling { piece: self, corner: ((10 - side) / 2, 18 - lowest), facing: 0 }
    }
}

/// Reads a list of pieces separated by commas. Plain tetrominoes need no commas.
pub fn read_queue(text: &str) -> Result<Vec<Piece>, String> {
    let run = |entry: &str| {
        let letters = entry.split_whitespace().flat_map(str::chars).map(|letter| letter.to_string().parse().ok());
        letters.collect::<Option<Vec<Piece>>>().filter(|pieces| !pieces.is_empty())
    };
    Ok(list(text, |entry| run(entry).map_or_else(|| Ok(vec![entry.parse()?]), Ok))?.concat())
}

pub fn write_queue(pieces: &[Piece]) -> String {
    let spell = |piece: &Piece| {
        let mark = piece.mark.map(|(mark, cell)| format!(":{}:{cell}", <&str>::from(mark)));
        <&str>::from(piece.kind).to_string() + &mark.unwrap_or_default()
    };
    let separator = if pieces.iter().any(|piece| piece.item().is_some()) { "," } else { "" };
    pieces.iter().map(spell).collect::<Vec<String>>().join(separator)
}

impl FromStr for Piece {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split(':').collect::<Vec<_>>()[..] {
            [kind] => Ok(Self::plain(named(kind)?)),
            [kind, mark, cell] if named::<Kind>(kind)?.turns() => {
                Ok(Self { kind: named(kind)?, mark: Some((named(mark)?, number(cell, 0..=3)?)) })
            }
            _ => Err("write a piece as T, T:line:0 to 3, T:double:0 to 3, all, box or weight".into()),
        }
    }
}

/// A piece on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    /// The bottom left of the square that the piece turns in.
    pub corner: Point,
    /// Clockwise quarter turns from the facing in which the piece appeared.
    pub facing: u8,
}

impl Falling {
    /// A tetromino with its [centre](Self::centre) at this point.
    pub fn centred(kind: Kind, facing: u8, (x, y): Point) -> Self {
        let piece = Self { piece: Piece::plain(kind), corner: (0, 0), facing };
        let (right, up) = piece.centre();
        piece.moved((x - right, y - up))
    }

    /// The cell that a tetromino turns about. Fumens and engines give a piece's place by this cell.
    pub fn centre(self) -> Point {
        let cell = match self.piece.kind {
            Kind::I => self.cells().nth(1),
            Kind::O => self.cells().nth(2),
            _ => None,
        };
        cell.unwrap_or(self.moved((1, 1)).corner)
    }

    pub fn moved(self, (right, up): Point) -> Self {
        Self { corner: (self.corner.0 + right, self.corner.1 + up), ..self }
    }

    /// The cells keep their order as the piece turns, which is how a mark turns with it.
    pub fn cells(self) -> impl Iterator<Item = Point> {
        let (side, cells) = self.piece.kind.shape();
        let far = side - 1;
        cells.iter().map(move |&(x, y)| {
            let (x, y) = match self.facing {
                0 => (x, y),
                1 => (y, far - x),
                2 => (far - x, far - y),
                _ => (far - y, x),
            };
            (self.corner.0 + x, self.corner.1 + y)
        })
    }

    pub fn marked_cells(self) -> impl Iterator<Item = (Point, Option<Mark>)> {
        let mark_of = move |index| self.piece.mark.filter(|(_, cell)| *cell == index).map(|(mark, _)| mark);
        self.cells().zip((0..).map(mark_of))
    }

    /// Whether both are of one kind and fill the same cells, whatever their facings.
    pub fn fills_the_cells_of(self, other: Self) -> bool {
        self.piece.kind == other.piece.kind && self.cells().all(|cell| other.cells().any(|theirs| theirs == cell))
    }

    pub fn bottom(self) -> i32 {
        self.cells().map(|(_, y)| y).min().unwrap_or(0)
    }
}
