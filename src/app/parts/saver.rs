//! Keeps the store up to date with one game, and hands the store whatever is left when the screen closes.

use jiff::Timestamp;

use super::display::GameDisplay;
use crate::{
    app::context::{CANNOT_SAVE, Context},
    background::Pending,
    core::Millis,
    interface::{LiveGame, Unranked},
    results,
    store::{
        self, Base, Exclusion, Lease, RunId, Save, Saved, StoreError, Stored,
        autosave::{Answer, Progress, Request, SAVE_AFTER, SaveSchedule, Status, Want},
    },
    ui::{Text, t},
};

/// The note about saving for the top of the screen, if one is needed.
pub fn note(status: Status) -> Option<Text> {
    match status {
        Status::Safe { .. } | Status::Saving => None,
        Status::Stalled => Some(t!("Saving...", "저장 중...")),
        Status::Failing => Some(t!("Cannot save", "저장 불가")),
    }
}

enum Receipt {
    Check(Pending<store::Result<()>>),
    Save(Pending<store::Result<Saved>>),
}

pub struct Saver {
    pub hinted: bool,
    exclusion: Option<Exclusion>,
    schedule: SaveSchedule,
    receipt: Option<Receipt>,
    lease: Lease,
    /// The number of moves before the player made any in this session. A resumed real-time game has `None`.
    opening_moves: Option<usize>,
    /// A result keeps the time of its ending, however often saving it is tried.
    ended_at: Option<Timestamp>,
}

impl Saver {
    pub fn new(opening_moves: usize) -> Self {
        Self {
            hinted: false,
            exclusion: None,
            schedule: SaveSchedule::new(),
            receipt: None,
            lease: Lease::fresh(),
            opening_moves: Some(opening_moves),
            ended_at: None,
        }
    }

    pub fn resumed(id: RunId, display: GameDisplay, hinted: bool) -> Self {
        let progress = progress(display, hinted);
        let schedule = SaveSchedule::resumed(Base { id, length: progress.moves }, progress);
        let opening_moves = if display.spec.is_real_time() { None } else { Some(progress.moves) };
        Self { hinted, schedule, opening_moves, ..Self::new(0) }
    }

    /// Lets the program make moves of its own, such as those that apply the settings. Such moves alone cause no save,
    /// since a save would take the run from another session that has it open.
    pub fn without_the_player(&mut self, game: &mut dyn LiveGame, act: impl FnOnce(&mut dyn LiveGame)) {
        let is_untouched = self.opening_moves == Some(game.moves().len());
        act(game);
        if is_untouched {
            self.opening_moves = Some(game.moves().len());
        }
    }

    pub fn status(&self, now: Millis) -> Status {
        self.schedule.status(now)
    }

    pub fn unranked(&self, GameDisplay { spec, game }: GameDisplay) -> Option<Unranked> {
        spec.unranked(game, self.hinted).or(self.exclusion.map(results::unranked_for))
    }

    pub fn due(&self, now: Millis) -> Option<Millis> {
        self.schedule.due(now)
    }

    /// Whether there is anything to save. Time in a real-time game counts, and so does having seen a secret seed's
    /// game.
    pub fn has_begun(&self, GameDisplay { spec, game }: GameDisplay) -> bool {
        let has_run = spec.is_real_time() && game.now() >= SAVE_AFTER;
        let has_moved = self.opening_moves != Some(game.moves().len()) || game.outcome().is_some();
        has_moved || self.hinted || has_run || spec.setup.is_seed_secret
    }

    /// Collects the store's answer and sends the next request, without waiting.
    pub fn update(&mut self, display: GameDisplay, is_in_motion: bool, cx: &mut Context) {
        let progress = self.progress(display);
        let has_new_turn = !display.spec.is_real_time() && progress.moves > self.schedule.safe_moves();
        let want = if !self.has_begun(display) {
            Want::Nothing
        } else if is_in_motion && !has_new_turn {
            Want::Soon(progress)
        } else {
            Want::Now(progress)
        };
        loop {
            if let Some(request) = self.schedule.next(want, cx.now) {
                self.receipt = Some(match request {
                    Request::Check => Receipt::Check(cx.store.check(cx.player.clone())),
                    Request::Save { first_move } => Receipt::Save(cx.store.save(self.save(display, first_move, cx))),
                });
            }
            let Some(answer) = self.collect(cx) else { return };
            self.apply_answer(answer, cx);
        }
    }

    pub fn close(&mut self, display: GameDisplay, cx: &mut Context) {
        // The answer holds the run's id, without which the last save could be taken for another game.
        if let Some(answer) = self.collect(cx) {
            self.apply_answer(answer, cx);
        }
        if self.has_begun(display) && !self.schedule.is_safe(self.progress(display)) {
            cx.track(cx.store.save_whole(self.save(display, 0, cx)));
        }
    }

    pub fn discard(&self, cx: &mut Context) {
        cx.track(cx.store.abandon(self.lease));
    }

    fn apply_answer(&mut self, answer: Answer, cx: &mut Context) {
        self.schedule.on_answer(answer);
        let Answer::Saved(Saved::Stored(Stored { exclusion, shortage, .. })) = answer else { return };
        if exclusion == Some(Exclusion::PlayedTwice) && exclusion != self.exclusion {
            let message = t!(
                "This game has also been played on from an earlier save, so it is kept but not ranked.",
                "이 게임은 이전 저장에서도 이어서 진행되어, 보관은 되지만 순위에 오르지 않습니다."
            );
            cx.tell(message, &[]);
        }
        self.exclusion = exclusion.or(self.exclusion);
        cx.warn_of(shortage);
    }

    fn progress(&self, display: GameDisplay) -> Progress {
        progress(display, self.hinted)
    }

    fn save(&mut self, GameDisplay { spec, game }: GameDisplay, first_move: usize, cx: &Context) -> Save {
        let save = results::save(spec, game, cx.player.clone(), self.hinted, first_move);
        let made_at = if save.finish.is_some() { *self.ended_at.get_or_insert(save.made_at) } else { save.made_at };
        Save { lease: self.lease, base: self.schedule.base, made_at, ..save }
    }

    /// Returns the store's answer, if it has come. Only the first of several failures in a row is shown.
    fn collect(&mut self, cx: &mut Context) -> Option<Answer> {
        let waker = if self.schedule.awaits_answer() { &cx.waker } else { std::task::Waker::noop() };
        let answer = match self.receipt.as_ref()? {
            Receipt::Check(receipt) => receipt.poll(waker)?.map(|()| Answer::Checked),
            Receipt::Save(receipt) => receipt.poll(waker)?.map(Answer::Saved),
        };
        self.receipt = None;
        let answer = match answer {
            Ok(Answer::Saved(Saved::NoRoom(share_kib))) => Err(StoreError::OverQuota(share_kib)),
            answer => answer,
        };
        if let Err(error) = &answer
            && self.status(cx.now) != Status::Failing
        {
            cx.tell(CANNOT_SAVE, &[error]);
        }
        Some(answer.unwrap_or(Answer::Failed))
    }
}

fn progress(display: GameDisplay, hinted: bool) -> Progress {
    let clock = if display.is_at_rest() { None } else { Some(display.game.now()) };
    Progress { moves: display.game.moves().len(), clock, hinted }
}
