//! A small game under the settings, for trying keys and timings as they are changed.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Style,
};

use crate::{
    app::context::Context,
    core::Millis,
    interface::{GameInfo, LiveGame, Viewer},
    ui::{Code, Event, Legend, Prefs, Surface, controls, t, wrap},
};

pub const HEIGHT: u16 = 9;
const GAME_WIDTH: u16 = 36;

pub struct Trial {
    info: &'static GameInfo,
    game: Box<dyn LiveGame>,
    synced_at: Millis,
}

impl Trial {
    pub fn new(info: &'static GameInfo, cx: &Context) -> Option<Self> {
        let mut game = info.start_key_trial()?;
        game.sync_keys(&[], &cx.look.prefs);
        Some(Self { info, game, synced_at: cx.now })
    }

    pub fn advance(&mut self, cx: &Context) {
        self.game.advance_by(cx.now - std::mem::replace(&mut self.synced_at, cx.now), &cx.thinker);
    }

    pub fn due(&self, cx: &Context) -> Option<Millis> {
        self.game.next_change(cx.look.motion()).map(|wait| self.synced_at + wait)
    }

    pub fn handle(&mut self, event: &Event, prefs: &Prefs) {
        self.game.react(event, prefs);
    }

    pub fn release_keys(&mut self, prefs: &Prefs) {
        self.game.sync_keys(&[], prefs);
    }

    pub fn plays_with(&self, code: Code, prefs: &Prefs) -> bool {
        self.info.modes[0].keys[0].settings.iter().any(|key| prefs.binds(key, Some(code)))
    }

    pub fn legend(&self) -> Legend {
        self.game.legend().without(&[&controls::PAUSE, &controls::RETRY]).back()
    }
}

/// With no `trial` under way, draws how one would begin.
pub fn draw(info: &GameInfo, trial: Option<&Trial>, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let [field, words] = Layout::horizontal([Length(GAME_WIDTH), Fill(1)]).areas(area);
    if let Some(trial) = trial {
        trial.game.draw(Viewer::Preview, surface, field);
    } else if let Some(game) = info.start_key_trial() {
        game.draw(Viewer::Preview, surface, field);
    }
    let title = match trial {
        Some(_) => look.fill(t!("Playing; {0} goes back", "시험 중, {0} 키로 돌아가기"), &[&look.key(&controls::BACK)]),
        None => look.fill(t!("{0} tries your keys here", "{0} 키로 여기서 시험하기"), &[&look.key(&controls::SWITCH)]),
    };
    let Some(key_trial) = &info.key_trial else { return };
    let (verdict, ink, meaning) = (key_trial.advice)(look.capabilities);
    let inside = surface.section(words.inner(Margin::new(1, 0)), &title);
    let lines = [
        wrap(look.say(verdict), inside.width, look.ink(ink).bold()),
        wrap(look.say(meaning), inside.width, Style::new()),
    ];
    surface.lines(inside, lines.concat());
}
