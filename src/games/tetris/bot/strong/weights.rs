//! What the strong player cares about, and how much. `sampan tune` prints the table.

use std::ops::{Index, IndexMut};

use strum::{EnumCount, VariantArray};

use super::position::SearchRules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Feature {
    /// A row of attack, whether it is sent or cancels garbage. This weight is the unit, and is never tuned.
    Attack,
    /// A row of attack, once for each earlier clear in the combo.
    AttackInACombo,
    /// Each clear before this one in a combo.
    Combo,
    /// The next eight are the kinds of clear, valued apart from their attack.
    Single,
    Double,
    Triple,
    Tetris,
    Mini,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    /// A T that is placed without a T-spin clear.
    WastedT,
    /// A row of cheese.
    Dug,
    /// The next difficult clear would be a back-to-back.
    BackToBack,
    /// Each clear of a combo that is still going.
    Streak,
    HeldT,
    HeldI,
    /// The height of the highest column.
    Height,
    /// The heights of all columns together.
    Bulk,
    /// The square of the height above `SAFE_HEIGHT`.
    Danger,
    DangerAtTheEntry,
    /// A garbage row that has risen or is waiting.
    Garbage,
    Hole,
    /// A column with a hole that is open to one side.
    Overhang,
    RowWithHoles,
    /// A cell over a column's highest hole.
    Cover,
    /// A row that covers the highest holes.
    Lid,
    SecondLid,
    /// A difference in height between neighbours, with the well left out.
    Step,
    StepSquared,
    /// A row of a second well.
    Pit,
    /// A filled cell beside an empty one.
    Edge,
    /// A row that lacks only the well, up to four.
    WellRow,
    DeepWellRow,
    WellAtTheWall,
    WellOneIn,
    WellTwoIn,
    WellThreeIn,
    WellInTheMiddle,
    /// The next six are T-slots, by the rows that a T would clear.
    EmptySlot,
    SingleSlot,
    DoubleSlot,
    EmptyUprightSlot,
    DoubleUprightSlot,
    TripleSlot,
    /// A T is in hold or in the preview for the slot.
    SlotWithT,
    SecondSlot,
    /// The discount on a move's earnings for each piece before it, in thousandths.
    Haste,
}

pub struct Row {
    pub attack: i32,
    pub dig: i32,
    /// How far tuning tries a weight to either side.
    pub stride: i32,
}

impl Feature {
    fn is_about_spins(self) -> bool {
        matches!(self, Self::WastedT | Self::HeldT)
    }

    fn is_about_big_clears(self) -> bool {
        use Feature::*;
        matches!(self, Attack | Single | Double | Triple | Tetris | HeldI | WellRow | DeepWellRow)
    }

    /// Ranked replays are checked against these weights, so they change only with a new version of the rules.
    pub fn row(self) -> Row {
        let (attack, dig, stride) = match self {
            Self::Attack => (1000, 0, 0),
            Self::AttackInACombo => (24, 0, 40),
            Self::Combo => (122, 0, 120),
            Self::Single => (-346, 0, 300),
            Self::Double => (-1087, 0, 350),
            Self::Triple => (-1219, 0, 400),
            Self::Tetris => (-212, 0, 500),
            Self::Mini => (-497, 0, 400),
            Self::SpinSingle => (-396, 0, 400),
            Self::SpinDouble => (-555, 0, 500),
            Self::SpinTriple => (276, 0, 700),
            Self::WastedT => (-659, 0, 300),
            Self::Dug => (0, 1000, 0),
            Self::BackToBack => (575, 0, 300),
            Self::Streak => (437, 0, 150),
            Self::HeldT => (-27, 0, 250),
            Self::HeldI => (370, 0, 200),
            Self::Height => (-67, 16, 50),
            Self::Bulk => (-1, 0, 12),
            Self::Danger => (-42, -5, 18),
            Self::DangerAtTheEntry => (-89, -90, 50),
            Self::Garbage => (96, 0, 150),
            Self::Hole => (-763, -824, 200),
            Self::Overhang => (177, 73, 160),
            Self::RowWithHoles => (-518, -748, 200),
            Self::Cover => (-120, 11, 50),
            Self::Lid => (-167, -401, 70),
            Self::SecondLid => (-42, -157, 50),
            Self::Step => (-101, -85, 40),
            Self::StepSquared => (-16, -23, 14),
            Self::Pit => (-141, -91, 80),
            Self::Edge => (-245, -185, 40),
            Self::WellRow => (251, 0, 100),
            Self::DeepWellRow => (96, 0, 90),
            Self::WellAtTheWall => (-117, 0, 160),
            Self::WellOneIn => (-85, 0, 160),
            Self::WellTwoIn => (217, 0, 160),
            Self::WellThreeIn => (284, 0, 160),
            Self::WellInTheMiddle => (138, 0, 160),
            Self::EmptySlot => (691, 0, 300),
            Self::SingleSlot => (1373, 0, 350),
            Self::DoubleSlot => (1824, 0, 450),
            Self::EmptyUprightSlot => (1189, 0, 500),
            Self::DoubleUprightSlot => (1680, 0, 600),
            Self::TripleSlot => (2504, 0, 700),
            Self::SlotWithT => (645, 0, 250),
            Self::SecondSlot => (-511, 0, 400),
            Self::Haste => (3, 32, 15),
        };
        Row { attack, dig, stride }
    }
}

#[derive(Clone, Debug)]
pub struct Weights {
    values: [i32; Feature::COUNT],
    /// Whether T-slots are worth building.
    pub spins: bool,
}

impl Weights {
    pub fn suited_to(search_rules: &SearchRules) -> Self {
        let mut weights = Self { values: [0; Feature::COUNT], spins: search_rules.counts_feats };
        for feature in Feature::VARIANTS {
            weights[*feature] = match feature.row() {
                row if search_rules.is_digging => row.dig,
                _ if feature.is_about_spins() && !search_rules.counts_feats => 0,
                // In a race one clear is as good as another.
                _ if feature.is_about_big_clears() && search_rules.rows_to_go.is_some() => 0,
                row => row.attack,
            };
        }
        weights
    }
}

impl Index<Feature> for Weights {
    type Output = i32;

    fn index(&self, feature: Feature) -> &i32 {
        &self.values[feature as usize]
    }
}

impl IndexMut<Feature> for Weights {
    fn index_mut(&mut self, feature: Feature) -> &mut i32 {
        &mut self.values[feature as usize]
    }
}
