//! The admin's orders, which act on a running arcade or on its store alone.

mod folder_lock;
#[cfg(unix)]
pub mod socket;

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, anyhow, ensure};
use russh::keys::{HashAlg, PublicKey, ssh_key::Fingerprint};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

pub use self::folder_lock::FolderLock;
use crate::{
    arcade::{Arcade, Client, DisconnectReason, Notice},
    core::nickname,
    store::{Account, Member, RunId, Store},
    ui::format,
};

const WRITE_TIMEOUT: Duration = Duration::from_secs(20);
/// A notice of this width, with its prefix, fits in two lines of the smallest screen.
const WIDEST_NOTICE: usize = 120;

#[derive(Clone, Debug, clap::Subcommand, Deserialize, Serialize)]
pub enum Order {
    /// List who is connected
    Who,
    /// List every account
    Players,
    /// Show a message to everybody who is connected
    Notice {
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// Disconnect a player, who may come back
    Kick { nick: String },
    /// Disconnect a player, keep their keys out, and take them off the boards
    Ban { nick: String },
    /// Let a banned player back, with their results
    Unban { nick: String },
    /// Change a player's nickname, which they then cannot change
    Rename { nick: String, new: String },
    /// Let a player change their nickname again
    FreeName { nick: String },
    /// Give an account a key: a fingerprint such as SHA256:..., or a line of a .pub file
    AddKey {
        nick: String,
        #[arg(required = true)]
        key: Vec<String>,
    },
    /// Let in again the keys that a repair of the store has kept out
    Reopen,
    /// Delete a result, its replay, and any match that it was in
    RemoveResult { id: i64 },
    /// Copy the store to a new file
    Backup { file: PathBuf },
}

/// Carries out an order. The answer is an array for a list, and otherwise a sentence.
pub fn carry_out(order: &Order, store: &Store, arcade: Option<&Arcade>) -> anyhow::Result<Value> {
    let running = || arcade.context("the arcade is not running");
    Ok(Value::String(match order {
        Order::Who => {
            let Some(arcade) = arcade else { return Ok(Value::Array(Vec::new())) };
            return Ok(arcade.clients.all().into_iter().map(|client| session(&client, arcade)).collect());
        }
        Order::Players => return Ok(store.read(|reader| reader.members())?.iter().map(member).collect()),
        Order::Notice { text } => {
            format!("Sessions told: {}.", running()?.clients.announce(&Notice::FromTheHost(notice(text)?)))
        }
        Order::Kick { nick } => {
            // The store is not asked, so that this works whatever state it is in.
            let nickname = tidy(nick);
            let is_meant = |client: &Client| client.nickname.eq_ignore_ascii_case(&nickname);
            ensure!(
                running()?.clients.disconnect(DisconnectReason::Kicked, is_meant) > 0,
                "{nickname} is not connected"
            );
            format!("{nickname} is disconnected.")
        }
        Order::Ban { nick } => {
            let account = account(store, nick)?;
            ensure!(!account.player.is_guest(), "a guest has no account to ban; use kick, or --authorized-keys");
            store.set_banned(account.player.clone(), true).outcome(WRITE_TIMEOUT)?;
            if let Some(arcade) = arcade {
                arcade.clients.disconnect(DisconnectReason::Banned, |client| client.player == account.player);
                arcade.ratings_changed();
            }
            format!("{} is banned.", account.nickname)
        }
        Order::Unban { nick } => {
            let account = account(store, nick)?;
            store.set_banned(account.player, false).outcome(WRITE_TIMEOUT)?;
            if let Some(arcade) = arcade {
                arcade.ratings_changed();
            }
            format!("{} is not banned.", account.nickname)
        }
        Order::Rename { nick, new } => {
            let account = account(store, nick)?;
            let new = nickname::check(new).map_err(|allowed| anyhow!("invalid nickname '{new}': {allowed}"))?;
            store.fix_nickname(account.player.clone(), new.clone()).outcome(WRITE_TIMEOUT)?;
            if let Some(arcade) = arcade {
                arcade.rename(&account.player, &new);
            }
            format!("{} is now {new}.", account.nickname)
        }
        Order::FreeName { nick } => {
            let account = account(store, nick)?;
            store.free_nickname(account.player).outcome(WRITE_TIMEOUT)?;
            format!("{} may change their nickname.", account.nickname)
        }
        Order::AddKey { nick, key } => {
            let account = account(store, nick)?;
            let key = fingerprint(&key.join(" "))?;
            ensure!(!account.player.is_guest(), "a guest has no account to give a key");
            store.give_key(account.player, key.clone()).outcome(WRITE_TIMEOUT)?;
            format!("{key} now opens {}.", account.nickname)
        }
        Order::Reopen => {
            let was_closed = store.reopen().outcome(WRITE_TIMEOUT)?;
            if was_closed { "The arcade is open again." } else { "Nothing was closed." }.into()
        }
        Order::RemoveResult { id } => {
            store.remove_result(RunId(*id)).outcome(WRITE_TIMEOUT)?;
            if let Some(arcade) = arcade {
                arcade.ratings_changed();
            }
            format!("Result {id} is removed.")
        }
        Order::Backup { file } => {
            store.back_up(file)?;
            format!("The store is copied to {}.", file.display())
        }
    }))
}

fn account(store: &Store, nickname: &str) -> anyhow::Result<Account> {
    Ok(store.read(|reader| reader.account_named(&tidy(nickname)))?)
}

fn tidy(nickname: &str) -> String {
    nickname.trim().nfkc().collect()
}

fn fingerprint(key: &str) -> anyhow::Result<String> {
    let key = key.trim_start_matches('\u{feff}').trim();
    let fingerprint = match PublicKey::from_openssh(key) {
        Ok(key) => Some(key.fingerprint(HashAlg::Sha256)),
        Err(_) => key.parse::<Fingerprint>().ok().filter(|fingerprint| fingerprint.is_sha256()),
    };
    let fingerprint =
        fingerprint.context("invalid key: give a fingerprint such as SHA256:..., or a line of a .pub file")?;
    Ok(fingerprint.to_string())
}

fn notice(words: &[String]) -> anyhow::Result<String> {
    let text = format::one_line(&words.join(" "));
    ensure!(!text.is_empty(), "the notice is empty");
    ensure!(
        text.width() <= WIDEST_NOTICE && text.len() <= 4 * WIDEST_NOTICE,
        "the notice is over the limit of {WIDEST_NOTICE} columns"
    );
    Ok(text)
}

fn session(client: &Client, arcade: &Arcade) -> Value {
    json!({
        "nickname": client.nickname,
        "playing": arcade.playing(&client.player).map(|info| info.id),
        "since": format::timestamp(client.since.as_second()),
        "address": client.address.ip().to_string(),
        "key": client.key,
    })
}

fn member(Member { account, keys, results, last_played, used_bytes }: &Member) -> Value {
    json!({
        "nickname": account.nickname,
        "banned": account.is_banned,
        "results": results,
    "stored_kib": used_bytes.div_ceil(1024),
        "last_played": last_played.map(format::timestamp),
        "keys": keys.iter().map(|key| key.fingerprint.as_str()).collect::<Value>(),
    })
}
