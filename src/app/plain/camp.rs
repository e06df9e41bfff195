//! Between the runs of a mode with a ladder: a role, a level, and the collection.

use super::{
    dialogue::{Dialogue, Left},
    help, references,
};
use crate::{
    app::route::Route,
    core::{ladder::TOP, number},
    interface::{Career, GameSpec, Ladder, Role},
    ui::{Lang, Text, t},
};

const PROMPT: Text = t!(
    "Type a number to start at level {0}, level and a number to change that, or m for the menu.",
    "번호를 입력하면 {0}단계로 시작합니다. 단계는 level 뒤에 숫자를 붙여 바꾸고, m은 메뉴입니다."
);

const REMEMBERED: Text = t!(
    "Your last answers to the set-up questions are used again. To be asked afresh, type new.",
    "준비 질문에는 지난번 답을 그대로 씁니다. 다시 답하려면 new를 입력하세요."
);

/// Returns the next route, or `None` for the menu.
pub fn choose(dialogue: &mut Dialogue, spec: &GameSpec, ladder: &Ladder) -> Result<Option<Route>, Left> {
    let mut career = dialogue.career(spec).unwrap_or_default();
    let roles = (ladder.roles)(&dialogue.cx.look);
    let collection = career.collection(ladder, &dialogue.cx.look);
    let mut level = career.open_level;
    list(dialogue, &career, &roles);
    references::offer(dialogue, &collection);
    if !career.recent.is_empty() && spec.questions().next().is_some() {
        dialogue.say(REMEMBERED, &[]);
    }
    loop {
        dialogue.say(PROMPT, &[&level]);
        let command = dialogue.ask_for_command()?;
        let is_meant = |(number, role): &(usize, &Role)| {
            let names = [Lang::En, Lang::Ko].map(|lang| role.name.say(lang).to_lowercase());
            command.parse() == Ok(*number) || command == role.id || names.contains(&command)
        };
        if let Some((_, role)) = (1..).zip(&roles).find(is_meant) {
            match career.role_lock(role, &dialogue.cx.look) {
                Some(reason) => dialogue.complain(&reason),
                None => return Ok(Some(Route::Play(career.next_run(spec, ladder, level, role)))),
            }
            continue;
        }
        match (command.as_str(), command.strip_prefix("level").and_then(|text| number(text, 0..=TOP).ok())) {
            (_, Some(wanted)) => level = turn_to(dialogue, &career, ladder, wanted).unwrap_or(level),
            _ if references::read(dialogue, &collection, &command) => {}
            ("", _) => list(dialogue, &career, &roles),
            ("?" | "help", _) => help::rules(dialogue, spec),
            ("new", _) => career.recent.clear(),
            ("m" | "menu", _) => return Ok(None),
            _ => {
                let allowed = t!(
                    "Type a number from 1 to {0}, or level 0 to level {1}.",
                    "1부터 {0}까지의 번호나 level 0부터 level {1}까지를 입력하세요."
                );
                dialogue.complain(&dialogue.cx.look.fill(allowed, &[&roles.len(), &career.open_level]));
            }
        }
    }
}

fn list(dialogue: &mut Dialogue, career: &Career, roles: &[Role]) {
    dialogue.print([career.summary(&dialogue.cx.look) + "."]);
    for (number, role) in (1..).zip(roles) {
        let look = &dialogue.cx.look;
        match career.role_lock(role, look) {
            Some(reason) => dialogue.print([format!("{number}. {reason}")]),
            None => {
                let name = format!("{number}. {}.", look.say(role.name));
                dialogue.print([name].into_iter().chain(role.about.iter().map(references::spoken)));
            }
        }
    }
}

/// Describes a level and returns it, or says why it is locked.
fn turn_to(dialogue: &mut Dialogue, career: &Career, ladder: &Ladder, level: usize) -> Option<usize> {
    if let Some(reason) = career.level_lock(level, &dialogue.cx.look) {
        dialogue.complain(&reason);
        return None;
    }
    for step in 1..=level {
        dialogue.print([references::spoken(&(ladder.describe_level)(step, &dialogue.cx.look).into())]);
    }
    Some(level)
}
