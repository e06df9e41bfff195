//! The SSH arcade. Each connection and each player's session is a task of Tokio's.

mod admission;
mod authorized_keys;
mod channel;
mod checks;
mod commands;
mod connection;
mod handler;
mod keepalive;
mod key_file;
mod keys;
mod limits;
mod link;
mod log;
mod mailbox;
mod player;
mod server;
mod sign_in;
mod steps;
mod wire;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    task::Waker,
    time::{Duration, Instant},
};

use anyhow::Context;
use russh::{Preferred, kex, server::Config};
use tokio::{net::TcpListener, runtime, sync::watch};

use self::server::Server;
use crate::{
    arcade::{Arcade, MatchConfig, Notice, SharedThreads},
    background::lock,
    core::Millis,
    store::Store,
};
use key_file::KeyFile;
use limits::Limits;

/// A large store that is damaged takes a while to repair.
const START_TIMEOUT: Duration = Duration::from_secs(600);
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);
/// The matches' thread wakes ten times in this period, so a longer gap means that the whole server was stalled.
const LONGEST_STALL: Millis = 1000;
const THREADS_FOR_ADMIN: usize = 16;

#[derive(clap::Args)]
pub struct Options {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:2222")]
    listen: String,
    /// Let in only the keys in this file, which has OpenSSH's format and is read again when it changes
    #[arg(long, value_name = "FILE")]
    authorized_keys: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

pub fn serve(options: Options, data_dir: &Path, store: Store) -> anyhow::Result<()> {
    log::start();
    let authorized = options.authorized_keys.clone().map(KeyFile::open).transpose()?;
    let allowed = || {
        format!("cannot listen on '{}'; --listen takes a free address and port, such as 127.0.0.1:2222", options.listen)
    };
    let listener = std::net::TcpListener::bind(&options.listen).with_context(allowed)?;

    store.flush().outcome(START_TIMEOUT).context("cannot open the store")?;
    store.forget_guests(None);
    if !checks::report_damage(&store) {
        checks::report_closure(&store);
    }
    let host_keys = keys::host_keys(data_dir)?;
    let daily_secret = keys::daily_secret(data_dir)?;
    if let Err(error) = store.fill_the_disk_reserve() {
        tracing::warn!(%error, "cannot set room aside for a full disk");
    }
    for key in &host_keys {
        tracing::info!(fingerprint = %keys::fingerprint(key.public_key()), kind = %key.algorithm(), "host key");
    }
    let config = Config {
        methods: handler::methods(authorized.is_some()),
        keys: host_keys,
        auth_rejection_time: Duration::from_millis(50),
        auth_rejection_time_initial: Some(Duration::ZERO),
        window_size: 64 << 10,
        event_buffer_size: 4,
        preferred: Preferred { kex: key_exchanges().into(), ..Preferred::default() },
        // Russh's own timers also run while a person types a passphrase. `connection` keeps time instead.
        inactivity_timeout: None,
        keepalive_interval: None,
        ..Config::default()
    };
    let arcade = open_arcade(store.clone(), &options.limits)?;
    let server = Arc::new(Server {
        config: Arc::new(config),
        limits: options.limits,
        authorized,
        store,
        arcade,
        daily_secret,
        admissions: Mutex::default(),
        recent_accounts: Mutex::default(),
    });
    // Every session may need a thread at once, as they do at a stop.
    let most_blocking = server.limits.max_connections as usize + THREADS_FOR_ADMIN;
    let runtime = runtime::Builder::new_multi_thread().max_blocking_threads(most_blocking).enable_all().build()?;
    let listened = runtime.block_on(listen(listener, data_dir, server));
    runtime.shutdown_background();
    listened
}

/// The NIST curves come last, for clients that are allowed nothing else.
fn key_exchanges() -> Vec<kex::Name> {
    [&Preferred::default().kex[..], &[kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384, kex::ECDH_SHA2_NISTP521]]
        .concat()
}

fn open_arcade(store: Store, limits: &Limits) -> anyhow::Result<Arc<Arcade>> {
    let opened = Instant::now();
    let clock = Arc::new(move || opened.elapsed().as_millis() as Millis);
    let unfinished = store.read(|reader| reader.unfinished_matches()).context("cannot open the store")?;
    let threads = SharedThreads::for_this_machine();
    let thinker = Arc::new(move |waker: Waker| threads.worker(waker));
    let grace = Millis::from(limits.grace_seconds) * 1000;
    let arcade = Arcade::new(MatchConfig { clock, longest_stall: LONGEST_STALL, store, grace, thinker });
    for game in unfinished {
        if let Err(error) = game.map_err(Into::into).and_then(|game| arcade.resume(game, Some(limits.share_bytes()))) {
            tracing::error!(%error, "cannot take up an unfinished match, which stays in the store");
        }
    }
    let timekeeper = Arc::clone(&arcade);
    std::thread::Builder::new().name("matches".into()).spawn(move || timekeeper.run_timer())?;
    Ok(arcade)
}

/// Warns the players of a shutdown, and waits. A second signal cuts the wait short.
async fn warn_of_the_stop(server: &Server) -> std::io::Result<()> {
    let seconds = server.limits.warning_seconds;
    if seconds > 0 && server.arcade.clients.announce(&Notice::Closing(seconds)) > 0 {
        tokio::time::timeout(Duration::from_secs(seconds.into()), super::local::stop_requested()?).await.ok();
    }
    Ok(())
}

async fn listen(listener: std::net::TcpListener, data_dir: &Path, server: Arc<Server>) -> anyhow::Result<()> {
    let mut stop = std::pin::pin!(super::local::stop_requested()?);
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    #[cfg(unix)]
    let _socket = super::admin::socket::Socket::listen(data_dir, server.store.clone(), Arc::clone(&server.arcade))
        .inspect_err(|error| tracing::error!("sampan admin cannot reach this arcade: {error:#}"));
    tracing::info!(data_dir = %data_dir.display(), "opened");
    tracing::info!("listening on {}", listener.local_addr()?);
    tokio::spawn(checks::enforce_the_key_file(Arc::clone(&server)));
    tokio::spawn(checks::enforce_bans(Arc::clone(&server)));
    let closing = watch::Sender::new(false);
    loop {
        match tokio::select! { accepted = listener.accept() => accepted, () = &mut stop => break } {
            Ok((stream, peer)) => {
                let pass = lock(&server.admissions).admit(peer.ip(), &server.limits);
                tokio::spawn(connection::attend(stream, peer, pass, Arc::clone(&server), closing.subscribe()));
            }
            Err(error) => {
                // The likely cause is a lack of file descriptors, so retrying at once would only spin.
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop(listener);
    tracing::info!(connections = closing.receiver_count(), "stopping");
    warn_of_the_stop(&server).await?;
    server.arcade.adjourn();
    closing.send_replace(true);
    tokio::time::timeout(SHUTDOWN_TIMEOUT, closing.closed()).await.ok();
    Ok(())
}
