//! The one loop: sleep until input or a deadline, advance, apply, and draw. Every terminal host runs it.

use std::{
    panic::{self, AssertUnwindSafe},
    time::{Duration, Instant},
};

use ratatui::layout::Size;

use super::lag::Lag;
use crate::{
    app::Session,
    core::{Millis, earliest},
    terminal::{
        Decoder, Painter,
        modes::{self, Input, Modes},
    },
    ui::{Code, Event, Frame},
};

/// A terminal that has not answered a status query by this time is assumed never to answer.
const MUTE_AFTER: Millis = 800;
const LONGEST_GOODBYE: Millis = 3000;
/// The most input that still counts as light work. It is more than anybody types between two frames.
const MOST_LIGHT_BYTES: usize = 64;
const USUAL_FRAME_BYTES: usize = 256;

pub enum HostEvent {
    Bytes(Vec<u8>),
    /// An event that the host has decoded, or has made from a signal.
    Event(Event),
    Resize(Size),
    /// The far end has stopped answering, or answers again.
    #[cfg(feature = "ssh")]
    Silent(bool),
    #[cfg(feature = "ssh")]
    Notice(crate::arcade::Notice),
    /// The program is told to stop.
    Stop,
    /// The terminal has gone.
    Gone,
}

/// A connection to a terminal, local or remote.
pub trait Link {
    fn size(&self) -> Size;

    /// The largest part of a window that is drawn on.
    fn largest(&self) -> Size {
        Size::new(1000, 500)
    }

    /// Sleeps until something happens, the link stops being busy, or the time is up.
    fn wait(&mut self, timeout: Option<Duration>) -> Vec<HostEvent>;

    /// Queues bytes for the terminal, and never blocks.
    fn send(&mut self, bytes: Vec<u8>);

    /// Whether earlier bytes are still being sent. Frames are skipped meanwhile, so none is ever queued.
    fn is_busy(&mut self) -> bool;

    /// While the player watches a game, they are not idle.
    fn set_watching(&mut self, _is_watching: bool) {}

    /// Notes input from the player. The terminal's own answers do not count.
    fn note_activity(&mut self) {}

    fn input(&self) -> Input {
        Input::Bytes
    }

    /// Switches mouse reports on the Windows console, where escape sequences cannot.
    fn set_mouse(&mut self, _is_on: bool) {}

    /// Sends [`modes::leave`], unless that has been done since the screen was last entered.
    fn leave_screen(&mut self);

    /// Does work that may take long. A host whose sessions share threads first moves the others off this one.
    fn run_blocking<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    fn has_shell(&self) -> bool {
        false
    }

    /// Hands the terminal back to the shell until the program is resumed.
    fn suspend(&mut self) {}
}

pub struct Driver<'a, L> {
    pub session: &'a mut Session,
    pub link: &'a mut L,
    decoder: Decoder,
    painter: Painter,
    modes: Modes,
    frame: Frame,
    started: Instant,
    status_queries: usize,
    /// Set by Ctrl-L. A status query follows the repaint, so that a script can tell when it has the whole screen.
    is_repaint_asked_for: bool,
    lag: Lag,
    is_gone: bool,
}

/// Runs a session to its end on this thread. Its game is saved on every way out, a panic included.
pub fn drive(session: &mut Session, link: &mut impl Link) {
    let ran = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut driver = Driver::start(session, link);
        while !driver.session.is_over() {
            let events = driver.link.wait(driver.time_to_sleep());
            driver.step(events);
        }
        driver.say_goodbye();
    }));
    session.close();
    ran.unwrap_or_else(|payload| panic::resume_unwind(payload));
}

impl<'a, L: Link> Driver<'a, L> {
    /// Sends the first frame.
    pub fn start(session: &'a mut Session, link: &'a mut L) -> Self {
        let mut driver = Self {
            session,
            link,
            decoder: Decoder::default(),
            painter: Painter::default(),
            modes: Modes::default(),
            frame: Frame::default(),
            started: Instant::now(),
            status_queries: 0,
            is_repaint_asked_for: false,
            lag: Lag::default(),
            is_gone: false,
        };
        driver.query_status();
        driver.resize(driver.link.size());
        driver.session.advance(0);
        driver.show();
        driver
    }

