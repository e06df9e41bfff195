//! Zombie on a screen.

pub mod art;
mod card;
pub mod controls;
mod day;
mod effects;
mod journal;
mod narration;
mod status;
mod story;

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect, Size,
};

use self::controls::{DRAW, GIVE_UP, PICKS, REVEAL};
use super::rules::{self, Action, Phase, Pick, Report, Zombie};
use crate::{
    engine::{Game, Millis, Seat},
    games::{Finale, Narrator, Playable, Reaction, Scene, Viewer},
    ui::{Canvas, Event, Legend, Look, Moment, Nav, Prefs, Selection, controls::PICK, t},
};

const WAIT_FRAME: Millis = 100;
const SMALLEST: Size = Size::new(56, 17);
const DECK_WIDTH: u16 = 24;

#[derive(Clone, Default)]
pub struct View {
    selection: Selection,
    /// Every day so far, oldest first.
    log: Vec<Report>,
}

impl Playable for Zombie {
    const IS_REAL_TIME: bool = false;
    const NARRATOR: Option<Narrator<Self>> = Some(narration::NARRATOR);
    type View = View;
    type Hint = Pick;

    fn hear(view: &mut View, event: rules::Event) {
        if let rules::Event::Resolved { report, .. } = event {
            view.log.push(report);
        }
    }

    fn smallest(&self) -> Size {
        SMALLEST
    }

    fn draw(scene: &Scene<Self>, canvas: &mut Canvas, area: Rect) -> Rect {
        let Scene { game, view, viewer, hint, .. } = *scene;
        let selection = if viewer == Viewer::Player { view.selection } else { Selection::default() };
        let log_height = Some(area.height.saturating_sub(SMALLEST.height)).filter(|height| *height >= 4).unwrap_or(0);
        let deck_width = if area.width >= SMALLEST.width + DECK_WIDTH { DECK_WIDTH } else { 0 };
        let [status, middle, log] = Layout::vertical([Length(3), Fill(1), Length(log_height)]).areas(area);
        let [card, deck] = Layout::horizontal([Fill(1), Length(deck_width)]).areas(middle);
        status::draw(&game.survivor, canvas, status);
        match game.card() {
            Some(drawn) => day::card(game, drawn, selection, hint, canvas, card),
            None => day::morning(game, view.log.last(), viewer == Viewer::Player, canvas, card),
        }
        journal::deck(game, canvas, deck);
        journal::log(&view.log, game.survivor.rules, canvas, log);
        if game.ending().is_some() {
            canvas.clear(area);
        }
        area
    }

    fn legend(&self) -> Legend {
        let legend = match self.phase {
            Phase::FaceDown => Legend::default().with(&[&PICK, &DRAW], t!("draw", "뽑기")),
            Phase::Choosing(_) => Legend::default().with(PICKS, t!("choose", "선택")).hint(),
            Phase::Waiting { .. } | Phase::Over(_) => Legend::default(),
        };
        legend.with(&[&GIVE_UP], t!("give up", "포기")).pause()
    }

    fn finale(scene: &Scene<Self>, look: &Look) -> Finale {
        let (_, text) = story::ending(scene.game.ending());
        Finale { story: look.say(text).into(), last_turn: Vec::new() }
    }

    fn react(&self, _: Seat, view: &mut View, event: &Event, prefs: &Prefs) -> Reaction<Action> {
        let is_click = matches!(event, Event::Choose(_));
        let wants_a_card = is_click || prefs.binds(&DRAW, event.pressed()) || prefs.nav(event) == Some(Nav::Pick);
        match self.phase {
            _ if prefs.binds(&GIVE_UP, event.pressed()) => Reaction::GiveUp,
            Phase::FaceDown if wants_a_card => Reaction::Act(Action::Draw),
            Phase::Choosing(_) => {
                let picked = view.selection.handle(event, prefs, PICKS);
                picked.map_or(Reaction::None, |index| Reaction::Act(Action::Pick(Pick::BOTH[index])))
            }
            _ => Reaction::None,
        }
    }

    fn decision(&self, _: Seat) -> Option<u32> {
        matches!(self.phase, Phase::Choosing(_)).then_some(self.survivor.day)
    }

    fn hint(&self, _: Seat) -> Option<Pick> {
        self.best_pick()
    }

    fn next_frame(&self, _: &View, _: Moment) -> Option<Millis> {
        self.due().map(|_| self.now() + WAIT_FRAME)
    }

    fn reset_controls(&self, _: Seat, prefs: &Prefs) -> Vec<Action> {
        let pace = prefs.millis(&REVEAL);
        (pace != self.pace).then_some(Action::Pace(pace)).into_iter().collect()
    }

    fn resignation() -> Option<Action> {
        Some(Action::GiveUp)
    }
}
