//! The layout: the gauges on top, the card on the left, and the text beside it.

use ratatui::layout::{Flex, Layout, Rect, Size};

use super::{
    art,
    card::{DealtCard, Face, TURN},
    day,
    log::{reports, turned_at},
    morning,
    presentation::Presentation,
    status,
};
use crate::{
    games::zombie::days::Days,
    interface::Scene,
    ui::{Ink, Look, Surface, art::Lettering, centred, row, t, take_columns, take_rows},
};

const STATUS_HEIGHT: u16 = 3;
const USUAL_HEIGHT: u16 = 19;
const NARROWEST_WORDS: u16 = 46;
const WIDEST_WORDS: u16 = 78;
const TALLEST_HEADLINE: u16 = 8;
const GAP: u16 = 1;

pub fn draw<W: Presentation>(scene: &Scene<Days<W>>, surface: &mut Surface, mut area: Rect) -> Rect {
    let look = surface.look;
    take_columns(&mut area, 1);
    let frame = turned_at(scene.view).and_then(|at| TURN.frame(at, scene.moment(look)));
    let card = DealtCard::new(faces(scene, look), frame, look);
    let room = (area.width.saturating_sub(NARROWEST_WORDS + GAP), area.height.saturating_sub(STATUS_HEIGHT));
    let size = card.size_in(room.into());
    let gap = if size.width == 0 { 0 } else { GAP + size.width / 24 - 1 };
    let width = (size.width + gap + WIDEST_WORDS).min(area.width);

    let mut body = centred(area, (width, STATUS_HEIGHT + size.height.max(USUAL_HEIGHT)));
    let top = take_rows(&mut body, STATUS_HEIGHT);
    status::draw(&scene.game.world, surface, top);
    let [left, mut words] =
        Layout::horizontal([size.width, width - size.width - gap]).flex(Flex::SpaceBetween).areas(body);
    let picture = card.picture_in(left);
    surface.draw(card, left);
    if scene.game.is_morning() && frame.is_none() && !picture.is_empty() {
        scene.game.world.draw_on_the_map(surface, picture);
    }
    if scene.game.ending().is_none() {
        to_come(&scene.game.world, surface, row(top, STATUS_HEIGHT - 1), &mut words);
        let mut rest = headline(scene.game.world.day(), surface, words);
        match scene.game.card() {
            Some(card) => day::draw(scene, card, size.width == 0, surface, &mut rest),
            None => morning::draw(scene, surface, &mut rest),
        }
        scene.game.world.draw_asides(&reports(scene.view), scene.game.card(), surface, rest);
    }
    words
}

/// Draws the upcoming events on the line under the gauges if they fit there, and otherwise above the text.
fn to_come(world: &impl Presentation, surface: &mut Surface, line: Rect, words: &mut Rect) {
    let lines = world.to_come(line.width, surface.look);
    if lines.len() <= 1 {
        return surface.lines(line, lines);
    }
    let lines = world.to_come(words.width, surface.look);
    let below = take_rows(words, lines.len() as u16 - 1);
    surface.lines(Rect { y: line.y, height: below.height + 1, ..below }, lines);
}

/// Draws the day in large letters if the window is tall enough, and returns the area under it.
fn headline(day: u32, surface: &mut Surface, mut area: Rect) -> Rect {
    let room = Size::new(area.width, (area.height.saturating_sub(USUAL_HEIGHT) / 2).min(TALLEST_HEADLINE));
    let lines = Lettering::lines(&format!("DAY {day}"), room, Ink::Accent, surface.look);
    if !lines.is_empty() {
        surface.lines(take_rows(&mut area, lines.len() as u16 + 1), lines);
    }
    area
}

/// What the card showed before it last turned, and what it shows now.
fn faces<W: Presentation>(scene: &Scene<Days<W>>, look: &Look) -> [Face; 2] {
    let world = &scene.game.world;
    let log = &reports(scene.view);
    let yesterday = log.last().map(|report| world.day_account(report, look).face);
    let morning = match yesterday {
        _ if !world.place_picks().is_empty() => Face { picture: art::map(), name: t!("Where to?", "어디로 갈까") },
        Some(_) => Face { picture: art::BACK, name: t!("A new day", "새로운 하루") },
        None => Face { picture: art::CITY, name: t!("The sealed city", "봉쇄된 도시") },
    };
    match (scene.game.ending(), scene.game.card()) {
        (Some(ending), _) => [world.closing(ending, log, look).0; 2],
        (_, Some(card)) => [morning, world.card(card).0],
        _ => [yesterday.unwrap_or(morning), morning],
    }
}
