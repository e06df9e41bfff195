//! One player at any game.

use ratatui::layout::Size;

use super::{
    Confirm, ResultCard, Saver, Stage,
    pause::{PauseMenu, Wish},
    result::{Buttons, Choice},
};
use crate::{
    app::{
        Context, Ticket,
        arcade::Showing,
        screen::{Next, Screen},
        screens::{Help, Playback, Settings},
    },
    engine::{Millis, earliest},
    games::{Reaction, Sight, Table},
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
    ticket: Ticket,
    table: Box<dyn Table>,
    saver: Saver,
    state: State,
    buttons: Buttons,
    /// The session's time at which the game's clock was last right.
    synced_at: Millis,
    was_resumed: bool,
    is_dropped: bool,
}

impl Play {
    pub fn new(ticket: Ticket, table: Box<dyn Table>, saver: Saver) -> Self {
        let buttons = Buttons::new(t!("Play again", "한 판 더"), t!("Menu", "메뉴"));
        Self {
            ticket,
            table,
            saver,
            state: State::Running,
            buttons,
            synced_at: 0,
            was_resumed: false,
            is_dropped: false,
        }
    }

    pub fn resumed(self) -> Self {
        let state =
            if self.is_real_time() { State::Paused(PauseMenu::new(self.table.as_ref())) } else { State::Running };
        Self { state, was_resumed: true, ..self }
    }

    fn is_real_time(&self) -> bool {
        self.ticket.cabinet.machinery.is_real_time
    }

    fn is_over(&self) -> bool {
        self.table.outcome().is_some()
    }

    fn is_running(&self) -> bool {
        matches!(self.state, State::Running) && !self.is_over()
    }

    fn stage(&self) -> Stage<'_> {
        Stage { cabinet: self.ticket.cabinet, mode: &self.ticket.setup.mode, table: self.table.as_ref() }
    }

    fn sight(&self) -> Sight {
        if self.is_real_time() && !matches!(self.state, State::Running) { Sight::Hidden } else { Sight::Playing }
    }

    fn switch(&mut self, state: State, cx: &Context) {
        self.table.settle_in(&cx.look.prefs);
        (self.state, self.synced_at) = (state, cx.now);
    }

    fn pause(&mut self, cx: &Context) {
        self.switch(State::Paused(PauseMenu::new(self.table.as_ref())), cx);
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
            Some(Nav::Hint) => self.saver.hinted |= self.table.hint(),
            Some(Nav::Retry) if self.is_real_time() => {
                self.is_dropped = !self.was_resumed && self.ticket.cabinet.mode(&self.ticket.setup.mode).is_brief;
                return self.restart(cx);
            }
            _ if self.is_real_time() && prefs.binds(&controls::PAUSE, event.pressed()) => self.pause(cx),
            _ if self.table.react(event, prefs) == Reaction::GiveUp => self.ask_to_give_up(cx),
            _ => {}
        }
        Next::Stay
    }

    fn grant(&mut self, wish: Wish, cx: &mut Context) -> Next {
        match wish {
            Wish::Resume => self.switch(State::Running, cx),
            Wish::GiveUp => self.ask_to_give_up(cx),
            Wish::Help => return self.help().map_or(Next::Stay, Next::open),
            Wish::Settings => return Next::open(Settings::default()),
            Wish::Restart => return self.restart(cx),
            Wish::Leave => return Next::Home(None),
        }
        Next::Stay
    }

    fn restart(&self, cx: &mut Context) -> Next {
        if self.is_dropped {
            cx.tell(t!("A new try. The last one is dropped.", "새로 시작합니다. 방금 하던 판은 버렸습니다."), &[]);
        } else if !self.is_over() && !self.saver.has_failed {
            cx.tell(t!("The game that you left is under Saved games.", "하던 게임은 '저장된 게임'에 있습니다."), &[]);
        }
        self.ticket.again().begin(cx)
    }

    fn status(&self, look: &Look) -> String {
        let daily = self.ticket.daily_note(look);
        let unranked = (!self.saver.is_ranked()).then(|| look.say(t!("Unranked", "순위 제외")).into());
        let unsaved = self.saver.has_failed.then(|| look.say(t!("Cannot save", "저장 불가")).into());
        let saving = self.saver.is_stalled().then(|| look.say(t!("Saving...", "저장 중...")).into());
        [daily, unranked, unsaved, saving].into_iter().flatten().collect::<Vec<String>>().join(" · ")
    }
}

