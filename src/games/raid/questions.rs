//! The three set-up questions.

use super::{
    expedition,
    rules::{
        Raid,
        answers::{self, BadAnswer},
    },
    terms::BOSS_HP,
};
use crate::{
    core::{Setup, SetupError, number},
    interface::{AnswerHelp, FromSetup, Question},
    ui::{format, t},
};

const SAMPLE_HP: [u32; 5] = [50, 100, 140, 170, 200];

pub const BOSS: Question = Question {
    prompt: BOSS_HP,
    allowed: t!("Use a whole number from 100 to 300.", "100부터 300까지의 정수를 입력하세요."),
    answer_in: |setup| setup.options.get("boss-hp").cloned(),
    accept: |setup, text| Some(setup.with("boss-hp", number(text, answers::BOSS_HP).ok()?)),
    help: |_, _| AnswerHelp {
        remark: Some(t!("A boss with more HP ranks higher.", "보스 HP가 높을수록 순위가 높습니다.")),
        ..AnswerHelp::default()
    },
    depends_on_the_role: false,
};

pub const NAME: Question = Question {
    prompt: t!("Name", "이름"),
    allowed: t!("Use 1 to 5 characters, with no control characters.", "제어 문자 없이 1~5글자로 입력하세요."),
    answer_in: |setup| answers::name(setup.options.get("name")?).ok(),
    accept: |setup, text| Some(setup.with("name", new_name(text).ok()?)),
    help: |_, _| AnswerHelp::default(),
    depends_on_the_role: false,
};

pub const SPLIT: Question = Question {
    prompt: t!("HP and MP", "HP와 MP"),
    allowed: t!(
        "Use two whole numbers that sum to 200, such as 100,100. HP is at least 1.",
        "합이 200인 정수 두 개를 100,100처럼 입력하세요. HP는 1 이상입니다."
    ),
    answer_in: split_in,
    accept: |setup, text| answers::split(text).ok().map(|(hp, mp)| setup.with("hp", hp).with("mp", mp)),
    help: |setup, typed| if setup.mode == expedition::MODE { advice(setup) } else { odds(setup, typed) },
    depends_on_the_role: true,
};

/// Rejects a name with control characters for a new game. The rules allow some of them, as stored games may have them.
pub fn check_the_name(setup: Setup) -> Result<Setup, SetupError> {
    if let Some(name) = setup.options.get("name") {
        new_name(name).map_err(|allowed| SetupError::new("name", name, allowed))?;
    }
    Ok(setup)
}

fn new_name(text: &str) -> Result<String, BadAnswer> {
    let name = answers::name(text)?;
    if name.contains(format::is_control) { Err(BadAnswer::Name) } else { Ok(name) }
}

fn split_in(setup: &Setup) -> Option<String> {
    let points = answers::POINTS as usize;
    let hp = setup.number("hp").or_else(|| points.checked_sub(setup.number("mp")?))?;
    Some(format!("{hp},{}", points.checked_sub(hp)?))
}

/// Suggests the split with which the built-in player wins most as the chosen class.
fn advice(setup: &Setup) -> AnswerHelp {
    let hp = expedition::advised_hp(setup.options.get(expedition::CLASS).map(String::as_str));
    let remark = t!(
        "HP must last an act. MP is full in every fight, and most spells cost 30 to 60. The suggested split is the one \
         with which the built-in player wins most as this class.",
        "HP로는 한 막을 버텨야 합니다. MP는 전투마다 가득 차고, 주문은 대개 30~60을 씁니다. 추천 값은 컴퓨터가 이 \
         직업으로 가장 많이 이기는 배분입니다."
    );
    AnswerHelp {
        remark: Some(remark),
        suggestion: Some(format!("{hp},{}", answers::POINTS - hp)),
        ..AnswerHelp::default()
    }
}

/// The exact odds for the split typed so far, and for some sample splits to compare it with.
fn odds(setup: &Setup, typed: &str) -> AnswerHelp {
    let chance = |hp: u32| {
        let odds = Raid::start(&setup.clone().with("hp", hp)).ok()?.odds()?;
        Some((format!("{hp},{}", answers::POINTS - hp), odds))
    };
    let samples: Vec<(String, f64)> = SAMPLE_HP.into_iter().filter_map(chance).collect();
    let remark = if samples.is_empty() {
        t!("Magic costs 30 MP. 100,100 is a sound start.", "마법은 MP를 30 씁니다. 처음이라면 100,100이 무난합니다.")
    } else {
        t!("Your chance of winning, with best play:", "최선으로 싸웠을 때의 승률:")
    };
    let own = answers::split(typed).ok().and_then(|(hp, _)| chance(hp));
    AnswerHelp { remark: Some(remark), suggestion: None, samples, own }
}
