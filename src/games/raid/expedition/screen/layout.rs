//! The layout: a stage, a place or the map on top, then the log, and the offers at the bottom.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect, Size,
};

use super::{
    card_text::SKILL_ROWS,
    cards::Cards,
    log, map,
    offers::Offers,
    panels::{self, HERO_ROWS},
    scenery::{Figure, Scenery},
    stage::{self, Stage},
};
use crate::{
    games::raid::expedition::{
        art,
        rules::{Ending, Expedition, Fight, Fighter, Offer, Report, Stop},
        words::situation::{self, Location},
    },
    interface::Scene,
    ui::{
        Surface,
        art::{Illustration, Zoom},
        centred, take_rows,
    },
};

pub const SMALLEST: Size = Size::new(80, 22);
const PICTURE: Size = Size::new(32, 12);
const GAP: u16 = 2;
/// The side margin, in which the offers draw their selection marker.
const MARGIN: Margin = Margin::new(1, 0);
/// The rows under the stage. The stage is enlarged only if the fewest still fit.
const FEWEST_ROWS_BELOW: u16 = SMALLEST.height - stage::SIZE.height;
const MOST_ROWS_BELOW: u16 = 16;
/// With this many rows under the stage, a skill's card also has room for its description.
const ROWS_FOR_TALL_CARDS: u16 = 14;

pub fn draw(scene: &Scene<Expedition>, surface: &mut Surface, area: Rect) -> Rect {
    let look = surface.look;
    let game = scene.game;
    let room =
        Size::new(area.width.saturating_sub(2 * MARGIN.horizontal), area.height.saturating_sub(FEWEST_ROWS_BELOW));
    let zoom = if look.has_sprites() { Zoom::fitting(stage::SIZE, room) } else { None };
    let zoom = zoom.unwrap_or(Zoom::ONE);
    let largest = zoom.size(Scenery::SIZE);
    let area = centred(area, (largest.width, largest.height + MOST_ROWS_BELOW));

    if let Some(ending) = game.ending() {
        let [mut left, result] = beside_the_picture(area.inner(MARGIN), zoom);
        let picture = if ending == Ending::Victory { art::victory(game.hero.class) } else { art::picture("defeat") };
        surface.draw(Illustration(picture, look), take_rows(&mut left, zoom.of(PICTURE.height)));
        panels::draw_final_kit(game, surface, left);
        return result;
    }
    if scene.view.shows_map {
        draw_the_map(scene, zoom, surface, area.inner(MARGIN));
    } else if let Some(fight) = game.fight() {
        draw_a_fight(scene, fight, zoom, surface, area.inner(MARGIN));
    } else {
        let above = draw_the_offers(scene, surface, area).inner(MARGIN);
        match situation::place(game, look) {
            Some(place) => draw_a_place(scene, &place, zoom, surface, above),
            None => draw_the_map(scene, zoom, surface, above),
        }
    }
    Rect::ZERO
}

fn beside_the_picture(area: Rect, zoom: Zoom) -> [Rect; 2] {
    Layout::horizontal([Length(zoom.of(PICTURE.width)), Fill(1)]).spacing(GAP).areas(area)
}

fn draw_a_fight(scene: &Scene<Expedition>, fight: &Fight, zoom: Zoom, surface: &mut Surface, mut area: Rect) {
    let look = surface.look;
    let exchange = scene.view.exchange(scene.moment(look));
    Stage { scene, fight, exchange, zoom }.draw(surface, take_rows(&mut area, zoom.of(stage::SIZE.height)));
    let card_rows = if area.height >= ROWS_FOR_TALL_CARDS { SKILL_ROWS + 3 } else { SKILL_ROWS };
    let cards = Cards::of_a_fight(scene, fight, area.width, card_rows, look);
    let [history, below] = Layout::vertical([Fill(1), Length(cards.height())]).areas(area);
    log::draw(scene, surface, history);
    cards.draw(surface, below);
}

/// Draws the offers at the bottom, and returns the area above them.
fn draw_the_offers(scene: &Scene<Expedition>, surface: &mut Surface, area: Rect) -> Rect {
    let split = |height: u16| Layout::vertical([Fill(1), Length(height)]).areas(area);
    if matches!(scene.game.stop, Stop::Draft(_)) && scene.game.wanted.is_none() {
        let cards = Cards::of_a_draft(scene, area.inner(MARGIN).width, surface.look);
        let [above, below] = split(cards.height());
        cards.draw(surface, below.inner(MARGIN));
        above
    } else {
        let offers = Offers::new(scene, area.width.saturating_sub(MARGIN.horizontal), surface.look);
        let [above, below] = split(offers.height());
        offers.draw(surface, below);
        above
    }
}

fn draw_a_place(scene: &Scene<Expedition>, place: &Location, zoom: Zoom, surface: &mut Surface, mut area: Rect) {
    let look = surface.look;
    let game = scene.game;
    // If space is short, the picture is cut to leave room for the log.
    let log_rows = if matches!(game.stop, Stop::Draft(_)) { 2 } else { 1 };
    let top_rows = zoom.of(PICTURE.height).min(area.height.saturating_sub(log_rows));
    let [left, right] = beside_the_picture(take_rows(&mut area, top_rows), zoom);
    log::draw(scene, surface, area);
    panels::draw_place(place, game, surface, right);

    let is_a_play = |report: &Report| matches!(report, Report::Picked(Offer::Play(..)));
    let has_just_won = scene.view.turn.latest().is_some_and(|step| step.reports.iter().any(is_a_play));
    match &game.last_fight {
        Some(fight) if has_just_won => {
            let place = fight.foes().iter().position(|foe| foe.enemy == fight.leader).unwrap_or(0);
            let figures = &[Figure { fighter: Fighter::Foe(place), room: left }];
            let exchange = scene.view.exchange(scene.moment(look));
            surface.draw(Scenery { look, game, fight, figures, exchange, zoom }, left);
        }
        _ => surface.draw(Illustration(art::picture(place.picture), look), left),
    }
}

fn draw_the_map(scene: &Scene<Expedition>, zoom: Zoom, surface: &mut Surface, mut area: Rect) {
    let rows = (zoom.of(map::ROWS) + map::ROWS_OF_TEXT).min(area.height.saturating_sub(HERO_ROWS + 1));
    map::draw(scene, surface, take_rows(&mut area, rows));
    panels::draw_hero(scene.game, surface, take_rows(&mut area, HERO_ROWS));
    log::draw(scene, surface, area);
}
