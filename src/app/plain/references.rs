//! References in plain mode. A reference's id lists its pages, and the id with a number prints one page.

use ratatui::text::Line;

use super::dialogue::Dialogue;
use crate::{interface::Reference, ui::t};

/// Returns whether `command` named one of the references.
pub fn read(dialogue: &mut Dialogue, references: &[Reference], command: &str) -> bool {
    let (word, number) = command.split_once(' ').unwrap_or((command, ""));
    let Some(Reference { title, pages, .. }) = references.iter().find(|reference| reference.id == word) else {
        return false;
    };
    match number.parse().ok().and_then(|number: usize| pages.get(number.checked_sub(1)?)) {
        Some(page) => dialogue.print(page.body.iter().map(spoken).filter(|line| !line.is_empty())),
        None if pages.is_empty() => dialogue.say(t!("Nothing here yet.", "아직 아무것도 없습니다."), &[]),
        None if number.is_empty() => {
            dialogue.say(
                t!("{0}. To read one, type {1} and its number.", "{0}. {1} 뒤에 번호를 붙이면 읽어 줍니다."),
                &[title, &word],
            );
            dialogue.print((1..).zip(pages).map(|(number, page)| format!("{word} {number}: {}", spoken(&page.label))));
        }
        None => {
            let allowed =
                t!("After {0}, type a number from 1 to {1}.", "{0} 뒤에는 1부터 {1}까지의 번호를 입력하세요.");
            dialogue.complain(&dialogue.cx.look.fill(allowed, &[&word, &pages.len()]));
        }
    }
    true
}

pub fn offer(dialogue: &mut Dialogue, references: &[Reference]) {
    let words: Vec<&str> = references.iter().map(|reference| reference.id).collect();
    if !words.is_empty() {
        dialogue
            .say(t!("To read more, type one of: {0}.", "더 읽으려면 다음을 입력하세요: {0}."), &[&words.join(", ")]);
    }
}

/// Replaces runs of spaces with commas, since a screen reader does not speak gaps.
pub fn spoken(line: &Line) -> String {
    let text = line.to_string();
    text.split("  ").map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<&str>>().join(", ")
}
