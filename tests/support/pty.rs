//! A program on a real pseudo-TTY.

use std::{
    io::{Read, Write},
    ops::{Deref, DerefMut},
    sync::mpsc,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use rustix::process::{Pid, Signal, kill_process};

use super::{Home, Screen, eventually};

pub struct Pty {
    screen: Screen,
    master: Option<Box<dyn MasterPty + Send>>,
    child: Box<dyn Child + Send + Sync>,
    modes_at_start: String,
    pub started: Instant,
}

fn size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { cols, rows, ..PtySize::default() }
}

/// A counter from /proc, summed over a process's threads, on Linux.
pub fn thread_total(pid: u32, field: &str) -> u64 {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    threads.map(|thread| status_field(&thread.path().join("status").to_string_lossy(), field)).sum()
}

pub fn status_field(path: &str, field: &str) -> u64 {
    let status = std::fs::read_to_string(path).unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1)?.parse().ok()).unwrap_or(0)
}

impl Pty {
    pub fn start(home: &Home, line: &str, window: (u16, u16)) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size(window)).unwrap();
        let mut command = CommandBuilder::from_argv(shlex::split(line).unwrap().into_iter().map(Into::into).collect());
        command.env_clear();
        home.environment.iter().for_each(|(name, value)| command.env(name, value));
        command.cwd(home.path(""));
        let (mut reader, mut writer) = (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        // Little is read ahead, so a test that stops listening is a link that has stalled.
        let (chunks, output) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while reader
                .read(&mut buffer)
                .is_ok_and(|count| count > 0 && chunks.send((Instant::now(), buffer[..count].to_vec())).is_ok())
            {
            }
        });
        let screen = Screen::new(window, output, Box::new(move |keys| drop(writer.write_all(keys))));
        let (modes_at_start, started) = (format!("{:?}", pair.master.get_termios()), Instant::now());
        Self {
            screen,
            child: pair.slave.spawn_command(command).unwrap(),
            master: Some(pair.master),
            modes_at_start,
            started,
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid().cast_signed()).unwrap(), signal).unwrap();
        self
    }

    pub fn resize(&mut self, window: (u16, u16)) -> &mut Self {
        self.screen.set_size(window);
        self.master.as_ref().unwrap().resize(size(window)).unwrap();
        self
    }

    /// Closes every handle on the terminal. The resize draws a frame, which lets the reading thread see that it is done.
    pub fn vanish(&mut self) {
        self.screen.output = mpsc::channel().1;
        self.resize((81, 25));
        (self.master, self.screen.keyboard) = (None, Box::new(|_: &[u8]| {}));
    }

    pub fn has_its_modes_back(&self) -> bool {
        format!("{:?}", self.master.as_ref().unwrap().get_termios()) == self.modes_at_start
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        eventually("the program's end", || {
            self.screen.listen(Duration::from_millis(2));
            self.child.try_wait().unwrap().is_some()
        });
        self.screen.read_to_the_end();
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub fn quit(&mut self) {
        self.send("\x03");
        assert_eq!(self.exit_status(), 0);
    }

    pub fn wakeups(&self) -> u64 {
        thread_total(self.pid(), "voluntary_ctxt_switches")
    }

    pub fn resident_kib(&self) -> u64 {
        status_field(&format!("/proc/{}/status", self.pid()), "VmRSS")
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL).child.wait().ok();
        }
    }
}

impl Deref for Pty {
    type Target = Screen;

    fn deref(&self) -> &Screen {
        &self.screen
    }
}

impl DerefMut for Pty {
    fn deref_mut(&mut self) -> &mut Screen {
        &mut self.screen
    }
}
