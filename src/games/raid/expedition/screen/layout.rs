//! The layout: the picture and its panels on top, with the log and the offers below.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect, Size,
};

use super::{log, map, offers::Offers, panels::Panels, portrait::Portrait};
use crate::{
    games::raid::expedition::{
        art,
        rules::{Ending, Expedition, Stop},
        words::situation,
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
const WIDEST_PANEL: u16 = 60;
/// The maximum number of rows under the picture. The picture is enlarged only if this many still fit.
const ROWS_BELOW: u16 = 14;

pub fn draw(scene: &Scene<Expedition>, surface: &mut Surface, area: Rect) -> Rect {
    let look = surface.look;
    let game = scene.game;
    let room =
        Size::new(area.width.saturating_sub(SMALLEST.width - PICTURE.width), area.height.saturating_sub(ROWS_BELOW));
    let zoom = if look.has_sprites() { Zoom::fitting(PICTURE, room) } else { None };
    let picture = zoom.unwrap_or(Zoom::ONE).size(PICTURE);
    let area = centred(area, (picture.width + GAP + WIDEST_PANEL, picture.height + ROWS_BELOW));
    let beside = Layout::horizontal([Length(picture.width), Fill(1)]).spacing(GAP);
    let exchange = scene.view.exchange(scene.moment(look));
    let panels = Panels { game, exchange };

    if let Some(ending) = game.ending() {
        let [mut left, result] = beside.areas(area.inner(MARGIN));
        let id = if ending == Ending::Victory { "victory" } else { "defeat" };
        surface.draw(Illustration(art::picture(id), look), take_rows(&mut left, picture.height));
        panels.draw_final_kit(surface, left);
        return result;
    }

    let offers = Offers::new(scene, area.width.saturating_sub(MARGIN.horizontal), look);
    let [upper, lower] = Layout::vertical([Fill(1), Length(offers.height())]).areas(area);
    offers.draw(surface, lower);
    let upper = upper.inner(MARGIN);
    // If space is short, the picture is cut to leave one row for the relics and one for the log.
    let top_rows = picture.height.min(upper.height.saturating_sub(2));
    let [top, relics, history] = Layout::vertical([Length(top_rows), Length(1), Fill(1)]).areas(upper);
    panels.draw_relics(surface, relics);
    log::draw(scene, surface, history);

    let [left, right] = beside.areas(top);
    if scene.view.shows_map || matches!(game.stop, Stop::Fork) {
        let above = panels.draw_hero(surface, top);
        map::draw(game, surface, above);
    } else if let Some(place) = situation::place(game, look) {
        surface.draw(Illustration(art::picture(place.picture), look), left);
        let above = panels.draw_hero(surface, right);
        panels.draw_place(&place, surface, above);
    } else if let Some(foe) = &game.last_foe {
        surface.draw(Portrait { look, game, foe, exchange }, left);
        let above = panels.draw_hero(surface, right);
        panels.draw_foe(foe, surface, above);
    }
    Rect::ZERO
}
