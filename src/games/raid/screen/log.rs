//! The turn log: both sides' moves, and their HP and MP afterwards. The newest turn is on top.

use ratatui::{layout::Rect, style::Style, text::Line};

use super::words;
use crate::{
    games::raid::{rules::Turn, terms::BOSS_HP},
    ui::{Ink, Look, Surface, columns, t},
};

pub fn draw(turns: &[Turn], surface: &mut Surface, area: Rect) {
    if area.height < 3 {
        return;
    }
    let look = surface.look;
    let inside = surface.section(area, surface.look.say(t!("Log", "전투 일지")));
    let lines = turns.iter().take(usize::from(inside.height / 2)).enumerate().flat_map(|(age, turn)| {
        let style = if age == 0 { Style::new() } else { look.ink(Ink::Dim) };
        entry(turn, inside.width, look).map(|line| line.style(style))
    });
    surface.lines(inside, lines.collect());
}

/// Each side's move shares a line with the state of its target.
fn entry(turn: &Turn, width: u16, look: &Look) -> [Line<'static>; 2] {
    let (hero, boss) = (turn.after.hero, turn.after.boss);
    let blow = format!("{:<2} {}", turn.number, words::blow(turn, look));
    let reply = format!("   {}", words::reply(turn.reply, look));
    [
        columns(blow, format!("{} {}", look.say(BOSS_HP), boss.hp), width),
        columns(reply, format!("HP {} MP {}", hero.hp, hero.mp), width),
    ]
}
