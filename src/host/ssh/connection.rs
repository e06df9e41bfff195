//! The life of one connection: admission, logging in, its sessions, and its end.

use std::{io::Write, net::SocketAddr, sync::Arc, time::Duration};

use russh::{Disconnect, server::Handle};
use tokio::{
    io::BufReader,
    net::TcpStream,
    sync::{mpsc, oneshot, watch},
    task::JoinSet,
    time::{sleep, timeout},
};
use tracing::Instrument;

use super::{
    admission::Pass,
    channel::{self, LINGER, Outcome},
    handler::{ClientHandler, Start},
    mailbox::{EndReason, Mailboxes},
    server::Server,
    wire,
};
use crate::background::lock;

/// The size of the read buffer. Russh reads a packet in parts, each of which would otherwise be a system call.
const READ_AHEAD: usize = 512;

/// A client that has logged in.
struct Connection {
    peer: SocketAddr,
    server: Arc<Server>,
    client: Handle,
    mailboxes: Arc<Mailboxes>,
    /// Dropping the set ends the transport, and so closes the socket.
    transport: JoinSet<Result<(), russh::Error>>,
    sessions: JoinSet<Outcome>,
}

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
    let mailboxes = Arc::new(Mailboxes::default());
    let (encrypted, mut is_encrypted) = oneshot::channel();
    let (start, mut starts) = mpsc::unbounded_channel();
    let handler = ClientHandler::new(Arc::clone(&server), Arc::clone(&mailboxes), encrypted, start);
    let reading = wire::TimedStream { half, mailboxes: Arc::clone(&mailboxes) };
    let stream = tokio::io::join(BufReader::with_capacity(READ_AHEAD, reading), writing);

    let mut transport = JoinSet::new();
    let config = Arc::clone(&server.config);
    let (greeted, mut handle) = oneshot::channel();
    transport.spawn(async move {
        let (handle, session) = russh::server::start_stream(config, stream, handler).await?;
        greeted.send(handle).ok();
        session.await
    });

    let seconds = server.limits.login_seconds;
    let first = tokio::select! {
        first = timeout(Duration::from_secs(seconds.into()), starts.recv()) => first,
        _ = closing.changed() => return Ok(()),
    };
    match first {
        Ok(Some(first)) => {
            drop(plain);
            let Ok(client) = handle.await else { return Ok(()) };
            let mut connection = Connection { peer, server, client, mailboxes, transport, sessions: JoinSet::new() };
            connection.begin(first);
            let reason = connection.serve(starts, &mut closing).await;
            connection.end(reason).await;
        }
        Ok(None) => tracing::info!("left without a session"),
        Err(_) => {
            let reason = format!("Too slow: the limit for logging in is {seconds} s.");
            tracing::warn!(reason, "refused");
            match is_encrypted.try_recv().and_then(|()| handle.try_recv()) {
                Ok(client) => disconnect(&client, reason).await,
                Err(_) => plain.write_all(&wire::plain_disconnect(&reason))?,
            }
            timeout(LINGER, transport.join_next()).await.ok();
        }
    }
    Ok(())
}

async fn disconnect(client: &Handle, reason: String) {
    timeout(LINGER, client.disconnect(Disconnect::ByApplication, reason, String::new())).await.ok();
}

impl Connection {
    /// Starts a session. Each extra session that runs at the same time counts against the limits on connections.
    fn begin(&mut self, start: Start) {
        let pass = if self.sessions.is_empty() {
            None
        } else {
            Some(lock(&self.server.admissions).admit(self.peer.ip(), &self.server.limits))
        };
        let peer = self.peer;
        let server = Arc::clone(&self.server);
        let client = self.client.clone();
        let mailboxes = Arc::clone(&self.mailboxes);
        let session = async move {
            let id = start.channel.id();
            let outcome = match pass.transpose() {
                Ok(_pass) => channel::run(start, peer, server, client).await,
                Err(reason) => channel::refuse(start, reason).await,
            };
            mailboxes.remove(id);
            outcome
        };
        self.sessions.spawn(session.in_current_span());
    }

    /// Runs sessions until the connection ends. After the last session it is for the client to hang up, since it may
    /// still be reading or may open another (RFC 4254, section 5.3).
    async fn serve(
        &mut self,
        mut starts: mpsc::UnboundedReceiver<Start>,
        closing: &mut watch::Receiver<bool>,
    ) -> EndReason {
        loop {
            tokio::select! {
                biased;
                _ = closing.changed() => return EndReason::Shutdown,
                _ = self.transport.join_next() => return EndReason::Gone,
                Some(outcome) = self.sessions.join_next() => {
                    if self.sessions.is_empty() && !matches!(outcome, Ok(Outcome::ClientMayStay)) {
                        return EndReason::Gone;
                    }
                }
                Some(start) = starts.recv() => self.begin(start),
                () = sleep(self.server.limits.idle_time()), if self.sessions.is_empty() => return EndReason::Idle,
            }
        }
    }

    /// Ends all sessions. A client that is still connected is told, so that it knows its output may be cut short.
    async fn end(mut self, reason: EndReason) {
        self.mailboxes.end_all(reason);
        while self.sessions.join_next().await.is_some() {}
        if timeout(LINGER, self.transport.join_next()).await.is_err() {
            disconnect(&self.client, "The arcade has closed the connection.".into()).await;
            timeout(LINGER, self.transport.join_next()).await.ok();
        }
    }
}
