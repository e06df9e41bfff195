//! One side of a match between people. The arcade runs the match, and this screen shows it and passes on keys.

use ratatui::{layout::Size, style::Style};

use crate::{
    app::{
        context::{CANNOT_SAVE, Context},
        parts::{
            confirm::Confirm,
            display::GameDisplay,
            result::{Choice, ResultScreen},
            saver, tools,
        },
        route::{HelpTopic, Recording, Route},
        screen::{Next, PlayStatus, Screen},
    },
    arcade::{GameOnScreen, MatchSeat, MatchStatus},
    core::{Millis, SetupError},
    interface::{GameSpec, LiveGame, Topic, Unranked, Viewer},
    results,
    store::{
        Exclusion,
        autosave::{STALL_AFTER, Status},
    },
    ui::{Code, Event, Ink, Legend, Nav, Prefs, Surface, Text, controls, t, wrap_centred},
};

const NOTE_WIDTH: u16 = 36;
const BOT_IS_THINKING: Millis = 50;
/// A result that the store has not taken by then is shown as unsaved.
const LONGEST_SAVE: Millis = 2000;
const FORFEIT: Text = t!("A match cannot pause. Forfeit it?", "대전은 멈출 수 없습니다. 기권할까요?");
const CALL_OFF: Text =
    t!("Stop waiting? The match is then not rated.", "그만 기다릴까요? 이 대전은 레이팅에서 빠집니다.");
const NO_PAUSE: &Topic = &Topic {
    title: t!("The match goes on", "대전은 계속됩니다"),
    body: t!("Your game keeps running while you read this.", "이 화면을 보는 동안에도 게임은 진행됩니다."),
};

pub struct Versus {
    seat: MatchSeat,
    spec: GameSpec,
    game: Box<dyn LiveGame>,
    status: MatchStatus,
    /// The open question: whether to forfeit, or during an interruption whether to call the match off.
    question: Option<Confirm>,
    result: ResultScreen,
    storing: Storing,
    saving: Status,
    exclusion: Option<Exclusion>,
}

/// The progress of storing the result.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Storing {
    NotBegun,
    Since(Millis),
    Answered,
}

