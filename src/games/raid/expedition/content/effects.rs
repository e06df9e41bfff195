//! The effects that every skill, relic and move is made of. "You" is always the hero, and "it" the enemy.

use serde::Deserialize;

/// In percent. A honed skill has more, and so has an enemy at a higher level.
pub type Power = i32;
pub const AS_PRINTED: Power = 100;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr, strum::VariantArray, strum::EnumCount,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Shield,
    Dodge,
    Armour,
    Shell,
    Ward,
    Thorns,
    Regen,
    Might,
    Focus,
    /// Follows a stun, so that no enemy can be kept from ever moving.
    Alert,
    Poison,
    Burn,
    Weak,
    Exposed,
    Stun,
    Silence,
}

impl Status {
    pub const BOONS: [Self; 9] = {
        use Status::*;
        [Shield, Dodge, Armour, Shell, Ward, Thorns, Regen, Might, Focus]
    };
    pub const AILMENTS: [Self; 5] = [Self::Poison, Self::Burn, Self::Weak, Self::Exposed, Self::Silence];

    pub fn is_harmful(self) -> bool {
        self == Self::Stun || Self::AILMENTS.contains(&self)
    }

    /// Its figure is an amount, where the others count turns or hits.
    fn is_an_amount(self) -> bool {
        use Status::*;
        matches!(self, Shield | Armour | Thorns | Regen | Might | Focus | Poison | Burn)
    }
}

/// Each is done by the effect's owner, to itself or to the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Physical,
    Magic,
    /// Not a hit, so only a shield matters to it.
    Damage,
    /// Costs its owner HP, but never the last point.
    Bleed,
    Heal,
    Gain(Status),
    Inflict(Status),
    /// The owner loses all of it.
    Shed(Status),
    /// The other side does.
    Strip(Status),
    /// Ends the owner's ailments.
    Cleanse,
    /// Ends the other side's boons.
    Dispel,
    // The rest always concern the hero, since an enemy has no MP, skills or gold.
    Mp,
    Hasten,
    Gold,
    MaxHp,
    MaxMp,
}

/// What an effect may be a percentage of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Figure {
    Your(Status),
    Its(Status),
    Mp,
    MaxMp,
    LostHp,
    Gold,
    /// The HP that the earlier effects of the same skill or move took.
    Dealt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Condition {
    YouHave(Status),
    ItHas(Status),
    /// In percent of the most HP, as is the next.
    YouAreUnder(i32),
    ItIsUnder(i32),
    /// By the move that it has announced.
    ItAttacks,
    ItRests,
    /// It has lost less HP than this since its last move.
    ItLostUnder(i32),
    MpOver(i32),
    AfterBlow,
    AfterSpell,
    Turn(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    #[serde(rename = "do")]
    pub verb: Verb,
    #[serde(default)]
    n: i32,
    /// It is a roll from `n` up to this.
    to: Option<i32>,
    /// `n` is a percentage of this.
    pub of: Option<Figure>,
    #[serde(default = "once")]
    pub times: i32,
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
}

fn once() -> i32 {
    1
}

impl Effect {
    pub fn is_a_hit(&self) -> bool {
        matches!(self.verb, Verb::Physical | Verb::Magic)
    }

    /// One that follows its like adds to its figure, so that the two are one hit.
    pub fn is_joined_by(&self, next: &Self) -> bool {
        self.verb == next.verb
    }

    /// What was dealt has grown already.
    pub fn grows(&self) -> bool {
        match self.verb {
            _ if self.of == Some(Figure::Dealt) => false,
            Verb::Physical | Verb::Magic | Verb::Damage | Verb::Heal => true,
            Verb::Gain(status) | Verb::Inflict(status) => status.is_an_amount(),
            Verb::Mp => self.n > 0,
            _ => false,
        }
    }

    /// The least and the most.
    pub fn range(&self, power: Power) -> (i32, i32) {
        let power = if self.grows() { power } else { AS_PRINTED };
        let grown = |figure: i32| if power == AS_PRINTED { figure } else { (figure * power + 50) / 100 };
        (grown(self.n), grown(self.to.unwrap_or(self.n)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    Start,
    /// As its owner's turn begins.
    Turn,
    /// The same, on every so many turns.
    Every(u32),
    /// After the hero has used one, as are the next two.
    Blow,
    Spell,
    Quick,
    /// After a move that took some of the hero's HP.
    Hurt,
    Victory,
}

/// Effects that come by themselves. They never set off one another.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: Cue,
    pub does: Vec<Effect>,
}
