//! The act's map, from left to right: the rooms behind the hero, and all that can still be reached.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{controls::OFFERS, panels::heading};
use crate::{
    games::raid::expedition::{
        content::{LANES, Room},
        rules::{Expedition, Spot, Stop},
        words::{self, say, situation},
    },
    ui::{Ink, Surface, centred, t},
};

/// The width of a key and a room's name.
const ROOM_WIDTH: u16 = 6;
const WIDEST_FLOOR: u16 = 12;
/// One row for each lane, and one between each two lanes for the diagonal paths.
const ROWS: u16 = 2 * LANES as u16 - 1;

pub fn draw(game: &Expedition, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let map = &game.map;
    let boss = look.fill(t!("Boss: {0}", "보스: {0}"), &[&say(&map.boss.name, look)]);
    let note = vec![look.span(Ink::Bad, boss), look.span(Ink::Dim, format!("  {}", situation::progress(game, look)))];
    let inside = heading(say(&game.content.acts[map.act].name, look), note, surface, area);
    let floor_width =
        (inside.width.saturating_sub(ROOM_WIDTH) / map.floors() as u16).clamp(ROOM_WIDTH + 1, WIDEST_FLOOR);
    let chart =
        Chart { game, floor_width, area: centred(inside, (floor_width * map.floors() as u16 + ROOM_WIDTH, ROWS)) };

    let ahead = map.beyond(map.here());
    for spot in map.trail.iter().chain(&ahead).copied() {
        let is_behind = !ahead.contains(&spot) && Some(spot) != map.here();
        for way in map.ways(Some(spot)).filter(|way| !is_behind || map.trail.contains(way)) {
            chart.draw_path(spot, way, surface);
        }
        chart.draw_room(spot, is_behind, surface);
    }
}

struct Chart<'a> {
    game: &'a Expedition,
    area: Rect,
    floor_width: u16,
}

impl Chart<'_> {
    fn cells(&self, floor: usize, row: u16, offset: u16, width: u16) -> Rect {
        let x = self.area.x + floor as u16 * self.floor_width + offset;
        Rect::new(x, self.area.y + row, width, 1).intersection(self.area)
    }

    fn row_of(&self, spot: Spot) -> u16 {
        if self.game.map.room(spot) == Room::Boss { ROWS / 2 } else { 2 * spot.lane as u16 }
    }

    fn draw_room(&self, spot: Spot, is_behind: bool, surface: &mut Surface) {
        let look = surface.look;
        let map = &self.game.map;
        let (name, ink) = words::room(map.room(spot));
        let is_at_a_fork = matches!(self.game.stop, Stop::Fork);
        let offer = if is_at_a_fork { map.ways(map.here()).position(|way| way == spot) } else { None };
        let (mark, style) = match offer {
            Some(index) => (look.key(OFFERS[index]), look.ink(ink).bold().reversed()),
            None if Some(spot) == map.here() => ("●".into(), look.ink(ink).bold()),
            None => (" ".into(), look.ink(if is_behind { Ink::Dim } else { ink })),
        };
        let place = self.cells(spot.floor, self.row_of(spot), 0, ROOM_WIDTH);
        surface.line(place, Line::from(vec![look.strong(Ink::Accent, mark), Span::styled(look.say(name), style)]));
        if let Some(index) = offer {
            surface.target(place, index);
        }
    }

    /// Paths to the boss are joined by a bracket, because some are too steep to draw as diagonals.
    fn draw_path(&self, from: Spot, to: Spot, surface: &mut Surface) {
        let start = self.row_of(from);
        let end = self.row_of(to);
        let gap = self.floor_width - ROOM_WIDTH;
        let look = surface.look;
        let mut stroke = |row: u16, stroke: String| {
            surface
                .line(self.cells(from.floor, row, ROOM_WIDTH, gap), Line::from(look.span(Ink::Dim, stroke)).centered());
        };
        match start.abs_diff(end) {
            0 => stroke(start, format!(" {}", "─".repeat(usize::from(gap) - 1))),
            2 => stroke(start.midpoint(end), if end > start { "\\" } else { "/" }.into()),
            _ => {
                stroke(end, "├".into());
                stroke(start, if start < end { "╮" } else { "╯" }.into());
                (start.min(end) + 1..start.max(end)).for_each(|row| stroke(row, "│".into()));
            }
        }
    }
}
