//! The expedition on a screen.

pub mod controls;
mod layout;
mod log;
mod map;
mod narration;
mod offers;
mod panels;
mod portrait;
mod references;
mod view;

use ratatui::layout::{Rect, Size};

use self::{
    controls::{LOG, MAP, READ},
    view::View,
};
use super::{
    rules::{Action, Ending, Expedition, Offer, Refusal, Step, Stop},
    words::{ending, reports},
};
use crate::{
    core::{Millis, Seat},
    games::raid::screen::blow::BLOW,
    interface::{Epilogue, Playable, Reaction, Scene},
    ui::{Event, Legend, Look, Moment, Nav, Prefs, Surface, t},
};

const STEPS_KEPT: usize = 30;

impl Playable for Expedition {
    const RESIGNATION: Option<Action> = Some(Action::GIVE_UP);

    type View = View;
    type Hint = Offer;

    fn on_event(view: &mut View, step: Step) {
        view.turn.on_event(step, STEPS_KEPT);
        view.shows_map = false;
    }

    fn smallest(&self) -> Size {
        layout::SMALLEST
    }

    fn draw(scene: &Scene<Self>, surface: &mut Surface, area: Rect) -> Rect {
        layout::draw(scene, surface, area)
    }

    fn legend(&self) -> Legend {
        let legend = Legend::default().with(controls::offer_keys(self), t!("choose", "선택"));
        let legend = legend.with(&[&READ], t!("read", "읽기"));
        let legend = if matches!(self.stop, Stop::Fork) { legend } else { legend.with(&[&MAP], t!("map", "지도")) };
        legend.with(&[&LOG], t!("log", "일지")).hint().pause()
    }

    fn epilogue(scene: &Scene<Self>, look: &Look) -> Epilogue {
        let game = scene.game;
        let mut last_turn = Vec::new();
        if let (Some(Ending::Defeat), Some(fatal)) = (game.ending(), scene.view.turn.latest()) {
            last_turn.extend(reports::step(fatal, game, look).pop());
        }
        Epilogue {
            story: ending::story(game, look),
            praise: None,
            last_turn,
            chronicle: ending::score_parts(game, look).into_iter().collect(),
        }
    }

    fn react(&self, _: Seat, view: &mut View, event: &Event, prefs: &Prefs) -> Reaction<Action> {
        let offers = self.offers();
        let mut picked = view.turn.pick(event, prefs, controls::offer_keys(self));
        // A single offer can be confirmed without selecting it first.
        if offers.len() == 1 && prefs.nav(event) == Some(Nav::Pick) {
            picked = Some(0);
            view.turn.refusal = None;
        }
        if let Some(index) = picked {
            // The selection is kept only in a fight, where the same skills are offered again.
            if self.fight().is_none() {
                view.turn.clear_selection();
            }
            return Reaction::Act(offers[index].action());
        }
        if prefs.binds(&MAP, event.pressed()) {
            view.shows_map = !view.shows_map;
        } else {
            view.turn.refuse_a_stray_key(event, prefs, Refusal::NotOpen);
        }
        Reaction::None
    }

    fn refused(view: &mut View, refusal: Refusal) {
        view.turn.refusal = Some(refusal);
    }

    fn decision(&self, _: Seat) -> Option<u32> {
        self.ending().is_none().then_some(self.steps)
    }

    fn hint(&self, _: Seat) -> Option<Offer> {
        self.best_offer()
    }

    fn next_frame(&self, view: &View, moment: Moment) -> Option<Millis> {
        BLOW.next_frame(view.exchange(moment).and(view.turn.latest())?.at, moment)
    }
}
