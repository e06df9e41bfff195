//! The words and gauges outside a fight: the place, the hero and the hero's kit.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::{Line, Span},
};

use crate::{
    games::raid::{
        expedition::{
            content::Rarity,
            rules::{
                Expedition, Item,
                hero::{RELIC_SLOTS, SKILL_SLOTS},
            },
            words::{
                self, effects, say,
                situation::{self, Location},
            },
        },
        screen::blow::running_meter,
    },
    ui::{Ink, Look, Meter, Surface, Text, flow, row, wrap},
};

/// A title and a row of gauges.
pub const HERO_ROWS: u16 = 2;

/// Draws a section title with a note at the right end, and returns the area under it.
pub fn heading(title: &str, note: Vec<Span<'static>>, surface: &mut Surface, area: Rect) -> Rect {
    let inside = surface.section(area, title);
    surface.line(row(area, 0), Line::from([vec![" ".into()], note].concat()).right_aligned());
    inside
}

/// Joins the paragraphs in order, leaving out any that does not fit whole.
pub fn fitting(paragraphs: impl IntoIterator<Item = Vec<Line<'static>>>, rows: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for paragraph in paragraphs {
        if lines.len() + paragraph.len() <= rows.into() {
            lines.extend(paragraph);
        }
    }
    lines
}

/// `before` is the value that the gauge's animation starts from, and the current frame.
pub fn meter<'a>(
    name: &str,
    (value, most): (i32, i32),
    before: Option<(i32, usize)>,
    ink: Ink,
    look: &'a Look,
) -> Meter<'a> {
    let before = before.map(|(value, frame)| (value as u32, frame));
    running_meter(name, (value as u32, most as u32), before, ink, look)
}

fn title(game: &Expedition, look: &Look) -> String {
    format!("{} · {}", game.name, say(&game.hero.class.name, look))
}

pub fn draw_hero(game: &Expedition, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let hero = &game.hero;
    let gold = look.span(Ink::Warn, look.fill(effects::GOLD, &[&hero.gold]));
    let inside = heading(&title(game, look), vec![gold], surface, area);
    let [hp, mp] = Layout::horizontal([Fill(1), Fill(1)]).spacing(2).areas(row(inside, 0));
    let ink = if hero.body.is_under(25) { Ink::Bad } else { Ink::Good };
    surface.draw(meter("HP", (hero.body.hp, hero.body.max_hp), None, ink, look), hp);
    surface.draw(meter("MP", (hero.mp, hero.max_mp), None, Ink::Accent, look), mp);
}

/// Draws the place with the hero under it, and as much of the kit as the prose leaves room for.
pub fn draw_place(place: &Location, game: &Expedition, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let inside = heading(place.title, vec![look.span(Ink::Dim, situation::progress(game, look))], surface, area);
    let prose = if place.prose.is_empty() { Vec::new() } else { wrap(&place.prose, inside.width, Style::new()) };
    let kit = fitting(kit(game, inside.width, look), inside.height.saturating_sub(prose.len() as u16 + HERO_ROWS));
    let [above, hero, below] = Layout::vertical([Fill(1), Length(HERO_ROWS), Length(kit.len() as u16)]).areas(inside);
    surface.lines(above, prose);
    draw_hero(game, surface, hero);
    surface.lines(below, kit);
}

/// Draws what the hero ended the run with.
pub fn draw_final_kit(game: &Expedition, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let inside = surface.section(area, &title(game, look));
    surface.lines(inside, fitting(kit(game, inside.width, look), inside.height));
}

/// A paragraph each for the skills, the relics and the potions. Boss relics take none of the relics' slots.
fn kit(game: &Expedition, width: u16, look: &Look) -> Vec<Vec<Line<'static>>> {
    let hero = &game.hero;
    let paragraph = |title: Text, items: Vec<Item>, slots: usize| {
        let count = items.iter().filter(|item| item.rarity() != Rarity::Boss).count();
        let label = look.span(Ink::Dim, format!("{} {count}/{slots}  ", look.say(title)));
        let name = |item: Item| {
            let mark = if item.rarity() == Rarity::Boss { "◆" } else { "" };
            let name = format!("{mark}{}  ", words::item_name(item, look));
            if item.rarity() == Rarity::Common { name.into() } else { look.span(words::item_kind(item).1, name) }
        };
        flow([label].into_iter().chain(items.into_iter().map(name)).collect(), width)
    };
    let mut paragraphs = vec![
        paragraph(words::SKILLS, hero.skills().map(Item::Skill).collect(), SKILL_SLOTS),
        paragraph(words::RELICS, hero.relics().map(Item::Relic).collect(), RELIC_SLOTS),
    ];
    if hero.potion_slots() > 0 {
        paragraphs.push(paragraph(
            words::POTIONS,
            hero.held_potions().map(Item::Potion).collect(),
            hero.potion_slots(),
        ));
    }
    paragraphs
}
