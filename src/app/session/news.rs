//! What a session does with word from its arcade.

use super::Session;
use crate::{
    app::{route::Route, screen::Next},
    arcade::{News, Notice},
    ui::t,
};

impl Session {
    pub fn announce(&mut self, notice: &Notice) {
        self.cx.notify(&notice.words(self.cx.look.lang));
        self.cx.ring();
    }

    pub(super) fn hear(&mut self, news: News) {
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
