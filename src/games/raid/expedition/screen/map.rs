//! The act's map, from left to right: a symbol for each room, the paths between them, and the way that the hero came.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Clear,
};
use strum::VariantArray;

use super::{controls::OFFERS, panels::heading};
use crate::{
    games::raid::expedition::{
        art,
        content::{LANES, Room},
        rules::{Expedition, Map, Offer, Spot},
        words::{self, say, situation},
    },
    interface::Scene,
    ui::{
        Ink, Look, Surface,
        art::{Bitmap, Picture, Pixels, Zoom},
        centred, t,
    },
};

/// The rows of the chart at its smallest, and those of its heading and its legend.
pub const ROWS: u16 = 3 * LANES as u16;
pub const ROWS_OF_TEXT: u16 = 2;
/// The width and the height of a room's symbol, in pixels.
const SYMBOL: i32 = 5;
const WIDEST_FLOOR: i32 = 16;

// Letters of the palette.
const PAPER: u8 = b'k';
const TRAIL: u8 = b'y';
const PATH: u8 = b'3';
const OUT_OF_REACH: u8 = b'2';

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    OutOfReach,
    Ahead,
    Visited,
}

struct Chart<'a> {
    map: &'a Map,
    ahead: Vec<Spot>,
    area: Rect,
}

fn symbol(room: Room) -> Picture {
    art::picture(&format!("room-{}", <&str>::from(room)))
}

pub fn draw(scene: &Scene<Expedition>, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let game = scene.game;
    let map = &game.map;
    let boss = look.fill(t!("Boss: {0}", "보스: {0}"), &[&say(&map.boss.name, look)]);
    let note = vec![look.span(Ink::Bad, boss), look.span(Ink::Dim, format!("  {}", situation::progress(game, look)))];
    let inside = heading(say(&game.content.acts[map.act].name, look), note, surface, area);
    let [drawing, legend] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
    let width = (WIDEST_FLOOR * (map.floors() as i32 + 1)) as u16;
    let chart = Chart { map, ahead: map.beyond(map.here()), area: centred(drawing, (width, drawing.height)) };
    if look.has_sprites() {
        chart.draw_in_pixels(surface);
    } else {
        chart.draw_in_letters(surface);
    }
    surface.line(legend, chart.legend(look));
    if !scene.view.shows_map {
        for (index, offer) in game.offers().into_iter().enumerate() {
            if let Offer::Go(spot) = offer {
                chart.draw_key(spot, index, surface);
            }
        }
    }
}

