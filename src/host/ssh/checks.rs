//! The server's periodic checks: the key file, bans made without the admin socket, and repairs of the store.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use super::{key_file::Fingerprints, server::Server};
use crate::{
    arcade::DisconnectReason,
    store::{Closure, Store},
};

const KEY_FILE_PERIOD: Duration = Duration::from_millis(500);
const CHECK_EVERY: Duration = Duration::from_secs(2);

/// Ends the sessions of banned players. Windows has no admin's socket, so there a ban only changes the store.
pub async fn enforce_bans(server: Arc<Server>) {
    let mut known = BTreeSet::new();
    loop {
        tokio::time::sleep(CHECK_EVERY).await;
        if server.arcade.clients.is_empty() {
            continue;
        }
        let store = server.store.clone();
        if let Ok(Ok(banned)) = tokio::task::spawn_blocking(move || store.read(|reader| reader.banned())).await {
            server.arcade.clients.disconnect(DisconnectReason::Banned, |client| banned.contains(&client.player));
            if banned != known {
                server.arcade.ratings_changed();
                known = banned;
            }
        }
    }
}

/// Logs a repair of the store. Returns true if there has been one since the last call.
pub fn report_damage(store: &Store) -> bool {
    let Some(path) = store.take_set_aside() else { return false };
    tracing::error!(path = %path.display(), "the store was damaged, and is set aside");
    report_closure(store);
    true
}

pub fn report_closure(store: &Store) {
    let Ok((Some(closure), members)) = store.read(|reader| Ok((reader.closure()?, reader.keyless_nicknames()?))) else {
        return;
    };
    for nickname in members {
        tracing::error!(nickname, "this account has lost its keys; `sampan admin add-key` gives it one");
    }
    match closure {
        Closure::NewKeys => tracing::error!("some keys are lost, so no new key is let in until `sampan admin reopen`"),
        Closure::AllKeys => {
            tracing::error!("some bans may be lost, so no key is let in; ban again, and then run `sampan admin reopen`")
        }
    }
}

/// Ends the sessions of keys that were removed from the key file. An editor may empty a file as it saves, so two reads
/// in succession must agree first.
pub async fn enforce_the_key_file(server: Arc<Server>) {
    let Some(file) = &server.authorized else { return };
    let mut previous: Option<Fingerprints> = None;
    loop {
        tokio::time::sleep(KEY_FILE_PERIOD).await;
        let current = file.current();
        if let Some(listed) = &current
            && let Some(previous) = &previous
            && Arc::ptr_eq(listed, previous)
        {
            let is_listed = |key: &String| listed.contains(key);
            server
                .arcade
                .clients
                .disconnect(DisconnectReason::KeyRemoved, |client| !client.key.as_ref().is_some_and(is_listed));
        }
        previous = current;
    }
}
