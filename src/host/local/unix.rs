//! The terminal on Linux and macOS. One `poll` waits for keys, signals and room to write.

use std::{
    io,
    os::unix::net::UnixStream,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    task::{Wake, Waker},
    time::{Duration, Instant},
};

use ratatui::layout::Size;
use rustix::{
    event::{PollFd, PollFlags, poll},
    fs::{OFlags, fcntl_getfl, fcntl_setfl},
    io::Errno,
    process::{self, Signal},
    stdio::{stdin, stdout},
    termios::{self, OptionalActions, Termios},
};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    iterator::{backend::SignalDelivery, exfiltrator::SignalOnly},
};

use crate::{
    host::driver::{Happening, Link},
    terminal::modes::{ENTER, LEAVE},
    ui::{Code, Event},
};

/// A terminal that takes no more bytes must not keep the program from ending.
const PATIENCE_TO_RESTORE: Duration = Duration::from_millis(500);
const SIGNALS: [i32; 7] = [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH];

/// With SIGXFSZ caught, a file size limit is an error to report and not the end of the program.
pub fn survive_size_limits() {
    signal_hook::flag::register(SIGXFSZ, Arc::default()).ok();
}

pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok()
}

/// Listens from now on, and the future ends when the program is told to stop.
#[cfg(feature = "ssh")]
pub fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    // A server that logs to a terminal stops with it. One under nohup does not.
    let (mut hangup, has_terminal) = (signal(SignalKind::hangup())?, termios::isatty(io::stderr()));
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {}, _ = hangup.recv(), if has_terminal => {} }
    })
}

/// The terminal as it was found. The panic hook has a share of it.
struct Original {
    modes: Termios,
    is_changed: AtomicBool,
}

pub struct Terminal {
    original: Arc<Original>,
    signals: SignalDelivery<UnixStream, SignalOnly>,
    bell: Arc<Bell>,
    unsent: Vec<u8>,
}

/// Another thread wakes the loop through the pipe that signals use.
struct Bell(UnixStream);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        // A full pipe will wake it anyway.
        rustix::io::write(&self.0, b"!").ok();
    }
}

impl Original {
    fn restore(&self, unsent: &[u8]) {
        if self.is_changed.swap(false, Ordering::SeqCst) {
            let (mut bytes, deadline) = ([unsent, LEAVE].concat(), Instant::now() + PATIENCE_TO_RESTORE);
            while write_some(&mut bytes).is_ok() && !bytes.is_empty() && Instant::now() < deadline {
                let timeout = deadline.saturating_duration_since(Instant::now()).try_into().ok();
                poll(&mut [PollFd::new(&stdout(), PollFlags::OUT)], timeout.as_ref()).ok();
            }
            termios::tcsetattr(stdin(), OptionalActions::Now, &self.modes).ok();
        }
    }
}

/// The shell shares the terminal's flags, so it is non-blocking only for the moment of the write.
fn write_some(bytes: &mut Vec<u8>) -> io::Result<()> {
    let flags = fcntl_getfl(stdout())?;
    fcntl_setfl(stdout(), flags | OFlags::NONBLOCK)?;
    let written = rustix::io::write(stdout(), bytes);
    fcntl_setfl(stdout(), flags)?;
    match written {
        Ok(count) => drop(bytes.drain(..count)),
        Err(Errno::AGAIN | Errno::INTR) => {}
        Err(error) => return Err(error.into()),
    }
    Ok(())
}

fn read_some() -> Happening {
    let mut bytes = Vec::with_capacity(4096);
    match rustix::io::read(stdin(), rustix::buffer::spare_capacity(&mut bytes)) {
        Ok(1..) | Err(Errno::AGAIN | Errno::INTR) => Happening::Bytes(bytes),
        Ok(0) | Err(_) => Happening::End,
    }
}

