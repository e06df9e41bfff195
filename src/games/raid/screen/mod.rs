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
    games::{Epilogue, Narrator, Playable, Reaction, Scene},
    ui::{Code::Char, Event, Legend, Look, Moment, Nav, Prefs, Selection, Surface, t},
};

const TURNS_KEPT: usize = 16;

#[derive(Clone, Default)]
pub struct View {
    selection: Selection,
    /// The latest turns, newest first.
    log: Vec<Turn>,
    error: Option<Refusal>,
}

impl View {
    /// The last turn, while it still plays out. Taking a reward cuts that short.
    fn blow(&self, game: &Raid, moment: Moment) -> Option<Blow> {
        let turn = *self.log.first().filter(|turn| turn.after == game.fight)?;
        Some(Blow { turn, frame: BLOW.frame(turn.at, moment)?, motion: moment.motion })
    }
}

impl Playable for Raid {
    const IS_REAL_TIME: bool = false;
    const NARRATOR: Option<Narrator<Self>> = Some(narration::NARRATOR);
    type View = View;
    type Hint = Action;

    fn hear(view: &mut View, turn: Turn) {
        view.log.insert(0, turn);
        view.log.truncate(TURNS_KEPT);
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
        Epilogue { last_turn: last_turn.collect(), ..Epilogue::of(words::story(scene.game, look)) }
    }

    fn react(&self, _: Seat, view: &mut View, event: &Event, prefs: &Prefs) -> Reaction<Action> {
        if let Some(index) = view.selection.handle(event, prefs, controls::offer_keys(self)) {
            view.error = None;
            return Reaction::Act(self.offers()[index]);
        }
        if matches!(event.pressed(), Some(Char(_))) && prefs.nav(event).is_none_or(|nav| nav == Nav::Retry) {
            view.error = Some(Refusal::NotOpen);
        }
        Reaction::None
    }

    fn refused(view: &mut View, refusal: Refusal) {
        view.error = Some(refusal);
    }

    /// A reward takes no turn, and leads to the next stage.
    fn decision(&self, _: Seat) -> Option<u32> {
        Some(self.turns() + self.stage as u32)
    }

    fn hint(&self, _: Seat) -> Option<Action> {
        Some(self.best_action())
    }

    fn next_frame(&self, view: &View, moment: Moment) -> Option<Millis> {
        BLOW.next_frame(view.blow(self, moment)?.turn.at, moment)
    }
}
