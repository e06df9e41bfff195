//! How one cell of the field looks. Shapes and letters carry the meaning, and colour only helps.

mod face;
mod pixels;
mod shades;
mod small;
mod text;
mod tiler;

pub use self::{
    face::{Face, hue, tiles},
    tiler::Tiler,
};
use ratatui::{buffer::Buffer, layout::Rect};

impl Tiler<'_> {
    /// `corner` counts pixels from the top left of `area`.
    pub fn put(self, face: Face, corner: (u16, u16), area: Rect, buffer: &mut Buffer) {
        if self.is_in_pixels() {
            pixels::put(self, face, corner, area, buffer);
        } else if self.is_shaded() {
            small::put(self, face, (area.x + corner.0, area.y + corner.1 / 2), buffer);
        } else {
            text::put(self, face, (area.x + corner.0, area.y + corner.1 / 2), buffer);
        }
    }
}
