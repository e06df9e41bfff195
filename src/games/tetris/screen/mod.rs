//! Tetris on a screen.

mod awards;
mod callout;
mod cells;
mod coaching;
pub mod controls;
mod drill;
mod figures;
mod item;
pub mod key_trial;
pub mod keys;
mod layout;
mod miniature;
pub mod mistake;
mod notice;
mod pace;
mod panels;
mod puzzle;
mod scenery;
pub mod still;
mod tiles;
mod tray;
mod view;
mod well;
mod words;

use ratatui::layout::{Rect, Size};

use self::view::View;
use super::{
    bot::Hint,
    rules::{self, Action, Step, Tetris},
};
use crate::{
    core::{Game, Millis, Seat, earliest},
    interface::{Epilogue, ExtensionOf, Features, Live, Playable, Reaction, RealTime, RealTimeOf, Scene},
    ui::{Code, Event, Legend, Look, Moment, Prefs, Surface},
};

impl Playable for Tetris {
    const RESIGNATION: Option<Action> = Some(Action::GiveUp);

    type View = View;
    type Hint = Hint;

    fn on_event(view: &mut View, event: rules::Event) {
        view.on_event(event);
    }

    fn smallest(&self) -> Size {
        layout::smallest(self)
    }

    fn draw(scene: &Scene<Self>, surface: &mut Surface, area: Rect) -> Rect {
        layout::draw(scene, surface, area)
    }

    fn legend(&self) -> Legend {
        controls::legend(&self.rules)
    }

    fn epilogue(scene: &Scene<Self>, look: &Look) -> Epilogue {
        if let Some(own) = &scene.game.field_of(scene.lineup.own).drill {
            return Epilogue { praise: drill::advice(own, look), ..Epilogue::of(drill::story(own, look)) };
        }
        Epilogue {
            praise: words::praise(scene, look),
            chronicle: words::places(scene, look).into_iter().collect(),
            ..Epilogue::of(words::story(scene, look))
        }
    }

    fn react(&self, seat: Seat, view: &mut View, event: &Event, prefs: &Prefs) -> Reaction<Action> {
        let Event::Key(key) = event else { return Reaction::None };
        let Some(action) = controls::action(*key, self, seat, prefs) else { return Reaction::None };
        // A hard drop just after a piece has locked by itself was meant for that piece.
        if action == Action::Tap(Step::Hard)
            && let Some(locked_at) = view.of(seat).locked_by_itself_at
            && self.now() < locked_at + Millis::from(prefs.millis(&controls::DROP_GUARD))
        {
            return Reaction::None;
        }
        Reaction::Act(action)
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

    fn sync_keys(&self, seat: Seat, held: &[Code], prefs: &Prefs) -> Vec<Action> {
        let repeat = &self.field_of(seat).repeat;
        let wanted = controls::handling(prefs);
        let mut actions: Vec<Action> = repeat.held().map(Action::Release).collect();
        if repeat.handling() != wanted {
            actions.push(Action::Tune(wanted));
        }
        actions.extend(controls::carry(held, self, seat, prefs));
        actions
    }
}

impl Features for Tetris {
    const REAL_TIME: Option<RealTimeOf<Self>> = Some(|live| live);
    const EXTENSION: Option<ExtensionOf<Self>> = Some(|live| live);
}

impl RealTime for Live<Tetris> {
    fn countdown(&self) -> Millis {
        self.game().rules.countdown
    }

    fn reason_to_restart(&self, look: &Look) -> Option<String> {
        let is_wanted = self.game().rules.race_length().is_some() && look.prefs.is_on(&controls::RESTART_ON_A_FAULT);
        if !is_wanted || self.game().is_over() {
            return None;
        }
        words::finesse(self.view.of(self.lineup.own).fault?, look)
    }

    fn is_blank(&self) -> bool {
        self.game().field_of(self.lineup.own).stats.pieces == 0
    }
}
