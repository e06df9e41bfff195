//! Somebody else's game, as it happens.

use std::sync::Arc;

use ratatui::{layout::Size, text::Line};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{
        context::Context,
        opening::PLAY_YOURS_FIRST,
        parts::{display::GameDisplay, loading::Loading, result},
        screen::{Next, Screen},
    },
    arcade::{Broadcast, Presence, Visit, VisitorId},
    core::Millis,
    interface::Viewer,
    store::PlayerId,
    ui::{Event, Ink, Legend, Nav, Surface, t},
};

/// A watcher waits this long after each frame, however fast the player is.
const REST: Millis = 50;

pub struct Watch {
    player: PlayerId,
    /// The player's connection that last had a game to watch.
    connection: VisitorId,
    nickname: String,
    broadcast: Option<Arc<Broadcast>>,
    rests_until: Option<Millis>,
    /// The latest secret seed, and whether its game is hidden. It stays hidden until the store says it spoils nothing.
    secret: Option<(u64, bool)>,
    checking: Loading<bool>,
}

impl Watch {
    pub fn new(Presence { id, player, nickname, .. }: Presence) -> Self {
        Self {
            player,
            connection: id,
            nickname,
            broadcast: None,
            rests_until: None,
            secret: None,
            checking: Loading::default(),
        }
    }

    /// Fetches the latest broadcast, and follows the player if they have moved to another connection.
    fn fetch_broadcast(&mut self, visit: &Visit, wake_me: bool) -> Option<Arc<Broadcast>> {
        visit.watch(self.connection, wake_me).or_else(|| {
            let other = visit.where_to_watch(&self.player).filter(|other| *other != self.connection)?;
            visit.stop_watching(std::mem::replace(&mut self.connection, other));
            visit.watch(other, wake_me)
        })
    }

    fn check_for_spoilers(&mut self, cx: &mut Context) {
        if let Some(broadcast) = &self.broadcast
            && broadcast.spec.setup.is_seed_secret
            && self.secret.is_none_or(|(seed, _)| seed != broadcast.spec.setup.seed)
        {
            let setup = broadcast.spec.setup.clone();
            self.secret = Some((setup.seed, true));
            self.checking.start(cx, move |reader, player| reader.would_spoil(player, &setup));
        }
        if let Some(would_spoil) = self.checking.finish(cx)
            && let Some((_, is_hidden)) = &mut self.secret
        {
            *is_hidden = would_spoil;
        }
    }

    fn is_hidden(&self, broadcast: &Broadcast) -> bool {
        self.secret == Some((broadcast.spec.setup.seed, true))
    }
}

impl Screen for Watch {
    fn enter(&mut self, cx: &mut Context) {
        self.advance(cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        let is_rested = self.rests_until.is_some_and(|until| until <= cx.now);
        self.broadcast = cx.visit.as_ref().and_then(|visit| self.fetch_broadcast(visit, is_rested));
        if is_rested {
            self.rests_until = None;
        } else if self.rests_until.is_none() {
            self.rests_until = Some(cx.now + REST);
        }
        self.check_for_spoilers(cx);
    }

    fn is_loading(&self) -> bool {
        self.checking.is_under_way()
    }

    fn due(&self, _: &Context) -> Option<Millis> {
        self.rests_until
    }

    fn close(&mut self, cx: &mut Context) {
        if let Some(visit) = &cx.visit {
            visit.stop_watching(self.connection);
        }
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        if cx.look.prefs.nav(event) == Some(Nav::Back) { Next::Back } else { Next::Stay }
    }

    fn is_watching(&self) -> bool {
        self.broadcast.as_ref().is_some_and(|broadcast| !self.is_hidden(broadcast))
    }

    fn is_light(&self) -> bool {
        true
    }

    fn needs(&self) -> Size {
        self.broadcast
            .as_ref()
            .filter(|broadcast| !self.is_hidden(broadcast))
            .map_or(Size::ZERO, |broadcast| broadcast.game.smallest())
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let legend = Legend::default().back();
        let is_paused = self.broadcast.as_ref().is_some_and(|broadcast| broadcast.is_paused);
        let status = look.fill(t!("Watching {0}", "{0} 관전 중"), &[&self.nickname]);
        if let Some(broadcast) = self.broadcast.as_ref().filter(|broadcast| !self.is_hidden(broadcast)) {
            let display = GameDisplay { spec: &broadcast.spec, game: broadcast.game.as_ref() };
            let viewer = if is_paused {
                Viewer::Paused
            } else if broadcast.spec.is_real_time() {
                Viewer::Watcher
            } else {
                // A turn-based game may send no further broadcast for a long time.
                Viewer::PausedWatcher
            };
            let room = display.draw(surface, viewer, &status, legend);
            if broadcast.was_called_off {
                result::draw_called_off_for_watchers(surface, room);
            } else {
                result::draw_for_watchers(display, surface, room);
            }
            if is_paused {
                let inside = surface.dialog("", Ink::Accent, (18, 1));
                surface.remark(inside, t!("Paused", "일시정지"));
            } else if let Some(nickname) = &broadcast.awaited {
                let note = look.fill(t!("Waiting for {0}", "{0} 님을 기다리는 중"), &[nickname]);
                let inside = surface.dialog("", Ink::Warn, (note.width() as u16 + 2, 1));
                surface.line(inside, Line::from(note).centered());
            }
        } else {
            let body = surface.page(look.say(t!("Lobby", "로비")), &status, legend);
            let nothing = t!("There is no game to watch just now.", "지금은 볼 수 있는 게임이 없습니다.");
            surface.remark(body, if self.broadcast.is_some() { PLAY_YOURS_FIRST } else { nothing });
        }
    }
}
