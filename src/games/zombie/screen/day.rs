//! The words beside the card: today's scene and its choices, or yesterday's result.

use ratatui::{
    layout::{Position, Rect},
    style::{Style, Stylize},
    text::Line,
};

use super::{
    choice::Choice,
    controls::{DRAW, PICKS},
    teller::{Effects, Recount, Teller},
};
use crate::{
    engine::Game,
    games::{
        Scene, Viewer,
        zombie::{
            days::{Days, Phase},
            world::Pick,
        },
    },
    ui::{Canvas, Ink, Look, Meter, Text, controls, flow, format, framed, row, t, take_rows, wrap},
};

const ROOMY: u16 = 28;
const CAUSE_WIDTH: u16 = 10;

/// Draws at the top of `area`, and gives the room that is left.
pub fn draw<W: Teller>(scene: &Scene<Days<W>>, is_titled: bool, canvas: &mut Canvas, mut area: Rect) -> Rect {
    match scene.game.card() {
        Some(card) => today(scene, card, is_titled, canvas, &mut area),
        None => morning(scene, canvas, &mut area),
    }
    area
}

fn tell(title: Option<Text>, prose: &str, canvas: &mut Canvas, area: &mut Rect) {
    let look = canvas.look;
    let title = title.map(|title| Line::from(look.say(title).bold()));
    let lines: Vec<Line> = title.into_iter().chain(wrap(prose, area.width, Style::new())).collect();
    canvas.lines(take_rows(area, lines.len() as u16 + 1), lines);
}

fn today<W: Teller>(scene: &Scene<Days<W>>, card: W::Card, is_titled: bool, canvas: &mut Canvas, area: &mut Rect) {
    let (look, game, (face, prose)) = (canvas.look, scene.game, scene.game.world.card(card));
    tell(is_titled.then_some(face.name), look.say(prose), canvas, area);
    let is_player = scene.viewer == Viewer::Player;
    let choices = Pick::BOTH.map(|pick| Choice {
        look,
        wording: game.world.wording(card, pick, look),
        key: look.key(PICKS[pick as usize]),
        is_selected: is_player && scene.view.selection.is_on(pick as usize),
        is_advised: scene.hint == Some(pick),
        is_roomy: area.height >= ROOMY,
    });
    let places = choices.each_ref().map(|choice| take_rows(area, choice.height(area.width)));
    if let Phase::Waiting { pick, since, until, .. } = game.phase {
        let wording = &choices[pick as usize].wording;
        let panel = look.bold_panel(look.say(wording.label), Ink::Accent);
        let inside = framed(panel, places[0].union(places[1]), canvas.buffer);
        canvas.lines(inside, wording.parts.iter().flat_map(|part| flow(part.clone(), inside.width)).collect());
        let label = look.say(t!("You hold your breath...", "숨을 죽이고 기다립니다...")).into();
        let progress = Meter { look, label, value: game.now() - since, most: until - since, ink: Ink::Accent };
        canvas.target(canvas.area(), 0);
        return canvas.draw(progress, row(inside, inside.height.saturating_sub(1)));
    }
    for (index, (choice, place)) in choices.into_iter().zip(places).enumerate() {
        canvas.draw(choice, place);
        canvas.target(place, index);
        if is_player && scene.view.selection.has_cursor(index) {
            canvas.cursor = Some(Position::new(place.x + 1, place.y));
        }
    }
}

fn morning<W: Teller>(scene: &Scene<Days<W>>, canvas: &mut Canvas, area: &mut Rect) {
    let (look, world) = (canvas.look, &scene.game.world);
    if let Some(report) = scene.view.log.last() {
        let Recount { label, outcome, account: causes, .. } = world.recount(report, look);
        tell(Some(label), look.say(outcome), canvas, area);
        let lines = account(causes, area.width, look);
        canvas.lines(take_rows(area, lines.len() as u16 + 1), lines);
    } else {
        world.opening(look).iter().for_each(|prose| tell(None, prose, canvas, area));
    }
    let place = take_rows(area, 1);
    if scene.viewer == Viewer::Player {
        let keys = [&controls::PICK, &DRAW].map(|setting| look.key(setting));
        let prompt = look.fill(t!(" {0} or {1}: draw a card ", " {0} 또는 {1}: 카드 뽑기 "), &[&keys[0], &keys[1]]);
        canvas.line(place, look.strong(Ink::Accent, prompt).reversed());
        canvas.target(canvas.area(), 0);
        canvas.cursor = Some(place.as_position());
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
