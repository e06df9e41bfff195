//! What every screen of a session shares.

use std::{fmt::Display, path::PathBuf, task::Waker, time::Duration};

use crate::{
    background::{Pending, Worker},
    core::Millis,
    games::GAMES,
    interface::GameSpec,
    os::Program,
    settings,
    store::{self, Player, PlayerId, Shortage, Store, autosave::STALL_AFTER},
    ui::{Keyboard, Look, Section, Text, controls, format, prefs, t},
};

#[cfg(feature = "ssh")]
use {
    crate::arcade::{Arcade, DailySecret, Visit},
    std::sync::Arc,
};

/// A notice stays at least this long, and then goes with the next frame.
const NOTICE_TIME: Millis = 5000;
/// How long a notice stays if it is given only once and tells the player what to do.
#[cfg(feature = "ssh")]
const ADVICE_TIME: Millis = 15_000;
pub const CANNOT_SAVE: Text = t!("Cannot save: {0}", "저장할 수 없습니다: {0}");
pub const CANNOT_LOAD: Text = t!("Cannot save or load: {0}", "저장하거나 불러올 수 없습니다: {0}");
pub const CANNOT_OPEN: Text = t!("Cannot open the game: {0}", "게임을 열 수 없습니다: {0}");

/// Where a player's settings are kept.
pub enum SettingsHome {
    File(PathBuf),
    #[cfg(feature = "ssh")]
    Account,
}

/// Polls a write to the store, and returns its result once there is one.
type Write = Box<dyn Fn(&Waker) -> Option<store::Result<()>> + Send>;

pub struct Context {
    /// Time since the session began.
    pub now: Millis,
    /// Returns the date in UTC.
    pub calendar: fn() -> jiff::civil::Date,
    pub look: Look,
    /// The keys that were held before the current event.
    pub keyboard: Keyboard,
    pub store: Store,
    pub player: Player,
    /// A plain-mode session has an arcade, but no visit.
    #[cfg(feature = "ssh")]
    pub arcade: Option<Arc<Arcade>>,
    #[cfg(feature = "ssh")]
    pub visit: Option<Visit>,
    /// The fingerprint of the SSH key that this session logged in with.
    #[cfg(feature = "ssh")]
    pub key: Option<String>,
    #[cfg(feature = "ssh")]
    pub daily_secret: Option<DailySecret>,
    /// The command line's `--bot`. Only a local session can have one.
    pub bot_program: Option<Program>,
    pub waker: Waker,
    /// The worker for bots, hints and reviews. On a server all sessions share its threads.
    pub thinker: Worker,
    /// The worker that reads the store. It is separate from `thinker`, so that neither waits for the other.
    pub loader: Worker,
    /// The bell is due with the next frame.
    pub is_ringing: bool,
    /// Text for the terminal to copy, with the next frame.
    pub clipboard: Option<String>,
    settings_home: SettingsHome,
    notice: Option<(String, Millis)>,
    /// The writes that the store has not yet answered.
    writes: Vec<Write>,
    /// When `writes` last stopped being empty.
    writing_since: Millis,
}

/// Every setting there is, in the order of the settings screen.
pub fn sections() -> Vec<&'static Section> {
    let of_games = GAMES.iter().flat_map(|info| info.settings.into_iter().chain(info.key_sections()));
    [&prefs::GENERAL].into_iter().chain(of_games).chain([&controls::EVERYWHERE, &controls::MENUS]).collect()
}

impl Context {
    pub fn new(look: Look, store: Store, player: Player, settings_home: SettingsHome, waker: Waker) -> Self {
        let thinker = Worker::new(waker.clone());
        let loader = Worker::new(waker.clone());
        Self {
            now: 0,
            calendar: format::today,
            look,
            keyboard: Keyboard::default(),
            store,
            player,
            #[cfg(feature = "ssh")]
            arcade: None,
            #[cfg(feature = "ssh")]
            visit: None,
            #[cfg(feature = "ssh")]
            key: None,
            #[cfg(feature = "ssh")]
            daily_secret: None,
            bot_program: None,
            waker,
            thinker,
            loader,
            is_ringing: false,
            clipboard: None,
            settings_home,
            notice: None,
            writes: Vec::new(),
            writing_since: 0,
        }
    }

    /// Every new game passes through here, so that an arcade can give a daily game its secret seed.
    pub fn deal(&self, spec: GameSpec) -> GameSpec {
        #[cfg(feature = "ssh")]
        if let Some(secret) = self.daily_secret {
            return secret.deal(spec);
        }
        spec
    }

    /// Only a player who has logged in to an arcade with a key has an account.
    pub fn has_an_account(&self) -> bool {
        matches!(self.player.id, PlayerId::Key(_))
    }

    pub fn tell(&mut self, message: Text, values: &[&dyn Display]) {
        self.notify(&self.look.fill(message, values));
    }

    pub fn notify(&mut self, words: &str) {
        self.notice = Some((format::printable(words), self.now + NOTICE_TIME));
    }

