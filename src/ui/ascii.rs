//! Screens are drawn once, with the full set of symbols. This last pass serves terminals that lack them.

use ratatui::{buffer::Buffer, layout::Rect};
use unicode_width::UnicodeWidthStr;

use super::Lang;

const STAND_INS: [(&str, char); 11] = [
    ("─━═–", '-'),
    ("│┃║", '|'),
    ("╭╮╰╯┌┐└┘┏┓┗┛╔╗╚╝├┤", '+'),
    ("█▇▆▅▀", '#'),
    ("▄▃▒", '='),
    ("▂▁", '_'),
    ("░·…", '.'),
    ("▸›→", '>'),
    ("◂‹←", '<'),
    ("●★◆", '*'),
    ("○◇•", 'o'),
];

pub fn flatten(buffer: &mut Buffer, area: Rect, lang: Lang) {
    replace_symbols(buffer, area, |symbol| stand_in(symbol, lang));
}

/// Korean keeps its letters. English becomes pure ASCII, even in a player's name.
pub fn stand_in(symbol: &str, lang: Lang) -> Option<char> {
    match look_up(&STAND_INS, symbol) {
        None if lang == Lang::En => Some('?'),
        found => found,
    }
}

pub fn look_up(stand_ins: &[(&str, char)], symbol: &str) -> Option<char> {
    stand_ins.iter().find(|(symbols, _)| symbols.contains(symbol)).map(|(_, plain)| *plain)
}

/// Fills the cells of each symbol outside ASCII with its replacement, if it has one.
pub fn replace_symbols(buffer: &mut Buffer, area: Rect, replacement: impl Fn(&str) -> Option<char>) {
    for position in area.positions() {
        let index = buffer.index_of(position.x, position.y);
        let symbol = buffer.content[index].symbol();
        if !symbol.is_ascii()
            && let Some(plain) = replacement(symbol)
        {
            let width = symbol.width().max(1);
            for cell in buffer.content[index..].iter_mut().take(width) {
                cell.set_char(plain);
            }
        }
    }
}
