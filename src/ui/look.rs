//! How one session looks and speaks: the player's settings over what their terminal can do.

use std::{borrow::Cow, fmt::Display};

use ratatui::{
    style::{Color, Style},
    text::Span,
};

use super::{Code, Depth, Hue, Ink, Lang, Motion, Prefs, Setting, Text, prefs, theme::Palette};

/// What is known of a terminal, mostly from the environment and the command line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Capabilities {
    pub locale: Lang,
    /// The language from `--lang`, which overrides the settings.
    pub forced_lang: Option<Lang>,
    pub ascii: bool,
    /// The Linux console's fonts have few symbols, and no Hangul.
    pub is_linux_console: bool,
    pub depth: Depth,
    /// While mouse reports are on, the terminal holds Esc back until another key comes.
    pub mouse_costs_esc: bool,
    /// Shift and Ctrl by themselves never arrive, though other keys' releases do.
    pub drops_modifier_keys: bool,
    /// Frames take too long to reach the terminal. This is detected during the session.
    pub is_slow: bool,
    /// The terminal reports key releases. This is detected during the session.
    pub reports_releases: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    pub prefs: Prefs,
    pub capabilities: Capabilities,
    pub lang: Lang,
    pub ascii: bool,
    palette: Palette,
}

impl Look {
    pub fn new(prefs: Prefs, capabilities: Capabilities) -> Self {
        let chosen = prefs.choice(&prefs::LANGUAGE).parse().unwrap_or(capabilities.locale);
        let readable = if capabilities.is_linux_console { Lang::En } else { chosen };
        Self {
            lang: capabilities.forced_lang.unwrap_or(readable),
            ascii: capabilities.ascii || prefs.is_on(&prefs::ASCII),
            palette: Palette {
                theme: prefs.choice(&prefs::THEME).parse().unwrap_or_default(),
                depth: capabilities.depth,
            },
            prefs,
            capabilities,
        }
    }

    pub fn say(&self, text: Text) -> &'static str {
        text.say(self.lang)
    }

    pub fn fill(&self, text: Text, values: &[&dyn Display]) -> String {
        text.fill(self.lang, values)
    }

    /// A line for a screen reader or a pipe: with no ornament, and in ASCII if that is asked for.
    pub fn spelled_out(&self, line: &str) -> String {
        let has_few_letters = self.ascii || self.capabilities.is_linux_console;
        let is_barred = |letter: char| has_few_letters && self.lang == Lang::En && !letter.is_ascii();
        line.replace(" · ", ", ").replace(is_barred, "?")
    }

    pub fn ink(&self, ink: Ink) -> Style {
        self.palette.ink(ink)
    }

    pub fn hue(&self, hue: Hue) -> Option<Color> {
        self.palette.hue(hue)
    }

    /// Whether the terminal shows blocks that fill part of a cell, such as `▀` and `▂`.
    pub fn has_partial_blocks(&self) -> bool {
        !self.ascii && !self.capabilities.is_linux_console
    }

    pub fn has_sprites(&self) -> bool {
        self.has_partial_blocks() && self.hue(Hue::Grey).is_some()
    }

    pub fn motion(&self) -> Motion {
        if !self.prefs.is_on(&prefs::EFFECTS) || self.capabilities.is_slow {
            Motion::Off
        } else if self.prefs.is_on(&prefs::REDUCED_FLASHING) {
            Motion::Calm
        } else {
            Motion::Full
        }
    }

    pub fn span(&self, ink: Ink, content: impl Into<Cow<'static, str>>) -> Span<'static> {
        Span::styled(content, self.ink(ink))
    }

    pub fn strong(&self, ink: Ink, content: impl Into<Cow<'static, str>>) -> Span<'static> {
        Span::styled(content, self.ink(ink).bold())
    }

    pub fn dim(&self, text: Text) -> Span<'static> {
        self.span(Ink::Dim, self.say(text))
    }

    pub fn key_name(&self, code: Code) -> String {
        match (code, self.ascii) {
            (Code::Left, false) => "←".into(),
            (Code::Right, false) => "→".into(),
            (Code::Up, false) => "↑".into(),
            (Code::Down, false) => "↓".into(),
            _ => code.to_string(),
        }
    }

    /// The first key of a binding, which is the one that screens name.
    pub fn key(&self, setting: &Setting) -> String {
        self.prefs.keys(setting).first().map(|code| self.key_name(*code)).unwrap_or_default()
    }

    pub fn all_keys(&self, setting: &Setting) -> String {
        self.prefs.keys(setting).iter().map(|code| self.key_name(*code)).collect::<Vec<_>>().join("  ")
    }
}
