//! Raid on a screen.

mod arena;
pub mod art;
pub mod blow;
pub mod controls;
mod hero;
mod layout;
mod log;
mod narration;
mod offers;
mod words;

use ratatui::layout::{Rect, Size};

use self::blow::{BLOW, Blow};
use super::rules::{Action, Raid, Refusal, Turn};
use crate::{
    core::{Millis, Seat},
    interface::{Epilogue, Playable, Reaction, Scene, TurnView},
    ui::{Event, Legend, Look, Moment, Prefs, Surface, t},
};

const TURNS_KEPT: usize = 16;

type View = TurnView<Raid>;

impl Playable for Raid {
    type View = View;
    type Hint = Action;

    fn on_event(view: &mut View, turn: Turn) {
        view.on_event(turn, TURNS_KEPT);
    }

    fn smallest(&self) -> Size {
        layout::SMALLEST
    }

    fn draw(scene: &Scene<Self>, surface: &mut Surface, area: Rect) -> Rect {
        layout::draw(scene, surface, area)
    }

    fn legend(&self) -> Legend {
        Legend::default().with(controls::offer_keys(self), t!("choose", "선택")).hint().pause()
    }

    fn epilogue(scene: &Scene<Self>, look: &Look) -> Epilogue {
        let last_turn =
            scene.game.last_turn.iter().flat_map(|turn| [words::exchange(turn, look), words::aftermath(turn, look)]);
        Epilogue {
            last_turn: last_turn.collect(),
            praise: words::praise(scene.game, look),
            ..Epilogue::of(words::story(scene.game, look))
        }
    }

    fn react(&self, _: Seat, view: &mut View, event: &Event, prefs: &Prefs) -> Reaction<Action> {
        if let Some(index) = view.pick(event, prefs, controls::offer_keys(self)) {
            return Reaction::Act(self.offers()[index]);
        }
        view.refuse_a_stray_key(event, prefs, Refusal::NotOpen);
        Reaction::None
    }

    fn refused(view: &mut View, refusal: Refusal) {
        view.refusal = Some(refusal);
    }

    /// A reward takes no turn, so the stage is added to give each decision its own number.
    fn decision(&self, _: Seat) -> Option<u32> {
        Some(self.turns() + self.stage as u32)
    }

    fn hint(&self, _: Seat) -> Option<Action> {
        Some(self.best_action())
    }

    fn next_frame(&self, view: &View, moment: Moment) -> Option<Millis> {
        BLOW.next_frame(Blow::playing(view, self, moment)?.turn.at, moment)
    }
}
