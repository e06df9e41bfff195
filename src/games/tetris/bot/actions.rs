//! Turns the simple and strong players' plans into actions.

use super::{
    habit::Habit,
    simple::{self, Aim},
    strong,
};
use crate::games::tetris::rules::{Action, Field, Step};

pub fn taps(steps: impl IntoIterator<Item = Step>) -> Vec<Action> {
    steps.into_iter().map(Action::Tap).collect()
}

pub fn simple_actions(field: &Field, aim: Aim, habit: Habit) -> Vec<Action> {
    taps(simple::plan(field, aim, habit).into_iter().flat_map(simple::Plan::steps))
}

pub fn strong_actions(field: &Field, budget: usize, habit: Habit) -> Vec<Action> {
    match strong::plan(field, budget, habit).and_then(|plan| plan.line[0].steps(field)) {
        Some(steps) => taps(steps),
        None if field.falling().is_some() => taps([Step::Hard]),
        None => Vec::new(),
    }
}
