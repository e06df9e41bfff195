//! The middle of the screen: today's card and its choices, or yesterday's result and the deck to draw from.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::{Style, Stylize},
    text::{Line, Span},
};

use super::{DRAW, FIRST, SECOND, View, art, effects, journal, story};
use crate::{
    engine::Game,
    games::{
        Sight,
        zombie::{
            CABINET,
            rules::{Card, Phase, Pick, Report, Zombie},
        },
    },
    ui::{Canvas, Ink, Look, Text, centred, controls, row, t, wrap},
};

const ART_WIDTH: u16 = 20;

pub fn draw(game: &Zombie, view: &View, sight: Sight, canvas: &mut Canvas, area: Rect) {
    let [scene, first, second] = Layout::vertical([Fill(1), Length(3), Length(3)]).areas(area);
    let Some(card) = game.card() else { return morning(game, sight, canvas, area) };
    let telling = story::card(card);
    picture(canvas.look.say(telling.name), telling.art, telling.scene, canvas, scene);
    let Phase::Waiting { pick, since, until, .. } = game.phase else {
        choice(game, card, Pick::A, view, canvas, first);
        return choice(game, card, Pick::B, view, canvas, second);
    };
    let look = canvas.look;
    let inside = canvas.bold_panel(first.union(second), look.say(telling.choices[pick as usize].0), Ink::Accent);
    let waiting = look.say(t!("You hold your breath...", "숨을 죽이고 기다립니다..."));
    let progress = look.gauge(game.now() - since, until - since, inside.width, Ink::Accent);
    canvas.lines(inside, vec![effect_line(card, pick, look), Line::default(), waiting.into(), progress.into()]);
}

fn picture(title: &str, art: &[&str], prose: Text, canvas: &mut Canvas, area: Rect) {
    let (look, inside) = (canvas.look, canvas.panel(area, title));
    let [left, right] = Layout::horizontal([Length(ART_WIDTH), Fill(1)]).spacing(1).areas(inside);
    canvas.lines(centred(left, (left.width, art.len() as u16)), look.art(art, Ink::Good));
    let prose = wrap(look.say(prose), right.width, Style::new());
    canvas.lines(centred(right, (right.width, prose.len() as u16)), prose);
}

fn effect_line(card: Card, pick: Pick, look: &Look) -> Line<'static> {
    let choice = card.choice(pick);
    let later = choice.later.into_iter().flat_map(|(days, effect)| effects::later(days, effect, look));
    effects::spans(choice.now, look).into_iter().chain(later).collect()
}

fn choice(game: &Zombie, card: Card, pick: Pick, view: &View, canvas: &mut Canvas, area: Rect) {
    let (look, index) = (canvas.look, pick as usize);
    let title = format!("{}  {}", look.key([&FIRST, &SECOND][index]), look.say(story::card(card).choices[index].0));
    let inside = if view.selection.is_on(index) {
        canvas.bold_panel(area, &title, Ink::Accent)
    } else {
        canvas.panel(area, &title)
    };
    canvas.line(inside, effect_line(card, pick, look));
    canvas.target(area, index);

    let warning = game.survivor.after(card, pick).0.ending().map(|ending| {
        let (ink, text) = if ending.is_win() {
            (Ink::Good, t!(" This wins the game ", " 이 선택으로 승리 "))
        } else {
            (Ink::Bad, t!(" ! This ends the game: {0} ", " ! 이 선택으로 끝: {0} "))
        };
        look.strong(ink, look.fill(text, &[&CABINET.term(ending.into(), look.lang)]))
    });
    let hint = (view.hint == Some(pick)).then(|| look.hint_mark());
    let notes: Vec<Span> = hint.into_iter().chain(warning).collect();
    canvas.line(row(area.inner(Margin::new(2, 0)), 2), Line::from(notes).right_aligned());
}

fn morning(game: &Zombie, sight: Sight, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    let [scene, below] = Layout::vertical([Fill(1), Length(6)]).areas(area);
    let inside = canvas.panel(below, "");
    match game.log.last() {
        Some(report) => {
            let (choice, aftermath) = story::card(report.card).choices[report.pick as usize];
            picture(look.say(choice), story::card(report.card).art, aftermath, canvas, scene);
            canvas.lines(inside, account(report, look));
        }
        None => {
            picture(look.say(t!("The sealed city", "봉쇄된 도시")), art::CITY, story::OPENING, canvas, scene);
            canvas.lines(inside, wrap(look.say(story::goal(game.survivor.mode)), inside.width, Style::new()));
        }
    }
    if sight == Sight::Playing && game.phase == Phase::FaceDown {
        let keys = [&controls::PICK, &DRAW].map(|setting| look.key(setting));
        let prompt = look.fill(t!(" {0} or {1}: draw a card ", " {0} 또는 {1}: 카드 뽑기 "), &[&keys[0], &keys[1]]);
        canvas.line(row(below, 5), Line::from(look.strong(Ink::Accent, prompt).reversed()).centered());
        canvas.target(area, 0);
    }
}

/// Yesterday, cause by cause.
fn account(report: &Report, look: &Look) -> Vec<Line<'static>> {
    let causes = [
        (journal::CHOICE, effects::spans(report.card.choice(report.pick).now, look)),
        (journal::EARLIER, journal::landed(report, look)),
        (journal::HUNGER, journal::hunger(report, look)),
        (journal::BITE, journal::bite(report, look)),
    ];
    let line = |(cause, effect): (Text, Vec<Span<'static>>)| {
        let label = look.dim(cause);
        let gap = " ".repeat(10usize.saturating_sub(label.width()));
        Line::from([vec![label, gap.into()], effect].concat())
    };
    causes.into_iter().filter(|(_, effect)| !effect.is_empty()).map(line).collect()
}
