//! The rows of the settings screen.

use ratatui::text::Line;

use super::values::shown;
use crate::{
    app::context::sections,
    games::GAMES,
    interface::GameInfo,
    ui::{
        Ink, Look, Section, Setting, format,
        prefs::{KeyPreset, Value},
        t,
    },
};

const LABEL_WIDTH: usize = 32;

#[derive(Clone, Copy)]
pub enum Entry {
    Setting(&'static Setting),
    Preset(&'static KeyPreset),
}

#[derive(Clone, Copy)]
pub struct Row {
    pub section: &'static Section,
    pub entry: Entry,
    /// The game whose key trial can test this row's setting, if there is one.
    pub trial: Option<&'static GameInfo>,
    is_first: bool,
}

pub fn all() -> Vec<Row> {
    sections().into_iter().flat_map(of_section).collect()
}

fn of_section(section: &'static Section) -> impl Iterator<Item = Row> {
    let is_it = move |other: &Section| other.title == section.title;
    let keys_of = GAMES.iter().copied().find(|info| is_it(info.modes[0].keys[0]));
    let info = keys_of.or(GAMES.iter().copied().find(|info| info.settings.is_some_and(is_it)));
    let presets = keys_of.into_iter().flat_map(|info| info.key_presets).map(Entry::Preset);
    let entries = section.settings.iter().copied().map(Entry::Setting).chain(presets);
    let trial = info.filter(|info| info.key_trial.is_some());
    entries.enumerate().map(move |(index, entry)| Row { section, entry, trial, is_first: index == 0 })
}

impl Row {
    pub fn line(&self, section_width: usize, look: &Look) -> Line<'static> {
        let (label, value) = match self.entry {
            Entry::Setting(setting) => (look.say(setting.label), look.span(Ink::Warn, shown(setting, look))),
            Entry::Preset(preset) => {
                let is_bound =
                    |(setting, value): &(&Setting, Value)| *value == Value::Keys(look.prefs.keys(setting).into());
                let value = if preset.changes(self.section).iter().all(is_bound) {
                    look.span(Ink::Good, look.say(t!("preset, in use", "프리셋, 사용 중")))
                } else {
                    look.dim(t!("preset", "프리셋"))
                };
                (look.say(preset.name), value)
            }
        };
        let title = if self.is_first { look.say(self.section.title) } else { "" };
        Line::from(vec![
            look.strong(Ink::Accent, format::pad(title, section_width)),
            format::pad(label, LABEL_WIDTH).into(),
            value,
        ])
    }
}
