//! What stands beside a well.

use ratatui::{
    layout::{Margin, Rect},
    style::{Style, Stylize},
    text::Line,
};

use super::words;
use crate::{
    engine::{Game, Millis},
    games::tetris::{
        rules::{Award, Field, Gravity, Ranking, Tetris},
        terms::{LEVEL, LINES, PIECES, SCORE, SENT, TIME},
    },
    ui::{Canvas, Ink, Text, columns, format, framed, row, t, wrap},
};

pub const CLOCK_STEP: Millis = 100;

fn figure_list(game: &Tetris, field: &Field) -> Vec<(Text, String)> {
    let tally = &field.tally;
    let tenths = |time: Millis| format!("{}.{}", format::clock(time), time / CLOCK_STEP % 10);
    let shown_time = game.now() / CLOCK_STEP * CLOCK_STEP;
    let lines =
        (LINES.label, game.rules.line_goal().map_or(tally.lines.to_string(), |goal| format!("{}/{goal}", tally.lines)));
    let pace = (t!("Pieces/s", "초당 블록"), words::pieces_a_second(tally.placed, shown_time));
    let drops = (t!("Drops", "드롭 점수"), format::thousands(tally.drop_points));
    let (score, level) = ((SCORE.label, format::thousands(tally.score)), (LEVEL.label, tally.level().to_string()));
    let speed = (t!("Speed", "속도"), tally.speed().to_string());
    match (game.rules.ranking, game.rules.time_limit()) {
        (_, Some(limit)) => vec![score, (TIME.label, tenths(limit - shown_time)), lines, pace, drops],
        (Ranking::Time, _) => vec![(TIME.label, tenths(shown_time)), lines, pace, score],
        _ if game.rules.gravity == Gravity::ByLevel => vec![score, level, speed, lines, drops],
        _ => vec![score, level, speed, lines, (PIECES.label, tally.dealt.to_string())],
    }
}

pub fn figures(game: &Tetris, field: &Field, canvas: &mut Canvas, area: Rect) {
    let (look, inside) = (canvas.look, canvas.panel(area, ""));
    let line = |(label, value): (Text, String)| columns(look.say(label), value.bold(), inside.width);
    canvas.lines(inside, figure_list(game, field).into_iter().map(line).collect());
}

pub fn stacked_figures(game: &Tetris, field: &Field, canvas: &mut Canvas, area: Rect) {
    let (look, inside) = (canvas.look, canvas.panel(area, "").outer(Margin::new(1, 0)));
    let lines = |(label, value): (Text, String)| {
        [look.dim(label).into(), Line::from(value.bold()).right_aligned(), Line::default()]
    };
    canvas.lines(inside, figure_list(game, field).into_iter().flat_map(lines).collect());
}

pub fn match_figures(field: &Field, canvas: &mut Canvas, area: Rect) {
    let (look, area) = (canvas.look, area.inner(Margin::new(1, 0)));
    let line = |(label, value): (Text, u32)| columns(look.say(label), value.to_string().bold(), area.width);
    canvas.lines(area, [(SENT.label, field.garbage.sent), (LINES.label, field.tally.lines)].map(line).into());
}

/// What the latest clears paid and why, newest first.
pub fn awards(field: &Field, awards: &[Award], canvas: &mut Canvas, area: Rect) {
    let (look, inside) = (canvas.look, canvas.panel(area, canvas.look.say(t!("Last clear", "최근 득점"))));
    let mut lines = Vec::new();
    for (age, award) in awards.iter().enumerate() {
        let ink = if age == 0 { Ink::Good } else { Ink::Dim };
        let mut entry = wrap(&words::cause(award.cause, look).join(", "), inside.width, look.ink(ink).bold());
        let points = look.strong(ink, format!("+{}", format::thousands(award.points)));
        entry.push(columns(look.span(Ink::Dim, words::sum(award, field.tally.difficulty)), points, inside.width));
        if lines.len() + entry.len() > inside.height.into() {
            break;
        }
        lines.extend(entry.into_iter().chain([Line::default()]));
    }
    if lines.is_empty() {
        lines = wrap(
            look.say(t!("Fill a row to clear it.", "가로줄을 채우면 지워집니다.")),
            inside.width,
            look.ink(Ink::Dim),
        );
    }
    canvas.lines(inside, lines);
}

/// The last clear on the floor of the well, where there is no room for a panel.
pub fn latest_award(field: &Field, awards: &[Award], canvas: &mut Canvas, well: Rect) {
    if let Some(award) = awards.first() {
        let name = words::cause(award.cause, canvas.look).swap_remove(0);
        let text = if field.tally.rules.ranking == Ranking::Attack {
            format!(" {name} ")
        } else {
            format!(" {name} +{} ", award.points)
        };
        let floor = row(well.inner(Margin::new(1, 0)), well.height.saturating_sub(1));
        canvas.line(floor, Line::from(canvas.look.strong(Ink::Good, text)).centered());
    }
}

/// What the item in play does, or else what the mode asks for.
pub fn note(field: &Field, is_hidden: bool, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let (inside, text, style) = match words::item_in_play(field).filter(|_| !is_hidden) {
        Some((name, effect)) => (
            framed(look.bold_panel(look.say(name), Ink::Magic), area, canvas.buffer),
            look.say(effect).into(),
            Style::new(),
        ),
        None => {
            (canvas.panel(area, look.say(t!("Goal", "목표"))), words::goal(field.tally.rules, look), look.ink(Ink::Dim))
        }
    };
    canvas.lines(inside, wrap(&text, inside.width, style));
}

/// The garbage that is about to rise, as high as it will reach.
pub fn meter(field: &Field, scale: u16, canvas: &mut Canvas, area: Rect) {
    let track = area.inner(Margin::new(0, 1));
    let height = (field.garbage.waiting() * u32::from(scale)).min(track.height.into()) as u16;
    for index in track.height - height..track.height {
        canvas.line(row(track, index), canvas.look.span(Ink::Bad, "█"));
    }
}
