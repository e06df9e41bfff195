//! The panel for the latest clears, which shows how the newest one's points add up.

use ratatui::{layout::Rect, text::Line};

use super::{item::Item, words};
use crate::{
    games::tetris::rules::{Award, Cause, Difficulty, Field, Part, Scoring},
    ui::{Ink, Look, Panel, Surface, columns, format, t, wrap},
};

#[derive(PartialEq)]
pub struct Awards {
    /// The newest comes first.
    awards: Vec<Award>,
    scoring: Scoring,
    difficulty: Difficulty,
    has_cleared_a_row: bool,
}

impl Awards {
    pub fn of(Field { tally, .. }: &Field, awards: &[Award]) -> Self {
        Self {
            awards: awards.to_vec(),
            scoring: tally.rules.scoring,
            difficulty: tally.difficulty,
            has_cleared_a_row: tally.lines > 0,
        }
    }

    /// Each amount and each factor of an award, with its name.
    fn terms(&self, award: &Award, look: &Look) -> Vec<(String, String)> {
        let mut terms = Vec::new();
        if let Cause::Rows(cleared, feats) = award.cause {
            for (part, amount) in self.scoring.parts(cleared, feats) {
                let sign = if terms.is_empty() { "" } else { "+ " };
                terms.push((part_name(part, award.cause, look), format!("{sign}{}", format::thousands(amount))));
            }
        } else {
            terms.push((words::cause(award.cause, look).join(", "), format::thousands(award.base)));
        }
        if award.multiplier > 1 {
            let name = if award.cause == Cause::AllClear { t!("Speed", "속도") } else { t!("Level", "레벨") };
            terms.push((look.say(name).into(), format!("x {}", award.multiplier)));
        }
        if self.difficulty != Difficulty::Normal {
            let tenths = self.difficulty.factor_in_tenths();
            terms.push((look.say(t!("Difficulty", "난이도")).into(), format!("x {}.{}", tenths / 10, tenths % 10)));
        }
        terms
    }

    fn sum(&self, award: &Award, width: u16, look: &Look) -> Vec<Line<'static>> {
        let terms = self.terms(award, look);
        if let [(name, _)] = &terms[..] {
            return vec![entry(name, award, Ink::Good, width, look)];
        }
        let mut lines: Vec<Line> = terms.into_iter().map(|(name, amount)| columns(name, amount, width)).collect();
        lines.push(entry("=", award, Ink::Good, width, look));
        lines
    }
}

fn part_name(part: Part, cause: Cause, look: &Look) -> String {
    match part {
        Part::Rows { count, has_bonus: false } => words::row_count(count, look),
        Part::Rows { count: 0, .. } => look.say(Item::Line.name()).into(),
        Part::Rows { count, .. } => {
            look.fill(t!("{0}, L makes {1}", "{0}, L로 {1}줄"), &[&words::row_count(count, look), &(count + 1)])
        }
        Part::Doubled(count) => look.fill(t!("{0} with D, twice", "D {0} 두 배"), &[&words::row_count(count, look)]),
        Part::Spin => words::cause(cause, look).swap_remove(0),
        Part::BackToBack => look.say(t!("Back-to-back", "백투백")).into(),
        Part::Combo => look.say(t!("Combo", "콤보")).into(),
        Part::Perfect => look.say(t!("Perfect clear", "퍼펙트 클리어")).into(),
    }
}

/// A name, and an award's points at the end of the line.
fn entry(name: &str, award: &Award, ink: Ink, width: u16, look: &Look) -> Line<'static> {
    let points = format!("+{}", format::thousands(award.points));
    let name = format::cut(name, usize::from(width).saturating_sub(points.len() + 1));
    columns(look.strong(ink, name), look.strong(ink, points), width)
}

impl Panel for Awards {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let inside = surface.section(area, look.say(t!("Last clear", "최근 득점")));
        let Some((newest, older)) = self.awards.split_first() else {
            if !self.has_cleared_a_row {
                let advice = t!("Fill a row to clear it.", "가로줄을 채우면 지워집니다.");
                surface.lines(inside, wrap(look.say(advice), inside.width, look.ink(Ink::Dim)));
            }
            return;
        };
        let mut lines = self.sum(newest, inside.width, look);
        lines.push(Line::default());
        for award in older {
            lines.push(entry(&words::cause(award.cause, look).join(", "), award, Ink::Dim, inside.width, look));
        }
        surface.lines(inside, lines);
    }
}
