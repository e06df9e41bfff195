//! Pictures in colour, two pixels to a cell, from the text files in `art/`.

mod bitmap;
mod file;
mod lettering;
mod paints;
mod picture;
mod pixels;
mod sheet;

pub use bitmap::{Bitmap, Zoom};
pub use lettering::Lettering;
pub use paints::colour;
pub use picture::{Illustration, Picture, Sprite};
pub use pixels::{Pixels, is_pixel, uncover};
pub use sheet::Sheet;

/// Embeds `art/NAME.txt` as a [`Sprite`].
macro_rules! sprite {
    ($($name:literal),+) => {
        $crate::ui::art::Sprite(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/art/", $($name,)+ ".txt")))
    };
}
pub(crate) use sprite;

/// Embeds files of a folder in `art/`, joined for one [`Sheet`].
macro_rules! sheets {
    ($folder:literal: $($name:literal)*) => {
        concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/art/", $folder, "/", $name, ".sheet"))),*)
    };
}
pub(crate) use sheets;
