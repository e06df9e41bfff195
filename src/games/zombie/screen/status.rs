//! The top of the screen: the day, the gauges, and what is still to come.

use std::collections::BTreeMap;

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Stylize,
    text::Line,
};
use unicode_width::UnicodeWidthStr;

use super::effects;
use crate::{
    games::zombie::rules::{
        Stat, Survivor,
        presets::{POINTS_TO_RESCUE, TREATMENTS_TO_CURE, TURNS_AT},
    },
    ui::{Canvas, Ink, Look, Meter, row, t},
};

const STARTING_HP: i32 = 100;
const WIDEST_EFFECT: usize = 16;

pub fn draw(survivor: &Survivor, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let [first, second, third] = Layout::horizontal([Length(if area.width >= 70 { 18 } else { 11 }), Fill(1), Fill(1)])
        .spacing(2)
        .areas(Rect { height: 2, ..area });
    let mut food = figure(survivor, Stat::Food, look);
    food.push_span(look.span(Ink::Warn, format!(" {}", "◆".repeat(survivor[Stat::Food].min(8) as usize))));
    canvas.lines(first, vec![day(survivor, first.width, look), food]);

    let health = if survivor[Stat::Hp] > 30 { Ink::Good } else { Ink::Bad };
    let fever = if survivor[Stat::Infection] < 70 { Ink::Magic } else { Ink::Bad };
    canvas.draw(meter(survivor, Stat::Hp, STARTING_HP, health, look), row(second, 0));
    canvas.draw(meter(survivor, Stat::Infection, TURNS_AT, fever, look), row(third, 0));
    if survivor.rules.last_day.is_some() {
        canvas.line(row(second, 1), pips(survivor, Stat::Treatments, TREATMENTS_TO_CURE, look));
        canvas.line(row(third, 1), pips(survivor, Stat::Rescue, POINTS_TO_RESCUE, look));
    }
}

/// The rules count on to the morning after the last day, which is not one more to live through.
pub fn day(survivor: &Survivor, width: u16, look: &Look) -> Line<'static> {
    let last_day = survivor.rules.last_day;
    let today = survivor.day.min(last_day.unwrap_or(u32::MAX));
    let mut line = Line::from(look.strong(Ink::Accent, look.fill(t!("Day {0}", "{0}일째"), &[&today])));
    let out_of = last_day.map(|last| look.span(Ink::Dim, look.fill(t!(" / {0}", " (총 {0}일)"), &[&last])));
    let room = usize::from(width).saturating_sub(line.width());
    line.extend(out_of.filter(|out_of| out_of.width() <= room));
    line
}

fn figure(survivor: &Survivor, stat: Stat, look: &Look) -> Line<'static> {
    Line::from(vec![look.say(effects::name(stat)).into(), format!(" {:<2}", survivor[stat]).bold()])
}

fn meter<'a>(survivor: &Survivor, stat: Stat, most: i32, ink: Ink, look: &'a Look) -> Meter<'a> {
    Meter { look, label: figure(survivor, stat, look), value: survivor[stat] as u64, most: most as u64, ink }
}

fn pips(survivor: &Survivor, stat: Stat, needed: i32, look: &Look) -> Line<'static> {
    let mut line = figure(survivor, stat, look);
    let earned = survivor[stat].min(needed) as usize;
    line.extend([
        " ".into(),
        look.span(Ink::Good, "●".repeat(earned)),
        look.span(Ink::Dim, "○".repeat(needed as usize - earned)),
    ]);
    line
}

/// What is still to come, day by day, on as many lines of `width` as it takes.
pub fn consequences(survivor: &Survivor, width: u16, look: &Look) -> Vec<Line<'static>> {
    let mut by_day: BTreeMap<u32, Vec<(Stat, i32)>> = BTreeMap::new();
    survivor.pending().for_each(|due| by_day.entry(due.day).or_default().extend(due.effect));
    let mut lines: Vec<Line> = Vec::new();
    for span in by_day.iter().flat_map(|(day, effect)| effects::later(day - survivor.day, effect, look)) {
        // The name of a day stays with its first effect.
        let needed = span.content.trim_end().width() + if span.content.ends_with(": ") { WIDEST_EFFECT } else { 0 };
        match lines.last_mut().filter(|line| line.width() + needed <= width.into()) {
            Some(line) => line.push_span(span),
            None => lines.push(span.into()),
        }
    }
    lines
}
