//! One player or onlooker, on an open SSH channel. Each function returns `None` if the session is lost.

use std::{sync::Arc, time::Duration};

use russh::{Channel, ChannelMsg, client::Msg};
use tokio::time::{Instant, timeout_at};

use crate::{
    plan::{HARD_DROP, Plan},
    support::milliseconds,
};

pub const BEAT: Duration = Duration::from_millis(200);
const GIVE_UP_AFTER: Duration = Duration::from_secs(5);
/// A button that every result has.
const RESULT_WORD: &[u8] = b"Replay";
/// A result ignores keys for its first 0.7 s.
const READING_A_RESULT: Duration = Duration::from_secs(1);
/// The rival accepts the rematch, and a count of 3 s follows.
const BEFORE_A_REMATCH: Duration = Duration::from_secs(4);
const PLAY_AGAIN: &str = "r";

#[derive(Default)]
pub struct Report {
    /// For each key, the milliseconds from when it was due to the next output. So a load that falls behind counts too.
    pub times: Vec<f64>,
    pub hard_drops: usize,
    pub games_ended: usize,
}

pub struct Player {
    channel: Channel<Msg>,
    sees_a_result: bool,
    report: Report,
}

impl Player {
    pub fn new(channel: Channel<Msg>) -> Self {
        Self { channel, sees_a_result: false, report: Report::default() }
    }

    pub async fn play(mut self, plan: Arc<Plan>, start: Instant, end: Instant) -> Option<Report> {
        let mut keys = plan.keys();
        let mut due = start;
        while due < end {
            self.read_until(due).await?;
            if self.sees_a_result {
                due = self.play_again(&plan, due).await?;
                keys = plan.keys();
            } else {
                self.press(keys.next()?, due).await?;
                due += BEAT;
            }
        }
        Some(self.report)
    }

    pub async fn look_on(mut self, end: Instant) -> Option<Report> {
        self.read_until(end).await?;
        Some(self.report)
    }

    /// Returns when the first key of the new game is due.
    async fn play_again(&mut self, plan: &Plan, now: Instant) -> Option<Instant> {
        let read_at = now + READING_A_RESULT;
        self.read_until(read_at).await?;
        self.press(PLAY_AGAIN, read_at).await?;
        self.report.games_ended += 1;
        let begins_at = read_at + if plan.command.is_empty() { BEFORE_A_REMATCH } else { BEAT };
        self.read_until(begins_at).await?;
        self.sees_a_result = false;
        Some(begins_at)
    }

    async fn press(&mut self, key: &'static str, due: Instant) -> Option<()> {
        self.channel.data_bytes(key.as_bytes()).await.ok()?;
        self.read_once(due + GIVE_UP_AFTER).await?;
        self.report.times.push(milliseconds(due.elapsed()));
        if key == HARD_DROP {
            self.report.hard_drops += 1;
        }
        Some(())
    }

    async fn read_until(&mut self, deadline: Instant) -> Option<()> {
        while self.read_once(deadline).await? {}
        Some(())
    }

    /// Returns whether any output came before the deadline.
    async fn read_once(&mut self, deadline: Instant) -> Option<bool> {
        loop {
            let Ok(message) = timeout_at(deadline, self.channel.wait()).await else { return Some(false) };
            if let ChannelMsg::Data { data } = message? {
                self.sees_a_result |= data.windows(RESULT_WORD.len()).any(|bytes| bytes == RESULT_WORD);
                return Some(true);
            }
        }
    }
}
