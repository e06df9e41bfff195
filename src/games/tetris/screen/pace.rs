//! How well a player is doing: their pace, their clears, and their splits.

use ratatui::{layout::Rect, style::Stylize, text::Line, widgets::Clear};
use strum::VariantArray;

use super::words;
use crate::{
    core::{Game, Millis},
    games::tetris::{
        rules::{ClearKind, Field, LINES_A_SPLIT, Tetris},
        terms::FAULTS,
    },
    ui::{Ink, Look, Surface, Text, columns, format, t, take_rows},
};

/// The least that holds each name beside its figure.
pub const PANEL_WIDTH: u16 = 16;

struct Figure {
    name: Text,
    short_name: &'static str,
    value: String,
}

/// In play they stand as of the last piece, so that neither a key nor the clock redraws them.
fn figures(game: &Tetris, Field { stats, .. }: &Field, look: &Look) -> [Figure; 4] {
    let time = if game.is_over() { game.now() } else { stats.last_lock };
    let keys = f64::from(stats.keys) / f64::from(stats.pieces.max(1));
    let attack = f64::from(stats.attack) * 60_000.0 / time.max(1000) as f64;
    let figure = |name, short_name, value| Figure { name, short_name, value };
    [
        figure(t!("Pieces/s", "초당 블록"), "PPS", words::pieces_a_second(stats.pieces, time)),
        figure(t!("Keys/piece", "블록당 키"), "KPP", format!("{keys:.2}")),
        figure(t!("Attack/min", "분당 공격"), "APM", format!("{attack:.1}")),
        figure(FAULTS.label, look.say(t!("Faults", "실수")), stats.faults.to_string()),
    ]
}

fn clears(field: &Field, look: &Look) -> Vec<(&'static str, String)> {
    let made =
        ClearKind::VARIANTS.iter().map(|kind| (*kind, field.stats.clears(*kind))).filter(|(_, count)| *count > 0);
    made.map(|(kind, count)| (look.say(words::clear_kind(kind)), count.to_string())).collect()
}

/// Draws at the top of `area`, and takes the rows that it uses.
pub fn panel(game: &Tetris, field: &Field, surface: &mut Surface, area: &mut Rect) {
    let look = surface.look;
    let pace = figures(game, field, look).map(|figure| (look.say(figure.name), figure.value));
    for (title, rows) in [(t!("Pace", "페이스"), pace.into()), (t!("Clears", "지운 방식"), clears(field, look))]
    {
        if !rows.is_empty() {
            let inside = surface.section(take_rows(area, rows.len() as u16 + 2), look.say(title));
            surface.lines(
                inside,
                rows.into_iter().map(|(name, value)| columns(name, value.bold(), inside.width)).collect(),
            );
        }
    }
}

/// As many figures as fit on the line at the top of the screen. Each field has a share of it.
pub fn strip(game: &Tetris, fields: &[&Field], surface: &mut Surface) {
    let (look, share) = (surface.look, surface.rule.width / fields.len() as u16);
    for (index, field) in (0..).zip(fields) {
        let [pieces, keys, attack, faults] = figures(game, field, look);
        let mut line = Line::from(" ");
        for Figure { short_name, value, .. } in [pieces, attack, keys, faults] {
            let figure = [look.span(Ink::Dim, format!("{short_name} ")), format!("{value} ").into()];
            if line.width() + figure[0].width() + figure[1].width() > share.into() {
                break;
            }
            line.extend(figure);
        }
        let width = line.width() as u16;
        let area = Rect { x: surface.rule.x + index * share + (share - width.min(share)) / 2, width, ..surface.rule };
        if line.spans.len() > 1 {
            surface.draw(Clear, area);
            surface.line(area, line);
        }
    }
}

/// For under a result that has no panel beside it.
pub fn summary(game: &Tetris, field: &Field, width: u16, look: &Look) -> Vec<Line<'static>> {
    let pace = figures(game, field, look).map(|figure| (figure.short_name, figure.value));
    let mut lines = Vec::new();
    for figures in [pace.into(), clears(field, look)] {
        let mut line = Line::default();
        for (name, value) in figures {
            let figure = Line::from(vec![look.span(Ink::Dim, format!(" {name} ")), format!("{value} ").into()]);
            if line.width() + figure.width() > width.into() {
                lines.push(std::mem::take(&mut line).centered());
            }
            line.extend(figure);
        }
        lines.extend((line.width() > 0).then(|| line.centered()));
    }
    lines
}

/// The latest splits that fit, and then the one to come.
pub fn splits(field: &Field, goal: u32, best: &[Millis], surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let title = if best.is_empty() {
        t!("Splits", "구간 기록")
    } else {
        t!("Splits, against best", "구간 기록 (최고 대비)")
    };
    let (inside, own) = (surface.section(area, look.say(title)), &field.stats.splits);
    let line = |index: usize| {
        let lines = look.span(Ink::Dim, format!("{:<5}", ((index as u32 + 1) * LINES_A_SPLIT).min(goal)));
        let (time, gap) = match (own.get(index), best.get(index)) {
            (Some(time), Some(best)) => (format::stopwatch(*time).bold(), gap(*time, *best, look)),
            (Some(time), None) => (format::stopwatch(*time).bold(), Line::default()),
            (None, best) => {
                (look.span(Ink::Dim, best.map_or("-".into(), |best| format::stopwatch(*best))), Line::default())
            }
        };
        columns(vec![lines, time], gap, inside.width)
    };
    let (count, rows) = (goal.div_ceil(LINES_A_SPLIT) as usize, usize::from(inside.height));
    let end = (own.len() + 1).max(rows).min(count);
    surface.lines(inside, (end.saturating_sub(rows)..end).map(line).collect());
}

fn gap(time: Millis, best: Millis, look: &Look) -> Line<'static> {
    let (sign, ink) = if time <= best { ('-', Ink::Good) } else { ('+', Ink::Bad) };
    let gap = time.abs_diff(best);
    look.strong(ink, format!("{sign}{}.{:02}", gap / 1000, gap % 1000 / 10)).into()
}
