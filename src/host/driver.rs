//! The one loop: sleep until input or a deadline, advance, apply, and draw. Every terminal host runs it.

use std::{
    panic::{self, AssertUnwindSafe},
    time::{Duration, Instant},
};

use ratatui::{buffer::Buffer, layout::Size};

use crate::{
    app::Session,
    engine::{Millis, earliest},
    terminal::{Decoder, Painter, modes::Modes},
    ui::{Code, Event},
};

pub enum Happening {
    Bytes(Vec<u8>),
    /// An event that the host has decoded, or has made from a signal.
    Event(Event),
    Resize(Size),
    /// The far end has stopped answering, or answers again.
    Silent(bool),
    /// The terminal has gone, or the program is told to stop.
    End,
}

/// A terminal at the other end of something.
pub trait Link {
    fn size(&self) -> Size;

    /// The largest part of a window that is drawn on.
    fn largest(&self) -> Size {
        Size::new(1000, 500)
    }

    /// Sleeps until something happens, the link stops being busy, or the time is up.
    fn wait(&mut self, timeout: Option<Duration>) -> Vec<Happening>;

    /// Never blocks.
    fn send(&mut self, bytes: Vec<u8>);

    /// Earlier bytes are still on their way. Frames are skipped meanwhile, so none is ever queued.
    fn is_busy(&mut self) -> bool;

    /// While the player watches a game, they are not idle.
    fn set_watching(&mut self, _is_watching: bool) {}

    /// Hands the terminal to the shell for a while, where there is one.
    fn suspend(&mut self) {}
}

struct Driver<'a> {
    session: &'a mut Session,
    link: &'a mut dyn Link,
    decoder: Decoder,
    painter: Painter,
    modes: Modes,
    frame: Buffer,
}

/// Runs a session to its end. Its game is saved on every way out, a panic included.
pub fn drive(session: &mut Session, link: &mut dyn Link) {
    let (decoder, painter, modes, frame) = Default::default();
    let ran = panic::catch_unwind(AssertUnwindSafe(|| Driver { session, link, decoder, painter, modes, frame }.run()));
    session.close();
    ran.unwrap_or_else(|payload| panic::resume_unwind(payload));
}

impl Driver<'_> {
    fn run(&mut self) {
        let started = Instant::now();
        self.resize(self.link.size());
        self.session.advance(0);
        while !self.session.is_over() {
            self.session.before_frame();
            if !self.session.holds_frame() && !self.link.is_busy() {
                self.paint();
            }
            if self.session.is_over() {
                return;
            }
            self.link.set_watching(self.session.is_watching());
            let due = earliest([self.session.due(), self.decoder.due()]);
            let happenings =
                self.link.wait(due.map(|due| Duration::from_millis(due).saturating_sub(started.elapsed())));
            let now = started.elapsed().as_millis() as Millis;
            self.session.advance(now);
            happenings.into_iter().for_each(|happening| self.absorb(happening, now));
            self.absorb(Happening::Bytes(Vec::new()), now);
        }
    }

    fn absorb(&mut self, happening: Happening, now: Millis) {
        match happening {
            Happening::Bytes(bytes) => self.decoder.feed(&bytes, now).into_iter().for_each(|event| self.handle(event)),
            Happening::Event(event) => {
                self.decoder.overhear(&event, now);
                self.handle(event);
            }
            Happening::Resize(size) => self.resize(size),
            Happening::Silent(is_silent) => self.session.set_silent(is_silent),
            Happening::End => self.session.close(),
        }
    }

    fn handle(&mut self, event: Event) {
        match event.pressed() {
            Some(Code::Ctrl('l')) => (self.painter, self.modes) = Default::default(),
            Some(Code::Ctrl('z')) => {
                self.session.interrupt();
                self.session.before_frame();
                self.link.suspend();
            }
            // Only so that tests can see what a panic leaves behind. Release builds lack it.
            #[cfg(debug_assertions)]
            Some(Code::Function(12)) if std::env::var_os("SAMPAN_F12_PANICS").is_some() => panic!("F12 was pressed"),
            _ => self.session.handle(event),
        }
    }

    fn resize(&mut self, reported: Size) {
        let or_usual = |reported: u16, usual: u16| if reported == 0 { usual } else { reported };
        self.session
            .resize(Size::new(or_usual(reported.width, 80), or_usual(reported.height, 24)), self.link.largest());
        // Even a window that comes back to its old size has lost what it showed.
        self.painter = Painter::default();
    }

    fn paint(&mut self) {
        let mut bytes = Vec::new();
        self.modes
            .switch_to(Modes { mouse: self.session.wants_mouse(), plain_text: self.session.is_typing() }, &mut bytes);
        let cursor = self.session.draw(&mut self.frame);
        self.painter.paint(&mut self.frame, cursor, &mut bytes);
        if !bytes.is_empty() {
            self.link.send(bytes);
        }
    }
}
