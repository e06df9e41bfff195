//! Zombie on a screen.

pub mod art;
mod card;
mod choice;
pub mod controls;
mod day;
pub mod effects;
mod layout;
mod narration;
mod presentation;
pub mod references;
mod status;

use ratatui::layout::{Rect, Size};

use self::controls::{DECK, DRAW, GIVE_UP, LOG, PACK, PICKS, REVEAL};
pub use self::{
    card::Face,
    presentation::{DayAccount, Effects, Presentation, Wording},
};
use super::{
    days::{self, Action, Days, Phase, Refusal},
    world::{Ending, Pick},
};
use crate::{
    core::{Game, Millis, Seat, earliest},
    games::{Epilogue, Find, Narrator, Playable, Reaction, Reference, Scene},
    ui::{Event, Legend, Look, Moment, Nav, Prefs, Selection, Setting, Surface, controls::PICK, t},
};

const WAIT_FRAME: Millis = 100;

#[derive(Clone)]
pub struct View<Report> {
    selection: Selection,
    /// Every day so far, oldest first.
    log: Vec<Report>,
    /// When the card last began to turn over.
    turned_at: Option<Millis>,
    /// The last key picked a choice that is closed.
    was_refused: bool,
}

impl<Report> Default for View<Report> {
    fn default() -> Self {
        Self { selection: Selection::default(), log: Vec::new(), turned_at: None, was_refused: false }
    }
}

impl<W: Presentation> Playable for Days<W> {
    const IS_REAL_TIME: bool = false;
    const NARRATOR: Option<Narrator<Self>> = Some(narration::narrator());
    const REFERENCE_KEYS: &'static [&'static Setting] =
        if W::HAS_A_PACK { &[&DECK, &LOG, &PACK] } else { &[&DECK, &LOG] };
    type View = View<W::Report>;
    type Hint = Pick;

    fn hear(view: &mut Self::View, event: Self::Event) {
        let (days::Event::Drawn { at } | days::Event::Resolved { at, .. }) = event;
        view.turned_at = Some(at);
        if let days::Event::Resolved { report, .. } = event {
            view.log.push(report);
        }
    }

    fn smallest(&self) -> Size {
        W::SMALLEST
    }

    fn draw(scene: &Scene<Self>, surface: &mut Surface, area: Rect) -> Rect {
        layout::draw(scene, surface, area)
    }

    fn legend(&self) -> Legend {
        let legend = match self.phase {
            Phase::FaceDown => Legend::default().with(&[&PICK, &DRAW], t!("draw", "뽑기")),
            Phase::Choosing(_) => Legend::default().with(PICKS, t!("choose", "선택")).hint(),
            Phase::Waiting { .. } if W::CAN_SKIP => Legend::default().with(&[&PICK, &DRAW], t!("skip", "건너뛰기")),
            Phase::Waiting { .. } | Phase::Over(_) => Legend::default(),
        };
        let legend = legend.with(&[&DECK], t!("deck", "덱")).with(&[&LOG], t!("log", "일지"));
        let legend = if W::HAS_A_PACK { legend.with(&[&PACK], t!("pack", "소지품")) } else { legend };
        legend.with(&[&GIVE_UP], t!("give up", "포기")).pause()
    }

    fn epilogue(scene: &Scene<Self>, look: &Look) -> Epilogue {
        scene.game.world.closing(scene.game.ending().unwrap_or(Ending::GaveUp), &scene.view.log, look).1
    }

    fn references(scene: &Scene<Self>, look: &Look) -> Vec<Reference> {
        references::all(&scene.game.world, &scene.view.log, look)
    }

    fn finds(scene: &Scene<Self>) -> Vec<Find> {
        scene.game.ending().map(|ending| scene.game.world.finds(&scene.view.log, ending)).unwrap_or_default()
    }

    fn react(&self, _: Seat, view: &mut Self::View, event: &Event, prefs: &Prefs) -> Reaction<Action> {
        view.was_refused = false;
        let is_click = matches!(event, Event::Choose(_));
        let goes_on = is_click || prefs.binds(&DRAW, event.pressed()) || prefs.nav(event) == Some(Nav::Pick);
        match self.phase {
            _ if prefs.binds(&GIVE_UP, event.pressed()) => Reaction::GiveUp,
            Phase::FaceDown if goes_on => Reaction::Act(Action::Draw),
            Phase::Waiting { .. } if goes_on && W::CAN_SKIP => Reaction::Act(Action::Skip),
            Phase::Choosing(_) => {
                let picked = view.selection.handle(event, prefs, PICKS);
                picked.map_or(Reaction::None, |index| Reaction::Act(Action::Pick(Pick::BOTH[index])))
            }
            _ => Reaction::None,
        }
    }

    fn refused(view: &mut Self::View, refusal: Refusal) {
        view.was_refused = refusal == Refusal::Closed;
    }

    fn decision(&self, _: Seat) -> Option<u32> {
        matches!(self.phase, Phase::Choosing(_)).then_some(self.world.day())
    }

    fn hint(&self, _: Seat) -> Option<Pick> {
        self.best_pick()
    }

    fn next_frame(&self, view: &Self::View, moment: Moment) -> Option<Millis> {
        let turn = view.turned_at.and_then(|at| card::TURN.next_frame(at, moment));
        earliest([turn, self.due().map(|_| self.now() + WAIT_FRAME)])
    }

    fn reset_controls(&self, _: Seat, prefs: &Prefs) -> Vec<Action> {
        let pace = prefs.millis(&REVEAL);
        (pace != self.pace).then_some(Action::Pace(pace)).into_iter().collect()
    }

    fn resignation() -> Option<Action> {
        Some(Action::GiveUp)
    }
}
