//! A game's score, time and other figures. The mode's main figure comes first, in a frame.

use std::fmt;

use ratatui::{
    layout::{Margin, Rect},
    style::Stylize,
    text::Line,
};

use crate::{
    core::{Game, Millis},
    games::tetris::{
        rules::{Field, Goal, Gravity, Ranking, Tetris},
        terms::{DUG, LEVEL, LINES, PIECES, SCORE, SENT, SUCCESS_RATE, TIME},
    },
    ui::{Ink, Meter, Panel, Surface, Text, columns, format, row, t, take_rows},
};

pub const CLOCK_STEP: Millis = 100;

#[derive(Clone, Copy, PartialEq)]
enum Figure {
    Count(u64),
    Points(u64),
    OutOf(u32, u32),
    Percent(Option<u32>),
    Tenths(u64),
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Count(count) => write!(out, "{count}"),
            Self::Points(points) => out.write_str(&format::thousands(points)),
            Self::OutOf(count, goal) => write!(out, "{count}/{goal}"),
            Self::Percent(Some(percent)) => write!(out, "{percent}%"),
            Self::Percent(None) => out.write_str("-"),
            Self::Tenths(tenths) => write!(out, "{}.{}", format::clock(tenths * CLOCK_STEP), tenths % 10),
        }
    }
}

/// The frame is a panel of its own, so that a running clock does not draw it again.
#[derive(PartialEq)]
struct MainFrame;

#[derive(PartialEq)]
struct Main(Labelled);

/// How fast pieces fall, as a gauge. The level alone counts for points, so only the level is a number.
#[derive(PartialEq)]
struct Speed {
    step: u32,
    top: u32,
}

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

impl Panel for MainFrame {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        surface.draw(surface.look.bold_box("", Ink::Accent), area);
    }
}

impl Panel for Main {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let Labelled(label, figure) = self.0;
        surface.line(area, columns(look.say(label).bold(), look.strong(Ink::Accent, figure.to_string()), area.width));
    }
}

impl Panel for Speed {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let label = format::pad(look.say(t!("Speed", "속도")), 7).into();
        surface.draw(Meter { look, label, value: self.step.into(), most: self.top.into(), ink: Ink::Warn }, area);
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
    if let Some(drill) = &field.drill {
        let score = drill.score;
        return vec![
            count(t!("Streak", "연속"), score.streak),
            count(t!("Best", "최고"), score.best_streak),
            Labelled(t!("Right", "성공"), Figure::OutOf(score.successes, score.tries)),
            Labelled(SUCCESS_RATE.label, Figure::Percent(score.percent())),
        ];
    }
    let lines = match game.rules.line_goal() {
        Some(goal) => Labelled(LINES.label, Figure::OutOf(tally.lines, goal)),
        None => count(LINES.label, tally.lines),
    };
    let score = Labelled(SCORE.label, Figure::Points(tally.score));
    let drops = Labelled(t!("Drops", "드롭 점수"), Figure::Points(tally.drop_points));
    let time = Labelled(TIME.label, Figure::Tenths(tenths));
    let level = count(LEVEL.label, tally.level());

    let placed = count(PIECES.label, tally.placed);
    match (game.rules.ranking, game.rules.goal) {
        (_, Goal::Cheese(rows)) => vec![time, Labelled(DUG.label, Figure::OutOf(field.cheese.dug, rows)), placed],
        (_, Goal::Survival) => vec![time, count(DUG.label, field.cheese.dug), placed],
        (_, Goal::Time(limit)) => {
            vec![score, Labelled(TIME.label, Figure::Tenths(limit / CLOCK_STEP - tenths)), lines, drops]
        }
        (Ranking::Time, _) => vec![time, lines, score],
        _ if game.rules.gravity == Gravity::ByLevel => vec![score, level, lines, drops],
        _ if game.is_over() => vec![score, level, lines, placed],
        // Until the end, the piece in play counts too.
        _ => vec![score, level, lines, count(PIECES.label, tally.dealt)],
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
    let mut figures = figure_list(game, field).into_iter();
    if let Some(main) = figures.next() {
        let frame = take_rows(area, 3);
        surface.show(MainFrame, frame);
        surface.show(Main(main), frame.inner(Margin::new(2, 1)));
    }
    let mut take_row = || take_rows(area, 1).inner(Margin::new(2, 0));
    for figure in figures {
        surface.show(figure, take_row());
    }
    if game.rules.gravity == Gravity::Stepped {
        surface.show(Speed { step: field.tally.speed() + 1, top: game.rules.top_speed() + 1 }, take_row());
    }
    if let Some(progress) = progress(game, field) {
        surface.show(progress, take_row());
    }
    take_rows(area, 1);
}

pub fn stacked(game: &Tetris, field: &Field, surface: &mut Surface, area: Rect) {
    surface.show(Stacked(figure_list(game, field)), area.inner(Margin::new(1, 0)));
}

pub fn of_match(field: &Field, surface: &mut Surface, area: Rect) {
    let area = area.inner(Margin::new(1, 0));
    let sent = Figure::Count(field.garbage.sent.into());
    let lines = Figure::Count(field.tally.lines.into());

    surface.show(Labelled(SENT.label, sent), row(area, 0));
    surface.show(Labelled(LINES.label, lines), row(area, 1));
}
