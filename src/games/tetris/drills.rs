//! The drills' names, and what each one teaches.

use super::rules::DrillKind;
use crate::ui::{Text, t};

/// Each drill's id and name, in the order of the menu.
pub const NAMES: &[(&str, Text)] = &[
    ("finesse", t!("Finesse", "피네스")),
    ("perfect-clear", t!("Perfect clear", "퍼펙트 클리어")),
    ("combo", t!("Combo", "콤보")),
    ("tki", t!("TKI", "TKI 오프너")),
    ("pco", t!("PCO", "퍼펙트 오프너")),
    ("dt-cannon", t!("DT cannon", "DT포")),
    ("mko", t!("MKO", "MKO 쌓기")),
    ("albatross", t!("Albatross", "알바트로스")),
    ("hachispin", t!("Hachispin", "하치스핀")),
    ("pelican", t!("Pelican", "펠리컨")),
    ("stickspin", t!("Stickspin", "스틱스핀")),
    ("gamushiro", t!("Gamushiro", "가무시로")),
    ("bt-cannon", t!("BT cannon", "BT포")),
];

pub const IDS: [&str; NAMES.len()] = {
    let mut ids = [""; NAMES.len()];
    let mut index = 0;
    while index < ids.len() {
        ids[index] = NAMES[index].0;
        index += 1;
    }
    ids
};

pub fn read(text: &str) -> Result<DrillKind, String> {
    let found = DrillKind::all().find(|kind| kind.id().eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| format!("use one of {}", IDS.join(", ")))
}

pub fn name(kind: DrillKind) -> Text {
    NAMES.iter().find(|(id, _)| *id == kind.id()).map_or(t!("Drill", "드릴"), |(_, name)| *name)
}

pub fn explain(id: &str) -> Text {
    match id {
        "finesse" => t!(
            "Put each piece on its target with the fewest moves and turns.",
            "가장 적게 움직이고 돌려서 블록을 표시된 자리에 놓으세요."
        ),
        "perfect-clear" => t!(
            "Empty the board with these pieces. A streak brings longer finishes.",
            "주어진 블록으로 판을 비우세요. 연속 성공하면 놓을 블록이 늘어납니다."
        ),
        "combo" => t!(
            "Clear a row with every piece, in a well four cells wide.",
            "네 칸 너비의 우물에서 블록마다 줄을 지우세요."
        ),
        "tki" => t!(
            "An opener for an early I: a T-spin double from the first bag.",
            "I가 일찍 나올 때의 오프너. 첫 가방으로 T스핀 더블을 합니다."
        ),
        "pco" => t!(
            "An opener that keeps the I in hold, and often ends in a perfect clear.",
            "I를 홀드해 두는 오프너. 퍼펙트 클리어로 자주 이어집니다."
        ),
        "dt-cannon" => t!(
            "An opener of two bags: a T-spin double, and then a triple.",
            "가방 둘로 쌓는 오프너. T스핀 더블에 트리플을 잇습니다."
        ),
        "mko" => t!(
            "An opener that holds the T. The next bag roofs its slot in many ways.",
            "T를 홀드하는 오프너. 다음 가방으로 여러 가지 지붕을 올릴 수 있습니다."
        ),
        "albatross" => t!(
            "An opener for an early O: a T-spin double one row above the floor.",
            "O가 일찍 나올 때의 오프너. 바닥 한 줄 위에서 T스핀 더블을 합니다."
        ),
        "hachispin" => t!(
            "An opener with a T-spin single, which leaves the base of a triple.",
            "T스핀 싱글로 시작해 트리플의 바탕을 남기는 오프너입니다."
        ),
        "pelican" => t!(
            "An opener with a raised T-spin double, roofed by an upright L or J.",
            "세운 L이나 J를 지붕 삼아 한 줄 위에서 T스핀 더블을 하는 오프너입니다."
        ),
        "stickspin" => t!(
            "An opener with a T-spin single, which starts a chain of back-to-backs.",
            "T스핀 싱글로 백투백을 시작하는 오프너입니다."
        ),
        "gamushiro" => t!(
            "The first bag of an opener that fires a T-spin triple, and then a double.",
            "T스핀 트리플에 더블을 잇는 오프너의 첫 가방입니다."
        ),
        _ => t!(
            "The first bag of an opener that fires a T-spin double, and then a triple.",
            "T스핀 더블에 트리플을 잇는 오프너의 첫 가방입니다."
        ),
    }
}
