//! The rows above the offers. They hold the log, unless the player has asked about an offer or an enemy.

use ratatui::{layout::Rect, style::Style, text::Line};

use super::{
    controls::{LOG, MAP},
    menu::{advised_target, is_advised},
    panels::fitting,
};
use crate::{
    games::raid::expedition::{
        rules::{Expedition, Offer, Stop},
        words::{
            offers::{self, Wording},
            reports, say, situation, statuses,
        },
    },
    interface::{Scene, Viewer},
    ui::{Ink, Look, Surface, controls, t, wrap},
};

pub fn draw(scene: &Scene<Expedition>, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let notices = fitting(notices(scene, area.width, look), area.height);
    let rows = area.height - notices.len() as u16;
    let mut lines = fitting(explanation(scene, area.width, look), rows);
    if lines.is_empty() {
        lines = log(scene, area.width, rows, look);
    }
    lines.resize(rows.into(), Line::default());
    surface.lines(area, [lines, notices].concat());
}

/// What the player must see, the most urgent first.
fn notices(scene: &Scene<Expedition>, width: u16, look: &Look) -> Vec<Vec<Line<'static>>> {
    let Scene { game, view, viewer, hint, .. } = *scene;
    let menu = view.menu(game);
    let mut notices = Vec::new();
    if view.shows_map {
        let words =
            look.fill(t!("Press {0} to close the map.", "{0} 키를 누르면 지도를 닫습니다."), &[&look.key(&MAP)]);
        return vec![wrap(&words, width, look.ink(Ink::Accent))];
    }
    if let Some(refusal) = view.turn.refusal_for(viewer) {
        let keys = menu.open_keys(game, |index| look.key(menu.keys[index]));
        notices.push(vec![look.error(&offers::refusal(refusal, &keys, look))]);
    }
    if let Some(fight) = game.fight()
        && let Some(index) = menu.offers.iter().position(|offer| is_advised(*offer, hint))
    {
        let mut keys = look.key(menu.keys[index]);
        if let Some(place) = advised_target(game, view.aim, hint) {
            let text = t!("{0} to {1}, then {2}", "{0} 키로 {1} 조준, 그다음 {2}");
            keys = look.fill(text, &[&look.key(&controls::SWITCH), &say(fight.foe(place).name(), look), &keys]);
        }
        notices.push(vec![Line::from(vec![look.hint_mark(), look.strong(Ink::Warn, keys)])]);
    }
    if let Some(index) = view.turn.selected().filter(|index| *index < menu.keys.len())
        && matches!(game.stop, Stop::Draft(_))
        && game.wanted.is_none()
    {
        let text = t!("Press {0} again, or {1}, to take it.", "{0} 키를 한 번 더 누르거나 {1} 키를 누르면 받습니다.");
        let words = look.fill(text, &[&look.key(menu.keys[index]), &look.key(&controls::PICK)]);
        notices.push(wrap(&words, width, look.ink(Ink::Accent)));
    }
    let warnings = match game.fight() {
        Some(fight) => situation::fatigue_warning(fight, look).into_iter().collect(),
        None if matches!(game.stop, Stop::Fork) => situation::omens(game, look),
        None => Vec::new(),
    };
    notices.extend(warnings.iter().map(|words| wrap(words, width, look.ink(Ink::Warn))));
    notices
}

/// The hint of an enemy in a group, or the definitions for the selected offer.
fn explanation(scene: &Scene<Expedition>, width: u16, look: &Look) -> Vec<Vec<Line<'static>>> {
    let Scene { game, view, viewer, .. } = *scene;
    if viewer == Viewer::Player
        && view.is_browsing
        && let Some(offer) = view.turn.selected().and_then(|index| view.menu(game).offers.get(index).copied())
    {
        let mut paragraphs = Vec::new();
        if matches!(offer, Offer::Play(..)) {
            let wording = Wording::of(offer, game, look);
            paragraphs.push(wrap(&format!("{}: {}.", wording.name, wording.in_full(look)), width, Style::new()));
        }
        let definition = |status| wrap(&statuses::explained(status, look), width, look.ink(Ink::Dim));
        paragraphs.extend(situation::statuses_of(offer).into_iter().map(definition));
        return paragraphs;
    }
    let Some(fight) = game.fight().filter(|fight| fight.foes().len() > 1) else { return Vec::new() };
    let has_begun = fight.last_skill.is_some() || fight.hero.potions != fight.potions;
    if has_begun && !view.has_just_aimed {
        return Vec::new();
    }
    let foe = fight.foe(fight.target(view.aim));
    let hint = format!("{}: {}", say(foe.name(), look), say(&foe.enemy.about, look));
    let behaviours = situation::behaviours(foe, look).into_iter().map(|words| wrap(&words, width, Style::new()));
    [wrap(&hint, width, look.ink(Ink::Dim).italic())].into_iter().chain(behaviours).collect()
}

/// The newest steps that fit, oldest first. Each fighter's sentence has a row of its own if there are enough rows.
fn log(scene: &Scene<Expedition>, width: u16, rows: u16, look: &Look) -> Vec<Line<'static>> {
    let rows = usize::from(rows);
    let steps = scene.view.turn.log().map(|step| reports::step(step, scene.game, look));
    let mut lines: Vec<Line> = Vec::new();
    for sentences in steps.filter(|sentences| !sentences.is_empty()) {
        let is_newest = lines.is_empty();
        let style = if is_newest { Style::new() } else { look.ink(Ink::Dim) };
        let mut told: Vec<Line> = sentences.iter().flat_map(|sentence| wrap(sentence, width, style)).collect();
        if is_newest && told.len() > rows {
            told = wrap(&sentences.join(" "), width, style);
            cut_short(&mut told, width, rows, look);
        }
        if told.len() + lines.len() > rows {
            break;
        }
        lines.splice(0..0, told);
    }
    lines
}

/// Ends too many lines with the key that shows the rest.
fn cut_short(lines: &mut Vec<Line<'static>>, width: u16, rows: usize, look: &Look) {
    if lines.len() <= rows {
        return;
    }
    lines.truncate(rows);
    if let Some(last) = lines.last_mut() {
        let more = look.span(Ink::Dim, look.fill(t!(" ({0}: more)", " ({0}: 더 보기)"), &[&look.key(&LOG)]));
        let mut kept = wrap(&last.to_string(), width.saturating_sub(more.width() as u16), Style::new()).remove(0);
        kept.push_span(more);
        *last = kept;
    }
}
