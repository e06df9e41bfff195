//! The driver's loop as an async task. A thread for each player would cost more, in context switches and cold caches,
//! than all their drawing.

use std::{
    future::poll_fn,
    panic::{self, AssertUnwindSafe},
    pin::pin,
    task::Poll,
    thread,
};

use tokio::task::block_in_place;

use super::link::Remote;
use crate::{app::Session, host::driver::Driver};

/// Runs a session to its end. Its game is saved on every way out, a panic included.
pub async fn drive(session: &mut Session, link: &mut Remote) -> thread::Result<()> {
    let ran = catch_unwind(run(session, link)).await;
    let closed = catch_unwind(async { block_in_place(|| session.close()) }).await;
    ran.and(closed)
}

async fn run(session: &mut Session, link: &mut Remote) {
    let mut driver = block_in_place(move || Driver::start(session, link));
    while !driver.session.is_over() {
        let events = driver.link.next_events(driver.time_to_sleep()).await;
        driver.step(events);
    }
    block_in_place(|| driver.say_goodbye());
}

async fn catch_unwind(work: impl Future<Output = ()>) -> thread::Result<()> {
    let mut work = pin!(work);
    poll_fn(|context| match panic::catch_unwind(AssertUnwindSafe(|| work.as_mut().poll(context))) {
        Ok(poll) => poll.map(Ok),
        Err(payload) => Poll::Ready(Err(payload)),
    })
    .await
}
