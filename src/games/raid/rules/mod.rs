//! The rules of Raid: one fight in `classic`, and five with rewards between them in `gauntlet`.

pub mod answers;
mod boss;
pub mod fight;
mod presets;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, fmt, str::FromStr};

use strum::VariantArray;

use crate::core::{Chance, Game, Millis, Outcome, Seat, rank};

pub use boss::{Boss, Intent, Species};
pub use fight::{Fight, Hero, Refusal, Reply, Reward, Skill};
pub use presets::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Use(Skill),
    Take(Reward),
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Use(skill) => skill.into(),
            Self::Take(reward) => reward.into(),
        })
    }
}

impl FromStr for Action {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self::Use).or_else(|_| text.parse().map(Self::Take))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Victory,
    Defeat,
}

/// What happened in one turn, with the state of the fight before and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub number: u32,
    pub at: Millis,
    pub skill: Skill,
    pub dealt: u32,
    pub reply: Reply,
    pub before: Fight,
    pub after: Fight,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raid {
    pub rules: &'static Rules,
    pub name: String,
    pub fight: Fight,
    /// The index of the current boss.
    pub stage: usize,
    pub last_turn: Option<Turn>,
    preset_rolls: VecDeque<u32>,
    chance: Chance,
    now: Millis,
}

impl Raid {
    /// `split` is the hero's HP and MP. The boss's first rolls are `rolls`, and the rest are random.
    pub fn begin(
        rules: &'static Rules,
        seed: u64,
        name: String,
        split: (u32, u32),
        boss_hp: u32,
        rolls: Vec<u32>,
    ) -> Self {
        let (species, _) = rules.bosses[0];
        Self {
            rules,
            name,
            fight: Fight { hero: Hero::new(split, rules.potions), boss: Boss::new((species, boss_hp)) },
            stage: 0,
            last_turn: None,
            preset_rolls: rolls.into(),
            chance: Chance::new(seed, 0),
            now: 0,
        }
    }

    pub fn turns(&self) -> u32 {
        self.last_turn.map_or(0, |turn| turn.number)
    }

    pub fn ending(&self) -> Option<Ending> {
        match (self.fight.hero.hp, self.fight.boss.hp) {
            (0, _) => Some(Ending::Defeat),
            (_, 0) if self.next_boss().is_none() => Some(Ending::Victory),
            _ => None,
        }
    }

    pub fn next_boss(&self) -> Option<Boss> {
        self.rules.bosses.get(self.stage + 1).copied().map(Boss::new)
    }

    pub fn is_resting(&self) -> bool {
        self.fight.boss.hp == 0 && self.ending().is_none()
    }

    /// What is on offer, in the order of its number keys.
    pub fn offers(&self) -> Vec<Action> {
        if self.is_resting() {
            Reward::VARIANTS.iter().copied().map(Action::Take).collect()
        } else {
            self.rules.skills.iter().copied().map(Action::Use).collect()
        }
    }

    fn play_turn(&mut self, skill: Skill) -> Result<Vec<Turn>, Refusal> {
        let roll =
            |least, most| self.preset_rolls.pop_front().unwrap_or_else(|| least + self.chance.below(most - least + 1));
        let before = self.fight;
        let (dealt, reply) = self.fight.turn(skill, roll)?;
        self.last_turn =
            Some(Turn { number: self.turns() + 1, at: self.now, skill, dealt, reply, before, after: self.fight });
        Ok(self.last_turn.into_iter().collect())
    }

    fn move_on(&mut self, reward: Reward) {
        self.fight.hero.rest(reward);
        self.fight.boss = self.next_boss().unwrap_or(self.fight.boss);
        self.stage += 1;
    }
}

impl Game for Raid {
    type Action = Action;
    type Refusal = Refusal;
    type Event = Turn;

    fn now(&self) -> Millis {
        self.now
    }

    fn advance(&mut self, to: Millis) -> Vec<Turn> {
        if self.ending().is_none() {
            self.now = self.now.max(to);
        }
        Vec::new()
    }

    fn apply(&mut self, _: Seat, action: Action) -> Result<Vec<Turn>, Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::Over);
        }
        if !self.offers().contains(&action) {
            return Err(Refusal::NotOpen);
        }
        match action {
            Action::Use(skill) => self.play_turn(skill),
            Action::Take(reward) => {
                self.move_on(reward);
                Ok(Vec::new())
            }
        }
    }

    fn outcome(&self, _: Seat) -> Option<Outcome> {
        let ending = self.ending()?;
        let won = ending == Ending::Victory;
        let Fight { hero, boss } = self.fight;
        let felled: u32 = self.rules.bosses[..self.stage].iter().map(|(_, hp)| hp).sum();
        let damage = felled + boss.max_hp - boss.hp;
        let rank = rank([won.into(), damage.into(), -i64::from(self.turns()), hero.hp.into()]);
        let opposition = if self.rules.has_stages() {
            ("bosses", self.stage as u64 + u64::from(won))
        } else {
            ("boss_max_hp", boss.max_hp.into())
        };
        let details = vec![("turns", self.turns().into()), ("hp", hero.hp.into()), opposition];
        Some(Outcome {
            ending: ending.into(),
            won,
            score: damage.into(),
            rank,
            division: Vec::new(),
            details,
            finds: Vec::new(),
        })
    }
}
