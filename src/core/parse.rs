//! Reads values from text as people type it. Each error says what is allowed.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use strum::VariantNames;
use unicode_normalization::UnicodeNormalization;

/// Reads an enum by its name, whatever the letter case and the spaces around it.
pub fn named<T: FromStr + VariantNames>(text: &str) -> Result<T, String> {
    text.trim().to_lowercase().parse().map_err(|_| format!("use one of {}", T::VARIANTS.join(", ")))
}

/// Reads a whole number within `range`. Full-width digits count as digits.
pub fn number<T: FromStr + PartialOrd + Display>(text: &str, range: RangeInclusive<T>) -> Result<T, String> {
    let parsed = text.nfkc().collect::<String>().trim().parse().ok();
    parsed
        .filter(|value| range.contains(value))
        .ok_or_else(|| format!("use a whole number from {} to {}", range.start(), range.end()))
}

/// Reads a comma-separated list, and names the entry that is wrong.
pub fn list<T>(text: &str, parse: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
    let read = |entry: &str| parse(entry).map_err(|allowed| format!("'{entry}' is not allowed; {allowed}"));
    text.split(',').map(str::trim).map(read).collect()
}
