//! The layout: the boss on the left, and the hero, the offers and the log on the right.

use ratatui::layout::{Flex, Layout, Rect, Size};

use super::{arena::Arena, blow::Blow, hero::HeroPanel, log, offers, words};
use crate::{
    games::raid::{
        manual,
        rules::{Raid, Turn},
    },
    interface::{Scene, Topic},
    ui::{Ink, Surface, centred, take_rows, wrap},
};

pub const SMALLEST: Size = Size::new(74, 18);
const NARROWEST_SIDE: u16 = 39;
const WIDEST_SIDE: u16 = 70;
const USUAL_HEIGHT: u16 = 22;

pub fn draw(scene: &Scene<Raid>, surface: &mut Surface, area: Rect) -> Rect {
    let look = surface.look;
    let game = scene.game;
    let blow = Blow::playing(scene.view, game, scene.moment(look));
    let arena = Arena { look, game, blow };
    let size = arena.size_in(Size::new(area.width.saturating_sub(NARROWEST_SIDE + 1), area.height));
    let gap = (size.width / 30).max(1);
    let side_width = area.width.saturating_sub(size.width + gap + 2).clamp(NARROWEST_SIDE, WIDEST_SIDE);
    let area = centred(area, (size.width + gap + side_width, size.height.max(USUAL_HEIGHT)));
    let [left, mut side] = Layout::horizontal([size.width, side_width]).flex(Flex::SpaceBetween).areas(area);
    surface.draw(arena, left);

    let hero = HeroPanel { look, game, blow };
    let is_over = game.ending().is_some();
    if !is_over || side.height >= USUAL_HEIGHT {
        let height = hero.height_in(Size::new(side.width, side.height * 2 / 5));
        surface.draw(hero, take_rows(&mut side, height));
    }
    if !is_over {
        take_rows(&mut side, 1);
        choices_and_log(scene, surface, side);
    }
    side
}

fn choices_and_log(scene: &Scene<Raid>, surface: &mut Surface, mut area: Rect) {
    let look = surface.look;
    let game = scene.game;
    // A title, an error of two lines, and a turn of the log must fit as well.
    let fits = |height: &u16| height * game.offers().len() as u16 + 7 <= area.height;
    let height = offers::HEIGHTS.into_iter().find(fits).unwrap_or(1);
    offers::draw(scene, height, surface, &mut area);
    let refusal = scene.view.refusal_for(scene.viewer);
    let error = refusal.map(|refusal| look.error(&words::refusal(refusal, game, look)).to_string());
    let lines = wrap(&error.unwrap_or_default(), area.width, look.ink(Ink::Bad).bold());
    surface.lines(take_rows(&mut area, lines.len() as u16), lines);
    let of_this_fight = scene.view.log().take_while(|turn| turn.after.boss.species == game.fight.boss.species);
    match of_this_fight.copied().collect::<Vec<Turn>>()[..] {
        [] => rules(if game.rules.has_stages() { manual::GAUNTLET } else { manual::A_TURN }, surface, area),
        ref turns => log::draw(turns, surface, area),
    }
}

/// Draws the rules where the log will be, if they fit.
fn rules(topic: Topic, surface: &mut Surface, area: Rect) {
    let lines = wrap(surface.look.say(topic.body), area.width, surface.look.ink(Ink::Dim));
    if lines.len() < area.height.into() {
        let inside = surface.section(area, surface.look.say(topic.title));
        surface.lines(inside, lines);
    }
}
