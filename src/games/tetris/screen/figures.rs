//! A game's score, time and other figures. The mode's main figure comes first, in large letters.

use std::fmt;

use ratatui::{
    layout::{Margin, Rect, Size},
    style::Stylize,
    text::Line,
};

use crate::{
    core::{Game, Millis},
    games::tetris::{
        rules::{Field, Goal, Gravity, Ranking, Tetris},
        terms::{DUG, LEVEL, LINES, PIECES, SCORE, SENT, TIME},
    },
    ui::{Ink, Meter, Panel, Surface, Text, art::Lettering, columns, format, row, t, take_rows},
};

pub const CLOCK_STEP: Millis = 100;

#[derive(Clone, Copy, PartialEq)]
enum Figure {
    Count(u64),
    Points(u64),
    OutOf(u32, u32),
    Seconds(u64),
    Tenths(u64),
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Count(count) => write!(out, "{count}"),
            Self::Points(points) => out.write_str(&format::thousands(points)),
            Self::OutOf(count, goal) => write!(out, "{count}/{goal}"),
            Self::Seconds(seconds) => out.write_str(&format::clock(seconds * 1000)),
            Self::Tenths(tenths) => write!(out, "{}.{}", format::clock(tenths * CLOCK_STEP), tenths % 10),
        }
    }
}

/// A figure in large letters, in the bottom right of its area.
#[derive(PartialEq)]
struct Large(Figure);

/// A figure on the same line as its label.
#[derive(PartialEq)]
struct Labelled(Text, Figure);

/// Figures under their labels, for a narrow window.
#[derive(PartialEq)]
struct Stacked(Vec<Labelled>);

#[derive(PartialEq)]
struct Progress {
    value: u64,
    most: u64,
}

impl Panel for Large {
    fn draw(&self, surface: &mut Surface, mut area: Rect) {
        let lines = Lettering::lines(&self.0.to_string(), Size::from(area), Ink::Accent, surface.look);
        let spare = area.height.saturating_sub(lines.len() as u16);
        take_rows(&mut area, spare);
        surface.lines(area, lines.into_iter().map(Line::right_aligned).collect());
    }
}

impl Panel for Labelled {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        surface.line(area, columns(surface.look.say(self.0), self.1.to_string().bold(), area.width));
    }
}

impl Panel for Stacked {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let lines = |Labelled(label, figure): &Labelled| {
            [Line::default(), look.dim(*label).into(), Line::from(figure.to_string().bold()).right_aligned()]
        };
        surface.lines(area, self.0.iter().flat_map(lines).collect());
    }
}

impl Panel for Progress {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let Self { value, most } = *self;
        surface.draw(Meter { look: surface.look, label: Line::default(), value, most, ink: Ink::Accent }, area);
    }
}

pub fn shows_a_clock(game: &Tetris) -> bool {
    game.rules.is_about_time() || game.rules.time_limit().is_some()
}

fn figure_list(game: &Tetris, field: &Field) -> Vec<Labelled> {
    let tally = &field.tally;
    let tenths = game.now() / CLOCK_STEP;
    let count = |label: Text, count: u32| Labelled(label, Figure::Count(count.into()));
    let lines = match game.rules.line_goal() {
        Some(goal) => Labelled(LINES.label, Figure::OutOf(tally.lines, goal)),
        None => count(LINES.label, tally.lines),
    };
    let score = Labelled(SCORE.label, Figure::Points(tally.score));
    let drops = Labelled(t!("Drops", "드롭 점수"), Figure::Points(tally.drop_points));
    let time = Labelled(TIME.label, Figure::Tenths(tenths));
    let level = count(LEVEL.label, tally.level());
    let speed = count(t!("Speed", "속도"), tally.speed());
    let placed = count(PIECES.label, tally.placed);
    match (game.rules.ranking, game.rules.goal) {
        (_, Goal::Cheese(rows)) => vec![time, Labelled(DUG.label, Figure::OutOf(field.cheese.dug, rows)), placed],
        (_, Goal::Survival) => vec![time, count(DUG.label, field.cheese.dug), placed],
        (_, Goal::Time(limit)) => {
            vec![score, Labelled(TIME.label, Figure::Tenths(limit / CLOCK_STEP - tenths)), lines, drops]
        }
        (Ranking::Time, _) => vec![time, lines, score],
        _ if game.rules.gravity == Gravity::ByLevel => vec![score, level, speed, lines, drops],
        _ if game.is_over() => vec![score, level, speed, lines, placed],
        // Until the end, the piece in play counts too.
        _ => vec![score, level, speed, lines, count(PIECES.label, tally.dealt)],
    }
}

fn progress(game: &Tetris, field: &Field) -> Option<Progress> {
    match game.rules.goal {
        Goal::Lines(goal) | Goal::Cheese(goal) => Some(Progress { value: field.progress().into(), most: goal.into() }),
        Goal::Survival => {
            let wait = field.cheese.wait();
            let left = field.cheese.due?.saturating_sub(game.now());
            Some(Progress { value: wait.saturating_sub(left), most: wait })
        }
        Goal::Time(limit) => Some(Progress { value: limit - game.now() / CLOCK_STEP * CLOCK_STEP, most: limit }),
        _ => None,
    }
}

/// Draws at the top of `area`, and takes the rows that it uses.
pub fn draw(game: &Tetris, field: &Field, surface: &mut Surface, area: &mut Rect) {
    // The large clock shows whole seconds, because tenths would redraw many cells too often.
    let headline =
        if game.rules.is_about_time() { Figure::Seconds(game.now() / 1000) } else { Figure::Count(field.tally.score) };
    surface.show(Large(headline), take_rows(area, area.height * 2 / 9));
    for figure in figure_list(game, field) {
        surface.show(figure, take_rows(area, 1));
    }
    if let Some(progress) = progress(game, field) {
        surface.show(progress, take_rows(area, 1));
    }
    take_rows(area, 1);
}

pub fn stacked(game: &Tetris, field: &Field, surface: &mut Surface, area: Rect) {
    surface.show(Stacked(figure_list(game, field)), area.inner(Margin::new(1, 0)));
}

pub fn of_match(field: &Field, surface: &mut Surface, area: Rect) {
    let mut area = area.inner(Margin::new(1, 0));
    let sent = Figure::Count(field.garbage.sent.into());
    let lines = Figure::Count(field.tally.lines.into());
    let rows = area.height.saturating_sub(2);
    surface.show(Large(sent), take_rows(&mut area, rows));
    surface.show(Labelled(SENT.label, sent), row(area, 0));
    surface.show(Labelled(LINES.label, lines), row(area, 1));
}
