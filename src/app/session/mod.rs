//! The stack of screens, and what happens to an event on its way to the top one.

mod frames;
#[cfg(feature = "ssh")]
mod online;

use std::collections::VecDeque;

use ratatui::layout::{Position, Size};

use super::{
    context::{CANNOT_OPEN, Context},
    launch::Launch,
    route::Route,
    router,
    screen::{InputMode, Next, Screen},
};
use crate::{
    background::Pending,
    core::{Millis, earliest},
    ui::{Code, Event, Key, Keyboard, Nav, Rhythm, WhileTooSmall, hotkeys, prefs, t},
};

/// The screen shows "Loading..." only for a load that takes longer than this.
const BRIEF_LOAD: Millis = 100;
/// Esc and Ctrl-C cancel a slow load. If keys were typed ahead, they do so only after this long, and drop those keys.
const LONG_LOAD: Millis = 2000;
const MOST_TYPED_AHEAD: usize = 100_000;
const QUIT: Code = Code::Ctrl('c');

pub struct Session {
    /// The menu is at the bottom. The session is over when it has gone too.
    screens: Vec<Box<dyn Screen>>,
    cx: Context,
    size: Size,
    opening: Option<Pending<anyhow::Result<Route>>>,
    loading_since: Option<Millis>,
    /// Events wait here while something loads, since they are meant for what it will show.
    typed_ahead: VecDeque<Event>,
    rhythm: Rhythm,
}

fn can_pause(screen: &dyn Screen) -> bool {
    screen.play_status().is_none_or(|status| status.can_pause)
}

impl Session {
    pub fn new(mut cx: Context, launch: Launch) -> anyhow::Result<Self> {
        let first = launch.route(&mut cx)?;
        let screens = vec![router::menu()];
        let mut session = Self {
            screens,
            cx,
            size: Size::ZERO,
            opening: None,
            loading_since: None,
            typed_ahead: VecDeque::new(),
            rhythm: Rhythm::default(),
        };
        if let Some(route) = first {
            session.go(Next::Open(route));
        }
        // The first screen may have been refused.
        if session.screens.len() == 1 {
            session.go(Next::Menu);
        }
        Ok(session)
    }

    pub fn is_over(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn is_typing(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.input_mode() == InputMode::Typing)
    }

