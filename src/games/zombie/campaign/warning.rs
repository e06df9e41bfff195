//! Warnings of what a choice would lead to by morning: the end of the game, or the loss of a companion.

use ratatui::text::Span;

use super::{
    rules::{Morning, Night, TodaysChoice, VisibleState},
    words,
};
use crate::{
    games::zombie::{
        screen::effects,
        world::{Ending, Stat},
    },
    ui::{Ink, Look, t},
};

/// The next morning after one branch of the choice.
struct NextDay {
    chance: i32,
    night: Night,
    ending: Option<Ending>,
}

pub fn of(state: &VisibleState, today: &Morning, offer: &TodaysChoice, look: &Look) -> Option<Span<'static>> {
    let morning = |(is_lucky, chance): (bool, i32)| {
        let mut state = *state;
        state.choose(offer, is_lucky);
        let (_, night) = state.end_the_day(today);
        NextDay { chance, night, ending: state.survivor.ending }
    };
    let mornings: Vec<NextDay> = offer.branches().map(morning).collect();
    let first = &mornings[0];
    if let Some(ending) = first.ending
        && mornings.iter().all(|other| other.ending == first.ending)
    {
        let starves = ending == Ending::Death && mornings.iter().all(|morning| morning.night.hunger[Stat::Hp] < 0);
        let starving = || look.strong(Ink::Bad, look.say(t!(" ! You would starve tonight ", " ! 오늘 밤 굶어 죽음 ")));
        return Some(if starves { starving() } else { effects::warning(ending, look) });
    }
    let lost = mornings.iter().filter(|morning| morning.ending.is_some_and(|ending| !ending.is_win()));
    let risk: i32 = lost.map(|morning| morning.chance).sum();
    let text = if risk > 0 {
        look.fill(t!(" ! {0}% to lose the game ", " ! {0}% 확률로 끝 "), &[&risk])
    } else {
        let is_sure = mornings.iter().all(|morning| morning.night.left.iter().next().is_some());
        if !is_sure {
            return None;
        }
        let companion = first.night.left.iter().next()?;
        let name = words::thing_name(state.survivor.content, companion, look);
        look.fill(t!(" ! No food: {0} leaves ", " ! 식량 부족: {0} 떠남 "), &[&name])
    };
    Some(look.strong(Ink::Bad, text))
}
