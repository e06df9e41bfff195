//! The arcade as a whole: its timer, and the operations that the server calls.

use std::{
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use super::{
    clients::{ClientList, DisconnectReason},
    link_codes::LinkCodes,
    lobby::{Lobby, News},
    matches::{Match, MatchConfig},
    ratings_cache::RatingsCache,
};
use crate::{
    background::lock,
    interface::GameInfo,
    store::{PlayerId, UnfinishedMatch},
};

/// How soon a small lobby hears of a change, and how soon a match that nobody looks at is found to have ended.
const HEARTBEAT: Duration = Duration::from_millis(100);

pub struct Arcade {
    /// Code that needs both this lock and a match's must take this one first.
    pub(super) lobby: Mutex<Lobby>,
    pub config: MatchConfig,
    pub clients: ClientList,
    pub link_codes: LinkCodes,
    pub ratings: RatingsCache,
}

impl Arcade {
    pub fn new(config: MatchConfig) -> Arc<Self> {
        let link_codes = LinkCodes::new(Arc::clone(&config.clock));
        Arc::new(Self {
            lobby: Mutex::default(),
            config,
            clients: ClientList::default(),
            link_codes,
            ratings: RatingsCache::default(),
        })
    }

    /// Ticks forever, and sleeps while there is no match and no news.
    pub fn run_timer(&self) {
        let has_work = Arc::clone(&lock(&self.lobby).has_work);
        loop {
            drop(
                has_work
                    .wait_while(lock(&self.lobby), |lobby| lobby.matches.is_empty() && !lobby.has_screens_to_wake()),
            );
            self.tick();
            thread::sleep(HEARTBEAT);
        }
    }

    /// Brings every match up to the present, and saves those that are due.
    pub fn tick(&self) {
        let matches = lock(&self.lobby).matches.clone();
        let ended: Vec<&Arc<Match>> = matches.iter().filter(|game| game.tick()).collect();
        if !ended.is_empty() {
            self.ratings_changed();
        }
        let mut lobby = lock(&self.lobby);
        lobby.matches.retain(|game| !ended.iter().any(|ended| Arc::ptr_eq(game, ended)));
        lobby.wake_the_next_screens();
    }

    /// Call this once the store has a change to the matches, the bans or the nicknames.
    pub fn ratings_changed(&self) {
        self.ratings.invalidate();
        lock(&self.lobby).note_a_change();
    }

    /// Stops and saves every match, so that the next start of the server can resume it.
    pub fn adjourn(&self) {
        for game in &lock(&self.lobby).matches {
            game.adjourn();
        }
    }

    /// `quota_bytes` is each player's share of the store.
    pub fn resume(&self, game: UnfinishedMatch, quota_bytes: Option<u64>) -> anyhow::Result<()> {
        let game = Match::resume(game, quota_bytes, self.config.clone())?;
        let mut lobby = lock(&self.lobby);
        lobby.matches.push(game);
        lobby.note_a_change();
        Ok(())
    }

    /// A match that is under way keeps the names that it began with.
    pub fn rename(&self, player: &PlayerId, nickname: &str) {
        self.clients.rename(player, nickname);
        self.ratings.invalidate();
        let mut lobby = lock(&self.lobby);
        for visitor in lobby.visitors.values_mut().filter(|visitor| visitor.player() == player) {
            visitor.presence_mut().nickname = nickname.into();
            visitor.participant.nickname = nickname.into();
            visitor.waker.wake_by_ref();
        }
        lobby.note_a_change();
    }

    pub fn key_was_added(&self, player: &PlayerId) {
        self.link_codes.revoke(player);
        for visitor in lock(&self.lobby).visitors.values() {
            if visitor.player() == player {
                visitor.tell(News::KeyAdded);
            }
        }
    }

    /// Disconnects the key's sessions, and revokes any link code that they may have asked for.
    pub fn key_was_removed(&self, player: &PlayerId, key: &str) {
        self.link_codes.revoke(player);
        self.clients.disconnect(DisconnectReason::KeyRemoved, |client| client.key.as_deref() == Some(key));
    }

    pub fn is_in_a_match(&self, player: &PlayerId) -> bool {
        lock(&self.lobby).matches.iter().any(|game| game.lists(player))
    }

    pub fn playing(&self, player: &PlayerId) -> Option<&'static GameInfo> {
        lock(&self.lobby)
            .visitors
            .values()
            .filter(|visitor| visitor.player() == player)
            .find_map(|visitor| visitor.presence.playing)
    }
}
