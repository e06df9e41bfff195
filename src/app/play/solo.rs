//! One player at any game.

use ratatui::layout::Size;

use super::{
    Confirm, ResultCard, Saver, Stage,
    pause::{PauseChoice, PauseMenu},
    result::{Buttons, Choice},
};
use crate::{
    app::{
        Context, GameSpec,
        arcade::Showing,
        launch,
        screen::{Next, Screen},
        screens::{Help, Playback, Settings},
    },
    engine::{Millis, earliest},
    games::{LiveGame, Reaction, Viewer},
    ui::{Canvas, Event, Look, Nav, controls, t},
};

/// Thinking time counts for no more than this in a turn-based game, which keeps its replay brisk.
const LONGEST_THOUGHT: Millis = 1500;
/// Waking this late means that the process was stopped or the machine asleep, so the game pauses where it was.
const OVERSLEPT: Millis = 3000;

enum State {
    Running,
    Paused(PauseMenu),
    GivingUp(Confirm),
}

pub struct Play {
    spec: GameSpec,
    game: Box<dyn LiveGame>,
    saver: Saver,
    state: State,
    buttons: Buttons,
    /// The session's time at which the game's clock was last right.
    synced_at: Millis,
    was_resumed: bool,
    is_dropped: bool,
}

impl Play {
    pub fn new(spec: GameSpec, game: Box<dyn LiveGame>, saver: Saver) -> Self {
        let buttons = Buttons::new(t!("Play again", "한 판 더"), t!("Menu", "메뉴"));
        Self { spec, game, saver, state: State::Running, buttons, synced_at: 0, was_resumed: false, is_dropped: false }
    }

    pub fn resumed(self) -> Self {
        let state =
            if self.is_real_time() { State::Paused(PauseMenu::new(self.game.as_ref())) } else { State::Running };
        Self { state, was_resumed: true, ..self }
    }

    fn is_real_time(&self) -> bool {
        self.spec.cabinet.factory.is_real_time
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn is_running(&self) -> bool {
        matches!(self.state, State::Running) && !self.is_over()
    }

    fn stage(&self) -> Stage<'_> {
        Stage { spec: &self.spec, game: self.game.as_ref() }
    }

    fn viewer(&self) -> Viewer {
        if self.is_real_time() && !matches!(self.state, State::Running) { Viewer::Paused } else { Viewer::Player }
    }

    fn switch(&mut self, state: State, cx: &Context) {
        self.game.reset_controls(&cx.look.prefs);
        (self.state, self.synced_at) = (state, cx.now);
    }

    fn pause(&mut self, cx: &Context) {
        self.switch(State::Paused(PauseMenu::new(self.game.as_ref())), cx);
    }

    fn ask_to_give_up(&mut self, cx: &Context) {
        self.switch(
            State::GivingUp(Confirm::expecting_yes(t!("Give up? This ends the game.", "포기할까요? 게임이 끝납니다."))),
            cx,
        );
    }

    fn play(&mut self, event: &Event, cx: &mut Context) -> Next {
        let prefs = &cx.look.prefs;
        match prefs.nav(event) {
            Some(Nav::Back) => self.pause(cx),
            Some(Nav::Hint) => self.saver.hinted |= self.game.ask_for_hint(&cx.thinker),
            Some(Nav::Retry) if self.is_real_time() => {
                self.is_dropped = !self.was_resumed && self.spec.mode.is_brief;
                return self.restart(cx);
            }
            _ if self.is_real_time() && prefs.binds(&controls::PAUSE, event.pressed()) => self.pause(cx),
            _ if self.game.react(event, prefs) == Reaction::GiveUp => self.ask_to_give_up(cx),
            _ => {}
        }
        Next::Stay
    }

    fn grant(&mut self, choice: PauseChoice, cx: &mut Context) -> Next {
        match choice {
            PauseChoice::Resume => self.switch(State::Running, cx),
            PauseChoice::GiveUp => self.ask_to_give_up(cx),
            PauseChoice::Help => return self.help().map_or(Next::Stay, Next::open),
            PauseChoice::Settings => return Next::open(Settings::default()),
            PauseChoice::Restart => return self.restart(cx),
            PauseChoice::Leave => return Next::Home(None),
        }
        Next::Stay
    }

    fn restart(&self, cx: &mut Context) -> Next {
        if self.is_dropped {
            cx.tell(t!("A new try. The last one is dropped.", "새로 시작합니다. 방금 하던 판은 버렸습니다."), &[]);
        } else if !self.is_over() && !self.saver.has_failed {
            cx.tell(t!("The game that you left is under Saved games.", "하던 게임은 '저장된 게임'에 있습니다."), &[]);
        }
        launch::begin(self.spec.again(), cx)
    }

