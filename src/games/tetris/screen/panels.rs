//! What a clear paid, what an item does, and what garbage is coming.

use ratatui::{
    layout::{Margin, Rect},
    text::Line,
};

use super::{controls, words};
use crate::{
    games::tetris::rules::{Award, Field, Landing, Ranking},
    ui::{Ink, Surface, columns, format, row, t, wrap},
};

/// What the latest clears paid and why, newest first.
pub fn awards(field: &Field, awards: &[Award], surface: &mut Surface, area: Rect) {
    let (look, inside) = (surface.look, surface.section(area, surface.look.say(t!("Last clear", "최근 득점"))));
    let mut lines = Vec::new();
    for (age, award) in awards.iter().enumerate() {
        let ink = if age == 0 { Ink::Good } else { Ink::Dim };
        let mut entry = wrap(&words::cause(award.cause, look).join(", "), inside.width, look.ink(ink).bold());
        let points = look.strong(ink, format!("+{}", format::thousands(award.points)));
        entry.push(columns(look.span(Ink::Dim, words::sum(award, field.tally.difficulty)), points, inside.width));
        if lines.len() + entry.len() > inside.height.into() {
            break;
        }
        lines.extend(entry);
    }
    if lines.is_empty() && field.tally.lines == 0 {
        lines = wrap(
            look.say(t!("Fill a row to clear it.", "가로줄을 채우면 지워집니다.")),
            inside.width,
            look.ink(Ink::Dim),
        );
    }
    surface.lines(inside, lines);
}

/// The last clear on the floor of the well, where there is no room for a panel.
pub fn latest_award(field: &Field, awards: &[Award], surface: &mut Surface, well: Rect) {
    if let Some(award) = awards.first() {
        let name = words::cause(award.cause, surface.look).swap_remove(0);
        let text = if field.tally.rules.ranking == Ranking::Attack {
            format!(" {name} ")
        } else {
            format!(" {name} +{} ", award.points)
        };
        let floor = row(well.inner(Margin::new(1, 0)), well.height.saturating_sub(1));
        surface.line(floor, Line::from(surface.look.strong(Ink::Good, text)).centered());
    }
}

/// What the item in play does, or else what a `fault` was, or else what the mode asks for.
pub fn note(field: &Field, fault: Option<Landing>, is_hidden: bool, surface: &mut Surface, area: Rect) {
    let (look, rules) = (surface.look, &field.tally.rules);
    let item = words::item_in_play(field).filter(|_| !is_hidden);
    let (title, text, ink) = match (item, fault.and_then(|fault| words::finesse(fault, look))) {
        (Some((name, effect)), _) => (format!("◆ {}", look.say(name)), look.say(effect).into(), Ink::Magic),
        (None, Some(advice)) => (look.say(t!("Finesse", "피네스")).into(), advice, Ink::Warn),
        _ if rules.puzzle().is_some() => (look.say(t!("Help", "도움")).into(), words::goal(rules, look), Ink::Dim),
        _ => (look.say(t!("Goal", "목표")).into(), words::goal(rules, look), Ink::Dim),
    };
    let inside = surface.section(area, &title);
    let lines = wrap(&text, inside.width, look.ink(ink));
    if lines.len() < inside.height.into() && rules.counts_feats {
        surface.line(row(inside, inside.height - 1), controls::shortcuts(look, inside.width));
    }
    surface.lines(inside, lines);
}

/// The garbage that is about to rise, as high as it will reach.
pub fn meter(field: &Field, side: u16, surface: &mut Surface, area: Rect) {
    let track = area.inner(Margin::new(0, 1));
    let height = (field.garbage.waiting() * u32::from(side)).div_ceil(2).min(track.height.into()) as u16;
    for index in track.height - height..track.height {
        surface.line(row(track, index), surface.look.span(Ink::Bad, "█"));
    }
}
