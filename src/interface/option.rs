//! A game's options. Each is declared once, and its flag, help, dial, form field and refusals all come from that.

use std::ops::RangeInclusive;

use super::{PastResult, Suggestion};
use crate::{
    core::{Setup, number},
    ui::Text,
};

/// An option, and how its value gets into `P`, the parameters that a game starts from.
pub struct GameOption<P> {
    pub info: OptionInfo,
    setter: Setter<P>,
}

enum Setter<P> {
    Number(fn(&mut P, u32)),
    Text(ReadText<P>),
}

/// The error says what is allowed.
type ReadText<P> = fn(&mut P, &str) -> Result<(), String>;

type Suggest = fn(&[PastResult]) -> Option<Suggestion>;

/// What the rest of the program knows of an option.
pub struct OptionInfo {
    /// The option's name as a flag, and in saves and replays.
    pub name: &'static str,
    /// An option with no help is only ever stored, and a player cannot give it.
    help: Option<&'static str>,
    values: Values,
    modes: Modes,
    /// This value is set when a set-up has none.
    pub default: Option<&'static str>,
    /// A game with this option is practice, and is not ranked.
    pub is_practice: bool,
    /// A game with this option is not ranked, for this reason.
    pub unranked_because: Option<Text>,
    /// Display names for the option's values and for the divisions that it adds.
    pub terms: &'static [(&'static str, Text)],
    dial: Option<(Text, &'static [&'static str])>,
    explain: Option<fn(&str) -> Text>,
    /// Picks a value from the player's latest results in the mode, which come oldest first.
    pub suggest: Option<Suggest>,
    pub form_field: Option<FormField>,
    pub question: Option<Question>,
}

enum Values {
    Range(RangeInclusive<u32>),
    Numbers(&'static [u32]),
    Words(&'static [&'static str]),
    /// Free text, with the placeholder that help shows.
    Text(&'static str),
}

enum Modes {
    Only(&'static [&'static str]),
    Except(&'static [&'static str]),
}

/// An option as a menu offers it.
pub struct Dial {
    pub option: &'static str,
    pub label: Text,
    /// The dial starts at the first value.
    pub values: Vec<String>,
    /// Says what a value means.
    pub explain: Option<fn(&str) -> Text>,
}

/// An option as a form offers it, to be typed or pasted.
pub struct FormField {
    pub label: Text,
    pub allowed: Text,
}

/// An option that is asked for before the game starts, unless a flag has given it.
pub struct Question {
    pub prompt: Text,
    pub allowed: Text,
    pub answer_in: fn(&Setup) -> Option<String>,
    /// Returns the set-up with this answer in it, if the answer is allowed.
    pub accept: fn(Setup, &str) -> Option<Setup>,
    /// Gives help for the set-up so far and the text typed so far.
    pub help: fn(&Setup, &str) -> AnswerHelp,
    /// The camp remembers a separate answer for each role.
    pub depends_on_the_role: bool,
}

impl Question {
    /// Like `accept`, but a blank answer stands for the suggested one.
    pub fn answer(&self, setup: &Setup, typed: &str) -> Option<Setup> {
        match (self.help)(setup, "").suggestion {
            Some(suggestion) if typed.trim().is_empty() => (self.accept)(setup.clone(), &suggestion),
            _ => (self.accept)(setup.clone(), typed),
        }
    }
}

/// The help that is shown beside a question.
#[derive(Default)]
pub struct AnswerHelp {
    pub remark: Option<Text>,
    pub suggestion: Option<String>,
    /// Some answers, each with its chance of winning.
    pub samples: Vec<(String, f64)>,
    /// The typed answer and its chance of winning, once the answer is valid.
    pub own: Option<(String, f64)>,
}

impl<P> GameOption<P> {
    pub const fn number(name: &'static str, range: RangeInclusive<u32>, set: fn(&mut P, u32)) -> Self {
        Self::new(name, Values::Range(range), Setter::Number(set))
    }

    pub const fn one_of_the_numbers(name: &'static str, numbers: &'static [u32], set: fn(&mut P, u32)) -> Self {
        Self::new(name, Values::Numbers(numbers), Setter::Number(set))
    }

    pub const fn one_of_the_words(name: &'static str, words: &'static [&'static str], read: ReadText<P>) -> Self {
        Self::new(name, Values::Words(words), Setter::Text(read))
    }

    pub const fn text(name: &'static str, placeholder: &'static str, read: ReadText<P>) -> Self {
        Self::new(name, Values::Text(placeholder), Setter::Text(read))
    }

    const fn new(name: &'static str, values: Values, setter: Setter<P>) -> Self {
        let info = OptionInfo {
            name,
            help: None,
            values,
            modes: Modes::Except(&[]),
            default: None,
            is_practice: false,
            unranked_because: None,
            terms: &[],
            dial: None,
            explain: None,
            suggest: None,
            form_field: None,
            question: None,
        };
        Self { info, setter }
    }

    /// Gives the option a flag. The allowed values and the modes are appended to `help`.
    pub const fn help(mut self, help: &'static str) -> Self {
        self.info.help = Some(help);
        self
    }

    /// Without this or `except_in`, the option belongs to every mode that its game type plays.
    pub const fn only_in(mut self, modes: &'static [&'static str]) -> Self {
        self.info.modes = Modes::Only(modes);
        self
    }

