//! What the strong player cares about, and how much. `sampan tune` prints the table.

use std::ops::{Index, IndexMut};

use strum::{EnumCount, VariantArray};

use super::position::Customs;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Feature {
    /// A row of attack, whether it is sent or cancels garbage. It is the unit, and is never tuned.
    Attack,
    /// The same again, for each clear before it in a combo.
    AttackInACombo,
    /// Each clear before this one in a combo.
    Combo,
    /// These eight are clears, beside their attack.
    Single,
    Double,
    Triple,
    Tetris,
    Mini,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    /// A T that clears nothing by a spin.
    WastedT,
    /// A row of cheese.
    Dug,
    /// The next hard clear would be one.
    BackToBack,
    /// Each clear of a combo that is still going.
    Streak,
    HeldT,
    HeldI,
    /// Of the highest column.
    Height,
    /// The heights of all columns together.
    Bulk,
    /// The square of the height above a safe one.
    Danger,
    DangerAtTheEntry,
    /// A row that has risen or waits to.
    Garbage,
    Hole,
    /// A column with a hole that is open to one side.
    Overhang,
    RowWithHoles,
    /// A cell over a column's highest hole.
    Cover,
    /// A row that shuts the highest holes.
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
    /// These six are T-slots, by the rows that a T would clear.
    EmptySlot,
    SingleSlot,
    DoubleSlot,
    EmptyUprightSlot,
    DoubleUprightSlot,
    TripleSlot,
    /// A T is in hold or in the preview for the slot.
    SlotWithT,
    SecondSlot,
    /// Thousandths off a move's earnings for each piece before it.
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

    /// Ranked replays are checked against these, so a released table changes only with a new version of the rules.
    pub fn row(self) -> Row {
        let (attack, dig, stride) = match self {
            Self::Attack => (1000, 0, 0),
            Self::AttackInACombo => (20, 0, 40),
            Self::Combo => (0, 0, 120),
            Self::Single => (-900, 0, 300),
            Self::Double => (-1300, 0, 350),
            Self::Triple => (-1500, 0, 400),
            Self::Tetris => (0, 0, 500),
            Self::Mini => (-800, 0, 400),
            Self::SpinSingle => (-700, 0, 400),
            Self::SpinDouble => (0, 0, 500),
            Self::SpinTriple => (0, 0, 700),
            Self::WastedT => (-900, 0, 300),
            Self::Dug => (0, 1000, 0),
            Self::BackToBack => (900, 0, 300),
            Self::Streak => (0, 0, 150),
            Self::HeldT => (400, 0, 250),
            Self::HeldI => (150, 0, 200),
            Self::Height => (-60, -20, 50),
            Self::Bulk => (0, -15, 12),
            Self::Danger => (-40, -10, 18),
            Self::DangerAtTheEntry => (-100, -100, 50),
            Self::Garbage => (0, 0, 150),
            Self::Hole => (-500, -400, 200),
            Self::Overhang => (200, 100, 160),
            Self::RowWithHoles => (-600, -300, 200),
            Self::Cover => (-80, -60, 50),
            Self::Lid => (-150, -400, 70),
            Self::SecondLid => (-50, -200, 50),
            Self::Step => (-60, -40, 40),
            Self::StepSquared => (-25, -10, 14),
            Self::Pit => (-120, -60, 80),
            Self::Edge => (-90, -80, 40),
            Self::WellRow => (300, 0, 100),
            Self::DeepWellRow => (100, 0, 90),
            Self::WellAtTheWall => (0, 0, 160),
            Self::WellOneIn => (-100, 0, 160),
            Self::WellTwoIn => (200, 0, 160),
            Self::WellThreeIn => (250, 0, 160),
            Self::WellInTheMiddle => (200, 0, 160),
            Self::EmptySlot => (700, 0, 300),
            Self::SingleSlot => (1300, 0, 350),
            Self::DoubleSlot => (2000, 0, 450),
            Self::EmptyUprightSlot => (900, 0, 500),
            Self::DoubleUprightSlot => (2200, 0, 600),
            Self::TripleSlot => (3000, 0, 700),
            Self::SlotWithT => (400, 0, 250),
            Self::SecondSlot => (-600, 0, 400),
            Self::Haste => (20, 20, 15),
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
    pub fn suited_to(customs: &Customs) -> Self {
        let mut weights = Self { values: [0; Feature::COUNT], spins: customs.counts_feats };
        for feature in Feature::VARIANTS {
            weights[*feature] = match feature.row() {
                row if customs.is_digging => row.dig,
                _ if feature.is_about_spins() && !customs.counts_feats => 0,
                // In a race one clear is as good as another.
                _ if feature.is_about_big_clears() && customs.rows_to_go.is_some() => 0,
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
