//! The screen for playing any game, other than a match on an arcade.

mod ending;

use anyhow::anyhow;
use ratatui::layout::Size;

use crate::{
    app::{
        context::Context,
        opening,
        parts::{
            confirm::{Confirm, GIVE_UP},
            display::{GameDisplay, LONGEST_THOUGHT},
            earlier_results::EarlierResults,
            pause::{PauseChoice, PauseMenu},
            result::ResultScreen,
            saver::{self, Saver},
            tools,
        },
        route::{HelpTopic, Route, SavedGame},
        screen::{Next, PlayStatus, Screen},
    },
    background::{NoTime, Reservation},
    core::{Millis, earliest},
    interface::{GameSpec, LiveGame, NO_TIME_FOR_BOTS, Reaction, RealTime, Unranked, Viewer},
    store::autosave::Status,
    ui::{Code, Event, Look, Motion, Nav, Prefs, Surface, controls, t},
};

#[cfg(feature = "ssh")]
use crate::arcade::GameOnScreen;

/// Waking this late means that the process was stopped or the machine asleep, so the game pauses where it was.
const LONGEST_STALL: Millis = 3000;

enum State {
    /// The countdown, which ends at this session time.
    Counting(Millis),
    Running,
    Paused(PauseMenu),
    GivingUp(Confirm),
}

pub struct Solo {
    spec: GameSpec,
    game: Box<dyn LiveGame>,
    saver: Saver,
    state: State,
    result: ResultScreen,
    /// The session time up to which the game's clock has been advanced.
    synced_at: Millis,
    /// The thinking time that has been added to the game's clock since the last key.
    thought: Millis,
    /// The saving status, updated before each frame.
    saving: Status,
    earlier: EarlierResults,
    /// The processor time reserved on an arcade for the game's bots. A paused or finished game holds none.
    bot_time: Option<Reservation>,
    has_entered: bool,
    is_at_the_first_frame: bool,
    was_resumed: bool,
    is_dropped: bool,
}

impl Solo {
    pub fn start(spec: GameSpec, cx: &Context) -> anyhow::Result<Self> {
        let mut game = spec.start()?;
        let countdown = game.real_time().map_or(0, RealTime::countdown);
        let state = if countdown == 0 {
            game.sync_keys(cx.keyboard.held(), &cx.look.prefs);
            State::Running
        } else {
            game.sync_keys(&[], &cx.look.prefs);
            State::Counting(cx.now + countdown)
        };
        let saver = Saver::new(game.moves().len());
        let bot_time =
            cx.thinker.reserve(game.seats().bot_load()).map_err(|NoTime| anyhow!(cx.look.say(NO_TIME_FOR_BOTS)))?;
        Ok(Self { state, bot_time, ..Self::new(spec, game, saver) })
    }

    pub fn resume(SavedGame { id, spec, mut game, hinted }: SavedGame) -> Self {
        let saver = Saver::resumed(id, GameDisplay { spec: &spec, game: game.as_ref() }, hinted);
        let state =
            if spec.is_real_time() { State::Paused(PauseMenu::new(spec.mode, game.as_mut())) } else { State::Running };
        Self { state, was_resumed: true, ..Self::new(spec, game, saver) }
    }

    fn new(spec: GameSpec, mut game: Box<dyn LiveGame>, saver: Saver) -> Self {
        Self {
            bot_time: None,
            result: ResultScreen::new(game.as_mut(), t!("Play again", "한 판 더"), t!("Menu", "메뉴")),
            saving: saver.status(0),
            spec,
            game,
            saver,
            state: State::Running,
            synced_at: 0,
            thought: 0,
            earlier: EarlierResults::default(),
            has_entered: false,
            is_at_the_first_frame: true,
            was_resumed: false,
            is_dropped: false,
        }
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn is_running(&self) -> bool {
        matches!(self.state, State::Running) && !self.is_over()
    }

    fn display(&self) -> GameDisplay<'_> {
        GameDisplay { spec: &self.spec, game: self.game.as_ref() }
    }

    fn viewer(&self) -> Viewer {
        match self.state {
            State::Counting(until) => Viewer::Waiting(until.saturating_sub(self.synced_at).div_ceil(1000)),
            State::Running => Viewer::Player,
            State::Paused(_) | State::GivingUp(_) => Viewer::Paused,
        }
    }

    fn unranked(&self) -> Option<Unranked> {
        self.saver.unranked(self.display())
    }

    /// Returns the time since `synced_at`, and moves that to `now`.
    fn sync(&mut self, now: Millis) -> Millis {
        now - std::mem::replace(&mut self.synced_at, now)
    }

