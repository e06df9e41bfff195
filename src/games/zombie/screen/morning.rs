//! The text beside the card between two cards: yesterday's result, and then the places or the prompt to draw.

use ratatui::{
    layout::Rect,
    style::{Style, Stylize},
    text::Line,
};

use super::{
    choice::Choice,
    controls::DRAW,
    log::reports,
    presentation::{DayAccount, Effects, MorningWording, Presentation},
};
use crate::{
    games::zombie::{days::Days, world::Pick},
    interface::{Scene, Viewer},
    ui::{Ink, Look, Surface, Text, controls, flow, format, t, take_rows, wrap},
};

const CAUSE_WIDTH: u16 = 10;

/// Draws at the top of `area`, and takes the rows that it uses.
pub fn draw<W: Presentation>(scene: &Scene<Days<W>>, surface: &mut Surface, area: &mut Rect) {
    let look = surface.look;
    let MorningWording { notice, places } = scene.game.world.morning(look);
    let place = |(pick, wording): (Pick, _)| Choice::new(scene, pick, wording, false, look);
    let places: Vec<Choice> = Pick::ALL.into_iter().zip(places).map(place).collect();
    let notice = notice.map(|text| wrap(look.say(text), area.width, look.ink(Ink::Bad).bold())).unwrap_or_default();

    // The offers must fit, so yesterday gets the rows that they leave.
    let offers_height = places.iter().map(|place| place.height(area.width)).sum::<u16>().max(1);
    let room = area.height.saturating_sub(offers_height + notice.len() as u16);
    let mut lines = yesterday(scene, area.width, room.into(), look);
    lines.truncate(room.into());
    lines.extend(notice);
    surface.lines(take_rows(area, lines.len() as u16), lines);

    if places.is_empty() {
        return prompt(scene.viewer, surface, take_rows(area, 1));
    }
    for (index, place) in places.into_iter().enumerate() {
        let rows = take_rows(area, place.height(area.width));
        surface.draw(place, rows);
        scene.view.place_offer(index, scene.viewer, surface, rows, 1);
    }
}

/// Yesterday's result, or the opening, in the fullest form that fits `room` rows.
fn yesterday<W: Presentation>(scene: &Scene<Days<W>>, width: u16, room: usize, look: &Look) -> Vec<Line<'static>> {
    let world = &scene.game.world;
    let gap = || vec![Line::default()];
    let Some(report) = reports(scene.view).pop() else {
        return world
            .opening(look)
            .iter()
            .flat_map(|prose| [wrap(prose, width, Style::new()), gap()].concat())
            .collect();
    };
    let DayAccount { label, outcome, later, account, .. } = world.day_account(&report, look);
    let title = vec![Line::from(look.say(label).bold())];
    let mut prose = wrap(look.say(outcome), width, Style::new());
    prose.extend(later.iter().flat_map(|sentence| wrap(sentence, width, look.ink(Ink::Warn))));
    let figures = flow(account.iter().flat_map(|(_, effects)| effects.clone()).collect(), width);
    let table = table(account, width, look);
    let forms = [
        [title.clone(), prose.clone(), gap(), table.clone(), gap()].concat(),
        [title.clone(), prose.clone(), table].concat(),
        [title, prose.clone(), figures.clone()].concat(),
    ];
    forms.into_iter().find(|form| form.len() <= room).unwrap_or([prose, figures].concat())
}

fn prompt(viewer: Viewer, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    if viewer == Viewer::Player {
        let keys = [&controls::PICK, &DRAW].map(|setting| look.key(setting));
        let prompt = look.fill(t!(" {0} or {1}: draw a card ", " {0} 또는 {1}: 카드 뽑기 "), &[&keys[0], &keys[1]]);
        surface.line(area, look.strong(Ink::Accent, prompt).reversed());
        surface.target(surface.area(), 0);
        surface.cursor = Some(area.as_position());
    }
}

/// The day's effects, beside their causes.
fn table(causes: Vec<(Text, Effects)>, width: u16, look: &Look) -> Vec<Line<'static>> {
    let rows = causes.into_iter().flat_map(|(cause, effects)| {
        let labels = std::iter::once(look.say(cause)).chain(std::iter::repeat(""));
        labels.zip(flow(effects, width.saturating_sub(CAUSE_WIDTH)))
    });
    let label = |cause: &str| look.span(Ink::Dim, format::pad(cause, CAUSE_WIDTH.into()));
    rows.map(|(cause, effects)| std::iter::once(label(cause)).chain(effects).collect()).collect()
}
