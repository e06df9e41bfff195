//! A client's terminal as its session sees it, both for full-screen play and for plain mode.

use std::{
    sync::{Arc, MutexGuard},
    time::{Duration, Instant},
};

use ratatui::layout::Size;
use tokio::{runtime::Handle, sync::mpsc::UnboundedSender, task::block_in_place};

use super::{
    limits::Limits,
    mailbox::{EndReason, Mail, Mailbox, SILENCE},
};
use crate::{
    app::plain::Left,
    host::{
        driver::{HostEvent, Link},
        lines::Stream,
    },
    terminal::modes::{self, Input},
    ui::Lang,
};

pub struct Remote {
    pub mailbox: Arc<Mailbox>,
    /// The channel is unbounded but stays short, since no frame is made while another is being sent.
    frames: UnboundedSender<Vec<u8>>,
    pub limits: Limits,
    /// `lang` and `has_terminal` are for output in lines of text.
    pub lang: Lang,
    pub has_terminal: bool,
    active_at: Instant,
    is_watching: bool,
    has_left_screen: bool,
    /// Whether the session was last told that the client is silent.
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

    /// Sends text without waiting for the client to read it.
    pub fn print(&mut self, text: &str) {
        let text = if self.has_terminal { text.replace('\n', "\r\n") } else { text.into() };
        Link::send(self, text.into_bytes());
    }

    /// The async form of [`Link::wait`].
    pub async fn next_events(&mut self, timeout: Option<Duration>) -> Vec<HostEvent> {
        let idle = self.limits.idle_time();
        let until_idle = if self.has_left_screen { idle } else { idle.saturating_sub(self.active_at.elapsed()) };
        let timeout = timeout.unwrap_or(idle).min(until_idle);
        let mut mail = self.mailbox.wait_while(timeout, |mail| !mail.has_news).await;
        mail.has_news = false;
        if self.is_watching {
            self.active_at = Instant::now();
        }
        let is_idle = mail.input.is_empty() && self.active_at.elapsed() >= idle;
        if is_idle && mail.ending.is_none() {
            mail.ending = Some(EndReason::Idle);
        }

        let mut events = Vec::new();
        let is_silent = mail.heard_at.elapsed() >= SILENCE;
        if is_silent != self.is_silent {
            self.is_silent = is_silent;
            events.push(HostEvent::Silent(is_silent));
        }
        if std::mem::take(&mut mail.is_resized) {
            events.push(HostEvent::Resize(mail.size));
        }
        events.push(HostEvent::Bytes(std::mem::take(&mut mail.input)));
        if let Some(notice) = mail.notice.take() {
            events.push(HostEvent::Notice(notice));
        }
        match mail.ending {
            Some(EndReason::Gone | EndReason::Flood) => events.push(HostEvent::Gone),
            Some(_) => events.push(HostEvent::Stop),
            None => {}
        }
        events
    }

    /// Waits while `is_behind` holds and the session has not ended. If that lasts too long, the session ends as idle.
    fn wait_for_the_client(&self, is_behind: impl Fn(&mut Mail) -> bool) -> MutexGuard<'_, Mail> {
        let must_wait = |mail: &mut Mail| is_behind(mail) && mail.ending.is_none();
        let mut mail = block_on(self.mailbox.wait_while(self.limits.idle_time(), must_wait));
        if must_wait(&mut mail) {
            mail.ending = Some(EndReason::Idle);
        }
        mail
    }
}

/// This must not run on a Tokio worker. Call it under `block_in_place`, or on a thread that has entered the runtime.
fn block_on<T>(wait: impl Future<Output = T>) -> T {
    Handle::current().block_on(wait)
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

    fn wait(&mut self, timeout: Option<Duration>) -> Vec<HostEvent> {
        block_on(self.next_events(timeout))
    }

    fn run_blocking<T>(work: impl FnOnce() -> T) -> T {
        block_in_place(work)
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
                let input = std::mem::take(&mut mail.input);
                if input.is_empty() || mail.ending.is_some() {
                    return None;
                }
                return Some(input);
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
        let mail = block_on(self.mailbox.wait_while(time, |mail| mail.ending.is_none()));
        if mail.ending.is_some() { Err(Left) } else { Ok(()) }
    }
}
