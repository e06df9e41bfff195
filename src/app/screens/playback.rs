//! Watching a replay, with pause, speed and seeking.

use ratatui::{layout::Size, widgets::Clear};

use crate::{
    app::{
        context::Context,
        parts::{result, stage::Stage},
        route::{HelpTopic, Recording},
        screen::{Next, Screen},
    },
    engine::{Millis, Move, SetupError, earliest},
    games::{GameSpec, LiveGame, Viewer},
    ui::{Canvas, Code, Event, Ink, Legend, Meter, Nav, controls, format, t},
};

/// In quarters of the real speed.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
const REAL_SPEED: usize = 2;
const SEEK: Millis = 5000;
const SHORTEST_FRAME: Millis = 16;

pub struct Playback {
    spec: GameSpec,
    moves: Vec<Move>,
    length: Millis,
    game: Box<dyn LiveGame>,
    /// The place in the game, in quarters of a millisecond so that slow motion loses none.
    position: u64,
    /// The place that `game` is at.
    played_to: u64,
    speed: usize,
    is_paused: bool,
    synced_at: Millis,
}

impl Playback {
    pub fn new(Recording { spec, moves, length }: Recording) -> Result<Self, SetupError> {
        Ok(Self {
            game: spec.start()?,
            spec,
            moves,
            length,
            position: 0,
            played_to: 0,
            speed: REAL_SPEED,
            is_paused: false,
            synced_at: 0,
        })
    }

    fn time(&self) -> Millis {
        self.position / 4
    }

    fn seek(&mut self, position: u64) {
        self.position = position.min(self.length * 4);
    }
}

impl Screen for Playback {
    fn enter(&mut self, cx: &mut Context) {
        self.synced_at = cx.now;
        self.advance(cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        let elapsed = cx.now - std::mem::replace(&mut self.synced_at, cx.now);
        self.seek(self.position + if self.is_paused { 0 } else { elapsed * SPEEDS[self.speed] });
    }

    /// Going back means playing again from the start, so the game follows only once for any number of keys.
    fn before_frame(&mut self, _: &mut Context) {
        if self.position < self.played_to
            && let Ok(start) = self.spec.start()
        {
            self.game = start;
        }
        self.played_to = self.position;
        let reached = self.moves.partition_point(|recorded| recorded.at <= self.time());
        let moves = self.moves.get(self.game.moves().len()..reached).unwrap_or_default();
        self.game.follow(moves, self.position / 4).ok();
    }

    fn due(&self, cx: &Context) -> Option<Millis> {
        let next_move = self.moves.get(self.game.moves().len()).map(|recorded| recorded.at);
        let next = earliest([
            next_move,
            self.game.next_change(cx.look.motion()).map(|wait| self.game.now() + wait),
            Some((self.time() / 1000 + 1) * 1000),
            Some(self.length),
        ])?;
        let wait = (next * 4).saturating_sub(self.position).div_ceil(SPEEDS[self.speed]).max(SHORTEST_FRAME);
        (!self.is_paused && self.time() < self.length).then_some(self.synced_at + wait)
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        match (cx.look.prefs.nav(event), event.pressed()) {
            (Some(Nav::Back), _) => return Next::Back,
            (Some(Nav::Left), _) => self.seek(self.position.saturating_sub(SEEK * 4)),
            (Some(Nav::Right), _) => self.seek(self.position + SEEK * 4),
            (Some(Nav::Up), _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Some(Nav::Down), _) => self.speed = self.speed.saturating_sub(1),
            (Some(Nav::Retry), _) | (_, Some(Code::Home)) => self.seek(0),
            (_, Some(Code::End)) => self.seek(u64::MAX),
            (_, Some(Code::Char(digit @ '0'..='9'))) => self.seek(self.length * 4 * (digit as u64 - '0' as u64) / 10),
            (Some(Nav::Pick), _) | (_, Some(Code::Char(' '))) => self.is_paused ^= true,
            (_, code) => self.is_paused ^= cx.look.prefs.binds(&controls::PAUSE, code),
        }
        Next::Stay
    }

    fn needs(&self) -> Size {
        self.game.smallest()
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic::of(&self.spec))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let legend = Legend::default()
            .fixed("Space", t!("pause", "멈춤"))
            .with(&[&controls::LEFT, &controls::RIGHT], t!("5 s", "5초"));
        let legend = legend
            .with(&[&controls::UP, &controls::DOWN], t!("speed", "배속"))
            .fixed("0-9", t!("jump", "건너뛰기"))
            .back();
        let pace = if self.is_paused {
            look.say(t!("Paused", "일시정지")).into()
        } else {
            format!("x{}", SPEEDS[self.speed] as f32 / 4.0)
        };
        let [time, length] = [self.time(), self.length].map(format::clock);
        let status = look.fill(t!("Replay {0} / {1} {2}", "다시 보기 {0} / {1} {2}"), &[&time, &length, &pace]);
        let stage = Stage { spec: &self.spec, game: self.game.as_ref() };
        let stands = self.is_paused || self.time() == self.length;
        let viewer = if stands { Viewer::WatcherOfAStill } else { Viewer::Watcher };
        let room = stage.draw(canvas, viewer, &status, &legend);
        let progress = Meter { look, label: "".into(), value: self.time(), most: self.length, ink: Ink::Warn };
        canvas.draw(Clear, canvas.rule);
        canvas.draw(progress, canvas.rule);
        result::draw_for_watchers(stage, canvas, room);
    }
}