    /// Passes thinking time, up to the limit. Effects play within that time, so they add nothing to a record.
    fn think(&mut self, time: Millis, cx: &Context) {
        let time = time.min(LONGEST_THOUGHT - self.thought);
        self.thought += time;
        self.game.advance_by(time, &cx.thinker);
    }

    fn switch(&mut self, state: State, cx: &Context) {
        let held = if matches!(state, State::Running) { cx.keyboard.held() } else { &[] };
        self.game.sync_keys(held, &cx.look.prefs);
        if matches!(state, State::Paused(_) | State::GivingUp(_)) {
            self.bot_time = None;
        }
        self.state = state;
        self.synced_at = cx.now;
    }

    /// Reserves time for the game's bots. If there is none, tells the player and returns false.
    fn take_bot_time(&mut self, cx: &mut Context) -> bool {
        match cx.thinker.reserve(self.game.seats().bot_load()) {
            Ok(bot_time) => {
                self.bot_time = bot_time;
                true
            }
            Err(NoTime) => {
                cx.tell(NO_TIME_FOR_BOTS, &[]);
                false
            }
        }
    }

    /// Resumes the game. An interrupted countdown starts again.
    fn unpause(&mut self, cx: &mut Context) {
        if !self.take_bot_time(cx) {
            return self.pause(cx);
        }
        let count = self.game.real_time().map_or(0, RealTime::countdown);
        let is_yet_to_start = count > 0 && self.game.now() == 0 && !self.saver.has_begun(self.display());
        self.switch(if is_yet_to_start { State::Counting(cx.now + count) } else { State::Running }, cx);
    }

    /// During the countdown, a game key starts the game and is played. The repeats of a held key do neither.
    fn handle_in_countdown(&mut self, event: &Event, cx: &mut Context) -> Next {
        if self.spec.is_game_key(event.pressed(), &cx.look.prefs) {
            // One player must not start the game before the other is ready.
            if self.spec.mode.shares_a_keyboard() {
                return Next::Stay;
            }
            self.switch(State::Running, cx);
        }
        if event.pressed().is_some() { self.play(event, cx) } else { Next::Stay }
    }

    fn pause(&mut self, cx: &Context) {
        let menu = PauseMenu::new(self.spec.mode, self.game.as_mut());
        self.switch(State::Paused(menu), cx);
    }

    fn ask_to_give_up(&mut self, cx: &Context) {
        self.switch(State::GivingUp(Confirm::expecting_yes(GIVE_UP)), cx);
    }

    fn play(&mut self, event: &Event, cx: &mut Context) -> Next {
        self.thought = 0;
        let prefs = &cx.look.prefs;
        match prefs.nav(event) {
            Some(Nav::Back) => self.pause(cx),
            Some(Nav::Hint | Nav::Retry) if self.spec.mode.shares_a_keyboard() => {}
            Some(Nav::Hint) => self.saver.hinted |= self.game.ask_for_hint(&cx.thinker),
            Some(Nav::Retry) if self.spec.is_real_time() => return self.restart(self.spec.mode.retry_discards, cx),
            _ if self.spec.is_real_time() && prefs.binds(&controls::PAUSE, event.pressed()) => self.pause(cx),
            _ if self.game.react(event, prefs) == Reaction::GiveUp => self.ask_to_give_up(cx),
            _ => return self.restart_if_spoilt(cx),
        }
        Next::Stay
    }

    /// A resumed game and an arcade's daily game are worth more than a clean start, so they go on.
    fn restart_if_spoilt(&mut self, cx: &mut Context) -> Next {
        if self.was_resumed || self.spec.setup.is_seed_secret {
            return Next::Stay;
        }
        let Some(reason) = self.game.real_time().and_then(|game| game.reason_to_restart(&cx.look)) else {
            return Next::Stay;
        };
        let next = self.restart(true, cx);
        cx.notify(&reason);
        next
    }

    fn after_pause(&mut self, choice: PauseChoice, cx: &mut Context) -> Next {
        match choice {
            PauseChoice::Resume => self.unpause(cx),
            PauseChoice::GiveUp => self.ask_to_give_up(cx),
            PauseChoice::Help => return Next::Open(Route::Help(HelpTopic::of(&self.spec))),
            PauseChoice::Settings => return Next::Open(Route::Settings),
            PauseChoice::Restart => return self.restart(false, cx),
            PauseChoice::Solution => {
                self.saver.hinted |= self.spec.setup.is_seed_secret;
                return Next::open_or_refuse(opening::solution(&self.spec), cx);
            }
            PauseChoice::Tool(tool) => return tools::open(tool, &self.spec, self.game.as_mut(), cx),
            PauseChoice::Finish => {
                self.switch(State::GivingUp(Confirm::expecting_yes(t!("End this game?", "이 게임을 끝낼까요?"))), cx)
            }
            PauseChoice::Leave => return self.leave(),
        }
        Next::Stay
    }

