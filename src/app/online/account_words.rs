//! The texts that the account screen and plain mode's account dialogue share.

use crate::ui::{Text, t};

pub const ALLOWED: Text = t!(
    "Use 1 to 12 English or Korean letters, digits, hyphens or underscores.",
    "영문, 한글, 숫자, -, _로 1~12자를 쓰세요."
);
pub const TAKEN: Text = t!("That nickname is taken.", "이미 쓰는 닉네임입니다.");
pub const FIXED: Text = t!(
    "The host has set your nickname, and only the host can change it.",
    "운영자가 정한 닉네임이라 운영자만 바꿀 수 있습니다."
);
pub const IN_USE: Text = t!("in use", "사용 중");
pub const NOT_ITSELF: Text =
    t!("A key cannot remove itself. Connect with another.", "지금 쓰는 키는 지울 수 없습니다. 다른 키로 접속하세요.");
pub const REMOVE: Text = t!("Remove this key from your account?", "이 키를 계정에서 지울까요?");
/// `{0}` is the number of minutes that a code lasts.
pub const HOW_TO_LINK: Text = t!(
    "Within {0} minutes, connect with the other key, and put this after your usual ssh command:",
    "{0}분 안에 다른 키로 접속하면서, 평소 쓰는 ssh 명령 뒤에 이렇게 붙이세요."
);
pub const KEEP_IT_SECRET: Text =
    t!("It works once. Whoever uses it gets your account.", "한 번만 쓸 수 있습니다. 남에게 보여 주지 마세요.");
