//! Zombie on a screen.

pub mod art;
mod card;
pub mod controls;
mod day;
mod effects;
mod journal;
mod status;
mod story;

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect, Size,
};

use self::controls::{DRAW, GIVE_UP, PICKS, REVEAL};
use super::rules::{Action, Phase, Pick, Zombie};
use crate::{
    engine::{Game, Millis, Run},
    games::{Finale, Playable, Reaction, Sight},
    ui::{Canvas, Event, Legend, Look, Nav, Prefs, Selection, controls::PICK, t},
};

const WAIT_FRAME: Millis = 100;
const SMALLEST: Size = Size::new(56, 17);
const DECK_WIDTH: u16 = 24;

#[derive(Clone, Default)]
pub struct View {
    selection: Selection,
    hint: Option<Pick>,
}

impl Playable for Zombie {
    const IS_REAL_TIME: bool = false;
    type View = View;

    fn size(&self, _: Size) -> Size {
        SMALLEST
    }

    fn draw(&self, view: &View, sight: Sight, canvas: &mut Canvas, area: Rect) {
        let log_height = Some(area.height.saturating_sub(SMALLEST.height)).filter(|height| *height >= 4).unwrap_or(0);
        let deck_width = if area.width >= SMALLEST.width + DECK_WIDTH { DECK_WIDTH } else { 0 };
        let [status, middle, log] = Layout::vertical([Length(3), Fill(1), Length(log_height)]).areas(area);
        let [card, deck] = Layout::horizontal([Fill(1), Length(deck_width)]).areas(middle);
        status::draw(&self.survivor, canvas, status);
        match self.card() {
            Some(drawn) => day::card(self, drawn, view.selection, view.hint, canvas, card),
            None => day::morning(self, self.log.last(), sight == Sight::Playing, canvas, card),
        }
        journal::deck(self, canvas, deck);
        journal::log(&self.log, canvas, log);
    }

    fn legend(&self) -> Legend {
        let legend = match self.phase {
            Phase::FaceDown => Legend::default().with(&[&PICK, &DRAW], t!("draw", "뽑기")),
            Phase::Choosing(_) => Legend::default().with(PICKS, t!("choose", "선택")).hint(),
            Phase::Waiting { .. } | Phase::Over(_) => Legend::default(),
        };
        legend.with(&[&GIVE_UP], t!("give up", "포기")).pause()
    }

    fn finale(&self, _: Sight, look: &Look) -> Finale {
        let (art, text) = story::ending(self.ending());
        Finale { art, story: look.say(text).into() }
    }

    fn react(run: &mut Run<Self>, view: &mut View, event: &Event, prefs: &Prefs) -> Reaction {
        let is_click = matches!(event, Event::Choose(_));
        let wants_a_card = is_click || prefs.binds(&DRAW, event.pressed()) || prefs.nav(event) == Some(Nav::Pick);
        match run.game().phase {
            _ if prefs.binds(&GIVE_UP, event.pressed()) => return Reaction::GiveUp,
            Phase::FaceDown if wants_a_card => run.act_all([Action::Draw]),
            Phase::Choosing(_) => {
                if let Some(index) = view.selection.handle(event, prefs, PICKS) {
                    run.act_all([Action::Pick(Pick::BOTH[index])]);
                    view.hint = None;
                }
            }
            _ => {}
        }
        Reaction::None
    }

    fn hint(&self, view: &mut View) -> bool {
        view.hint = view.hint.or_else(|| self.best_pick());
        view.hint.is_some()
    }

    fn next_frame(&self) -> Option<Millis> {
        self.due().map(|_| self.now() + WAIT_FRAME)
    }

    fn settle_in(&self, prefs: &Prefs) -> Vec<Action> {
        let pace = prefs.millis(&REVEAL);
        (pace != self.pace).then_some(Action::Pace(pace)).into_iter().collect()
    }

    fn resignation(&self) -> Option<Action> {
        Some(Action::GiveUp)
    }
}
