//! One side of a match between two people. Nothing pauses it but a player who drops.

use ratatui::{layout::Size, style::Style};

use super::{
    Confirm, ResultCard, Saver, Stage,
    result::{Buttons, Choice},
};
use crate::{
    app::{
        Context, GameSpec, Player,
        arcade::{Pace, Seat, Showing},
        screen::{Next, Screen},
        screens::{Help, Lobby, Playback},
    },
    engine::{Millis, earliest},
    games::{LiveGame, Topic, Viewer},
    store::accounts::GUEST_PREFIX,
    ui::{Canvas, Event, Ink, Nav, Prefs, controls, t, wrap_centred},
};

const NOTE_WIDTH: u16 = 36;
const NO_PAUSE: &Topic = &Topic {
    title: t!("The match goes on", "대전은 계속됩니다"),
    body: t!("Your pieces keep falling while you read this.", "이 화면을 보는 동안에도 블록은 떨어집니다."),
};

pub struct Duel {
    seat: Seat,
    spec: GameSpec,
    game: Box<dyn LiveGame>,
    saver: Saver,
    pace: Pace,
    forfeit: Option<Confirm>,
    buttons: Buttons,
}

impl Duel {
    pub fn new(seat: Seat, cx: &Context) -> anyhow::Result<Self> {
        let spec = seat.spec();
        Ok(Self {
            game: spec.start()?,
            saver: Saver::new(&spec, cx.player.clone(), 0),
            pace: Pace::Playing,
            forfeit: None,
            buttons: Buttons::new(t!("Rematch", "재대결"), t!("Lobby", "로비")),
            seat,
            spec,
        })
    }

    fn stage(&self) -> Stage<'_> {
        Stage { spec: &self.spec, game: self.game.as_ref() }
    }

    fn let_go(&mut self, prefs: &Prefs) {
        self.pace = self.seat.sync(self.game.as_mut(), |game, _| game.reset_controls(prefs));
    }

    /// The absent player's loss is stored for them, unless they were a guest and so keep nothing.
    fn claim_forfeit(&mut self, cx: &mut Context) {
        if let Some((player, spec, game)) =
            self.seat.forfeit_rival().filter(|(player, ..)| !player.starts_with(GUEST_PREFIX))
        {
            Saver::new(&spec, Player { id: player, ..cx.player }, 0).close(game.as_ref(), cx);
        }
        self.pace = self.seat.sync(self.game.as_mut(), |_, _| {});
    }

    fn after_the_match(&mut self, event: &Event, cx: &mut Context) -> Next {
        match (self.buttons.handle(event, &cx.look.prefs, cx.now), &cx.visit) {
            (Some(Choice::Replay), _) => return Playback::of(&self.spec.setup, self.game.as_ref(), cx),
            (Some(Choice::Again), Some(visit)) if !visit.offer_rematch(&self.seat) => {
                cx.tell(t!("Your rival has left.", "상대가 나갔습니다."), &[]);
            }
            (Some(_), _) => {}
            (None, _) => return Next::Stay,
        }
        Next::Home(Some(Box::new(Lobby::default())))
    }

    fn note(&self, canvas: &mut Canvas) {
        let (text, time) = match self.pace {
            Pace::Playing => return,
            Pace::Starting(time) => (t!("Against {0}. Starting in {1}", "{0} 님과 대전. {1}초 뒤 시작"), time),
            Pace::RivalAway(time) => {
                (t!("{0} has dropped, and forfeits in {1}", "{0} 님의 연결이 끊겼습니다. {1}초 뒤 기권 처리"), time)
            }
        };
        let lines = wrap_centred(
            &canvas.look.fill(text, &[&self.seat.rival(), &time.div_ceil(1000)]),
            NOTE_WIDTH,
            Style::new(),
        );
        let inside = canvas.dialog("", Ink::Warn, (NOTE_WIDTH, lines.len() as u16));
        canvas.lines(inside, lines);
    }
}

impl Screen for Duel {
    fn enter(&mut self, cx: &mut Context) {
        self.let_go(&cx.look.prefs);
    }

    fn advance(&mut self, cx: &mut Context) {
        self.pace = self.seat.sync(self.game.as_mut(), |_, _| {});
        self.forfeit.take_if(|_| matches!(self.pace, Pace::RivalAway(_)));
        if self.pace == Pace::RivalAway(0) {
            self.claim_forfeit(cx);
        }
    }

    fn due(&self, cx: &Context) -> Option<Millis> {
        let wait = match self.pace {
            Pace::Playing => self.game.next_change(),
            Pace::Starting(time) | Pace::RivalAway(time) => Some(time.saturating_sub(1) % 1000 + 1),
        };
        earliest([wait.map(|wait| cx.now + wait), self.saver.due(false, cx.now)])
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        if self.game.outcome().is_some() {
            return if self.saver.is_stalled() { Next::Stay } else { self.after_the_match(event, cx) };
        }
        self.buttons.overhear(event, cx.now);
        let prefs = &cx.look.prefs;
        if let Some(is_sure) = Confirm::resolve(&mut self.forfeit, event, prefs) {
            if is_sure {
                self.pace = self.seat.sync(self.game.as_mut(), |game, _| game.give_up());
            }
        } else if prefs.nav(event) == Some(Nav::Back) || prefs.binds(&controls::PAUSE, event.pressed()) {
            self.let_go(prefs);
            self.forfeit =
                Some(Confirm::new(t!("A match cannot pause. Forfeit it?", "대전은 멈출 수 없습니다. 기권할까요?")));
        } else {
            self.pace = self.seat.sync(self.game.as_mut(), |game, pace| match pace {
                Pace::Playing => drop(game.react(event, prefs)),
                Pace::Starting(_) | Pace::RivalAway(_) => game.reset_controls(prefs),
            });
        }
        Next::Stay
    }

    fn before_frame(&mut self, cx: &mut Context) {
        if self.game.outcome().is_some() {
            self.saver.catch_up(self.game.as_ref(), cx);
        }
    }

    fn interrupt(&mut self, cx: &mut Context) {
        self.let_go(&cx.look.prefs);
    }

    fn close(&mut self, cx: &mut Context) {
        self.interrupt(cx);
        if self.game.outcome().is_some() {
            self.saver.close(self.game.as_ref(), cx);
        }
    }

    fn needs(&self, available: Size) -> Size {
        self.game.size(available)
    }

    fn help(&self) -> Option<Help> {
        Some(Help::game(self.spec.cabinet, self.spec.mode).about(NO_PAUSE))
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn showing(&self) -> Option<Showing<'_>> {
        Some(Showing { stage: self.stage(), is_hidden: false })
    }

    fn draw(&self, canvas: &mut Canvas) {
        let is_over = self.game.outcome().is_some();
        let legend = match &self.forfeit {
            _ if is_over => Buttons::legend(),
            Some(_) => Confirm::legend(),
            None => self
                .game
                .legend()
                .without(&[&controls::PAUSE, &controls::HINT])
                .with(&[&controls::BACK], t!("forfeit", "기권"))
                .help(),
        };
        self.stage().draw(canvas, Viewer::Player, "", &legend);
        match &self.forfeit {
            _ if is_over && self.saver.is_stalled() => {}
            _ if is_over => ResultCard { stage: self.stage(), own: Some((&self.saver, &self.buttons)) }.draw(canvas),
            Some(confirm) => confirm.draw(canvas),
            None => self.note(canvas),
        }
    }
}