    fn leave(&self) -> Next {
        if self.spec.mode.course.is_some() { Next::Open(Route::Play(self.spec.at_lesson(None))) } else { Next::Menu }
    }

    /// Starts a new game. The old one stays saved, unless it is a brief try or nothing has happened in it.
    fn restart(&mut self, is_brief: bool, cx: &mut Context) -> Next {
        if self.spec.setup.is_seed_secret && self.unranked().is_none() {
            cx.tell(
                t!(
                    "This attempt is the one that counts. Finish it, or give up.",
                    "순위에 오르는 것은 이번 도전뿐입니다. 끝내거나 포기하세요."
                ),
                &[],
            );
            return Next::Stay;
        }
        // The new game inherits this reservation, so it cannot be refused after the old game is dropped.
        if !self.take_bot_time(cx) {
            return Next::Stay;
        }
        let is_empty = self.game.real_time().is_some_and(RealTime::is_blank) || !self.saver.has_begun(self.display());
        self.is_dropped = !self.was_resumed && (is_brief || is_empty);
        if self.is_dropped {
            cx.tell(t!("A new try. The last one is dropped.", "새로 시작합니다. 방금 하던 판은 버렸습니다."), &[]);
        } else if self.saving != Status::Failing {
            cx.tell(t!("The game that you left is under Saved games.", "하던 게임은 '저장된 게임'에 있습니다."), &[]);
        }
        Next::Open(Route::Play(self.spec.again()))
    }

    fn seat_the_bot_program(&mut self, cx: &mut Context) {
        if let Some(extension) = self.game.extension()
            && let Some(message) = extension.seat_program(cx.bot_program.as_ref(), &cx.look)
        {
            cx.notify(&message);
        }
    }

    fn release_the_bot_program(&mut self, cx: &mut Context) {
        if let Some(extension) = self.game.extension()
            && let Some(message) = extension.release_program(&cx.look)
        {
            cx.notify(&message);
        }
    }

    fn reference_for(&mut self, event: &Event, look: &Look) -> Option<Route> {
        if self.viewer() != Viewer::Player {
            return None;
        }
        let turns = self.game.turns()?;
        let open = turns.reference_for(event, &look.prefs)?;
        Some(Route::Read(turns.references(look), open))
    }

    fn status(&self, look: &Look) -> String {
        let unranked = if self.unranked().is_some() { Some(t!("Unranked", "순위 제외")) } else { None };
        let notes = [unranked, saver::note(self.saving)].into_iter().flatten().map(|note| look.say(note).into());
        let mut parts: Vec<String> = self.spec.daily_note(look).into_iter().chain(notes).collect();
        if !self.is_over()
            && let Some(words) = self.earlier.to_beat(&self.spec, look)
        {
            // The line has no room for both the date and the result to beat.
            if self.spec.setup.daily.is_some() {
                parts[0] = look.say(t!("Daily", "오늘의 도전")).into();
            }
            parts.insert(0, words);
        }
        parts.join(" · ")
    }
}

