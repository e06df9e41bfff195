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

use std::collections::VecDeque;

use ratatui::layout::{Rect, Size};

use self::controls::{LOG, MAP, READ};
use super::{
    camp,
    rules::{Action, Beat, Ending, Expedition, Fight, Offer, Refusal, Report, Side, Step, Stop, hp_lost},
    words::{ending, reports},
};
use crate::{
    core::{Millis, Seat},
    games::{
        Epilogue, Find, Narrator, Playable, Reaction, Reference, Scene,
        raid::screen::blow::{BLOW, Hit},
    },
    ui::{Code::Char, Event, Legend, Look, Moment, Motion, Nav, Prefs, Selection, Setting, Surface, t},
};

const STEPS_KEPT: usize = 30;

#[derive(Clone, Default)]
pub struct View {
    selection: Selection,
    /// The latest steps, newest first.
    log: VecDeque<Step>,
    error: Option<Refusal>,
    /// The map covers whatever else is there.
    shows_map: bool,
}

/// The latest stretch of a fight, while it still plays out.
#[derive(Clone, Copy)]
struct Exchange<'a> {
    before: &'a Fight,
    beats: &'a [Beat],
    frame: usize,
    motion: Motion,
}

impl Exchange<'_> {
    fn hit_on(self, side: Side) -> Option<Hit> {
        Hit::new(hp_lost(self.beats, side) as u32, self.frame, self.motion)
    }
}

impl View {
    fn exchange(&self, moment: Moment) -> Option<Exchange<'_>> {
        let step = self.log.front()?;
        let frame = BLOW.frame(step.at, moment)?;
        step.reports.iter().find_map(|report| match report {
            Report::Fought(before, beats) => Some(Exchange { before, beats, frame, motion: moment.motion }),
            _ => None,
        })
    }
}

impl Playable for Expedition {
    const IS_REAL_TIME: bool = false;
    const NARRATOR: Option<Narrator<Self>> = Some(narration::NARRATOR);
    const REFERENCE_KEYS: &'static [&'static Setting] = &[&READ, &LOG];
    type View = View;
    type Hint = Offer;

    fn hear(view: &mut View, step: Step) {
        view.log.push_front(step);
        view.log.truncate(STEPS_KEPT);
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
        let fatal = scene.view.log.front().filter(|_| game.ending() == Some(Ending::Defeat));
        Epilogue {
            story: ending::story(game, look),
            last_turn: fatal.and_then(|step| reports::step(step, game, look).pop()).into_iter().collect(),
            chronicle: ending::merits(game, look).into_iter().collect(),
        }
    }

    fn references(scene: &Scene<Self>, look: &Look) -> Vec<Reference> {
        references::all(scene, look)
    }

    fn finds(scene: &Scene<Self>) -> Vec<Find> {
        camp::finds(scene.game)
    }

    fn react(&self, _: Seat, view: &mut View, event: &Event, prefs: &Prefs) -> Reaction<Action> {
        let offers = self.offers();
        // With one way on there is nothing to select first.
        let is_only_way = offers.len() == 1 && prefs.nav(event) == Some(Nav::Pick);
        if let Some(index) =
            view.selection.handle(event, prefs, controls::offer_keys(self)).or(is_only_way.then_some(0))
        {
            view.error = None;
            // A selection is of use again only among the same skills.
            if self.fight().is_none() {
                view.selection = Selection::default();
            }
            return Reaction::Act(offers[index].action());
        }
        if prefs.binds(&MAP, event.pressed()) {
            view.shows_map = !view.shows_map;
        } else if matches!(event.pressed(), Some(Char(_))) && prefs.nav(event).is_none_or(|nav| nav == Nav::Retry) {
            view.error = Some(Refusal::NotOpen);
        }
        Reaction::None
    }

    fn refused(view: &mut View, refusal: Refusal) {
        view.error = Some(refusal);
    }

    fn decision(&self, _: Seat) -> Option<u32> {
        self.ending().is_none().then_some(self.steps)
    }

    fn hint(&self, _: Seat) -> Option<Offer> {
        self.best_offer()
    }

    fn next_frame(&self, view: &View, moment: Moment) -> Option<Millis> {
        BLOW.next_frame(view.exchange(moment).and(view.log.front())?.at, moment)
    }

    fn resignation() -> Option<Action> {
        Some(Action::GIVE_UP)
    }
}
