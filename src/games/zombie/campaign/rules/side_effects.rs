//! What a branch of a choice does besides changing stats.

use super::VisibleState;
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
            ends: does.ends,
        }
    }

    /// Only the side effects that would really happen today in this state.
    pub fn today(VisibleState { survivor, deck }: &VisibleState, does: &Does) -> Self {
        let printed = Self::printed(survivor.content, does);
        let day = printed.adds.and_then(|card| deck.day_for(card, survivor));
        Self {
            gains: printed.gains.filter(|thing| !survivor.things().has(*thing)),
            adds: day.and(printed.adds),
            day,
            removes: printed.removes.filter(|card| !deck.is_gone(*card)),
            ..printed
        }
    }
}
