//! The Linux console's fonts have 256 or 512 glyphs. This last pass leaves only those that they have in common.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Lang, ascii};

/// The glyphs beyond ASCII that the kernel's font and console-setup's Latin and Unicode fonts all have.
const GLYPHS: &str = "·•←↑→↓▲▶▼◀♦■█░▒─│┌┐└┘├┤┬┴┼═║╔╗╚╝";

/// Thick lines become double, so that a selected box still differs by its shape. The rest is as in ASCII.
const STAND_INS: [(&str, char); 16] = [
    ("╭", '┌'),
    ("╮", '┐'),
    ("╰", '└'),
    ("╯", '┘'),
    ("━", '═'),
    ("┃", '║'),
    ("┏", '╔'),
    ("┓", '╗'),
    ("┗", '╚'),
    ("┛", '╝'),
    ("▇", '█'),
    ("▀▃▄▅▆", '■'),
    ("▸", '▶'),
    ("◂", '◀'),
    ("◆", '♦'),
    ("●", '•'),
];

pub fn flatten(buffer: &mut Buffer, area: Rect, lang: Lang) {
    ascii::replace_symbols(buffer, area, |symbol| {
        let own = || symbol.parse().ok().filter(|glyph: &char| GLYPHS.contains(*glyph));
        own().or_else(|| ascii::look_up(&STAND_INS, symbol)).or_else(|| ascii::stand_in(symbol, lang))
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::text_of;

    #[test]
    fn each_symbol_stays_or_becomes_one_that_the_fonts_have() {
        let mut buffer = Buffer::with_lines(["╭─╮┏━┓▸ ▆▆▁ ◆○★ › ←é김!"]);
        let area = buffer.area;
        flatten(&mut buffer, area, Lang::En);
        assert_eq!(text_of(&buffer).trim_end(), "┌─┐╔═╗▶ ■■_ ♦o* > ←???!");
        assert!(STAND_INS.iter().all(|(_, glyph)| GLYPHS.contains(*glyph)));
    }
}
