//! Tetris on a screen.

pub mod controls;
mod layout;
mod panels;
mod tiles;
mod tray;
mod well;
mod words;

use ratatui::layout::{Rect, Size};

use super::{
    bot::Plan,
    rules::{Action, Input, Mode, Tetris},
};
use crate::{
    engine::{Game, Millis, Run},
    games::{Finale, Playable, Reaction, Sight},
    ui::{Canvas, Event, Legend, Look, Prefs},
};

const CLOCK_STEP: Millis = 100;

#[derive(Clone, Default)]
pub struct View {
    /// The advice, and how many pieces had been placed when it was given.
    hint: Option<(Plan, u32)>,
}

impl Tetris {
    fn shows_a_clock(&self) -> bool {
        matches!(self.mode, Mode::Sprint | Mode::Ultra)
    }
}

impl Playable for Tetris {
    const IS_REAL_TIME: bool = true;
    type View = View;

    fn size(&self, available: Size) -> Size {
        layout::Shape::fitting(self, available).size()
    }

    fn draw(&self, view: &View, sight: Sight, canvas: &mut Canvas, area: Rect) {
        let hint = view.hint.filter(|(_, placed)| *placed == self.field().tally.placed).map(|(plan, _)| plan);
        layout::draw(self, hint, sight, canvas, area);
    }

    fn legend(&self) -> Legend {
        controls::legend(self.mode.scores_spins())
    }

    fn finale(&self, sight: Sight, look: &Look) -> Finale {
        Finale { art: &[], story: words::story(self, sight, look) }
    }

    fn react(run: &mut Run<Self>, _: &mut View, event: &Event, prefs: &Prefs) -> Reaction {
        if let Event::Key(key) = event {
            run.act_all(controls::input(*key, run.game().field(), prefs).map(|input| run.game().action(input)));
        }
        Reaction::None
    }

    fn hint(&self, view: &mut View) -> bool {
        view.hint = self.plan().map(|plan| (plan, self.field().tally.placed));
        view.hint.is_some()
    }

    fn next_frame(&self) -> Option<Millis> {
        self.shows_a_clock().then(|| (self.now() / CLOCK_STEP + 1) * CLOCK_STEP)
    }

    fn settle_in(&self, prefs: &Prefs) -> Vec<Action> {
        let (repeat, wanted) = (&self.field().repeat, controls::handling(prefs));
        let tuning = (repeat.handling != wanted).then_some(Input::Tune(wanted));
        repeat.held().map(Input::Release).chain(tuning).map(|input| self.action(input)).collect()
    }

    fn resignation(&self) -> Option<Action> {
        Some(self.action(Input::GiveUp))
    }
}
