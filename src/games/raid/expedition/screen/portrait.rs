//! The enemy's picture in front of the act's backdrop.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::view::Exchange;
use crate::{
    games::raid::{
        expedition::{
            art,
            rules::{Expedition, Foe, Side},
        },
        screen::blow::Hit,
    },
    ui::{
        Ink, Look,
        art::{Illustration, Picture, Pixels},
    },
};

pub struct Portrait<'a> {
    pub look: &'a Look,
    pub game: &'a Expedition,
    pub foe: &'a Foe,
    pub exchange: Option<Exchange<'a>>,
}

impl Widget for Portrait<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { look, game, foe, exchange } = self;
        let picture = art::picture(foe.id());
        let hit = exchange.and_then(|exchange| exchange.hit_on(Side::Foe));
        let is_felled = foe.body.hp == 0;
        let Some(zoom) = picture.sprite.zoom_in(area.as_size(), look) else {
            let ink = match hit {
                Some(Hit { flashes: true, .. }) => Ink::Bad,
                _ if is_felled => Ink::Dim,
                _ => picture.ink,
            };
            return Illustration(Picture { ink, ..picture }, look).render(area, buffer);
        };
        let mut pixels = Pixels::new(area, buffer);
        let scale = i32::from(zoom.of(1));
        let sprite = picture.sprite.bitmap(zoom);
        let sprite = match hit {
            Some(hit) => hit.tint(sprite),
            None if is_felled => sprite.greyed(),
            None => sprite,
        };
        art::picture(&game.content.acts[game.map.act].id).sprite.bitmap(zoom).draw(&mut pixels, (0, 0), look);
        sprite.draw(&mut pixels, (hit.map_or(0, Hit::shake) * scale, 0), look);
        if let Some((hit, number)) = hit.and_then(|hit| Some((hit, hit.number(scale)?))) {
            let place = ((sprite.width - number.width) / 2, sprite.height / 2 - hit.frame as i32 * scale);
            number.draw(&mut pixels, place, look);
        }
    }
}
