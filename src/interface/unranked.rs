//! Why a result may be left off the leaderboards.

use crate::ui::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    Hint,
    Practice,
    ChosenSeed,
    /// The game went on without waiting for its bot, which made the bot weaker.
    LateBot,
    /// An option of the game gives the reason.
    Option(Text),
    OlderRules,
    /// A later attempt at an arcade's daily game. Only the store can detect this reason and those below it.
    Repeat,
    PastItsDay,
    PlayedTwice,
    OnlyGuests,
    BrokenOff,
}

impl Unranked {
    pub fn text(self) -> Text {
        match self {
            Self::Hint => t!("Not ranked: it had a hint", "힌트를 써서 순위에 오르지 않습니다"),
            Self::Practice => t!("Not ranked: a practice game", "연습 게임은 순위에 오르지 않습니다"),
            Self::ChosenSeed => t!("Not ranked: its seed was chosen", "시드를 직접 골라 순위에 오르지 않습니다"),
            Self::Option(reason) => reason,
            Self::Repeat => t!("Not ranked: only the day's first attempt is", "그날의 첫 도전만 순위에 오릅니다"),
            Self::OlderRules => t!("Not ranked: it has older rules", "이전 규칙이라 순위에 오르지 않습니다"),
            Self::PastItsDay => {
                t!("Not ranked: its day closed at 01:00 UTC", "01:00 UTC 마감이 지나 순위에 오르지 않습니다")
            }
            Self::OnlyGuests => t!("Not ranked: no rival had an account", "상대가 게스트뿐이라 순위에 오르지 않습니다"),
            Self::BrokenOff => t!("Not ranked or rated: it was broken off", "중단되어 순위와 레이팅에서 빠집니다"),
            Self::PlayedTwice => {
                t!("Not ranked: part of it was played twice", "일부를 두 번 진행해 순위에 오르지 않습니다")
            }
            Self::LateBot => {
                t!("Not ranked: the computer fell behind", "컴퓨터가 제때 두지 못해 순위에 오르지 않습니다")
            }
        }
    }
}
