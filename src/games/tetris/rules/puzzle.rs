//! The puzzles, as their content file gives them.

use std::{collections::BTreeMap, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Deserializer, Serialize};

use super::{Board, ClearKind, Kind, Piece, Point, Step, piece::read_queue};
use crate::core::content::{self, Phrase};

static CONTENT: LazyLock<Content> =
    LazyLock::new(|| content::load(include_str!("../../../../content/tetris/puzzles.toml")));

#[derive(Deserialize)]
struct Content {
    chapter: Vec<Chapter>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Chapter {
    title: Phrase,
    puzzle: Vec<Puzzle>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub title: Phrase,
    pub tip: Phrase,
    #[serde(default)]
    pub board: Drawing,
    #[serde(deserialize_with = "queue")]
    pub queue: Vec<Piece>,
    /// The least amount of each target that solves the puzzle.
    pub goal: BTreeMap<Target, u64>,
    pub solution: Vec<Turn>,
}

/// A puzzle's board, on which lower-case letters may show where to build.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Drawing {
    pub cells: Board,
    pub guide: Vec<(Point, Kind)>,
}

/// The presses that place one piece.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Turn(pub Vec<Step>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Lines,
    Score,
    Combo,
    BackToBack,
    #[serde(untagged)]
    Clear(ClearKind),
}

/// Every puzzle in order, with the title of its chapter.
pub fn all() -> impl Iterator<Item = (&'static Phrase, &'static Puzzle)> {
    CONTENT.chapter.iter().flat_map(|chapter| chapter.puzzle.iter().map(|puzzle| (&chapter.title, puzzle)))
}

impl Puzzle {
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.solution.iter().flat_map(|turn| turn.0.iter().copied())
    }
}

fn queue<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Piece>, D::Error> {
    content::from_text(source, read_queue)
}

impl TryFrom<String> for Drawing {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let rows: Vec<&str> = text.split_whitespace().collect();
        let letters = (0..)
            .zip(rows.iter().rev())
            .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| ((x, y), letter)));
        let guide = letters.filter(|(_, letter)| letter.is_lowercase());
        let guide = guide.map(|(point, letter)| Ok((point, crate::core::named(&letter.to_string())?)));
        Ok(Self {
            cells: rows.join("/").replace(char::is_lowercase, ".").parse()?,
            guide: guide.collect::<Result<_, String>>()?,
        })
    }
}

impl TryFrom<String> for Turn {
    type Error = strum::ParseError;

    fn try_from(text: String) -> Result<Self, strum::ParseError> {
        text.split_whitespace().map(Step::from_str).collect::<Result<_, _>>().map(Self)
    }
}
