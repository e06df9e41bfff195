//! One player's task: their account, their command, and the same loop as local play.

use std::{
    net::SocketAddr,
    panic::{self, AssertUnwindSafe},
    sync::Arc,
    task::Waker,
    thread,
};

use anyhow::{Context as _, ensure};
use clap::{ArgMatches, Command};
use jiff::Timestamp;
use tokio::{runtime::Handle, sync::oneshot, task::block_in_place};

use super::{
    Limits, checks, commands,
    handler::Request,
    link::Remote,
    mailbox::{EndReason, Mailbox},
    server::Server,
    sign_in::{self, Identity},
    steps,
};
use crate::{
    app::{Context, Launch, Session, SettingsHome, plain},
    arcade::Client,
    host::{driver::Link, lines::Lines, options},
    store::Player,
    terminal::{
        self,
        modes::{self, Input},
    },
    ui::{Capabilities, Lang, Look, Prefs, format, t},
};

const MOST_COMMAND_BYTES: usize = 4096;

/// The final message to a client, and its exit status.
pub struct Goodbye {
    pub message: String,
    pub status: u32,
}

pub async fn host(request: Request, address: SocketAddr, server: Arc<Server>, link: Remote) -> Goodbye {
    let mailbox = Arc::clone(&link.mailbox);
    let goodbye = serve(&request, address, &server, link).await.unwrap_or_else(refusal);
    tracing::info!(status = goodbye.status, reason = ?mailbox.ending(), "left");
    block_in_place(|| checks::report_damage(&server.store));
    goodbye
}

fn refusal(error: anyhow::Error) -> Goodbye {
    let is_help = error.downcast_ref::<clap::Error>().is_some_and(|error| !error.use_stderr());
    Goodbye { message: format::printable(&format!("{error:#}")), status: if is_help { 0 } else { 2 } }
}

/// A remote command can name a game and its options. No option here takes a path.
fn parse(command: &[u8]) -> anyhow::Result<ArgMatches> {
    ensure!(command.len() <= MOST_COMMAND_BYTES, "The command is over the limit of {MOST_COMMAND_BYTES} bytes.");
    let words = shlex::split(str::from_utf8(command)?).context("The command has a quote that is never closed.")?;
    let grammar = Command::new("ssh -t HOST").no_binary_name(true).about("With no command, the menu opens.");
    let grammar = grammar
        .args(options::look_arguments())
        .subcommands(options::screen_commands())
        .subcommands(commands::commands());
    grammar.try_get_matches_from(words).map_err(|error| match error.kind() {
        clap::error::ErrorKind::InvalidSubcommand => {
            let games: Vec<&str> = crate::games::GAMES.iter().map(|info| info.id).collect();
            anyhow::anyhow!(
                "This is an arcade, with no shell. Give no command for the menu, or one of {}, scores, link.",
                games.join(", ")
            )
        }
        _ => error.into(),
    })
}

/// Many clients send no locale, and nearly all of those can show UTF-8.
fn capabilities(request: &Request) -> Capabilities {
    terminal::detect(|name| match request.environment.get(name) {
        Some(value) => Some(value.clone()),
        None if name == "LANG" => Some("C.UTF-8".into()),
        None => None,
    })
}

async fn serve(request: &Request, address: SocketAddr, server: &Server, mut link: Remote) -> anyhow::Result<Goodbye> {
    let matches = parse(&request.command)?;
    let look = Look::new(Prefs::default(), options::adjust(capabilities(request), &matches));
    if let Some(answer) = block_in_place(|| commands::run(&matches, request, server, &look))? {
        link.print(&(answer + "\n"));
        return Ok(Goodbye { message: String::new(), status: 0 });
    }
    let launch = options::launch(&matches)?;
    ensure!(
        request.has_terminal || options::is_plain(&matches),
        "The arcade needs a terminal. Connect with `ssh -t`, or add --plain."
    );
    let identity = block_in_place(|| {
        let identity = sign_in::identify(request, address.ip(), server, look.lang);
        checks::report_damage(&server.store);
        identity
    })?;
    let player = identity.player.clone();
    let nickname = identity.nickname.clone();
    tracing::info!(player = player.to_string(), nickname, "arrived");
    let handle = Arc::clone(&link.mailbox);
    let _registration = server.arcade.clients.register(Client {
        player: player.clone(),
        key: request.key.clone(),
        nickname: nickname.clone(),
        address,
        since: Timestamp::now(),
        handle,
    });
    block_in_place(|| sign_in::confirm(request, &player, server, look.lang))?;
    let cx = context(request, &matches, identity, look.capabilities, server, &link.mailbox);
    let goodbye = if options::is_plain(&matches) {
        let greeting = cx.look.fill(t!("Welcome, {0}.", "{0} 님, 어서 오세요."), &[&nickname]);
        link.print(&format!("{}\n", cx.look.spelled_out(&greeting)));
        converse_on_a_thread(cx, launch, link).await
    } else {
        play(cx, launch, &mut link).await
    };
    if player.is_guest() {
        server.store.forget_guests(Some(player));
    }
    goodbye
}

