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
    games::{GameInfo, LiveGame, Viewer},
    ui::{Capabilities, Code, Event, Ink, Legend, Prefs, Surface, Text, controls, t, wrap},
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
        let mut game = info.start_trial()?;
        game.reset_controls(&cx.look.prefs);
        Some(Self { info, game, synced_at: cx.now })
    }

    pub fn advance(&mut self, cx: &Context) {
        self.game.pass(cx.now - std::mem::replace(&mut self.synced_at, cx.now), &cx.thinker);
    }

    pub fn due(&self, cx: &Context) -> Option<Millis> {
        self.game.next_change(cx.look.motion()).map(|wait| self.synced_at + wait)
    }

    pub fn handle(&mut self, event: &Event, prefs: &Prefs) {
        self.game.react(event, prefs);
    }

    pub fn let_go(&mut self, prefs: &Prefs) {
        self.game.reset_controls(prefs);
    }

    pub fn plays_with(&self, code: Code, prefs: &Prefs) -> bool {
        self.info.keys.settings.iter().any(|key| prefs.binds(key, Some(code)))
    }

    pub fn legend(&self) -> Legend {
        self.game.legend().without(&[&controls::PAUSE, &controls::RETRY]).back()
    }
}

/// With no `trial` under way, it shows how one would begin.
pub fn draw(info: &GameInfo, trial: Option<&Trial>, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let [field, words] = Layout::horizontal([Length(GAME_WIDTH), Fill(1)]).areas(area);
    let fresh = trial.is_none().then(|| info.start_trial()).flatten();
    if let Some(game) = trial.map(|trial| &trial.game).or(fresh.as_ref()) {
        game.draw(Viewer::Sample, surface, field);
    }
    let title = match trial {
        Some(_) => look.fill(t!("Playing; {0} goes back", "시험 중, {0} 키로 돌아가기"), &[&look.key(&controls::BACK)]),
        None => look.fill(t!("{0} tries your keys here", "{0} 키로 여기서 시험하기"), &[&look.key(&controls::SWITCH)]),
    };
    let (verdict, ink, meaning) = what_keys_can_do(look.capabilities);
    let inside = surface.section(words.inner(Margin::new(1, 0)), &title);
    let lines = [
        wrap(look.say(verdict), inside.width, look.ink(ink).bold()),
        wrap(look.say(meaning), inside.width, Style::new()),
    ];
    surface.lines(inside, lines.concat());
}

/// What the terminal reports, the colour for that, and what it means for the player.
fn what_keys_can_do(capabilities: Capabilities) -> (Text, Ink, Text) {
    if !capabilities.reports_releases {
        let meaning = t!(
            "So DAS, ARR, the soft drop's speed, Shift and Ctrl do nothing here. Play fast with the wall and floor keys, or in a terminal with the kitty protocol.",
            "여기서는 DAS, ARR, 소프트 드롭 속도, Shift, Ctrl이 듣지 않습니다. 벽까지·바닥까지 키를 쓰거나 kitty 프로토콜 터미널을 쓰세요."
        );
        return (
            t!("This terminal reports no key releases.", "이 터미널은 키를 뗀 것을 알려 주지 않습니다."),
            Ink::Warn,
            meaning,
        );
    }
    let meaning = if capabilities.drops_modifier_keys {
        t!(
            "Held keys follow your DAS and ARR. Shift and Ctrl do nothing here.",
            "누른 키가 DAS와 ARR을 따릅니다. 여기서는 Shift와 Ctrl이 듣지 않습니다."
        )
    } else {
        t!(
            "Held keys follow your DAS and ARR, and Shift and Ctrl can be bound.",
            "누른 키가 DAS와 ARR을 따르고, Shift와 Ctrl도 지정할 수 있습니다."
        )
    };
    (t!("This terminal reports key releases.", "이 터미널은 키를 뗀 것을 알려 줍니다."), Ink::Good, meaning)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Lang;

    #[test]
    fn shift_and_ctrl_are_offered_only_where_they_arrive() {
        let is_offered = |(reports_releases, drops_modifier_keys)| {
            let capabilities = Capabilities { reports_releases, drops_modifier_keys, ..Capabilities::default() };
            what_keys_can_do(capabilities).2.say(Lang::En).contains("can be bound")
        };
        assert_eq!([(true, false), (true, true), (false, false)].map(is_offered), [true, false, false]);
    }
}