    fn status(&self, look: &Look) -> String {
        let daily = self.spec.daily_note(look);
        let unranked = (!self.saver.is_ranked()).then(|| look.say(t!("Unranked", "순위 제외")).into());
        let unsaved = self.saver.has_failed.then(|| look.say(t!("Cannot save", "저장 불가")).into());
        let saving = self.saver.is_stalled().then(|| look.say(t!("Saving...", "저장 중...")).into());
        [daily, unranked, unsaved, saving].into_iter().flatten().collect::<Vec<String>>().join(" · ")
    }
}

impl Screen for Play {
    fn enter(&mut self, cx: &mut Context) {
        self.game.reset_controls(&cx.look.prefs);
        self.synced_at = cx.now;
    }

    fn advance(&mut self, cx: &mut Context) {
        let elapsed = cx.now - std::mem::replace(&mut self.synced_at, cx.now);
        let until_due = self.game.next_change();
        match until_due {
            _ if !self.is_running() => {}
            Some(wait) if self.is_real_time() && elapsed > wait + OVERSLEPT => self.pause(cx),
            Some(_) => self.game.pass(elapsed, &cx.thinker),
            None => self.game.pass(elapsed.min(LONGEST_THOUGHT), &cx.thinker),
        }
    }

    fn due(&self, cx: &Context) -> Option<Millis> {
        let game = self.game.next_change().filter(|_| self.is_running());
        let game = game.map(|wait| self.synced_at + wait);
        earliest([game, self.saver.due(self.is_real_time() && self.is_running(), cx.now)])
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        if self.is_over() {
            return match self.buttons.handle(event, &cx.look.prefs, cx.now) {
                _ if self.saver.is_stalled() => Next::Stay,
                Some(Choice::Again) => self.restart(cx),
                Some(Choice::Replay) => Playback::of(&self.spec.setup, self.game.as_ref(), cx),
                Some(Choice::Leave) => Next::Home(None),
                None => Next::Stay,
            };
        }
        self.buttons.overhear(event, cx.now);
        match &mut self.state {
            State::Running => self.play(event, cx),
            State::Paused(menu) => {
                menu.handle(event, &cx.look.prefs).map_or(Next::Stay, |choice| self.grant(choice, cx))
            }
            State::GivingUp(confirm) => {
                if let Some(is_sure) = confirm.handle(event, &cx.look.prefs) {
                    self.switch(State::Running, cx);
                    is_sure.then(|| self.game.give_up());
                }
                Next::Stay
            }
        }
    }

    fn before_frame(&mut self, cx: &mut Context) {
        let game = self.game.as_ref();
        let is_in_motion = self.is_running() && game.next_change().is_some();
        if is_in_motion && (self.is_real_time() || !self.saver.has_new_moves(game)) {
            self.saver.keep_up(game, cx);
        } else {
            self.saver.catch_up(game, cx);
        }
    }

    fn interrupt(&mut self, cx: &mut Context) {
        if self.is_real_time() && self.is_running() {
            self.pause(cx);
        }
    }

    fn close(&mut self, cx: &mut Context) {
        if self.is_dropped { self.saver.discard(cx) } else { self.saver.close(self.game.as_ref(), cx) }
    }

    fn needs(&self, available: Size) -> Size {
        self.game.size(available)
    }

    fn help(&self) -> Option<Help> {
        Some(Help::game(self.spec.cabinet, self.spec.mode))
    }

    fn showing(&self) -> Option<Showing<'_>> {
        Some(Showing { stage: self.stage(), is_hidden: self.viewer() == Viewer::Paused })
    }

    fn draw(&self, canvas: &mut Canvas) {
        let legend = match &self.state {
            _ if self.is_over() => Buttons::legend(),
            State::Running => self.game.legend().help(),
            State::Paused(_) => PauseMenu::legend(),
            State::GivingUp(_) => Confirm::legend(),
        };
        self.stage().draw(canvas, self.viewer(), &self.status(canvas.look), &legend);
        match &self.state {
            State::Paused(menu) => menu.draw(canvas),
            State::GivingUp(confirm) => confirm.draw(canvas),
            // A result shows only once the store has it, or has failed.
            State::Running if self.saver.is_stalled() => {}
            State::Running => ResultCard { stage: self.stage(), own: Some((&self.saver, &self.buttons)) }.draw(canvas),
        }
    }
}
