//! Formats numbers, times and untrusted text for display.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::core::Millis;

pub fn thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// Minutes and seconds.
pub fn clock(time: Millis) -> String {
    format!("{}:{:02}", time / 60_000, time / 1000 % 60)
}

/// Minutes, seconds and hundredths.
pub fn stopwatch(time: Millis) -> String {
    format!("{}.{:02}", clock(time), time % 1000 / 10)
}

/// Never rounds a chance up to certain or down to impossible.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        share if share > 0.0 && share < 0.05 => "<0.1%".into(),
        share if (99.95..100.0).contains(&share) => ">99.9%".into(),
        share => format!("{share:.1}%"),
    }
}

/// Cuts text to at most `width` terminal columns. Longer text ends in an ellipsis.
pub fn cut(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let Some(mut room) = width.checked_sub(1) else { return String::new() };
    let mut kept = String::new();
    for letter in text.graphemes(true) {
        let Some(left) = room.checked_sub(letter.width()) else { break };
        room = left;
        kept += letter;
    }
    kept + "…"
}

/// Cuts or pads text to exactly `width` columns.
pub fn pad(text: &str, width: usize) -> String {
    let kept = cut(text, width);
    format!("{kept}{}", " ".repeat(width.saturating_sub(kept.width())))
}

/// Makes untrusted text fit to show as a name: short, and on one line.
pub fn label(text: &str) -> String {
    cut(&one_line(text), 32)
}

/// Puts text on one line, with single spaces and with control characters escaped.
pub fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<&str>>().join(" "))
}

pub fn today() -> jiff::civil::Date {
    day(jiff::Timestamp::now().as_second())
}

/// The UTC day of a Unix time.
pub fn day(seconds: i64) -> jiff::civil::Date {
    jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::from_second(seconds).unwrap_or_default()).date()
}

/// A Unix time in RFC 3339 form, in UTC.
pub fn timestamp(seconds: i64) -> String {
    jiff::Timestamp::from_second(seconds).unwrap_or_default().to_string()
}

/// Spells out control characters, so that a message which quotes bad input cannot command the terminal or reorder
/// what stands around it.
pub fn printable(text: &str) -> String {
    let spell = |letter: char| {
        if is_control(letter) && letter != '\n' { letter.escape_default().to_string() } else { letter.to_string() }
    };
    text.chars().map(spell).collect()
}

/// Whether this is a terminal control, or one of Unicode's controls for text direction and line breaks.
pub fn is_control(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_people_write_them() {
        assert_eq!([0, 999, 1000, 12_034_005].map(thousands), ["0", "999", "1,000", "12,034,005"]);
        assert_eq!([0, 4, 5, 6].map(|width| pad("김철수", width)), ["", "김… ", "김철…", "김철수"]);
        assert_eq!(stopwatch(61_239), "1:01.23");
        assert_eq!([0.0, 0.0001, 0.795321, 0.9999, 1.0].map(percent), ["0.0%", "<0.1%", "79.5%", ">99.9%", "100.0%"]);
        assert_eq!(printable("a\x1b[2J\u{9b}가"), "a\\u{1b}[2J\\u{9b}가");
    }

    #[test]
    fn a_name_of_a_million_letters_is_cut_between_letters() {
        assert_eq!(label(&"e\u{301}".repeat(1 << 20)), "e\u{301}".repeat(31) + "…");
    }

    #[test]
    fn every_direction_control_is_spelled_out_and_letters_of_either_direction_stay() {
        let controls =
            "\u{61c}\u{200e}\u{200f}\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\u{2066}\u{2067}\u{2068}\u{2069}";
        assert_eq!(printable(controls), controls.escape_default().to_string());
        assert_eq!(one_line("שלום \u{2028} a\u{202e}b"), "שלום a\\u{202e}b");
    }
}
