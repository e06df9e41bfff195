//! The demo, in which the built-in player plays each game. Nothing is stored.

use ratatui::layout::Size;

use crate::{
    app::{
        context::Context,
        parts::{display::GameDisplay, result},
        route::HelpTopic,
        screen::{Next, Screen},
    },
    core::{Millis, SetupError},
    games::GAMES,
    interface::{GameSpec, LiveGame, Viewer},
    ui::{Event, Legend, Nav, Surface, controls, t},
};

/// A demo that was held up for longer than this does not make up the time.
const LONGEST_STEP: Millis = 1500;
const RESULT_TIME: Millis = 5000;

pub struct Demo {
    /// The game's index in `GAMES`.
    index: usize,
    spec: GameSpec,
    game: Box<dyn LiveGame>,
    synced_at: Millis,
    result_shown_at: Option<Millis>,
}

impl Demo {
    pub fn new(index: usize) -> Result<Self, SetupError> {
        let spec = GameSpec::new(GAMES[index], &GAMES[index].modes[0]);
        Ok(Self { index, game: spec.start_demo()?, spec, synced_at: 0, result_shown_at: None })
    }

    fn deal(&mut self, index: usize, cx: &mut Context) {
        if let Ok(demo) = Self::new(index % GAMES.len()) {
            *self = demo;
        }
        self.enter(cx);
    }
}

impl Screen for Demo {
    fn enter(&mut self, cx: &mut Context) {
        self.synced_at = cx.now;
    }

    fn advance(&mut self, cx: &mut Context) {
        let elapsed = cx.now - std::mem::replace(&mut self.synced_at, cx.now);
        if let Some(shown_at) = self.result_shown_at {
            if cx.now >= shown_at + RESULT_TIME {
                self.deal(self.index, cx);
            }
            return;
        }
        self.game.advance_by(elapsed.min(LONGEST_STEP), &cx.thinker);
        if self.game.outcome().is_some() {
            self.result_shown_at = Some(cx.now);
        }
    }

    fn due(&self, cx: &Context) -> Option<Millis> {
        match self.result_shown_at {
            Some(shown_at) => Some(shown_at + RESULT_TIME),
            None => self.game.next_change(cx.look.motion()).map(|wait| self.synced_at + wait),
        }
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        match cx.look.prefs.nav(event) {
            Some(Nav::Back | Nav::Pick) => return Next::Back,
            Some(Nav::Switch) => self.deal(self.index + 1, cx),
            _ => {}
        }
        Next::Stay
    }

    fn needs(&self) -> Size {
        self.game.smallest()
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic::of(&self.spec))
    }

    fn draw(&self, surface: &mut Surface) {
        let legend = Legend::default().with(&[&controls::SWITCH], t!("next game", "다음 게임")).back().help();
        let status = surface.look.say(t!("The computer is playing", "컴퓨터가 플레이 중"));
        let display = GameDisplay { spec: &self.spec, game: self.game.as_ref() };
        let room = display.draw(surface, Viewer::Watcher, status, legend);
        result::draw_for_watchers(display, surface, room);
    }
}
