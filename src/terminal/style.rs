//! The shortest codes that change one text style into another.

use ratatui::{
    buffer::Cell,
    style::{Color, Modifier},
};

use crate::ui::BASIC_COLOURS;

const ATTRIBUTES: [(Modifier, &str); 4] =
    [(Modifier::BOLD, "1"), (Modifier::DIM, "2"), (Modifier::UNDERLINED, "4"), (Modifier::REVERSED, "7")];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    pub fn of(cell: &Cell) -> Self {
        Self { fg: cell.fg, bg: cell.bg, modifier: cell.modifier }
    }

    pub fn change_to(&mut self, next: Self, out: &mut Vec<u8>) {
        if next == *self {
            return;
        }
        let afresh = [vec![String::new()], Self::default().additions(next)].concat().join(";");
        let onward = next.modifier.contains(self.modifier).then(|| self.additions(next).join(";"));
        let codes = onward.filter(|onward| onward.len() <= afresh.len()).unwrap_or(afresh);
        // An empty first code means a reset, but not every terminal reads it so when others follow.
        out.extend(format!("\x1b[{}{codes}m", if codes.starts_with(';') { "0" } else { "" }).bytes());
        *self = next;
    }

    fn additions(self, next: Self) -> Vec<String> {
        let added = ATTRIBUTES.iter().filter(|(attribute, _)| (next.modifier - self.modifier).contains(*attribute));
        let colours = [(self.fg, next.fg, 30), (self.bg, next.bg, 40)].into_iter().filter(|(old, new, _)| old != new);
        added.map(|(_, code)| code.to_string()).chain(colours.map(|(_, new, base)| colour_code(new, base))).collect()
    }
}

fn colour_code(colour: Color, base: usize) -> String {
    match (colour, BASIC_COLOURS.iter().position(|basic| *basic == colour)) {
        (Color::Indexed(index), _) => format!("{};5;{index}", base + 8),
        (Color::Rgb(red, green, blue), _) => format!("{};2;{red};{green};{blue}", base + 8),
        (_, Some(index)) => (base + index % 8 + index / 8 * 60).to_string(),
        _ => (base + 9).to_string(),
    }
}