    pub fn wants_mouse(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.input_mode() != InputMode::KeysOnly)
            && self.cx.look.prefs.is_on(&prefs::MOUSE)
            && !self.cx.look.capabilities.mouse_costs_esc
    }

    pub fn is_watching(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_watching())
    }

    /// Whether a key or a frame is sure to take little time.
    pub fn is_light(&self) -> bool {
        self.loading_since.is_none() && self.screens.last().is_some_and(|screen| screen.is_light())
    }

    /// Whether drawing should wait a moment for a load or a save. The event loop goes on meanwhile.
    pub fn holds_frame(&self) -> bool {
        self.brief_load_ends().or(self.cx.brief_write_ends()).is_some()
            || self.screens.last().and_then(|screen| screen.play_status()).is_some_and(|status| status.is_saving)
    }

    pub fn due(&self) -> Option<Millis> {
        let (top, covered) = self.screens.split_last()?;
        let running = covered.iter().filter(|screen| !can_pause(screen.as_ref())).chain([top]);
        earliest(running.map(|screen| screen.due(&self.cx)).chain([
            self.cx.notice_due(),
            self.brief_load_ends(),
            self.cx.brief_write_ends(),
        ]))
    }

    /// Uses no more of the window than `largest`.
    pub fn resize(&mut self, window: Size, largest: Size) {
        self.size = Size::new(window.width.min(largest.width), window.height.min(largest.height));
        if self.size != window {
            let message = t!(
                "Your window is over the limit of {0}x{1}, so only that much is used.",
                "창이 한도인 {0}x{1}보다 커서 그만큼만 사용합니다."
            );
            self.cx.tell(message, &[&largest.width, &largest.height]);
        }
    }

    pub fn advance(&mut self, now: Millis) {
        self.cx.now = now;
        #[cfg(feature = "ssh")]
        self.handle_news();
        let top = self.screens.len().saturating_sub(1);
        for (depth, screen) in self.screens.iter_mut().enumerate() {
            if depth == top || !can_pause(screen.as_ref()) {
                screen.advance(&mut self.cx);
            }
        }
        self.catch_up();
    }

    pub fn interrupt(&mut self) {
        self.on_top(|screen, cx| screen.interrupt(cx));
    }

    /// Effects are skipped on a slow link.
    pub fn set_slow(&mut self, is_slow: bool) {
        self.cx.look.capabilities.is_slow = is_slow;
    }

    pub fn set_reports_releases(&mut self, reports_releases: bool) {
        self.cx.look.capabilities.reports_releases = reports_releases;
    }

    /// Removes modifiers that are held as game keys. This must come before Ctrl with a letter is taken for a command.
    pub fn unmodified(&self, event: Event) -> Event {
        let Event::Key(key) = event else { return event };
        Event::Key(self.cx.keyboard.unmodified(key, |code| self.plays_with(code)))
    }

    pub fn handle(&mut self, mut event: Event) {
        if let Event::Key(key) = &mut event {
            *key = self.rhythm.mark(*key, self.cx.now);
        }
        let wants_out = event.pressed() == Some(QUIT) || self.cx.look.prefs.nav(&event) == Some(Nav::Back);
        let is_long = self.loading_since.is_some_and(|since| self.cx.now >= since + LONG_LOAD);
        if wants_out && (is_long || (self.is_load_slow() && self.typed_ahead.is_empty())) {
            self.typed_ahead.clear();
            if self.opening.take().is_none() || event.pressed() == Some(QUIT) {
                self.process(event);
            }
        } else if self.typed_ahead.len() < MOST_TYPED_AHEAD {
            self.typed_ahead.push_back(event);
        }
        self.catch_up();
    }

    /// Called once after each batch of events, before drawing.
    pub fn before_frame(&mut self) {
        if self.missing_room().is_some() {
            self.interrupt();
        }
        // A game that is covered by the help or the settings goes on saving.
        let top = self.screens.len().saturating_sub(1);
        for (depth, screen) in self.screens.iter_mut().enumerate() {
            if depth == top || screen.play_status().is_some() {
                screen.before_frame(&mut self.cx);
            }
        }
        if self.cx.collect_writes() {
            self.on_top(|screen, cx| screen.store_changed(cx));
        }
        self.catch_up();
        self.cx.report_damage();
        #[cfg(feature = "ssh")]
        self.publish();
    }

    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.cx.is_ringing)
    }

    pub fn take_clipboard(&mut self) -> Option<String> {
        self.cx.clipboard.take()
    }

    /// Closes every screen, which saves any game that is under way.
    pub fn close(&mut self) {
        self.unwind_to(0);
    }

    fn plays_with(&self, code: Code) -> bool {
        self.screens.last().is_some_and(|screen| screen.plays_with(code, &self.cx.look.prefs))
    }

    fn meanwhile(&self) -> WhileTooSmall {
        if self.is_watching() {
            WhileTooSmall::Watching
        } else if self.screens.iter().all(|screen| can_pause(screen.as_ref())) {
            WhileTooSmall::Paused
        } else {
            WhileTooSmall::OwnGameGoesOn
        }
    }

    fn missing_room(&self) -> Option<Size> {
        let needed = self.screens.last()?.needs();
        (needed.width > self.size.width || needed.height > self.size.height).then_some(needed)
    }

    fn brief_load_ends(&self) -> Option<Millis> {
        self.loading_since.map(|since| since + BRIEF_LOAD).filter(|end| *end > self.cx.now)
    }

    fn is_load_slow(&self) -> bool {
        self.loading_since.is_some() && self.brief_load_ends().is_none()
    }

    /// Applies finished loads, and then handles the events that were waiting for them.
    fn catch_up(&mut self) {
        loop {
            if let Some(opened) = self.opening.as_ref().and_then(Pending::take) {
                self.opening = None;
                match opened {
                    Ok(route) => self.go(Next::Open(route)),
                    Err(error) => self.refuse(&error),
                }
            }
            if let Some(screen) = self.screens.last_mut()
                && screen.is_loading()
            {
                screen.advance(&mut self.cx);
            }
            if self.opening.is_some() || self.screens.last().is_some_and(|screen| screen.is_loading()) {
                self.loading_since.get_or_insert(self.cx.now);
                return;
            }
            self.loading_since = None;
            let Some(event) = self.typed_ahead.pop_front() else { return };
            self.process(event);
        }
    }

    fn process(&mut self, event: Event) {
        self.dispatch(&event);
        if let Event::Key(key) = event {
            for code in hotkeys(key.code) {
                self.cx.keyboard.note(Key { code, ..key });
            }
        }
    }

    fn dispatch(&mut self, event: &Event) {
        match *event {
            _ if event.pressed() == Some(QUIT) => self.close(),
            Event::Focus(false) => {
                self.cx.keyboard = Keyboard::default();
                self.interrupt();
            }
            _ if self.missing_room().is_some() => {
                if self.meanwhile() != WhileTooSmall::OwnGameGoesOn && self.cx.look.prefs.nav(event) == Some(Nav::Back)
                {
                    self.go(Next::Menu);
                }
            }
            Event::Key(Key { code, .. })
                if code.is_modifier() && !self.plays_with(code) && self.cx.look.prefs.nav(event).is_none() => {}
            Event::Key(key) if !self.is_typing() => {
                for code in hotkeys(key.code) {
                    self.deliver(&Event::Key(Key { code, ..key }));
                }
            }
            Event::Scroll { .. } if !self.wants_mouse() => {}
            Event::Click { x, y } if self.wants_mouse() => {
                if let Some(target) = self.target_at(Position { x, y }) {
                    self.deliver(&Event::Choose(target));
                }
            }
            Event::Drag { x, y } => {
                if self.wants_mouse()
                    && let Some(target) = self.target_at(Position { x, y })
                {
                    self.deliver(&Event::DragOver(target));
                }
            }
            _ => self.deliver(event),
        }
    }

    fn deliver(&mut self, event: &Event) {
        let wants_help = self.cx.look.prefs.nav(event) == Some(Nav::Help);
        let Some(screen) = self.screens.last_mut() else { return };
        let next = if wants_help && let Some(topic) = screen.help() {
            screen.interrupt(&mut self.cx);
            Next::Open(Route::Help(topic))
        } else {
            screen.handle(event, &mut self.cx)
        };
        self.go(next);
    }

    fn refuse(&mut self, error: &dyn std::fmt::Display) {
        self.cx.tell(CANNOT_OPEN, &[error]);
    }

    fn go(&mut self, next: Next) {
        let depth = self.screens.len();
        let (kept, opened) = match next {
            Next::Stay => return,
            Next::Load(route) => {
                self.opening = Some(route);
                return;
            }
            Next::Open(route) => {
                let kept = if route.is_on_the_menu() { 1 } else { depth };
                match router::screen(route, &self.cx) {
                    Ok(screen) => (kept, Some(screen)),
                    Err(error) => return self.refuse(&error),
                }
            }
            Next::Back => (depth - 1, None),
            Next::Menu => (1, None),
            Next::Quit => (0, None),
        };
        self.opening = None;

        self.unwind_to(kept);
        self.screens.extend(opened);
        self.on_top(|screen, cx| screen.enter(cx));
    }

    fn unwind_to(&mut self, depth: usize) {
        while self.screens.len() > depth {
            self.on_top(|screen, cx| screen.close(cx));
            self.screens.pop();
        }
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        if let Some(screen) = self.screens.last_mut() {
            act(screen.as_mut(), &mut self.cx);
        }
    }
}
