//! Watching a replay, with pause, speed, seeking, and steps from one decision to the next.

use ratatui::{layout::Size, widgets::Clear};

use crate::{
    app::{
        context::Context,
        parts::{result, stage::Stage},
        route::{HelpTopic, Recording, Route},
        screen::{Next, Screen},
    },
    engine::{Millis, Move, SetupError, earliest},
    games::{self, GameSpec, LiveGame, Place, Stop, Viewer},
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
    /// After a step, how many moves are made. Otherwise it is all of them up to `position`.
    made: Option<usize>,
    /// The place that `game` is at.
    played_to: Place,
    /// Found with the first step.
    stops: Vec<Stop>,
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
            made: None,
            played_to: Place::default(),
            stops: Vec::new(),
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
        self.made = None;
    }

    fn go_to(&mut self, place: Place) {
        self.seek(place.at * 4);
        self.made = Some(place.moves);
    }

    fn place(&self) -> Place {
        let at = self.time();
        Place { at, moves: self.made.unwrap_or_else(|| self.moves.partition_point(|recorded| recorded.at <= at)) }
    }

    /// Pauses at the nearest stop in one direction, and tells whether there was one.
    fn step(&mut self, is_forward: bool, is_wanted: fn(&Stop) -> bool) -> bool {
        if self.stops.is_empty() {
            self.stops = self.spec.start().map(|start| start.stops(&self.moves, self.length)).unwrap_or_default();
        }
        let (here, mut places) =
            (self.place(), self.stops.iter().filter(|stop| is_wanted(stop)).map(|stop| stop.place));
        let found = if is_forward { places.find(|place| *place > here) } else { places.rfind(|place| *place < here) };
        if let Some(place) = found {
            self.go_to(place);
        }
        self.is_paused = true;
        found.is_some()
    }

    /// Going back means playing again from the start, so the game follows only once for any number of keys.
    fn catch_up(&mut self) {
        let place = self.place();
        if place < std::mem::replace(&mut self.played_to, place)
            && let Ok(start) = self.spec.start()
        {
            self.game = start;
        }
        let (made, to_come) = self.moves.split_at(place.moves);
        self.game.follow(made.get(self.game.moves().len()..).unwrap_or_default(), place.at).ok();
        if self.is_paused {
            self.game.foresee(to_come, self.length);
        }
    }

    fn study(&mut self, letter: char, cx: &mut Context) -> Next {
        if matches!(letter, 't' | 'e') {
            self.catch_up();
        }
        match letter {
            'f' | 'b' if !self.step(letter == 'f', |stop| stop.is_fault) => {
                let count = self.stops.iter().filter(|stop| stop.is_fault).count();
                cx.tell(
                    t!(
                        "No more faults that way. This game has {0}.",
                        "그쪽에는 실수가 더 없습니다. 이 판의 실수는 {0}번입니다."
                    ),
                    &[&count],
                );
            }
            't' if let Some(setup) = self.game.practice() => {
                return Next::open_or_refuse(games::identify(setup).map(Route::Play).map_err(Into::into), cx);
            }
            'e' if let Some(position) = self.game.position() => return Next::Open(Route::Share(position)),
            _ => {}
        }
        Next::Stay
    }

    fn legend(&self) -> Legend {
        let legend = Legend::default();
        if self.is_paused && self.game.can_be_studied() {
            let legend = legend
                .fixed("Space", t!("play", "재생"))
                .fixed(", .", t!("piece", "블록"))
                .fixed("b f", t!("fault", "실수"));
            return legend.fixed("t", t!("take over", "이어서 연습")).fixed("e", t!("fumen", "테트보")).back();
        }
        let legend = legend.fixed("Space", t!("pause", "멈춤")).fixed(", .", t!("step", "한 수"));
        let legend = legend.with(&[&controls::LEFT, &controls::RIGHT], t!("5 s", "5초"));
        legend.with(&[&controls::UP, &controls::DOWN], t!("speed", "배속")).fixed("0-9", t!("jump", "이동")).back()
    }
}

impl Screen for Playback {
    fn enter(&mut self, cx: &mut Context) {
        self.synced_at = cx.now;
        self.advance(cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        let elapsed = cx.now - std::mem::replace(&mut self.synced_at, cx.now);
        if !self.is_paused {
            self.seek(self.position + elapsed * SPEEDS[self.speed]);
        }
    }

    fn before_frame(&mut self, _: &mut Context) {
        self.catch_up();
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
            (Some(Nav::Retry), _) | (_, Some(Code::Home)) => self.go_to(Place::default()),
            (_, Some(Code::End)) => self.seek(u64::MAX),
            (_, Some(Code::Char(digit @ '0'..='9'))) => self.seek(self.length * 4 * (digit as u64 - '0' as u64) / 10),
            (Some(Nav::Pick), _) | (_, Some(Code::Char(' '))) => self.is_paused ^= true,
            (_, code) if cx.look.prefs.binds(&controls::PAUSE, code) => self.is_paused ^= true,
            (_, Some(Code::Char(letter @ ('f' | 'b' | 't' | 'e')))) if self.game.can_be_studied() => {
                return self.study(letter, cx);
            }
            _ if event.typed() == Some(Code::Char(',')) => drop(self.step(false, |_| true)),
            _ if event.typed() == Some(Code::Char('.')) && !self.step(true, |_| true) => self.seek(u64::MAX),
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

    fn draw(&self, canvas: &mut Canvas) {
        let look = canvas.look;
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
        let room = stage.draw(canvas, viewer, &status, &self.legend());
        let progress = Meter { look, label: "".into(), value: self.time(), most: self.length, ink: Ink::Warn };
        canvas.draw(Clear, canvas.rule);
        canvas.draw(progress, canvas.rule);
        result::draw_for_watchers(stage, canvas, room);
    }
}
