//! Keeps the store up to date with one game, with at most one save under way.

use std::time::Duration;

use crate::{
    app::{Context, GameSpec, Player, context::CANNOT_SAVE},
    engine::{Millis, Setup},
    games::LiveGame,
    store::{
        Receipt, StoreError,
        runs::{self, Save},
    },
};

/// A running game saves on any wake-up this long after its last save, which gravity usually provides.
const SAVE_AFTER: Millis = 900;
const SAVE_BY: Millis = 1500;
/// How long a turn or a result may wait to be stored before it shows. A healthy store needs a thousandth of this.
const PATIENCE: Duration = Duration::from_millis(400);
const ASK_AGAIN: Millis = 100;
const TRY_AGAIN: Millis = 3000;

/// How far a game has come: its moves, its clock, and whether it has had a hint.
type Progress = (usize, Millis, bool);

pub struct Saver {
    pub hinted: bool,
    pub is_best: bool,
    pub has_failed: bool,
    player: Player,
    setup: Setup,
    is_practice: bool,
    /// With only this many moves, the game holds nothing of the player's that is not stored somewhere already.
    idle_moves: Option<usize>,
    /// Time alone is progress, as it is when pieces fall.
    time_counts: bool,
    lease: i64,
    stored_moves: usize,
    sent: Option<Progress>,
    sent_at: Millis,
    pending: Option<Receipt<bool>>,
    is_stalled: bool,
}

impl Saver {
    pub fn new(spec: &GameSpec, player: Player, opening_moves: usize) -> Self {
        Self {
            hinted: false,
            is_best: false,
            has_failed: false,
            player,
            setup: spec.setup.clone(),
            is_practice: spec.start().is_ok_and(|game| spec.unranked(game.as_ref(), false).is_some()),
            idle_moves: spec.cabinet.questions.is_empty().then_some(opening_moves),
            time_counts: spec.cabinet.factory.is_real_time,
            lease: Self::new_lease(),
            stored_moves: 0,
            sent: None,
            sent_at: 0,
            pending: None,
            is_stalled: false,
        }
    }

    pub fn new_lease() -> i64 {
        rand::random()
    }

    pub fn resumed(self, lease: i64, game: &dyn LiveGame, hinted: bool) -> Self {
        let stored_moves = game.moves().len();
        Self { lease, hinted, stored_moves, idle_moves: None, sent: Some((stored_moves, game.now(), hinted)), ..self }
    }

    pub fn is_ranked(&self) -> bool {
        !self.hinted && !self.is_practice
    }

    /// The store has kept a save waiting for longer than a frame can.
    pub fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    pub fn has_new_moves(&self, game: &dyn LiveGame) -> bool {
        self.sent.map_or(0, |(moves, ..)| moves) < game.moves().len()
    }

    pub fn due(&self, is_running: bool, now: Millis) -> Option<Millis> {
        let by = is_running.then_some((self.sent_at + SAVE_BY).max(now + ASK_AGAIN));
        self.is_stalled.then_some(now + ASK_AGAIN).or(by).or(self.has_failed.then_some(self.sent_at + TRY_AGAIN))
    }

    /// Saves now and then, and never waits.
    pub fn keep_up(&mut self, game: &dyn LiveGame, cx: &mut Context) {
        self.collect(Duration::ZERO, cx);
        if cx.now >= self.sent_at + SAVE_AFTER {
            self.send(game, cx);
        }
    }

    /// Saves everything, so that what the next frame shows is already safe.
    pub fn catch_up(&mut self, game: &dyn LiveGame, cx: &mut Context) {
        self.sent.take_if(|_| self.has_failed && self.pending.is_none() && cx.now >= self.sent_at + TRY_AGAIN);
        self.flush(game, if self.is_stalled { Duration::ZERO } else { PATIENCE }, cx);
    }

    pub fn close(&mut self, game: &dyn LiveGame, cx: &mut Context) {
        self.flush(game, PATIENCE, cx);
        if self.pending.take().is_some() || self.has_failed {
            // Nobody will be here to hear the answer, so what is queued last is the whole game.
            (self.stored_moves, self.sent) = (0, None);
            self.send(game, cx);
        }
    }

    pub fn discard(&self, cx: &Context) {
        let lease = self.lease;
        cx.store.tell(move |connection| runs::abandon(connection, lease));
    }

    fn flush(&mut self, game: &dyn LiveGame, patience: Duration, cx: &mut Context) {
        while self.collect(patience, cx) && self.send(game, cx) {}
        self.is_stalled = self.pending.is_some();
    }

    /// Tells whether the way is clear for another save.
    fn collect(&mut self, patience: Duration, cx: &mut Context) -> bool {
        let Some(receipt) = &self.pending else { return true };
        let Some(answer) = receipt.wait(patience) else { return false };
        (self.pending, self.is_stalled) = (None, false);
        match answer {
            Ok(is_best) => {
                (self.is_best, self.has_failed) = (is_best, false);
                self.stored_moves = self.sent.map_or(0, |(moves, ..)| moves);
            }
            // Once this player makes a move, the whole record goes in again as a run of their own.
            Err(StoreError::Taken) => {
                (self.idle_moves, self.time_counts) = (Some(self.stored_moves), false);
                (self.stored_moves, self.sent, self.has_failed) = (0, None, false);
            }
            Err(error) if !self.has_failed => {
                self.has_failed = true;
                cx.tell(CANNOT_SAVE, &[&error]);
            }
            Err(_) => {}
        }
        true
    }

    /// Tells whether there was anything to send.
    fn send(&mut self, game: &dyn LiveGame, cx: &Context) -> bool {
        let progress = (game.moves().len(), game.now(), self.hinted);
        let has_moved_on = game.outcome().is_some() || (self.time_counts && game.now() >= SAVE_AFTER);
        let is_idle = self.idle_moves == Some(game.moves().len()) && !has_moved_on;
        if self.pending.is_some() || self.sent == Some(progress) || is_idle {
            return false;
        }
        let save = Save {
            player: self.player.id.clone(),
            lease: self.lease,
            setup: self.setup.clone(),
            first_move: self.stored_moves,
            moves: game.moves()[self.stored_moves..].to_vec(),
            clock: game.now(),
            hinted: self.hinted,
            is_ranked: self.is_ranked() && !game.was_bot_late(),
            outcome: game.outcome(),
            quota_bytes: self.player.quota_bytes,
        };
        self.pending = Some(cx.store.tell(move |connection| runs::save(connection, &save)));
        (self.sent, self.sent_at) = (Some(progress), cx.now);
        true
    }
}
