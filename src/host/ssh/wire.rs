//! The TCP stream under SSH.

use std::{
    io,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::Duration,
};

use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWriteExt, ReadBuf},
    net::{TcpStream, tcp::OwnedReadHalf},
};

use super::mailbox::Mailboxes;

const LINGER: Duration = Duration::from_secs(1);

/// A stream that records when the client last sent anything, which russh does not report.
pub struct TimedStream {
    pub half: OwnedReadHalf,
    pub mailboxes: Arc<Mailboxes>,
}

impl AsyncRead for TimedStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.half).poll_read(context, buffer).map_ok(|()| self.mailboxes.heard())
    }
}

/// SSH_MSG_DISCONNECT as it is sent before keys are exchanged (RFC 4253, sections 6 and 11.1). Clients print it.
pub fn plain_disconnect(reason: &str) -> Vec<u8> {
    const BY_APPLICATION: u32 = 11;
    let length = |bytes: usize| (bytes as u32).to_be_bytes();
    let payload =
        [&[1][..], &BY_APPLICATION.to_be_bytes(), &length(reason.len()), reason.as_bytes(), &length(0)].concat();
    let padding = 4 + (8 - (payload.len() + 9) % 8) % 8;
    [&length(1 + payload.len() + padding)[..], &[padding as u8], &payload, &vec![0; padding]].concat()
}

/// Refuses a connection with a reason, without the cost of a key exchange.
pub async fn turn_away(mut stream: TcpStream, reason: &str) {
    let say = async {
        stream.write_all(&[&b"SSH-2.0-sampan\r\n"[..], &plain_disconnect(reason)].concat()).await?;
        // Closing on unread bytes would reset the connection, and the reason could be lost.
        tokio::io::copy(&mut (&mut stream).take(64 << 10), &mut tokio::io::sink()).await
    };
    tokio::time::timeout(LINGER, say).await.ok();
}
