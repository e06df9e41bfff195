//! Words in both languages. A phrase cannot exist in only one of them.

use std::fmt::Display;

use crate::core::content::Phrase;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Ko,
}

/// A phrase. `{0}` to `{9}` stand for values, which each language orders as it likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    en: &'static str,
    ko: &'static str,
}

/// Makes a [`Text`] while compiling, so that a missing or mismatched translation fails the build.
macro_rules! t {
    ($en:expr, $ko:expr $(,)?) => {
        const { $crate::ui::Text::new($en, $ko) }
    };
}
pub(crate) use t;

impl Text {
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        assert!(!en.is_empty() && en.is_ascii(), "English is written in ASCII");
        assert!(!ko.is_ascii(), "the Korean is missing");
        assert!(slots(en) == slots(ko), "both languages take the same values");
        Self { en, ko }
    }

    pub fn say(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Ko => self.ko,
        }
    }

    /// Fills the slots in one pass, so a player's name that looks like a slot stays as typed.
    pub fn fill(self, lang: Lang, values: &[&dyn Display]) -> String {
        let mut pieces = self.say(lang).split('{');
        let start = pieces.next().unwrap_or_default().to_string();
        pieces.fold(start, |filled, piece| {
            let (slot, rest) = piece.split_once('}').unwrap_or(("", piece));
            let value = slot.parse().ok().and_then(|slot: usize| values.get(slot));
            format!("{filled}{}{rest}", value.unwrap_or(&(&"" as &dyn Display)))
        })
    }
}

impl From<&'static Phrase> for Text {
    fn from(phrase: &'static Phrase) -> Self {
        Self::new(&phrase.en, &phrase.ko)
    }
}

/// One bit for each slot that the phrase uses.
const fn slots(phrase: &str) -> u16 {
    let mut rest = phrase.as_bytes();
    let mut used = 0;
    while let [first, tail @ ..] = rest {
        if let (b'{', [digit @ b'0'..=b'9', b'}', ..]) = (*first, tail) {
            used |= 1 << (*digit - b'0');
        }
        rest = tail;
    }
    used
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_orders_its_values_and_a_value_is_never_a_slot() {
        let text = t!("{0} beat {1}", "{1}에게 {0} 승리");
        assert_eq!(text.fill(Lang::En, &[&"{1}", &7]), "{1} beat 7");
        assert_eq!(text.fill(Lang::Ko, &[&"가", &7]), "7에게 가 승리");
    }

    #[test]
    #[should_panic(expected = "the Korean is missing")]
    fn english_is_no_translation() {
        Text::new("Hold", "Hold");
    }
}
