//! The options, and the parameters that they set.

use super::{
    expedition::{CLASS, Content},
    questions,
    rules::{
        Rules,
        answers::{self, BOSS_HP, BadAnswer, POINTS},
    },
};
use crate::{
    core::{SetupError, ladder, list, number},
    interface::GameOption,
};

pub struct FightStart {
    pub rules: &'static Rules,
    pub seed: u64,
    pub hero: HeroAnswers,
    pub boss_hp: u32,
    pub rolls: Vec<u32>,
}

pub struct ExpeditionStart {
    pub content: &'static Content,
    pub seed: u64,
    pub is_daily: bool,
    pub hero: HeroAnswers,
    pub class: usize,
    pub level: usize,
}

/// What every mode asks about the hero.
#[derive(Default)]
pub struct HeroAnswers {
    pub name: String,
    hp: Option<u32>,
    mp: Option<u32>,
}

pub const FIGHTS: &[GameOption<FightStart>] = &[
    GameOption::number("boss-hp", BOSS_HP, |start: &mut FightStart, hp| start.boss_hp = hp)
        .only_in(&["classic"])
        .help("The boss's HP")
        .question(questions::BOSS),
    name(),
    hp(),
    mp(),
    GameOption::text("rolls", "ROLLS", |start: &mut FightStart, text| {
        start.rolls = list(text, |roll| number(roll, 0..=start.rules.highest_roll))?;
        Ok(())
    })
    .help("The boss's first rolls, such as 0,15,20")
    .practice(),
];

pub const EXPEDITION: &[GameOption<ExpeditionStart>] = &[
    name(),
    hp(),
    mp(),
    GameOption::text(CLASS, "ID", |start: &mut ExpeditionStart, id| {
        start.class = ladder::role(id, &start.content.classes, start.is_daily)?;
        Ok(())
    })
    .help("Who you are: knight, rogue or mage"),
    GameOption::number(ladder::OPTION, ladder::LEVELS, |start: &mut ExpeditionStart, level| {
        start.level = level as usize
    })
    .help("How hard the expedition is"),
];

const fn name<P: AsMut<HeroAnswers>>() -> GameOption<P> {
    GameOption::text("name", "NAME", |start: &mut P, text| {
        start.as_mut().name = answers::name(text).map_err(|allowed| allowed.to_string())?;
        Ok(())
    })
    .default("Hero")
    .help("Your name, 1 to 5 characters")
    .question(questions::NAME)
}

const fn hp<P: AsMut<HeroAnswers>>() -> GameOption<P> {
    GameOption::number("hp", 1..=POINTS, |start: &mut P, hp| start.as_mut().hp = Some(hp))
        .help("Your HP, which sums to 200 with your MP")
        .question(questions::SPLIT)
}

const fn mp<P: AsMut<HeroAnswers>>() -> GameOption<P> {
    GameOption::number("mp", 0..=POINTS - 1, |start: &mut P, mp| start.as_mut().mp = Some(mp)).help("Your MP")
}

impl HeroAnswers {
    /// The HP and the MP. If only one is given, the other gets the remaining points.
    pub fn split(&self) -> Result<(u32, u32), SetupError> {
        match (self.hp, self.mp) {
            (Some(hp), Some(mp)) if hp + mp != POINTS => {
                Err(SetupError::new("mp", mp, format!("{}, and --hp is {hp}", BadAnswer::Split)))
            }
            (Some(hp), _) => Ok((hp, POINTS - hp)),
            (None, Some(mp)) => Ok((POINTS - mp, mp)),
            (None, None) => Ok((POINTS / 2, POINTS / 2)),
        }
    }
}

impl AsMut<HeroAnswers> for FightStart {
    fn as_mut(&mut self) -> &mut HeroAnswers {
        &mut self.hero
    }
}

impl AsMut<HeroAnswers> for ExpeditionStart {
    fn as_mut(&mut self) -> &mut HeroAnswers {
        &mut self.hero
    }
}
