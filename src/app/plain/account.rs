//! A player's own account on an arcade: the nickname, and the keys that open it.

use std::time::Duration;

use super::dialogue::{Dialogue, Left};
use crate::{
    app::{
        context::CANNOT_SAVE,
        online::account_words::{ALLOWED, FIXED, HOW_TO_LINK, IN_USE, KEEP_IT_SECRET, NOT_ITSELF, REMOVE, TAKEN},
    },
    arcade::{Arcade, CODE_MINUTES},
    core::nickname,
    store::{Key, StoreError},
    ui::{Text, format, t},
};

/// This is longer than a locked store takes to report an error.
const PATIENCE: Duration = Duration::from_secs(10);
const PROMPT: Text = t!(
    "Type nickname to change it, add for another key, remove and a key's number, or m for the menu.",
    "nickname은 닉네임 바꾸기, add는 키 추가, remove와 번호는 키 지우기, m은 메뉴입니다."
);

pub fn manage(dialogue: &mut Dialogue) -> Result<(), Left> {
    let Some(arcade) = dialogue.cx.arcade.clone() else { return Ok(()) };
    let mut keys = describe(dialogue);
    loop {
        dialogue.say(PROMPT, &[]);
        let command = dialogue.ask_for_command()?;
        let number = command.strip_prefix("remove ").and_then(|number| number.parse::<usize>().ok());
        match (command.as_str(), number.and_then(|number| keys.get(number.checked_sub(1)?))) {
            ("m" | "menu", _) => return Ok(()),
            ("" | "?" | "help", _) => keys = describe(dialogue),
            ("nickname", _) => rename(dialogue, &arcade)?,
            ("add", _) => offer_a_code(dialogue, &arcade),
            (_, Some(key)) => {
                remove(dialogue, key, &arcade)?;
                keys = describe(dialogue);
            }
            _ => complain(dialogue, t!("There is no such answer or key.", "그런 입력이나 키는 없습니다.")),
        }
    }
}

fn complain(dialogue: &mut Dialogue, message: Text) {
    dialogue.complain(dialogue.cx.look.say(message));
}

/// Prints the account, and returns its keys in the order in which they were numbered.
fn describe(dialogue: &mut Dialogue) -> Vec<Key> {
    let read = dialogue.read(|reader, player| Ok((reader.account(player)?, reader.keys(player)?)));
    let Some((Some(account), keys)) = read else { return Vec::new() };
    dialogue.say(t!("Your nickname is {0}. Your keys:", "닉네임: {0}. 등록된 키:"), &[&account.nickname]);
    for (number, key) in (1..).zip(&keys) {
        let note = if dialogue.cx.key.as_ref() == Some(&key.fingerprint) {
            Some(dialogue.cx.look.say(IN_USE).to_string())
        } else {
            key.added_at.map(|at| format::day(at).to_string())
        };
        let note = note.map(|note| format!(", {note}")).unwrap_or_default();
        dialogue.print([format!("{number}. {}{note}", key.fingerprint)]);
    }
    keys
}

fn rename(dialogue: &mut Dialogue, arcade: &Arcade) -> Result<(), Left> {
    dialogue.say(
        t!("Type a new nickname, or nothing to keep yours.", "새 닉네임을 입력하세요. 빈 줄이면 그대로 둡니다."),
        &[],
    );
    loop {
        let answer = dialogue.ask()?;
        if answer.trim().is_empty() {
            return Ok(());
        }
        let Ok(name) = nickname::check(&answer) else {
            complain(dialogue, ALLOWED);
            continue;
        };
        match dialogue.cx.store.rename(dialogue.cx.player.id.clone(), name.clone()).outcome(PATIENCE) {
            Err(StoreError::NicknameTaken(_)) => complain(dialogue, TAKEN),
            Err(StoreError::NicknameFixed) => {
                complain(dialogue, FIXED);
                return Ok(());
            }
            Err(error) => dialogue.complain(&dialogue.cx.look.fill(CANNOT_SAVE, &[&error])),
            Ok(()) => {
                arcade.rename(&dialogue.cx.player.id, &name);
                dialogue.say(t!("You are now {0}.", "새 닉네임: {0}."), &[&name]);
                return Ok(());
            }
        }
    }
}

fn offer_a_code(dialogue: &mut Dialogue, arcade: &Arcade) {
    dialogue.say(HOW_TO_LINK, &[&CODE_MINUTES]);
    dialogue.print([format!("link {}", arcade.link_codes.issue(&dialogue.cx.player.id))]);
    dialogue.say(KEEP_IT_SECRET, &[]);
}

fn remove(dialogue: &mut Dialogue, key: &Key, arcade: &Arcade) -> Result<(), Left> {
    if dialogue.cx.key.as_ref() == Some(&key.fingerprint) {
        complain(dialogue, NOT_ITSELF);
        return Ok(());
    }
    dialogue.print([key.fingerprint.clone()]);
    if dialogue.confirm(REMOVE)? {
        let player = dialogue.cx.player.id.clone();
        match dialogue.cx.store.remove_key(player.clone(), key.fingerprint.clone()).outcome(PATIENCE) {
            Ok(()) => arcade.key_was_removed(&player, &key.fingerprint),
            Err(error) => dialogue.complain(&dialogue.cx.look.fill(CANNOT_SAVE, &[&error])),
        }
    }
    Ok(())
}
