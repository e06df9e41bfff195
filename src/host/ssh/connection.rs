//! The life of one connection: admission, logging in, a session, and the goodbye.

use std::{io::Write, net::SocketAddr, sync::Arc, time::Duration};

use russh::{ChannelWriteHalf, Disconnect, server::Msg};
use tokio::{
    io::BufReader,
    net::TcpStream,
    sync::{mpsc, oneshot, watch},
    task::JoinSet,
    time::timeout,
};
use tracing::Instrument;

use super::{
    Server,
    admission::Pass,
    handler::{ClientHandler, Start},
    keepalive,
    link::Remote,
    mailbox::{Mailbox, Reason},
    player::{self, Farewell},
    wire,
};

/// For the last bytes to reach a client, which may have stopped reading.
const LINGER: Duration = Duration::from_secs(1);
/// Russh reads a packet in parts, each of which would be a system call.
const READ_AHEAD: usize = 512;

pub async fn attend(
    stream: TcpStream,
    peer: SocketAddr,
    pass: Result<Pass, String>,
    server: Arc<Server>,
    closing: watch::Receiver<bool>,
) {
    let attended = async {
        match &pass {
            Ok(_) => {
                converse(stream, peer, server, closing).await.unwrap_or_else(|error| tracing::info!(%error, "failed"))
            }
            Err(reason) => {
                tracing::warn!(reason, "refused");
                wire::turn_away(stream, reason).await;
            }
        }
    };
    attended.instrument(tracing::info_span!("client", %peer)).await;
}

async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    server: Arc<Server>,
    mut closing: watch::Receiver<bool>,
) -> std::io::Result<()> {
    stream.set_nodelay(true)?;
    let stream = stream.into_std()?;
    let mut plain = stream.try_clone()?;
    let (half, writing) = TcpStream::from_std(stream)?.into_split();
    let (mailbox, (encrypted, mut is_encrypted), (start, started)) =
        (Mailbox::new(), oneshot::channel(), oneshot::channel());
    let handler = ClientHandler::new(Arc::clone(&server), Arc::clone(&mailbox), encrypted, start);
    let reading = wire::Listening { half, mailbox: Arc::clone(&mailbox) };
    let stream = tokio::io::join(BufReader::with_capacity(READ_AHEAD, reading), writing);

    // Dropping the set ends the transport, and so closes the socket.
    let (mut transport, (greeted, mut handle), config) =
        (JoinSet::new(), oneshot::channel(), Arc::clone(&server.config));
    transport.spawn(async move {
        let (handle, session) = russh::server::start_stream(config, stream, handler).await?;
        greeted.send(handle).ok();
        session.await
    });

    let seconds = server.limits.login_seconds;
    match tokio::select! { started = timeout(Duration::from_secs(seconds.into()), started) => started, _ = closing.changed() => return Ok(()) }
    {
        Ok(Ok(start)) => {
            drop(plain);
            let Ok(client) = handle.await else { return Ok(()) };
            let watch = async {
                tokio::select! {
                    _ = transport.join_next() => Reason::Gone,
                    () = keepalive::until_dead(&mailbox, client) => Reason::Gone,
                    _ = closing.changed() => Reason::Shutdown,
                }
            };
            play(start, peer, server, &mailbox, watch).await;
        }
        Ok(Err(_)) => tracing::info!("left without a session"),
        Err(_) => {
            let reason = format!("Too slow: the limit for logging in is {seconds} s.");
            tracing::warn!(reason, "refused");
            match is_encrypted.try_recv().and_then(|()| handle.try_recv()) {
                Ok(handle) => {
                    drop(timeout(LINGER, handle.disconnect(Disconnect::ByApplication, reason, String::new())).await)
                }
                Err(_) => plain.write_all(&wire::plain_disconnect(&reason))?,
            }
        }
    }
    timeout(LINGER, transport.join_next()).await.ok();
    Ok(())
}

/// Runs the session to its end. `watch` resolves if something outside the session ends it.
async fn play(
    (request, channel): Start,
    peer: SocketAddr,
    server: Arc<Server>,
    mailbox: &Arc<Mailbox>,
    watch: impl Future<Output = Reason>,
) {
    let (frames, mut outgoing) = mpsc::unbounded_channel::<Vec<u8>>();
    let link = Remote::new(Arc::clone(mailbox), frames, server.limits, request.has_terminal);
    let mut finished = tokio::spawn(player::host(request, peer, server, link).in_current_span());

    let (channel, mailbox_for_frames, mut pump) = (Arc::new(channel), Arc::clone(mailbox), JoinSet::new());
    let writer = Arc::clone(&channel);
    pump.spawn(async move {
        while let Some(frame) = outgoing.recv().await {
            writer.data_bytes(frame).await.ok();
            mailbox_for_frames.frame_sent();
        }
    });
    let farewell = tokio::select! {
        farewell = &mut finished => farewell,
        reason = watch => {
            mailbox.end(reason);
            finished.await
        }
    };
    timeout(LINGER, async {
        pump.join_next().await;
        say_goodbye(&channel, farewell.ok()?).await.ok()
    })
    .await
    .ok();
}

async fn say_goodbye(
    channel: &ChannelWriteHalf<Msg>,
    Farewell { message, status }: Farewell,
) -> Result<(), russh::Error> {
    const STDERR: u32 = 1;
    if !message.is_empty() {
        channel.extended_data_bytes(STDERR, format!("{}\n", message.trim_end()).replace('\n', "\r\n")).await?;
    }
    channel.exit_status(status).await?;
    channel.eof().await?;
    channel.close().await
}
