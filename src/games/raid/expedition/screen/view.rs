//! The state of the expedition's screen, and the animation of the latest exchange of blows.

use crate::{
    games::raid::{
        expedition::rules::{Expedition, Fight, FightEvent, Report, Side, hp_lost},
        screen::blow::{BLOW, Hit},
    },
    interface::TurnView,
    ui::{Moment, Motion},
};

#[derive(Clone, Default)]
pub struct View {
    pub turn: TurnView<Expedition>,
    /// Whether the map is shown in place of the picture and its panel.
    pub shows_map: bool,
}

impl View {
    pub fn exchange(&self, moment: Moment) -> Option<Exchange<'_>> {
        let step = self.turn.latest()?;
        let frame = BLOW.frame(step.at, moment)?;
        step.reports.iter().find_map(|report| match report {
            Report::Fought(before, events) => Some(Exchange { before, events, frame, motion: moment.motion }),
            _ => None,
        })
    }
}

/// The latest part of a fight, while it is being animated.
#[derive(Clone, Copy)]
pub struct Exchange<'a> {
    pub before: &'a Fight,
    pub events: &'a [FightEvent],
    pub frame: usize,
    pub motion: Motion,
}

impl Exchange<'_> {
    pub fn hit_on(self, side: Side) -> Option<Hit> {
        Hit::new(hp_lost(self.events, side) as u32, self.frame, self.motion)
    }
}
