//! The modes. Each has an entry in `MODES` for the menu. A mode of twelve cards also has one in `PRESETS`.

use super::{
    basic::{
        Basic,
        Card::{self, *},
        Rules,
    },
    campaign::{self, Campaign},
    days::Days,
    manual, options,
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

const FACTORY: Factory = Factory::of::<Days<Basic>>();

const fn mode(id: &'static str, title: Text, pitch: Text, help: &'static [Topic]) -> ModeInfo {
    ModeInfo {
        summary: Some(terms::summary),
        ..ModeInfo::new(id, title, pitch, &terms::DAYS, &FACTORY, &[&KEYS], help)
    }
}

pub const MODES: &[ModeInfo] = &[
    mode(
        "classic",
        t!("Classic", "클래식"),
        t!("Finish a cure, get rescued, or last 15 days.", "치료를 마치거나, 구조되거나, 15일을 버티세요."),
        &[manual::A_DAY, manual::ENDINGS],
    ),
    mode(
        "nightmare",
        t!("Nightmare", "악몽"),
        t!(
            "The fever runs twice as fast, and some choices come back for you days later.",
            "감염이 두 배로 빠르고, 어떤 선택은 며칠 뒤에 대가가 돌아옵니다."
        ),
        &[manual::NIGHTMARE, manual::ENDINGS],
    ),
    ModeInfo {
        can_be_won: false,
        ..mode(
            "endless",
            t!("Endless", "끝없는 밤"),
            t!(
                "No rescue, no cure, and it only gets worse. Count the days.",
                "구조도 치료도 없고 상황은 나빠지기만 합니다. 며칠이나 버틸까요?"
            ),
            &[manual::ENDLESS],
        )
    },
    ModeInfo {
        factory: &Factory::of::<Days<Campaign>>(),
        ladder: Some(&campaign::LADDER),
        score: &terms::SCORE,
        summary: None,
        more_help: manual::MORE_OF_THE_CAMPAIGN,
        ..mode(
            campaign::MODE,
            t!("Campaign", "캠페인"),
            t!(
                "Thirty days in a city that remembers what you did. People and debts come back.",
                "당신이 한 일을 기억하는 도시에서 보내는 30일. 사람도 빚도 돌아옵니다."
            ),
            manual::CAMPAIGN,
        )
    },
];

const CLASSIC: &[(Card, usize)] = &[(Corpse, 4), (Soldier, 4), (Surgery, 3), (Convoy, 3), (Puddle, 3), (Truck, 3)];

#[rustfmt::skip]
const NIGHTMARE: &[(Card, usize)] = &[
    (Corpse, 2), (Soldier, 2), (Surgery, 2), (Convoy, 1), (Puddle, 2), (Truck, 1),
    (Pharmacy, 1), (Stranger, 2), (Pantry, 2), (Tower, 1), (Horde, 2), (Shelter, 2),
];

#[rustfmt::skip]
const ENDLESS: &[(Card, usize)] = &[
    (Corpse, 3), (Soldier, 3), (Surgery, 1), (Puddle, 1),
    (Pharmacy, 2), (Stranger, 3), (Pantry, 2), (Horde, 1), (Shelter, 4),
];

const USUAL: Rules =
    Rules { deck: CLASSIC, last_day: Some(15), starvation: 10, infection_a_day: 3, worsens_every: None };

const PRESETS: &[Preset<Rules>] = &[
    Preset { version: 1, mode: "classic", rules: USUAL },
    Preset {
        version: 1,
        mode: "nightmare",
        rules: Rules { deck: NIGHTMARE, starvation: 20, infection_a_day: 6, ..USUAL },
    },
    Preset {
        version: 1,
        mode: "endless",
        rules: Rules { deck: ENDLESS, last_day: None, infection_a_day: 2, worsens_every: Some(10), ..USUAL },
    },
];

impl FromSetup for Days<Basic> {
    type Rules = Rules;
    type Parameters = options::BasicStart;

    const PRESETS: &'static [Preset<Rules>] = PRESETS;
    const OPTIONS: &'static [GameOption<Self::Parameters>] = options::BASIC;

    fn parameters(rules: &'static Rules, setup: &Setup) -> Self::Parameters {
        options::BasicStart { rules, seed: setup.seed, top_cards: Vec::new() }
    }

    fn new(start: Self::Parameters) -> Result<Self, SetupError> {
        Basic::begin(start.rules, start.seed, &start.top_cards).map(Self::begin)
    }
}

impl FromSetup for Days<Campaign> {
    type Rules = Version<campaign::Content>;
    type Parameters = options::CampaignStart;

    const PRESETS: &'static [Preset<Self::Rules>] = &campaign::VERSIONS;
    const OPTIONS: &'static [GameOption<Self::Parameters>] = options::CAMPAIGN;

    fn parameters(_: &'static Self::Rules, setup: &Setup) -> Self::Parameters {
        let content = versions::load(&campaign::VERSIONS, setup.rules);
        let seed = setup.seed;
        let is_daily = setup.daily.is_some();
        options::CampaignStart { content, seed, is_daily, background: 0, level: 0, top_cards: Vec::new() }
    }

    fn new(start: Self::Parameters) -> Result<Self, SetupError> {
        let campaign = Campaign::begin(start.content, start.background, start.level, start.seed);
        Ok(Self::begin(campaign.with_top_cards(start.top_cards)))
    }
}
