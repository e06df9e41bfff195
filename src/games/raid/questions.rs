//! The three set-up questions.

use ratatui::{style::Stylize, text::Line};

use super::{
    BOSS_HP,
    rules::{Mode, Raid, answers},
};
use crate::{
    engine::{Game, Setup},
    games::Question,
    ui::{Ink, Look, format, t},
};

const SAMPLE_HP: [u32; 5] = [50, 100, 140, 170, 200];

pub const QUESTIONS: &[Question] = &[
    Question {
        prompt: BOSS_HP,
        allowed: t!("Use a whole number from 100 to 300.", "100부터 300까지의 정수를 입력하세요."),
        applies: |setup| setup.mode() == Ok(Mode::Classic),
        answer_in: |setup| setup.options.get("boss-hp").cloned(),
        accept: |setup, text| Some(setup.with("boss-hp", answers::boss_hp(text).ok()?)),
        aside: |_, _, look| {
            vec![look.dim(t!("A boss with more HP ranks higher.", "보스 HP가 높을수록 순위가 높습니다.")).into()]
        },
    },
    Question {
        prompt: t!("Name", "이름"),
        allowed: t!("Use 1 to 5 characters, with no control characters.", "제어 문자 없이 1~5글자로 입력하세요."),
        applies: |_| true,
        answer_in: |setup| answers::name(setup.options.get("name")?).ok(),
        accept: |setup, text| Some(setup.with("name", answers::name(text).ok()?)),
        aside: |_, _, _| Vec::new(),
    },
    Question {
        prompt: t!("HP and MP", "HP와 MP"),
        allowed: t!(
            "Use two whole numbers that sum to 200, such as 100,100. HP is at least 1.",
            "합이 200인 정수 두 개를 100,100처럼 입력하세요. HP는 1 이상입니다."
        ),
        applies: |_| true,
        answer_in: split_in,
        accept: |setup, text| answers::split(text).ok().map(|(hp, mp)| setup.with("hp", hp).with("mp", mp)),
        aside: odds_table,
    },
];

fn split_in(setup: &Setup) -> Option<String> {
    let is_given = setup.options.contains_key("hp") || setup.options.contains_key("mp");
    answers::split_options(setup).ok().filter(|_| is_given).map(|(hp, mp)| format!("{hp},{mp}"))
}

/// The exact odds of what has been typed so far, and of some splits to compare it with.
fn odds_table(setup: &Setup, typed: &str, look: &Look) -> Vec<Line<'static>> {
    let line = |hp: u32, ink: Ink| {
        let odds = Raid::start(&setup.clone().with("hp", hp)).ok()?.odds()?;
        let mut line = Line::from(format!("{:>7}  ", format!("{hp},{}", answers::POINTS - hp)));
        line.extend(look.gauge((odds * 1000.0) as u64, 1000, 20, ink));
        line.push_span(format!(" {:>6}", format::percent(odds)));
        Some(line)
    };
    let own = answers::split(typed).ok().and_then(|(hp, _)| line(hp, Ink::Good)).map(Line::bold);
    let lines: Vec<Line> = SAMPLE_HP.into_iter().filter_map(|hp| line(hp, Ink::Accent)).chain(own).collect();
    let heading = if lines.is_empty() {
        t!("Magic costs 30 MP. 100,100 is a sound start.", "마법은 MP를 30 씁니다. 처음이라면 100,100이 무난합니다.")
    } else {
        t!("Your chance of winning, with best play:", "최선으로 싸웠을 때의 승률:")
    };
    std::iter::once(look.dim(heading).into()).chain(lines).collect()
}
