//! The arcade as a whole: its clock, its doors, and what its host does to it.

use std::{
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use super::{
    floor::{Floor, News},
    link_codes::LinkCodes,
    matches::{Match, Venue},
    ratings_cache::RatingsCache,
    register::{Dismissal, Register},
};
use crate::{
    background::lock,
    games::Cabinet,
    store::{PlayerId, UnfinishedMatch},
};

/// How soon the lobby hears of a change, and a match that nobody is looking at is seen to have ended.
const HEARTBEAT: Duration = Duration::from_millis(100);

pub struct Arcade {
    /// Whoever needs both takes this before a match's own lock.
    pub(super) floor: Mutex<Floor>,
    pub venue: Venue,
    pub register: Register,
    pub link_codes: LinkCodes,
    pub ratings: RatingsCache,
}

impl Arcade {
    pub fn new(venue: Venue) -> Arc<Self> {
        let link_codes = LinkCodes::new(Arc::clone(&venue.clock));
        Arc::new(Self {
            floor: Mutex::default(),
            venue,
            register: Register::default(),
            link_codes,
            ratings: RatingsCache::default(),
        })
    }

    /// Never returns, and sleeps while there is no match and no news.
    pub fn keep_time(&self) {
        let has_work = Arc::clone(&lock(&self.floor).has_work);
        loop {
            drop(
                has_work
                    .wait_while(lock(&self.floor), |floor| floor.matches.is_empty() && !floor.has_news_for_the_lobby),
            );
            self.tick();
            thread::sleep(HEARTBEAT);
        }
    }

    /// Brings every match up to the present, and saves those that are due.
    pub fn tick(&self) {
        let matches = lock(&self.floor).matches.clone();
        let ended: Vec<&Arc<Match>> = matches.iter().filter(|game| game.tick()).collect();
        if !ended.is_empty() {
            self.standings_changed();
        }
        let mut floor = lock(&self.floor);
        floor.matches.retain(|game| !ended.iter().any(|ended| Arc::ptr_eq(game, ended)));
        floor.wake_the_lobby();
    }

    /// To be called once the store has a change to the matches, the bans or the nicknames.
    pub fn standings_changed(&self) {
        self.ratings.invalidate();
        lock(&self.floor).note_a_change();
    }

    /// Hands every match to the store, for the next start.
    pub fn adjourn(&self) {
        lock(&self.floor).matches.iter().for_each(|game| game.adjourn());
    }

    /// `quota_bytes` is each player's share of the store.
    pub fn resume(&self, game: UnfinishedMatch, quota_bytes: Option<u64>) -> anyhow::Result<()> {
        let game = Match::resume(game, quota_bytes, self.venue.clone())?;
        let mut floor = lock(&self.floor);
        floor.matches.push(game);
        floor.note_a_change();
        Ok(())
    }

    /// A match that is under way keeps the names that it began with.
    pub fn rename(&self, player: &PlayerId, nickname: &str) {
        self.register.rename(player, nickname);
        self.ratings.invalidate();
        let mut floor = lock(&self.floor);
        for visitor in floor.visitors.values_mut().filter(|visitor| visitor.player() == player) {
            visitor.presence.nickname = nickname.into();
            visitor.contender.nickname = nickname.into();
            visitor.waker.wake_by_ref();
        }
        floor.note_a_change();
    }

    pub fn key_was_added(&self, player: &PlayerId) {
        self.link_codes.revoke(player);
        lock(&self.floor)
            .visitors
            .values()
            .filter(|visitor| visitor.player() == player)
            .for_each(|visitor| visitor.tell(News::KeyAdded));
    }

    /// Its sessions end, and so does any code that they may have asked for.
    pub fn key_was_removed(&self, player: &PlayerId, key: &str) {
        self.link_codes.revoke(player);
        self.register.show_out(Dismissal::KeyRemoved, |caller| caller.key.as_deref() == Some(key));
    }

    pub fn is_in_a_match(&self, player: &PlayerId) -> bool {
        lock(&self.floor).matches.iter().any(|game| game.lists(player))
    }

    pub fn playing(&self, player: &PlayerId) -> Option<&'static Cabinet> {
        lock(&self.floor)
            .visitors
            .values()
            .filter(|visitor| visitor.player() == player)
            .find_map(|visitor| visitor.presence.playing)
    }
}
