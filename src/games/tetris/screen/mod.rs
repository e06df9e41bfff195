//! Tetris on a screen.

mod callout;
pub mod controls;
mod figures;
pub mod keys;
mod layout;
mod miniature;
mod notice;
mod pace;
mod panels;
mod puzzle;
mod review;
mod tiles;
mod touch_up;
mod tray;
mod view;
mod well;
mod words;

use ratatui::layout::{Rect, Size};

use self::view::View;
use super::{
    bot::{Hint, tbp},
    rules::{self, Action, Step, Tetris},
};
use crate::{
    core::{Game, Millis, Seat, earliest},
    games::{Backdrop, Epilogue, Invite, Playable, Reaction, Scene, Study},
    ui::{Code, Event, Legend, LiveParts, Look, Moment, Prefs, Surface},
};

impl Playable for Tetris {
    const IS_REAL_TIME: bool = true;
    const STUDY: Option<Study<Self>> = Some(super::study::STUDY);
    const INVITE: Option<Invite<Self>> = Some(tbp::invite);
    type View = View;
    type Hint = Hint;

    fn hear(view: &mut View, event: rules::Event) {
        view.hear(event);
    }

    fn smallest(&self) -> Size {
        layout::smallest(self)
    }

    fn draw(scene: &Scene<Self>, surface: &mut Surface, area: Rect) -> Rect {
        layout::draw(scene, surface, area)
    }

    fn backdrop(scene: &Scene<Self>) -> Option<Backdrop> {
        touch_up::backdrop(scene)
    }

    fn touch_up(scene: &Scene<Self>, surface: &mut Surface, last: &LiveParts) {
        touch_up::draw(scene, surface, last);
    }

    fn legend(&self) -> Legend {
        controls::legend(&self.rules)
    }

    fn epilogue(scene: &Scene<Self>, look: &Look) -> Epilogue {
        Epilogue {
            chronicle: words::places(scene, look).into_iter().collect(),
            ..Epilogue::of(words::story(scene, look))
        }
    }

    fn react(&self, seat: Seat, view: &mut View, event: &Event, prefs: &Prefs) -> Reaction<Action> {
        let Event::Key(key) = event else { return Reaction::None };
        let action = controls::action(*key, self, seat, prefs);
        let is_late = view
            .of(seat)
            .locked_by_itself_at
            .is_some_and(|at| self.now() < at + Millis::from(prefs.millis(&controls::DROP_GUARD)));
        // Such a drop was meant for the piece that has just locked.
        let action = action.filter(|action| !(is_late && *action == Action::Tap(Step::Hard)));
        action.map_or(Reaction::None, Reaction::Act)
    }

    fn decision(&self, seat: Seat) -> Option<u32> {
        let field = self.field_of(seat);
        field.falling().map(|_| field.turn)
    }

    fn hint(&self, seat: Seat) -> Option<Hint> {
        self.suggestion(seat)
    }

    fn next_frame(&self, view: &View, moment: Moment) -> Option<Millis> {
        let tick = figures::shows_a_clock(self).then(|| (self.now() / figures::CLOCK_STEP + 1) * figures::CLOCK_STEP);
        let count = self.rounds.resumes_at.map(|start| self.now() + (start - self.now() - 1) % 1000 + 1);
        earliest([tick, count, view.next_frame(moment)])
    }

    fn reset_controls(&self, seat: Seat, prefs: &Prefs) -> Vec<Action> {
        let (repeat, wanted) = (&self.field_of(seat).repeat, controls::handling(prefs));
        let tuning = (repeat.handling() != wanted).then_some(Action::Tune(wanted));
        repeat.held().map(Action::Release).chain(tuning).collect()
    }

    fn carry(&self, seat: Seat, held: &[Code], prefs: &Prefs) -> Vec<Action> {
        controls::carry(held, self, seat, prefs)
    }

    fn countdown(&self) -> Millis {
        self.rules.countdown
    }

    fn is_blank(&self, seat: Seat) -> bool {
        self.field_of(seat).stats.pieces == 0
    }

    fn resignation() -> Option<Action> {
        Some(Action::GiveUp)
    }
}
