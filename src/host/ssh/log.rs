//! The server's log, on stderr.

use std::io::{self, Write};

use crate::ui::format;

/// Spells out whatever a terminal would obey, in any field of any line.
struct Printable;

impl Write for Printable {
    /// It is given one whole line at a time.
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        io::stderr().write_all(format::printable(&String::from_utf8_lossy(line)).as_bytes())?;
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn start() {
    tracing_subscriber::fmt().with_writer(|| Printable).with_target(false).log_internal_errors(false).init();
}
