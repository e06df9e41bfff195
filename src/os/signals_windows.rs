//! Stands in for the stop signals, which Windows lacks.

use std::{io, time::Duration};

/// On Windows, Ctrl-C simply ends the program. Plain mode has already saved every turn that it has printed.
pub struct StopSignals;

impl StopSignals {
    pub fn listen() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn received_within(&self, time: Duration) -> bool {
        std::thread::sleep(time);
        false
    }

    pub fn come_before_input(&self) -> bool {
        false
    }
}
