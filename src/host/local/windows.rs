//! The terminal on Windows, where the console delivers whole events and crossterm reads them.

use std::{
    io::{self, Write},
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    task::{Wake, Waker},
    time::Duration,
};

use crossterm::{
    event::{self, MouseButton, MouseEventKind},
    terminal,
};
use ratatui::layout::Size;
use tokio::signal::windows::{ctrl_break, ctrl_close};

use super::console_keys::ConsoleKeys;
use crate::{
    host::driver::{HostEvent, Link},
    terminal::modes::{self, Input},
    ui::Event,
};

const LONGEST_WAIT: Duration = Duration::from_secs(3600);

/// On Windows a limit on the size of files is an ordinary error, so there is nothing to do.
pub fn survive_size_limits() {}

/// Reads an environment variable. Windows sets neither `LANG` nor `TERM`, but its console has Unicode and 256 colours.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().or_else(|| match name {
        "LANG" => Some(format!("{}.UTF-8", sys_locale::get_locale().unwrap_or_default())),
        "TERM" => Some("xterm-256color".into()),
        _ => None,
    })
}

/// Listens from now on, and the future ends when the program is told to stop.
#[cfg(feature = "ssh")]
pub fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut close) = (tokio::signal::windows::ctrl_c()?, ctrl_close()?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = close.recv() => {} }
    })
}

pub struct Terminal {
    keys: ConsoleKeys,
    news: Receiver<News>,
    bell: Arc<Bell>,
}

enum News {
    Console(io::Result<event::Event>),
    Bell,
    /// The window is closing, or Ctrl-Break was pressed.
    Stop,
}

/// The console's events and other threads' wake-ups come through one channel, so that one wait serves both.
struct Bell(Sender<News>);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        self.0.send(News::Bell).ok();
    }
}

/// Windows ends the program some seconds after its window is closed, and without a listener at once.
fn listen_for_stops(news: Sender<News>) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let (mut close, mut interrupt) = runtime.block_on(async { io::Result::Ok((ctrl_close()?, ctrl_break()?)) })?;
    let listen = move || {
        runtime.block_on(async {
            tokio::select! { _ = close.recv() => {}, _ = interrupt.recv() => {} }
        });
        news.send(News::Stop).ok();
    };
    std::thread::Builder::new().name("stops".into()).spawn(listen).map(drop)
}

fn write(bytes: &[u8]) -> io::Result<()> {
    io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
}

/// Switching capture off restores all the console's modes from when it was first switched on, including raw mode.
fn capture_mouse(is_on: bool) {
    if is_on {
        crossterm::execute!(io::stdout(), event::EnableMouseCapture).ok();
    } else {
        crossterm::execute!(io::stdout(), event::DisableMouseCapture).ok();
    }
}

fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(false) {
        write(&modes::leave(Input::Console)).ok();
        capture_mouse(false);
        terminal::disable_raw_mode().ok();
    }
}

impl Terminal {
    pub fn new() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        // This query also switches escape sequences on.
        let is_able = crossterm::ansi_support::supports_ansi();
        if !is_able {
            return Err(io::Error::other("this console has no escape sequences"));
        }
        let (sender, news) = mpsc::channel();
        listen_for_stops(sender.clone())?;
        Ok(Self { keys: ConsoleKeys::default(), news, bell: Arc::new(Bell(sender)) })
    }

    pub fn waker(&self) -> Waker {
        Arc::clone(&self.bell).into()
    }

    pub fn enter(&mut self) -> io::Result<()> {
        let sender = self.bell.0.clone();
        std::thread::Builder::new()
            .name("console".into())
            .spawn(move || while sender.send(News::Console(event::read())).is_ok() {})?;
        terminal::enable_raw_mode().and_then(|()| write(&modes::enter(Input::Console)))
    }

    fn translate(&mut self, event: event::Event) -> Option<HostEvent> {
        Some(HostEvent::Event(match event {
            event::Event::Resize(..) => return Some(HostEvent::Resize(self.size())),
            event::Event::Key(key) => Event::Key(self.keys.read(key)?),
            event::Event::Paste(text) => Event::Paste(text),
            event::Event::FocusGained => Event::Focus(true),
            event::Event::FocusLost => {
                self.keys = ConsoleKeys::default();
                Event::Focus(false)
            }
            event::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Event::Click { x: mouse.column, y: mouse.row },
                MouseEventKind::Drag(MouseButton::Left) => Event::Drag { x: mouse.column, y: mouse.row },
                MouseEventKind::ScrollUp => Event::Scroll { up: true },
                MouseEventKind::ScrollDown => Event::Scroll { up: false },
                _ => return None,
            },
        }))
    }
}

impl Link for Terminal {
    fn size(&self) -> Size {
        terminal::size().map_or(Size::ZERO, Size::from)
    }

    fn wait(&mut self, timeout: Option<Duration>) -> Vec<HostEvent> {
        match self.news.recv_timeout(timeout.unwrap_or(LONGEST_WAIT)) {
            Ok(News::Console(Ok(event))) => self.translate(event).into_iter().collect(),
            Ok(News::Console(Err(_))) => vec![HostEvent::Gone],
            Ok(News::Stop) => vec![HostEvent::Stop],
            Ok(News::Bell) | Err(_) => Vec::new(),
        }
    }

    fn send(&mut self, bytes: Vec<u8>) {
        write(&bytes).ok();
    }

    fn input(&self) -> Input {
        Input::Console
    }

    fn set_mouse(&mut self, is_on: bool) {
        capture_mouse(is_on);
    }

    fn leave_screen(&mut self) {
        restore();
    }

    fn is_busy(&mut self) -> bool {
        false
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}
