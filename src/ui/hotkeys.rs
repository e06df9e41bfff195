//! Hotkeys under Caps Lock and under Korean or Russian layouts: a letter means the key that typed it.

use unicode_normalization::UnicodeNormalization;

use super::Code;

const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбю";
const UNDER_RUSSIAN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
/// The keys of the two-set layout for each first consonant, vowel and last consonant, in Unicode's order.
const UNDER_JAMO: [(u32, &str); 3] = [
    (0x1100, "r r s e e f a q q t t d w w c z x v g"),
    (0x1161, "k o i o j p u p h hk ho hl y n nj np nl b m ml l"),
    (0x11a8, "r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g"),
];

/// An input method may join several presses into one syllable, so one code can stand for several keys.
pub fn hotkeys(code: Code) -> Vec<Code> {
    let Code::Char(typed) = code else { return vec![code] };
    let letter = typed.to_lowercase().next().unwrap_or(typed);
    if let Some((_, key)) = RUSSIAN.chars().zip(UNDER_RUSSIAN.chars()).find(|(russian, _)| *russian == letter) {
        return vec![Code::Char(key)];
    }
    let keys = |part: char| match under_jamo(part) {
        Some(keys) => keys.chars().collect(),
        None => vec![part],
    };
    std::iter::once(letter).nfkd().flat_map(keys).map(Code::Char).collect()
}

fn under_jamo(jamo: char) -> Option<&'static str> {
    UNDER_JAMO.iter().find_map(|(first, keys)| keys.split(' ').nth(u32::from(jamo).checked_sub(*first)? as usize))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_means_the_key_that_typed_it() {
        for (typed, keys) in [('Z', "z"), ('ㅋ', "z"), ('я', "z"), ('Й', "q"), ('ㅔ', "p"), ('콴', "zhks"), ('１', "1")]
        {
            assert_eq!(hotkeys(Code::Char(typed)), keys.chars().map(Code::Char).collect::<Vec<_>>(), "{typed}");
        }
    }
}
