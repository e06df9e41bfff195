//! What has been and what may come: the log of days, and the cards left in the deck.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Rect,
    },
    text::{Line, Span},
    widgets::{Row, Table},
};

use super::{effects, story};
use crate::{
    games::zombie::rules::{Report, Rules, Stat, Zombie},
    ui::{Canvas, Ink, Look, Text, columns, t},
};

const CHOICE: Text = t!("Choice", "선택");
const EARLIER: Text = t!("Earlier", "지난 일");
const HUNGER: Text = t!("Hunger", "허기");
const BITE: Text = t!("The bite", "물린 상처");

/// A day, cause by cause.
pub fn account(report: &Report, rules: &Rules, look: &Look) -> impl Iterator<Item = (Text, Vec<Span<'static>>)> {
    let causes = [
        (CHOICE, effects::at_once(report.card, report.pick, rules, look)),
        (EARLIER, landed(report, look)),
        (HUNGER, hunger(report, look)),
        (BITE, bite(report, look)),
    ];
    causes.into_iter().filter(|(_, effect)| !effect.is_empty())
}

fn landed(report: &Report, look: &Look) -> Vec<Span<'static>> {
    report.landed.iter().flatten().flat_map(|consequence| effects::spans(consequence.effect, look)).collect()
}

fn hunger(report: &Report, look: &Look) -> Vec<Span<'static>> {
    effects::spans(&[(Stat::Hp, -report.starvation), (Stat::Food, -report.eaten)], look)
}

fn bite(report: &Report, look: &Look) -> Vec<Span<'static>> {
    effects::spans(&[(Stat::Infection, report.infection)], look)
}

/// Newest first. A consequence that landed has a row of its own.
pub fn log(reports: &[Report], rules: &Rules, canvas: &mut Canvas, area: Rect) {
    let (look, inside) = (canvas.look, canvas.panel(area, canvas.look.say(t!("Log", "일지"))));
    let rows = reports.iter().rev().take(inside.height.into()).flat_map(|report| {
        let day = vec![look.span(Ink::Dim, report.day.to_string())];
        let mut choice = effects::at_once(report.card, report.pick, rules, look);
        let name = look.dim(story::card(report.card).name);
        let has_room = choice.iter().chain([&name]).map(Span::width).sum::<usize>() + 30 <= inside.width.into();
        choice.extend(has_room.then_some(name));
        let cells = [day, choice, hunger(report, look), bite(report, look)];
        let earlier = report.landed.iter().flatten().map(|consequence| {
            let cause = look.span(Ink::Warn, format!("{}: ", look.say(story::card(consequence.card).name)));
            Row::new([Line::default(), [vec![cause], effects::spans(consequence.effect, look)].concat().into()])
        });
        std::iter::once(Row::new(cells.map(Line::from))).chain(earlier)
    });
    let header = Row::new(["#", look.say(CHOICE), look.say(HUNGER), look.say(BITE)]).style(look.ink(Ink::Dim));
    canvas.draw(Table::new(rows, [Length(3), Fill(1), Length(10), Length(14)]).header(header), inside);
}

pub fn deck_title(game: &Zombie, look: &Look) -> String {
    match game.deck.left() {
        0 => look.say(t!("Deck: reshuffles", "덱: 다시 섞음")).into(),
        left => look.fill(t!("Deck: {0} left", "덱: {0}장 남음"), &[&left]),
    }
}

pub fn deck(game: &Zombie, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let inside = canvas.panel(area, &deck_title(game, look));
    let line = |(card, copies)| {
        let line = columns(look.say(story::card(card).name), format!("{copies}"), inside.width);
        if copies == 0 { line.style(look.ink(Ink::Dim)) } else { line }
    };
    canvas.lines(inside, game.deck.counts().into_iter().map(line).collect());
}
