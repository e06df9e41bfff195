//! Offers as a row of cards: the skills in a fight, and the prizes of a draft.

use ratatui::{
    layout::{Constraint::Length, Flex, Layout, Rect},
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Block, BorderType},
};

use super::menu::{Menu, is_advised};
use crate::{
    games::raid::expedition::{
        rules::{Expedition, Fight, Forecast, Item, Offer, Play, Range},
        words::{
            self,
            forecast::{Fact, facts},
            offers::{self, Costs, Wording},
            say, span_of,
        },
    },
    interface::Scene,
    ui::{Ink, Look, Surface, flow, framed, t, wrap},
};

/// A skill's card needs its borders, its name, two rows for what it does and one for what the hero takes.
pub const SKILL_ROWS: u16 = 6;
const WIDEST_SKILL: u16 = 24;
const WIDEST_PRIZE: u16 = 30;
/// A card that is wider than this has a space inside each border.
const NARROW: u16 = 15;

struct Card {
    /// The offer's index in the menu.
    index: usize,
    /// The words at the right end of the top border, and on the bottom border.
    corner: Span<'static>,
    foot: Span<'static>,
    lines: Vec<Line<'static>>,
}

pub struct Cards<'a> {
    scene: &'a Scene<'a, Expedition>,
    menu: Menu,
    cards: Vec<Card>,
    width: u16,
    /// The offers that have no card, and share one row instead: potions, or taking nothing.
    others: Vec<(usize, Line<'static>)>,
}

fn text_width(card_width: u16) -> u16 {
    card_width.saturating_sub(if card_width > NARROW { 4 } else { 2 })
}

impl<'a> Cards<'a> {
    /// `rows` is the height of a card.
    pub fn of_a_fight(scene: &'a Scene<'a, Expedition>, fight: &Fight, width: u16, rows: u16, look: &Look) -> Self {
        let menu = scene.view.menu(scene.game);
        let width = (width / fight.hero.skills().count() as u16).min(WIDEST_SKILL);
        let mut row = Self { scene, cards: Vec::new(), width, others: Vec::new(), menu };
        for (index, offer) in row.menu.offers.iter().copied().enumerate() {
            let Offer::Play(play, aim) = offer else { continue };
            let forecast = match scene.game.closed_reason(offer) {
                Some(reason) => Err(offers::closed_reason(reason, look)),
                None => Ok(fight.forecast(play, aim)),
            };
            let wording = Wording::of(offer, scene.game, look);
            match (play, wording.costs) {
                (Play::Skill(_, honed), Some(costs)) => {
                    let name = if honed.times > 0 && wording.name.len() > usize::from(text_width(width)) {
                        say(&honed.skill.name, look).into()
                    } else {
                        wording.name.clone()
                    };
                    let body = skill_body(&wording, forecast, text_width(width), rows.saturating_sub(3), look);
                    let lines = [vec![name.bold().into()], body].concat();
                    row.cards.push(Card { index, corner: mp(costs, look), foot: foot(costs, width, look), lines });
                }
                _ => row.others.push((index, potion_line(wording.name, forecast, look))),
            }
        }
        row
    }

    pub fn of_a_draft(scene: &'a Scene<'a, Expedition>, width: u16, look: &Look) -> Self {
        let game = scene.game;
        let menu = scene.view.menu(game);
        let width = (width / menu.offers.len().saturating_sub(1).max(1) as u16).min(WIDEST_PRIZE);
        let mut row = Self { scene, cards: Vec::new(), width, others: Vec::new(), menu };
        for (index, offer) in row.menu.offers.iter().copied().enumerate() {
            let wording = Wording::of(offer, game, look);
            match offer.item() {
                Some(item) => row.cards.push(prize_card(index, item, wording, game, text_width(width), look)),
                None => {
                    let text = look.span(Ink::Dim, format!(": {}", wording.text));
                    row.others.push((index, Line::from(vec![wording.name.bold(), text])));
                }
            }
        }
        row
    }

    pub fn height(&self) -> u16 {
        let tallest = self.cards.iter().map(|card| card.lines.len()).max().unwrap_or(0);
        tallest as u16 + 2 + u16::from(!self.others.is_empty())
    }

