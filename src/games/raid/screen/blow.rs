//! The moments after a turn: whoever was hit reels, and the gauges run to their new values.

use ratatui::{style::Stylize, text::Line};

use crate::{
    games::raid::rules::{Fight, Turn},
    ui::{
        Animation, Ink, Look, Meter, Motion,
        art::{Bitmap, Lettering},
    },
};

/// How far a sprite is thrown in each frame, in its own pixels.
const SHAKE: [i32; 10] = [2, -2, 2, -1, 1, 0, 0, 0, 0, 0];
pub const BLOW: Animation = Animation { frames: SHAKE.len(), frame_time: 50 };
const FLASH: u8 = b'w';
const OUTLINE: u8 = b'k';

#[derive(Clone, Copy)]
pub struct Blow {
    pub turn: Turn,
    pub frame: usize,
    pub motion: Motion,
}

/// What one side has just lost.
#[derive(Clone, Copy)]
pub struct Hit {
    pub damage: u32,
    pub frame: usize,
    pub flashes: bool,
}

impl Blow {
    pub fn on_boss(self) -> Option<Hit> {
        self.hit(self.turn.dealt)
    }

    pub fn on_hero(self) -> Option<Hit> {
        self.hit(self.turn.reply.damage())
    }

    fn hit(self, damage: u32) -> Option<Hit> {
        (damage > 0).then_some(Hit { damage, frame: self.frame, flashes: self.motion == Motion::Full })
    }
}

impl Hit {
    pub fn shake(self) -> i32 {
        SHAKE[self.frame]
    }

    pub fn tint(self, sprite: Bitmap) -> Bitmap {
        if self.flashes && self.frame == 0 {
            sprite.recoloured(|letter| if letter == OUTLINE { letter } else { FLASH })
        } else {
            sprite
        }
    }

    pub fn label(self) -> String {
        format!("-{}", self.damage)
    }

    pub fn number(self, scale: i32) -> Option<Bitmap> {
        Some(Lettering::new(&self.label())?.bitmap(scale, b'Y').outlined(OUTLINE))
    }
}

/// A gauge of one of a fight's figures. Its label is true at once, and its bar follows.
pub struct Gauge {
    pub name: &'static str,
    /// The figure, and the most that it can be.
    pub read: fn(&Fight) -> (u32, u32),
    pub ink: Ink,
}

impl Gauge {
    pub fn meter<'a>(&self, fight: &Fight, blow: Option<Blow>, look: &'a Look) -> Meter<'a> {
        let (value, most) = (self.read)(fight);
        let label = vec![format!("{} ", self.name).into(), format!("{:<7}", format!("{value}/{most}")).bold()];
        let (before, done) = blow.map_or((value, 0), |blow| ((self.read)(&blow.turn.before).0, blow.frame as u32 + 1));
        let frames = BLOW.frames as u32;
        let shown = before * (frames - done) + value * done;
        Meter { look, label: Line::from(label), value: shown.into(), most: (most * frames).into(), ink: self.ink }
    }
}
