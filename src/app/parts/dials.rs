//! A mode's options as dials. Left and right turn the selected dial, and so does a click on it.

use std::collections::BTreeMap;

use ratatui::text::Line;

use crate::{
    core::Setup,
    interface::{Dial, GameInfo},
    ui::{Event, Legend, Look, Nav, Prefs, controls, format, t},
};

const LABEL_WIDTH: usize = 12;

#[derive(Default)]
pub struct Dials {
    /// How far each dial is turned. The key is the dial's values, since modes may offer different ones for one option.
    turns: BTreeMap<Vec<String>, usize>,
}

impl Dials {
    pub fn legend(legend: Legend) -> Legend {
        legend.with(&[&controls::LEFT, &controls::RIGHT], t!("change", "바꾸기"))
    }

    /// Returns dials that are turned to the values of a set-up.
    pub fn turned_to(setup: &Setup, dials: &[Dial]) -> Self {
        let mut turned = Self::default();
        for dial in dials {
            if let Some(index) = dial.values.iter().position(|value| setup.options.get(dial.option) == Some(value)) {
                turned.turns.insert(dial.values.clone(), index);
            }
        }
        turned
    }

    /// `dial` is the selected one, so any click that comes here was on it.
    pub fn handle(&mut self, event: &Event, prefs: &Prefs, dial: &Dial) {
        let step = match (event, prefs.nav(event)) {
            (Event::Choose(_), _) | (_, Some(Nav::Right)) => 1,
            (_, Some(Nav::Left)) => dial.values.len() - 1,
            _ => return,
        };
        *self.turns.entry(dial.values.clone()).or_default() += step;
    }

    pub fn apply(&self, setup: Setup, dials: &[Dial]) -> Setup {
        dials.iter().fold(setup, |setup, dial| setup.with(dial.option, self.value(dial)))
    }

    pub fn line(&self, dial: &Dial, info: &GameInfo, look: &Look) -> Line<'static> {
        let mut line = Line::from(format::pad(look.say(dial.label), LABEL_WIDTH));
        line.extend(look.dial(&info.term(self.value(dial), look.lang)));
        line
    }

    /// The value without arrows, for somebody who may not change it.
    #[cfg(feature = "ssh")]
    pub fn fixed_line(&self, dial: &Dial, info: &GameInfo, look: &Look) -> Line<'static> {
        (format::pad(look.say(dial.label), LABEL_WIDTH) + &info.term(self.value(dial), look.lang)).into()
    }

    /// What the dial's value means, if the game says.
    pub fn explanation(&self, dial: &Dial, look: &Look) -> Option<&'static str> {
        Some(look.say(dial.explain?(self.value(dial))))
    }

    fn value<'a>(&self, dial: &'a Dial) -> &'a str {
        &dial.values[self.turns.get(&dial.values).unwrap_or(&0) % dial.values.len()]
    }
}