/// Runs plain mode on its own thread, since it blocks on each line. If no thread can start, only this session fails.
async fn converse_on_a_thread(cx: Context, launch: Launch, mut link: Remote) -> anyhow::Result<Goodbye> {
    let (finish, finished) = oneshot::channel();
    let runtime = Handle::current();
    let span = tracing::Span::current();
    let session = move || {
        let _entered = (runtime.enter(), span.enter());
        finish.send(converse(cx, launch, &mut link)).ok();
    };
    thread::Builder::new().name("session".into()).spawn(session).context("The arcade is too busy")?;
    finished.await?
}

fn converse(cx: Context, launch: Launch, link: &mut Remote) -> anyhow::Result<Goodbye> {
    link.lang = cx.look.lang;
    let has_terminal = link.has_terminal;
    let converse = || plain::converse(cx, launch, &mut Lines::new(link, has_terminal));
    let ran = panic::catch_unwind(AssertUnwindSafe(converse)).ok().transpose()?;
    Ok(match ran {
        Some(()) => goodbye(link.mailbox.ending(), &link.limits, link.lang),
        None => apology(link.lang),
    })
}

fn context(
    request: &Request,
    matches: &ArgMatches,
    identity: Identity,
    capabilities: Capabilities,
    server: &Server,
    mailbox: &Arc<Mailbox>,
) -> Context {
    let Identity { player: id, nickname, prefs, problem, was_nickname_taken } = identity;
    let look = Look::new(prefs, capabilities);
    let player = Player { id, quota_bytes: Some(server.limits.share_bytes()) };
    let waker = Waker::from(Arc::clone(mailbox));
    // The lobby is for matches and for watching, which need a screen.
    let visit = if options::is_plain(matches) {
        None
    } else {
        Some(server.arcade.enter(player.clone(), &nickname, waker.clone()))
    };
    let mut cx = Context::new(look, server.store.clone(), player, SettingsHome::Account, waker.clone());
    cx.visit = visit;
    cx.arcade = Some(Arc::clone(&server.arcade));
    cx.key.clone_from(&request.key);
    // A guest could reconnect for another attempt, and so gets the public daily seed.
    cx.daily_secret = if request.key.is_some() { Some(server.daily_secret) } else { None };
    cx.thinker = (server.arcade.config.thinker)(waker);
    if was_nickname_taken {
        let message = t!(
            "{0} is taken, so you are {1}. If it is yours, connect with its key, or take a code from its Account and run: link CODE --merge",
            "{0}: 이미 있어 {1} 닉네임이 되었습니다. 내 계정이면 그 키로 접속하거나, 계정 화면의 코드로 link 코드 --merge"
        );
        cx.advise(message, &[&request.nickname, &nickname]);
    }
    if let Some(problem) = problem {
        let message = t!(
            "Your settings cannot all be read, and are left as they are: {0}",
            "설정을 모두 읽을 수 없어 그대로 두었습니다: {0}"
        );
        cx.tell(message, &[&problem]);
    }
    cx
}

async fn play(cx: Context, launch: Launch, link: &mut Remote) -> anyhow::Result<Goodbye> {
    let mut session = block_in_place(|| Session::new(cx, launch))?;
    link.send(modes::enter(Input::Bytes));
    let ran = steps::drive(&mut session, link).await;
    link.leave_screen();
    Ok(match ran {
        Ok(()) => goodbye(link.mailbox.ending(), &link.limits, session.lang()),
        Err(_) => apology(session.lang()),
    })
}

fn apology(lang: Lang) -> Goodbye {
    tracing::error!("the session panicked");
    let message = t!("Sorry: your session hit a fault and has ended.", "죄송합니다. 오류가 생겨 접속을 끝냅니다.");
    Goodbye { message: message.say(lang).into(), status: 101 }
}

fn goodbye(reason: Option<EndReason>, limits: &Limits, lang: Lang) -> Goodbye {
    let (message, limit, status) = match reason {
        None | Some(EndReason::Gone) => return Goodbye { message: String::new(), status: 0 },
        Some(EndReason::Shutdown) => {
            (t!("The arcade is closing. Come back soon.", "서버가 종료됩니다. 곧 다시 만나요."), 0, 0)
        }
        Some(EndReason::Dismissed(reason)) => (reason.text(), 0, 1),
        Some(EndReason::Idle) => (
            t!("You were idle for the limit of {0} s.", "{0}초 동안 입력이 없어 접속을 끝냅니다."),
            limits.idle_seconds,
            1,
        ),
        Some(EndReason::Flood) => (
            t!(
                "Too much input: the limit is {0} bytes a second.",
                "입력이 너무 많습니다. 한도는 초당 {0}바이트입니다."
            ),
            limits.max_input_rate,
            1,
        ),
    };
    Goodbye { message: message.fill(lang, &[&limit]), status }
}