impl Screen for Solo {
    fn enter(&mut self, cx: &mut Context) {
        if !self.has_entered {
            self.has_entered = true;
            self.seat_the_bot_program(cx);
        }
        if !self.spec.is_real_time() {
            self.saver.without_the_player(self.game.as_mut(), |game| game.sync_keys(&[], &cx.look.prefs));
        }
        if !self.is_over() {
            self.result.load_career(&self.spec, cx);
        }
        self.synced_at = cx.now;
        // Skip the effects of a resumed game's last turn.
        if !self.spec.is_real_time() && self.display().is_at_rest() && self.game.next_change(Motion::Full).is_some() {
            self.think(LONGEST_THOUGHT, cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.result.finish_comparing() {
            self.result.offer(&self.spec, self.game.as_mut(), &cx.look);
        }
        match self.state {
            State::Counting(until) if cx.now > until + LONGEST_STALL => self.pause(cx),
            State::Counting(until) if cx.now >= until => self.switch(State::Running, cx),
            State::Counting(_) => self.synced_at = cx.now,
            _ => {}
        }
        if !self.is_running() {
            return;
        }
        let elapsed = self.sync(cx.now);
        match self.game.next_change(Motion::Off) {
            Some(wait) if self.spec.is_real_time() && elapsed > wait + LONGEST_STALL => self.pause(cx),
            Some(_) => self.game.advance_by(elapsed, &cx.thinker),
            None => self.think(elapsed, cx),
        }
    }

    fn due(&self, cx: &Context) -> Option<Millis> {
        let change = if self.is_running() { self.game.next_change(cx.look.motion()) } else { None };
        let count = match (&self.state, self.viewer()) {
            (State::Counting(until), Viewer::Waiting(seconds)) => Some(until - seconds.saturating_sub(1) * 1000),
            _ => None,
        };
        earliest([change.map(|wait| self.synced_at + wait), count, self.saver.due(cx.now)])
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        if let Some(route) = self.reference_for(event, &cx.look) {
            return Next::Open(route);
        }
        if self.is_over() {
            return self.after_the_game(event, cx);
        }
        self.result.note_key(event, cx.now);
        match &mut self.state {
            State::Counting(_) => self.handle_in_countdown(event, cx),
            State::Running => self.play(event, cx),
            State::Paused(menu) => {
                menu.handle(event, &cx.look.prefs).map_or(Next::Stay, |choice| self.after_pause(choice, cx))
            }
            State::GivingUp(confirm) => {
                let Some(is_sure) = confirm.handle(event, &cx.look.prefs) else { return Next::Stay };
                if is_sure {
                    self.switch(State::Running, cx);
                    self.game.give_up();
                } else {
                    self.unpause(cx);
                }
                Next::Stay
            }
        }
    }

    fn before_frame(&mut self, cx: &mut Context) {
        // Using the store would delay the first frame, so a game with nothing to save asks for a second frame at once.
        let is_the_first_frame = std::mem::take(&mut self.is_at_the_first_frame);
        if is_the_first_frame && !self.saver.has_begun(self.display()) {
            cx.waker.wake_by_ref();
            return;
        }
        self.earlier.update(&self.spec, self.game.as_mut(), cx);
        let is_in_motion = self.is_running() && (self.spec.is_real_time() || !self.display().is_at_rest());
        self.saver.update(GameDisplay { spec: &self.spec, game: self.game.as_ref() }, is_in_motion, cx);
        self.saving = self.saver.status(cx.now);
        if self.is_over() {
            self.update_the_result(cx);
        }
    }

    fn is_loading(&self) -> bool {
        self.result.is_comparing()
    }

    fn play_status(&self) -> Option<PlayStatus> {
        Some(PlayStatus { is_saving: self.saving == Status::Saving, can_pause: true })
    }

    fn interrupt(&mut self, cx: &mut Context) {
        if self.spec.is_real_time() && self.viewer() != Viewer::Paused && !self.is_over() {
            self.pause(cx);
        }
    }

    fn close(&mut self, cx: &mut Context) {
        if self.is_dropped {
            self.saver.discard(cx)
        } else {
            self.saver.close(GameDisplay { spec: &self.spec, game: self.game.as_ref() }, cx)
        }
    }

    fn plays_with(&self, code: Code, prefs: &Prefs) -> bool {
        let is_in_play = self.viewer() != Viewer::Paused && !self.is_over();
        let is_shared = controls::EVERYWHERE.settings.iter().any(|key| prefs.binds(key, Some(code)));
        (is_in_play && self.spec.is_game_key(Some(code), prefs)) || (is_shared && (is_in_play || code.is_modifier()))
    }

    fn is_light(&self) -> bool {
        !self.is_over()
    }

    fn needs(&self) -> Size {
        self.game.smallest()
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic::of(&self.spec))
    }

    #[cfg(feature = "ssh")]
    fn game_on_screen(&self) -> Option<GameOnScreen<'_>> {
        let is_paused = self.spec.is_real_time() && self.viewer() == Viewer::Paused;
        Some(GameOnScreen {
            spec: &self.spec,
            game: self.game.as_ref(),
            is_paused,
            awaited: None,
            was_called_off: false,
        })
    }

    fn draw(&self, surface: &mut Surface) {
        let legend = match &self.state {
            _ if self.is_over() => self.result.legend(),
            State::Counting(_) | State::Running => self.game.legend().help(),
            State::Paused(_) => PauseMenu::legend(),
            State::GivingUp(_) => Confirm::legend(),
        };
        let room = self.display().draw(surface, self.viewer(), &self.status(surface.look), legend);
        match &self.state {
            State::Paused(menu) => menu.draw(surface),
            State::GivingUp(confirm) => confirm.draw(surface),
            State::Counting(_) | State::Running => self.result.draw(self.display(), self.unranked(), surface, room),
        }
    }
}
