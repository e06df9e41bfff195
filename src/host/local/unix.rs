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

use crossterm::terminal;
use filedescriptor::{POLLERR, POLLHUP, POLLIN, POLLOUT};
use ratatui::layout::Size;
use rustix::{
    fs::{OFlags, fcntl_getfl, fcntl_setfl},
    io::Errno,
    process::{self, Signal},
    stdio::{stdin, stdout},
};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    iterator::{backend::SignalDelivery, exfiltrator::SignalOnly},
};

use crate::{
    host::driver::{HostEvent, Link},
    os::poll::{poll, watch},
    terminal::modes::{self, Input},
    ui::{Code, Event},
};

/// A terminal that takes no more bytes must not keep the program from ending.
const RESTORE_TIMEOUT: Duration = Duration::from_millis(500);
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
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    // A server that logs to a terminal stops with it. One under nohup does not.
    let mut hangup = signal(SignalKind::hangup())?;
    let has_terminal = io::IsTerminal::is_terminal(&io::stderr());
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {}, _ = hangup.recv(), if has_terminal => {} }
    })
}

/// The changes to the terminal that must be undone. The panic hook shares them.
#[derive(Default)]
struct Changes {
    has_screen: AtomicBool,
}

pub struct Terminal {
    changes: Arc<Changes>,
    signals: SignalDelivery<UnixStream, SignalOnly>,
    waker: Arc<PipeWaker>,
    unsent: Vec<u8>,
}

/// Another thread wakes the loop through the pipe that signals use.
struct PipeWaker(UnixStream);

impl Wake for PipeWaker {
    fn wake(self: Arc<Self>) {
        // If the pipe is full, the loop will wake anyway.
        rustix::io::write(&self.0, b"!").ok();
    }
}

impl Changes {
    /// The bytes that leave the alternate screen, or none if it has been left already.
    fn leave_screen(&self) -> Vec<u8> {
        if self.has_screen.swap(false, Ordering::SeqCst) { modes::leave(Input::Bytes) } else { Vec::new() }
    }

    fn restore(&self, unsent: &[u8]) {
        let mut bytes = [unsent, &self.leave_screen()].concat();
        let deadline = Instant::now() + RESTORE_TIMEOUT;
        while !bytes.is_empty() && Instant::now() < deadline && write_some(&mut bytes).is_ok() {
            poll([watch(&stdout(), POLLOUT)], Some(deadline.saturating_duration_since(Instant::now())));
        }
        terminal::disable_raw_mode().ok();
    }
}

/// Writes as much as fits. The shell shares the terminal's flags, so it is non-blocking only during the write.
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

fn read_some() -> HostEvent {
    let mut bytes = Vec::with_capacity(4096);
    match rustix::io::read(stdin(), rustix::buffer::spare_capacity(&mut bytes)) {
        Ok(1..) | Err(Errno::AGAIN | Errno::INTR) => HostEvent::Bytes(bytes),
        Ok(0) | Err(_) => HostEvent::Gone,
    }
}

impl Terminal {
    pub fn new() -> io::Result<Self> {
        let (read, write) = UnixStream::pair()?;
        write.set_nonblocking(true)?;
        let waker = Arc::new(PipeWaker(write.try_clone()?));
        let changes = Arc::new(Changes::default());
        let shared = Arc::clone(&changes);
        let report = std::panic::take_hook();
        let own_thread = std::thread::current().id();
        std::panic::set_hook(Box::new(move |panic| {
            // Restore the terminal first, or the message would vanish with the alternate screen.
            if std::thread::current().id() == own_thread {
                shared.restore(&[]);
            }
            report(panic);
        }));
        Ok(Self {
            changes,
            signals: SignalDelivery::with_pipe(read, write, SignalOnly, SIGNALS)?,
            waker,
            unsent: Vec::new(),
        })
    }

    pub fn waker(&self) -> Waker {
        Arc::clone(&self.waker).into()
    }

    pub fn enter(&mut self) -> io::Result<()> {
        self.leave();
        terminal::enable_raw_mode()?;
        self.changes.has_screen.store(true, Ordering::SeqCst);
        self.send(modes::enter(Input::Bytes));
        Ok(())
    }

    fn leave(&mut self) {
        self.changes.restore(&std::mem::take(&mut self.unsent));
    }

    fn signalled(&mut self) -> Vec<HostEvent> {
        let signals: Vec<i32> = self.signals.pending().collect();
        let is_ending = signals.iter().any(|signal| matches!(*signal, SIGTERM | SIGINT | SIGHUP | SIGQUIT));
        let key = |letter| HostEvent::Event(Event::tap(Code::Ctrl(letter)));
        let react = |signal| match signal {
            _ if is_ending => vec![HostEvent::Stop],
            SIGTSTP => vec![key('z')],
            SIGCONT if self.enter().is_err() => vec![HostEvent::Gone],
            SIGCONT => vec![HostEvent::Event(Event::Focus(false)), HostEvent::Resize(self.size()), key('l')],
            SIGWINCH => vec![HostEvent::Resize(self.size())],
            _ => Vec::new(),
        };
        signals.into_iter().flat_map(react).collect()
    }
}

impl Link for Terminal {
    fn size(&self) -> Size {
        terminal::window_size().map_or(Size::ZERO, |window| Size::new(window.columns, window.rows))
    }

    fn wait(&mut self, timeout: Option<Duration>) -> Vec<HostEvent> {
        let wants_room = if self.unsent.is_empty() { 0 } else { POLLOUT };
        let watched = [watch(self.signals.get_read(), POLLIN), watch(&stdin(), POLLIN), watch(&stdout(), wants_room)];
        let [signals, input, output] = poll(watched, timeout).unwrap_or([POLLIN, 0, 0]);

        let mut events = if signals == 0 { Vec::new() } else { self.signalled() };
        // Any other fault of the terminal shows up as a failed read.
        if input != 0 {
            events.push(read_some());
        }
        let is_hung_up = (input | output) & (POLLHUP | POLLERR) != 0;
        if is_hung_up || (output != 0 && (self.unsent.is_empty() || write_some(&mut self.unsent).is_err())) {
            events.push(HostEvent::Gone);
        }
        events
    }

    fn leave_screen(&mut self) {
        self.send(self.changes.leave_screen());
    }

    fn has_shell(&self) -> bool {
        process::getsid(None).is_ok_and(|session| session != process::getpgrp())
    }

    fn send(&mut self, bytes: Vec<u8>) {
        self.unsent.extend(bytes);
        // What fails here fails again in `wait`, which ends the session.
        write_some(&mut self.unsent).ok();
    }

    fn is_busy(&mut self) -> bool {
        !self.unsent.is_empty() || !self.changes.has_screen.load(Ordering::SeqCst)
    }

    /// SIGCONT brings the screen back.
    fn suspend(&mut self) {
        self.leave();
        process::kill_current_process_group(Signal::STOP).ok();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.leave();
    }
}
