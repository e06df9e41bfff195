//! A sprite, with the line art that stands in for it.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::{Paragraph, Widget},
};

use super::{Bitmap, Pixels, Zoom, file};
use crate::ui::{Ink, Look, centred};

/// The text of a file in `art/`.
#[derive(Clone, Copy)]
pub struct Sprite(pub &'static str);

impl Sprite {
    /// The size in cells, before any zoom.
    pub fn size(self) -> Size {
        let width = file::content(self.0).next().map_or(0, str::len);
        Size::new(width as u16, file::content(self.0).count().div_ceil(2) as u16)
    }

    /// The largest zoom that fits, or `None` if line art is needed for lack of colour, half blocks or room.
    pub fn zoom_in(self, room: Size, look: &Look) -> Option<Zoom> {
        if look.has_sprites() { Zoom::fitting(self.size(), room) } else { None }
    }

    pub fn bitmap(self, zoom: Zoom) -> Bitmap {
        Bitmap::read(self.0).zoomed(zoom)
    }
}

#[derive(Clone, Copy)]
pub struct Picture {
    pub sprite: Sprite,
    pub lines: &'static [&'static str],
    pub ink: Ink,
}

impl Picture {
    /// How much of `room` the picture takes, which is nothing if not even the line art fits.
    pub fn size_in(self, room: Size, look: &Look) -> Size {
        let widest = self.lines.iter().map(|line| line.len()).max().unwrap_or(0);
        let lines = Size::new(widest as u16, self.lines.len() as u16);
        match self.zoom_in(room, look).map(|zoom| zoom.size(self.sprite.size())) {
            Some(size) => Size::new(size.width, size.height.min(room.height)),
            None if lines.width <= room.width && lines.height <= room.height => lines,
            None => Size::ZERO,
        }
    }

    /// The zoom to draw at. A sprite that is too tall may be cropped by up to a third of its height.
    fn zoom_in(self, room: Size, look: &Look) -> Option<Zoom> {
        if let Some(zoom) = self.sprite.zoom_in(room, look) {
            return Some(zoom);
        }
        let uncut = Size::new(room.width, room.height * 3 / 2);
        self.sprite.zoom_in(uncut, look)?;
        Some(Zoom::ONE)
    }
}

/// A picture in the middle of an area, as large as it fits.
pub struct Illustration<'a>(pub Picture, pub &'a Look);

impl Widget for Illustration<'_> {
    fn render(self, room: Rect, buffer: &mut Buffer) {
        let Self(picture, look) = self;
        let area = centred(room, picture.size_in(room.as_size(), look));
        match picture.zoom_in(room.as_size(), look) {
            Some(zoom) => {
                let bitmap = picture.sprite.bitmap(zoom);
                bitmap.draw(&mut Pixels::new(area, buffer), (0, i32::from(area.height) - bitmap.height / 2), look);
            }
            None => Paragraph::new(look.art(picture.lines, picture.ink)).render(area, buffer),
        }
    }
}
