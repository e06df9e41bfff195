//! Watching a replay, with pause, speed, seeking, and steps from one decision to the next.

use ratatui::layout::Size;

use crate::{
    app::{
        context::Context,
        opening,
        parts::{display::GameDisplay, result, timeline::Timeline},
        route::{HelpTopic, Recording},
        screen::{Next, Screen},
    },
    core::{Millis, SetupError, earliest},
    interface::{RecordPosition, ReplayResponse, Viewer},
    ui::{Code, Event, Legend, Nav, Surface, controls, format, t},
};

/// The playback speeds, in quarters of the real speed.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
const REAL_SPEED: usize = 2;
const SEEK: Millis = 5000;
const SHORTEST_FRAME: Millis = 16;

pub struct Playback {
    timeline: Timeline,
    /// Quarters of a millisecond beyond the timeline's position, so that slow motion loses no time.
    quarters: u64,
    speed: usize,
    is_paused: bool,
    synced_at: Millis,
    /// The keys that the game adds, updated before each frame.
    games_keys: Option<Legend>,
}

impl Playback {
    pub fn new(recording: Recording) -> Result<Self, SetupError> {
        Ok(Self {
            timeline: Timeline::new(recording)?,
            quarters: 0,
            speed: REAL_SPEED,
            is_paused: false,
            synced_at: 0,
            games_keys: None,
        })
    }

    fn time(&self) -> Millis {
        self.timeline.position().at
    }

    fn step(&mut self, is_forward: bool) {
        let here = self.timeline.position();
        let mut positions = self.timeline.decisions().iter().copied();
        let found = if is_forward {
            positions.find(|position| *position > here)
        } else {
            positions.rfind(|position| *position < here)
        };
        match found {
            Some(position) => self.timeline.go_to(position),
            None if is_forward => self.timeline.seek(Millis::MAX),
            None => {}
        }
        self.is_paused = true;
    }

    fn offer_to_the_game(&mut self, key: char, cx: &mut Context) -> Next {
        cx.dismiss_notice();
        match self.timeline.offer_key(key, self.is_paused, &cx.look) {
            ReplayResponse::Nothing => {}
            ReplayResponse::PauseAt(position) => {
                self.timeline.go_to(position);
                self.is_paused = true;
            }
            ReplayResponse::PauseAndTell(message) => {
                cx.notify(&message);
                self.is_paused = true;
            }
            ReplayResponse::Go(destination) => {
                return Next::open_or_refuse(opening::destination(destination, &self.timeline.spec), cx);
            }
        }
        Next::Stay
    }

    /// In a pause the game's own keys take the place of the usual ones.
    fn legend(&self) -> Legend {
        let usual = if self.is_paused && self.games_keys.is_some() {
            Legend::default().fixed("Space", t!("play", "재생"))
        } else {
            Legend::default()
                .fixed("Space", t!("pause", "멈춤"))
                .fixed(", .", t!("step", "한 수"))
                .with(&[&controls::LEFT, &controls::RIGHT], t!("5 s", "5초"))
                .with(&[&controls::UP, &controls::DOWN], t!("speed", "배속"))
                .fixed("0-9", t!("jump", "이동"))
        };
        usual.followed_by(self.games_keys.clone().unwrap_or_default()).back()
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
            let quarters = self.quarters + elapsed * SPEEDS[self.speed];
            self.timeline.seek(self.time() + quarters / 4);
            self.quarters = quarters % 4;
        }
    }

    fn before_frame(&mut self, _: &mut Context) {
        self.timeline.catch_up();
        self.timeline.look_ahead(self.is_paused);
        self.games_keys = self.timeline.game.extension().map(|extension| extension.replay_legend(self.is_paused));
    }

    fn due(&self, cx: &Context) -> Option<Millis> {
        let Timeline { game, length, .. } = &self.timeline;
        if self.is_paused || self.time() >= *length {
            return None;
        }
        let next = earliest([
            self.timeline.next_move_at(),
            game.next_change(cx.look.motion()).map(|wait| game.now() + wait),
            Some((self.time() / 1000 + 1) * 1000),
            Some(*length),
        ])?;
        let wait = (next.saturating_sub(self.time()) * 4).div_ceil(SPEEDS[self.speed]).max(SHORTEST_FRAME);
        Some(self.synced_at + wait)
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        match (cx.look.prefs.nav(event), event.pressed(), event.typed()) {
            (Some(Nav::Back), ..) => return Next::Back,
            (Some(Nav::Left), ..) => self.timeline.seek(self.time().saturating_sub(SEEK)),
            (Some(Nav::Right), ..) => self.timeline.seek(self.time() + SEEK),
            (Some(Nav::Up), ..) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Some(Nav::Down), ..) => self.speed = self.speed.saturating_sub(1),
            (Some(Nav::Retry), ..) | (_, Some(Code::Home), _) => self.timeline.go_to(RecordPosition::default()),
            (_, Some(Code::End), _) => self.timeline.seek(Millis::MAX),
            (_, Some(Code::Char(digit @ '0'..='9')), _) => {
                self.timeline.seek(self.timeline.length * (digit as u64 - '0' as u64) / 10)
            }
            (Some(Nav::Pick), ..) | (_, Some(Code::Char(' ')), _) => self.is_paused ^= true,
            (_, code, _) if cx.look.prefs.binds(&controls::PAUSE, code) => self.is_paused ^= true,
            (.., Some(Code::Char(sign @ (',' | '.')))) => self.step(sign == '.'),
            (_, Some(Code::Char(key)), _) => return self.offer_to_the_game(key, cx),
            _ => {}
        }
        Next::Stay
    }

    fn needs(&self) -> Size {
        self.timeline.game.smallest()
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic::of(&self.timeline.spec))
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let pace = if self.is_paused {
            look.say(t!("Paused", "일시정지")).into()
        } else {
            format!("x{}", SPEEDS[self.speed] as f32 / 4.0)
        };
        let [time, length] = [self.time(), self.timeline.length].map(format::clock);
        let status = look.fill(t!("Replay {0} / {1} {2}", "다시 보기 {0} / {1} {2}"), &[&time, &length, &pace]);
        let display = GameDisplay { spec: &self.timeline.spec, game: self.timeline.game.as_ref() };
        let is_stopped = self.is_paused || self.time() == self.timeline.length;
        let viewer = if is_stopped { Viewer::PausedWatcher } else { Viewer::Watcher };
        let room = display.draw(surface, viewer, &status, self.legend());
        surface.progress(self.time(), self.timeline.length);
        result::draw_for_watchers(display, surface, room);
    }
}
