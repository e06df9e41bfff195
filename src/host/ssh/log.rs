//! The server's log, on stderr.

use std::io::{self, Write};

use crate::ui::format;

/// A writer that escapes control characters, so that no log field can command the terminal.
struct Printable;

impl Write for Printable {
    /// The logger passes one whole line at a time.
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
