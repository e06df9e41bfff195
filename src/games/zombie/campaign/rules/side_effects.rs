//! What a branch of a choice does besides changing stats.

use super::{Standing, TodaysChoice, VisibleState};
use crate::{
    core::content::EntryId,
    games::zombie::{
        campaign::content::{Content, Does},
        world::Ending,
    },
};

/// Things and cards are given by their indices in the content.
pub struct SideEffects {
    pub gains: Option<usize>,
    pub loses: Option<usize>,
    pub adds: Option<usize>,
    /// The day for the card that is added, if that is known.
    pub day: Option<u32>,
    pub removes: Option<usize>,
    /// The place that falls.
    pub closes: Option<usize>,
    pub puts_off: bool,
    pub ends: Option<Ending>,
}

impl SideEffects {
    /// The side effects as the content defines them, regardless of the state of a run.
    pub fn printed(content: &Content, does: &Does) -> Self {
        let thing = |link: &Option<EntryId>| link.as_ref().map(|link| link.place(&content.things));
        let card = |link: &Option<EntryId>| link.as_ref().map(|link| link.place(&content.cards));
        Self {
            gains: thing(&does.gains),
            loses: thing(&does.loses),
            adds: card(&does.adds),
            day: None,
            removes: card(&does.removes),
            closes: does.closes.as_ref().map(|place| place.place(&content.places)),
            puts_off: does.puts_off,
            ends: does.ends,
        }
    }

    /// Those of a branch of one of today's choices.
    pub fn of_a_choice(state: &VisibleState, offer: &TodaysChoice, is_lucky: bool) -> Self {
        let today = Self::today(state, &offer.choice.branch(is_lucky).does);
        Self { loses: today.loses.or(offer.worn_out()), ..today }
    }

    /// Only the side effects that would really happen today in this state.
    pub fn today(VisibleState { survivor, deck, city }: &VisibleState, does: &Does) -> Self {
        let printed = Self::printed(survivor.content, does);
        let day = printed.adds.and_then(|card| deck.day_for(card, survivor));
        Self {
            gains: printed.gains.filter(|thing| !survivor.things().has(*thing)),
            loses: printed.loses.filter(|thing| survivor.things().has(*thing)),
            closes: printed.closes.filter(|place| city.standing(*place, survivor.day + 1) != Standing::Fallen),
            adds: day.and(printed.adds),
            day,
            removes: printed.removes.filter(|card| !deck.is_gone(*card)),
            ..printed
        }
    }
}
