//! Stands in for the stop signals, which Windows lacks.

use std::{io, time::Duration};

/// Here Ctrl-C simply ends the program. Plain mode has saved every turn that it has told.
pub struct StopSignals;

impl StopSignals {
    pub fn listen() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn come_within(&self, time: Duration) -> bool {
        std::thread::sleep(time);
        false
    }

    pub fn come_before_input(&self) -> bool {
        false
    }
}
