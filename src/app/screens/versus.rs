//! One side of a match between people. The arcade runs it, and this screen only follows and steers.

use ratatui::{layout::Size, style::Style};

use crate::{
    app::{
        context::{CANNOT_SAVE, Context, PATIENCE},
        parts::{
            confirm::Confirm,
            result::{Choice, ResultScreen},
            saver::Status,
            stage::Stage,
        },
        route::{HelpTopic, Recording, Route},
        screen::{Next, Screen},
    },
    arcade::{MatchSeat, Pace, Showing},
    background::Pending,
    engine::{Millis, SetupError},
    games::{Backdrop, GameSpec, LiveGame, Topic, Viewer},
    store::{self, Saved},
    ui::{Canvas, Code, Event, Ink, Legend, Nav, Prefs, controls, t, wrap_centred},
};

const NOTE_WIDTH: u16 = 36;
const BOT_IS_THINKING: Millis = 50;
const NO_PAUSE: &Topic = &Topic {
    title: t!("The match goes on", "대전은 계속됩니다"),
    body: t!("Your pieces keep falling while you read this.", "이 화면을 보는 동안에도 블록은 떨어집니다."),
};

pub struct Versus {
    seat: MatchSeat,
    spec: GameSpec,
    game: Box<dyn LiveGame>,
    pace: Pace,
    forfeit: Option<Confirm>,
    result: ResultScreen,
    /// The store's answer about the result, and since when it has been awaited.
    receipt: Option<(Pending<store::Result<Saved>>, Millis)>,
    saving: Status,
}

impl Versus {
    pub fn new(seat: MatchSeat) -> Result<Self, SetupError> {
        let spec = seat.spec();
        Ok(Self {
            game: seat.copy()?,
            pace: Pace::Playing,
            forfeit: None,
            result: ResultScreen::new(&spec, t!("Rematch", "재대결"), t!("Lobby", "로비")),
            receipt: None,
            saving: Status::Safe { is_best: false },
            seat,
            spec,
        })
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Of a room that goes on. The result is stored when it ends, whether or not they stay.
    fn is_out(&self) -> bool {
        self.game.place(self.game.lineup().own).is_some()
    }

    fn sync(&mut self, act: impl FnOnce(&mut dyn LiveGame, Pace)) {
        self.pace = self.seat.sync(self.game.as_mut(), act);
    }

    fn let_go(&mut self, prefs: &Prefs) {
        self.sync(|game, _| game.reset_controls(prefs));
    }

    fn take_up(&mut self, cx: &Context) {
        self.sync(|game, pace| {
            if pace == Pace::Playing {
                game.carry(cx.keyboard.held(), &cx.look.prefs);
            }
        });
    }

    /// The store keeps trying whatever this says, so a result that is slow to save shows all the same.
    fn follow_receipt(&mut self, cx: &mut Context) {
        self.receipt = self.receipt.take().or_else(|| Some((self.seat.take_receipt()?, cx.now)));
        let Some((receipt, since)) = &self.receipt else { return };
        let Some(answer) = receipt.poll(&cx.waker) else {
            self.saving = if cx.now < since + PATIENCE { Status::Saving } else { Status::Failing };
            return;
        };
        self.receipt = None;
        self.saving = match answer {
            Ok(Saved::Stored(stored)) => {
                cx.warn_of(stored.shortage);
                Status::Safe { is_best: stored.is_best }
            }
            Ok(_) => Status::Safe { is_best: false },
            Err(error) => {
                cx.tell(CANNOT_SAVE, &[&error]);
                Status::Failing
            }
        };
    }

    fn after_the_match(&mut self, event: &Event, cx: &mut Context) -> Next {
        match self.result.handle(event, &self.spec, &cx.look.prefs, cx.now) {
            None => return Next::Stay,
            Some(Choice::Replay) => return Next::Open(Route::Playback(Recording::of(&self.spec, self.game.as_ref()))),
            Some(Choice::Review) => return Next::Open(Route::Review(Recording::of(&self.spec, self.game.as_ref()))),
            Some(Choice::Again) => {
                if let Some(Err(refusal)) = cx.visit.as_ref().map(|visit| visit.offer_rematch(&self.seat)) {
                    cx.tell(refusal, &[]);
                }
            }
            Some(_) => {}
        }
        Next::Open(Route::Lobby)
    }

    fn draw_wait(&self, canvas: &mut Canvas) {
        let rivals = self.showing().map(Showing::rivals).unwrap_or_default().join(", ");
        let (text, name, time) = match self.pace {
            Pace::Playing => return,
            Pace::Starting(time) if rivals.is_empty() => (t!("{0}Starting in {1}", "{0}{1}초 뒤 시작"), "", time),
            Pace::Starting(time) => {
                (t!("Against {0}. Starting in {1}", "{0} 님과 대전. {1}초 뒤 시작"), rivals.as_str(), time)
            }
            Pace::WaitingFor(seat, time) => (
                t!("{0} has dropped,\nand forfeits in {1} s.", "{0} 님의 연결이 끊겼습니다.\n{1}초 뒤 기권 처리"),
                self.seat.nickname_of(seat),
                time,
            ),
        };
        let lines = wrap_centred(&canvas.look.fill(text, &[&name, &time.div_ceil(1000)]), NOTE_WIDTH, Style::new());
        let inside = canvas.dialog("", Ink::Warn, (NOTE_WIDTH, lines.len() as u16));
        canvas.lines(inside, lines);
    }
}

impl Screen for Versus {
    fn enter(&mut self, cx: &mut Context) {
        self.let_go(&cx.look.prefs);
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.pace == Pace::Playing {
            self.sync(|_, _| {});
        } else {
            self.take_up(cx);
        }
        let is_moot = matches!(self.pace, Pace::WaitingFor(..)) || self.is_out();
        self.forfeit.take_if(|_| is_moot);
    }