    pub fn draw(self, surface: &mut Surface, area: Rect) {
        let others_rows = u16::from(!self.others.is_empty());
        let [cards, others] =
            Layout::vertical([area.height.saturating_sub(others_rows), others_rows].map(Length)).areas(area);
        let places = Layout::horizontal(vec![Length(self.width); self.cards.len()]).flex(Flex::Center).split(cards);
        for (card, place) in self.cards.iter().zip(places.iter()) {
            self.draw_card(card, surface, *place);
        }
        let widest = others.width / self.others.len().max(1) as u16;
        let widths = self.others.iter().map(|(_, line)| Length((line.width() as u16 + 5).min(widest)));
        let places = Layout::horizontal(widths).flex(Flex::Center).split(others);
        for ((index, line), place) in self.others.iter().zip(places.iter()) {
            let mut line = line.clone();
            line.spans.insert(0, self.key(*index, surface.look));
            surface.line(*place, self.faded_if_closed(*index, line, surface.look));
            self.scene.view.turn.place_offer(*index, self.scene.viewer, surface, *place, 0);
        }
    }

    /// An offer's key, after a mark if the offer is selected or advised.
    fn key(&self, index: usize, look: &Look) -> Span<'static> {
        let key = look.key(self.menu.keys[index]);
        if self.scene.view.turn.is_selected(index, self.scene.viewer) {
            look.strong(Ink::Accent, format!("▸{key} "))
        } else if is_advised(self.menu.offers[index], self.scene.hint) {
            look.strong(Ink::Warn, format!("★{key} "))
        } else {
            look.strong(Ink::Accent, format!(" {key} "))
        }
    }

    fn faded_if_closed(&self, index: usize, mut line: Line<'static>, look: &Look) -> Line<'static> {
        if self.scene.game.closed_reason(self.menu.offers[index]).is_some() {
            line.spans.iter_mut().for_each(|span| span.style = look.ink(Ink::Dim));
        }
        line
    }

    fn draw_card(&self, card: &Card, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let Scene { view, viewer, hint, .. } = *self.scene;
        let (border, ink) = if view.turn.is_selected(card.index, viewer) {
            (BorderType::Thick, Ink::Accent)
        } else if is_advised(self.menu.offers[card.index], hint) {
            (BorderType::Thick, Ink::Warn)
        } else {
            (BorderType::Rounded, Ink::Dim)
        };
        let faded = |line: Line<'static>| self.faded_if_closed(card.index, line, look);
        let block = Block::bordered()
            .border_type(border)
            .border_style(look.ink(ink))
            .title(faded(self.key(card.index, look).into()))
            .title(faded(card.corner.clone().into()).right_aligned())
            .title_bottom(faded(card.foot.clone().into()).centered());
        let inside = framed(block, area.intersection(surface.area()), surface.buffer());
        let width = text_width(area.width).min(inside.width);
        let inside = Rect { x: inside.x + (inside.width - width) / 2, width, ..inside };
        surface.lines(inside, card.lines.iter().cloned().map(faded).collect());
        view.turn.place_offer(card.index, viewer, surface, area, 1);
    }
}

fn mp(costs: Costs, look: &Look) -> Span<'static> {
    look.span(if costs.skill.is_a_spell() { Ink::Magic } else { Ink::Accent }, costs.mp_words())
}

fn wait(costs: Costs, look: &Look) -> Span<'static> {
    costs.wait_words(look).map_or(Span::default(), |words| look.span(Ink::Dim, format!(" {words} ")))
}

/// Says whether a skill is quick, and how long it waits. A narrow card leaves out some spaces.
fn foot(costs: Costs, card_width: u16, look: &Look) -> Span<'static> {
    if !costs.skill.quick {
        return wait(costs, look);
    }
    let quick = look.say(t!("quick", "즉시"));
    let wait = costs.wait_words(look).unwrap_or_default();
    let words =
        if card_width > NARROW { format!(" {quick} {wait} ") } else { format!("{quick} {}", wait.replace(' ', "")) };
    look.span(Ink::Good, words)
}

fn fact_span((words, ink): Fact, look: &Look) -> Span<'static> {
    let words = words + "  ";
    match ink {
        Some(ink) => look.span(ink, words),
        None => words.into(),
    }
}