impl Screen for Play {
    fn enter(&mut self, cx: &mut Context) {
        self.table.settle_in(&cx.look.prefs);
        self.synced_at = cx.now;
    }

    fn advance(&mut self, cx: &mut Context) {
        let elapsed = cx.now - std::mem::replace(&mut self.synced_at, cx.now);
        let until_due = self.table.due().map(|due| due.saturating_sub(self.table.now()));
        match until_due {
            _ if !self.is_running() => {}
            Some(wait) if self.is_real_time() && elapsed > wait + OVERSLEPT => self.pause(cx),
            Some(_) => self.table.advance(self.table.now() + elapsed),
            None => self.table.advance(self.table.now() + elapsed.min(LONGEST_THOUGHT)),
        }
    }

    fn due(&self, cx: &Context) -> Option<Millis> {
        let game = self.table.due().filter(|_| self.is_running());
        let game = game.map(|due| self.synced_at + due.saturating_sub(self.table.now()));
        earliest([game, self.saver.due(self.is_real_time() && self.is_running(), cx.now)])
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        if self.is_over() {
            return match self.buttons.handle(event, &cx.look.prefs, cx.now) {
                _ if self.saver.is_stalled() => Next::Stay,
                Some(Choice::Again) => self.restart(cx),
                Some(Choice::Replay) => Playback::of(&self.ticket.setup, self.table.as_ref(), cx),
                Some(Choice::Leave) => Next::Home(None),
                None => Next::Stay,
            };
        }
        self.buttons.overhear(event, cx.now);
        match &mut self.state {
            State::Running => self.play(event, cx),
            State::Paused(menu) => menu.handle(event, &cx.look.prefs).map_or(Next::Stay, |wish| self.grant(wish, cx)),
            State::GivingUp(confirm) => {
                if let Some(is_sure) = confirm.handle(event, &cx.look.prefs) {
                    self.switch(State::Running, cx);
                    is_sure.then(|| self.table.give_up());
                }
                Next::Stay
            }
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        let table = self.table.as_ref();
        let is_in_motion = self.is_running() && table.due().is_some();
        if is_in_motion && (self.is_real_time() || !self.saver.has_new_moves(table)) {
            self.saver.keep_up(table, cx);
        } else {
            self.saver.catch_up(table, cx);
        }
    }

    fn interrupt(&mut self, cx: &mut Context) {
        if self.is_real_time() && self.is_running() {
            self.pause(cx);
        }
    }

    fn close(&mut self, cx: &mut Context) {
        if self.is_dropped { self.saver.discard(cx) } else { self.saver.close(self.table.as_ref(), cx) }
    }

    fn needs(&self, available: Size) -> Size {
        self.table.size(available)
    }

    fn help(&self) -> Option<Help> {
        Some(Help::game(self.ticket.cabinet, &self.ticket.setup.mode))
    }

    fn showing(&self) -> Option<Showing<'_>> {
        Some(Showing { stage: self.stage(), is_hidden: self.sight() == Sight::Hidden })
    }

    fn draw(&self, canvas: &mut Canvas) {
        let legend = match &self.state {
            _ if self.is_over() => Buttons::legend(),
            State::Running => self.table.legend().help(),
            State::Paused(_) => PauseMenu::legend(),
            State::GivingUp(_) => Confirm::legend(),
        };
        self.stage().draw(canvas, self.sight(), &self.status(canvas.look), &legend);
        match &self.state {
            State::Paused(menu) => menu.draw(canvas),
            State::GivingUp(confirm) => confirm.draw(canvas),
            // A result shows only once the store has it, or has failed.
            State::Running if self.saver.is_stalled() => {}
            State::Running => ResultCard { stage: self.stage(), own: Some((&self.saver, &self.buttons)) }.draw(canvas),
        }
    }
}
