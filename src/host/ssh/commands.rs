//! Remote commands that print an answer and leave. They need no terminal, and open no account.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command};
use jiff::ToSpan;
use serde_json::Value;

use super::{handler::Request, server::Server, sign_in};
use crate::{
    games::{self, GAMES},
    host::leaderboards,
    interface::GameInfo,
    store::{self, Account, Entry, PlayerId, Reader, StoreError},
    ui::{Look, format, t},
};

/// Anybody may ask for the scores, so the places and days that are listed are limited.
const PLACES: usize = 20;
const DAYS: i64 = 7;
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);

pub fn commands() -> [Command; 2] {
    let switch = |name: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue);
    [
        Command::new("scores")
            .about("Print the top of each leaderboard")
            .arg(Arg::new("game").value_name("GAME").value_parser(games::find).help("Only this game"))
            .arg(switch("json").help("Print one JSON array")),
        Command::new("link")
            .about("Add this key to an account, with the code from its Account screen")
            .arg(Arg::new("code").value_name("CODE").required(true).num_args(1..))
            .arg(switch("merge").help("Bring along the games of this key's own account, and close that account")),
    ]
}

/// Runs `scores` or `link` and returns its output. Returns `None` for any other command.
pub fn run(matches: &ArgMatches, request: &Request, server: &Server, look: &Look) -> anyhow::Result<Option<String>> {
    let Some((name @ ("scores" | "link"), matches)) = matches.subcommand() else { return Ok(None) };
    let account = match &request.key {
        Some(key) => sign_in::account_of(key, server, look.lang)?,
        None => None,
    };
    Ok(Some(if name == "link" {
        link(matches, request, account, server, look)?
    } else {
        scores(matches, server, look)?
    }))
}

fn scores(matches: &ArgMatches, server: &Server, look: &Look) -> anyhow::Result<String> {
    let games = matches.get_one::<&'static GameInfo>("game").map_or(GAMES, std::slice::from_ref);
    let rankings = server.store.read(|reader| rankings(reader, games))?;
    if matches.get_flag("json") {
        return Ok(rankings
            .iter()
            .flat_map(|(_, entries)| entries)
            .map(leaderboards::json)
            .collect::<Value>()
            .to_string());
    }
    let table = |(info, entries): &(&GameInfo, Vec<Entry>)| {
        let leaderboard = &entries.first()?.leaderboard;
        Some(format!(
            "{}\n{}",
            leaderboards::title(leaderboard, info, look),
            leaderboards::table(leaderboard, entries, info, look)
        ))
    };
    let tables = rankings.iter().filter_map(table).reduce(|earlier, table| earlier + "\n\n" + &table);
    Ok(tables.unwrap_or_else(|| look.say(t!("No results yet.", "아직 기록이 없습니다.")).into()))
}

fn rankings(reader: &Reader, games: &[&'static GameInfo]) -> store::Result<Vec<(&'static GameInfo, Vec<Entry>)>> {
    let too_old = format::today().saturating_sub(DAYS.days()).to_string();
    // Nobody has this id, so no unranked result is listed.
    let stranger = PlayerId::Key(String::new());
    let mut rankings = Vec::new();
    for info in games {
        for leaderboard in reader
            .leaderboards(info.id)?
            .iter()
            .filter(|leaderboard| leaderboard.daily.is_empty() || leaderboard.daily > too_old)
        {
            rankings.push((*info, reader.ranking(leaderboard, &stranger, PLACES)?));
        }
    }
    Ok(rankings)
}

/// `former` is the account that the key opens now.
fn link(
    matches: &ArgMatches,
    request: &Request,
    former: Option<Account>,
    server: &Server,
    look: &Look,
) -> anyhow::Result<String> {
    let key = request
        .key
        .as_ref()
        .context(look.say(t!("Connect with the key that you want to add.", "추가할 키로 접속하세요.")))?;
    let code: String = matches.get_many::<String>("code").into_iter().flatten().map(String::as_str).collect();
    let wrong = t!(
        "That code is wrong, used or too old. The Account screen gives another.",
        "틀렸거나 이미 썼거나 시간이 지난 코드입니다. 계정 화면에서 새로 받으세요."
    );
    let claim = server.arcade.link_codes.claim(&code).context(look.say(wrong))?;
    let owner = server.store.read(|reader| reader.account(&claim.owner))?;
    let owner = owner.filter(|owner| !owner.is_banned).context(look.say(wrong))?;
    if former.as_ref().is_some_and(|former| former.player == owner.player) {
        let text = t!(
            "This key is on the account {0} already, so nothing is linked and the code still works. Your client may have offered its old key first. Try: ssh -o IdentitiesOnly=yes -i NEW_KEY ...",
            "이 키는 이미 {0} 계정에 있어 아무것도 추가하지 않았고, 코드는 그대로 쓸 수 있습니다. 예전 키가 먼저 쓰였을 수 있으니 이렇게 해 보세요: ssh -o IdentitiesOnly=yes -i 새_키 ..."
        );
        bail!(look.fill(text, &[&owner.nickname]));
    }
    if let Some(former) = &former
        && !matches.get_flag("merge")
    {
        let text = t!(
            "This key opens the account {0}. To move it to {1}, with that account's games if it has no other key, add --merge.",
            "이 키는 {0} 계정의 것입니다. {1} 계정으로 옮기려면 --merge를 붙이세요. 다른 키가 없으면 게임도 함께 옮깁니다."
        );
        bail!(look.fill(text, &[&former.nickname, &owner.nickname]));
    }
    let is_connected = |player: &PlayerId| server.arcade.clients.all().iter().any(|client| client.player == *player);
    let is_in_use =
        former.is_some_and(|former| is_connected(&former.player) || server.arcade.is_in_a_match(&former.player));
    ensure!(
        !is_in_use,
        look.say(t!(
            "End that account's match and other sessions first.",
            "그 계정의 대전과 다른 접속을 먼저 끝내세요."
        ))
    );
    let linked = server.store.link_key(owner.player.clone(), key.clone()).outcome(WRITE_TIMEOUT);
    // A write that has no answer yet may still be made.
    if matches!(linked, Err(StoreError::Stopped)) {
        server.arcade.link_codes.revoke(&owner.player);
    }
    linked?;
    server.arcade.key_was_added(&owner.player);
    // A merge may have brought a nickname that the host has set.
    let owner = server.store.read(|reader| reader.account(&owner.player))?.unwrap_or(owner);
    server.arcade.rename(&owner.player, &owner.nickname);
    tracing::info!(key, owner.nickname, "added a key");
    Ok(look.fill(t!("This key now opens the account {0}.", "이제 이 키로 {0} 계정에 접속합니다."), &[&owner.nickname]))
}
