//! The picture of a fight: the act's backdrop, and the fighters in front of it.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::{Paragraph, Widget},
};

use super::view::Exchange;
use crate::{
    games::raid::{
        expedition::{
            art,
            rules::{Expedition, Fight, Fighter},
        },
        screen::blow::Hit,
    },
    ui::{
        Ink, Look,
        art::{Picture, Pixels, Zoom},
        row,
    },
};

/// How far an attacker has stepped forward in each frame, in sprite pixels.
const LUNGE: [i32; 4] = [2, 4, 3, 1];

/// A fighter, and the part of the picture that it stands in. A sprite that is taller than that sinks into the ground.
#[derive(Clone, Copy)]
pub struct Figure {
    pub fighter: Fighter,
    pub room: Rect,
}

pub struct Scenery<'a> {
    pub look: &'a Look,
    pub game: &'a Expedition,
    pub fight: &'a Fight,
    pub figures: &'a [Figure],
    pub exchange: Option<Exchange<'a>>,
    pub zoom: Zoom,
}

impl Scenery<'_> {
    /// The size of the backdrops, in cells.
    pub const SIZE: Size = Size::new(104, 12);

    fn picture(&self, fighter: Fighter) -> Picture {
        match fighter {
            Fighter::Hero => {
                Picture { ink: Ink::Accent, ..art::picture(&format!("small-{}", self.fight.hero.class.id)) }
            }
            Fighter::Foe(place) => art::picture(self.fight.foe(place).id()),
        }
    }

    fn hit_on(&self, fighter: Fighter) -> Option<Hit> {
        self.exchange?.hit_on(fighter)
    }

    /// How far right of its place a fighter is, in sprite pixels.
    fn offset(&self, fighter: Fighter) -> i32 {
        let Some(exchange) = self.exchange else { return 0 };
        match exchange.frame.and_then(|frame| LUNGE.get(frame)) {
            Some(step) if exchange.has_attacked(fighter) && fighter == Fighter::Hero => -step,
            Some(step) if exchange.has_attacked(fighter) => *step,
            _ => self.hit_on(fighter).map_or(0, Hit::shake),
        }
    }

    fn draw_sprite(&self, Figure { fighter, room }: Figure, area: Rect, pixels: &mut Pixels) {
        let scale = i32::from(self.zoom.of(1));
        let hit = self.hit_on(fighter);
        let mut sprite = self.picture(fighter).sprite.bitmap(self.zoom);
        if self.fight.body(fighter).hp == 0 {
            sprite = sprite.greyed();
        }
        if let Some(hit) = hit {
            sprite = hit.tint(sprite);
        }
        let middle = i32::from(room.x - area.x + room.width / 2);
        let ceiling = 2 * i32::from(room.y - area.y);
        let ground = 2 * i32::from(area.height);
        let left = (middle - sprite.width / 2).max(0) + self.offset(fighter) * scale;
        sprite.draw(pixels, (left, (ground - sprite.height).max(ceiling - sprite.top())), self.look);
        if let Some(hit) = hit
            && let Some(number) = hit.number(scale)
        {
            let top = (ground - number.height - hit.frame as i32 * scale).max(ceiling);
            number.draw(pixels, (middle - number.width / 2, top), self.look);
        }
    }

    fn draw_line_art(&self, Figure { fighter, room }: Figure, buffer: &mut Buffer) {
        // Line art cannot be greyed, so a fallen enemy leaves the stage while the fight goes on.
        if self.fight.body(fighter).hp == 0 && !self.fight.is_over() {
            return;
        }
        let picture = self.picture(fighter);
        let ink = match self.hit_on(fighter) {
            Some(Hit { flashes: true, .. }) => Ink::Bad,
            _ if self.fight.body(fighter).hp == 0 => Ink::Dim,
            _ => picture.ink,
        };
        // The last row is the ground's.
        let height = (picture.lines.len() as u16).min(room.height.saturating_sub(1));
        let place = Rect { y: room.bottom().saturating_sub(height + 1), height, ..room };
        Paragraph::new(self.look.art(picture.lines, ink)).render(place, buffer);
    }
}

impl Widget for Scenery<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let backdrop = art::picture(&self.game.content.acts[self.fight.leader.act - 1].id);
        if !self.look.has_sprites() {
            let ground = backdrop.lines.last().unwrap_or(&"_").repeat(area.width.into());
            self.look.span(Ink::Dim, ground).render(row(area, area.height - 1), buffer);
            for figure in self.figures {
                self.draw_line_art(Figure { room: figure.room.intersection(area), ..*figure }, buffer);
            }
            return;
        }
        let mut pixels = Pixels::new(area, buffer);
        let backdrop = backdrop.sprite.bitmap(self.zoom);
        let corner = ((i32::from(area.width) - backdrop.width) / 2, 2 * i32::from(area.height) - backdrop.height);
        backdrop.draw(&mut pixels, corner, self.look);
        for figure in self.figures {
            self.draw_sprite(*figure, area, &mut pixels);
        }
    }
}
