//! A good clear, called out in the well above the stack. Every tile is drawn over it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Text},
    widgets::Widget,
};

use super::{tiles::Tiler, words};
use crate::{
    games::tetris::rules::{Cause, Feats},
    ui::{
        Ink,
        art::{Bitmap, Lettering, Pixels},
        centred, take_rows,
    },
};

/// The rows that a word takes in large letters.
const LARGE_LINE: u16 = 3;
const LETTERS: u8 = b'y';

pub fn is_due(cause: Cause) -> bool {
    match cause {
        Cause::Rows(cleared, feats) => cleared.rows >= 4 || feats != Feats::default(),
        Cause::AllClear => true,
        Cause::Box => false,
    }
}

pub struct Callout<'a> {
    pub tiler: Tiler<'a>,
    pub cause: Cause,
    /// The rows of the screen above the stack.
    pub headroom: u16,
}

impl Callout<'_> {
    /// One for each word, if the well and the font can hold them all.
    fn large(&self, headline: &str, width: u16) -> Option<Vec<Bitmap>> {
        let large =
            |word: &str| Some(Lettering::new(word)?.bitmap(1, LETTERS)).filter(|word| word.width <= width.into());
        self.tiler.is_in_pixels().then(|| headline.split(' ').map(large).collect())?
    }
}

impl Widget for Callout<'_> {
    fn render(self, well: Rect, buffer: &mut Buffer) {
        let look = self.tiler.look;
        let mut calls = words::calls(self.cause, look);
        let large = self.large(&calls[0], well.width).unwrap_or_default();
        let ink = |index: usize| if index == 0 && large.is_empty() { Ink::Warn } else { Ink::Accent };
        let small = calls.drain(usize::from(!large.is_empty())..).enumerate();
        let lines: Vec<Line> =
            small.map(|(index, call)| Line::from(look.strong(ink(index), call)).centered()).collect();

        let height = large.len() as u16 * LARGE_LINE + lines.len() as u16;
        let top = self.headroom.saturating_sub(height + 1).min(well.height / 3);
        let mut area = Rect { y: well.y + top, height, ..well }.intersection(well);
        for word in large {
            let place = centred(take_rows(&mut area, LARGE_LINE), (word.width as u16, LARGE_LINE));
            word.draw(&mut Pixels::new(place, buffer), (0, 0), look);
        }
        Text::from(lines).render(area, buffer);
    }
}
