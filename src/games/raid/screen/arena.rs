//! The boss in its lair, with its next move above it and its HP gauge below.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Stylize,
    text::Line,
    widgets::{Clear, Paragraph, Widget},
};

use super::{
    art::{self, Portrait},
    blow::{Blow, Gauge, Hit},
    words,
};
use crate::{
    games::raid::{
        rules::{Ending, Raid},
        terms::BOSS_HP,
    },
    ui::{
        Ink, Look,
        art::{Illustration, Pixels, Zoom},
        centred, framed, row, take_rows, wrap_centred,
    },
};

/// The rows for the boss's name and gauge.
const FOOTER_HEIGHT: u16 = 2;
const OUTLINE: Size = Size::new(34, 16);

pub struct Arena<'a> {
    pub look: &'a Look,
    pub game: &'a Raid,
    pub blow: Option<Blow>,
}

impl Arena<'_> {
    pub fn size_in(&self, room: Size) -> Size {
        let size = self.zoom_in(room).map_or(OUTLINE, |zoom| zoom.size(self.portrait().lair.size()));
        Size::new(size.width, size.height + FOOTER_HEIGHT)
    }

    fn zoom_in(&self, room: Size) -> Option<Zoom> {
        self.portrait().lair.zoom_in(Size::new(room.width, room.height.saturating_sub(FOOTER_HEIGHT)), self.look)
    }

    fn portrait(&self) -> Portrait {
        art::portrait(self.game.fight.boss.species)
    }

    fn hit(&self) -> Option<Hit> {
        self.blow.and_then(Blow::on_boss)
    }

    /// Returns the row of the top of the boss's head.
    fn draw_in_colour(&self, zoom: Zoom, area: Rect, buffer: &mut Buffer) -> u16 {
        let look = self.look;
        let portrait = self.portrait();
        let mut pixels = Pixels::new(area, buffer);
        let lair = portrait.lair.bitmap(zoom);
        let boss = portrait.sprite.bitmap(zoom);
        let top = lair.height - boss.height;
        let scale = i32::from(zoom.of(1));
        let head = top + boss.top();
        let boss = match self.hit() {
            Some(hit) => hit.tint(boss),
            None if self.game.is_resting() => boss.greyed(),
            None => boss,
        };
        lair.draw(&mut pixels, (0, 0), look);
        boss.draw(&mut pixels, (self.hit().map_or(0, Hit::shake) * scale, top), look);
        if let Some((hit, number)) = self.hit().and_then(|hit| Some((hit, hit.number(scale + 1)?))) {
            let place = ((lair.width - number.width) / 2, lair.height / 2 - hit.frame as i32 * scale);
            number.draw(&mut pixels, place, look);
        }
        area.y + head as u16 / 2
    }

    fn draw_in_lines(&self, area: Rect, buffer: &mut Buffer) -> u16 {
        let look = self.look;
        let portrait = self.portrait();
        let (rows, ink) = match (self.game.ending(), self.hit()) {
            (Some(_), _) => (portrait.gloating, Ink::Bad),
            (_, Some(hit)) => (portrait.hurt, if hit.flashes { Ink::Bad } else { portrait.ink }),
            _ if self.game.is_resting() => (portrait.hurt, Ink::Dim),
            _ => (portrait.calm, portrait.ink),
        };
        let inside = framed(look.thin_box(""), area, buffer);
        let mut place = centred(inside, (inside.width, rows.len() as u16));
        place.x = place.x.saturating_add_signed(self.hit().map_or(0, |hit| hit.shake().signum() as i16));
        Paragraph::new(look.art(rows, ink)).render(place, buffer);
        if let Some(hit) = self.hit() {
            Line::from(look.strong(Ink::Bad, hit.label())).centered().render(row(inside, inside.height - 2), buffer);
        }
        place.y - 1
    }

    /// Draws the boss's next move as a banner that ends just above the row `head`.
    fn draw_intent(&self, head: u16, area: Rect, buffer: &mut Buffer) {
        let (announcement, ink) = words::intent(self.game, self.look);
        let style = self.look.ink(ink).bold().reversed();
        let lines = wrap_centred(&announcement, area.width - 4, style);
        let (width, height) = (lines.iter().map(Line::width).max().unwrap_or(0) as u16 + 2, lines.len() as u16);
        let banner = Rect { y: head.saturating_sub(height).max(area.y), ..centred(area, (width, height)) };
        Clear.render(banner, buffer);
        Paragraph::new(lines).style(style).render(banner, buffer);
    }

    fn draw_footer(&self, area: Rect, buffer: &mut Buffer) {
        let Self { look, game, blow } = *self;
        let stage = format!("  {}/{}", game.stage + 1, game.rules.bosses.len());
        let stage = look.span(Ink::Dim, if game.rules.has_stages() { stage } else { String::new() });
        let name = look.say(words::species(game.fight.boss.species));
        Line::from(vec![name.bold(), stage]).render(row(area, 0), buffer);
        let health = Gauge { name: look.say(BOSS_HP), read: |fight| (fight.boss.hp, fight.boss.max_hp), ink: Ink::Bad };
        health.meter(&game.fight, blow, look).render(Rect { width: area.width - 1, ..row(area, 1) }, buffer);
    }
}

impl Widget for Arena<'_> {
    fn render(self, room: Rect, buffer: &mut Buffer) {
        let mut area = centred(room, self.size_in(room.as_size()));
        let height = area.height.saturating_sub(FOOTER_HEIGHT);
        let picture = take_rows(&mut area, height);
        self.draw_footer(area, buffer);
        if self.game.ending() == Some(Ending::Victory) {
            return Illustration(art::VICTORY, self.look).render(picture, buffer);
        }
        let head = match self.zoom_in(room.as_size()) {
            Some(zoom) => self.draw_in_colour(zoom, picture, buffer),
            None => self.draw_in_lines(picture, buffer),
        };
        if self.game.ending().is_none() {
            self.draw_intent(head, picture, buffer);
        }
    }
}