impl Versus {
    pub fn new(seat: MatchSeat) -> Result<Self, SetupError> {
        let spec = seat.spec();
        let mut game = seat.copy()?;
        Ok(Self {
            status: MatchStatus::Playing,
            question: None,
            result: ResultScreen::new(game.as_mut(), t!("Rematch", "재대결"), t!("Lobby", "로비")),
            storing: Storing::NotBegun,
            exclusion: None,
            saving: Status::Safe { is_best: false },
            seat,
            spec,
            game,
        })
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Whether the player is out of a match that may go on. Their result is stored when it ends, even if they leave.
    fn is_out(&self) -> bool {
        self.game.seats().place(self.game.seats().lineup().own).is_some()
    }

    fn sync(&mut self, act: impl FnOnce(&mut dyn LiveGame, MatchStatus)) {
        let was_interrupted = self.is_interrupted();
        self.status = self.seat.sync(self.game.as_mut(), act);
        // A yes must never answer a question that was not asked.
        if was_interrupted != self.is_interrupted()
            || matches!(self.status, MatchStatus::WaitingFor(..))
            || self.is_out()
        {
            self.question = None;
        }
    }

    fn is_interrupted(&self) -> bool {
        matches!(self.status, MatchStatus::Interrupted(..))
    }

    fn release_keys(&mut self, prefs: &Prefs) {
        self.sync(|game, _| game.sync_keys(&[], prefs));
    }

    fn apply_held_keys(&mut self, cx: &Context) {
        self.sync(|game, status| {
            if status == MatchStatus::Playing {
                game.sync_keys(cx.keyboard.held(), &cx.look.prefs);
            }
        });
    }

    /// Updates the saving status. The store keeps trying even after `Failing`, which only lets a slow result show.
    fn poll_saving(&mut self, cx: &mut Context) {
        let since = match self.storing {
            Storing::NotBegun => cx.now,
            Storing::Since(since) => since,
            Storing::Answered => return,
        };
        self.result.was_called_off = self.seat.was_called_off();
        let Some(answer) = self.seat.result() else {
            self.storing = Storing::Since(since);
            self.saving = match cx.now - since {
                ..STALL_AFTER => Status::Saving,
                STALL_AFTER..LONGEST_SAVE => Status::Stalled,
                _ => Status::Failing,
            };
            return;
        };
        self.storing = Storing::Answered;
        self.saving = Status::Failing;
        match answer {
            Ok(Some(stored)) => {
                self.saving = Status::Safe { is_best: stored.is_best };
                self.exclusion = stored.exclusion;
                cx.warn_of(stored.shortage);
            }
            Ok(None) => {}
            Err(error) => cx.tell(CANNOT_SAVE, &[&error]),
        }
    }

    fn answer(&mut self, is_sure: bool, cx: &Context) {
        if is_sure && self.is_interrupted() {
            self.seat.call_off();
            self.sync(|_, _| {});
        } else if is_sure {
            self.sync(|game, _| game.give_up());
        } else if self.question.is_none() {
            self.apply_held_keys(cx);
        }
    }

    fn after_the_match(&mut self, event: &Event, cx: &mut Context) -> Next {
        match self.result.handle(event, &self.spec, &cx.look.prefs, cx.now) {
            None => return Next::Stay,
            Some(Choice::Replay) => return Next::Open(Route::Playback(Recording::of(&self.spec, self.game.as_ref()))),
            Some(Choice::Tool(tool)) => return tools::open(tool, &self.spec, self.game.as_mut(), cx),
            Some(Choice::Again) => {
                if let Some(Err(refusal)) = cx.visit.as_ref().map(|visit| visit.offer_rematch(&self.seat)) {
                    cx.tell(refusal, &[]);
                }
            }
            Some(_) => {}
        }
        Next::Open(Route::Lobby)
    }

    fn draw_wait(&self, surface: &mut Surface) {
        let rivals = self.game_on_screen().map(GameOnScreen::rivals).unwrap_or_default().join(", ");
        let (text, name, time) = match self.status {
            MatchStatus::Playing => return,
            MatchStatus::Starting(time) if rivals.is_empty() => {
                (t!("{0}Starting in {1}", "{0}{1}초 뒤 시작"), "", time)
            }
            MatchStatus::Starting(time) => {
                (t!("Against {0}. Starting in {1}", "{0} 님과 대전. {1}초 뒤 시작"), rivals.as_str(), time)
            }
            MatchStatus::Interrupted(seat, time) => (
                t!(
                    "{0} has dropped.\nIf they are not back in {1} s,\nthe match is not rated.",
                    "{0} 님을 기다립니다.\n{1}초 안에 돌아오지 않으면\n레이팅에서 빠집니다."
                ),
                self.seat.nickname_of(seat),
                time,
            ),
            MatchStatus::WaitingFor(seat, time) => (
                t!("{0} has dropped,\nand forfeits in {1} s.", "{0} 님의 연결이 끊겼습니다.\n{1}초 뒤 기권 처리"),
                self.seat.nickname_of(seat),
                time,
            ),
        };
        let lines = wrap_centred(&surface.look.fill(text, &[&name, &time.div_ceil(1000)]), NOTE_WIDTH, Style::new());
        let inside = surface.dialog("", Ink::Warn, (NOTE_WIDTH, lines.len() as u16));
        surface.lines(inside, lines);
    }
}

impl Screen for Versus {
    fn enter(&mut self, cx: &mut Context) {
        self.release_keys(&cx.look.prefs);
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.status == MatchStatus::Playing {
            self.sync(|_, _| {});
        } else {
            self.apply_held_keys(cx);
        }
    }

