//! From a key to an account, which is opened if the limits allow.

use std::{net::IpAddr, time::Duration};

use anyhow::{bail, ensure};

use super::{Server, handler::Request};
use crate::{
    app,
    arcade::Dismissal,
    background::lock,
    store::{self, Account, PlayerId, Reader, StoreError, settings},
    ui::{
        Lang, Prefs,
        prefs::{self, Value},
    },
};

const PATIENCE_FOR_A_NEW_ACCOUNT: Duration = Duration::from_secs(1);
const AS_A_GUEST: &str = "To play with no account, connect as the user guest.";

/// Who a session plays as.
pub struct Identity {
    pub player: PlayerId,
    pub nickname: String,
    pub prefs: Prefs,
    /// What kept the nickname or the settings from being the player's own.
    pub problem: Option<String>,
}

enum Lookup {
    Known(Account),
    /// With the number of accounts that there are.
    New(PlayerId, u32),
}

fn look_up(reader: &Reader, key: &str) -> store::Result<Lookup> {
    match reader.account_of_key(key)? {
        Some(account) => Ok(Lookup::Known(account)),
        None => Ok(Lookup::New(reader.id_for(key)?, reader.account_count()?)),
    }
}

/// A known key needs only a read, so a store that is locked for writing keeps nobody waiting.
pub fn identify(request: &Request, address: IpAddr, server: &Server) -> anyhow::Result<Identity> {
    let Some(key) = &request.key else { return Ok(open(PlayerId::Guest(rand::random()), request, server)) };
    Ok(match server.store.read(|reader| look_up(reader, key)) {
        Ok(Lookup::Known(account)) if account.is_banned => bail!(Dismissal::Banned.text().say(Lang::En)),
        Ok(Lookup::Known(account)) => Identity::of(account),
        Ok(Lookup::New(player, accounts)) => {
            check_the_limits(accounts, address, server)?;
            open(player, request, server)
        }
        // Whose key it is, and whether it is banned, cannot be told.
        Err(error) => Identity::unknown(PlayerId::Guest(rand::random()), &error),
    })
}

fn check_the_limits(accounts: u32, address: IpAddr, server: &Server) -> anyhow::Result<()> {
    let (most, most_an_hour) = (server.limits.max_accounts, server.limits.new_accounts_an_hour());
    let advice = if server.authorized.is_none() { AS_A_GUEST } else { "" };
    ensure!(accounts < most, "The arcade takes no more accounts: its limit is {most}. {advice}");
    ensure!(
        lock(&server.newcomers).admit(address, most_an_hour),
        "Too many new accounts from your address: the limit is {most_an_hour} an hour. {advice}"
    );
    Ok(())
}

fn open(player: PlayerId, request: &Request, server: &Server) -> Identity {
    let opened = server.store.open_account(player.clone(), request.key.clone(), request.nickname.clone());
    let account = opened.outcome(PATIENCE_FOR_A_NEW_ACCOUNT);
    account.map_or_else(|error| Identity::unknown(player, &error), Identity::of)
}

impl Identity {
    fn of(Account { player, nickname, settings, .. }: Account) -> Self {
        let (prefs, mistake) = settings::parse_leniently(&settings, &app::sections());
        Self { player, nickname, prefs, problem: None }.troubled_by(mistake)
    }

    fn unknown(player: PlayerId, error: &StoreError) -> Self {
        Self { player, nickname: "guest".into(), prefs: Prefs::default(), problem: None }.troubled_by(Some(error))
    }

    /// Settings that are not known in full may have asked for privacy, so then nobody may watch.
    fn troubled_by(mut self, problem: Option<impl ToString>) -> Self {
        self.problem = problem.map(|problem| problem.to_string());
        if let Some(problem) = &self.problem {
            tracing::error!(player = %self.player, problem, "cannot read the account");
            self.prefs.set(&prefs::WATCHERS, Value::Switch(false));
        }
        self
    }
}
