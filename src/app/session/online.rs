//! What a session tells its arcade, and what it does with news from there.

use super::Session;
use crate::{
    app::{route::Route, screen::Next},
    arcade::{News, Notice, Visit},
    ui::{Lang, prefs, t},
};

impl Session {
    pub fn lang(&self) -> Lang {
        self.cx.look.lang
    }

    /// Tells the session that its connection has stopped answering, or answers again.
    pub fn set_silent(&mut self, is_silent: bool) {
        self.interrupt();
        if let Some(visit) = &self.cx.visit {
            visit.set_silent(is_silent);
        }
        self.advance(self.cx.now);
    }

    pub(super) fn handle_news(&mut self) {
        while let Some(news) = self.cx.visit.as_ref().and_then(Visit::news) {
            self.act_on(news);
        }
    }

    /// Tells the lobby what the player is doing, and gives any watchers the game.
    pub(super) fn publish(&self) {
        if let Some(visit) = &self.cx.visit {
            let game = self.screens.iter().rev().find_map(|screen| screen.game_on_screen());
            visit.publish(game, self.cx.look.prefs.is_on(&prefs::WATCHERS));
        }
    }

    pub fn announce(&mut self, notice: &Notice) {
        self.cx.notify(&notice.words(self.cx.look.lang));
        self.cx.ring();
    }

    fn act_on(&mut self, news: News) {
        if !matches!(news, News::SeatTaken) {
            self.cx.ring();
        }
        match news {
            News::Seated(seat) => {
                self.cx.dismiss_notice();
                self.typed_ahead.clear();
                self.go(Next::Open(Route::Match(seat)));
            }
            News::SeatTaken => {
                self.cx.tell(
                    t!("Your match goes on in your newer connection.", "대전은 새로 접속한 쪽에서 이어집니다."),
                    &[],
                );
                self.go(Next::Menu);
            }
            News::Declined { by } => {
                self.cx.tell(t!("{0} declines your challenge.", "{0} 님이 대전을 거절했습니다."), &[&by])
            }
            News::MatchRefused(reason) => self.cx.tell(reason, &[]),
            News::RoomReopened { by } => self.cx.tell(
                t!(
                    "{0} has opened the room again. Rematch joins it.",
                    "{0} 님이 방을 다시 열었습니다. 재대결을 고르면 들어갑니다."
                ),
                &[&by],
            ),
            News::RoomClosed => self.cx.tell(t!("The room has closed.", "방이 닫혔습니다."), &[]),
            News::KeyAdded => {
                self.cx.tell(t!("A key has been added to your account.", "계정에 키가 추가되었습니다."), &[]);
                self.on_top(|screen, cx| screen.store_changed(cx));
            }
            News::Challenged { by } => self.cx.tell(
                t!(
                    "{0} challenges you. Accept in the lobby, or by a rematch.",
                    "{0} 님의 대전 신청입니다. 로비나 재대결로 수락하세요."
                ),
                &[&by],
            ),
        }
    }
}
