//! The shortest codes that change one text style into another.

use ratatui::{
    buffer::Cell,
    style::{Color, Modifier},
};

use super::sequence::Sequence;
use crate::ui::BASIC_COLOURS;

const RESET: u8 = 0;
const ATTRIBUTES: [(Modifier, u8); 4] =
    [(Modifier::BOLD, 1), (Modifier::DIM, 2), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];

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

    /// Whether a cell looks right in this pen. A plain space shows only its background.
    pub fn suits(self, cell: &Cell) -> bool {
        self.bg == cell.bg && self.modifier == cell.modifier && (self.fg == cell.fg || is_a_plain_space(cell))
    }

    pub fn change_to(&mut self, next: Self, out: &mut Vec<u8>) {
        if next == *self {
            return;
        }
        // An empty first code means a reset, but not every terminal reads it so when others follow.
        let mut codes = Sequence::default();
        if next != Self::default() {
            Self::default().add(next, codes.parameter(RESET));
        }
        if next.modifier.contains(self.modifier) {
            let mut onward = Sequence::default();
            self.add(next, &mut onward);
            codes = std::cmp::min_by_key(onward, codes, Sequence::len);
        }
        codes.write(b'm', out);
        *self = next;
    }

    /// Adds what `next` has that this pen lacks.
    fn add(self, next: Self, code: &mut Sequence) {
        let added = next.modifier - self.modifier;
        for (attribute, number) in ATTRIBUTES {
            if added.contains(attribute) {
                code.parameter(number);
            }
        }
        if next.fg != self.fg {
            add_colour(next.fg, 30, code);
        }
        if next.bg != self.bg {
            add_colour(next.bg, 40, code);
        }
    }
}

pub fn is_a_plain_space(cell: &Cell) -> bool {
    cell.modifier.is_empty() && cell.symbol() == " "
}

fn add_colour(colour: Color, base: u8, code: &mut Sequence) {
    let numbers: &[u8] = match (colour, (0..).zip(BASIC_COLOURS).find(|(_, basic)| *basic == colour)) {
        (Color::Indexed(index), _) => &[base + 8, 5, index],
        (Color::Rgb(red, green, blue), _) => &[base + 8, 2, red, green, blue],
        (_, Some((index, _))) => &[base + index % 8 + index / 8 * 60],
        _ => &[base + 9],
    };
    for number in numbers {
        code.parameter(*number);
    }
}
