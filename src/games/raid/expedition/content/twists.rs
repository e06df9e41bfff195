//! The changes to the rules that boss relics and levels bring.

use serde::Deserialize;

/// `words/twists.rs` says what each one does, and the constants below hold their figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    // In the hero's favour.
    ShieldStays,
    PoisonGrows,
    BurnStays,
    ExposedStays,
    BloodMagic,
    Echo,
    Sweep,
    FollowUp,
    NoWaits,
    SecondLife,
    MpShield,
    HitsHeal,
    PotionsReturn,
    Execute,
    SharedBonus,
    // Against the hero.
    LongWaits,
    SoftHits,
    HalfMp,
    CostlySpells,
    HalfShields,
    Fragile,
    WorseAilments,
    OneQuick,
    EarlyFatigue,
    NoGold,
    NoSleep,
    NoHoning,
    OnePotion,
    NoPotions,
    CostlyShops,
    NarrowDrafts,
    EarlyPhase,
    ColdStart,
}

impl Twist {
    /// `BloodMagic`: the MP that one HP pays for.
    pub const MP_AN_HP: i32 = 10;
    /// `MpShield`: the MP that takes one point of damage.
    pub const MP_A_DAMAGE: i32 = 2;
    /// `EarlyFatigue`: the last turn without fatigue.
    pub const LAST_FRESH_TURN: u32 = 9;

    // Percentages.
    pub const SECOND_LIFE_HP: i32 = 40;
    pub const HITS_HEAL: i32 = 6;
    pub const EXECUTE_UNDER: i32 = 20;
    pub const SOFT_HITS_CUT: i32 = 25;
    pub const SPELL_SURCHARGE: i32 = 20;
    pub const FRAGILE_BONUS: i32 = 15;
    pub const EARLY_PHASE_HP: i32 = 75;
}

/// A bit set, since the built-in player asks for twists by the million.
#[derive(Clone, Copy, Debug, Default)]
pub struct Twists(u64);

impl Twists {
    pub fn has(self, twist: Twist) -> bool {
        self.0 >> twist as u64 & 1 == 1
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        Self(twists.into_iter().fold(0, |bits, twist| bits | 1 << twist as u64))
    }
}
