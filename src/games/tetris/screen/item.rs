//! The five items: how each looks, and what the screen says of it.

use crate::{
    games::tetris::rules::{Effect, Field, Kind, Mark, Phase, Tile},
    ui::{Hue, Text, t},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Item {
    AllClear,
    Box,
    Line,
    Double,
    Weight,
}

impl Item {
    pub fn of(tile: Tile) -> Option<Self> {
        match (tile.mark, tile.kind) {
            (Some(Mark::Line), _) => Some(Self::Line),
            (Some(Mark::Double), _) => Some(Self::Double),
            (_, Some(Kind::AllClear)) => Some(Self::AllClear),
            (_, Some(Kind::Box)) => Some(Self::Box),
            (_, Some(Kind::Weight)) => Some(Self::Weight),
            _ => None,
        }
    }

    /// The item that is falling, or whose effect is under way.
    pub fn in_play(field: &Field) -> Option<Self> {
        match field.phase {
            Phase::Steering(falling) | Phase::Busy(Effect::Drill(falling)) => {
                Self::of(Tile { kind: Some(falling.piece.kind), mark: falling.piece.mark.map(|(mark, _)| mark) })
            }
            Phase::Busy(Effect::AllClear) => Some(Self::AllClear),
            Phase::Busy(Effect::Box(_)) => Some(Self::Box),
            Phase::Busy(Effect::Rows) | Phase::Stuck | Phase::Over(_) => None,
        }
    }

    /// The item's letter, and a sign for what it does.
    pub fn signs(self) -> [char; 2] {
        match self {
            Self::AllClear => ['A', '*'],
            Self::Box => ['B', '!'],
            Self::Line => ['L', '+'],
            Self::Double => ['D', '2'],
            Self::Weight => ['W', 'v'],
        }
    }

    pub fn tile(self) -> Tile {
        let (kind, mark) = match self {
            Self::AllClear => (Some(Kind::AllClear), None),
            Self::Box => (Some(Kind::Box), None),
            Self::Line => (None, Some(Mark::Line)),
            Self::Double => (None, Some(Mark::Double)),
            Self::Weight => (Some(Kind::Weight), None),
        };
        Tile { kind, mark }
    }

    pub fn hue(self) -> Hue {
        match self {
            Self::AllClear => Hue::Pink,
            Self::Box => Hue::White,
            Self::Line => Hue::Lime,
            Self::Double => Hue::Sky,
            Self::Weight => Hue::Bronze,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::AllClear => t!("All Clear", "올 클리어"),
            Self::Box => t!("Box", "박스"),
            Self::Line => t!("Line bonus", "줄 보너스"),
            Self::Double => t!("Double", "더블"),
            Self::Weight => t!("Weight", "무게추"),
        }
    }

    /// What the item does in a game for points.
    pub fn effect(self) -> Text {
        match self {
            Self::AllClear => {
                t!("Empties the whole field. Pays 500 x (speed + 1).", "필드를 모두 비웁니다. 점수는 500 x (속도 + 1).")
            }
            Self::Box => t!(
                "Blasts the 5x5 cells around it; those above fall. Pays 300 x level.",
                "주변 5x5칸을 터뜨리고 위의 칸을 떨어뜨립니다. 점수는 300 x 레벨."
            ),
            Self::Line => t!(
                "Clear the row with the L, and it is paid as one row more.",
                "L이 있는 줄을 지우면 한 줄을 더 지운 것으로 칩니다."
            ),
            Self::Double => t!(
                "The row with the D is paid by itself, twice: 200. It adds nothing to a bigger clear.",
                "D가 있는 줄은 따로 계산해 두 배인 200점입니다. 함께 지운 줄 수에서는 빠집니다."
            ),
            Self::Weight => t!(
                "Drills to the floor, and destroys the marked cells. It does not turn.",
                "바닥까지 뚫고 내려가며 표시된 칸을 부숩니다. 회전하지 않습니다."
            ),
        }
    }

    /// What the item does in a match, in few enough words for the top line of the screen.
    pub fn effect_in_a_match(self) -> Text {
        match self {
            Self::AllClear => t!("empties your field", "내 필드를 모두 비움"),
            Self::Box => t!("blasts 5x5 cells", "주변 5x5칸을 터뜨림"),
            Self::Line => t!("clears as one row more", "한 줄 더 지운 것으로 침"),
            Self::Double => t!("its row sends 1 more", "그 줄은 공격 1줄 추가"),
            Self::Weight => t!("drills to the floor", "바닥까지 뚫고 내려감"),
        }
    }
}