impl Chart<'_> {
    fn spots(&self) -> Vec<Spot> {
        self.map.beyond(None)
    }

    fn standing(&self, spot: Spot) -> Standing {
        if self.map.trail.contains(&spot) {
            Standing::Visited
        } else if self.ahead.contains(&spot) {
            Standing::Ahead
        } else {
            Standing::OutOfReach
        }
    }

    /// Every path with its standing, the faintest first.
    fn paths(&self) -> Vec<(Standing, Spot, Spot)> {
        let mut paths = Vec::new();
        for from in self.spots() {
            for to in self.map.ways(Some(from)) {
                let standing = match (self.standing(from), self.standing(to)) {
                    (Standing::Visited, Standing::Ahead) if Some(from) != self.map.here() => Standing::OutOfReach,
                    (one, other) => one.min(other),
                };
                paths.push((standing, from, to));
            }
        }
        paths.sort_by_key(|(standing, ..)| *standing);
        paths
    }

    /// The middle of a room's symbol, in pixels from the chart's corner.
    fn centre(&self, spot: Spot) -> (i32, i32) {
        let floor_width = (i32::from(self.area.width) - SYMBOL - 1) / self.map.floors() as i32;
        let margin = (i32::from(self.area.width) - floor_width * self.map.floors() as i32) / 2;
        let lane_height = 2 * (i32::from(self.area.height) / LANES as i32);
        let top = (2 * i32::from(self.area.height) - lane_height * (LANES as i32 - 1) - 1) / 2;
        let is_the_boss = self.map.room(spot) == Room::Boss;
        let down = if is_the_boss { lane_height * (LANES as i32 - 1) / 2 } else { lane_height * spot.lane as i32 };
        (margin + floor_width * spot.floor as i32, top + down)
    }

    /// `width` cells of the chart, starting at a pixel.
    fn cells(&self, (x, y): (i32, i32), width: u16) -> Rect {
        Rect::new(self.area.x + x.max(0) as u16, self.area.y + y.max(0) as u16 / 2, width, 1).intersection(self.area)
    }

    fn draw_in_pixels(&self, surface: &mut Surface) {
        let look = surface.look;
        let dot = |letter: u8| Bitmap::new((1, 1), |_, _| Some(letter));
        let mut pixels = Pixels::new(self.area, surface.buffer());
        let size = (self.area.width.into(), 2 * i32::from(self.area.height));
        Bitmap::new(size, |_, _| Some(PAPER)).draw(&mut pixels, (0, 0), look);
        for (standing, from, to) in self.paths() {
            let dot = dot(match standing {
                Standing::OutOfReach => continue,
                Standing::Ahead => PATH,
                Standing::Visited => TRAIL,
            });
            for point in points_between(self.centre(from), self.centre(to)) {
                dot.draw(&mut pixels, point, look);
            }
        }
        for spot in self.spots() {
            let sprite = symbol(self.map.room(spot)).sprite.bitmap(Zoom::ONE);
            let sprite = match self.standing(spot) {
                Standing::OutOfReach => sprite.recoloured(|_| OUT_OF_REACH),
                Standing::Visited if Some(spot) == self.map.here() => {
                    art::picture("room-here").sprite.bitmap(Zoom::ONE)
                }
                Standing::Ahead | Standing::Visited => sprite,
            };
            let (x, y) = self.centre(spot);
            sprite.draw(&mut pixels, (x - SYMBOL / 2, y - SYMBOL / 2), look);
        }
    }

    fn draw_in_letters(&self, surface: &mut Surface) {
        let look = surface.look;
        for (standing, from, to) in self.paths() {
            let (start, end) = (self.centre(from), self.centre(to));
            let stroke = match standing {
                Standing::OutOfReach => continue,
                Standing::Ahead => look.span(Ink::Dim, "."),
                Standing::Visited => look.strong(Ink::Warn, "#"),
            };
            for point in points_between(start, end) {
                surface.line(self.cells(point, 1), stroke.clone());
            }
        }
        for spot in self.spots() {
            let room = self.map.room(spot);
            let letter = symbol(room).lines[0];
            let (x, y) = self.centre(spot);
            let mark = match self.standing(spot) {
                Standing::OutOfReach => continue,
                Standing::Ahead => look.strong(words::room(room).1, format!("[{letter}]")),
                Standing::Visited if Some(spot) == self.map.here() => look.strong(Ink::Warn, "(@)"),
                Standing::Visited => look.span(Ink::Warn, format!("({letter})")),
            };
            surface.line(self.cells((x - 1, y), 3), mark);
        }
    }

    fn draw_key(&self, spot: Spot, index: usize, surface: &mut Surface) {
        let look = surface.look;
        let (x, y) = self.centre(spot);
        let key = Span::styled(look.key(OFFERS[index]), look.ink(Ink::Accent).bold().reversed());
        let place = self.cells((x - SYMBOL / 2 - 1, y), key.width() as u16);
        surface.draw(Clear, place);
        surface.line(place, key);
        surface.target(Rect { y: place.y.saturating_sub(1), width: SYMBOL as u16 + 1, height: 3, ..place }, index);
    }

    /// Names the symbol of each kind of room that the act has.
    fn legend(&self, look: &Look) -> Line<'static> {
        let spots = self.spots();
        let kinds = Room::VARIANTS.iter().filter(|room| spots.iter().any(|spot| self.map.room(*spot) == **room));
        let entry = |room: &Room| {
            let (name, ink) = words::room(*room);
            let symbol = if look.has_sprites() { "" } else { symbol(*room).lines[0] };
            look.span(ink, format!(" {symbol} {} ", look.say(name)))
        };
        Line::from_iter(kinds.map(entry)).centered()
    }
}

/// The pixels of a straight path from the edge of one symbol to the edge of the next.
fn points_between(from: (i32, i32), to: (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
    let slope = (to.1 - from.1).signum();
    let start = (from.0 + SYMBOL / 2 + 1, from.1 + slope);
    let end = (to.0 - SYMBOL / 2 - 1, to.1 - slope);
    let steps = (end.0 - start.0).abs().max((end.1 - start.1).abs()).max(1);
    let between =
        move |start: i32, end: i32, step: i32| (2 * (start * (steps - step) + end * step) + steps) / (2 * steps);
    (0..=steps).map(move |step| (between(start.0, end.0, step), between(start.1, end.1, step)))
}
