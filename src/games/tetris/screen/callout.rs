//! The name of a good clear, shown in the well above the stack and behind the tiles.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::Line,
    widgets::{Clear, Widget},
};

use super::{tiles::Tiler, words};
use crate::{
    games::tetris::rules::{Cause, Spin},
    ui::{
        Ink, Lang,
        art::{Bitmap, Lettering, Pixels},
        centred, take_rows,
    },
};

/// The rows that a word takes in large letters.
const LARGE_LINE: u16 = 3;
const LETTERS: u8 = b'y';

/// A combo alone is not called, since its callouts would follow each other and hide the well.
pub fn is_due(cause: Cause) -> bool {
    match cause {
        Cause::Rows(cleared, feats) => cleared.rows >= 4 || feats.spin != Spin::None || feats.perfect,
        Cause::AllClear => true,
        Cause::Box => false,
    }
}

pub struct Callout<'a> {
    pub tiler: Tiler<'a>,
    pub cause: Cause,
    /// The rows of the screen above the stack and the ghost.
    pub headroom: u16,
}

impl Callout<'_> {
    /// The clear's name in large letters, word by word, if every word fits. The font has only English.
    fn large(&self, width: u16) -> Option<Vec<Bitmap>> {
        if !self.tiler.is_in_pixels() {
            return None;
        }
        let mut english = self.tiler.look.clone();
        english.lang = Lang::En;
        let large = |word: &str| {
            let bitmap = Lettering::new(word)?.bitmap(1, LETTERS);
            (bitmap.width <= width.into()).then_some(bitmap)
        };
        words::calls(self.cause, &english)[0].split(' ').map(large).collect()
    }

    fn small(&self, has_large: bool) -> Vec<Line<'static>> {
        let look = self.tiler.look;
        let line = |(index, call): (usize, String)| {
            let ink = if index == 0 { Ink::Warn } else { Ink::Accent };
            Line::from(look.strong(ink, format!(" {call} ")).reversed()).centered()
        };
        let calls = words::calls(self.cause, look).into_iter().enumerate();
        calls.skip(usize::from(has_large && look.lang == Lang::En)).map(line).collect()
    }
}

impl Widget for Callout<'_> {
    fn render(self, well: Rect, buffer: &mut Buffer) {
        let large = self.large(well.width).unwrap_or_default();
        let lines = self.small(!large.is_empty());
        let height = large.len() as u16 * LARGE_LINE + lines.len() as u16;
        let top = self.headroom.saturating_sub(height + 1).min(well.height / 3);
        let mut area = Rect { y: well.y + top, height, ..well }.intersection(well);
        for word in large {
            let place = centred(take_rows(&mut area, LARGE_LINE), (word.width as u16, LARGE_LINE));
            word.draw(&mut Pixels::new(place, buffer), (0, 0), self.tiler.look);
        }
        for line in lines {
            let place = centred(take_rows(&mut area, 1), (line.width() as u16, 1));
            Clear.render(place, buffer);
            line.render(place, buffer);
        }
    }
}
