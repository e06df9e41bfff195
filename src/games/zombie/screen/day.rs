//! The middle of the screen: today's card and its choices, or yesterday's result and the deck to draw from.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::{Style, Stylize},
    text::{Line, Span},
};

use super::{
    art,
    card::{CardFace, Choice},
    controls::{DRAW, PICKS},
    effects, journal, story,
};
use crate::{
    engine::Game,
    games::zombie::rules::{Card, Phase, Pick, Report, Rules, Zombie},
    ui::{Canvas, Ink, Look, Meter, Selection, Text, controls, framed, row, t, wrap},
};

pub fn card(game: &Zombie, card: Card, selection: Selection, hint: Option<Pick>, canvas: &mut Canvas, area: Rect) {
    let (look, telling) = (canvas.look, story::card(card));
    let [scene, first, second] = Layout::vertical([Fill(1), Length(3), Length(3)]).areas(area);
    canvas.draw(CardFace { look, title: telling.name, art: telling.art, prose: telling.scene }, scene);
    if let Phase::Waiting { pick, since, until, .. } = game.phase {
        let panel = look.bold_panel(look.say(telling.choices[pick as usize].0), Ink::Accent);
        let inside = framed(panel, first.union(second), canvas.buffer);
        canvas.line(row(inside, 0), effects::of_choice(card, pick, game.survivor.rules, look));
        let label = look.say(t!("You hold your breath...", "숨을 죽이고 기다립니다...")).into();
        let progress = Meter { look, label, value: game.now() - since, most: until - since, ink: Ink::Accent };
        return canvas.draw(progress, row(inside, 2));
    }
    for (index, (pick, area)) in Pick::BOTH.into_iter().zip([first, second]).enumerate() {
        let choice = Choice {
            look,
            card,
            pick,
            rules: game.survivor.rules,
            key: look.key(PICKS[index]),
            ending: game.survivor.after(card, pick).0.ending(),
            is_selected: selection.is_on(index),
            is_advised: hint == Some(pick),
        };
        canvas.draw(choice, area);
        canvas.target(area, index);
    }
}

pub fn morning(game: &Zombie, yesterday: Option<&Report>, may_draw: bool, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let [scene, below] = Layout::vertical([Fill(1), Length(6)]).areas(area);
    let inside = canvas.panel(below, "");
    if let Some(report) = yesterday {
        let telling = story::card(report.card);
        let (title, prose) = telling.choices[report.pick as usize];
        canvas.draw(CardFace { look, title, art: telling.art, prose }, scene);
        canvas.lines(inside, account(report, game.survivor.rules, look));
    } else {
        let title = t!("The sealed city", "봉쇄된 도시");
        canvas.draw(CardFace { look, title, art: art::CITY, prose: story::OPENING }, scene);
        canvas.lines(inside, wrap(look.say(story::goal(game.survivor.rules)), inside.width, Style::new()));
    }
    if may_draw && game.phase == Phase::FaceDown {
        let keys = [&controls::PICK, &DRAW].map(|setting| look.key(setting));
        let prompt = look.fill(t!(" {0} or {1}: draw a card ", " {0} 또는 {1}: 카드 뽑기 "), &[&keys[0], &keys[1]]);
        canvas.line(row(below, 5), Line::from(look.strong(Ink::Accent, prompt).reversed()).centered());
        canvas.target(area, 0);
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
