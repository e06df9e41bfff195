//! Where things go: the gauges on top, the card on the left, and the words beside it.

use ratatui::layout::{Flex, Layout, Rect, Size};

use super::{
    art,
    card::{DealtCard, Face, TURN},
    day, deck, journal, status, story,
};
use crate::{
    games::{
        Scene,
        zombie::{
            rules::{Card, Zombie},
            terms,
        },
    },
    ui::{Canvas, Ink, art::Lettering, centred, row, t, take_rows},
};

pub const SMALLEST: Size = Size::new(56, 17);
const STATUS_HEIGHT: u16 = 3;
const USUAL_HEIGHT: u16 = 19;
const NARROWEST_WORDS: u16 = 46;
const WIDEST_WORDS: u16 = 78;
const TALLEST_HEADLINE: u16 = 8;
const GAP: u16 = 1;
const SHORTEST_LOG: u16 = 3;

pub fn draw(scene: &Scene<Zombie>, canvas: &mut Canvas, area: Rect) -> Rect {
    let (look, area) = (canvas.look, Rect { x: area.x + 1, width: area.width - 1, ..area });
    let frame = scene.view.turned_at.and_then(|at| TURN.frame(at, scene.moment(look)));
    let card = DealtCard::new(faces(scene), frame, look);
    let room = (area.width.saturating_sub(NARROWEST_WORDS + GAP), area.height.saturating_sub(STATUS_HEIGHT));
    let size = card.size_in(room.into());
    let gap = if size.width == 0 { 0 } else { GAP + size.width / 24 - 1 };
    let width = (size.width + gap + WIDEST_WORDS).min(area.width);

    let mut table = centred(area, (width, STATUS_HEIGHT + size.height.max(USUAL_HEIGHT)));
    let top = take_rows(&mut table, STATUS_HEIGHT);
    status::draw(&scene.game.survivor, canvas, top);
    let [left, mut words] =
        Layout::horizontal([size.width, width - size.width - gap]).flex(Flex::SpaceBetween).areas(table);
    canvas.draw(card, left);
    if scene.game.ending().is_none() {
        to_come(scene.game, canvas, row(top, STATUS_HEIGHT - 1), &mut words);
        let rest = headline(scene.game, canvas, words);
        let rest = day::draw(scene, size.width == 0, canvas, rest);
        deck_and_log(scene, canvas, rest);
    }
    words
}

/// On its own line under the gauges if it fits there, and otherwise above the words.
fn to_come(game: &Zombie, canvas: &mut Canvas, line: Rect, words: &mut Rect) {
    let lines = status::consequences(&game.survivor, line.width, canvas.look);
    if lines.len() <= 1 {
        return canvas.lines(line, lines);
    }
    let lines = status::consequences(&game.survivor, words.width, canvas.look);
    let below = take_rows(words, lines.len() as u16 - 1);
    canvas.lines(Rect { y: line.y, height: below.height + 1, ..below }, lines);
}

/// The day in large letters, in a tall window. Gives the room under it.
fn headline(game: &Zombie, canvas: &mut Canvas, mut area: Rect) -> Rect {
    let room = Size::new(area.width, (area.height.saturating_sub(USUAL_HEIGHT) / 2).min(TALLEST_HEADLINE));
    let lines = Lettering::lines(&format!("DAY {}", game.survivor.day), room, Ink::Accent, canvas.look);
    if !lines.is_empty() {
        canvas.lines(take_rows(&mut area, lines.len() as u16 + 1), lines);
    }
    area
}

/// What the card showed before it last turned, and what it shows now.
fn faces(scene: &Scene<Zombie>) -> [Face; 2] {
    let of_card = |card: Card| Face { picture: story::card(card).art, name: story::card(card).name };
    let yesterday = scene.view.log.last().map(|report| of_card(report.card));
    let morning = match yesterday {
        Some(_) => Face { picture: art::BACK, name: t!("A new day", "새로운 하루") },
        None => Face { picture: art::CITY, name: t!("The sealed city", "봉쇄된 도시") },
    };
    match (scene.game.ending(), scene.game.card()) {
        (Some(ending), _) => [Face { picture: story::ending(Some(ending)).0, name: terms::ending(ending) }; 2],
        (_, Some(card)) => [morning, of_card(card)],
        _ => [yesterday.unwrap_or(morning), morning],
    }
}

/// Where only one fits, a choice gets the deck and a morning the log.
fn deck_and_log(scene: &Scene<Zombie>, canvas: &mut Canvas, mut area: Rect) {
    let (game, log) = (scene.game, &scene.view.log);
    let for_the_log = if log.is_empty() { 0 } else { SHORTEST_LOG + 1 };
    let room = Size::new(area.width, area.height.saturating_sub(for_the_log + 2));
    let cards = deck::lines(game, room, canvas.look);
    let height = cards.len() as u16 + 1;
    let needed = height + if game.card().is_none() { for_the_log + 1 } else { 0 };
    if needed <= area.height {
        let gap = u16::from(height < area.height);
        take_rows(&mut area, gap);
        let inside = canvas.section(take_rows(&mut area, height), &deck::title(game, canvas.look));
        canvas.lines(inside, cards);
    }
    take_rows(&mut area, 1);
    if !log.is_empty() && area.height >= SHORTEST_LOG {
        journal::log(log, game.survivor.rules, canvas, area);
    }
}
