//! What may be typed, and the rules.

use super::dialogue::Dialogue;
use crate::{
    games::GAMES,
    interface::GameSpec,
    ui::{Text, t},
};

const AT_THE_MENU: &[Text] = &[
    t!(
        "A game's number or name starts it. Add a mode for any but its first, as in: raid gauntlet.",
        "게임의 번호나 이름을 입력하면 시작합니다. 다른 모드는 'raid gauntlet'처럼 뒤에 붙이세요."
    ),
    t!(
        "today: today's games, the same for everybody. Add a game to play it, as in: today raid. share: your results in them.",
        "today: 모두가 같은 판으로 겨루는 오늘의 도전입니다. 'today raid'처럼 게임을 붙이면 시작합니다. share: 그 결과를 보여 줍니다."
    ),
    t!(
        "daily, and then a game and any mode: today's deal of that mode.",
        "daily 뒤에 게임과 모드를 입력하면 그 모드의 오늘 판을 합니다."
    ),
    t!(
        "continue: your latest unfinished game. saved: all of them.",
        "continue: 마지막으로 하던 게임을 이어서 합니다. saved: 하던 게임을 모두 보여 줍니다."
    ),
    t!(
        "scores: the rankings. Add a game for its own alone.",
        "scores: 순위를 보여 줍니다. 뒤에 게임을 붙이면 그 게임만 나옵니다."
    ),
    t!("An empty line says the menu again, and q quits.", "빈 줄은 메뉴를 다시 알려 주고, q는 종료합니다."),
];

const IN_A_GAME: Text = t!(
    "Type a choice's number. Also: i for a hint, which unranks the game; d for details; an empty line to hear the turn again; \
     m for the menu; q to quit. The game is saved after every turn.",
    "선택지의 번호를 입력하세요. i는 힌트(순위 제외), d는 자세히, 빈 줄은 다시 듣기, m은 메뉴, q는 종료입니다. 게임은 매 턴 저장됩니다."
);

pub fn for_the_menu(dialogue: &mut Dialogue) {
    for info in GAMES.iter().filter(|info| !info.needs_a_screen()) {
        for mode in info.modes {
            let look = &dialogue.cx.look;
            dialogue.print([format!("{} {}: {}", info.id, mode.id, look.say(mode.pitch))]);
        }
    }
    for line in AT_THE_MENU {
        dialogue.say(*line, &[]);
    }
    for_a_member(dialogue);
}

pub fn for_a_member(dialogue: &mut Dialogue) {
    if dialogue.cx.has_an_account() {
        dialogue.say(t!("For your nickname and keys, type account.", "닉네임과 키는 account로 관리합니다."), &[]);
    }
}

pub fn rules(dialogue: &mut Dialogue, spec: &GameSpec) {
    let look = &dialogue.cx.look;
    let topics = spec.mode.help.iter().chain(spec.mode.more_help).map(|topic| (topic.title, topic.body));
    let topics = [(spec.mode.title, spec.mode.pitch)].into_iter().chain(topics);
    let lines: Vec<String> = topics.map(|(title, body)| format!("{}: {}", look.say(title), look.say(body))).collect();
    dialogue.print(lines);
}

pub fn for_a_game(dialogue: &mut Dialogue, spec: &GameSpec, can_give_up: bool) {
    rules(dialogue, spec);
    dialogue.say(IN_A_GAME, &[]);
    if can_give_up {
        dialogue.say(t!("To give up, type g.", "포기하려면 g를 입력하세요."), &[]);
    }
}
