//! A client's terminal, as its session has it: for frames, or for lines.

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
    /// Unbounded only in type: no frame is made while one is under way.
    frames: UnboundedSender<Vec<u8>>,
    pub limits: Limits,
    /// These two are for what is said in lines.
    pub lang: Lang,
    pub has_terminal: bool,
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

    /// It does not wait for the client to read the text.
    pub fn print(&mut self, text: &str) {
        Link::send(self, if self.has_terminal { text.replace('\n', "\r\n") } else { text.into() }.into_bytes());
    }

    /// [`Link::wait`] with no thread.
    pub async fn host_events(&mut self, timeout: Option<Duration>) -> Vec<HostEvent> {
        let idle = self.limits.idle_time();
        let until_idle = if self.has_left_screen { idle } else { idle.saturating_sub(self.active_at.elapsed()) };
        let timeout = timeout.unwrap_or(idle).min(until_idle);
        let mut mail = self.mailbox.wait_while(timeout, |mail| !mail.has_news).await;
        mail.has_news = false;
        if self.is_watching {
            self.active_at = Instant::now();
        }
        let is_idle = mail.input.is_empty() && self.active_at.elapsed() >= idle;
        mail.ending = mail.ending.or(is_idle.then_some(EndReason::Idle));
        let is_silent = mail.heard_at.elapsed() >= SILENCE;
        let was_silent = std::mem::replace(&mut self.is_silent, is_silent);
        let host_events = [
            (is_silent != was_silent).then_some(HostEvent::Silent(is_silent)),
            std::mem::take(&mut mail.is_resized).then_some(HostEvent::Resize(mail.size)),
            Some(HostEvent::Bytes(std::mem::take(&mut mail.input))),
            mail.notice.take().map(HostEvent::Notice),
            mail.ending.map(|reason| {
                if matches!(reason, EndReason::Gone | EndReason::Flood) { HostEvent::Gone } else { HostEvent::Stop }
            }),
        ];
        host_events.into_iter().flatten().collect()
    }

    /// Waits while the client is behind and the session has not ended. One that stays behind is idle.
    fn wait_for_the_client(&self, is_behind: impl Fn(&mut Mail) -> bool) -> MutexGuard<'_, Mail> {
        let must_wait = |mail: &mut Mail| is_behind(mail) && mail.ending.is_none();
        let mut mail = block_on(self.mailbox.wait_while(self.limits.idle_time(), must_wait));
        if must_wait(&mut mail) {
            mail.ending = Some(EndReason::Idle);
        }
        mail
    }
}

/// Only off Tokio's workers: under `block_in_place`, or on a thread that has entered the runtime.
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
        block_on(self.host_events(timeout))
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
        block_on(self.mailbox.wait_while(time, |mail| mail.ending.is_none())).ending.map_or(Ok(()), |_| Err(Left))
    }
}
