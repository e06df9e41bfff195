//! Zombie on a screen.

pub mod art;
mod card;
mod choice;
pub mod controls;
mod day;
pub mod effects;
mod layout;
mod log;
mod morning;
mod narration;
mod presentation;
pub mod references;
mod status;

use ratatui::layout::{Rect, Size};

use self::{
    controls::{DECK, DRAW, GIVE_UP, LOG, PACK, PICKS, REVEAL},
    log::{reports, turned_at},
};
use super::{
    days::{Action, Days, Phase, Refusal},
    world::{Ending, Pick},
};
use crate::{
    core::{Game, Millis, Seat, earliest},
    interface::{Epilogue, Playable, Reaction, Scene, TurnView},
    ui::{Code, Event, Legend, Look, Moment, Nav, Prefs, Surface, controls::PICK, t},
};

pub use self::{
    card::Face,
    presentation::{DayAccount, Effects, MorningWording, Presentation, Wording},
};

const WAIT_FRAME: Millis = 100;

impl<W: Presentation> Playable for Days<W> {
    const RESIGNATION: Option<Action> = Some(Action::GiveUp);

    type View = TurnView<Self>;
    type Hint = Pick;

    fn on_event(view: &mut Self::View, event: Self::Event) {
        // The log can be read back to the first day.
        view.on_event(event, usize::MAX);
    }

    fn smallest(&self) -> Size {
        W::SMALLEST
    }

    fn draw(scene: &Scene<Self>, surface: &mut Surface, area: Rect) -> Rect {
        layout::draw(scene, surface, area)
    }

    fn legend(&self) -> Legend {
        let keys = &PICKS[..self.picks().len()];
        let legend = match self.phase {
            Phase::FaceDown if self.is_morning() => Legend::default().with(keys, t!("go", "이동")).hint(),
            Phase::FaceDown => Legend::default().with(&[&PICK, &DRAW], t!("draw", "뽑기")),
            Phase::Choosing(_) => Legend::default().with(keys, t!("choose", "선택")).hint(),
            Phase::Waiting { .. } if W::CAN_SKIP => Legend::default().with(&[&PICK, &DRAW], t!("skip", "건너뛰기")),
            Phase::Waiting { .. } | Phase::Over(_) => Legend::default(),
        };
        let legend = legend.with(&[&DECK], t!("deck", "덱")).with(&[&LOG], t!("log", "일지"));
        let legend = if W::HAS_A_PACK { legend.with(&[&PACK], t!("party", "일행")) } else { legend };
        legend.with(&[&GIVE_UP], t!("give up", "포기")).pause()
    }

    fn epilogue(scene: &Scene<Self>, look: &Look) -> Epilogue {
        let ending = scene.game.ending().unwrap_or(Ending::GaveUp);
        let (_, epilogue) = scene.game.world.closing(ending, &reports(scene.view), look);
        Epilogue { praise: narration::praise(&scene.game.world, ending, look), ..epilogue }
    }

    fn react(&self, _: Seat, view: &mut Self::View, event: &Event, prefs: &Prefs) -> Reaction<Action> {
        view.refusal = None;
        let is_click = matches!(event, Event::Choose(_));
        let goes_on = is_click || prefs.binds(&DRAW, event.pressed()) || prefs.nav(event) == Some(Nav::Pick);
        match self.phase {
            _ if prefs.binds(&GIVE_UP, event.pressed()) => Reaction::GiveUp,
            Phase::FaceDown if goes_on && !self.is_morning() => Reaction::Act(Action::Draw),
            Phase::Waiting { .. } if goes_on && W::CAN_SKIP => Reaction::Act(Action::Skip),
            Phase::FaceDown | Phase::Choosing(_) if !self.picks().is_empty() => {
                let picked = view.pick(event, prefs, &PICKS[..self.picks().len()]);
                // A selection would otherwise carry over from the places to the choices, and back.
                if picked.is_some() && W::HAS_A_PACK {
                    view.clear_selection();
                }
                picked.map_or(Reaction::None, |index| Reaction::Act(Action::Pick(Pick::ALL[index])))
            }
            _ => Reaction::None,
        }
    }

    fn refused(view: &mut Self::View, refusal: Refusal) {
        view.refusal = Some(refusal);
    }

    fn decision(&self, _: Seat) -> Option<u32> {
        match self.phase {
            Phase::Choosing(_) => Some(2 * self.world.day() + 1),
            _ if self.is_morning() => Some(2 * self.world.day()),
            _ => None,
        }
    }

    fn hint(&self, _: Seat) -> Option<Pick> {
        self.best_pick()
    }

    fn next_frame(&self, view: &Self::View, moment: Moment) -> Option<Millis> {
        let turn = turned_at(view).and_then(|at| card::TURN.next_frame(at, moment));
        earliest([turn, self.due().map(|_| self.now() + WAIT_FRAME)])
    }

    fn sync_keys(&self, _: Seat, _: &[Code], prefs: &Prefs) -> Vec<Action> {
        let pace = prefs.millis(&REVEAL);
        if pace == self.pace { Vec::new() } else { vec![Action::Pace(pace)] }
    }
}