    pub const fn except_in(mut self, modes: &'static [&'static str]) -> Self {
        self.info.modes = Modes::Except(modes);
        self
    }

    pub const fn default(mut self, value: &'static str) -> Self {
        self.info.default = Some(value);
        self
    }

    pub const fn practice(mut self) -> Self {
        self.info.is_practice = true;
        self
    }

    pub const fn unranked_because(mut self, reason: Text) -> Self {
        self.info.unranked_because = Some(reason);
        self
    }

    pub const fn terms(mut self, terms: &'static [(&'static str, Text)]) -> Self {
        self.info.terms = terms;
        self
    }

    /// Gives the option a dial that cycles through all its numbers or words, starting at the default.
    pub const fn dial(self, label: Text) -> Self {
        self.dial_with_steps(label, &[])
    }

    /// Gives the option a dial that has only these values, and starts at the first.
    pub const fn dial_with_steps(mut self, label: Text, steps: &'static [&'static str]) -> Self {
        self.info.dial = Some((label, steps));
        self
    }

    /// Gives the dial a sentence for each of its values.
    pub const fn explained(mut self, explain: fn(&str) -> Text) -> Self {
        self.info.explain = Some(explain);
        self
    }

    pub const fn suggested(mut self, suggest: Suggest) -> Self {
        self.info.suggest = Some(suggest);
        self
    }

    pub const fn form_field(mut self, label: Text, allowed: Text) -> Self {
        self.info.form_field = Some(FormField { label, allowed });
        self
    }

    pub const fn question(mut self, question: Question) -> Self {
        self.info.question = Some(question);
        self
    }

    /// The error says what is allowed.
    pub(super) fn set(&self, parameters: &mut P, text: &str) -> Result<(), String> {
        match self.setter {
            Setter::Number(set) => set(parameters, self.info.values.read_number(text)?),
            Setter::Text(read) => read(parameters, text)?,
        }
        Ok(())
    }
}

impl OptionInfo {
    pub fn belongs_to(&self, mode: &str) -> bool {
        match self.modes {
            Modes::Only(modes) => modes.contains(&mode),
            Modes::Except(modes) => !modes.contains(&mode),
        }
    }

    #[cfg(test)]
    pub fn named_modes(&self) -> &'static [&'static str] {
        let (Modes::Only(modes) | Modes::Except(modes)) = self.modes;
        modes
    }

    /// Every number or word that the option takes. Free text has no such list.
    pub fn listed_values(&self) -> Vec<String> {
        self.values.all()
    }

    pub fn is_for_players(&self) -> bool {
        self.help.is_some()
    }

    pub fn placeholder(&self) -> &'static str {
        match self.values {
            Values::Range(_) | Values::Numbers(_) => "N",
            Values::Words(_) => "WORD",
            Values::Text(placeholder) => placeholder,
        }
    }

    pub fn help(&self) -> Option<String> {
        let help = self.help?;
        Some(match &self.values {
            Values::Range(range) => format!("{help}: {} to {}", range.start(), range.end()),
            Values::Numbers(_) | Values::Words(_) => format!("{help}: {}", self.values.all().join(", ")),
            Values::Text(_) => help.into(),
        })
    }

    pub fn dial(&self) -> Option<Dial> {
        let (label, steps) = self.dial?;
        let mut values: Vec<String> = steps.iter().map(ToString::to_string).collect();
        if values.is_empty() {
            values = self.listed_values();
            let default = values.iter().position(|value| Some(value.as_str()) == self.default);
            values.rotate_left(default.unwrap_or(0));
        }
        Some(Dial { option: self.name, label, values, explain: self.explain })
    }
}

impl Values {
    fn all(&self) -> Vec<String> {
        match self {
            Self::Range(range) => range.clone().map(|number| number.to_string()).collect(),
            Self::Numbers(numbers) => numbers.iter().map(ToString::to_string).collect(),
            Self::Words(words) => words.iter().map(ToString::to_string).collect(),
            Self::Text(_) => Vec::new(),
        }
    }

    fn read_number(&self, text: &str) -> Result<u32, String> {
        if let Self::Range(range) = self {
            return number(text, range.clone());
        }
        match (self, number(text, 0..=u32::MAX)) {
            (Self::Numbers(numbers), Ok(given)) if numbers.contains(&given) => Ok(given),
            _ => Err(format!("use one of {}", self.all().join(", "))),
        }
    }
}
