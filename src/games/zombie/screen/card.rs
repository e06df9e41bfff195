//! A card on its pile, and how it turns over.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    text::Line,
    widgets::Widget,
};

use crate::ui::{
    Animation, Look, Text,
    art::{self, Bitmap, Illustration, Picture, Pixels, Zoom},
    centred, framed, row,
};

/// The card's width in each frame, in tenths of its full width. The card is edge on halfway through.
const WIDTHS: [u16; 6] = [8, 5, 1, 2, 5, 8];
pub const TURN: Animation = Animation { frames: WIDTHS.len(), frame_time: 45 };
/// What the edges, the name and the pile add to a sprite.
const SURROUND: Size = Size::new(4, 3);
const OUTLINE: Size = Size::new(24, 14);
const PAPER: u8 = b't';
const PRINT: u8 = b'k';
/// The offset and colour of each card under the top one, the lowest first.
const PILE: [((i32, i32), u8); 2] = [((2, 1), b'u'), ((1, 1), b'U')];

#[derive(Clone, Copy)]
pub struct Face {
    pub picture: Picture,
    pub name: Text,
}

pub struct DealtCard<'a> {
    look: &'a Look,
    face: Face,
    tenths: u16,
}

impl<'a> DealtCard<'a> {
    /// `frame` is the current frame of [`TURN`] while the card turns from one face to the other.
    pub fn new([before, after]: [Face; 2], frame: Option<usize>, look: &'a Look) -> Self {
        let face = if frame.is_some_and(|frame| frame < WIDTHS.len() / 2) { before } else { after };
        Self { look, face, tenths: frame.map_or(10, |frame| WIDTHS[frame]) }
    }

    /// The card's size within `room`, or zero if it does not fit.
    pub fn size_in(&self, room: Size) -> Size {
        match self.zoom_in(room).map(|zoom| zoom.size(self.face.picture.sprite.size())) {
            Some(size) => Size::new(size.width + SURROUND.width, size.height + SURROUND.height),
            None if OUTLINE.width <= room.width && OUTLINE.height <= room.height => OUTLINE,
            None => Size::ZERO,
        }
    }

    /// Where the picture is, if the card is drawn in `room`.
    pub fn picture_in(&self, room: Rect) -> Rect {
        let card = centred(room, self.size_in(room.as_size()));
        let (x, y) = (card.x + 1, card.y + 1);
        let margin = if self.zoom_in(room.as_size()).is_some() { SURROUND.width } else { 2 };
        Rect::new(x, y, card.width.saturating_sub(margin), card.height.saturating_sub(SURROUND.height + 1))
    }

    fn zoom_in(&self, room: Size) -> Option<Zoom> {
        let room = (room.width.saturating_sub(SURROUND.width), room.height.saturating_sub(SURROUND.height));
        self.face.picture.sprite.zoom_in(room.into(), self.look)
    }

    fn name(&self) -> Line<'static> {
        Line::from(if self.tenths == 10 { self.look.say(self.face.name) } else { "" }).centered()
    }

    fn render_in_colour(self, zoom: Zoom, area: Rect, buffer: &mut Buffer) {
        let picture = self.face.picture.sprite.bitmap(zoom);
        // The card has a one-pixel edge, and a row of text and one more pixel under the picture.
        let (width, height) = (picture.width + 2, picture.height + 5);
        let blank = |letter: u8| {
            let is_corner = |x: i32, y: i32| (x == 0 || x == width - 1) && (y == 0 || y == height - 1);
            Bitmap::new((width, height), |x, y| (!is_corner(x, y)).then_some(letter))
        };
        let mut pixels = Pixels::new(area, buffer);
        for (offset, letter) in PILE {
            blank(letter).draw(&mut pixels, offset, self.look);
        }
        let paper = blank(PAPER);
        let card = Bitmap::new((width, height), |x, y| picture.at(x - 1, y - 1).or(paper.at(x, y)));
        let seen = width * i32::from(self.tenths) / 10;
        card.stretched((seen, height)).draw(&mut pixels, ((width - seen) / 2, 0), self.look);

        let print = art::colour(PRINT, self.look.capabilities.depth).unwrap_or_default();
        let band = row(Rect { width: width as u16, ..area }, area.height - 2);
        self.name().patch_style(Style::new().fg(print)).render(centred(band, (self.name().width() as u16, 1)), buffer);
    }

    fn render_in_lines(self, area: Rect, buffer: &mut Buffer) {
        let area = centred(area, (area.width * self.tenths / 10, area.height));
        let inside = framed(self.look.thin_box(""), area, buffer);
        Illustration(self.face.picture, self.look).render(Rect { height: inside.height - 2, ..inside }, buffer);
        self.name().patch_style(Style::new().bold()).render(row(inside, inside.height - 2), buffer);
    }
}

impl Widget for DealtCard<'_> {
    fn render(self, room: Rect, buffer: &mut Buffer) {
        let area = centred(room, self.size_in(room.as_size()));
        match self.zoom_in(room.as_size()) {
            Some(zoom) => self.render_in_colour(zoom, area, buffer),
            None if area.is_empty() => {}
            None => self.render_in_lines(area, buffer),
        }
    }
}
