//! How well a player is doing: their pace, their clears, and their splits.

use ratatui::{
    layout::Rect,
    style::Stylize,
    text::Line,
    widgets::{Block, Borders, Clear},
};
use strum::VariantArray;

use unicode_width::UnicodeWidthStr;

use super::{controls, words};
use crate::{
    core::{Game, Millis},
    games::tetris::{
        rules::{ClearKind, Field, LINES_A_SPLIT, Tetris},
        terms::{FAULTS, LINES, PIECES, SENT},
    },
    ui::{Ink, Look, Panel, Surface, Text, centred, columns, format, t, take_rows},
};

/// The smallest width that fits each name beside its figure.
pub const PANEL_WIDTH: u16 = 16;

struct Figure {
    name: Text,
    short_name: &'static str,
    value: String,
}

/// A player's rates. During play they are as of the last lock, so that keys and the clock cause no redraw.
#[derive(PartialEq)]
struct Pace {
    pieces: u32,
    keys: u32,
    attack: u32,
    faults: u32,
    time: Millis,
}

/// Each kind of clear that has been made, and how often.
#[derive(PartialEq)]
struct Clears(Vec<(ClearKind, u32)>);

/// A rival's pace and attack, each under its name, for the narrow side of a match.
#[derive(PartialEq)]
pub struct RivalPace(Pace);

/// The pace on part of the screen's top line, with as many figures as fit.
#[derive(PartialEq)]
struct Strip(Pace);

#[derive(PartialEq)]
pub struct Splits {
    pub goal: u32,
    pub own: Vec<Millis>,
    pub best: Vec<Millis>,
}

impl Pace {
    const HEIGHT: u16 = 6;

    fn of(game: &Tetris, Field { stats, .. }: &Field) -> Self {
        let time = if game.is_over() { game.now() } else { stats.last_lock };
        Self { pieces: stats.pieces, keys: stats.keys, attack: stats.attack, faults: stats.faults, time }
    }

    fn figures(&self, look: &Look) -> [Figure; 4] {
        let keys = f64::from(self.keys) / f64::from(self.pieces.max(1));
        let attack = f64::from(self.attack) * 60_000.0 / self.time.max(1000) as f64;
        let figure = |name, short_name, value| Figure { name, short_name, value };
        [
            figure(t!("Pieces/s", "초당 블록"), "PPS", words::pieces_a_second(self.pieces, self.time)),
            figure(t!("Keys/piece", "블록당 키"), "KPP", format!("{keys:.2}")),
            figure(t!("Attack/min", "분당 공격"), "APM", format!("{attack:.1}")),
            figure(FAULTS.label, look.say(t!("Faults", "실수")), self.faults.to_string()),
        ]
    }
}

impl Clears {
    fn of(field: &Field) -> Self {
        let counts = ClearKind::VARIANTS.iter().map(|kind| (*kind, field.stats.clears(*kind)));
        Self(counts.filter(|(_, count)| *count > 0).collect())
    }

    fn rows(&self, look: &Look) -> Vec<(&'static str, String)> {
        self.0.iter().map(|(kind, count)| (look.say(words::clear_kind(*kind)), count.to_string())).collect()
    }
}

impl Panel for Pace {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let rows = self.figures(surface.look).map(|figure| (surface.look.say(figure.name), figure.value));
        draw_table(t!("Pace", "페이스"), rows.into(), surface, area);
    }
}

impl RivalPace {
    pub const HEIGHT: u16 = 4;

    pub fn of(game: &Tetris, field: &Field) -> Self {
        Self(Pace::of(game, field))
    }
}

impl Panel for RivalPace {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let [pieces, _, attack, _] = self.0.figures(look);
        let lines = |figure: Figure| [look.dim(figure.name).into(), Line::from(figure.value.bold()).right_aligned()];
        surface.lines(area, [pieces, attack].into_iter().flat_map(lines).collect());
    }
}

impl Panel for Clears {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        draw_table(t!("Clears", "지운 방식"), self.rows(surface.look), surface, area);
    }
}

fn draw_table(title: Text, rows: Vec<(&'static str, String)>, surface: &mut Surface, area: Rect) {
    let inside = surface.section(area, surface.look.say(title));
    surface.lines(inside, rows.into_iter().map(|(name, value)| columns(name, value.bold(), inside.width)).collect());
}

impl Panel for Strip {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        surface.draw(Block::new().borders(Borders::TOP).border_style(look.ink(Ink::Dim)), area);
        let [pieces, keys, attack, faults] = self.0.figures(look);
        let mut line = Line::from(" ");
        for Figure { name, value, .. } in [pieces, attack, keys, faults] {
            let figure = [look.span(Ink::Dim, format!("{} ", look.say(name))), format!("{value} ").into()];
            if line.width() + figure[0].width() + figure[1].width() > area.width.into() {
                break;
            }
            line.extend(figure);
        }
        if line.spans.len() > 1 {
            let place = centred(area, (line.width() as u16, 1));
            surface.draw(Clear, place);
            surface.line(place, line);
        }
    }
}

