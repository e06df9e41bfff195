//! The hero's gauges, with the hero beside them where there is room.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    style::Stylize,
    text::Line,
    widgets::Widget,
};

use super::{
    art::HERO,
    blow::{Blow, Gauge, Hit},
};
use crate::{
    games::raid::rules::Raid,
    ui::{
        Ink, Look,
        art::{Pixels, Zoom},
        centred, columns, format, row, t,
    },
};

const GAUGES: Size = Size::new(36, 4);
/// The space on each side of the sprite for it to shake in.
const SHAKE_MARGIN: u16 = 2;

pub struct HeroPanel<'a> {
    pub look: &'a Look,
    pub game: &'a Raid,
    pub blow: Option<Blow>,
}

impl HeroPanel<'_> {
    pub fn height_in(&self, room: Size) -> u16 {
        self.zoom_in(room).map_or(GAUGES.height, |zoom| zoom.of(HERO.size().height))
    }

    fn zoom_in(&self, room: Size) -> Option<Zoom> {
        HERO.zoom_in(Size::new(room.width.saturating_sub(GAUGES.width + 2 * SHAKE_MARGIN), room.height), self.look)
    }

    fn hit(&self) -> Option<Hit> {
        self.blow.and_then(Blow::on_hero)
    }

    fn draw_sprite(&self, zoom: Zoom, area: Rect, buffer: &mut Buffer) {
        let mut sprite = HERO.bitmap(zoom);
        if let Some(hit) = self.hit() {
            sprite = hit.tint(sprite);
        }
        let left = i32::from(SHAKE_MARGIN) + self.hit().map_or(0, Hit::shake);
        sprite.draw(&mut Pixels::new(area, buffer), (left, 0), self.look);
    }

    fn draw_gauges(&self, area: Rect, buffer: &mut Buffer) {
        let Self { look, game, blow } = *self;
        let hero = game.fight.hero;
        let loss = look.strong(Ink::Bad, self.hit().map(Hit::label).unwrap_or_default());
        columns(game.name.as_str().bold(), loss, area.width).render(row(area, 0), buffer);
        let ink = if hero.hp * 4 > hero.max_hp { Ink::Good } else { Ink::Bad };
        let gauges = [
            Gauge { name: "HP", read: |fight| (fight.hero.hp, fight.hero.max_hp), ink },
            Gauge { name: "MP", read: |fight| (fight.hero.mp, fight.hero.max_mp), ink: Ink::Accent },
        ];
        for (index, gauge) in (1..).zip(gauges) {
            gauge.meter(&game.fight, blow, look).render(row(area, index), buffer);
        }
        let last = match game.odds() {
            Some(odds) => columns(look.say(t!("Chance of winning", "승률")), format::percent(odds).bold(), area.width),
            None => Line::from(vec![
                look.fill(t!("Potions {0} ", "물약 {0} "), &[&hero.potions]).into(),
                look.span(Ink::Good, "◆".repeat(hero.potions as usize)),
            ]),
        };
        last.render(row(area, 3), buffer);
    }
}

impl Widget for HeroPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(zoom) = self.zoom_in(area.as_size()) else { return self.draw_gauges(area, buffer) };
        let width = zoom.of(HERO.size().width) + 2 * SHAKE_MARGIN;
        let [sprite, gauges] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
        self.draw_sprite(zoom, sprite, buffer);
        self.draw_gauges(centred(gauges, (gauges.width, GAUGES.height)), buffer);
    }
}
