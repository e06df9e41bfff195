//! The protocol's messages. Unknown messages and fields are ignored.
//!
//! JSON has one kind of number, so `4` and `4.0` are the same. Fields that do not affect play may hold anything.

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, Error},
};
use serde_json::Value;

use crate::games::tetris::{
    bot::path::Placement,
    rules::{Falling, Kind, Spin, WIDTH},
};

pub const BOARD_ROWS: i32 = 40;

#[derive(Debug, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Rules {
        #[serde(skip_deserializing)]
        randomizer: &'static str,
    },
    Start(Start),
    Stop,
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: Tetromino,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Answer {
    Info {
        #[serde(default, deserialize_with = "or_default")]
        name: String,
        #[serde(skip_deserializing)]
        version: &'static str,
        #[serde(skip_deserializing)]
        author: &'static str,
        #[serde(skip_deserializing)]
        features: Vec<&'static str>,
    },
    Ready,
    Error {},
    Suggestion {
        /// The moves, best first. A move that cannot be read is `None`.
        #[serde(deserialize_with = "each_if_readable")]
        moves: Vec<Option<Move>>,
        #[serde(default, deserialize_with = "or_default", skip_serializing_if = "Option::is_none")]
        move_info: Option<MoveInfo>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Deserialize, Serialize)]
pub struct Start {
    pub hold: Option<Tetromino>,
    /// The piece in play and those after it.
    pub queue: Vec<Tetromino>,
    #[serde(deserialize_with = "whole_number")]
    pub combo: u16,
    pub back_to_back: bool,
    /// The rows, from the floor up.
    pub board: Vec<[Option<String>; WIDTH as usize]>,
    #[serde(skip_deserializing)]
    pub randomizer: Randomizer,
}

#[derive(Debug, Default, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag {
        bag_state: Vec<Tetromino>,
    },
    #[default]
    Unknown,
}

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct MoveInfo {
    pub nodes: Value,
    pub depth: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "&str")]
pub struct Tetromino(pub Kind);

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Move {
    location: Location,
    #[serde(default, deserialize_with = "or_default")]
    spin: Spin,
}

/// A piece's place, given by the cell that it turns about.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
struct Location {
    r#type: Tetromino,
    orientation: Orientation,
    #[serde(deserialize_with = "whole_number")]
    x: i16,
    #[serde(deserialize_with = "whole_number")]
    y: i16,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
enum Orientation {
    North,
    East,
    South,
    West,
}

fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(input: D) -> Result<T, D::Error> {
    Ok(T::deserialize(Value::deserialize(input)?).unwrap_or_default())
}

/// Some languages write an empty list as null.
fn each_if_readable<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Option<Move>>, D::Error> {
    let values = Option::<Vec<Value>>::deserialize(input)?.unwrap_or_default();
    Ok(values.into_iter().map(|value| Move::deserialize(value).ok()).collect())
}

fn whole_number<'de, D: Deserializer<'de>, T: TryFrom<i64>>(input: D) -> Result<T, D::Error> {
    let number = f64::deserialize(input)?;
    match T::try_from(number as i64) {
        Ok(whole) if number.fract() == 0.0 => Ok(whole),
        _ => Err(D::Error::custom(format!("{number} is not a whole number in range"))),
    }
}

impl MoveInfo {
    /// Returns 0 if the engine gives no count.
    pub fn node_count(&self) -> u64 {
        self.nodes.as_f64().map_or(0, |nodes| nodes.round() as u64)
    }
}

impl TryFrom<String> for Tetromino {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.parse::<Kind>() {
            Ok(kind) if kind.turns() => Ok(Self(kind)),
            _ => Err("a piece is one of I, O, T, S, Z, J and L"),
        }
    }
}

impl From<Tetromino> for &str {
    fn from(piece: Tetromino) -> Self {
        piece.0.into()
    }
}

impl From<Placement> for Move {
    fn from(Placement { landed, spin }: Placement) -> Self {
        let (x, y) = landed.centre();
        let orientation = <Orientation as strum::VariantArray>::VARIANTS[usize::from(landed.facing)];
        Self {
            location: Location { r#type: Tetromino(landed.piece.kind), orientation, x: x as i16, y: y as i16 },
            spin,
        }
    }
}

impl From<Move> for Placement {
    fn from(Move { location, spin }: Move) -> Self {
        let centre = (location.x.into(), location.y.into());
        Self { landed: Falling::centred(location.r#type.0, location.orientation as u8, centre), spin }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::games::tetris::rules::Point;

    #[test]
    fn a_location_is_that_of_the_cell_that_the_protocol_calls_the_centre() {
        for (kind, orientation, expected) in [
            ("I", "north", [(3, 4), (4, 4), (5, 4), (6, 4)]),
            ("I", "east", [(4, 2), (4, 3), (4, 4), (4, 5)]),
            ("I", "south", [(2, 4), (3, 4), (4, 4), (5, 4)]),
            ("I", "west", [(4, 3), (4, 4), (4, 5), (4, 6)]),
            ("O", "north", [(4, 4), (4, 5), (5, 4), (5, 5)]),
            ("O", "east", [(4, 3), (4, 4), (5, 3), (5, 4)]),
            ("O", "south", [(3, 3), (3, 4), (4, 3), (4, 4)]),
            ("O", "west", [(3, 4), (3, 5), (4, 4), (4, 5)]),
            ("T", "south", [(3, 4), (4, 3), (4, 4), (5, 4)]),
            ("L", "east", [(4, 3), (4, 4), (4, 5), (5, 3)]),
        ] {
            let written =
                json!({"location": {"type": kind, "orientation": orientation, "x": 4, "y": 4}, "spin": "mini"});
            let placement = Placement::from(serde_json::from_value::<Move>(written.clone()).unwrap());
            let mut cells: Vec<Point> = placement.landed.cells().collect();
            cells.sort_unstable();
            assert_eq!(cells, expected, "{kind} {orientation}");
            assert_eq!(json!(Move::from(placement)), written);
        }
    }
}