impl Terminal {
    pub fn new() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        write.set_nonblocking(true)?;
        let bell = Arc::new(Bell(write.try_clone()?));
        let original = Arc::new(Original { modes: termios::tcgetattr(stdin())?, is_changed: AtomicBool::new(false) });
        let (shared, report, own_thread) =
            (Arc::clone(&original), std::panic::take_hook(), std::thread::current().id());
        std::panic::set_hook(Box::new(move |panic| {
            // First, or the message would vanish with the other screen.
            if std::thread::current().id() == own_thread {
                shared.restore(&[]);
            }
            report(panic);
        }));
        Ok(Self {
            original,
            signals: SignalDelivery::with_pipe(read, write, SignalOnly, SIGNALS)?,
            bell,
            unsent: Vec::new(),
        })
    }

    pub fn waker(&self) -> Waker {
        Arc::clone(&self.bell).into()
    }

    pub fn enter(&mut self) -> io::Result<()> {
        self.leave();
        let mut raw = self.original.modes.clone();
        raw.make_raw();
        termios::tcsetattr(stdin(), OptionalActions::Now, &raw)?;
        self.original.is_changed.store(true, Ordering::SeqCst);
        self.send(ENTER.to_vec());
        Ok(())
    }

    fn leave(&mut self) {
        self.original.restore(&std::mem::take(&mut self.unsent));
    }

    fn signalled(&mut self) -> Vec<Happening> {
        let signals: Vec<i32> = self.signals.pending().collect();
        let is_ending = signals.iter().any(|signal| matches!(*signal, SIGTERM | SIGINT | SIGHUP | SIGQUIT));
        let key = |letter| Happening::Event(Event::tap(Code::Ctrl(letter)));
        let react = |signal| match signal {
            _ if is_ending => vec![Happening::End],
            SIGTSTP => vec![key('z')],
            SIGCONT if self.enter().is_err() => vec![Happening::End],
            SIGCONT => vec![Happening::Event(Event::Focus(false)), Happening::Resize(self.size()), key('l')],
            SIGWINCH => vec![Happening::Resize(self.size())],
            _ => Vec::new(),
        };
        signals.into_iter().flat_map(react).collect()
    }
}

impl Link for Terminal {
    fn size(&self) -> Size {
        termios::tcgetwinsize(stdout()).map_or(Size::ZERO, |window| Size::new(window.ws_col, window.ws_row))
    }

    fn wait(&mut self, timeout: Option<Duration>) -> Vec<Happening> {
        let (input, output) = (stdin(), stdout());
        let wants_room = if self.unsent.is_empty() { PollFlags::empty() } else { PollFlags::OUT };
        let mut watched = [
            PollFd::new(self.signals.get_read(), PollFlags::IN),
            PollFd::new(&input, PollFlags::IN),
            PollFd::new(&output, wants_room),
        ];
        let polled = poll(&mut watched, timeout.and_then(|timeout| timeout.try_into().ok()).as_ref());
        let [signals, input, output] = watched.map(|watched| watched.revents());

        let mut happenings = if signals.is_empty() && polled.is_ok() { Vec::new() } else { self.signalled() };
        happenings.extend(input.contains(PollFlags::IN).then(read_some));
        let is_hung_up = (input | output).intersects(PollFlags::HUP | PollFlags::ERR | PollFlags::NVAL);
        if is_hung_up || (output.contains(PollFlags::OUT) && write_some(&mut self.unsent).is_err()) {
            happenings.push(Happening::End);
        }
        happenings
    }

    fn send(&mut self, bytes: Vec<u8>) {
        self.unsent.extend(bytes);
        // What fails here fails again in `wait`, which ends the session.
        write_some(&mut self.unsent).ok();
    }

    fn is_busy(&mut self) -> bool {
        !self.unsent.is_empty() || !self.original.is_changed.load(Ordering::SeqCst)
    }

    /// SIGCONT brings the screen back. With no shell above to send it, the program sends it to itself.
    fn suspend(&mut self) {
        self.leave();
        let has_job_control = process::getsid(None).is_ok_and(|session| session != process::getpgrp());
        process::kill_current_process_group(if has_job_control { Signal::STOP } else { Signal::CONT }).ok();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.leave();
    }
}
