//! The state shared by a connection's tasks and its session. Neither side ever waits for the other.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard},
    task::Wake,
    time::{Duration, Instant},
};

use ratatui::layout::Size;
use russh::ChannelId;
use tokio::sync::Notify;

use crate::{
    arcade::{ClientHandle, DisconnectReason, Notice},
    background::lock,
};

/// After this much silence a game pauses and a match waits, so that a dead link does not lose the game.
pub const SILENCE: Duration = Duration::from_millis(3500);
const MOST_WAITING_BYTES: usize = 1 << 20;

/// Why the server ends a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReason {
    Gone,
    Idle,
    Flood,
    Shutdown,
    Dismissed(DisconnectReason),
}

pub struct Mail {
    pub input: Vec<u8>,
    pub is_input_over: bool,
    /// The notice to show. A new one replaces it.
    pub notice: Option<Notice>,
    pub size: Size,
    pub is_resized: bool,
    pub has_news: bool,
    pub frames_under_way: usize,
    /// A frame was skipped, so the session wants to know when the link is free.
    awaits_room: bool,
    pub heard_at: Instant,
    pub ending: Option<EndReason>,
}

impl Mail {
    /// Whether a frame is still being sent. If so, the session is woken when the link is free.
    pub fn is_busy(&mut self) -> bool {
        self.awaits_room = self.frames_under_way > 0;
        self.awaits_room
    }
}

pub struct Mailbox {
    mail: Mutex<Mail>,
    changed: Notify,
}

impl Mailbox {
    fn new() -> Arc<Self> {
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
        Arc::new(Self { mail: Mutex::new(mail), changed: Notify::new() })
    }

    pub fn type_in(&self, bytes: &[u8]) {
        self.post(|mail| match mail.ending {
            Some(EndReason::Flood) => {}
            _ if mail.input.len() < MOST_WAITING_BYTES => mail.input.extend(bytes),
            _ => mail.ending = mail.ending.or(Some(EndReason::Flood)),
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

    pub fn end(&self, reason: EndReason) {
        self.post(|mail| mail.ending = mail.ending.or(Some(reason)));
    }

    pub fn ending(&self) -> Option<EndReason> {
        self.open().ending
    }

    pub fn notify(&self) {
        self.post(|_| {});
    }

    pub fn heard(&self) {
        let silent_for = std::mem::replace(&mut self.open().heard_at, Instant::now()).elapsed();
        if silent_for >= SILENCE {
            self.notify();
        }
    }

    pub fn frame_sent(&self) {
        let mut mail = self.open();
        mail.frames_under_way = mail.frames_under_way.saturating_sub(1);
        if std::mem::take(&mut mail.awaits_room) {
            drop(mail);
            self.notify();
        }
    }

    pub fn silent_for(&self) -> Duration {
        self.open().heard_at.elapsed()
    }

    pub fn open(&self) -> MutexGuard<'_, Mail> {
        lock(&self.mail)
    }

    pub async fn wait_while(&self, timeout: Duration, must_wait: impl Fn(&mut Mail) -> bool) -> MutexGuard<'_, Mail> {
        let wait = async {
            while must_wait(&mut self.open()) {
                self.changed.notified().await;
            }
        };
        tokio::time::timeout(timeout, wait).await.ok();
        self.open()
    }

    fn post(&self, change: impl FnOnce(&mut Mail)) {
        let mut mail = self.open();
        change(&mut mail);
        mail.has_news = true;
        drop(mail);
        self.changed.notify_one();
    }
}

/// The mailboxes of one connection's sessions.
#[derive(Default)]
pub struct Mailboxes(Mutex<BTreeMap<ChannelId, Arc<Mailbox>>>);

impl Mailboxes {
    pub fn count(&self) -> usize {
        lock(&self.0).len()
    }

    pub fn add(&self, channel: ChannelId) {
        lock(&self.0).insert(channel, Mailbox::new());
    }

    pub fn get(&self, channel: ChannelId) -> Option<Arc<Mailbox>> {
        lock(&self.0).get(&channel).cloned()
    }

    pub fn remove(&self, channel: ChannelId) {
        lock(&self.0).remove(&channel);
    }

    pub fn heard(&self) {
        lock(&self.0).values().for_each(|mailbox| mailbox.heard());
    }

    pub fn end_all(&self, reason: EndReason) {
        lock(&self.0).values().for_each(|mailbox| mailbox.end(reason));
    }
}

impl ClientHandle for Mailbox {
    fn announce(&self, notice: Notice) {
        self.post(|mail| mail.notice = Some(notice));
    }

    fn disconnect(&self, reason: DisconnectReason) {
        self.end(EndReason::Dismissed(reason));
    }
}

impl Wake for Mailbox {
    fn wake(self: Arc<Self>) {
        self.notify();
    }
}
