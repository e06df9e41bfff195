//! What an arcade asks of the store, beyond what one player does.

use std::{collections::BTreeSet, io, ops::Range, path::Path};

use super::{
    accounts::{self, Account, Member},
    closures,
    keys::{self, Key},
    linking,
    matches::{self, MatchPage, PastMatch, UnfinishedMatch},
};
use crate::{
    background::Pending,
    os::files,
    store::{
        closures::Closure,
        disk_reserve,
        error::{Result, StoreError},
        handle::Store,
        ids::{Player, PlayerId, RunId},
        match_saves::{self, MatchSave},
        nicknames,
        reader::{self, Reader},
        saving::{Saved, Stored},
        unsaved::WholeGame,
    },
};

impl Player {
    pub const MATCH: Self = Self { id: PlayerId::Match, quota_bytes: None };
}

impl Store {
    /// Answers once every earlier write is done, including those that are being retried.
    pub fn catch_up(&self) -> Pending<Result<()>> {
        self.write_with_retries(|_| Ok(()))
    }

    pub fn exists(&self) -> Result<bool> {
        self.folder().has_database()
    }

    /// Opens the account of `key`, or a guest's account if there is no key.
    pub fn open_account(&self, key: Option<String>, nickname: String) -> Pending<Result<Account>> {
        self.write(move |connection| accounts::open(connection, key.as_deref(), &nickname))
    }

    /// Deletes the data of one guest, or of all guests if none is given.
    pub fn forget_guests(&self, guest: Option<PlayerId>) -> Pending<Result<()>> {
        self.write_with_retries(move |connection| accounts::forget_guests(connection, guest.as_ref()))
    }

    pub fn rename(&self, player: PlayerId, nickname: String) -> Pending<Result<()>> {
        self.write(move |connection| accounts::rename(connection, &player, &nickname))
    }

    /// If `edit` fails, the stored settings are left as they are.
    pub fn edit_settings(
        &self,
        player: PlayerId,
        edit: impl Fn(&str) -> Result<String> + Send + 'static,
    ) -> Pending<Result<()>> {
        self.write_with_retries(move |connection| accounts::edit_settings(connection, &player, &edit))
    }

    pub fn fix_nickname(&self, player: PlayerId, nickname: String) -> Pending<Result<()>> {
        self.write(move |connection| accounts::fix_nickname(connection, &player, &nickname))
    }

    pub fn free_nickname(&self, player: PlayerId) -> Pending<Result<()>> {
        self.write(move |connection| accounts::free_nickname(connection, &player))
    }

    pub fn set_banned(&self, player: PlayerId, is_banned: bool) -> Pending<Result<()>> {
        self.write(move |connection| accounts::set_banned(connection, &player, is_banned))
    }

    pub fn link_key(&self, player: PlayerId, key: String) -> Pending<Result<()>> {
        self.write(move |connection| linking::link(connection, &player, &key))
    }

    pub fn give_key(&self, player: PlayerId, key: String) -> Pending<Result<()>> {
        self.write(move |connection| linking::give(connection, &player, &key))
    }

    /// Lifts all closures. The answer is true if there were any.
    pub fn reopen(&self) -> Pending<Result<bool>> {
        self.write(closures::lift)
    }

    pub fn remove_key(&self, player: PlayerId, key: String) -> Pending<Result<()>> {
        self.write(move |connection| keys::remove(connection, &player, &key))
    }

    pub fn remove_result(&self, id: RunId) -> Pending<Result<()>> {
        self.write(move |connection| matches::remove_result(connection, id))
    }

    /// Saves a match without retrying, since a running match saves again by itself.
    pub fn save_match(&self, save: MatchSave) -> Pending<Result<Saved>> {
        self.write_without_sync(move |connection| match_saves::save(connection, &save))
    }

    /// Stores a whole match, retrying if necessary. The answer has each person's result.
    pub fn save_whole_match(&self, whole: MatchSave) -> Pending<Result<Vec<Option<Stored>>>> {
        self.send_whole(WholeGame::Match(whole))
    }

    pub fn fill_the_disk_reserve(&self) -> Result<()> {
        disk_reserve::fill(self.folder()).map_err(StoreError::at(&self.folder().0))
    }

    /// Copies a snapshot of the store to a new file that only its owner can read. Other writers may go on meanwhile.
    pub fn back_up(&self, path: &Path) -> Result<()> {
        let store = reader::connect(self.folder())?;
        let copy = |draft: &Path| {
            store.execute("VACUUM INTO ?", [draft.to_string_lossy()]).map_err(io::Error::other)?;
            Ok(())
        };
        files::create_private(path, copy).map_err(StoreError::at(path))
    }
}

impl Reader {
    pub fn account(&self, player: &PlayerId) -> Result<Option<Account>> {
        accounts::find(&self.0, player)
    }

    /// The account that a key opens, if any. It fails if a repair has closed the arcade to the key.
    pub fn admit(&self, key: &str) -> Result<Option<Account>> {
        accounts::admit(&self.0, key)
    }

    pub fn closure(&self) -> Result<Option<Closure>> {
        closures::current(&self.0)
    }

    pub fn keyless_nicknames(&self) -> Result<Vec<String>> {
        nicknames::of_keyless_accounts(&self.0)
    }

    pub fn banned(&self) -> Result<BTreeSet<PlayerId>> {
        accounts::banned(&self.0)
    }

    pub fn account_named(&self, nickname: &str) -> Result<Account> {
        accounts::named(&self.0, nickname)
    }

    /// Guests are left out, here and in `members`.
    pub fn account_count(&self) -> Result<u32> {
        accounts::count(&self.0)
    }

    pub fn members(&self) -> Result<Vec<Member>> {
        accounts::members(&self.0)
    }

    /// Visits every match, oldest first.
    pub fn each_match(&self, visit: impl FnMut(PastMatch)) -> Result<()> {
        matches::each(&self.0, visit)
    }

    /// Some rows of one player's matches, or of everybody's. A match that bans leave with one side is not listed.
    pub fn matches(&self, player: Option<&PlayerId>, rows: Range<usize>) -> Result<MatchPage> {
        matches::page(&self.0, player, rows)
    }

    pub fn unfinished_matches(&self) -> Result<Vec<Result<UnfinishedMatch>>> {
        matches::unfinished(&self.0)
    }

    pub fn keys(&self, player: &PlayerId) -> Result<Vec<Key>> {
        keys::of(&self.0, player)
    }
}
