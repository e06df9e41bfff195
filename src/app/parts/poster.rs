//! The layout of the menu screens: a list or a question, with a picture that fills the rest of the window.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Rect, Size,
    },
    style::{Style, Stylize},
    text::Line,
};

use crate::ui::{
    Ink, Surface,
    art::{Illustration, Lettering, Picture, sprite},
    centred, wrap_centred,
};

const WORDS_WIDTH: u16 = 34;
const WIDE_WORDS_WIDTH: u16 = 52;
const GAP: u16 = 2;
const CAPTION: Size = Size::new(42, 5);
const NARROWEST_CAPTION: Size = Size::new(23, 8);

#[rustfmt::skip]
pub const HARBOUR: Picture = Picture {
    sprite: sprite!("menu/harbour"),
    lines: &[
        r"        |\        ( ",
        r"       /|-\         ",
        r"      /-|--\        ",
        r"    ____|_____      ",
        r" ~ ~\________/~ ~ ~ ",
        r"~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ",
    ],
    ink: Ink::Accent,
};

/// Text under a headline, beside a picture with a caption.
pub struct Poster<'a> {
    pub headline: &'a str,
    pub picture: Picture,
    pub title: &'a str,
    pub caption: &'a str,
}

impl Poster<'_> {
    /// Returns the area for `rows` rows of text.
    pub fn draw(&self, surface: &mut Surface, body: Rect, rows: u16) -> Rect {
        let words_width = if body.width >= 118 { WIDE_WORDS_WIDTH } else { WORDS_WIDTH };
        let width = body.width.saturating_sub(words_width + GAP);
        let caption_height = if width < CAPTION.width { NARROWEST_CAPTION.height } else { CAPTION.height };
        let room = Size::new(width, body.height.saturating_sub(caption_height));
        if room.width < NARROWEST_CAPTION.width {
            return self.draw_headline(surface, centred(body, (WIDE_WORDS_WIDTH, body.height)), rows);
        }
        let size = self.picture.size_in(room, surface.look);
        let widths = [words_width, size.width.max(CAPTION.width).min(room.width)];
        let [words, beside] = Layout::horizontal(widths).spacing(GAP).flex(Flex::Center).areas(body);
        let beside = centred(beside, (beside.width, size.height + caption_height));
        let [picture, caption] = Layout::vertical([size.height, caption_height]).areas(beside);
        surface.draw(Illustration(self.picture, surface.look), picture);
        let title = vec![Line::default(), Line::from(self.title.to_string().bold()).centered()];
        surface.lines(caption, [title, wrap_centred(self.caption, caption.width, Style::new())].concat());
        self.draw_headline(surface, words, rows)
    }

    fn draw_headline(&self, surface: &mut Surface, area: Rect, rows: u16) -> Rect {
        let room = Size::new(area.width, area.height.saturating_sub(rows + 1).min(5));
        let lines = Lettering::lines(&self.headline.to_uppercase(), room, self.picture.ink, surface.look);
        let height = if lines.is_empty() { 0 } else { lines.len() as u16 + 1 };
        let [top, words] =
            Layout::vertical([Length(height), Fill(1)]).areas(centred(area, (area.width, height + rows)));
        surface.lines(top, lines.into_iter().map(Line::centered).collect());
        words
    }
}

/// Draws a picture in `body`, and returns an area of `rows` rows under it.
pub fn under(picture: Picture, surface: &mut Surface, body: Rect, rows: u16) -> Rect {
    let rows = rows.min(body.height);
    let size = picture.size_in(Size::new(body.width, body.height - rows), surface.look);
    let [above, below] = Layout::vertical([size.height, rows]).flex(Flex::Center).areas(body);
    surface.draw(Illustration(picture, surface.look), above);
    below
}
