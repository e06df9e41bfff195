//! A child process that exchanges lines of text. It can never block its caller, and is killed when dropped.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    str::FromStr,
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use crate::background::lock;

pub const MOST_LINE_BYTES: usize = 1 << 20;
/// The child blocks once this many of its lines are unread.
const MOST_WAITING_LINES: usize = 16;
const EXIT_TIMEOUT: Duration = Duration::from_millis(100);

/// A command, split into words by the quoting rules of this platform. No shell runs it.
#[derive(Clone, Debug)]
pub struct Program {
    pub path: String,
    arguments: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoLine {
    NotYet,
    Ended,
    TooLong,
}

/// Lines that a thread reads, so that the caller can wait for them with a timeout.
pub struct Lines(Mutex<Receiver<Result<Vec<u8>, NoLine>>>);

pub struct Process {
    pub output: Lines,
    input: Sender<String>,
    /// The child process, until it has been ended.
    child: Mutex<Option<Child>>,
}

impl FromStr for Program {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        #[cfg(windows)]
        let words = split_as_windows_does(text);
        #[cfg(not(windows))]
        let words = shlex::split(text).ok_or("it has a quote that is never closed")?;
        let mut words = words.into_iter();
        Ok(Self { path: words.next().ok_or("name a program")?, arguments: words.collect() })
    }
}

/// On Windows a backslash is part of a path, and only double quotes join words.
#[cfg(any(windows, test))]
fn split_as_windows_does(command: &str) -> Vec<String> {
    winsplit::split(command.trim())
}

impl Program {
    pub fn start(&self) -> io::Result<Process> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // The child gets its own process group, so that whatever it starts can be paused and ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let (stdin, stdout): (ChildStdin, ChildStdout) =
            child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let (input, lines) = mpsc::channel();
        thread::spawn(move || write_all(lines, stdin));
        Ok(Process { output: Lines::of(stdout), input, child: Mutex::new(Some(child)) })
    }
}

fn write_all(lines: Receiver<String>, mut sink: impl Write) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| sink.write_all((line + "\n").as_bytes()))
}

fn read_all(mut source: impl BufRead, lines: &SyncSender<Result<Vec<u8>, NoLine>>) -> Option<()> {
    loop {
        let mut line = Vec::new();
        match source.by_ref().take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line).ok()? {
            0 => return None,
            1..=MOST_LINE_BYTES => lines.send(Ok(line)).ok()?,
            _ => return lines.send(Err(NoLine::TooLong)).ok(),
        }
    }
}

impl Lines {
    pub fn of(source: impl Read + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(MOST_WAITING_LINES);
        thread::spawn(move || read_all(BufReader::new(source), &sender));
        Self(Mutex::new(receiver))
    }

    pub fn next_within(&self, timeout: Duration) -> Result<String, NoLine> {
        match lock(&self.0).recv_timeout(timeout) {
            Ok(line) => Ok(String::from_utf8_lossy(&line?).trim_start_matches('\u{feff}').trim().into()),
            Err(RecvTimeoutError::Timeout) => Err(NoLine::NotYet),
            Err(RecvTimeoutError::Disconnected) => Err(NoLine::Ended),
        }
    }
}

impl Process {
    pub const CAN_PAUSE: bool = cfg!(unix);

    pub fn send(&self, line: String) {
        self.input.send(line).ok();
    }

    pub fn set_paused(&self, is_paused: bool) {
        if let Some(child) = &*lock(&self.child) {
            signal(child, if is_paused { Order::Pause } else { Order::Resume });
        }
    }

    /// Kills the process and all that it has started, after a moment in which it may exit by itself.
    pub fn end(&self) {
        let Some(mut child) = lock(&self.child).take() else { return };
        signal(&child, Order::Resume);
        let deadline = Instant::now() + EXIT_TIMEOUT;
        while matches!(child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        signal(&child, Order::End);
        child.kill().and_then(|()| child.wait()).ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

enum Order {
    Pause,
    Resume,
    End,
}

#[cfg(unix)]
fn signal(child: &Child, order: Order) {
    use rustix::process::{Pid, Signal, kill_process_group};
    let signal = match order {
        Order::Pause => Signal::STOP,
        Order::Resume => Signal::CONT,
        Order::End => Signal::KILL,
    };
    kill_process_group(Pid::from_child(child), signal).ok();
}

#[cfg(not(unix))]
fn signal(_: &Child, _: Order) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_command_keeps_its_backslashes_and_apostrophes() {
        for (command, words) in [
            (r"C:\bots\cc2.exe", &[r"C:\bots\cc2.exe"][..]),
            (
                r#" "C:\Program Files\cc2.exe" --book \\nas\Kim's"#,
                &[r"C:\Program Files\cc2.exe", "--book", r"\\nas\Kim's"],
            ),
            (r#"봇.exe "say \"hi\"""#, &["봇.exe", r#"say "hi""#]),
            ("", &[]),
        ] {
            assert_eq!(split_as_windows_does(command), words);
        }
    }
}