    fn due(&self, cx: &Context) -> Option<Millis> {
        let wait = match self.status {
            // A change that is due now is a bot's, whose answer wakes this session.
            MatchStatus::Playing => {
                self.game.next_change(cx.look.motion()).map(|wait| if wait == 0 { BOT_IS_THINKING } else { wait })
            }
            MatchStatus::Starting(time) | MatchStatus::WaitingFor(_, time) | MatchStatus::Interrupted(_, time) => {
                Some(time.saturating_sub(1) % 1000 + 1)
            }
        };
        let stall = match self.storing {
            Storing::Since(since) => [since + STALL_AFTER, since + LONGEST_SAVE].into_iter().find(|due| *due > cx.now),
            _ => None,
        };
        wait.map(|wait| cx.now + wait).or(stall)
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        if self.is_over() {
            return self.after_the_match(event, cx);
        }
        self.result.note_key(event, cx.now);
        if self.is_out() {
            return if cx.look.prefs.nav(event) == Some(Nav::Back) { Next::Open(Route::Lobby) } else { Next::Stay };
        }
        let prefs = &cx.look.prefs;
        if let Some(is_sure) = Confirm::resolve(&mut self.question, event, prefs) {
            self.answer(is_sure, cx);
        } else if prefs.nav(event) == Some(Nav::Back) || prefs.binds(&controls::PAUSE, event.pressed()) {
            self.release_keys(prefs);
            self.question = match self.status {
                MatchStatus::WaitingFor(..) => None,
                MatchStatus::Interrupted(..) => Some(Confirm::new(CALL_OFF)),
                MatchStatus::Starting(_) | MatchStatus::Playing => Some(Confirm::new(FORFEIT)),
            };
        } else {
            self.sync(|game, status| {
                if status == MatchStatus::Playing {
                    game.react(event, prefs);
                } else {
                    game.sync_keys(&[], prefs);
                }
            });
        }
        Next::Stay
    }

    fn before_frame(&mut self, cx: &mut Context) {
        if self.is_over() {
            self.poll_saving(cx);
            self.result.update(self.saving, cx);
        } else {
            self.saving = if self.seat.cannot_save() { Status::Failing } else { Status::Safe { is_best: false } };
        }
    }

    fn play_status(&self) -> Option<PlayStatus> {
        let can_pause = self.is_over() && self.storing == Storing::Answered;
        Some(PlayStatus { is_saving: self.saving == Status::Saving, can_pause })
    }

    fn interrupt(&mut self, cx: &mut Context) {
        self.release_keys(&cx.look.prefs);
    }

    fn close(&mut self, cx: &mut Context) {
        self.interrupt(cx);
        if self.is_over() && self.storing != Storing::Answered {
            cx.track(cx.store.catch_up());
        }
    }

    fn plays_with(&self, code: Code, prefs: &Prefs) -> bool {
        !self.is_over() && self.question.is_none() && self.spec.is_game_key(Some(code), prefs)
    }

    fn is_light(&self) -> bool {
        !self.is_over()
    }

    fn needs(&self) -> Size {
        self.game.smallest()
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic { lead: Some(NO_PAUSE), ..HelpTopic::of(&self.spec) })
    }

    fn is_watching(&self) -> bool {
        self.is_out() && !self.is_over()
    }

    fn game_on_screen(&self) -> Option<GameOnScreen<'_>> {
        let awaited = self.status.awaited().map(|seat| self.seat.nickname_of(seat));
        let was_called_off = self.result.was_called_off;
        Some(GameOnScreen { spec: &self.spec, game: self.game.as_ref(), is_paused: false, awaited, was_called_off })
    }

    fn draw(&self, surface: &mut Surface) {
        let legend = match &self.question {
            _ if self.is_over() => self.result.legend(),
            _ if self.is_out() => Legend::default().with(&[&controls::BACK], t!("leave", "나가기")),
            Some(_) => Confirm::legend(),
            None if self.is_interrupted() => {
                Legend::default().with(&[&controls::BACK], t!("stop waiting", "그만 기다리기")).help()
            }
            None => {
                let legend = self.game.legend().without(&[&controls::PAUSE, &controls::HINT]);
                legend.with(&[&controls::BACK], t!("forfeit", "기권")).help()
            }
        };
        let display = GameDisplay { spec: &self.spec, game: self.game.as_ref() };
        let status = saver::note(self.saving).map_or("", |note| surface.look.say(note));
        let room = display.draw(surface, Viewer::Player, status, legend);
        let unranked = match self.exclusion {
            Some(exclusion) => Some(results::unranked_for(exclusion)),
            None if self.game.seats().was_bot_late() => Some(Unranked::LateBot),
            None => None,
        };
        match &self.question {
            _ if self.is_over() => self.result.draw(display, unranked, surface, room),
            Some(confirm) => confirm.draw(surface),
            None => self.draw_wait(surface),
        }
    }
}
