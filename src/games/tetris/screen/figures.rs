//! A game's figures. The one that its mode is about comes first, and is written large.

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
    ui::{Ink, Meter, Surface, Text, art::Lettering, columns, format, t, take_rows},
};

pub const CLOCK_STEP: Millis = 100;

pub fn shows_a_clock(game: &Tetris) -> bool {
    game.rules.is_about_time() || game.rules.time_limit().is_some()
}

fn figure_list(game: &Tetris, field: &Field) -> Vec<(Text, String)> {
    let tally = &field.tally;
    let tenths = |time: Millis| format!("{}.{}", format::clock(time), time / CLOCK_STEP % 10);
    let shown_time = game.now() / CLOCK_STEP * CLOCK_STEP;
    let lines =
        (LINES.label, game.rules.line_goal().map_or(tally.lines.to_string(), |goal| format!("{}/{goal}", tally.lines)));
    let drops = (t!("Drops", "드롭 점수"), format::thousands(tally.drop_points));
    let (score, level) = ((SCORE.label, format::thousands(tally.score)), (LEVEL.label, tally.level().to_string()));
    let speed = (t!("Speed", "속도"), tally.speed().to_string());
    // The piece in play counts, until the result gives those that were placed.
    let pieces = if game.is_over() { tally.placed } else { tally.dealt };
    let time = (TIME.label, tenths(shown_time));
    match (game.rules.ranking, game.rules.goal) {
        (_, Goal::Cheese(rows)) => {
            vec![time, (DUG.label, format!("{}/{rows}", field.cheese.dug)), (PIECES.label, tally.placed.to_string())]
        }
        (_, Goal::Survival) => {
            vec![time, (DUG.label, field.cheese.dug.to_string()), (PIECES.label, tally.placed.to_string())]
        }
        (_, Goal::Time(limit)) => vec![score, (TIME.label, tenths(limit - shown_time)), lines, drops],
        (Ranking::Time, _) => vec![time, lines, score],
        _ if game.rules.gravity == Gravity::ByLevel => vec![score, level, speed, lines, drops],
        _ => vec![score, level, speed, lines, (PIECES.label, pieces.to_string())],
    }
}

/// Draws at the top of `area`, and takes the rows that it uses.
pub fn draw(game: &Tetris, field: &Field, surface: &mut Surface, area: &mut Rect) {
    let look = surface.look;
    // Tenths would change too often for so many cells.
    let headline = if game.rules.is_about_time() { format::clock(game.now()) } else { field.tally.score.to_string() };
    let rows = area.height * 2 / 9;
    large(&headline, surface, take_rows(area, rows));
    let line = |(label, value): (Text, String)| columns(look.say(label), value.bold(), area.width);
    let lines: Vec<Line> = figure_list(game, field).into_iter().map(line).collect();
    surface.lines(take_rows(area, lines.len() as u16), lines);
    let progress = match game.rules.goal {
        Goal::Lines(goal) | Goal::Cheese(goal) => Some((field.progress().into(), goal.into())),
        Goal::Survival => field
            .cheese
            .due
            .map(|due| (field.cheese.wait().saturating_sub(due.saturating_sub(game.now())), field.cheese.wait())),
        Goal::Time(limit) => Some((limit - game.now() / CLOCK_STEP * CLOCK_STEP, limit)),
        _ => None,
    };
    if let Some((value, most)) = progress {
        surface.draw(Meter { look, label: Line::default(), value, most, ink: Ink::Accent }, take_rows(area, 1));
    }
    take_rows(area, 1);
}

pub fn stacked(game: &Tetris, field: &Field, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let lines = |(label, value): (Text, String)| {
        [Line::default(), look.dim(label).into(), Line::from(value.bold()).right_aligned()]
    };
    surface.lines(area.inner(Margin::new(1, 0)), figure_list(game, field).into_iter().flat_map(lines).collect());
}

pub fn of_match(field: &Field, surface: &mut Surface, area: Rect) {
    let (look, mut area) = (surface.look, area.inner(Margin::new(1, 0)));
    let rows = area.height.saturating_sub(2);
    large(&field.garbage.sent.to_string(), surface, take_rows(&mut area, rows));
    let line = |(label, value): (Text, u32)| columns(look.say(label), value.to_string().bold(), area.width);
    surface.lines(area, [(SENT.label, field.garbage.sent), (LINES.label, field.tally.lines)].map(line).into());
}

/// In the bottom right of `area`.
fn large(figure: &str, surface: &mut Surface, mut area: Rect) {
    let lines = Lettering::lines(figure, Size::from(area), Ink::Accent, surface.look);
    let spare = area.height.saturating_sub(lines.len() as u16);
    take_rows(&mut area, spare);
    surface.lines(area, lines.into_iter().map(Line::right_aligned).collect());
}