/// Draws at the top of `area`, and takes the rows that it uses.
pub fn panel(game: &Tetris, field: &Field, surface: &mut Surface, area: &mut Rect) {
    surface.show(Pace::of(game, field), take_rows(area, Pace::HEIGHT));
    clears_panel(field, surface, area);
}

/// Draws at the top of `area`, and takes the rows that it uses.
pub fn clears_panel(field: &Field, surface: &mut Surface, area: &mut Rect) {
    let clears = Clears::of(field);
    if !clears.0.is_empty() {
        let height = clears.0.len() as u16 + 2;
        surface.show(clears, take_rows(area, height));
    }
}

/// A player who has turned the pace off during play still gets it on the result, except in a beginner's mode.
pub fn is_on_the_result(game: &Tetris, look: &Look) -> bool {
    controls::wants_stats(&game.rules, &look.prefs) || !game.rules.is_for_beginners()
}

/// Gives each field a share of the line at the top of the screen.
pub fn strip(game: &Tetris, fields: &[&Field], surface: &mut Surface) {
    let rule = surface.rule;
    let width = rule.width / fields.len() as u16;
    for (index, field) in (0..).zip(fields) {
        surface.show(Strip(Pace::of(game, field)), Rect { x: rule.x + index * width, width, ..rule });
    }
}

/// The figures of a finished match for two, in a column for each side.
pub fn comparison(game: &Tetris, sides: [(&str, &Field); 2], width: u16, look: &Look) -> Vec<Line<'static>> {
    const COLUMN: usize = 8;
    let line = |name: &str, [first, second]: [String; 2]| {
        let cell = |value: &str| format!("{}{value}", " ".repeat(COLUMN.saturating_sub(value.width())));
        columns(look.span(Ink::Dim, format!("  {name}")), cell(&first) + &cell(&second), width.saturating_sub(2))
    };
    let count = |name: Text, of: fn(&Field) -> u32| line(look.say(name), sides.map(|(_, field)| of(field).to_string()));
    let mut lines = vec![line("", sides.map(|(name, _)| format::cut(name, COLUMN - 1))).bold()];
    lines.push(count(SENT.label, |field| field.garbage.sent));
    if game.rules.is_on_one_keyboard {
        lines.push(count(LINES.label, |field| field.stats.lines));
        lines.push(count(PIECES.label, |field| field.stats.pieces));
    }
    if !game.rules.is_on_one_keyboard || controls::wants_stats(&game.rules, &look.prefs) {
        let [first, second] = sides.map(|(_, field)| Pace::of(game, field).figures(look));
        let [pieces, _, attack, _] = std::array::from_fn(|index| (&first[index], &second[index]));
        for (first, second) in [pieces, attack] {
            lines.push(line(look.say(first.name), [first.value.clone(), second.value.clone()]));
        }
    }
    lines
}

/// The pace and the clears as lines of text, to go under a result that has no panel beside it.
pub fn summary(game: &Tetris, field: &Field, width: u16, look: &Look) -> Vec<Line<'static>> {
    let pace = Pace::of(game, field).figures(look).map(|figure| (figure.short_name, figure.value));
    let mut lines = Vec::new();
    let pace = if is_on_the_result(game, look) { pace.into() } else { Vec::new() };
    for figures in [pace, Clears::of(field).rows(look)] {
        let mut line = Line::default();
        for (name, value) in figures {
            let figure = Line::from(vec![look.span(Ink::Dim, format!(" {name} ")), format!("{value} ").into()]);
            if line.width() + figure.width() > width.into() {
                lines.push(std::mem::take(&mut line).centered());
            }
            line.extend(figure);
        }
        if line.width() > 0 {
            lines.push(line.centered());
        }
    }
    lines
}

impl Panel for Splits {
    /// Shows the latest splits that fit, and then the one to come.
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let Self { goal, own, best } = self;
        let title = if best.is_empty() {
            t!("Splits", "구간 기록")
        } else {
            t!("Splits, against best", "구간 기록 (최고 대비)")
        };
        let inside = surface.section(area, look.say(title));
        let line = |index: usize| {
            let lines = look.span(Ink::Dim, format!("{:<5}", ((index as u32 + 1) * LINES_A_SPLIT).min(*goal)));
            let (time, gap) = match (own.get(index), best.get(index)) {
                (Some(time), Some(best)) => (format::stopwatch(*time).bold(), gap(*time, *best, look)),
                (Some(time), None) => (format::stopwatch(*time).bold(), Line::default()),
                (None, best) => {
                    (look.span(Ink::Dim, best.map_or("-".into(), |best| format::stopwatch(*best))), Line::default())
                }
            };
            columns(vec![lines, time], gap, inside.width)
        };
        let count = goal.div_ceil(LINES_A_SPLIT) as usize;
        let rows = usize::from(inside.height);
        let end = (own.len() + 1).max(rows).min(count);
        surface.lines(inside, (end.saturating_sub(rows)..end).map(line).collect());
    }
}

fn gap(time: Millis, best: Millis, look: &Look) -> Line<'static> {
    let (sign, ink) = if time <= best { ('-', Ink::Good) } else { ('+', Ink::Bad) };
    let gap = time.abs_diff(best);
    look.strong(ink, format!("{sign}{}.{:02}", gap / 1000, gap % 1000 / 10)).into()
}
