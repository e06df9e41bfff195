//! Somebody else's game, as it happens.

use std::sync::Arc;

use ratatui::{layout::Size, text::Line};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{
        context::Context,
        opening::PLAY_YOURS_FIRST,
        parts::{loading::Loading, result, stage::Stage},
        screen::{Next, Screen},
    },
    arcade::{Presence, Show, Visit, VisitorId},
    engine::Millis,
    games::{Backdrop, LiveGame, Viewer},
    store::PlayerId,
    ui::{Canvas, Event, Ink, Legend, Nav, t},
};

/// A watcher rests this long after each frame, however fast the player is.
const REST: Millis = 50;

pub struct Watch {
    player: PlayerId,
    /// Whichever of theirs last had something to see.
    connection: VisitorId,
    nickname: String,
    show: Option<Arc<Show>>,
    /// Counts the games that have been shown, so that no frame of one is touched up into the next.
    games: u64,
    rests_until: Option<Millis>,
    /// The latest secret deal to come up, and whether it is hidden. It is, until the store says otherwise.
    secret: Option<(u64, bool)>,
    checking: Loading<bool>,
}

impl Watch {
    pub fn new(Presence { id, player, nickname, .. }: Presence) -> Self {
        Self {
            player,
            connection: id,
            nickname,
            show: None,
            games: 0,
            rests_until: None,
            secret: None,
            checking: Loading::default(),
        }
    }

    /// A player who comes back, or takes their seat from elsewhere, is followed there.
    fn look(&mut self, visit: &Visit, wake_me: bool) -> Option<Arc<Show>> {
        visit.watch(self.connection, wake_me).or_else(|| {
            let other = visit.where_to_watch(&self.player).filter(|other| *other != self.connection)?;
            visit.stop_watching(std::mem::replace(&mut self.connection, other));
            visit.watch(other, wake_me)
        })
    }

    fn guard_a_secret_deal(&mut self, cx: &mut Context) {
        let setup = self.show.as_ref().map(|show| &show.spec.setup).filter(|setup| setup.is_seed_secret);
        if let Some(setup) = setup.filter(|setup| self.secret.is_none_or(|(seed, _)| seed != setup.seed)).cloned() {
            self.secret = Some((setup.seed, true));
            self.checking.start(cx, move |reader, player| reader.would_spoil(player, &setup));
        }
        if let Some((would_spoil, (_, is_hidden))) = self.checking.finish(cx).zip(self.secret.as_mut()) {
            *is_hidden = would_spoil;
        }
    }

    fn is_hidden(&self, show: &Show) -> bool {
        self.secret == Some((show.spec.setup.seed, true))
    }
}

impl Screen for Watch {
    fn enter(&mut self, cx: &mut Context) {
        self.advance(cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        let is_rested = self.rests_until.is_some_and(|until| until <= cx.now);
        let show = cx.visit.as_ref().and_then(|visit| self.look(visit, is_rested));
        self.games += u64::from(!show.as_ref().zip(self.show.as_ref()).is_some_and(|(new, old)| new.follows(old)));
        self.show = show;
        self.rests_until = (!is_rested).then(|| self.rests_until.unwrap_or(cx.now + REST));
        self.guard_a_secret_deal(cx);
    }

    fn is_loading(&self) -> bool {
        self.checking.is_under_way()
    }

    fn due(&self, _: &Context) -> Option<Millis> {
        self.rests_until
    }

    fn close(&mut self, cx: &mut Context) {
        cx.visit.iter().for_each(|visit| visit.stop_watching(self.connection));
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        if cx.look.prefs.nav(event) == Some(Nav::Back) { Next::Back } else { Next::Stay }
    }

    fn is_watching(&self) -> bool {
        self.show.as_ref().is_some_and(|show| !self.is_hidden(show))
    }

    fn is_light(&self) -> bool {
        true
    }

    fn needs(&self) -> Size {
        self.show.as_ref().filter(|show| !self.is_hidden(show)).map_or(Size::ZERO, |show| show.game.smallest())
    }

    fn backdrop(&self) -> Option<(Backdrop, &dyn LiveGame)> {
        let show =
            self.show.as_ref().filter(|show| !show.is_paused && show.awaited.is_none() && !self.is_hidden(show))?;
        let mut backdrop = show.game.backdrop()?;
        backdrop.push(self.games);
        Some((backdrop, show.game.as_ref()))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (look, legend) = (canvas.look, Legend::default().back());
        let is_paused = self.show.as_ref().is_some_and(|show| show.is_paused);
        let status = look.fill(t!("Watching {0}", "{0} 관전 중"), &[&self.nickname]);
        if let Some(show) = self.show.as_ref().filter(|show| !self.is_hidden(show)) {
            let stage = Stage { spec: &show.spec, game: show.game.as_ref() };
            let viewer = match show.spec.is_real_time() {
                _ if is_paused => Viewer::Paused,
                true => Viewer::Watcher,
                // Nothing says that another show will follow this one.
                false => Viewer::WatcherOfAStill,
            };
            let room = stage.draw(canvas, viewer, &status, &legend);
            if show.was_called_off {
                result::draw_called_off_for_watchers(canvas, room);
            } else {
                result::draw_for_watchers(stage, canvas, room);
            }
            if is_paused {
                let inside = canvas.dialog("", Ink::Accent, (18, 1));
                canvas.remark(inside, t!("Paused", "일시정지"));
            } else if let Some(nickname) = &show.awaited {
                let note = look.fill(t!("Waiting for {0}", "{0} 님을 기다리는 중"), &[nickname]);
                let inside = canvas.dialog("", Ink::Warn, (note.width() as u16 + 2, 1));
                canvas.line(inside, Line::from(note).centered());
            }
        } else {
            let body = canvas.page(look.say(t!("Lobby", "로비")), &status, &legend);
            let nothing = t!("There is no game to watch just now.", "지금은 볼 수 있는 게임이 없습니다.");
            canvas.remark(body, if self.show.is_some() { PLAY_YOURS_FIRST } else { nothing });
        }
    }
}
