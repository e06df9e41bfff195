//! The built-in player at each game in turn. Nothing is stored.

use ratatui::layout::Size;

use crate::{
    app::{
        context::Context,
        parts::{display::GameDisplay, result},
        route::HelpTopic,
        screen::{Next, Screen},
    },
    core::{Millis, SetupError, earliest},
    games::{GAMES, GameSpec, LiveGame, Viewer},
    ui::{Event, Legend, Nav, Surface, controls, t},
};

const QUICK_BEAT: Millis = 220;
const SLOW_BEAT: Millis = 1400;
const RESULT_TIME: Millis = 5000;

pub struct Demo {
    info: usize,
    spec: GameSpec,
    game: Box<dyn LiveGame>,
    synced_at: Millis,
    next_beat: Millis,
}

impl Demo {
    pub fn new(info: usize) -> Result<Self, SetupError> {
        let spec = GameSpec::new(GAMES[info], &GAMES[info].modes[0]);
        Ok(Self { info, game: spec.start()?, spec, synced_at: 0, next_beat: 0 })
    }

    fn beat(&self) -> Millis {
        if self.spec.is_real_time() { QUICK_BEAT } else { SLOW_BEAT }
    }

    fn deal(&mut self, info: usize, cx: &mut Context) {
        if let Ok(demo) = Self::new(info % GAMES.len()) {
            *self = demo;
        }
        self.enter(cx);
    }
}

impl Screen for Demo {
    fn enter(&mut self, cx: &mut Context) {
        self.synced_at = cx.now;
        self.next_beat = cx.now + self.beat();
    }

    fn advance(&mut self, cx: &mut Context) {
        let elapsed = cx.now - std::mem::replace(&mut self.synced_at, cx.now);
        let is_on_the_beat = cx.now >= self.next_beat;
        if self.game.outcome().is_some() {
            if is_on_the_beat {
                self.deal(self.info, cx);
            }
            return;
        }
        self.game.pass(elapsed.min(self.beat()), &cx.thinker);
        if is_on_the_beat {
            self.game.play_a_beat(&cx.thinker);
            self.next_beat = cx.now + self.beat();
        }
        if self.game.outcome().is_some() {
            self.next_beat = cx.now + RESULT_TIME;
        }
    }

    fn due(&self, cx: &Context) -> Option<Millis> {
        earliest([self.game.next_change(cx.look.motion()).map(|wait| self.synced_at + wait), Some(self.next_beat)])
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        match cx.look.prefs.nav(event) {
            Some(Nav::Back | Nav::Pick) => return Next::Back,
            Some(Nav::Switch) => self.deal(self.info + 1, cx),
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
        let room = display.draw(surface, Viewer::Watcher, status, &legend);
        result::draw_for_watchers(display, surface, room);
    }
}
