//! The effects that every skill, potion, relic and move is made of. "You" is always the hero, and "it" an enemy.

use serde::Deserialize;

/// The strength of effects, in percent. Honing raises it for a skill, and higher levels raise it for enemies.
pub type Power = i32;
pub const BASE_POWER: Power = 100;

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
    /// Immunity to stuns. It follows a stun, so that an enemy cannot be stunned every turn.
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

    /// Whether the status's value is an amount. Other statuses count turns or hits.
    fn is_an_amount(self) -> bool {
        use Status::*;
        matches!(self, Shield | Armour | Thorns | Regen | Might | Focus | Poison | Burn)
    }
}

/// What an effect does, either to its owner or to the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Physical,
    Magic,
    /// Damage that is not a hit, so only a shield reduces it.
    Damage,
    /// Costs its owner HP, but never the last point.
    Bleed,
    Heal,
    Gain(Status),
    Inflict(Status),
    /// Removes the status from the owner.
    Shed(Status),
    /// Removes the status from the other side.
    Strip(Status),
    /// Ends the owner's ailments.
    Cleanse,
    /// Ends the other side's boons.
    Dispel,
    /// Brings a fallen enemy back with this percentage of its HP.
    Raise,
    // The rest always concern the hero, since an enemy has no MP, skills or gold.
    Mp,
    Hasten,
    Gold,
    MaxHp,
    MaxMp,
}

/// Which enemies an effect is applied with, one after another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// The enemy that the hero aims at, or the enemy that makes the move.
    #[default]
    One,
    All,
    Others,
    /// The enemy with the smallest share of its HP left.
    Weakest,
}

/// What an effect may be a percentage of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quantity {
    Your(Status),
    Its(Status),
    Mp,
    MaxMp,
    LostHp,
    Gold,
    /// The damage dealt by the earlier effects of the same skill or move.
    Dealt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Condition {
    YouHave(Status),
    ItHas(Status),
    /// The hero's HP is under this percentage of the maximum. `ItIsUnder` is the same for the enemy.
    YouAreUnder(i32),
    ItIsUnder(i32),
    /// The enemy's announced move is an attack.
    ItAttacks,
    ItRests,
    /// The enemy has lost less HP than this since its last move.
    ItLostUnder(i32),
    MpOver(i32),
    AfterBlow,
    AfterSpell,
    Turn(u32),
    /// Every other enemy of the fight has fallen.
    Alone,
    /// Some enemy of the fight has fallen.
    OneFell,
}

impl Condition {
    fn is_about_the_enemy(self) -> bool {
        use Condition::*;
        matches!(self, ItHas(_) | ItIsUnder(_) | ItAttacks | ItRests | ItLostUnder(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    #[serde(rename = "do")]
    pub verb: Verb,
    #[serde(default)]
    n: i32,
    /// If set, the amount is rolled between `n` and this.
    to: Option<i32>,
    /// If set, `n` is a percentage of this quantity.
    pub of: Option<Quantity>,
    #[serde(default = "once")]
    pub times: i32,
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    #[serde(default, rename = "at")]
    pub reach: Reach,
}

fn once() -> i32 {
    1
}

impl Effect {
    pub fn is_a_hit(&self) -> bool {
        matches!(self.verb, Verb::Physical | Verb::Magic)
    }

    /// Whether the effect changes the other side, as opposed to its owner.
    pub fn is_hostile(&self) -> bool {
        use Verb::*;
        matches!(self.verb, Physical | Magic | Damage | Inflict(_) | Strip(_) | Dispel)
    }

    /// Whether an effect of the hero's depends on which enemy the hero aims at.
    pub fn is_aimed(&self) -> bool {
        self.reach != Reach::All && (self.is_hostile() || self.reads_the_enemy())
    }

    /// Whether the effect's size or condition depends on the enemy.
    pub fn reads_the_enemy(&self) -> bool {
        matches!(self.of, Some(Quantity::Its(_))) || self.condition.is_some_and(Condition::is_about_the_enemy)
    }

    /// Consecutive effects with the same verb and reach are added together, so that they count as one hit.
    pub fn is_joined_by(&self, next: &Self) -> bool {
        self.verb == next.verb && self.reach == next.reach
    }

    /// Whether the amount scales with power. A share of the damage dealt does not, as that damage is already scaled.
    pub fn grows(&self) -> bool {
        match self.verb {
            _ if self.of == Some(Quantity::Dealt) => false,
            Verb::Physical | Verb::Magic | Verb::Damage | Verb::Heal => true,
            Verb::Gain(status) | Verb::Inflict(status) => status.is_an_amount(),
            Verb::Mp => self.n > 0,
            _ => false,
        }
    }

    /// The minimum and maximum amount at this power.
    pub fn range(&self, power: Power) -> (i32, i32) {
        let power = if self.grows() { power } else { BASE_POWER };
        let grown = |value: i32| if power == BASE_POWER { value } else { (value * power + 50) / 100 };
        (grown(self.n), grown(self.to.unwrap_or(self.n)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    Start,
    /// The start of each of the owner's turns.
    Turn,
    /// The start of every n-th turn of the owner.
    Every(u32),
    /// The end of each of the hero's turns.
    End,
    /// The hero has used a blow. `Spell`, `Quick` and `Potion` are the same for those kinds of move.
    Blow,
    Spell,
    Quick,
    Potion,
    /// An enemy's move has cost the hero HP.
    Hurt,
    /// An enemy has fallen, and the fight goes on.
    Fall,
    Victory,
}

/// Effects that happen automatically on a cue. A trigger sets off no other, unless it fells an enemy.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub on: Cue,
    pub does: Vec<Effect>,
}
