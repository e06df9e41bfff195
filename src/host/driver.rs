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

/// A terminal that has not answered a roll call by then never will, and is waited for no more.
const MUTE_AFTER: Millis = 800;
const LONGEST_GOODBYE: Millis = 3000;
/// More input than fingers make between two frames.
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

/// A terminal at the other end of something.
pub trait Link {
    fn size(&self) -> Size;

    /// The largest part of a window that is drawn on.
    fn largest(&self) -> Size {
        Size::new(1000, 500)
    }

    /// Sleeps until something happens, the link stops being busy, or the time is up.
    fn wait(&mut self, timeout: Option<Duration>) -> Vec<HostEvent>;

    /// Never blocks.
    fn send(&mut self, bytes: Vec<u8>);

    /// Earlier bytes are still on their way. Frames are skipped meanwhile, so none is ever queued.
    fn is_busy(&mut self) -> bool;

    /// While the player watches a game, they are not idle.
    fn set_watching(&mut self, _is_watching: bool) {}

    /// The player has done something. The terminal's own answers do not count.
    fn note_activity(&mut self) {}

    fn input(&self) -> Input {
        Input::Bytes
    }

    /// For a console, whose mouse no bytes can switch.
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

    /// Hands the terminal to that shell for a while.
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
    /// After Ctrl-L. A roll call follows that frame, so that a script can tell when it has the whole screen.
    is_repaint_asked_for: bool,
    lag: Lag,
    is_gone: bool,
}

/// Runs a session to its end on this thread. Its game is saved on every way out, a panic included.
pub fn drive(session: &mut Session, link: &mut impl Link) {
    let ran = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut driver = Driver::start(session, link);
        while !driver.session.is_over() {
            let host_events = driver.link.wait(driver.time_to_sleep());
            driver.step(host_events);
        }
        driver.say_goodbye();
    }));
    session.close();
    ran.unwrap_or_else(|payload| panic::resume_unwind(payload));
}

impl<'a, L: Link> Driver<'a, L> {
    /// Sends the first frame.
    pub fn start(session: &'a mut Session, link: &'a mut L) -> Self {
        let (decoder, painter, modes, frame, lag) = Default::default();
        let started = Instant::now();
        let mut driver = Self {
            session,
            link,
            decoder,
            painter,
            modes,
            frame,
            started,
            status_queries: 0,
            is_repaint_asked_for: false,
            lag,
            is_gone: false,
        };
        driver.query_status();
        driver.resize(driver.link.size());
        driver.session.advance(0);
        driver.show();
        driver
    }

    /// Until the next step is due though nothing happens.
    pub fn time_to_sleep(&self) -> Option<Duration> {
        earliest([self.session.due(), self.decoder.due()]).map(|due| self.time_until(due))
    }

    pub fn step(&mut self, host_events: Vec<HostEvent>) {
        let is_little =
            |host_event: &HostEvent| matches!(host_event, HostEvent::Bytes(bytes) if bytes.len() <= MOST_LIGHT_BYTES);
        self.work(host_events.iter().all(is_little), |driver| {
            let now = driver.now();
            driver.session.advance(now);
            host_events.into_iter().for_each(|host_event| driver.absorb(host_event, now));
            driver.absorb(HostEvent::Bytes(Vec::new()), now);
            driver.work(true, Self::show);
        });
    }

    /// A step asks again for each key and for its frame, since any key may open a screen that is not light.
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

    /// Puts the modes back, and reads until the terminal shows that it has. What it sent under them until then, such as
    /// the release of the key that quit, would otherwise be typed into the shell.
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
            for host_event in self.link.wait(Some(self.time_until(deadline))) {
                self.is_gone |= matches!(host_event, HostEvent::Gone);
                if let HostEvent::Bytes(bytes) = host_event {
                    self.decoder.feed(&bytes, self.now());
                }
            }
        }
    }

    fn absorb(&mut self, host_event: HostEvent, now: Millis) {
        self.is_gone |= matches!(host_event, HostEvent::Gone);
        match host_event {
            HostEvent::Bytes(bytes) => {
                self.decoder.is_typing = self.session.is_typing();
                let events = self.decoder.feed(&bytes, now);
                if self.decoder.answers >= self.status_queries.max(1) {
                    self.lag.all_answered(now);
                }
                events.into_iter().for_each(|event| self.handle(event));
            }
            HostEvent::Event(event) => {
                self.decoder.overhear(&event, now);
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
            // Only so that tests can see what a panic leaves behind. Release builds lack it.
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
        let (is_busy, now) = (self.link.is_busy(), self.now());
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
        bytes.extend(self.session.take_bell().then_some(modes::BELL));
        bytes.extend(self.session.take_clipboard().iter().flat_map(|text| modes::copy(text)));
        self.follow_with_a_status_query(&mut bytes);
        if !bytes.is_empty() {
            self.link.send(bytes);
        }
    }

    fn follow_with_a_status_query(&mut self, frame: &mut Vec<u8>) {
        let was_asked_for = std::mem::take(&mut self.is_repaint_asked_for);
        if self.lag.follow_frame(frame.len(), self.now()) {
            frame.extend(modes::STATUS_QUERY);
            // Any earlier one has been answered, or lost.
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

    /// Panics at any work that it is told may take long.
    struct Hurried;

    impl Link for Hurried {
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
            panic!("at length")
        }
    }

    #[test]
    fn only_a_few_keys_that_stay_in_the_game_are_done_in_passing() {
        let is_done_in_passing = |keys: &str| {
            let (mut game, mut link) = (TestSession::new("tetris classic", speaking(Lang::En)), Hurried);
            let mut driver = Driver::start(&mut game.session, &mut link);
            panic::catch_unwind(AssertUnwindSafe(|| driver.step(vec![HostEvent::Bytes(keys.into())]))).is_ok()
        };
        assert_eq!(["hlx ", "p", &"x".repeat(65), "?"].map(is_done_in_passing), [true, true, false, false]);
    }
}