    #[cfg(feature = "ssh")]
    pub fn advise(&mut self, message: Text, values: &[&dyn Display]) {
        self.notice = Some((format::printable(&self.look.fill(message, values)), self.now + ADVICE_TIME));
    }

    pub fn ring(&mut self) {
        self.is_ringing = self.look.prefs.is_on(&prefs::BELL);
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().filter(|(_, until)| *until > self.now).map(|(message, _)| message.as_str())
    }

    /// When the notice should be erased. Only an arcade's notices go stale, so only they are worth an extra frame.
    pub fn notice_due(&self) -> Option<Millis> {
        match self.notice {
            Some((_, until)) if until > self.now && self.player.id != PlayerId::Local => Some(until),
            _ => None,
        }
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take().map(|(message, _)| message)
    }

    /// Tells a local player that the store was damaged. A server logs that for its host instead.
    pub fn report_damage(&mut self) {
        if self.player.id == PlayerId::Local
            && let Some(path) = self.store.take_set_aside()
        {
            let message = t!(
                "The store was damaged, and is set aside as {0}. What could be read is kept.",
                "저장소가 손상되어 {0} 파일로 따로 보관했습니다. 읽을 수 있는 기록은 옮겼습니다."
            );
            self.tell(message, &[&path.file_name().unwrap_or_default().display()]);
        }
    }

    pub fn warn_of(&mut self, shortage: Option<Shortage>) {
        match shortage {
            None => {}
            Some(Shortage::NearlyFull { percent, share_kib }) => {
                let message = t!(
                    "Your share of the store, {0} KiB, is {1}% full. Delete old results, or ask the host for more, to keep new replays.",
                    "저장 공간 {0} KiB 중 {1}%를 썼습니다. 다시 보기를 계속 남기려면 오래된 기록을 지우거나 운영자에게 문의하세요."
                );
                self.tell(message, &[&format::thousands(share_kib), &percent]);
            }
            Some(Shortage::Full { share_kib }) => {
                let message = t!(
                    "Your share of the store, {0} KiB, is full. This result counts, but its replay is not kept.",
                    "저장 공간 {0} KiB가 가득 찼습니다. 결과는 기록되지만 다시 보기는 남지 않습니다."
                );
                self.tell(message, &[&format::thousands(share_kib)]);
            }
        }
    }

    /// Runs `job` off this session's thread.
    pub fn load<T: Send + 'static>(&self, job: impl FnOnce(&Store) -> T + Send + 'static) -> Pending<T> {
        let store = self.store.clone();
        let earlier_writes = if self.has_unsaved_work() { Some(store.flush()) } else { None };
        self.loader.run(move || {
            if let Some(writes) = earlier_writes {
                writes.wait(Duration::from_millis(STALL_AFTER));
            }
            job(&store)
        })
    }

    /// Tracks a write that may outlive the screen that made it. A failure is shown on whichever screen is open then.
    pub fn track<T: Send + 'static>(&mut self, write: Pending<store::Result<T>>) {
        if self.writes.is_empty() {
            self.writing_since = self.now;
        }
        self.writes.push(Box::new(move |waker| Some(write.poll(waker)?.map(drop))));
    }

    pub fn has_unsaved_work(&self) -> bool {
        !self.writes.is_empty()
    }

    /// How long the next frame waits for pending writes, so that what it shows as saved has been saved.
    pub fn brief_write_ends(&self) -> Option<Millis> {
        let end = self.writing_since + STALL_AFTER;
        if self.has_unsaved_work() && end > self.now { Some(end) } else { None }
    }

    /// Returns whether any write has been answered.
    pub fn collect_writes(&mut self) -> bool {
        let count = self.writes.len();
        for write in std::mem::take(&mut self.writes) {
            match write(&self.waker) {
                None => self.writes.push(write),
                Some(Err(error)) => self.tell(CANNOT_SAVE, &[&error]),
                Some(Ok(())) => {}
            }
        }
        self.writes.len() < count
    }

    /// Changes settings. The changes take effect at once, even if they cannot be saved.
    pub fn change(&mut self, changes: Vec<prefs::Change>) {
        let mut prefs = self.look.prefs.clone();
        let mut capabilities = self.look.capabilities;
        for (setting, value) in &changes {
            prefs.set(setting, value.clone());
        }
        prefs.drop_shadowed_defaults(&sections());
        if changes.iter().any(|(setting, _)| **setting == prefs::LANGUAGE) {
            capabilities.forced_lang = None;
        }
        self.look = Look::new(prefs, capabilities);
        match &self.settings_home {
            SettingsHome::File(path) => {
                if let Err(error) = settings::save(path, &sections(), &changes) {
                    self.tell(CANNOT_SAVE, &[&format!("{error:#}")]);
                }
            }
            #[cfg(feature = "ssh")]
            SettingsHome::Account => {
                let edit = move |text: &str| {
                    settings::edit(text, &sections(), &changes)
                        .map_err(|mistake| store::StoreError::Unreadable(format!("your stored settings, {mistake}")))
                };
                self.track(self.store.edit_settings(self.player.id.clone(), edit));
            }
        }
    }
}
