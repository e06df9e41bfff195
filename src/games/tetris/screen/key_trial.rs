//! What the settings screen says of a terminal's keys, beside a small game for trying them.

use crate::{
    interface::KeyTrial,
    ui::{Capabilities, Ink, Text, t},
};

pub const KEY_TRIAL: KeyTrial = KeyTrial { preset: "trial", advice: what_keys_can_do };

/// What the terminal reports, the colour for that, and what it means for the player.
fn what_keys_can_do(capabilities: Capabilities) -> (Text, Ink, Text) {
    if !capabilities.reports_releases {
        let meaning = t!(
            "So DAS, ARR, the soft drop's speed, Shift and Ctrl do nothing here. Play fast with the wall and floor keys, or in a terminal with the kitty protocol.",
            "여기서는 DAS, ARR, 소프트 드롭 속도, Shift, Ctrl이 듣지 않습니다. 벽까지·바닥까지 키를 쓰거나 kitty 프로토콜 터미널을 쓰세요."
        );
        return (
            t!("This terminal reports no key releases.", "이 터미널은 키를 뗀 것을 알려 주지 않습니다."),
            Ink::Warn,
            meaning,
        );
    }
    let meaning = if capabilities.drops_modifier_keys {
        t!(
            "Held keys follow your DAS and ARR. Shift and Ctrl do nothing here.",
            "누른 키가 DAS와 ARR을 따릅니다. 여기서는 Shift와 Ctrl이 듣지 않습니다."
        )
    } else {
        t!(
            "Held keys follow your DAS and ARR, and Shift and Ctrl can be bound.",
            "누른 키가 DAS와 ARR을 따르고, Shift와 Ctrl도 지정할 수 있습니다."
        )
    };
    (t!("This terminal reports key releases.", "이 터미널은 키를 뗀 것을 알려 줍니다."), Ink::Good, meaning)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Lang;

    #[test]
    fn shift_and_ctrl_are_offered_only_where_they_arrive() {
        let is_offered = |(reports_releases, drops_modifier_keys)| {
            let capabilities = Capabilities { reports_releases, drops_modifier_keys, ..Capabilities::default() };
            what_keys_can_do(capabilities).2.say(Lang::En).contains("can be bound")
        };
        assert_eq!([(true, false), (true, true), (false, false)].map(is_offered), [true, false, false]);
    }
}
