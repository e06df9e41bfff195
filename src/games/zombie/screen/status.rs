//! The top of the screen: the day and the gauges.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Stylize,
    text::Line,
};

use super::effects;
use crate::{
    games::zombie::world::{Stat, TURNS_AT, World},
    ui::{Ink, Look, Meter, Surface, row, t},
};

const FULL_HP: i32 = 100;

pub fn draw(world: &impl World, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let [first, second, third] = Layout::horizontal([Length(if area.width >= 70 { 18 } else { 11 }), Fill(1), Fill(1)])
        .spacing(2)
        .areas(Rect { height: 2, ..area });
    let mut food = stat_label(world, Stat::Food, look);
    food.push_span(look.span(Ink::Warn, format!(" {}", "◆".repeat(world.stat(Stat::Food).min(8) as usize))));
    surface.lines(first, vec![day(world, first.width, look), food]);

    let health = if world.stat(Stat::Hp) > 30 { Ink::Good } else { Ink::Bad };
    let fever = if world.stat(Stat::Infection) < 70 { Ink::Magic } else { Ink::Bad };
    surface.draw(meter(world, Stat::Hp, FULL_HP, health, look), row(second, 0));
    surface.draw(meter(world, Stat::Infection, TURNS_AT, fever, look), row(third, 0));
    let goals = world.goals();
    if goals.len() > 2 {
        let line = row(second.union(third), 1);
        return surface.line(line, spread(world, &goals, line.width, look));
    }
    for ((stat, needed), column) in goals.into_iter().zip([second, third]) {
        surface.line(row(column, 1), pips(world, stat, needed, look));
    }
}

/// Spreads the goals over one line when there are more goals than columns, with pips if those fit.
fn spread(world: &impl World, goals: &[(Stat, i32)], width: u16, look: &Look) -> Line<'static> {
    let with_pips = |(stat, needed): &(Stat, i32)| {
        let mut line = pips(world, *stat, *needed, look);
        // The pips make the number redundant.
        line.spans.remove(1);
        line
    };
    let in_numbers = |(stat, needed): &(Stat, i32)| {
        Line::from(format!("{} {}/{needed}", look.say(effects::name(*stat)), world.stat(*stat)))
    };
    let taken = |parts: &[Line]| parts.iter().map(Line::width).sum::<usize>();
    let mut parts: Vec<Line> = goals.iter().map(with_pips).collect();
    if taken(&parts) + 2 * (goals.len() - 1) > width.into() {
        parts = goals.iter().map(in_numbers).collect();
    }
    let gap = " ".repeat(usize::from(width).saturating_sub(taken(&parts)) / (goals.len() - 1));
    parts.into_iter().flat_map(|part| part.spans.into_iter().chain([gap.clone().into()])).collect()
}

/// The day counter. It stops at the last day, although the rules count on to the morning after it.
pub fn day(world: &impl World, width: u16, look: &Look) -> Line<'static> {
    let last_day = world.last_day();
    let today = world.day().min(last_day.unwrap_or(u32::MAX));
    let mut line = Line::from(look.strong(Ink::Accent, look.fill(t!("Day {0}", "{0}일째"), &[&today])));
    let out_of = last_day.map(|last| look.span(Ink::Dim, look.fill(t!(" / {0}", " (총 {0}일)"), &[&last])));
    let room = usize::from(width).saturating_sub(line.width());
    line.extend(out_of.filter(|out_of| out_of.width() <= room));
    line
}

fn stat_label(world: &impl World, stat: Stat, look: &Look) -> Line<'static> {
    Line::from(vec![look.say(effects::name(stat)).into(), format!(" {:<2}", world.stat(stat)).bold()])
}

fn meter<'a>(world: &impl World, stat: Stat, most: i32, ink: Ink, look: &'a Look) -> Meter<'a> {
    Meter { look, label: stat_label(world, stat, look), value: world.stat(stat) as u64, most: most as u64, ink }
}

fn pips(world: &impl World, stat: Stat, needed: i32, look: &Look) -> Line<'static> {
    let mut line = stat_label(world, stat, look);
    let earned = world.stat(stat).min(needed) as usize;
    line.extend([
        " ".into(),
        look.span(Ink::Good, "●".repeat(earned)),
        look.span(Ink::Dim, "○".repeat(needed as usize - earned)),
    ]);
    line
}
