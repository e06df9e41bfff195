//! Keepalives, which distinguish a dropped link from a player who is thinking.

use std::time::Duration;

use russh::server::Handle;
use tokio::time::{Instant, sleep_until, timeout_at};

use super::mailbox::{Mailbox, SILENCE};

/// The silence after which a keepalive is sent. A live client answers well before [`SILENCE`] is reached.
const ASK_AFTER: Duration = Duration::from_secs(2);
const DEAD: Duration = Duration::from_secs(12);

/// Waking this late means that the server was held up, and so could not have heard anybody.
const OVERSLEPT: Duration = Duration::from_secs(1);

/// Resolves once the client has been silent for too long. It must not start before login (RFC 4252, section 6).
pub async fn until_dead(mailbox: &Mailbox, client: Handle) {
    loop {
        let silent_for = mailbox.silent_for();
        let now = Instant::now();
        let deadline;
        if silent_for < ASK_AFTER {
            deadline = now + (ASK_AFTER - silent_for);
            sleep_until(deadline).await;
        } else if silent_for < SILENCE {
            deadline = now + (SILENCE - silent_for);
            timeout_at(deadline, ask(&client)).await.ok();
            if mailbox.silent_for() >= ASK_AFTER {
                sleep_until(deadline).await;
            }
        } else if silent_for < DEAD {
            mailbox.notify();
            deadline = now + ASK_AFTER.min(DEAD - silent_for);
            sleep_until(deadline).await;
        } else {
            return;
        }
        if deadline.elapsed() > OVERSLEPT {
            mailbox.heard();
        }
    }
}

/// A client must answer any global request, if only to refuse it (RFC 4254, section 4), and that is all a keepalive is.
/// Russh's handle cannot send the usual one, so this cancels a forwarding that was never set up.
async fn ask(client: &Handle) {
    client.cancel_forward_tcpip(String::new(), 0).await.ok();
}
