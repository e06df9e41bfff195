//! Today's games, a sentence for each.

use super::dialogue::Dialogue;
use crate::{
    app::parts::daily::{self, DailyEntry, Day},
    ui::{Look, t},
};

fn read(dialogue: &mut Dialogue) -> Option<Day> {
    let date = (dialogue.cx.calendar)();
    dialogue.read(|reader, player| Day::read(reader, player, date))
}

pub fn tell(dialogue: &mut Dialogue) {
    let Some(day) = read(dialogue) else { return };
    let look = &dialogue.cx.look;
    let counts_once = dialogue.cx.has_an_account();
    let mut lines =
        vec![format!("{}, {} UTC. {}.", look.say(daily::TODAY), day.date, daily::streak_words(day.streak(), look))];
    lines
        .extend((1..).zip(&day.games).map(|(number, game)| format!("{number}. {}", describe(game, counts_once, look))));
    dialogue.print(lines);
    dialogue.say(
        t!(
            "To play one, type today and its number. For lines to paste to a friend, type share.",
            "today와 번호를 입력하면 시작합니다. 친구에게 보낼 결과는 share입니다."
        ),
        &[],
    );
}

fn describe(game: &DailyEntry, counts_once: bool, look: &Look) -> String {
    let mut sentences = vec![format!("{}.", game.spec.heading(look.lang))];
    match game.own_result(look) {
        Some(result) => sentences.push(look.fill(t!("You: {0}.", "나: {0}."), &[&result])),
        None if game.spec.info.needs_a_screen() => {
            sentences.push(look.say(t!("It needs a screen.", "화면이 필요합니다.")).into())
        }
        None => sentences.push(look.say(t!("Not played yet.", "아직 안 했습니다.")).into()),
    }
    sentences.extend(game.leader(look).map(|leader| look.fill(t!("Leader: {0}.", "1위: {0}."), &[&leader])));
    sentences.extend(game.advice(counts_once).map(|advice| look.say(advice).into()));
    sentences.join(" ")
}

pub fn share(dialogue: &mut Dialogue) {
    let Some(day) = read(dialogue) else { return };
    match day.share(&dialogue.cx.look) {
        Some(text) => dialogue.print(text.lines().map(String::from)),
        None => dialogue.say(daily::NOTHING_TO_SHARE, &[]),
    }
}
