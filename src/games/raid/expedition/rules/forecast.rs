//! Predicts the result of a skill by using it on a copy of the fight.

use super::{
    body::Side,
    events::{Recorder, hp_lost},
    fight::Fight,
};

const EXTREME_ROLLS: [fn(u32) -> u32; 2] = [|_| 0, |bound| bound - 1];

/// The result of a skill up to the next decision, over the lowest and the highest rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The damage dealt. If the rolls affect it, this is the lower value.
    pub dealt: i32,
    pub taken: (i32, i32),
    pub kills: bool,
    pub may_be_fatal: bool,
    pub is_fatal: bool,
    /// For a quick skill: the HP that the hero would lose by the next turn, if no other skill changed that.
    pub still_to_take: Option<(i32, i32)>,
}

impl Fight {
    pub fn forecast(&self, slot: usize) -> Forecast {
        let is_quick = self.hero.skill(slot).is_some_and(|honed| honed.skill.quick);
        let [light, heavy] = EXTREME_ROLLS.map(|roll| {
            let mut fight = *self;
            let mut recorder = Recorder::new(roll);
            fight.use_skill(slot, &mut recorder);
            let taken = hp_lost(&recorder.events, Side::Hero);
            let dealt = hp_lost(&recorder.events, Side::Foe);
            let may_be_fatal = fight.is_lost();
            let kills = fight.is_over() && !may_be_fatal;
            let still_to_take = if is_quick {
                fight.end_your_turn(&mut recorder);
                let lost = hp_lost(&recorder.events, Side::Hero);
                Some((lost, lost))
            } else {
                None
            };
            Forecast { dealt, taken: (taken, taken), kills, may_be_fatal, is_fatal: may_be_fatal, still_to_take }
        });
        let spanning = |one: (i32, i32), other: (i32, i32)| (one.0.min(other.0), one.1.max(other.1));
        Forecast {
            dealt: light.dealt.min(heavy.dealt),
            taken: spanning(light.taken, heavy.taken),
            kills: light.kills && heavy.kills,
            may_be_fatal: light.may_be_fatal || heavy.may_be_fatal,
            is_fatal: light.is_fatal && heavy.is_fatal,
            still_to_take: light.still_to_take.zip(heavy.still_to_take).map(|(light, heavy)| spanning(light, heavy)),
        }
    }

    /// The state of the fight just before the announced move, if the hero does nothing.
    pub fn as_it_moves(&self) -> Self {
        let mut fight = *self;
        fight.begin_turn(Side::Foe, &mut Recorder::new(|_| 0));
        fight
    }

    /// The state of the fight just before the move after the announced one, if the hero does nothing.
    pub fn as_it_moves_again(&self) -> Self {
        let mut fight = *self;
        fight.end_your_turn(&mut Recorder::new(|_| 0));
        fight.as_it_moves()
    }
}
