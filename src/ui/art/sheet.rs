//! Many pictures in one file, so that a content file can name one and no code has to.

use std::collections::BTreeMap;

use super::{Picture, Sprite};
use crate::ui::Ink;

/// After a line `== ID` comes a sprite, and then its line art with `|` before each row.
pub struct Sheet(BTreeMap<&'static str, (Sprite, Vec<&'static str>)>);

impl Sheet {
    pub fn read(file: &'static str) -> Self {
        let picture = |section: &'static str| {
            let (id, rest) = section.split_once('\n')?;
            let lines = rest.lines().filter_map(|line| line.strip_prefix('|')).collect();
            Some((id.trim(), (Sprite(rest.split("\n|").next()?), lines)))
        };
        Self(file.split("\n== ").skip(1).filter_map(picture).collect())
    }

    pub fn picture(&'static self, id: &str, ink: Ink) -> Option<Picture> {
        self.0.get(id).map(|(sprite, lines)| Picture { sprite: *sprite, lines, ink })
    }

    #[cfg(test)]
    pub fn sprites(&self) -> impl Iterator<Item = (&'static str, Sprite)> {
        self.0.iter().map(|(id, (sprite, _))| (*id, *sprite))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::art::Bitmap;

    #[test]
    fn a_sheet_holds_sprites_with_their_line_art_however_it_was_saved() {
        let file = "\u{feff}# Two\r\n\r\n== dot\r\n.k\r\n| o\r\n|_|\r\n\r\n== bar \r\n# Flat\r\nkk\r\n|--\r\n";
        let sheet: &Sheet = Box::leak(Box::new(Sheet::read(file)));
        let [dot, bar] = ["dot", "bar"].map(|id| sheet.picture(id, Ink::Dim).unwrap());
        assert_eq!((Bitmap::read(dot.sprite.0), dot.lines), (Bitmap::read(".k"), &[" o", "_|"][..]));
        assert_eq!((Bitmap::read(bar.sprite.0), bar.lines), (Bitmap::read("kk"), &["--"][..]));
    }
}
