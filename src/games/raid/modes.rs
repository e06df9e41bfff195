//! The modes. Each has an entry in `MODES` for the menu. A mode of single fights also has one in `PRESETS`.

use super::{
    expedition::{self, Expedition},
    manual,
    options::{self, ExpeditionStart, FightStart, HeroAnswers},
    rules::{
        Raid, Rules,
        Skill::{Guard, Magic, Physical, Potion},
        Species::{Crab, Demon, Dragon, Golem, Slime, Wraith},
    },
    screen::controls::KEYS,
    terms,
};
use crate::{
    core::{
        Preset, Setup, SetupError,
        content::versions::{self, Version},
    },
    interface::{Factory, FromSetup, GameOption, ModeInfo, Topic},
    ui::{Text, t},
};

const FACTORY: Factory = Factory::of::<Raid>();

/// So many of the expedition's topics fit on the first page of its help.
const ESSENTIAL_TOPICS: usize = 1;

const fn mode(id: &'static str, title: Text, pitch: Text, help: &'static [Topic]) -> ModeInfo {
    ModeInfo {
        summary: Some(terms::summary),
        ..ModeInfo::new(id, title, pitch, &terms::DAMAGE, &FACTORY, &[&KEYS], help)
    }
}

pub const MODES: &[ModeInfo] = &[
    mode(
        "classic",
        t!("Classic", "클래식"),
        t!(
            "Size up one boss, split 200 points, and watch your odds.",
            "보스의 체력을 정하고 200포인트를 나눈 뒤 승률을 보며 싸우세요."
        ),
        &[manual::A_TURN],
    ),
    mode(
        "gauntlet",
        t!("Gauntlet", "연속 토벌"),
        t!(
            "Five bosses in a row. Each announces its next move: read it, guard, and spend your potions well.",
            "보스 다섯을 연달아 상대합니다. 예고된 행동을 읽고, 막고, 물약을 아껴 쓰세요."
        ),
        &[manual::A_TURN, manual::GAUNTLET],
    ),
    ModeInfo {
        factory: &Factory::of::<Expedition>(),
        ladder: Some(&expedition::LADDER),
        score: &terms::SCORE,
        summary: None,
        more_help: expedition::RULES.split_at(ESSENTIAL_TOPICS).1,
        keys: &[&expedition::KEYS],
        ..mode(
            expedition::MODE,
            t!("Expedition", "원정"),
            t!(
                "Three acts on a map that is new each time. Pick your road, and build a hero from what you find.",
                "매번 달라지는 지도에서 세 개의 막을 지납니다. 길을 고르고, 얻은 것으로 영웅을 키우세요."
            ),
            expedition::RULES.split_at(ESSENTIAL_TOPICS).0,
        )
    },
];

const CLASSIC: Rules = Rules { bosses: &[(Demon, 100)], skills: &[Physical, Magic], potions: 0, highest_roll: 20 };

const GAUNTLET: Rules = Rules {
    bosses: &[(Slime, 80), (Crab, 130), (Wraith, 180), (Golem, 260), (Dragon, 380)],
    skills: &[Physical, Magic, Guard, Potion],
    potions: 3,
    highest_roll: 99,
};

const PRESETS: &[Preset<Rules>] =
    &[Preset { version: 1, mode: "classic", rules: CLASSIC }, Preset { version: 1, mode: "gauntlet", rules: GAUNTLET }];

impl FromSetup for Raid {
    type Rules = Rules;
    type Parameters = FightStart;

    const PRESETS: &'static [Preset<Rules>] = PRESETS;
    const OPTIONS: &'static [GameOption<FightStart>] = options::FIGHTS;

    fn parameters(rules: &'static Rules, setup: &Setup) -> FightStart {
        let (_, boss_hp) = rules.bosses[0];
        FightStart { rules, seed: setup.seed, hero: HeroAnswers::default(), boss_hp, rolls: Vec::new() }
    }

    fn new(FightStart { rules, seed, hero, boss_hp, rolls }: FightStart) -> Result<Self, SetupError> {
        let split = hero.split()?;
        Ok(Self::begin(rules, seed, hero.name, split, boss_hp, rolls))
    }
}

impl FromSetup for Expedition {
    type Rules = Version<expedition::Content>;
    type Parameters = ExpeditionStart;

    const PRESETS: &'static [Preset<Self::Rules>] = &expedition::VERSIONS;
    const OPTIONS: &'static [GameOption<ExpeditionStart>] = options::EXPEDITION;

    fn parameters(_: &'static Self::Rules, setup: &Setup) -> ExpeditionStart {
        let content = versions::load(&expedition::VERSIONS, setup.rules);
        let seed = setup.seed;
        let is_daily = setup.daily.is_some();
        ExpeditionStart { content, seed, is_daily, hero: HeroAnswers::default(), class: 0, level: 0 }
    }

    fn new(ExpeditionStart { content, seed, hero, class, level, .. }: ExpeditionStart) -> Result<Self, SetupError> {
        let (hp, mp) = hero.split()?;
        let body =
            expedition::Hero::new(content, &content.classes[class], (hp as i32, mp as i32), &content.levels[..level]);
        Ok(Self::begin(content, hero.name, body, seed))
    }
}
