//! The top of the screen: the day, the gauges, and what is still to come.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Stylize,
    text::{Line, Span},
};

use super::effects;
use crate::{
    games::zombie::rules::{
        Stat, Survivor,
        mode::{POINTS_TO_RESCUE, TREATMENTS_TO_CURE, TURNS_AT},
    },
    ui::{Canvas, Ink, Look, row, t},
};

const STARTING_HP: i32 = 100;

pub fn draw(survivor: &Survivor, canvas: &mut Canvas, area: Rect) {
    let (look, area) = (canvas.look, area.inner(Margin::new(1, 0)));
    let [first, second, third] = Layout::horizontal([Length(if area.width >= 70 { 18 } else { 11 }), Fill(1), Fill(1)])
        .spacing(2)
        .areas(Rect { height: 2, ..area });
    let mut day = Line::from(look.strong(Ink::Accent, look.fill(t!("Day {0}", "{0}일째"), &[&survivor.day])));
    day.extend(survivor.mode.last_day().map(|last| look.span(Ink::Dim, look.fill(t!(" / {0}", " / {0}일"), &[&last]))));
    let mut food = figure(survivor, Stat::Food, look);
    food.push_span(look.span(Ink::Warn, "◆".repeat(survivor[Stat::Food].min(8) as usize)));
    canvas.lines(first, vec![day, food]);

    let health = if survivor[Stat::Hp] > 30 { Ink::Good } else { Ink::Bad };
    let hp = gauge(survivor, Stat::Hp, (STARTING_HP, health), second.width, look);
    canvas.lines(second, vec![hp, pips(survivor, Stat::Treatments, TREATMENTS_TO_CURE, look)]);
    let fever = if survivor[Stat::Infection] < 70 { Ink::Magic } else { Ink::Bad };
    let infection = gauge(survivor, Stat::Infection, (TURNS_AT, fever), third.width, look);
    canvas.lines(third, vec![infection, pips(survivor, Stat::Rescue, POINTS_TO_RESCUE, look)]);
    canvas.line(row(area, 2), consequences(survivor, look));
}

fn figure(survivor: &Survivor, stat: Stat, look: &Look) -> Line<'static> {
    Line::from(vec![look.say(effects::name(stat)).into(), format!(" {:<2} ", survivor[stat]).bold()])
}

fn gauge(survivor: &Survivor, stat: Stat, (most, ink): (i32, Ink), width: u16, look: &Look) -> Line<'static> {
    let mut line = figure(survivor, stat, look);
    line.extend(look.gauge(survivor[stat] as u64, most as u64, width.saturating_sub(line.width() as u16), ink));
    line
}

fn pips(survivor: &Survivor, stat: Stat, needed: i32, look: &Look) -> Line<'static> {
    let mut line = figure(survivor, stat, look);
    if survivor.mode.last_day().is_some() {
        let earned = survivor[stat].min(needed) as usize;
        line.extend([
            look.span(Ink::Good, "●".repeat(earned)),
            look.span(Ink::Dim, "○".repeat(needed as usize - earned)),
        ]);
    }
    line
}

fn consequences(survivor: &Survivor, look: &Look) -> Line<'static> {
    let mut pending: Vec<_> = survivor.pending().collect();
    pending.sort_by_key(|consequence| consequence.day);
    let described = pending.iter().map(|due| effects::later(due.day - survivor.day, due.effect, look));
    described.flatten().collect::<Vec<Span>>().into()
}
