//! Words for Raid's figures and endings.

use crate::ui::{Text, t};

pub const BOSS_HP: Text = t!("Boss HP", "보스 HP");

pub const TERMS: &[(&str, Text)] = &[
    ("damage", t!("Damage", "피해량")),
    ("turns", t!("Turns", "턴")),
    ("hp", t!("HP left", "남은 HP")),
    ("boss_max_hp", t!("Boss max", "보스 최대")),
    ("bosses", t!("Bosses", "처치")),
    ("victory", t!("Victory", "승리")),
    ("defeat", t!("Raid failed", "레이드 실패")),
];
