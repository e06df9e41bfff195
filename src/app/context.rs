//! What every screen of a session shares.

use std::{fmt::Display, path::PathBuf};

use rusqlite::Connection;

use super::arcade::Visit;
use crate::{
    background::Worker,
    engine::Millis,
    games::CABINETS,
    store::{self, Store, accounts, settings},
    ui::{Look, Section, Setting, Text, controls, format, prefs, t},
};

/// A notice stays at least this long, and then goes with the next frame.
const NOTICE_TIME: Millis = 5000;
pub const CANNOT_SAVE: Text = t!("Cannot save: {0}", "저장할 수 없습니다: {0}");

#[derive(Clone)]
pub struct Player {
    pub id: String,
    pub quota_bytes: Option<u64>,
}

/// Where a player's settings are kept.
pub enum Keeper {
    File(PathBuf),
    Account,
}

pub struct Context {
    /// Time since the session began.
    pub now: Millis,
    pub look: Look,
    pub store: Store,
    pub player: Player,
    pub visit: Option<Visit>,
    pub thinker: Worker,
    keeper: Keeper,
    notice: Option<(String, Millis)>,
}

/// Every setting there is, in the order of the settings screen.
pub fn sections() -> Vec<&'static Section> {
    let of_games = CABINETS.iter().filter_map(|cabinet| cabinet.settings);
    let keys = CABINETS.iter().map(|cabinet| cabinet.keys).chain([&controls::EVERYWHERE, &controls::MENUS]);
    [&prefs::GENERAL].into_iter().chain(of_games).chain(keys).collect()
}

impl Context {
    pub fn new(
        look: Look,
        store: Store,
        player: Player,
        keeper: Keeper,
        visit: Option<Visit>,
        thinker: Worker,
    ) -> Self {
        Self { now: 0, look, store, player, visit, thinker, keeper, notice: None }
    }

    pub fn tell(&mut self, message: Text, values: &[&dyn Display]) {
        self.notice = Some((format::printable(&self.look.fill(message, values)), self.now + NOTICE_TIME));
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().filter(|(_, until)| *until > self.now).map(|(message, _)| message.as_str())
    }

    pub fn notice_due(&self) -> Option<Millis> {
        self.notice.as_ref().map(|(_, until)| *until).filter(|until| *until > self.now)
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    /// Runs a job on the store for this player. A failure is told on screen.
    pub fn ask<T: Send + 'static>(
        &mut self,
        job: impl Fn(&mut Connection, &str) -> store::Result<T> + Send + 'static,
    ) -> Option<T> {
        let player = self.player.id.clone();
        let answer = self.store.ask(move |connection| job(connection, &player));
        answer
            .inspect_err(|error| {
                self.tell(t!("Cannot save or load: {0}", "저장하거나 불러올 수 없습니다: {0}"), &[error])
            })
            .ok()
    }

    /// Takes effect at once, even if it cannot be kept.
    pub fn change(&mut self, setting: &'static Setting, value: prefs::Value) {
        let (mut prefs, mut capabilities) = (self.look.prefs.clone(), self.look.capabilities);
        prefs.set(setting, value.clone());
        capabilities.forced_lang.take_if(|_| *setting == prefs::LANGUAGE);
        self.look = Look::new(prefs, capabilities);
        match &self.keeper {
            Keeper::File(path) => {
                if let Err(error) = settings::save(path, &sections(), setting, &value) {
                    self.tell(CANNOT_SAVE, &[&format!("{error:#}")]);
                }
            }
            Keeper::Account => drop(self.ask(move |connection, player| {
                accounts::edit_settings(connection, player, |text| {
                    settings::edit(text, &sections(), setting, &value).ok()
                })
            })),
        }
    }
}
