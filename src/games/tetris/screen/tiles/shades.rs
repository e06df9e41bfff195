//! The colours of shaded tiles, as indices into the 256.

use ratatui::style::Color;

use crate::ui::{Hue, Look};

/// The floor is dark on any terminal, so that pale pieces stand out. Large tiles stripe it to show the columns.
pub const FLOOR: [u8; 2] = [233, 234];
pub const AIM: u8 = 53;
pub const BLACK: u8 = 16;
pub const WHITE: u8 = 231;
pub const GREY: u8 = 242;

pub fn index(hue: Hue, look: &Look) -> u8 {
    if let Some(Color::Indexed(index)) = look.hue(hue) { index } else { GREY }
}

/// A lighter or darker colour, `steps` away in the 216-colour cube or on the ramp of greys.
pub fn lightened(index: u8, steps: i16) -> u8 {
    let index = i16::from(index);
    let lightened = if index >= 232 {
        (index + 4 * steps).clamp(232, 255)
    } else {
        let channel = |weight: i16| ((index - 16) / weight % 6 + steps).clamp(0, 5) * weight;
        16 + channel(36) + channel(6) + channel(1)
    };
    lightened as u8
}
