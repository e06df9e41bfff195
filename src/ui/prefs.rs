//! Settings as data. One declaration gives a setting its default, its line in the file and its row on the screen.

use super::{Code, Text, t};

#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its place in the settings file, such as `tetris.das`.
    pub path: &'static str,
    pub label: Text,
    pub kind: Kind,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Kind {
    Switch(bool),
    /// The first is the default.
    Choice(&'static [(&'static str, Text)]),
    Millis {
        default: u16,
        most: u16,
        step: u16,
    },
    Keys(&'static [Code]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Switch(bool),
    Choice(&'static str),
    Millis(u16),
    Keys(Vec<Code>),
}

/// Settings that belong together. Keys may not clash within a section, or with those of the sections `beside` it.
#[derive(Debug)]
pub struct Section {
    pub title: Text,
    pub settings: &'static [&'static Setting],
    pub beside: &'static [&'static Section],
}

impl Setting {
    pub const fn new(path: &'static str, label: Text, kind: Kind) -> Self {
        Self { path, label, kind }
    }

    pub const fn keys(path: &'static str, label: Text, keys: &'static [Code]) -> Self {
        Self::new(path, label, Kind::Keys(keys))
    }

    pub fn default_value(&self) -> Value {
        match self.kind {
            Kind::Switch(on) => Value::Switch(on),
            Kind::Choice(choices) => Value::Choice(choices.first().map_or("", |(id, _)| id)),
            Kind::Millis { default, .. } => Value::Millis(default),
            Kind::Keys(keys) => Value::Keys(keys.to_vec()),
        }
    }
}

/// Two settings that are in force at the same time and want the same key.
#[derive(Debug, PartialEq, Eq)]
pub struct Clash {
    pub key: Code,
    pub settings: [&'static Setting; 2],
}

/// What a player has changed from the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prefs {
    changed: Vec<(&'static str, Value)>,
}

impl Prefs {
    pub fn set(&mut self, setting: &Setting, value: Value) {
        self.changed.retain(|(path, _)| *path != setting.path);
        self.changed.push((setting.path, value));
    }

    pub fn value(&self, setting: &Setting) -> Value {
        self.own(setting).cloned().unwrap_or_else(|| setting.default_value())
    }

    pub fn is_on(&self, setting: &Setting) -> bool {
        self.value(setting) == Value::Switch(true)
    }

    pub fn choice(&self, setting: &Setting) -> &'static str {
        if let Value::Choice(id) = self.value(setting) { id } else { "" }
    }

    pub fn millis(&self, setting: &Setting) -> u16 {
        if let Value::Millis(time) = self.value(setting) { time } else { 0 }
    }

    pub fn keys(&self, setting: &Setting) -> &[Code] {
        match (self.own(setting), &setting.kind) {
            (Some(Value::Keys(keys)), _) => keys,
            (_, Kind::Keys(keys)) => keys,
            _ => &[],
        }
    }

    pub fn binds(&self, setting: &Setting, code: Option<Code>) -> bool {
        code.is_some_and(|code| self.keys(setting).contains(&code))
    }

    pub fn clash(&self, sections: &[&'static Section]) -> Option<Clash> {
        sections.iter().find_map(|section| {
            let neighbours = section.beside.iter().chain([section]).flat_map(|section| section.settings);
            let mut pairs = neighbours.flat_map(|first| section.settings.iter().map(move |second| [*first, *second]));
            pairs.find_map(|settings @ [first, second]| {
                let key = self.keys(first).iter().find(|key| self.keys(second).contains(key))?;
                (first.path != second.path).then_some(Clash { key: *key, settings })
            })
        })
    }

    fn own(&self, setting: &Setting) -> Option<&Value> {
        self.changed.iter().find(|(path, _)| *path == setting.path).map(|(_, value)| value)
    }
}

const LANGUAGES: &[(&str, Text)] =
    &[("auto", t!("Automatic", "자동")), ("en", t!("English", "영어 (English)")), ("ko", t!("Korean", "한국어"))];
const THEMES: &[(&str, Text)] = &[
    ("default", t!("Default", "기본")),
    ("colour-blind", t!("Colour-blind", "색각 보정")),
    ("mono", t!("Monochrome", "흑백")),
];

pub const LANGUAGE: Setting = Setting::new("language", t!("Language", "언어"), Kind::Choice(LANGUAGES));
pub const THEME: Setting = Setting::new("theme", t!("Theme", "테마"), Kind::Choice(THEMES));
pub const ASCII: Setting = Setting::new("ascii", t!("Draw in ASCII only", "ASCII로만 그리기"), Kind::Switch(false));
pub const MOUSE: Setting = Setting::new("mouse", t!("Mouse", "마우스"), Kind::Switch(true));
pub const REDUCED_FLASHING: Setting =
    Setting::new("reduced_flashing", t!("Reduced flashing", "번쩍임 줄이기"), Kind::Switch(false));
pub const WATCHERS: Setting =
    Setting::new("watchers", t!("Others may watch (over SSH)", "관전 허용 (SSH)"), Kind::Switch(true));

pub const GENERAL: Section = Section {
    title: t!("General", "일반"),
    settings: &[&LANGUAGE, &THEME, &ASCII, &MOUSE, &REDUCED_FLASHING, &WATCHERS],
    beside: &[],
};