    /// The time until the next step is due, if no input comes first.
    pub fn time_to_sleep(&self) -> Option<Duration> {
        earliest([self.session.due(), self.decoder.due()]).map(|due| self.time_until(due))
    }

    pub fn step(&mut self, events: Vec<HostEvent>) {
        let is_little = |event: &HostEvent| matches!(event, HostEvent::Bytes(bytes) if bytes.len() <= MOST_LIGHT_BYTES);
        self.work(events.iter().all(is_little), |driver| {
            let now = driver.now();
            driver.session.advance(now);
            for event in events {
                driver.absorb(event, now);
            }
            driver.absorb(HostEvent::Bytes(Vec::new()), now);
            driver.work(true, Self::show);
        });
    }

    /// Runs `work` directly if it is sure to be quick, and otherwise through [`Link::run_blocking`]. A step decides
    /// this again for each key and for its frame, since any key may open a slow screen.
    fn work(&mut self, is_little: bool, work: impl FnOnce(&mut Self)) {
        if is_little && self.session.is_light() { work(self) } else { L::run_blocking(|| work(self)) }
    }

    fn show(&mut self) {
        self.session.before_frame();
        if !self.session.is_over() && !self.session.holds_frame() {
            self.paint_unless_busy();
        }
        self.link.set_watching(self.session.is_watching());
    }

    fn now(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }

    fn time_until(&self, time: Millis) -> Duration {
        Duration::from_millis(time).saturating_sub(self.started.elapsed())
    }

    fn query_status(&mut self) {
        if self.link.input() == Input::Bytes {
            self.link.send(modes::STATUS_QUERY.to_vec());
            self.status_queries += 1;
        }
    }

    /// Restores the terminal's modes, and reads input until the terminal confirms that. Input sent under the old modes,
    /// such as the release of the key that quit, would otherwise be typed into the shell.
    pub fn say_goodbye(&mut self) {
        self.link.leave_screen();
        let deadline = match self.lag.round_trip {
            Some(round_trip) => self.now() + (MUTE_AFTER + 2 * round_trip).min(LONGEST_GOODBYE),
            None if self.decoder.reports_releases => self.now() + MUTE_AFTER,
            None => MUTE_AFTER,
        };
        if !self.is_gone && self.now() < deadline {
            self.query_status();
        }
        while !self.is_gone && self.decoder.answers < self.status_queries && self.now() < deadline {
            for event in self.link.wait(Some(self.time_until(deadline))) {
                self.is_gone |= matches!(event, HostEvent::Gone);
                if let HostEvent::Bytes(bytes) = event {
                    self.decoder.feed(&bytes, self.now());
                }
            }
        }
    }

    fn absorb(&mut self, event: HostEvent, now: Millis) {
        self.is_gone |= matches!(event, HostEvent::Gone);
        match event {
            HostEvent::Bytes(bytes) => {
                self.decoder.is_typing = self.session.is_typing();
                let events = self.decoder.feed(&bytes, now);
                if self.decoder.answers >= self.status_queries.max(1) {
                    self.lag.all_answered(now);
                }
                for event in events {
                    self.handle(event);
                }
            }
            HostEvent::Event(event) => {
                self.decoder.track(&event, now);
                self.handle(event);
            }
            HostEvent::Resize(size) => self.resize(size),
            #[cfg(feature = "ssh")]
            HostEvent::Silent(is_silent) => self.session.set_silent(is_silent),
            #[cfg(feature = "ssh")]
            HostEvent::Notice(notice) => self.session.announce(&notice),
            HostEvent::Stop | HostEvent::Gone => self.session.close(),
        }
    }

