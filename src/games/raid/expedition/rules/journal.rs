//! A run's statistics, and the score computed from them.

use super::{
    body::Body,
    events::{FightEvent, damage_dealt},
    fight::Fight,
    plays::Play,
};
use crate::games::raid::expedition::content::{Content, Enemy, Rank, Skill};

const A_ROOM: u64 = 10;
const AN_UNHURT_FIGHT: u64 = 25;
const A_WIN: u64 = 1000;
/// The points for winning with full HP. Less HP scores proportionally less.
const FULL_HEALTH: u64 = 300;
const PAR_TURNS: u64 = 150;
const A_TURN_UNDER_PAR: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScorePart {
    Rooms,
    Enemies,
    Unhurt,
    Win,
    Health,
    Speed,
}

#[derive(Clone, Debug, Default)]
pub struct Journal {
    pub rooms: u64,
    pub turns: u64,
    pub felled: Vec<&'static Enemy>,
    /// Fights that were won with no HP lost.
    pub unhurt: u64,
    /// The ids of the enemies and events that were met, and of the items that were held.
    pub met: Vec<&'static str>,
    /// The lowest HP that the hero survived with, and the leader of that fight.
    pub closest_call: Option<(i32, &'static Enemy)>,
    /// The most damage that followed from one use of a skill.
    pub best_blow: Option<(i32, &'static Skill)>,
}

impl Journal {
    pub fn meet(&mut self, id: &'static str) {
        if !self.met.contains(&id) {
            self.met.push(id);
        }
    }

    pub(super) fn note_a_play(&mut self, play: Play, after: &Fight, events: &[FightEvent]) {
        let hp = after.hero.body.hp;
        if hp > 0 && self.closest_call.is_none_or(|(lowest, _)| hp < lowest) {
            self.closest_call = Some((hp, after.leader));
        }
        let dealt = damage_dealt(events);
        if let Play::Skill(_, honed) = play
            && self.best_blow.is_none_or(|(best, _)| dealt > best)
        {
            self.best_blow = Some((dealt, honed.skill));
        }
    }

    pub fn felled_of(&self, rank: Rank) -> u64 {
        self.felled.iter().filter(|enemy| enemy.rank == rank).count() as u64
    }

    /// The parts of the score. `winner` is the hero's body if the run was won.
    pub fn score_parts(&self, content: &Content, winner: Option<&Body>) -> [(ScorePart, u64); 6] {
        let for_a_win = |points: u64| if winner.is_some() { points } else { 0 };
        [
            (ScorePart::Rooms, A_ROOM * self.rooms),
            (ScorePart::Enemies, self.felled.iter().map(|enemy| content.spoils[enemy.rank as usize].score).sum()),
            (ScorePart::Unhurt, AN_UNHURT_FIGHT * self.unhurt),
            (ScorePart::Win, for_a_win(A_WIN)),
            (ScorePart::Health, winner.map_or(0, |body| FULL_HEALTH * body.hp as u64 / body.max_hp as u64)),
            (ScorePart::Speed, for_a_win(A_TURN_UNDER_PAR * PAR_TURNS.saturating_sub(self.turns))),
        ]
    }
}