    fn due(&self, cx: &Context) -> Option<Millis> {
        let wait = match self.pace {
            // A change that is due now is a bot's, whose answer wakes this session.
            Pace::Playing => {
                self.game.next_change(cx.look.motion()).map(|wait| if wait == 0 { BOT_IS_THINKING } else { wait })
            }
            Pace::Starting(time) | Pace::WaitingFor(_, time) => Some(time.saturating_sub(1) % 1000 + 1),
        };
        let stall = self.receipt.as_ref().map(|(_, since)| since + PATIENCE).filter(|due| *due > cx.now);
        wait.map(|wait| cx.now + wait).or(stall)
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        if self.is_over() {
            return self.after_the_match(event, cx);
        }
        self.result.overhear(event, cx.now);
        if self.is_out() {
            return if cx.look.prefs.nav(event) == Some(Nav::Back) { Next::Open(Route::Lobby) } else { Next::Stay };
        }
        let prefs = &cx.look.prefs;
        if let Some(is_sure) = Confirm::resolve(&mut self.forfeit, event, prefs) {
            if is_sure {
                self.sync(|game, _| game.give_up());
            } else if self.forfeit.is_none() {
                self.take_up(cx);
            }
        } else if prefs.nav(event) == Some(Nav::Back) || prefs.binds(&controls::PAUSE, event.pressed()) {
            self.let_go(prefs);
            self.forfeit =
                Some(Confirm::new(t!("A match cannot pause. Forfeit it?", "대전은 멈출 수 없습니다. 기권할까요?")));
        } else {
            self.sync(|game, pace| match pace {
                Pace::Playing => drop(game.react(event, prefs)),
                Pace::Starting(_) | Pace::WaitingFor(..) => game.reset_controls(prefs),
            });
        }
        Next::Stay
    }

    fn before_frame(&mut self, cx: &mut Context) {
        if self.is_over() {
            self.follow_receipt(cx);
            self.result.update(self.saving, cx);
        }
    }

    fn is_saving(&self) -> bool {
        self.saving == Status::Saving
    }

    fn interrupt(&mut self, cx: &mut Context) {
        self.let_go(&cx.look.prefs);
    }

    fn close(&mut self, cx: &mut Context) {
        self.interrupt(cx);
        if let Some(receipt) = self.receipt.take().map(|(receipt, _)| receipt).or_else(|| self.seat.take_receipt()) {
            cx.track(receipt);
        }
    }

    fn plays_with(&self, code: Code, prefs: &Prefs) -> bool {
        !self.is_over() && self.forfeit.is_none() && self.spec.is_key_of_play(Some(code), prefs)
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

    fn can_pause(&self) -> bool {
        false
    }

    fn showing(&self) -> Option<Showing<'_>> {
        let awaited = if let Pace::WaitingFor(seat, _) = self.pace { Some(self.seat.nickname_of(seat)) } else { None };
        Some(Showing { spec: &self.spec, game: self.game.as_ref(), is_paused: false, awaited })
    }

    fn backdrop(&self) -> Option<(Backdrop, &dyn LiveGame)> {
        Some((
            self.game.backdrop().filter(|_| self.pace == Pace::Playing && self.forfeit.is_none())?,
            self.game.as_ref(),
        ))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let legend = match &self.forfeit {
            _ if self.is_over() => self.result.legend(),
            _ if self.is_out() => Legend::default().with(&[&controls::BACK], t!("leave", "나가기")),
            Some(_) => Confirm::legend(),
            None => {
                let legend = self.game.legend().without(&[&controls::PAUSE, &controls::HINT]);
                legend.with(&[&controls::BACK], t!("forfeit", "기권")).help()
            }
        };
        let stage = Stage { spec: &self.spec, game: self.game.as_ref() };
        let room = stage.draw(canvas, Viewer::Player, "", &legend);
        match &self.forfeit {
            _ if self.is_over() => self.result.draw(stage, None, canvas, room),
            Some(confirm) => confirm.draw(canvas),
            None => self.draw_wait(canvas),
        }
    }
}