    fn handle(&mut self, event: Event) {
        self.link.note_activity();
        let event = self.session.unmodified(event);
        match event.pressed() {
            Some(Code::Ctrl('l')) => {
                self.painter = Painter::default();
                self.modes = Modes::default();
                self.is_repaint_asked_for = true;
            }
            Some(Code::Ctrl('z')) => {
                self.session.interrupt();
                self.session.before_frame();
                if self.link.has_shell() {
                    self.say_goodbye();
                    self.link.suspend();
                }
            }
            // This key lets tests see what a panic leaves behind. Release builds lack it.
            #[cfg(debug_assertions)]
            Some(Code::Function(12)) if std::env::var_os("SAMPAN_F12_PANICS").is_some() => panic!("F12 was pressed"),
            _ => self.work(true, |driver| driver.session.handle(event)),
        }
    }

    fn resize(&mut self, reported: Size) {
        let or_usual = |reported: u16, usual: u16| if reported == 0 { usual } else { reported };
        self.session
            .resize(Size::new(or_usual(reported.width, 80), or_usual(reported.height, 24)), self.link.largest());
        // Even a window that comes back to its old size has lost what it showed.
        self.painter = Painter::default();
    }

    fn paint_unless_busy(&mut self) {
        let is_busy = self.link.is_busy();
        let now = self.now();
        self.lag.set_busy(is_busy, now);
        self.session.set_slow(self.lag.is_slow(now));
        self.session.set_reports_releases(self.decoder.reports_releases || self.link.input() == Input::Console);
        if !is_busy {
            self.paint();
        }
    }

    fn paint(&mut self) {
        let mut bytes = Vec::with_capacity(USUAL_FRAME_BYTES);
        let wanted = Modes { mouse: self.session.wants_mouse(), plain_text: self.session.is_typing() };
        if wanted.mouse != self.modes.mouse {
            self.link.set_mouse(wanted.mouse);
        }
        self.modes.switch_to(wanted, self.link.input(), &mut bytes);
        self.session.draw(&mut self.frame);
        self.painter.paint(&self.frame, &mut bytes);
        if self.session.take_bell() {
            bytes.push(modes::BELL);
        }
        if let Some(text) = self.session.take_clipboard() {
            bytes.extend(modes::copy(&text));
        }
        self.follow_with_a_status_query(&mut bytes);
        if !bytes.is_empty() {
            self.link.send(bytes);
        }
    }

    fn follow_with_a_status_query(&mut self, frame: &mut Vec<u8>) {
        let was_asked_for = std::mem::take(&mut self.is_repaint_asked_for);
        if self.lag.follow_frame(frame.len(), self.now()) {
            frame.extend(modes::STATUS_QUERY);
            // Any earlier query has been answered or lost.
            self.status_queries = self.decoder.answers + 1;
        } else if was_asked_for && self.link.input() == Input::Bytes {
            frame.extend(modes::STATUS_QUERY);
            self.status_queries += 1;
        }
    }
}

#[cfg(test)]
#[cfg(feature = "ssh")]
mod tests {
    use super::*;
    use crate::{
        app::tests::test_session::{TestSession, speaking},
        ui::Lang,
    };

    /// A link that panics at any blocking work.
    struct NeverBlocks;

    impl Link for NeverBlocks {
        fn size(&self) -> Size {
            Size::new(80, 24)
        }

        fn wait(&mut self, _: Option<Duration>) -> Vec<HostEvent> {
            Vec::new()
        }

        fn send(&mut self, _: Vec<u8>) {}

        fn is_busy(&mut self) -> bool {
            false
        }

        fn leave_screen(&mut self) {}

        fn run_blocking<T>(_: impl FnOnce() -> T) -> T {
            panic!("blocking work")
        }
    }

    #[test]
    fn only_a_few_keys_that_stay_in_the_game_run_without_blocking() {
        let runs_without_blocking = |keys: &str| {
            let mut game = TestSession::new("tetris classic", speaking(Lang::En));
            let mut link = NeverBlocks;
            let mut driver = Driver::start(&mut game.session, &mut link);
            panic::catch_unwind(AssertUnwindSafe(|| driver.step(vec![HostEvent::Bytes(keys.into())]))).is_ok()
        };
        assert_eq!(["hlx ", "p", &"x".repeat(65), "?"].map(runs_without_blocking), [true, true, false, false]);
    }
}
