//! Waiting on several file descriptors at once.

use std::{os::fd::AsRawFd, time::Duration};

use filedescriptor::pollfd;

const LONGEST_WAIT: Duration = Duration::from_secs(3600);

pub fn watch(file: &impl AsRawFd, events: i16) -> pollfd {
    pollfd { fd: file.as_raw_fd(), events, revents: 0 }
}

/// Waits, and returns each descriptor's events. On macOS, where `poll` refuses `/dev/tty`, the library uses `select`.
pub fn poll<const N: usize>(mut watched: [pollfd; N], timeout: Option<Duration>) -> Option<[i16; N]> {
    // `poll` counts whole milliseconds. The timeout is rounded up, since waking early would only mean waking again.
    let timeout = timeout.map(|timeout| (timeout + Duration::from_nanos(999_999)).min(LONGEST_WAIT));
    filedescriptor::poll(&mut watched, timeout).ok().map(|_| watched.map(|one| one.revents))
}
