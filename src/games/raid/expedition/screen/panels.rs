//! The words and gauges beside the picture.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::{Line, Span},
};

use super::view::Exchange;
use crate::{
    games::raid::{
        expedition::{
            content::Rank,
            rules::{
                Expedition, Fight, Foe, Item, Side,
                hero::{RELIC_SLOTS, SKILL_SLOTS},
            },
            words::{
                self, effects, say,
                situation::{self, Location},
                statuses,
            },
        },
        screen::blow::{Hit, running_meter},
    },
    ui::{Ink, Look, Surface, Text, flow, row, t, take_rows, wrap},
};

#[derive(Clone, Copy)]
pub struct Panels<'a> {
    pub game: &'a Expedition,
    pub exchange: Option<Exchange<'a>>,
}

/// Draws a section title with a note at the right end, and returns the area under it.
pub fn heading(title: &str, note: Vec<Span<'static>>, surface: &mut Surface, area: Rect) -> Rect {
    let inside = surface.section(area, title);
    surface.line(row(area, 0), Line::from([vec![" ".into()], note].concat()).right_aligned());
    inside
}

/// Joins the paragraphs in order, leaving out any that does not fit whole.
fn fitting(paragraphs: impl IntoIterator<Item = Vec<Line<'static>>>, rows: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for paragraph in paragraphs {
        if lines.len() + paragraph.len() <= rows.into() {
            lines.extend(paragraph);
        }
    }
    lines
}

fn slots(title: Text, items: Vec<Item>, most: usize, look: &Look) -> Vec<Span<'static>> {
    let label = look.span(Ink::Dim, format!("{} {}/{most}  ", look.say(title), items.len()));
    [label]
        .into_iter()
        .chain(items.into_iter().map(|item| format!("{}  ", words::item_name(item, look)).into()))
        .collect()
}

impl Panels<'_> {
    /// Draws the hero's panel at the bottom of `area`, and returns the area above it.
    pub fn draw_hero(self, surface: &mut Surface, area: Rect) -> Rect {
        let look = surface.look;
        let hero = &self.game.hero;
        let below = if self.game.fight().is_some() { statuses::of(&hero.body, look) } else { self.skills(look) };
        let below = flow(below, area.width);
        let [above, own] = Layout::vertical([Fill(1), Length(2 + below.len().max(1) as u16)]).areas(area);
        let hit = self.exchange.and_then(|exchange| exchange.hit_on(Side::Hero)).map(Hit::label);
        let hit = hit.map(|label| look.strong(Ink::Bad, format!("HP {label}  ")));
        let note = hit.into_iter().chain([look.span(Ink::Warn, look.fill(effects::GOLD, &[&hero.gold]))]);
        let mut inside = heading(&self.title(look), note.collect(), surface, own);

        let [hp, mp] = Layout::horizontal([Fill(1), Fill(1)]).spacing(2).areas(take_rows(&mut inside, 1));
        let ink = if hero.body.is_under(25) { Ink::Bad } else { Ink::Good };
        let before = self.before(|fight| fight.hero.body.hp);
        surface.draw(running_meter("HP", (hero.body.hp as u32, hero.body.max_hp as u32), before, ink, look), hp);
        let before = self.before(|fight| fight.hero.mp);
        surface.draw(running_meter("MP", (hero.mp as u32, hero.max_mp as u32), before, Ink::Accent, look), mp);
        surface.lines(inside, below);
        above
    }

    pub fn draw_foe(self, foe: &Foe, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let game = self.game;
        let mut note = Vec::new();
        if foe.enemy.rank != Rank::Common {
            note.push(look.strong(Ink::Bad, format!("{}  ", look.say(words::rank(foe.enemy.rank)))));
        }
        let turn = game.fight().map(|fight| look.fill(t!("Turn {0}", "{0}턴"), &[&fight.turn]));
        note.push(look.span(Ink::Dim, turn.unwrap_or_else(|| situation::progress(game, look))));
        let mut inside = heading(say(foe.name(), look), note, surface, area);
        let hp = (foe.body.hp as u32, foe.body.max_hp as u32);
        let before = self.before(|fight| fight.foe.body.hp);
        surface.draw(running_meter("HP", hp, before, Ink::Bad, look), take_rows(&mut inside, 1));
        let Some(fight) = game.fight() else { return };

        let mut lines = flow(statuses::of(&foe.body, look), inside.width);
        lines.resize(lines.len().max(1), Line::default());
        for (index, (words, ink)) in situation::intent(fight, look).into_iter().enumerate() {
            let style = if index == 0 { look.ink(ink).bold().reversed() } else { look.ink(ink) };
            lines.extend(wrap(&words, inside.width, style));
        }
        let asides = situation::behaviours(fight, look)
            .into_iter()
            .map(|behaviour| wrap(&behaviour, inside.width, Style::new()));
        let paragraphs = [lines.clone()].into_iter().chain(asides).chain(self.glossary(inside.width, look));
        surface.lines(inside, fitting(paragraphs, inside.height.max(lines.len() as u16)));
    }

    pub fn draw_place(self, place: &Location, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let inside =
            heading(place.title, vec![look.span(Ink::Dim, situation::progress(self.game, look))], surface, area);
        let prose = if place.prose.is_empty() { None } else { Some(wrap(&place.prose, inside.width, Style::new())) };
        surface.lines(inside, fitting(prose.into_iter().chain(self.glossary(inside.width, look)), inside.height));
    }

    pub fn draw_relics(self, surface: &mut Surface, area: Rect) {
        surface.line(area, self.relics(surface.look));
    }

    /// Draws the skills and relics that the hero ended the run with.
    pub fn draw_final_kit(self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let inside = surface.section(area, &self.title(look));
        surface.lines(inside, [self.skills(look), self.relics(look)].map(|spans| flow(spans, inside.width)).concat());
    }

    fn title(self, look: &Look) -> String {
        format!("{} · {}", self.game.name, say(&self.game.hero.class.name, look))
    }

    fn skills(self, look: &Look) -> Vec<Span<'static>> {
        slots(words::SKILLS, self.game.hero.skills().map(Item::Skill).collect(), SKILL_SLOTS, look)
    }

    fn relics(self, look: &Look) -> Vec<Span<'static>> {
        slots(words::RELICS, self.game.hero.relics().map(Item::Relic).collect(), RELIC_SLOTS, look)
    }

    fn glossary(self, width: u16, look: &Look) -> impl Iterator<Item = Vec<Line<'static>>> {
        let relevant = situation::relevant_statuses(self.game).into_iter();
        relevant.map(move |status| wrap(&statuses::explained(status, look), width, look.ink(Ink::Dim)))
    }

    /// The value that a gauge's animation starts from, and the current frame.
    fn before(self, read: fn(&Fight) -> i32) -> Option<(u32, usize)> {
        self.exchange.map(|exchange| (read(exchange.before) as u32, exchange.frame))
    }
}
