//! The text beside a card that is face up: its scene and its choices.

use ratatui::{
    layout::Rect,
    style::{Style, Stylize},
    text::Line,
};

use super::{choice::Choice, presentation::Presentation};
use crate::{
    core::Game,
    games::zombie::days::{Days, Phase},
    interface::Scene,
    ui::{Ink, Meter, Surface, flow, framed, row, t, take_rows, wrap},
};

/// From this height on, a choice has a blank line above and below its effects.
const ROOMY: u16 = 32;

/// Draws at the top of `area`, and takes the rows that it uses.
pub fn draw<W: Presentation>(
    scene: &Scene<Days<W>>,
    card: W::Card,
    is_titled: bool,
    surface: &mut Surface,
    area: &mut Rect,
) {
    let look = surface.look;
    let game = scene.game;
    let is_roomy = area.height >= ROOMY;
    let choice = |pick: &_| Choice::new(scene, *pick, game.world.wording(card, *pick, look), is_roomy, look);
    let choices: Vec<Choice> = game.picks().iter().map(choice).collect();

    let (face, prose) = game.world.card(card);
    let mut lines = Vec::from_iter(is_titled.then(|| Line::from(look.say(face.name).bold())));
    lines.extend(wrap(look.say(prose), area.width, Style::new()));
    // The remark, and then a gap, show only if the choices still fit.
    let room = area.height.saturating_sub(choices.iter().map(|choice| choice.height(area.width)).sum());
    let remark = game.world.remark(card).map(|remark| wrap(look.say(remark), area.width, look.ink(Ink::Accent)));
    for more in remark.into_iter().chain([vec![Line::default()]]) {
        if lines.len() + more.len() <= room.into() {
            lines.extend(more);
        }
    }
    surface.lines(take_rows(area, lines.len() as u16), lines);

    let places: Vec<Rect> = choices.iter().map(|choice| take_rows(area, choice.height(area.width))).collect();
    if let Phase::Waiting { pick, since, until, .. } = game.phase {
        let wording = &choices[pick as usize].wording;
        let panel = look.bold_box(look.say(wording.label), Ink::Accent);
        let inside = framed(panel, places.into_iter().reduce(Rect::union).unwrap_or_default(), surface.buffer());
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
