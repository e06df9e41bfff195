//! Standard input and output as plain mode uses them. They may be a terminal, pipes or files, and no mode is changed.

use std::{
    io::{self, BufRead, Write},
    time::Duration,
};

use crate::{app::plain::Left, host::lines::Stream, os::StopSignals};

pub struct Stdio {
    stops: StopSignals,
    failure: Option<io::Error>,
}

impl Stdio {
    pub fn new() -> io::Result<Self> {
        Ok(Self { stops: StopSignals::listen()?, failure: None })
    }

    /// Fails if some output was lost.
    pub fn finish(self) -> io::Result<()> {
        self.failure.map_or(Ok(()), Err)
    }
}

impl Stream for Stdio {
    /// Empties stdin's buffer, since polling cannot see input that is left in it.
    fn receive(&mut self) -> Option<Vec<u8>> {
        if self.stops.come_before_input() {
            return None;
        }
        let mut stdin = io::stdin().lock();
        let bytes = stdin.fill_buf().ok()?.to_vec();
        stdin.consume(bytes.len());
        if bytes.is_empty() { None } else { Some(bytes) }
    }

    fn send(&mut self, bytes: Vec<u8>) {
        if self.failure.is_none() {
            self.failure = io::stdout().write_all(&bytes).err();
        }
    }

    fn sleep(&mut self, time: Duration) -> Result<(), Left> {
        if self.failure.is_some() || self.stops.received_within(time) { Err(Left) } else { Ok(()) }
    }
}
