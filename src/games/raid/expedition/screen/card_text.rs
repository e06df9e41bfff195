//! What is written on the card of a skill or a prize, and in the line of a potion.

use ratatui::{
    layout::Size,
    style::{Style, Stylize},
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    games::raid::expedition::{
        rules::{Expedition, Forecast, Item, Range},
        words::{
            self,
            forecast::{Fact, facts},
            offers::{Costs, Wording},
            say, span_of,
        },
    },
    ui::{Ink, Look, flow, t, wrap},
};

/// A skill's card needs its borders, its name, two rows for what it does and one for what the hero takes.
pub const SKILL_ROWS: u16 = 6;
const BORDER_AND_NAME_ROWS: u16 = 3;
/// A card that is wider than this has a space inside each border.
const NARROW: u16 = 15;

pub struct Card {
    /// The offer's index in the menu.
    pub index: usize,
    /// The words at the right end of the top border, and on the bottom border.
    pub corner: Span<'static>,
    pub foot: Span<'static>,
    pub lines: Vec<Line<'static>>,
}

pub fn text_width(card_width: u16) -> u16 {
    card_width.saturating_sub(if card_width > NARROW { 4 } else { 2 })
}

/// For a closed skill, `forecast` holds the reason.
pub fn skill_card(
    index: usize,
    wording: Wording,
    costs: Costs,
    forecast: Result<Forecast, String>,
    size: Size,
    look: &Look,
) -> Card {
    let width = text_width(size.width);
    // A name that is too wide loses the mark of its honing.
    let name =
        if wording.name.width() > width.into() { say(&costs.skill.name, look).into() } else { wording.name.clone() };
    let body = skill_body(&wording, forecast, width, size.height.saturating_sub(BORDER_AND_NAME_ROWS), look);
    let lines = [vec![name.bold().into()], body].concat();
    Card { index, corner: mp(costs, look), foot: foot(costs, size.width, look), lines }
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
        Some((_, figures)) if words.width() > width.into() => (figures.into(), ink),
        _ => (words, ink),
    }
}

/// What a skill would do, with what the hero would take in the last row.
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
    let is_tall = rows > SKILL_ROWS - BORDER_AND_NAME_ROWS;
    let description_fits = lines.len() + description.len() <= room;
    if description_fits && (lines.is_empty() || is_tall) {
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
        if words.width() <= width.into() { words } else { range }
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

pub fn potion_line(name: String, forecast: Result<Forecast, String>, look: &Look) -> Line<'static> {
    let mut line = Line::from(look.strong(Ink::Good, name + "  "));
    match forecast {
        Ok(forecast) => line.extend(facts(&forecast, look).into_iter().map(|fact| fact_span(fact, look))),
        Err(reason) => line.push_span(reason),
    }
    line
}

pub fn prize_card(index: usize, item: Item, wording: Wording, game: &Expedition, card_width: u16, look: &Look) -> Card {
    let width = text_width(card_width);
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
