//! Between a connection's tasks and its session's thread. Neither side ever waits for the other.

use std::{
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    task::Wake,
    time::{Duration, Instant},
};

use ratatui::layout::Size;
use tokio::sync::mpsc::UnboundedSender;

use super::limits::Limits;
use crate::{
    app::plain::Left,
    arcade::{Dismissal, Door, Notice},
    background::lock,
    host::{
        driver::{Happening, Link},
        lines::Stream,
    },
    terminal::modes::{self, Input},
    ui::Lang,
};

/// A missed keepalive: a game pauses and a match waits, so that a dead link does not play it to its end.
pub const SILENCE: Duration = Duration::from_millis(3500);
const MOST_WAITING_BYTES: usize = 1 << 20;

/// Why the server ends a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Gone,
    Idle,
    Flood,
    Shutdown,
    Dismissed(Dismissal),
}

struct Mail {
    input: Vec<u8>,
    is_input_over: bool,
    /// Only the latest waits.
    notice: Option<Notice>,
    size: Size,
    is_resized: bool,
    has_news: bool,
    frames_under_way: usize,
    /// A frame was skipped, so the session wants to know when the link is free.
    awaits_room: bool,
    heard_at: Instant,
    ending: Option<Reason>,
}

impl Mail {
    /// If it is, the session is woken when it stops being so.
    fn is_busy(&mut self) -> bool {
        self.awaits_room = self.frames_under_way > 0;
        self.awaits_room
    }
}

pub struct Mailbox {
    mail: Mutex<Mail>,
    bell: Condvar,
}

impl Mailbox {
    pub fn new() -> Arc<Self> {
        let mail = Mail {
            input: Vec::new(),
            is_input_over: false,
            notice: None,
            size: Size::ZERO,
            is_resized: false,
            has_news: false,
            frames_under_way: 0,
            awaits_room: false,
            heard_at: Instant::now(),
            ending: None,
        };
        Arc::new(Self { mail: Mutex::new(mail), bell: Condvar::new() })
    }

    pub fn type_in(&self, bytes: &[u8]) {
        self.post(|mail| match mail.ending {
            Some(Reason::Flood) => {}
            _ if mail.input.len() < MOST_WAITING_BYTES => mail.input.extend(bytes),
            _ => mail.ending = mail.ending.or(Some(Reason::Flood)),
        });
    }

    pub fn end_input(&self) {
        self.post(|mail| mail.is_input_over = true);
    }

    /// A dimension of zero is ignored (RFC 4254, section 6.2).
    pub fn resize(&self, size: Size) {
        self.post(|mail| {
            let or_kept = |new: u16, old: u16| if new == 0 { old } else { new };
            mail.size = Size::new(or_kept(size.width, mail.size.width), or_kept(size.height, mail.size.height));
            mail.is_resized = true;
        });
    }

    pub fn end(&self, reason: Reason) {
        self.post(|mail| mail.ending = mail.ending.or(Some(reason)));
    }

    pub fn ending(&self) -> Option<Reason> {
        self.open().ending
    }

    pub fn ring(&self) {
        self.post(|_| {});
    }

    pub fn heard(&self) {
        let silent_for = std::mem::replace(&mut self.open().heard_at, Instant::now()).elapsed();
        if silent_for >= SILENCE {
            self.ring();
        }
    }

    pub fn frame_sent(&self) {
        let mut mail = self.open();
        mail.frames_under_way = mail.frames_under_way.saturating_sub(1);
        if std::mem::take(&mut mail.awaits_room) {
            drop(mail);
            self.ring();
        }
    }

    pub fn silent_for(&self) -> Duration {
        self.open().heard_at.elapsed()
    }

    fn open(&self) -> MutexGuard<'_, Mail> {
        lock(&self.mail)
    }

    fn wait_while(&self, timeout: Duration, must_wait: impl FnMut(&mut Mail) -> bool) -> MutexGuard<'_, Mail> {
        self.bell.wait_timeout_while(self.open(), timeout, must_wait).unwrap_or_else(PoisonError::into_inner).0
    }

    fn post(&self, change: impl FnOnce(&mut Mail)) {
        let mut mail = self.open();
        change(&mut mail);
        mail.has_news = true;
        drop(mail);
        self.bell.notify_one();
    }
}

impl Door for Mailbox {
    fn announce(&self, notice: Notice) {
        self.post(|mail| mail.notice = Some(notice));
    }

    fn show_out(&self, dismissal: Dismissal) {
        self.end(Reason::Dismissed(dismissal));
    }
}

impl Wake for Mailbox {
    fn wake(self: Arc<Self>) {
        self.ring();
    }
}

