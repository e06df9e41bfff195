//! The words beside the card: today's scene and its choices, or yesterday's result.

use ratatui::{
    layout::{Position, Rect},
    style::{Style, Stylize},
    text::{Line, Span},
};

use super::{
    choice::Choice,
    controls::{DRAW, PICKS},
    effects, journal, story,
};
use crate::{
    engine::Game,
    games::{
        Scene, Viewer,
        zombie::rules::{Card, Phase, Pick, Report, Rules, Zombie},
    },
    ui::{Canvas, Ink, Look, Meter, Text, controls, framed, row, t, take_rows, wrap},
};

const ROOMY: u16 = 28;

/// Draws at the top of `area`, and gives the room that is left.
pub fn draw(scene: &Scene<Zombie>, is_titled: bool, canvas: &mut Canvas, mut area: Rect) -> Rect {
    match scene.game.card() {
        Some(card) => today(scene, card, is_titled, canvas, &mut area),
        None => morning(scene, canvas, &mut area),
    }
    area
}

fn tell(title: Option<Text>, prose: Text, canvas: &mut Canvas, area: &mut Rect) {
    let look = canvas.look;
    let title = title.map(|title| Line::from(look.say(title).bold()));
    let lines: Vec<Line> = title.into_iter().chain(wrap(look.say(prose), area.width, Style::new())).collect();
    canvas.lines(take_rows(area, lines.len() as u16 + 1), lines);
}

fn today(scene: &Scene<Zombie>, card: Card, is_titled: bool, canvas: &mut Canvas, area: &mut Rect) {
    let (look, game, telling) = (canvas.look, scene.game, story::card(card));
    tell(is_titled.then_some(telling.name), telling.scene, canvas, area);
    let is_player = scene.viewer == Viewer::Player;
    let choices = Pick::BOTH.map(|pick| Choice {
        look,
        survivor: &game.survivor,
        card,
        pick,
        key: look.key(PICKS[pick as usize]),
        is_selected: is_player && scene.view.selection.is_on(pick as usize),
        is_advised: scene.hint == Some(pick),
        is_roomy: area.height >= ROOMY,
    });
    let places = choices.each_ref().map(|choice| take_rows(area, choice.height(area.width)));
    if let Phase::Waiting { pick, since, until, .. } = game.phase {
        let panel = look.bold_panel(look.say(telling.choices[pick as usize].0), Ink::Accent);
        let inside = framed(panel, places[0].union(places[1]), canvas.buffer);
        canvas.line(row(inside, 0), effects::at_once(card, pick, game.survivor.rules, look));
        canvas.line(row(inside, 1), effects::to_come(card, pick, look));
        let label = look.say(t!("You hold your breath...", "숨을 죽이고 기다립니다...")).into();
        let progress = Meter { look, label, value: game.now() - since, most: until - since, ink: Ink::Accent };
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

fn morning(scene: &Scene<Zombie>, canvas: &mut Canvas, area: &mut Rect) {
    let (look, rules) = (canvas.look, scene.game.survivor.rules);
    if let Some(report) = scene.view.log.last() {
        let (title, prose) = story::card(report.card).choices[report.pick as usize];
        tell(Some(title), prose, canvas, area);
        let lines = account(report, rules, look);
        canvas.lines(take_rows(area, lines.len() as u16 + 1), lines);
    } else {
        tell(None, story::OPENING, canvas, area);
        tell(None, story::goal(rules), canvas, area);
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

fn account(report: &Report, rules: &Rules, look: &Look) -> Vec<Line<'static>> {
    let line = |(cause, effect): (Text, Vec<Span<'static>>)| {
        let label = look.dim(cause);
        let gap = " ".repeat(10usize.saturating_sub(label.width()));
        Line::from([vec![label, gap.into()], effect].concat())
    };
    journal::account(report, rules, look).map(line).collect()
}
