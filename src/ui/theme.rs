//! Colours. The terminal keeps its own background, so every ink is a middle tone that reads on dark and on light.

use ratatui::style::{Color, Style};

/// The 16 colours, in the order of their codes.
#[rustfmt::skip]
pub const BASIC_COLOURS: [Color; 16] = [
    Color::Black, Color::Red, Color::Green, Color::Yellow, Color::Blue, Color::Magenta, Color::Cyan, Color::Gray,
    Color::DarkGray, Color::LightRed, Color::LightGreen, Color::LightYellow,
    Color::LightBlue, Color::LightMagenta, Color::LightCyan, Color::White,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    #[default]
    Indexed,
    /// 24-bit colour, which only sprites use. Text and blocks keep to the 256 colours, whose codes are shorter.
    True,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Default,
    ColourBlind,
    Mono,
}

/// What a piece of text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Ink {
    Dim,
    Accent,
    Good,
    Bad,
    Warn,
    Magic,
}

/// The colour of a solid block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Hue {
    Cyan,
    Yellow,
    Purple,
    Green,
    Red,
    Blue,
    Orange,
    Grey,
    Pink,
    Bronze,
    White,
    Lime,
    Sky,
}

/// The colour in the default theme of 256, in the colour-blind theme of 256, and in either theme of 16.
///
/// Few of the 16 are reliable. Cyan, green and yellow are too pale for text on white, and blue too dark on black.
/// Solarized makes bright black its background, and most other bright colours grey.
type Shades = (u8, u8, Color);

impl Ink {
    fn shades(self) -> Shades {
        match self {
            Self::Dim => (244, 244, Color::Reset),
            Self::Accent => (32, 31, Color::Magenta),
            Self::Good => (64, 33, Color::LightBlue),
            Self::Bad => (167, 166, Color::Red),
            Self::Warn => (136, 136, Color::Reset),
            Self::Magic => (134, 133, Color::Magenta),
        }
    }
}

impl Hue {
    fn shades(self) -> Shades {
        match self {
            Self::Cyan => (44, 74, Color::Cyan),
            Self::Yellow => (220, 185, Color::Yellow),
            Self::Purple => (134, 175, Color::Magenta),
            Self::Green => (71, 36, Color::Green),
            Self::Red => (167, 166, Color::Red),
            Self::Blue => (33, 26, Color::Blue),
            Self::Orange => (208, 214, Color::Reset),
            Self::Grey => (245, 245, Color::Reset),
            Self::Pink => (212, 141, Color::LightMagenta),
            Self::Bronze => (137, 101, Color::Yellow),
            Self::White => (252, 252, Color::Gray),
            Self::Lime => (154, 115, Color::LightGreen),
            Self::Sky => (153, 153, Color::LightCyan),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    pub theme: Theme,
    pub depth: Depth,
}

impl Palette {
    pub fn ink(self, ink: Ink) -> Style {
        match (self.pick(ink.shades()), ink) {
            (Some(Color::Reset), Ink::Dim) => Style::new().fg(Color::Reset).dim(),
            (Some(Color::Reset), _) => Style::new().fg(Color::Reset).bold(),
            (Some(colour), _) => Style::new().fg(colour),
            (None, Ink::Bad) => Style::new().bold(),
            (None, _) => Style::new(),
        }
    }

    pub fn hue(self, hue: Hue) -> Option<Color> {
        self.pick(hue.shades())
    }

    fn pick(self, (usual, blind, basic): Shades) -> Option<Color> {
        match (self.theme, self.depth) {
            (Theme::Mono, _) | (_, Depth::None) => None,
            (Theme::Default, Depth::Indexed | Depth::True) => Some(Color::Indexed(usual)),
            (Theme::ColourBlind, Depth::Indexed | Depth::True) => Some(Color::Indexed(blind)),
            (_, Depth::Sixteen) => Some(basic),
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    /// Relative luminance, as WCAG defines it, of one of xterm's 256 colours.
    fn luminance(index: u8) -> f64 {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let rgb = match index - 16 {
            grey @ 216.. => [8 + 10 * (grey - 216); 3],
            cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        };
        let [red, green, blue] = rgb.map(|value| ((f64::from(value) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn every_ink_has_a_contrast_of_three_on_black_and_on_white() {
        for (usual, blind, ..) in Ink::VARIANTS.iter().map(|ink| ink.shades()) {
            for index in [usual, blind] {
                let light = luminance(index) + 0.05;
                assert!(light / 0.05 >= 3.0 && 1.05 / light >= 3.0, "colour {index}");
            }
        }
    }

    #[test]
    fn no_two_blocks_share_one_of_256_colours() {
        for theme in [Theme::Default, Theme::ColourBlind] {
            let colours = Hue::VARIANTS.iter().map(|hue| Palette { theme, depth: Depth::Indexed }.hue(*hue));
            assert_eq!(colours.collect::<std::collections::HashSet<_>>().len(), Hue::VARIANTS.len());
        }
    }

    #[test]
    fn with_16_colours_text_reads_and_the_seven_pieces_differ_on_xterm_and_on_solarized() {
        let readable = [Color::Reset, Color::Red, Color::Magenta, Color::LightBlue];
        assert!(Ink::VARIANTS.iter().all(|ink| readable.contains(&ink.shades().2)));
        let distinct =
            [Color::Cyan, Color::Yellow, Color::Magenta, Color::Green, Color::Red, Color::Blue, Color::Reset];
        assert_eq!(Hue::VARIANTS[..7].iter().map(|hue| hue.shades().2).collect::<Vec<_>>(), distinct);
    }
}
