//! The signals that ask the program to stop, on Linux and macOS.

use std::{io, os::unix::net::UnixStream, time::Duration};

use filedescriptor::POLLIN;
use rustix::stdio::stdin;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use super::poll::{poll, watch};

/// Catches the signals that end a program, so that it can close its store first.
pub struct StopSignals(UnixStream);

impl StopSignals {
    pub fn listen() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        for signal in [SIGTERM, SIGINT, SIGHUP] {
            signal_hook::low_level::pipe::register(signal, write.try_clone()?)?;
        }
        Ok(Self(read))
    }

    pub fn received_within(&self, time: Duration) -> bool {
        // A poll that a signal interrupts returns nothing, so a second poll looks for that signal's byte.
        let look = |time| poll([watch(&self.0, POLLIN)], Some(time));
        look(time).or_else(|| look(Duration::ZERO)).is_some_and(|[signals]| signals != 0)
    }

    pub fn come_before_input(&self) -> bool {
        poll([watch(&self.0, POLLIN), watch(&stdin(), POLLIN)], None);
        self.received_within(Duration::ZERO)
    }
}
