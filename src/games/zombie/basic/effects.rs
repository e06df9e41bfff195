//! What the twelve cards do, in words.

use std::collections::BTreeMap;

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::rules::{Card, Rules, Survivor};
use crate::{
    games::zombie::{
        screen::effects::{later, spans},
        world::{Pick, Stat},
    },
    ui::Look,
};

const WIDEST_EFFECT: usize = 16;

/// A pick's immediate effects. Treatments and rescue points are left out in a mode that cannot be won.
pub fn at_once(card: Card, pick: Pick, rules: &Rules, look: &Look) -> Vec<Span<'static>> {
    let counts = |(stat, _): &(Stat, i32)| rules.last_day.is_some() || !matches!(stat, Stat::Treatments | Stat::Rescue);
    spans(&card.choice(pick).now.iter().copied().filter(counts).collect::<Vec<_>>(), look)
}

pub fn to_come(card: Card, pick: Pick, look: &Look) -> Vec<Span<'static>> {
    card.choice(pick).later.into_iter().flat_map(|(days, effect)| later(days, effect, look)).collect()
}

pub fn of_choice(card: Card, pick: Pick, rules: &Rules, look: &Look) -> Line<'static> {
    [at_once(card, pick, rules, look), to_come(card, pick, look)].concat().into()
}

/// The pending consequences by day, wrapped to `width`.
pub fn consequences(survivor: &Survivor, width: u16, look: &Look) -> Vec<Line<'static>> {
    let mut by_day: BTreeMap<u32, Vec<(Stat, i32)>> = BTreeMap::new();
    survivor.pending().for_each(|due| by_day.entry(due.day).or_default().extend(due.effect));
    let mut lines: Vec<Line> = Vec::new();
    for span in by_day.iter().flat_map(|(day, effect)| later(day - survivor.day, effect, look)) {
        // The name of a day stays with its first effect.
        let needed = span.content.trim_end().width() + if span.content.ends_with(": ") { WIDEST_EFFECT } else { 0 };
        match lines.last_mut().filter(|line| line.width() + needed <= width.into()) {
            Some(line) => line.push_span(span),
            None => lines.push(span.into()),
        }
    }
    lines
}
