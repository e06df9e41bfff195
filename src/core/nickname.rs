//! The names by which players of an arcade know each other.

use unicode_normalization::UnicodeNormalization;

pub const MAX_CHARS: usize = 12;
pub const UNNAMED: &str = "player";

/// A narrow alphabet, so that a nickname cannot pass for another in a different script.
fn is_allowed(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_' | '가'..='힣')
}

pub fn check(text: &str) -> Result<String, String> {
    let name: String = text.trim().nfkc().collect();
    if (1..=MAX_CHARS).contains(&name.chars().count()) && name.chars().all(is_allowed) {
        Ok(name)
    } else {
        Err(format!("use 1 to {MAX_CHARS} English or Korean letters, digits, '-' or '_'"))
    }
}

/// The nearest nickname to any text.
pub fn clean(text: &str) -> String {
    let name: String = text.nfkc().filter(|letter| is_allowed(*letter)).take(MAX_CHARS).collect();
    if name.is_empty() { UNNAMED.into() } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_leaves_a_valid_nickname() {
        for (given, cleaned) in [("\x1b[2Jｂob", "2Jbob"), ("';--", "--"), ("…", "player"), ("철수 kim", "철수kim")]
        {
            assert!(check(given).is_err());
            assert_eq!(check(&clean(given)).as_deref(), Ok(cleaned));
        }
    }
}
