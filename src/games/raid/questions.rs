//! The three set-up questions.

use ratatui::layout::Rect;

use super::{
    rules::{Raid, answers},
    terms::BOSS_HP,
};
use crate::{
    engine::{Game, Setup},
    games::Question,
    ui::{Canvas, Ink, Meter, format, row, t},
};

const METER_WIDTH: u16 = 38;
const SAMPLE_HP: [u32; 5] = [50, 100, 140, 170, 200];

pub const QUESTIONS: &[Question] = &[
    Question {
        prompt: BOSS_HP,
        allowed: t!("Use a whole number from 100 to 300.", "100부터 300까지의 정수를 입력하세요."),
        applies: |setup| setup.preset(Raid::PRESETS).is_ok_and(|rules| rules.is_boss_hp_chosen),
        answer_in: |setup| setup.options.get("boss-hp").cloned(),
        accept: |setup, text| Some(setup.with("boss-hp", answers::boss_hp(text).ok()?)),
        aside: |_, _, canvas, area| {
            canvas.line(
                area,
                canvas.look.dim(t!("A boss with more HP ranks higher.", "보스 HP가 높을수록 순위가 높습니다.")),
            )
        },
    },
    Question {
        prompt: t!("Name", "이름"),
        allowed: t!("Use 1 to 5 characters, with no control characters.", "제어 문자 없이 1~5글자로 입력하세요."),
        applies: |_| true,
        answer_in: |setup| answers::name(setup.options.get("name")?).ok(),
        accept: |setup, text| Some(setup.with("name", answers::name(text).ok()?)),
        aside: |_, _, _, _| {},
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
fn odds_table(setup: &Setup, typed: &str, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let meter = |hp: u32, ink: Ink| {
        let odds = Raid::start(&setup.clone().with("hp", hp)).ok()?.odds()?;
        let label = format!("{:>7}  {:>6} ", format!("{hp},{}", answers::POINTS - hp), format::percent(odds));
        Some(Meter { look, label: label.into(), value: (odds * 1000.0) as u64, most: 1000, ink })
    };
    let own = answers::split(typed).ok().and_then(|(hp, _)| meter(hp, Ink::Good));
    let meters: Vec<Meter> = SAMPLE_HP.into_iter().filter_map(|hp| meter(hp, Ink::Accent)).chain(own).collect();
    let heading = if meters.is_empty() {
        t!("Magic costs 30 MP. 100,100 is a sound start.", "마법은 MP를 30 씁니다. 처음이라면 100,100이 무난합니다.")
    } else {
        t!("Your chance of winning, with best play:", "최선으로 싸웠을 때의 승률:")
    };
    canvas.line(row(area, 0), look.dim(heading));
    for (index, meter) in (1..).zip(meters) {
        canvas.draw(meter, Rect { width: METER_WIDTH.min(area.width), ..row(area, index) });
    }
}
