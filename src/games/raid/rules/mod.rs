//! The rules of Raid: one fight in `classic`, and five with rewards between them in `gauntlet`.

pub mod answers;
mod boss;
pub mod fight;
#[cfg(test)]
mod tests;

use std::{collections::VecDeque, fmt, str::FromStr};

pub use boss::{Boss, GAUNTLET, Intent, Species};
pub use fight::{Fight, Hero, Reply, Reward, Skill};
use strum::VariantArray;

use crate::engine::{Chance, Game, Millis, Outcome, Setup, SetupError, list, number, rank};

const GAUNTLET_POTIONS: u32 = 3;
const TURNS_KEPT: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Classic,
    Gauntlet,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("magic needs 30 MP; a physical attack gains 10")]
    LowMp,
    #[error("no potion is left; use physical, magic or guard")]
    NoPotion,
    #[error("that is not open now; use {0}")]
    NotOpen(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Victory,
    Defeat,
}

/// One turn of the log, with both sides as it left them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub number: u32,
    pub at: Millis,
    pub skill: Skill,
    pub dealt: u32,
    pub reply: Reply,
    pub after: Fight,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raid {
    pub mode: Mode,
    pub name: String,
    pub fight: Fight,
    /// Which boss this is, from 0.
    pub stage: usize,
    /// The latest turns, newest last.
    pub log: VecDeque<Turn>,
    preset_rolls: VecDeque<u32>,
    chance: Chance,
    now: Millis,
}

impl Raid {
    pub fn turns(&self) -> u32 {
        self.log.back().map_or(0, |turn| turn.number)
    }

    pub fn ending(&self) -> Option<Ending> {
        match (self.fight.hero.hp, self.fight.boss.hp) {
            (0, _) => Some(Ending::Defeat),
            (_, 0) if self.next_boss().is_none() => Some(Ending::Victory),
            _ => None,
        }
    }

    pub fn next_boss(&self) -> Option<Boss> {
        GAUNTLET.get(self.stage + 1).filter(|_| self.mode == Mode::Gauntlet).copied().map(Boss::new)
    }

    pub fn is_resting(&self) -> bool {
        self.fight.boss.hp == 0 && self.ending().is_none()
    }

    /// What is on offer, in the order of its number keys.
    pub fn offers(&self) -> Vec<Action> {
        let skills = [Skill::Physical, Skill::Magic, Skill::Guard, Skill::Potion].map(Action::Use);
        match self.mode {
            Mode::Classic => skills[..2].to_vec(),
            Mode::Gauntlet if self.is_resting() => Reward::VARIANTS.iter().copied().map(Action::Take).collect(),
            Mode::Gauntlet => skills.to_vec(),
        }
    }

    fn offers_in_words(&self) -> &'static str {
        match self.mode {
            Mode::Classic => "physical (1) or magic (2)",
            Mode::Gauntlet if self.is_resting() => "blade (1), tome (2) or feast (3)",
            Mode::Gauntlet => "physical (1), magic (2), guard (3) or potion (4)",
        }
    }

    fn play_turn(&mut self, skill: Skill) -> Result<(), Refusal> {
        let roll =
            |least, most| self.preset_rolls.pop_front().unwrap_or_else(|| least + self.chance.below(most - least + 1));
        let (dealt, reply) = self.fight.turn(skill, roll)?;
        self.log.push_back(Turn { number: self.turns() + 1, at: self.now, skill, dealt, reply, after: self.fight });
        if self.log.len() > TURNS_KEPT {
            self.log.pop_front();
        }
        Ok(())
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

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        let mode = setup.mode()?;
        let boss_hp = setup.option("boss-hp", answers::boss_hp)?;
        let (boss, potions, highest_roll) = match (mode, boss_hp) {
            (Mode::Classic, _) => ((Species::Demon, boss_hp.unwrap_or(100)), 0, 20),
            (Mode::Gauntlet, None) => (GAUNTLET[0], GAUNTLET_POTIONS, 99),
            (Mode::Gauntlet, Some(hp)) => {
                return Err(SetupError::new(
                    "boss-hp",
                    &hp.to_string(),
                    "gauntlet bosses have their own HP; leave it out",
                ));
            }
        };
        let rolls = setup.option("rolls", |text| list(text, |roll| number(roll, 0..=highest_roll)))?;
        Ok(Self {
            mode,
            name: setup.option("name", answers::name)?.unwrap_or_else(|| "Hero".into()),
            fight: Fight { hero: Hero::new(answers::split_options(setup)?, potions), boss: Boss::new(boss) },
            stage: 0,
            log: VecDeque::new(),
            preset_rolls: rolls.unwrap_or_default().into(),
            chance: Chance::new(setup.seed, 0),
            now: 0,
        })
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn due(&self) -> Option<Millis> {
        None
    }

    fn advance(&mut self, to: Millis) {
        if self.ending().is_none() {
            self.now = self.now.max(to);
        }
    }

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            _ if self.ending().is_some() => return Err(Refusal::Over),
            _ if !self.offers().contains(&action) => return Err(Refusal::NotOpen(self.offers_in_words())),
            Action::Use(skill) => self.play_turn(skill)?,
            Action::Take(reward) => self.move_on(reward),
        }
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = self.ending()?;
        let (won, Fight { hero, boss }) = (ending == Ending::Victory, self.fight);
        let felled: u32 = GAUNTLET[..self.stage].iter().map(|(_, hp)| hp).sum();
        let damage = felled + boss.max_hp - boss.hp;
        let rank = rank([won.into(), damage.into(), -i64::from(self.turns()), hero.hp.into()]);
        let opposition = match self.mode {
            Mode::Classic => ("boss_max_hp", boss.max_hp.into()),
            Mode::Gauntlet => ("bosses", self.stage as u64 + u64::from(won)),
        };
        let details = vec![("turns", self.turns().into()), ("hp", hero.hp.into()), opposition];
        Some(Outcome { ending: ending.into(), won, score: damage.into(), rank, division: String::new(), details })
    }
}
