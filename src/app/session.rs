//! The stack of screens, and what happens to an event on its way to the top one.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
};

use super::{
    Context, Launch,
    play::Duel,
    screen::{Next, Screen},
    screens::Menu,
};
use crate::{
    engine::{Millis, earliest},
    ui::{Canvas, Event, Key, Lang, Nav, hotkeys, prefs, t},
};

pub struct Session {
    cx: Context,
    /// The menu is at the bottom. The session is over when it has gone too.
    screens: Vec<Box<dyn Screen>>,
    size: Size,
}

impl Session {
    pub fn new(mut cx: Context, launch: Launch) -> anyhow::Result<Self> {
        let first = launch.screen(&mut cx)?;
        let mut session = Self { cx, screens: vec![Box::new(Menu::default())], size: Size::ZERO };
        session.go(Next::Home(first));
        Ok(session)
    }

    pub fn is_over(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn is_typing(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_typing())
    }

    pub fn wants_mouse(&self) -> bool {
        self.cx.look.prefs.is_on(&prefs::MOUSE)
    }

    pub fn due(&self) -> Option<Millis> {
        // News from the arcade goes stale, so it is worth a frame to take it down.
        earliest([self.screens.last()?.due(&self.cx), self.cx.notice_due().filter(|_| self.cx.visit.is_some())])
    }

    pub fn lang(&self) -> Lang {
        self.cx.look.lang
    }

    /// Of a window beyond `largest`, only that much is used.
    pub fn resize(&mut self, window: Size, largest: Size) {
        self.size = Size::new(window.width.min(largest.width), window.height.min(largest.height));
        if self.size != window {
            let message = t!(
                "Your window is over the limit of {0}x{1}, so only that much is used.",
                "창이 한도인 {0}x{1}보다 커서 그만큼만 사용합니다."
            );
            self.cx.tell(message, &[&largest.width, &largest.height]);
        }
    }

    pub fn advance(&mut self, now: Millis) {
        self.cx.now = now;
        self.hear_from_the_arcade();
        self.on_top(|screen, cx| screen.advance(cx));
    }

    pub fn interrupt(&mut self) {
        self.on_top(|screen, cx| screen.interrupt(cx));
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Focus(false) => self.interrupt(),
            _ if self.missing_room().is_some() => {
                if self.can_pause() && self.cx.look.prefs.nav(&event) == Some(Nav::Back) {
                    self.go(Next::Home(None));
                }
            }
            Event::Key(key) if !self.is_typing() => {
                hotkeys(key.code).into_iter().for_each(|code| self.deliver(&Event::Key(Key { code, ..key })));
            }
            Event::Click { x, y } if self.wants_mouse() => {
                self.target_at(Position { x, y }).into_iter().for_each(|target| self.deliver(&Event::Choose(target)));
            }
            _ => self.deliver(&event),
        }
    }

    /// Called once after each batch of events, before drawing.
    pub fn before_frame(&mut self) {
        if self.missing_room().is_some() {
            self.interrupt();
        }
        self.on_top(|screen, cx| screen.before_frame(cx));
        // On a server that news is for the host, and goes to the log.
        if self.cx.visit.is_none()
            && let Some(path) = self.cx.store.take_set_aside()
        {
            let name = path.file_name().unwrap_or_default().display();
            self.cx.tell(
                t!("The store was damaged. It is set aside as {0}.", "저장소가 손상되어 {0} 파일로 따로 보관했습니다."),
                &[&name],
            );
        }
        if let Some(visit) = &self.cx.visit {
            let showing = self.screens.iter().rev().find_map(|screen| screen.showing());
            visit.publish(showing, self.cx.look.prefs.is_on(&prefs::WATCHERS));
        }
    }

    /// Draws into `buffer`, and tells where the cursor shows.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        self.canvas(buffer).finish()
    }

    /// Saves whatever is under way.
    pub fn close(&mut self) {
        self.unwind_to(0);
    }

    fn canvas<'a>(&'a self, buffer: &'a mut Buffer) -> Canvas<'a> {
        buffer.resize(Rect::from((Position::ORIGIN, self.size)));
        buffer.reset();
        let mut canvas = Canvas::new(&self.cx.look, buffer);
        if let Some(needed) = self.missing_room() {
            canvas.too_small(needed, self.can_pause());
        } else if let Some(screen) = self.screens.last() {
            screen.draw(&mut canvas);
            self.cx.notice().into_iter().for_each(|notice| canvas.banner(notice));
        }
        canvas
    }

    /// Drawing is what places things, so a click is traced by drawing again.
    fn target_at(&self, position: Position) -> Option<usize> {
        self.canvas(&mut Buffer::default()).target_at(position)
    }

    fn can_pause(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.can_pause())
    }

    fn missing_room(&self) -> Option<Size> {
        let needed = self.screens.last()?.needs(self.size);
        (needed.width > self.size.width || needed.height > self.size.height).then_some(needed)
    }

    fn deliver(&mut self, event: &Event) {
        let wants_help = self.cx.look.prefs.nav(event) == Some(Nav::Help);
        let Some(screen) = self.screens.last_mut() else { return };
        let next = match screen.help().filter(|_| wants_help) {
            Some(help) => {
                screen.interrupt(&mut self.cx);
                screen.before_frame(&mut self.cx);
                Next::open(help)
            }
            None => screen.handle(event, &mut self.cx),
        };
        self.go(next);
    }

    fn hear_from_the_arcade(&mut self) {
        let Some(visit) = &self.cx.visit else { return };
        if let Some(seat) = visit.take_seat() {
            self.cx.dismiss_notice();
            self.go(Next::Home(Duel::new(seat, &self.cx).ok().map(|duel| Box::new(duel) as _)));
        } else if let Some(challenger) = visit.take_challenger() {
            self.cx.tell(
                t!(
                    "{0} challenges you. Accept in the lobby, or by a rematch.",
                    "{0} 님의 대전 신청입니다. 로비나 재대결로 수락하세요."
                ),
                &[&challenger],
            );
        }
    }

    fn go(&mut self, next: Next) {
        let depth = self.screens.len();
        let (kept, opened) = match next {
            Next::Stay => return,
            Next::Open(screen) => (depth, Some(screen)),

            Next::Back => (depth - 1, None),
            Next::Home(screen) => (1, screen),
            Next::Quit => (0, None),
        };
        self.unwind_to(kept);
        self.screens.extend(opened);
        self.on_top(|screen, cx| screen.enter(cx));
    }

    fn unwind_to(&mut self, depth: usize) {
        while self.screens.len() > depth {
            self.on_top(|screen, cx| screen.close(cx));
            self.screens.pop();
        }
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        if let Some(screen) = self.screens.last_mut() {
            act(screen.as_mut(), &mut self.cx);
        }
    }
}
