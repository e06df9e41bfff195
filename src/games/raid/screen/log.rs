//! The turn log: both blows, and both sides as they were left. The newest turn is on top.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Rect,
    },
    style::Style,
    widgets::{Row, Table},
};

use super::words;
use crate::{
    games::raid::{
        rules::{Raid, Turn},
        terms::BOSS_HP,
    },
    ui::{Canvas, Ink, t},
};

pub fn draw(game: &Raid, turns: &[Turn], canvas: &mut Canvas, area: Rect) {
    let (look, inside) = (canvas.look, canvas.panel(area, canvas.look.say(t!("Log", "전투 일지"))));
    let rows = turns.iter().enumerate().map(|(age, turn)| {
        let (hero, boss) = (turn.after.hero, turn.after.boss);
        let [number, boss_hp, hp, mp] = [turn.number, boss.hp, hero.hp, hero.mp].map(|figure| figure.to_string());
        let cells = [number, words::blow(turn, look), words::reply(turn.reply, look), boss_hp, hp, mp];
        Row::new(cells).style(if age == 0 { Style::new().bold() } else { Style::new() })
    });
    let header = [look.say(t!("Turn", "턴")), &game.name, look.say(t!("Boss", "보스")), look.say(BOSS_HP), "HP", "MP"];
    let table = Table::new(rows, [Length(4), Fill(1), Fill(1), Length(8), Length(4), Length(3)]);
    canvas.draw(table.header(Row::new(header).style(look.ink(Ink::Dim))), inside);
}
