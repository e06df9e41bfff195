//! A puzzle's goal and its tip.

use ratatui::{
    layout::Rect,
    style::{Style, Stylize},
    text::Line,
};

use super::words;
use crate::{
    games::tetris::{
        rules::{Field, Puzzle, Target},
        terms::{LINES, SCORE},
    },
    ui::{Ink, Surface, Text, columns, t, take_rows, wrap},
};

fn name(target: Target) -> Text {
    match target {
        Target::Lines => LINES.label,
        Target::Score => SCORE.label,
        Target::Combo => t!("Combo", "콤보"),
        Target::BackToBack => t!("Back-to-back", "백투백"),
        Target::Clear(kind) => words::clear_kind(kind),
    }
}

pub fn draw(puzzle: &'static Puzzle, field: &Field, surface: &mut Surface, mut area: Rect) {
    let look = surface.look;
    let line = |(target, needed): (&Target, &u64)| {
        let reached = target.reached_on(field);
        let (mark, ink) = if reached >= *needed { ("● ", Ink::Good) } else { ("○ ", Ink::Warn) };
        let label = vec![look.span(ink, mark), look.say(name(*target)).into()];
        columns(label, format!("{reached}/{needed}").bold(), area.width)
    };
    let goal: Vec<Line> = puzzle.goal.iter().map(line).collect();
    let inside = surface.section(take_rows(&mut area, goal.len() as u16 + 2), look.say(t!("Goal", "목표")));
    surface.lines(inside, goal);
    let inside = surface.section(area, look.say((&puzzle.title).into()));
    surface.lines(inside, wrap(look.say((&puzzle.tip).into()), inside.width, Style::new()));
}

/// Where there is no room for a tip.
pub fn stacked(puzzle: &Puzzle, field: &Field, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let lines = |(target, needed): (&Target, &u64)| {
        let count = Line::from(format!("{}/{needed}", target.reached_on(field)).bold()).right_aligned();
        [vec![Line::default()], wrap(look.say(name(*target)), area.width, look.ink(Ink::Dim)), vec![count]].concat()
    };
    surface.lines(area, puzzle.goal.iter().flat_map(lines).collect());
}
