//! Settings as data. One declaration gives a setting its default, its line in the file and its row on the screen.

use super::{Code, Text, t};

#[derive(Debug, Eq)]
pub struct Setting {
    /// The setting's path in the settings file, such as `tetris.das`.
    pub path: &'static str,
    pub label: Text,
    pub kind: Kind,
    /// An optional action may lose its last default key to the player's own bindings. Every new action must be
    /// optional.
    pub is_optional: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Kind {
    Switch(bool),
    /// A list of choices, of which the first is the default.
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

/// Settings that belong together. Keys may not clash within a section, or with those of the sections in `used_with`.
#[derive(Debug)]
pub struct Section {
    pub title: Text,
    pub settings: &'static [&'static Setting],
    pub used_with: &'static [&'static Section],
}

/// Keys for a whole section at once. A setting that it leaves out gets its default.
#[derive(Debug)]
pub struct KeyPreset {
    pub name: Text,
    pub keys: &'static [(&'static Setting, &'static [Code])],
}

pub type Change = (&'static Setting, Value);

impl KeyPreset {
    pub fn changes(&self, section: &Section) -> Vec<Change> {
        let value = |setting: &Setting| match self.keys.iter().find(|(own, _)| own.path == setting.path) {
            Some((_, keys)) => Value::Keys(keys.to_vec()),
            None => setting.default_value(),
        };
        section.settings.iter().map(|setting| (*setting, value(setting))).collect()
    }
}

/// A path names one setting.
impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Setting {
    pub const fn new(path: &'static str, label: Text, kind: Kind) -> Self {
        Self { path, label, kind, is_optional: false }
    }

    pub const fn keys(path: &'static str, label: Text, keys: &'static [Code]) -> Self {
        Self::new(path, label, Kind::Keys(keys))
    }

    pub const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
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
    /// The remaining default keys of settings that have lost a key to the player's own bindings.
    yielded: Vec<(&'static str, Vec<Code>)>,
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
        let left = self.yielded.iter().find(|(path, _)| *path == setting.path);
        match (self.own(setting), left, &setting.kind) {
            (Some(Value::Keys(keys)), ..) | (_, Some((_, keys)), _) => keys,
            (.., Kind::Keys(keys)) => keys,
            _ => &[],
        }
    }

    pub fn binds(&self, setting: &Setting, code: Option<Code>) -> bool {
        code.is_some_and(|code| self.keys(setting).contains(&code))
    }

    /// Removes each key that the player has bound from the defaults of other actions, so that a default added by a
    /// later release never breaks their file. An action that is not optional keeps its last key, which is then a clash.
    pub fn drop_shadowed_defaults(&mut self, sections: &[&'static Section]) {
        self.yielded.clear();
        if !self.changed.iter().any(|(_, value)| matches!(value, Value::Keys(_))) {
            return;
        }
        for setting in sections.iter().flat_map(|section| section.settings) {
            let (None, Kind::Keys(defaults)) = (self.own(setting), &setting.kind) else { continue };
            let rivals = pairs(sections).filter(|pair| pair.iter().any(|one| one.path == setting.path)).flatten();
            let taken: Vec<Code> =
                rivals.filter(|rival| self.own(rival).is_some()).flat_map(|rival| self.keys(rival)).copied().collect();
            let left: Vec<Code> = defaults.iter().copied().filter(|key| !taken.contains(key)).collect();
            if left.len() < defaults.len() && (setting.is_optional || !left.is_empty()) {
                self.yielded.push((setting.path, left));
            }
        }
    }

    /// The first key that is bound twice. An optional action's default keys do not clash with the player's own.
    pub fn clash(&self, sections: &[&'static Section]) -> Option<Clash> {
        let gives_way = |setting: &&Setting| setting.is_optional && self.own(setting).is_none();
        let is_settled =
            |pair: &[&Setting; 2]| pair.iter().any(gives_way) && pair.iter().any(|one| self.own(one).is_some());
        pairs(sections).filter(|pair| !is_settled(pair)).find_map(|settings @ [first, second]| {
            let key = self.keys(first).iter().find(|key| self.keys(second).contains(key))?;
            Some(Clash { key: *key, settings })
        })
    }

    fn own(&self, setting: &Setting) -> Option<&Value> {
        self.changed.iter().find(|(path, _)| *path == setting.path).map(|(_, value)| value)
    }
}

/// Every pair of settings that are in force at the same time.
fn pairs(sections: &[&'static Section]) -> impl Iterator<Item = [&'static Setting; 2]> {
    let of_section = |section: &&'static Section| {
        let section = *section;
        let neighbours = section.used_with.iter().copied().chain([section]).flat_map(|section| section.settings);
        neighbours.flat_map(move |first| section.settings.iter().map(move |second| [*first, *second]))
    };
    sections.iter().flat_map(of_section).filter(|[first, second]| first.path != second.path)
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
pub const EFFECTS: Setting = Setting::new("effects", t!("Moving effects", "움직이는 효과"), Kind::Switch(true));
pub const REDUCED_FLASHING: Setting =
    Setting::new("reduced_flashing", t!("Reduced flashing", "번쩍임 줄이기"), Kind::Switch(false));
pub const BELL: Setting =
    Setting::new("bell", t!("Bell: challenges, endings", "알림음: 대전 신청, 게임 끝"), Kind::Switch(false));
pub const WATCHERS: Setting =
    Setting::new("watchers", t!("Others may watch (over SSH)", "관전 허용 (SSH)"), Kind::Switch(true));

pub const GENERAL: Section = Section {
    title: t!("General", "일반"),
    settings: &[&LANGUAGE, &THEME, &ASCII, &MOUSE, &EFFECTS, &REDUCED_FLASHING, &BELL, &WATCHERS],
    used_with: &[],
};
