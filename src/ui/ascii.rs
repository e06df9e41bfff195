//! Screens are drawn once, with the full set of symbols. This last pass serves terminals that lack them.

use ratatui::buffer::Buffer;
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
    ("○◇", 'o'),
];

/// Korean keeps its letters. English becomes pure ASCII, even in a player's name.
pub fn flatten(buffer: &mut Buffer, lang: Lang) {
    for index in 0..buffer.content.len() {
        let symbol = buffer.content[index].symbol();
        if symbol.is_ascii() {
            continue;
        }
        let known = STAND_INS.iter().find(|(symbols, _)| symbols.contains(symbol)).map(|(_, plain)| *plain);
        if let Some(plain) = known.or((lang == Lang::En).then_some('?')) {
            let width = symbol.width().max(1);
            for cell in buffer.content[index..].iter_mut().take(width) {
                cell.set_char(plain);
            }
        }
    }
}
