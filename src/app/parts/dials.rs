//! A mode's options, and the keys that turn them.

use std::collections::BTreeMap;

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    core::Setup,
    interface::{Dial, GameInfo},
    ui::{Code, Event, Legend, Look, Nav, Prefs, Surface, controls, format, row},
};

/// Click targets from here up are dials, so that they stay apart from a list's entries.
const FIRST_TARGET: usize = usize::MAX / 2;
const FINE_DIAL: usize = 3;

#[derive(Default)]
pub struct Dials {
    /// How far each dial is turned. The key is the dial's values, since modes may offer different ones for one option.
    turns: BTreeMap<Vec<String>, usize>,
}

/// The dial that Space turns.
fn space_dial(dials: &[Dial]) -> usize {
    dials.len().clamp(1, FINE_DIAL) - 1
}

fn label(dial: &Dial, look: &Look) -> Span<'static> {
    format::pad(look.say(dial.label), 14).into()
}

impl Dials {
    pub fn legend(legend: Legend, dials: &[Dial]) -> Legend {
        dials.iter().enumerate().fold(legend, |legend, (index, dial)| match index {
            0 => legend.with(&[&controls::LEFT, &controls::RIGHT], dial.label),
            FINE_DIAL => legend.fixed("- +", dial.label),
            _ if index < space_dial(dials) => legend.with(&[&controls::SWITCH], dial.label),
            _ => legend.fixed("Space", dial.label),
        })
    }

    /// Returns dials that are turned to the values of a set-up.
    #[cfg(feature = "ssh")]
    pub fn turned_to(setup: &Setup, dials: &[Dial]) -> Self {
        let turn = |dial: &Dial| {
            Some((
                dial.values.clone(),
                dial.values.iter().position(|value| setup.options.get(dial.option).is_some_and(|own| own == value))?,
            ))
        };
        Self { turns: dials.iter().filter_map(turn).collect() }
    }

    /// Left and right turn the first dial, Tab the second, Space the last of up to three, and - and + a fourth.
    pub fn handle(&mut self, event: &Event, prefs: &Prefs, dials: &[Dial]) {
        let (index, is_forward) = match (event, prefs.nav(event)) {
            (Event::Choose(target @ FIRST_TARGET..), _) => (target - FIRST_TARGET, true),
            (_, Some(Nav::Left)) => (0, false),
            (_, Some(Nav::Right)) => (0, true),
            (_, Some(Nav::Switch)) => (1, true),
            (_, None) if event.pressed() == Some(Code::Char(' ')) => (space_dial(dials), true),
            (_, None | Some(Nav::Hint)) if let Some(Code::Char(sign @ ('-' | '+' | '='))) = event.pressed() => {
                (FINE_DIAL, sign != '-')
            }
            _ => return,
        };
        if let Some(dial) = dials.get(index) {
            *self.turns.entry(dial.values.clone()).or_default() += if is_forward { 1 } else { dial.values.len() - 1 };
        }
    }

    pub fn apply(&self, setup: Setup, dials: &[Dial]) -> Setup {
        dials.iter().fold(setup, |setup, dial| setup.with(dial.option, self.value(dial)))
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect, info: &GameInfo, dials: &[Dial]) {
        let look = surface.look;
        for (index, dial) in dials.iter().enumerate() {
            let mut line = Line::from(label(dial, look));
            line.extend(look.dial(&info.term(self.value(dial), look.lang)));
            surface.line(row(area, index as u16), line);
            surface.target(row(area, index as u16), FIRST_TARGET + index);
        }
    }

    /// Draws the values without arrows, for somebody who may not change them.
    #[cfg(feature = "ssh")]
    pub fn draw_fixed(&self, surface: &mut Surface, area: Rect, info: &GameInfo, dials: &[Dial]) {
        let look = surface.look;
        let line = |dial: &Dial| {
            Line::from(vec![label(dial, look), ratatui::style::Stylize::bold(info.term(self.value(dial), look.lang))])
        };
        surface.lines(area, dials.iter().map(line).collect());
    }

    fn value<'a>(&self, dial: &'a Dial) -> &'a str {
        &dial.values[self.turns.get(&dial.values).unwrap_or(&0) % dial.values.len()]
    }
}
