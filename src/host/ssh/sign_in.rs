//! Finds a key's account, or opens one if the limits allow. A client that cannot be looked up is refused.

use std::{net::IpAddr, time::Duration};

use anyhow::{anyhow, ensure};

use super::{handler::Request, server::Server};
use crate::{
    app,
    arcade::DisconnectReason,
    background::lock,
    settings,
    store::{Account, PlayerId, StoreError},
    ui::{
        Lang, Prefs,
        prefs::{self, Value},
        t,
    },
};

/// This is longer than a locked store takes to report its error.
const NEW_ACCOUNT_TIMEOUT: Duration = Duration::from_secs(10);
const AS_A_GUEST: &str = "To play with no account, connect as the user guest.";

/// Who a session plays as.
pub struct Identity {
    pub player: PlayerId,
    pub nickname: String,
    pub prefs: Prefs,
    /// Why the account's settings could not all be read.
    pub problem: Option<String>,
    /// A new account could not have the nickname that it asked for.
    pub was_nickname_taken: bool,
}

/// The account that a key opens, if any. Fails if the key is refused, or cannot be checked.
pub fn account_of(key: &str, server: &Server, lang: Lang) -> anyhow::Result<Option<Account>> {
    let is_listed = server.authorized.as_ref().is_none_or(|file| file.lists(key));
    ensure!(is_listed, DisconnectReason::KeyRemoved.text().say(lang));
    let account = server.store.read(|reader| reader.admit(key)).map_err(|error| refusal(&error, key, lang))?;
    ensure!(!account.as_ref().is_some_and(|account| account.is_banned), DisconnectReason::Banned.text().say(lang));
    Ok(account)
}

/// A known key needs only a read, so a store that is locked for writing keeps no member waiting.
pub fn identify(request: &Request, address: IpAddr, server: &Server, lang: Lang) -> anyhow::Result<Identity> {
    if let Some(key) = &request.key {
        if let Some(account) = account_of(key, server, lang)? {
            return Ok(Identity::of(account));
        }
        let accounts =
            server.store.read(|reader| reader.account_count()).map_err(|error| refusal(&error, key, lang))?;
        check_the_limits(accounts, address, server)?;
    }
    let opened = server.store.open_account(request.key.clone(), request.nickname.clone());
    let key = request.key.as_deref().unwrap_or_default();
    let account = opened.outcome(NEW_ACCOUNT_TIMEOUT).map_err(|error| refusal(&error, key, lang))?;
    let was_nickname_taken = request.key.is_some() && account.nickname != request.nickname;
    Ok(Identity { was_nickname_taken, ..Identity::of(account) })
}

/// Checks the key again after the session has joined the list of clients, since a ban before then would have missed it.
pub fn confirm(request: &Request, player: &PlayerId, server: &Server, lang: Lang) -> anyhow::Result<()> {
    let Some(key) = &request.key else { return Ok(()) };
    let is_still_theirs = account_of(key, server, lang)?.is_some_and(|account| account.player == *player);
    ensure!(is_still_theirs, DisconnectReason::KeyRemoved.text().say(lang));
    Ok(())
}

/// The error to show a client. The cause may name the host's files, so it goes only to the log.
fn refusal(error: &StoreError, key: &str, lang: Lang) -> anyhow::Error {
    tracing::error!(key, %error, "not let in");
    let message = match error {
        StoreError::Closed => t!(
            "The arcade's store was damaged, so this key cannot be checked. Ask the host to let in {0}",
            "서버의 저장소가 손상되어 이 키를 확인할 수 없습니다. 운영자에게 이 키를 알려 주세요: {0}"
        ),
        _ => t!(
            "The arcade cannot read or open your account just now, so you are not let in. Try again, or tell the host.",
            "지금은 계정을 읽거나 만들 수 없어 접속할 수 없습니다. 다시 시도하거나 운영자에게 알려 주세요."
        ),
    };
    anyhow!(message.fill(lang, &[&key]))
}

fn check_the_limits(accounts: u32, address: IpAddr, server: &Server) -> anyhow::Result<()> {
    let most = server.limits.max_accounts;
    let most_an_hour = server.limits.new_accounts_an_hour();
    let advice = if server.authorized.is_none() { AS_A_GUEST } else { "" };
    ensure!(accounts < most, "The arcade takes no more accounts: its limit is {most}. {advice}");
    ensure!(
        lock(&server.recent_accounts).admit(address, most_an_hour),
        "Too many new accounts from your address: the limit is {most_an_hour} an hour. {advice}"
    );
    Ok(())
}

impl Identity {
    fn of(Account { player, nickname, settings, .. }: Account) -> Self {
        let (mut prefs, mistake) = settings::parse_leniently(&settings, &app::sections());
        let problem = mistake.map(|mistake| mistake.to_string());
        if let Some(problem) = &problem {
            tracing::error!(%player, problem, "cannot read the account's settings");
            // Settings that are not known in full may have asked for privacy.
            prefs.set(&prefs::WATCHERS, Value::Switch(false));
        }
        Self { player, nickname, prefs, problem, was_nickname_taken: false }
    }
}