pub struct Remote {
    pub mailbox: Arc<Mailbox>,
    /// Unbounded only in type: no frame is made while one is under way.
    frames: UnboundedSender<Vec<u8>>,
    pub limits: Limits,
    /// These two are for what is said in lines.
    pub lang: Lang,
    has_terminal: bool,
    active_at: Instant,
    is_watching: bool,
    has_left_screen: bool,
    /// What the session was last told.
    is_silent: bool,
}

impl Remote {
    pub fn new(mailbox: Arc<Mailbox>, frames: UnboundedSender<Vec<u8>>, limits: Limits, has_terminal: bool) -> Self {
        Self {
            mailbox,
            frames,
            limits,
            lang: Lang::En,
            has_terminal,
            active_at: Instant::now(),
            is_watching: false,
            has_left_screen: false,
            is_silent: false,
        }
    }

    pub fn print(&mut self, text: &str) {
        Stream::send(self, if self.has_terminal { text.replace('\n', "\r\n") } else { text.into() }.into_bytes());
    }

    /// Waits while the client is behind and the session has not ended. One that stays behind is idle.
    fn wait_for_the_client(&self, is_behind: impl Fn(&mut Mail) -> bool) -> MutexGuard<'_, Mail> {
        let must_wait = |mail: &mut Mail| is_behind(mail) && mail.ending.is_none();
        let mut mail = self.mailbox.wait_while(self.limits.idle_time(), must_wait);
        if must_wait(&mut mail) {
            mail.ending = Some(Reason::Idle);
        }
        mail
    }
}

impl Link for Remote {
    fn size(&self) -> Size {
        let mut mail = self.mailbox.open();
        mail.is_resized = false;
        mail.size
    }

    fn largest(&self) -> Size {
        self.limits.largest_window()
    }

    fn wait(&mut self, timeout: Option<Duration>) -> Vec<Happening> {
        let idle = self.limits.idle_time();
        let until_idle = if self.has_left_screen { idle } else { idle.saturating_sub(self.active_at.elapsed()) };
        let timeout = timeout.unwrap_or(idle).min(until_idle);
        let mut mail = self.mailbox.wait_while(timeout, |mail| !mail.has_news);
        mail.has_news = false;
        if self.is_watching {
            self.active_at = Instant::now();
        }
        let is_idle = mail.input.is_empty() && self.active_at.elapsed() >= idle;
        mail.ending = mail.ending.or(is_idle.then_some(Reason::Idle));
        let is_silent = mail.heard_at.elapsed() >= SILENCE;
        let was_silent = std::mem::replace(&mut self.is_silent, is_silent);
        let happenings = [
            (is_silent != was_silent).then_some(Happening::Silent(is_silent)),
            std::mem::take(&mut mail.is_resized).then_some(Happening::Resize(mail.size)),
            Some(Happening::Bytes(std::mem::take(&mut mail.input))),
            mail.notice.take().map(Happening::Notice),
            mail.ending.map(|reason| {
                if matches!(reason, Reason::Gone | Reason::Flood) { Happening::Gone } else { Happening::Stop }
            }),
        ];
        happenings.into_iter().flatten().collect()
    }

    fn set_watching(&mut self, is_watching: bool) {
        self.is_watching = is_watching;
    }

    fn note_activity(&mut self) {
        self.active_at = Instant::now();
    }

    fn leave_screen(&mut self) {
        if !std::mem::replace(&mut self.has_left_screen, true) {
            Link::send(self, modes::leave(Input::Bytes));
        }
    }

    fn send(&mut self, bytes: Vec<u8>) {
        self.mailbox.open().frames_under_way += 1;
        self.frames.send(bytes).ok();
    }

    fn is_busy(&mut self) -> bool {
        self.mailbox.open().is_busy()
    }
}

impl Stream for Remote {
    fn receive(&mut self) -> Option<Vec<u8>> {
        loop {
            let mut mail =
                self.wait_for_the_client(|mail| mail.input.is_empty() && !mail.is_input_over && mail.notice.is_none());
            let Some(notice) = mail.notice.take() else {
                return Some(std::mem::take(&mut mail.input))
                    .filter(|input| !input.is_empty() && mail.ending.is_none());
            };
            drop(mail);
            self.print(&format!("{}\n", notice.words(self.lang)));
        }
    }

    /// Lines cannot be skipped as frames are, so this waits for a client that reads slowly.
    fn send(&mut self, bytes: Vec<u8>) {
        Link::send(self, bytes);
        drop(self.wait_for_the_client(Mail::is_busy));
    }

    fn sleep(&mut self, time: Duration) -> Result<(), Left> {
        self.mailbox.wait_while(time, |mail| mail.ending.is_none()).ending.map_or(Ok(()), |_| Err(Left))
    }
}
