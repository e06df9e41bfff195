//! The small panels: a clear's name on the floor, the item in play, and incoming garbage.

use ratatui::{
    layout::{Margin, Rect, Size},
    symbols::line::THICK_HORIZONTAL,
    text::Line,
};
use strum::VariantArray;

use super::{
    controls,
    item::Item,
    tiles::{Face, Tiler},
    well::Well,
    words,
};
use crate::{
    games::tetris::rules::{Award, Landing, Ranking, Rules},
    ui::{Ink, Panel, Surface, row, t, wrap},
};

/// The floor of a well with the last clear written on it, for where `Awards` has no room.
#[derive(PartialEq)]
struct Floor {
    award: Award,
    shows_points: bool,
    ink: Ink,
}

impl Panel for Floor {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let name = words::cause(self.award.cause, look).swap_remove(0);
        let text = if self.shows_points { format!(" {name} +{} ", self.award.points) } else { format!(" {name} ") };
        surface.line(area, look.span(self.ink, THICK_HORIZONTAL.repeat(area.width.into())));
        surface.line(area, Line::from(look.strong(Ink::Good, text)).centered());
    }
}

/// Writes the latest award on a well's floor. `area` includes the walls.
pub fn latest_award(well: Well, awards: &[Award], surface: &mut Surface, area: Rect) {
    if let Some(award) = awards.first() {
        let shows_points = well.field.tally.rules.ranking != Ranking::Attack;
        let floor = row(area.inner(Margin::new(1, 0)), area.height.saturating_sub(1));
        surface.show(Floor { award: *award, shows_points, ink: well.ink() }, floor);
    }
}

/// A note on the item in play, or else on a finesse fault, or else on the mode's goal.
#[derive(PartialEq)]
pub struct Note {
    item: Option<Item>,
    fault: Option<Landing>,
    rules: Rules,
}

impl Note {
    pub fn of(well: Well, fault: Option<Landing>) -> Self {
        let item = if well.is_hidden { None } else { Item::in_play(well.field) };
        Self { item, fault, rules: well.field.tally.rules }
    }
}

impl Panel for Note {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let rules = &self.rules;
        let (title, text, ink) = if let Some(item) = self.item {
            (format!("◆ {}", look.say(item.name())), look.say(item.effect()).into(), Ink::Magic)
        } else if let Some(advice) = self.fault.and_then(|fault| words::finesse(fault, look)) {
            (look.say(t!("Finesse", "피네스")).into(), advice, Ink::Warn)
        } else if rules.puzzle().is_some() {
            (look.say(t!("Help", "도움")).into(), words::goal(rules, look), Ink::Dim)
        } else {
            (look.say(t!("Goal", "목표")).into(), words::goal(rules, look), Ink::Dim)
        };
        let inside = surface.section(area, &title);
        let lines = wrap(&text, inside.width, look.ink(ink));
        if lines.len() < inside.height.into() && rules.counts_feats {
            surface.line(row(inside, inside.height - 1), controls::shortcuts(look, inside.width));
        }
        surface.lines(inside, lines);
    }
}

/// Each item's tile beside its name.
#[derive(PartialEq)]
pub struct ItemList;

impl ItemList {
    pub const SIZE: Size = Size::new(13, 2 * Item::VARIANTS.len() as u16 + 1);
}

impl Panel for ItemList {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let tiler = Tiler::new(Tiler::SMALLEST_SIDE, look);
        let inside = surface.section(area, look.say(t!("Items", "아이템")));
        for (item, place) in Item::VARIANTS.iter().zip(inside.rows().skip(1).step_by(2)) {
            surface.line(place, format!("   {}", look.say(item.name())));
            tiler.put(Face::Solid(item.tile()), (0, 0), place, surface.buffer());
        }
    }
}

/// What the item in play does in a match, on the top line of the screen.
#[derive(PartialEq)]
pub struct ItemStrip(pub Item);

impl Panel for ItemStrip {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let words = format!("◆ {}: {}", look.say(self.0.name()), look.say(self.0.effect_in_a_match()));
        surface.line(area, Line::from(look.strong(Ink::Magic, words)).centered());
    }
}

/// The garbage that is about to rise, as high as it will reach.
#[derive(PartialEq)]
pub struct GarbageMeter {
    /// In rows of the screen.
    height: u32,
}

impl GarbageMeter {
    pub fn of(well: Well) -> Self {
        Self { height: (well.field.garbage.waiting() * u32::from(well.tiler.side)).div_ceil(2) }
    }
}

impl Panel for GarbageMeter {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        for row in area.inner(Margin::new(0, 1)).rows().rev().take(self.height as usize) {
            surface.line(row, surface.look.span(Ink::Bad, "█"));
        }
    }
}
