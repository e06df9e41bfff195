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
    ui::{Ink, Panel, Surface, Text, columns, t, take_rows, wrap},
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

#[derive(PartialEq)]
pub struct PuzzleGoal {
    puzzle: &'static Puzzle,
    /// How much of each target has been reached, in the goal's order.
    reached: Vec<u64>,
}

/// The goal alone, for a window that has no room for the tip.
#[derive(PartialEq)]
pub struct NarrowPuzzleGoal(pub PuzzleGoal);

impl PuzzleGoal {
    pub fn of(puzzle: &'static Puzzle, field: &Field) -> Self {
        Self { puzzle, reached: puzzle.goal.keys().map(|target| field.reached(*target)).collect() }
    }

    /// Each target, with how much has been reached and how much is needed.
    fn targets(&self) -> impl Iterator<Item = (Target, u64, u64)> {
        self.puzzle.goal.iter().zip(&self.reached).map(|((target, needed), reached)| (*target, *reached, *needed))
    }
}

impl Panel for PuzzleGoal {
    fn draw(&self, surface: &mut Surface, mut area: Rect) {
        let look = surface.look;
        let puzzle = self.puzzle;
        let line = |(target, reached, needed): (Target, u64, u64)| {
            let (mark, ink) = if reached >= needed { ("● ", Ink::Good) } else { ("○ ", Ink::Warn) };
            let label = vec![look.span(ink, mark), look.say(name(target)).into()];
            columns(label, format!("{reached}/{needed}").bold(), area.width)
        };
        let goal: Vec<Line> = self.targets().map(line).collect();
        let inside = surface.section(take_rows(&mut area, goal.len() as u16 + 2), look.say(t!("Goal", "목표")));
        surface.lines(inside, goal);
        let inside = surface.section(area, look.say((&puzzle.title).into()));
        surface.lines(inside, wrap(look.say((&puzzle.tip).into()), inside.width, Style::new()));
    }
}

impl Panel for NarrowPuzzleGoal {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let lines = |(target, reached, needed): (Target, u64, u64)| {
            let count = Line::from(format!("{reached}/{needed}").bold()).right_aligned();
            [vec![Line::default()], wrap(look.say(name(target)), area.width, look.ink(Ink::Dim)), vec![count]].concat()
        };
        surface.lines(area, self.0.targets().flat_map(lines).collect());
    }
}
