//! A grid of the palette's letters, and what can be done to one before it is drawn.

use ratatui::layout::Size;

use super::{Pixels, file, paints};
use crate::ui::Look;

const CLEAR: u8 = b'.';

/// A scale in halves, which keeps the rows of an enlarged sprite even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom(u16);

impl Zoom {
    pub const ONE: Self = Self(2);
    const LARGEST: Self = Self(6);

    /// The largest zoom at which `cells` fit in `room`, if they fit at all.
    pub fn fitting(cells: Size, room: Size) -> Option<Self> {
        let halves = (2 * room.width / cells.width.max(1)).min(2 * room.height / cells.height.max(1));
        (halves >= Self::ONE.0).then_some(Self(halves.min(Self::LARGEST.0)))
    }

    pub fn of(self, length: u16) -> u16 {
        length * self.0 / 2
    }

    pub fn size(self, size: Size) -> Size {
        Size::new(self.of(size.width), self.of(size.height))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub width: i32,
    pub height: i32,
    letters: Vec<u8>,
}

impl Bitmap {
    pub fn new((width, height): (i32, i32), letter_at: impl Fn(i32, i32) -> Option<u8>) -> Self {
        let points = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, letters: points.map(|(x, y)| letter_at(x, y).unwrap_or(CLEAR)).collect() }
    }

    pub fn read(file: &str) -> Self {
        let rows: Vec<&[u8]> = file::content(file).map(str::as_bytes).collect();
        let width = rows.first().map_or(0, |row| row.len());
        Self::new((width as i32, rows.len() as i32), |x, y| rows[y as usize].get(x as usize).copied())
    }

    /// The letter at a point, or `None` if the point is transparent or outside the bitmap.
    pub fn at(&self, x: i32, y: i32) -> Option<u8> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if !is_inside {
            return None;
        }
        let letter = self.letters[(y * self.width + x) as usize];
        (letter != CLEAR).then_some(letter)
    }

    /// The first row that holds anything.
    pub fn top(&self) -> i32 {
        self.letters.iter().position(|letter| *letter != CLEAR).map_or(0, |index| index as i32 / self.width)
    }

    pub fn zoomed(self, zoom: Zoom) -> Self {
        let [width, height] = [self.width, self.height].map(|length| zoom.of(length as u16).into());
        if zoom == Zoom::ONE { self } else { self.doubled().stretched((width, height)) }
    }

    pub fn stretched(&self, (width, height): (i32, i32)) -> Self {
        let nearest = |place: i32, new: i32, old: i32| (2 * place + 1) * old / (2 * new);
        Self::new((width, height), |x, y| self.at(nearest(x, width, self.width), nearest(y, height, self.height)))
    }

    pub fn recoloured(&self, change: impl Fn(u8) -> u8) -> Self {
        Self::new((self.width, self.height), |x, y| self.at(x, y).map(&change))
    }

    pub fn greyed(&self) -> Self {
        self.recoloured(paints::grey)
    }

    /// A copy with an outline of `letter`, so that it shows on any background.
    pub fn outlined(&self, letter: u8) -> Self {
        let touches = |x: i32, y: i32| (x - 2..=x).any(|x| (y - 2..=y).any(|y| self.at(x, y).is_some()));
        Self::new((self.width + 2, self.height + 2), |x, y| match self.at(x - 1, y - 1) {
            None if touches(x, y) => Some(letter),
            own => own,
        })
    }

    pub fn draw(&self, pixels: &mut Pixels, (left, top): (i32, i32), look: &Look) {
        for (x, y) in (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y))) {
            if let Some(colour) = self.at(x, y).and_then(|letter| paints::colour(letter, look.capabilities.depth)) {
                pixels.set((left + x, top + y), colour);
            }
        }
    }

    /// A copy at twice the size by the Scale2x rule, which keeps a slope smooth where plain doubling makes stairs.
    fn doubled(&self) -> Self {
        let near = |x: i32, y: i32| self.at(x.clamp(0, self.width - 1), y.clamp(0, self.height - 1));
        Self::new((2 * self.width, 2 * self.height), |x, y| {
            let across = x % 2 * 2 - 1;
            let down = y % 2 * 2 - 1;
            let (x, y) = (x / 2, y / 2);
            let beside = near(x + across, y);
            let over = near(x, y + down);
            let is_corner = beside == over && beside != near(x - across, y) && over != near(x, y - down);
            if is_corner { beside } else { near(x, y) }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        assert_eq!(Bitmap::read("\u{feff}# A dot\r\n.k \r\n\r\n..\r\n"), Bitmap::read(".k\n.."));
    }

    #[test]
    fn a_sprite_grows_in_half_steps_and_never_shrinks() {
        let zoom = |width, height| Zoom::fitting(Size::new(40, 20), Size::new(width, height)).map(|zoom| zoom.of(40));
        assert_eq!([zoom(39, 50), zoom(59, 50), zoom(60, 30), zoom(999, 499)], [None, Some(40), Some(60), Some(120)]);
    }

    #[test]
    fn enlarging_smooths_a_slope() {
        assert_eq!(Bitmap::read("k.\nkk").zoomed(Zoom(4)), Bitmap::read("kk..\nkkk.\nkkkk\nkkkk"));
    }
}
