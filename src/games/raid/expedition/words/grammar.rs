//! What a sentence needs when it is put together from names and clauses.

use crate::ui::{Lang, Look};

/// Hangul syllables come in runs of this many, of which the first has no final consonant.
const FINALS: u32 = 28;

/// In Korean, adds the particle that suits the word's last letter.
fn with_particle(word: &str, [after_consonant, after_vowel]: [&str; 2], look: &Look) -> String {
    if look.lang != Lang::Ko {
        return word.into();
    }
    let ends_in_a_consonant = match word.chars().next_back() {
        Some(letter @ '가'..='힣') => !(letter as u32 - '가' as u32).is_multiple_of(FINALS),
        // A number is read aloud, and only 이, 사, 오 and 구 end in a vowel.
        Some(digit @ '0'..='9') => !"2459".contains(digit),
        _ => false,
    };
    format!("{word}{}", if ends_in_a_consonant { after_consonant } else { after_vowel })
}

pub fn topic(word: &str, look: &Look) -> String {
    with_particle(word, ["은", "는"], look)
}

pub fn subject(word: &str, look: &Look) -> String {
    with_particle(word, ["이", "가"], look)
}

pub fn object(word: &str, look: &Look) -> String {
    with_particle(word, ["을", "를"], look)
}

/// Joins names as in "A, B and C".
pub fn names(names: &[&str], look: &Look) -> String {
    match (names, look.lang) {
        ([earlier @ .., last], Lang::En) if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => names.join(", "),
    }
}

/// Joins clauses in the past tense. A Korean clause ends in its verb's stem, such as 주었.
pub fn clauses(clauses: &[String], look: &Look) -> String {
    match look.lang {
        Lang::En => names(&clauses.iter().map(String::as_str).collect::<Vec<&str>>(), look),
        Lang::Ko => clauses.join("고, ") + "습니다",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Capabilities, Prefs};

    #[test]
    fn a_korean_particle_follows_the_last_letter_and_english_has_none() {
        let [english, korean] = [Lang::En, Lang::Ko]
            .map(|locale| Look::new(Prefs::default(), Capabilities { locale, ..Default::default() }));
        assert_eq!([subject("늪쥐", &korean), subject("골렘", &korean)], ["늪쥐가", "골렘이"]);
        assert_eq!(
            [object("베기", &korean), object("독", &korean), object("Rat", &english)],
            ["베기를", "독을", "Rat"]
        );
        assert_eq!([object("힘 2", &korean), object("힘 10", &korean)], ["힘 2를", "힘 10을"]);
        assert_eq!(clauses(&["a", "b", "c"].map(String::from), &english), "a, b and c");
    }
}
