//! The text beside the card: today's scene and its choices, or yesterday's result.

use ratatui::{
    layout::Rect,
    style::{Style, Stylize},
    text::Line,
};

use super::{
    choice::Choice,
    controls::{DRAW, PICKS},
    log::reports,
    presentation::{DayAccount, Effects, Presentation},
};
use crate::{
    core::Game,
    games::zombie::{
        days::{Days, Phase},
        world::Pick,
    },
    interface::{Scene, Viewer},
    ui::{Ink, Look, Meter, Surface, Text, controls, flow, format, framed, row, t, take_rows, wrap},
};

const ROOMY: u16 = 28;
const CAUSE_WIDTH: u16 = 10;

/// Draws at the top of `area`, and returns the area that is left.
pub fn draw<W: Presentation>(scene: &Scene<Days<W>>, is_titled: bool, surface: &mut Surface, mut area: Rect) -> Rect {
    match scene.game.card() {
        Some(card) => today(scene, card, is_titled, surface, &mut area),
        None => morning(scene, surface, &mut area),
    }
    area
}

fn tell(title: Option<Text>, prose: &str, surface: &mut Surface, area: &mut Rect) {
    let look = surface.look;
    let title = title.map(|title| Line::from(look.say(title).bold()));
    let lines: Vec<Line> = title.into_iter().chain(wrap(prose, area.width, Style::new())).collect();
    surface.lines(take_rows(area, lines.len() as u16 + 1), lines);
}

fn today<W: Presentation>(
    scene: &Scene<Days<W>>,
    card: W::Card,
    is_titled: bool,
    surface: &mut Surface,
    area: &mut Rect,
) {
    let look = surface.look;
    let game = scene.game;
    let (face, prose) = scene.game.world.card(card);
    let title = if is_titled { Some(face.name) } else { None };
    tell(title, look.say(prose), surface, area);

    let choices = Pick::BOTH.map(|pick| Choice {
        look,
        wording: game.world.wording(card, pick, look),
        key: look.key(PICKS[pick as usize]),
        is_selected: scene.view.is_selected(pick as usize, scene.viewer),
        is_advised: scene.hint == Some(pick),
        is_roomy: area.height >= ROOMY,
    });
    let places = choices.each_ref().map(|choice| take_rows(area, choice.height(area.width)));
    if let Phase::Waiting { pick, since, until, .. } = game.phase {
        let wording = &choices[pick as usize].wording;
        let panel = look.bold_box(look.say(wording.label), Ink::Accent);
        let inside = framed(panel, places[0].union(places[1]), surface.buffer());
        surface.lines(inside, wording.parts.iter().flat_map(|part| flow(part.clone(), inside.width)).collect());
        let label = look.say(t!("You hold your breath...", "숨을 죽이고 기다립니다...")).into();
        let progress = Meter { look, label, value: game.now() - since, most: until - since, ink: Ink::Accent };
        surface.target(surface.area(), 0);
        return surface.draw(progress, row(inside, inside.height.saturating_sub(1)));
    }
    for (index, (choice, place)) in choices.into_iter().zip(places).enumerate() {
        surface.draw(choice, place);
        scene.view.place_offer(index, scene.viewer, surface, place, 1);
    }
}

fn morning<W: Presentation>(scene: &Scene<Days<W>>, surface: &mut Surface, area: &mut Rect) {
    let look = surface.look;
    let world = &scene.game.world;
    if let Some(report) = reports(scene.view).last() {
        let DayAccount { label, outcome, account: causes, .. } = world.day_account(report, look);
        tell(Some(label), look.say(outcome), surface, area);
        let lines = account(causes, area.width, look);
        surface.lines(take_rows(area, lines.len() as u16 + 1), lines);
    } else {
        world.opening(look).iter().for_each(|prose| tell(None, prose, surface, area));
    }
    let place = take_rows(area, 1);
    if scene.viewer == Viewer::Player {
        let keys = [&controls::PICK, &DRAW].map(|setting| look.key(setting));
        let prompt = look.fill(t!(" {0} or {1}: draw a card ", " {0} 또는 {1}: 카드 뽑기 "), &[&keys[0], &keys[1]]);
        surface.line(place, look.strong(Ink::Accent, prompt).reversed());
        surface.target(surface.area(), 0);
        surface.cursor = Some(place.as_position());
    }
}

fn account(causes: Vec<(Text, Effects)>, width: u16, look: &Look) -> Vec<Line<'static>> {
    let rows = causes.into_iter().flat_map(|(cause, effects)| {
        let labels = std::iter::once(look.say(cause)).chain(std::iter::repeat(""));
        labels.zip(flow(effects, width.saturating_sub(CAUSE_WIDTH)))
    });
    let label = |cause: &str| look.span(Ink::Dim, format::pad(cause, CAUSE_WIDTH.into()));
    rows.map(|(cause, effects)| std::iter::once(label(cause)).chain(effects).collect()).collect()
}
