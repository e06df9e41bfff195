//! The small descriptions that a game and its modes are made of.

use crate::{
    core::Setup,
    ui::{Text, format, t},
};

/// Something that a result counts.
pub struct Measure {
    /// The measure's name in outcomes, in the store and in JSON.
    pub id: &'static str,
    pub label: Text,
    pub unit: Unit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Count,
    /// A time in milliseconds.
    Time,
}

impl Measure {
    pub const fn count(id: &'static str, label: Text) -> Self {
        Self { id, label, unit: Unit::Count }
    }

    pub fn show(&self, value: u64) -> String {
        match self.unit {
            Unit::Count => format::thousands(value),
            Unit::Time => format::stopwatch(value),
        }
    }
}

pub struct Topic {
    pub title: Text,
    pub body: Text,
}

/// A mode that is a series of lessons. An option numbers them from 1, and each has a division such as `puzzle-7`.
pub struct Course {
    pub option: &'static str,
    pub lessons: fn() -> Vec<Lesson>,
    /// The actions that win a set-up's lesson.
    pub solution: fn(&Setup) -> Vec<String>,
}

pub struct Lesson {
    pub chapter: Text,
    pub title: Text,
}

pub const NO_TIME_FOR_BOTS: Text = t!(
    "The arcade has no time for so strong a computer just now. Try a weaker one, fewer seats, or later.",
    "서버에 이만큼 강한 컴퓨터를 돌릴 여유가 없습니다. 상대를 낮추거나 자리를 줄이거나 나중에 하세요."
);
