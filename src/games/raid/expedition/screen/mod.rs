//! The expedition on a screen.

mod card_text;
mod cards;
pub mod controls;
mod input;
mod layout;
mod log;
mod map;
mod menu;
mod narration;
mod offers;
mod panels;
mod references;
mod scenery;
mod stage;
mod view;

use ratatui::layout::{Rect, Size};

use self::{
    controls::{LOG, MAP, READ},
    menu::Menu,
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
    ui::{Event, Legend, Look, Moment, Prefs, Surface, controls::SWITCH, t},
};

impl Playable for Expedition {
    const RESIGNATION: Option<Action> = Some(Action::GIVE_UP);

    type View = View;
    type Hint = Offer;

    fn on_event(view: &mut View, step: Step) {
        view.on_step(step);
    }

    fn smallest(&self) -> Size {
        layout::SMALLEST
    }

    fn draw(scene: &Scene<Self>, surface: &mut Surface, area: Rect) -> Rect {
        layout::draw(scene, surface, area)
    }

    fn legend(&self) -> Legend {
        let mut legend = Legend::default().with(&Menu::new(self, None).keys, t!("pick", "선택"));
        if self.fight().is_some_and(|fight| fight.standing().count() > 1) {
            legend = legend.with(&[&SWITCH], t!("aim", "조준"));
        }
        legend = legend.with(&[&READ], t!("read", "읽기"));
        if !matches!(self.stop, Stop::Fork) {
            legend = legend.with(&[&MAP], t!("map", "지도"));
        }
        legend.with(&[&LOG], t!("log", "일지")).hint().pause()
    }

    fn epilogue(scene: &Scene<Self>, look: &Look) -> Epilogue {
        let game = scene.game;
        let mut last_turn = Vec::new();
        if let (Some(Ending::Defeat), Some(fatal)) = (game.ending(), scene.view.turn.latest()) {
            last_turn.extend(reports::last_blow(fatal, look));
        }
        let mut story = ending::story(game, look);
        if game.ending() == Some(Ending::Victory) {
            story = format!("{story} {}", ending::tale(game, look));
        }
        Epilogue { story, praise: None, last_turn, chronicle: ending::score_parts(game, look).into_iter().collect() }
    }

    fn react(&self, _: Seat, view: &mut View, event: &Event, prefs: &Prefs) -> Reaction<Action> {
        input::react(self, view, event, prefs)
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
        view.exchange(moment)?;
        BLOW.next_frame(view.turn.latest()?.at, moment)
    }
}
