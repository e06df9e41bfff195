//! One session's SSH channel, which carries its output and then its exit message and status.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use russh::{
    ChannelWriteHalf,
    server::{Handle, Msg},
};
use tokio::{sync::mpsc, task::JoinSet, time::timeout};
use tracing::Instrument;

use super::{
    handler::Start,
    keepalive,
    link::Remote,
    mailbox::{EndReason, Mailbox},
    player::{self, Goodbye},
    server::Server,
};

/// How long to wait for the last bytes to reach a client that is being disconnected, and may have stopped reading.
pub const LINGER: Duration = Duration::from_secs(1);

/// What a session's end means for its connection.
pub enum Outcome {
    ClientMayStay,
    /// The server has ended the session, or the link is dead.
    HangUp,
}

pub async fn run(start: Start, peer: SocketAddr, server: Arc<Server>, client: Handle) -> Outcome {
    let Start { request, channel, mailbox } = start;
    let (frames, mut outgoing) = mpsc::unbounded_channel::<Vec<u8>>();
    let limits = server.limits;
    let link = Remote::new(Arc::clone(&mailbox), frames, limits, request.has_terminal);
    let mut finished = tokio::spawn(player::host(request, peer, server, link).in_current_span());

    let channel = Arc::new(channel);
    let mut pump = JoinSet::new();
    let writer = Arc::clone(&channel);
    let sender = Arc::clone(&mailbox);
    pump.spawn(async move {
        while let Some(frame) = outgoing.recv().await {
            writer.data_bytes(frame).await.ok();
            sender.frame_sent();
        }
    });
    let mut is_link_dead = false;
    let goodbye = tokio::select! {
        goodbye = &mut finished => goodbye,
        () = keepalive::until_dead(&mailbox, client) => {
            is_link_dead = true;
            mailbox.end(EndReason::Gone);
            finished.await
        }
    };

    let deliver = async {
        pump.join_next().await;
        say_goodbye(&channel, goodbye.ok()?).await.ok()
    };
    tokio::select! {
        _ = deliver => {}
        () = until_given_up(&mailbox, limits.idle_time()) => {}
    }
    match mailbox.ending() {
        None => Outcome::ClientMayStay,
        Some(EndReason::Gone) if !is_link_dead => Outcome::ClientMayStay,
        Some(_) => Outcome::HangUp,
    }
}

pub async fn refuse(start: Start, reason: String) -> Outcome {
    tracing::warn!(reason, "refused");
    timeout(LINGER, say_goodbye(&start.channel, Goodbye { message: reason, status: 1 })).await.ok();
    Outcome::ClientMayStay
}

/// Resolves when it is time to stop delivering output. After a normal end, a client gets as long as it keeps answering.
async fn until_given_up(mailbox: &Mailbox, idle_time: Duration) {
    while mailbox.ending().is_none() {
        match idle_time.checked_sub(mailbox.silent_for()) {
            Some(left) => drop(mailbox.wait_while(left, |mail| mail.ending.is_none()).await),
            None => mailbox.end(EndReason::Idle),
        }
    }
    tokio::time::sleep(LINGER).await;
}

async fn say_goodbye(
    channel: &ChannelWriteHalf<Msg>,
    Goodbye { message, status }: Goodbye,
) -> Result<(), russh::Error> {
    const STDERR: u32 = 1;
    if !message.is_empty() {
        channel.extended_data_bytes(STDERR, format!("{}\n", message.trim_end()).replace('\n', "\r\n")).await?;
    }
    channel.exit_status(status).await?;
    channel.eof().await?;
    channel.close().await
}
