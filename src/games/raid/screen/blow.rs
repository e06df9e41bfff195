//! The animation after a turn: whoever was hit shakes, and the gauges slide to their new values.

use ratatui::{style::Stylize, text::Line};

use crate::{
    games::raid::rules::{Fight, Raid, Turn},
    interface::TurnView,
    ui::{
        Animation, Ink, Look, Meter, Moment, Motion,
        art::{Bitmap, Lettering},
    },
};

/// The sprite's horizontal offset in each frame, in sprite pixels.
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

/// The damage that one side has just taken, at one frame of the animation.
#[derive(Clone, Copy)]
pub struct Hit {
    pub damage: u32,
    pub frame: usize,
    pub flashes: bool,
}

impl Blow {
    /// The last turn, while it is being animated. Taking a reward ends the animation.
    pub fn playing(view: &TurnView<Raid>, game: &Raid, moment: Moment) -> Option<Self> {
        let turn = *view.latest().filter(|turn| turn.after == game.fight)?;
        Some(Self { turn, frame: BLOW.frame(turn.at, moment)?, motion: moment.motion })
    }

    pub fn on_boss(self) -> Option<Hit> {
        Hit::new(self.turn.dealt, self.frame, self.motion)
    }

    pub fn on_hero(self) -> Option<Hit> {
        Hit::new(self.turn.reply.damage(), self.frame, self.motion)
    }
}

impl Hit {
    pub fn new(damage: u32, frame: usize, motion: Motion) -> Option<Self> {
        (damage > 0).then_some(Self { damage, frame, flashes: motion == Motion::Full })
    }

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

/// A gauge for one value of a fight, such as the hero's HP.
pub struct Gauge {
    pub name: &'static str,
    /// Reads the value and its maximum.
    pub read: fn(&Fight) -> (u32, u32),
    pub ink: Ink,
}

impl Gauge {
    pub fn meter<'a>(&self, fight: &Fight, blow: Option<Blow>, look: &'a Look) -> Meter<'a> {
        let before = blow.map(|blow| ((self.read)(&blow.turn.before).0, blow.frame));
        running_meter(self.name, (self.read)(fight), before, self.ink, look)
    }
}

/// A meter whose label shows the new value at once, while its bar slides there. `before` is the old value and the
/// frame.
pub fn running_meter<'a>(
    name: &str,
    (value, most): (u32, u32),
    before: Option<(u32, usize)>,
    ink: Ink,
    look: &'a Look,
) -> Meter<'a> {
    let label = vec![format!("{name} ").into(), format!("{:<7}", format!("{value}/{most}")).bold()];
    let (before, done) = before.map_or((value, 0), |(before, frame)| (before, frame as u32 + 1));
    let frames = BLOW.frames as u32;
    let shown = before * (frames - done) + value * done;
    Meter { look, label: Line::from(label), value: shown.into(), most: (most * frames).into(), ink }
}