/// A fact that is too wide for its card loses its first word, and keeps its figures.
fn shortened((words, ink): Fact, width: u16) -> Fact {
    match words.split_once(' ') {
        Some((_, figures)) if Span::from(&words).width() > width.into() => (figures.into(), ink),
        _ => (words, ink),
    }
}

/// What a skill would do, with what the hero would take in the last row. For a closed skill, `forecast` holds the reason.
fn skill_body(
    wording: &Wording,
    forecast: Result<Forecast, String>,
    width: u16,
    rows: u16,
    look: &Look,
) -> Vec<Line<'static>> {
    let (mut lines, last) = match forecast {
        Ok(forecast) => {
            let facts = facts(&forecast, look).into_iter().map(|fact| fact_span(shortened(fact, width), look));
            (flow(facts.collect(), width), vec![taken(&forecast, width, look).into()])
        }
        Err(reason) => (Vec::new(), wrap(&reason, width, Style::new())),
    };
    let room = usize::from(rows).saturating_sub(last.len());
    let description = wrap(&wording.text, width, look.ink(Ink::Dim));
    if lines.len() + description.len() <= room && (lines.is_empty() || rows > SKILL_ROWS - 3) {
        lines.splice(0..0, description);
    }
    if lines.len() > room {
        lines.truncate(room);
        if let Some(line) = lines.last_mut() {
            // The mark says that there is more, which selecting the card shows.
            *line = Line::styled(format!("{} ›", line.to_string().trim_end()), line.spans[0].style);
        }
    }
    lines.resize(room, Line::default());
    [lines, last].concat()
}

fn taken(forecast: &Forecast, width: u16, look: &Look) -> Span<'static> {
    let labelled = |label, range: Range| {
        let range = span_of(range, look);
        let words = look.fill(label, &[&range]);
        if Span::from(&words).width() <= width.into() { words } else { range }
    };
    match forecast {
        Forecast { is_fatal: true, .. } => look.strong(Ink::Bad, look.say(t!("You die", "사망"))).reversed(),
        Forecast { may_be_fatal: true, .. } => {
            look.strong(Ink::Bad, look.say(t!("You may die", "사망 위험"))).reversed()
        }
        Forecast { may_cost_a_life: true, .. } => {
            look.strong(Ink::Bad, look.say(t!("Risks life", "부활 위험"))).reversed()
        }
        Forecast { wins: false, still_to_take: Some(_), may_still_die: true, .. } => {
            look.strong(Ink::Bad, look.say(t!("Then danger", "이후 위험")))
        }
        Forecast { wins: false, still_to_take: Some(range), .. } => {
            look.span(Ink::Dim, labelled(t!("Then {0}", "이후 {0}"), *range))
        }
        Forecast { taken: (_, 0), .. } => look.span(Ink::Dim, labelled(t!("Take {0}", "피격 {0}"), (0, 0))),
        Forecast { taken, .. } => look.span(Ink::Bad, labelled(t!("Take {0}", "피격 {0}"), *taken)),
    }
}

fn potion_line(name: String, forecast: Result<Forecast, String>, look: &Look) -> Line<'static> {
    let mut line = Line::from(look.strong(Ink::Good, name + "  "));
    match forecast {
        Ok(forecast) => line.extend(facts(&forecast, look).into_iter().map(|fact| fact_span(fact, look))),
        Err(reason) => line.push_span(reason),
    }
    line
}

fn prize_card(index: usize, item: Item, wording: Wording, game: &Expedition, width: u16, look: &Look) -> Card {
    let (kind, ink) = words::item_kind(item);
    let mut lines: Vec<Line> = vec![wording.name.bold().into()];
    lines.extend(wrap(&wording.text, width, Style::new()));
    lines.extend(wording.warning.iter().flat_map(|warning| wrap(warning, width, look.ink(Ink::Bad))));
    let mut foot = Span::default();
    if let Some(costs) = wording.costs {
        lines.push(Line::from(vec![mp(costs, look), wait(costs, look)]));
        if let Some(build) = game.content.build_of(costs.skill, game.hero.class) {
            foot = look.span(Ink::Accent, format!(" {} ", say(&build.name, look)));
        }
    }
    Card { index, corner: look.span(ink, format!(" {} ", look.say(kind))), foot, lines }
}
