//! The arena: the boss, the hero, and what the hero may do.

use ratatui::{
    layout::{Margin, Rect},
    style::{Style, Stylize},
    text::Line,
};

use super::{View, art, words};
use crate::{
    games::raid::{
        BOSS_HP,
        rules::{Action, GAUNTLET, Mode, Raid},
    },
    ui::{Canvas, Ink, Look, centred, columns, format, prefs, row, t, wrap_centred},
};

fn gauge(label: &str, (value, most): (u32, u32), ink: Ink, width: u16, look: &Look) -> Line<'static> {
    let mut line = Line::from(vec![format!("{label} ").into(), format!("{:<8}", format!("{value}/{most}")).bold()]);
    line.extend(look.gauge(value.into(), most.into(), width.saturating_sub(line.width() as u16), ink));
    line
}

pub fn boss(game: &Raid, canvas: &mut Canvas, area: Rect) {
    let (look, boss) = (canvas.look, game.fight.boss);
    let name = look.say(words::species(boss.species));
    let title = if game.mode == Mode::Gauntlet {
        format!("{name}  {}/{}", game.stage + 1, GAUNTLET.len())
    } else {
        name.into()
    };
    let inside = canvas.panel(area, &title);
    canvas.line(row(inside, 0), gauge(look.say(BOSS_HP), (boss.hp, boss.max_hp), Ink::Bad, inside.width, look));

    let portrait = art::portrait(boss.species);
    let hit = game.flinches_until().and(game.log.back());
    let (rows, ink) = match (boss.hp, game.fight.hero.hp, hit) {
        (0, ..) => (portrait.hurt, Ink::Dim),
        (_, 0, _) => (portrait.gloating, Ink::Bad),
        (.., Some(_)) if !look.prefs.is_on(&prefs::REDUCED_FLASHING) => (portrait.hurt, Ink::Bad),
        (.., Some(_)) => (portrait.hurt, portrait.ink),
        _ => (portrait.calm, portrait.ink),
    };
    let stage = Rect { y: inside.y + 1, height: inside.height.saturating_sub(3), ..inside };
    canvas.lines(centred(stage, (stage.width, rows.len() as u16)), look.art(rows, ink));
    if let Some(turn) = hit {
        canvas.line(row(stage, 1), Line::from(look.strong(Ink::Bad, format!("-{}", turn.dealt))).right_aligned());
    }
    let (announcement, ink) = words::intent(game, look);
    let lines = wrap_centred(&announcement, inside.width, look.ink(ink).bold());
    canvas.lines(Rect { y: stage.bottom(), height: 2, ..inside }, lines);
}

pub fn hero(game: &Raid, canvas: &mut Canvas, area: Rect) {
    let (look, hero) = (canvas.look, game.fight.hero);
    let inside = canvas.panel(area, &game.name);
    let health = if hero.hp * 4 > hero.max_hp { Ink::Good } else { Ink::Bad };
    let last = match game.odds() {
        Some(odds) => columns(look.say(t!("Chance of winning", "승률")), format::percent(odds).bold(), inside.width),
        None => Line::from(vec![
            look.fill(t!("Potions {0} ", "물약 {0} "), &[&hero.potions]).into(),
            look.span(Ink::Good, "◆".repeat(hero.potions as usize)),
        ]),
    };
    let hp = gauge("HP", (hero.hp, hero.max_hp), health, inside.width, look);
    canvas.lines(inside, vec![hp, gauge("MP", (hero.mp, hero.max_mp), Ink::Accent, inside.width, look), last]);
}

pub fn offers(game: &Raid, view: &View, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let title = if game.is_resting() { t!("Take a reward", "보상 선택") } else { t!("Your move", "내 차례") };
    let inside = canvas.panel(area, look.say(title)).outer(Margin::new(1, 0));
    let offers = game.offers();
    let height = (inside.height / offers.len() as u16).min(2);
    for (index, (action, key)) in offers.into_iter().zip(game.offer_keys()).enumerate() {
        let area = Rect { y: inside.y + index as u16 * height, height, ..inside };
        let (name, effect) = words::offer(action, game.fight.hero, look);
        let marker = if view.selection.is_on(index) { "▸" } else { " " };
        let mut label =
            Line::from(vec![marker.into(), look.strong(Ink::Accent, look.key(key)), format!(" {name}").bold()]);
        label.extend((view.hint == Some(action)).then(|| look.hint_mark()));
        let effect = look.span(Ink::Dim, effect + " ");
        let lines = match height {
            1 => vec![columns(label, effect, area.width)],
            _ => vec![columns(label, odds(game, action, look), area.width), Line::from(vec!["   ".into(), effect])],
        };
        let style = if view.selection.is_on(index) { Style::new().underlined() } else { Style::new() };
        canvas.lines(area, lines);
        canvas.buffer.set_style(row(area.inner(Margin::new(1, 0)), 0), style);
        canvas.target(area, index);
    }
}

fn odds(game: &Raid, action: Action, look: &Look) -> String {
    let Action::Use(skill) = action else { return String::new() };
    match game.odds_after(skill).filter(|_| game.ending().is_none()) {
        Some(odds) => look.fill(t!("wins {0} ", "승률 {0} "), &[&format::percent(odds)]),
        None => String::new(),
    }
}
