//! The loop as a task. A thread for each player would cost more, in switches and cold caches, than all their drawing.

use std::{
    panic::{self, AssertUnwindSafe},
    thread,
};

use tokio::task::block_in_place;

use super::link::Remote;
use crate::{
    app::Session,
    host::driver::{Driver, Happening},
};

/// More input than fingers make between two frames.
const MOST_LIGHT_BYTES: usize = 64;

/// Runs a session to its end, or to a panic. Either way its game is saved.
pub async fn drive(session: &mut Session, link: &mut Remote) -> thread::Result<()> {
    let ran = run(session, link).await;
    block_in_place(|| session.close());
    ran
}

/// Light steps share Tokio's workers. Any other takes a thread while it lasts, so that it holds up nobody else.
async fn run(session: &mut Session, link: &mut Remote) -> thread::Result<()> {
    let mut driver = block_in_place(|| guarded(move || Driver::start(session, link)))?;
    while !driver.session.is_over() {
        let happenings = driver.link.happenings(driver.time_to_sleep()).await;
        let is_light = driver.session.is_light() && happenings.iter().all(is_light);
        let step = || guarded(|| driver.step(happenings));
        if is_light { step() } else { block_in_place(step) }?;
    }
    block_in_place(|| guarded(|| driver.say_goodbye()))
}

fn is_light(happening: &Happening) -> bool {
    matches!(happening, Happening::Bytes(bytes) if bytes.len() <= MOST_LIGHT_BYTES)
}

fn guarded<T>(work: impl FnOnce() -> T) -> thread::Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work))
}
