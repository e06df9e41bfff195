//! The state of the expedition's screen, and the animation of the latest exchange of blows.

use super::menu::Menu;
use crate::{
    games::raid::{
        expedition::rules::{
            Aim, Cause, Change, Expedition, Fight, FightEvent, Fighter, Offer, Play, Report, Step, hp_gained, hp_lost,
        },
        screen::blow::{BLOW, Hit},
    },
    interface::TurnView,
    ui::{Moment, Motion},
};

const STEPS_KEPT: usize = 30;

#[derive(Clone, Default)]
pub struct View {
    pub turn: TurnView<Expedition>,
    /// Whether the map is shown in place of everything else.
    pub shows_map: bool,
    pub aim: Aim,
    /// The player has chosen a target since the last move, and so is shown that enemy's hint.
    pub has_just_aimed: bool,
    /// The player has moved the selection since the last move, and so is shown what the selected offer means.
    pub is_browsing: bool,
}

impl View {
    pub fn on_step(&mut self, step: Step) {
        for report in &step.reports {
            match report {
                Report::Picked(Offer::Play(_, aim @ Some(_))) => self.aim = *aim,
                Report::Picked(Offer::Play(..)) | Report::Fought(..) => {}
                // The selection and the target are kept only in a fight, where the same offers come again.
                _ => {
                    self.aim = None;
                    self.turn.clear_selection();
                }
            }
        }
        self.turn.on_event(step, STEPS_KEPT);
        self.shows_map = false;
        self.has_just_aimed = false;
        self.is_browsing = false;
    }

    /// The slot of the skill that the latest step used.
    pub fn last_skill_slot(&self) -> Option<usize> {
        match self.turn.latest()?.reports.first()? {
            Report::Picked(Offer::Play(Play::Skill(slot, _), _)) => Some(*slot),
            _ => None,
        }
    }

    pub fn menu(&self, game: &Expedition) -> Menu {
        Menu::new(game, self.aim)
    }

    pub fn exchange(&self, moment: Moment) -> Option<Exchange<'_>> {
        let step = self.turn.latest()?;
        step.reports.iter().find_map(|report| match report {
            Report::Fought(before, events) => {
                Some(Exchange { before, events, frame: BLOW.frame(step.at, moment), motion: moment.motion })
            }
            _ => None,
        })
    }
}

/// The latest part of a fight.
#[derive(Clone, Copy)]
pub struct Exchange<'a> {
    pub before: &'a Fight,
    events: &'a [FightEvent],
    /// The frame of the animation, while it plays.
    pub frame: Option<usize>,
    motion: Motion,
}

impl Exchange<'_> {
    pub fn hit_on(self, fighter: Fighter) -> Option<Hit> {
        Hit::new(hp_lost(self.events, fighter) as u32, self.frame?, self.motion)
    }

    pub fn hp_change(self, fighter: Fighter) -> i32 {
        hp_gained(self.events, fighter) - hp_lost(self.events, fighter)
    }

    pub fn has_attacked(self, fighter: Fighter) -> bool {
        self.events.iter().any(|event| {
            let is_an_attack = matches!(event.change, Change::Hurt { .. } | Change::Foiled(_));
            let is_deliberate = matches!(event.cause, Cause::Skill(_) | Cause::Move);
            event.actor == fighter && event.subject != fighter && is_an_attack && is_deliberate
        })
    }
}
