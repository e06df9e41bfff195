//! What the screen says about clears, items and endings.

use super::item::Item;
use crate::{
    core::{Game, Millis, Occupant, Seat},
    games::tetris::{
        rules::{Cause, ClearKind, Cleared, Ending, Feats, Goal, Items, Landing, Ranking, Rules, Spin, Step, Tetris},
        terms::TERMS,
    },
    interface::Scene,
    ui::{Look, Text, format, t},
};

pub fn goal(rules: &Rules, look: &Look) -> String {
    let (text, figure): (Text, u32) = match rules.goal {
        Goal::Lines(lines) if rules.ranking == Ranking::Time => {
            (t!("Clear {0} lines as fast as you can.", "{0}줄을 최대한 빨리 지우세요."), lines)
        }
        Goal::Lines(lines) => (t!("Last for {0} lines as gravity rises.", "점점 빨라지는 {0}줄을 버티세요."), lines),
        Goal::Cheese(rows) => {
            (t!("Dig through {0} grey rows as fast as you can.", "회색 줄 {0}개를 최대한 빨리 파내세요."), rows)
        }
        Goal::Survival => (
            t!("Grey rows rise, ever faster. Dig to stay alive.", "회색 줄이 점점 빨리 올라옵니다. 파내며 버티세요."),
            0,
        ),
        Goal::Practice => (
            t!(
                "Nothing can be lost. Pause to set a board and a queue.",
                "질 일은 없습니다. 일시정지에서 판과 블록 순서를 정하세요."
            ),
            0,
        ),
        Goal::Puzzle(_) => (t!("Stuck? Pause to watch the solution.", "막히면 일시정지에서 풀이를 보세요."), 0),
        Goal::Time(_) => {
            (t!("Earn all you can before the time is up.", "제한 시간 안에 최대한 많은 점수를 얻으세요."), 0)
        }
        _ if rules.items == Items::Always => (
            t!(
                "Clear rows for points. Blocks with a letter are items.",
                "줄을 지워 점수를 얻으세요. 글자가 있는 블록은 아이템입니다."
            ),
            0,
        ),
        _ => (
            t!(
                "Clear rows for points. Four at once pay best.",
                "줄을 지워 점수를 얻으세요. 네 줄을 한 번에 지우면 가장 좋습니다."
            ),
            0,
        ),
    };
    look.fill(text, &[&figure])
}

/// The clear's name, and then its bonuses.
pub fn cause(cause: Cause, look: &Look) -> Vec<String> {
    match cause {
        Cause::AllClear => vec![look.say(Item::AllClear.name()).into()],
        Cause::Box => vec![look.say(Item::Box.name()).into()],
        Cause::Rows(cleared, feats) => rows(cleared, feats, look),
    }
}

/// The words of [`cause`] in capitals, for a callout. The sum in the panel tells of an L or a D.
pub fn calls(paid_for: Cause, look: &Look) -> Vec<String> {
    let mut calls = cause(paid_for, look);
    if let Cause::Rows(cleared, feats) = paid_for {
        calls = rows(Cleared { rows: cleared.rows, ..Cleared::default() }, feats, look);
        if feats.spin == Spin::None && cleared.rows >= 4 {
            calls[0] = look.say(clear_kind(ClearKind::Tetris)).into();
        }
    }
    calls.iter().map(|call| call.to_uppercase()).collect()
}

pub fn row_count(count: u32, look: &Look) -> String {
    look.fill(if count == 1 { t!("{0} row", "{0}줄") } else { t!("{0} rows", "{0}줄") }, &[&count])
}

fn rows(cleared: Cleared, feats: Feats, look: &Look) -> Vec<String> {
    let name = match (feats.spin, cleared.rows) {
        (Spin::None, 1) => t!("{0} row", "{0}줄"),
        (Spin::None, _) => t!("{0} rows", "{0}줄"),
        (Spin::Mini, 0) => t!("T-spin mini", "T스핀 미니"),
        (Spin::Mini, 1) => t!("T-spin mini single", "T스핀 미니 싱글"),
        (Spin::Mini, _) => t!("T-spin mini double", "T스핀 미니 더블"),
        (Spin::Full, 0) => t!("T-spin", "T스핀"),
        (Spin::Full, 1) => t!("T-spin single", "T스핀 싱글"),
        (Spin::Full, 2) => t!("T-spin double", "T스핀 더블"),
        (Spin::Full, _) => t!("T-spin triple", "T스핀 트리플"),
    };
    let extras = [
        (cleared.line_bonus, "L".into()),
        (cleared.doubled > 0, "D".into()),
        (feats.back_to_back, look.say(t!("Back-to-back", "백투백")).into()),
        (feats.combo > 0, look.fill(t!("Combo {0}", "{0} 콤보"), &[&feats.combo])),
        (feats.perfect, look.say(t!("Perfect clear", "퍼펙트 클리어")).into()),
    ];
    let mut names = vec![look.fill(name, &[&cleared.rows])];
    for (is_earned, name) in extras {
        if is_earned {
            names.push(name);
        }
    }
    names
}

pub fn clear_kind(kind: ClearKind) -> Text {
    match kind {
        ClearKind::Single => t!("Single", "싱글"),
        ClearKind::Double => t!("Double", "더블"),
        ClearKind::Triple => t!("Triple", "트리플"),
        ClearKind::Tetris => t!("Tetris", "테트리스"),
        ClearKind::Mini => t!("T-spin mini", "T스핀 미니"),
        ClearKind::SpinSingle => t!("T-spin single", "T스핀 싱글"),
        ClearKind::SpinDouble => t!("T-spin double", "T스핀 더블"),
        ClearKind::SpinTriple => t!("T-spin triple", "T스핀 트리플"),
        ClearKind::Perfect => t!("Perfect clear", "퍼펙트"),
    }
}

/// The steps that bring a piece over its place.
pub fn path(steps: &[Step], look: &Look) -> String {
    let name = |step: &Step| match step {
        Step::Left => t!("left", "왼쪽"),
        Step::Right => t!("right", "오른쪽"),
        Step::WallLeft => t!("left wall", "왼쪽 벽"),
        Step::WallRight => t!("right wall", "오른쪽 벽"),
        Step::Cw => t!("clockwise", "시계 방향"),
        Step::Ccw => t!("anticlockwise", "반시계 방향"),
        _ => t!("half turn", "180도"),
    };
    let names: Vec<&str> = steps.iter().map(|step| look.say(name(step))).collect();
    if names.is_empty() { look.say(t!("just the drop", "바로 드롭")).into() } else { names.join(", ") }
}

/// How a piece could have been placed with fewer presses, if it could.
pub fn finesse(Landing { piece, presses, shorter, .. }: Landing, look: &Look) -> Option<String> {
    let steps = shorter?;
    let words = t!("The {0} took {1} presses, and needs {2}: {3}.", "{0}에 {1}번 눌렀지만 {2}번이면 됩니다: {3}.");
    Some(look.fill(words, &[&<&str>::from(piece.piece.kind), &presses, &steps.len(), &path(steps, look)]))
}

pub fn pieces_a_second(pieces: u32, time: Millis) -> String {
    format!("{:.2}", f64::from(pieces) * 1000.0 / time.max(1000) as f64)
}

/// The title over a well in a match: the player's name, and the rounds won if there are several.
pub fn title(scene: &Scene<Tetris>, seat: Seat, width: usize, look: &Look) -> String {
    let rounds = &scene.game.rounds;
    let won = match rounds.to_win {
        1 => String::new(),
        _ if scene.game.seats() > 2 && seat != scene.lineup.own => format!(" {}", rounds.won_by(seat)),
        to_win => format!(" {}/{to_win}", rounds.won_by(seat)),
    };
    format::cut(&name(scene, seat, look), width - won.len()) + &won
}

fn name(scene: &Scene<Tetris>, seat: Seat, look: &Look) -> String {
    match scene.lineup.occupant(seat) {
        _ if scene.game.rules.is_on_one_keyboard => format!("{}P", seat.number()),
        _ if seat == scene.lineup.own && !scene.viewer.is_watcher() => look.say(t!("You", "나")).into(),
        Occupant::Person(Some(nickname)) => nickname.clone(),
        Occupant::Person(None) | Occupant::SameKeyboard => look.say(t!("Player", "플레이어")).into(),
        Occupant::Bot(_) if let Some(name) = &scene.game.start.engine_name => format::label(name),
        Occupant::Bot(id) => {
            let strength = TERMS.iter().find(|(known, _)| known == id).map_or(*id, |(_, term)| look.say(*term));
            if scene.game.seats() > 2 {
                let letter = char::from(b'A' + seat.index().saturating_sub(scene.game.start.opposition.people) as u8);
                return format!("({strength} {letter})");
            }
            let is_crowded = scene.game.rounds.to_win > 1;
            let words =
                if is_crowded { t!("CPU: {0}", "컴퓨터: {0}") } else { t!("Computer: {0}", "컴퓨터: {0}") };
            look.fill(words, &[&strength])
        }
    }
}

/// Short names for the two sides of a match, the own side first.
pub fn sides(scene: &Scene<Tetris>, look: &Look) -> [String; 2] {
    let own = scene.lineup.own;
    [own, own.next(2)].map(|seat| match scene.lineup.occupant(seat) {
        Occupant::Bot(_) => look.say(t!("Rival", "상대")).into(),
        _ => name(scene, seat, look),
    })
}

/// The players in order of place, in a game of more than two seats.
pub fn places(scene: &Scene<Tetris>, look: &Look) -> Option<String> {
    if scene.game.seats() <= 2 {
        return None;
    }
    let mut seats: Vec<Seat> = Seat::all(scene.game.seats()).collect();
    seats.sort_by_key(|seat| scene.game.rounds.place(*seat));
    let entry = |seat: &Seat| format!("{}.{}", scene.game.rounds.place(*seat), name(scene, *seat, look));
    Some(seats.iter().map(entry).collect::<Vec<String>>().join("  "))
}

/// What was good about a game. A match at one keyboard has no side to praise.
pub fn praise(scene: &Scene<Tetris>, look: &Look) -> Option<String> {
    let rules = &scene.game.rules;
    let stats = &scene.game.field_of(scene.lineup.own).stats;
    if rules.is_on_one_keyboard || rules.puzzle().is_some() || stats.lines == 0 && rules.is_about_time() {
        return None;
    }
    if rules.is_about_time() {
        let words = t!("{0} of {1} pieces took no spare key.", "블록 {1}개 중 {0}개를 군더더기 없이 놓았습니다.");
        return Some(look.fill(words, &[&(stats.pieces - stats.faults), &stats.pieces]));
    }
    let best = scene.view.of(scene.lineup.own).best_award?;
    let name = cause(best.cause, look).swap_remove(0);
    Some(if rules.ranking == Ranking::Points {
        look.fill(t!("Best move: {0}, +{1}.", "최고의 한 수: {0}, +{1}."), &[&name, &format::thousands(best.points)])
    } else {
        look.fill(t!("Best move: {0}.", "최고의 한 수: {0}."), &[&name])
    })
}

pub fn story(scene: &Scene<Tetris>, look: &Look) -> String {
    let game = scene.game;
    let own = scene.lineup.own;
    if game.rules.is_on_one_keyboard && game.was_forfeited() {
        return look.say(t!("The match was called off.", "대전을 중단했습니다.")).into();
    }
    let winner = Seat::all(game.seats()).find(|seat| game.ending_of(*seat) == Some(Ending::Finished));
    let names_the_winner = game.rules.is_on_one_keyboard || (scene.viewer.is_watcher() && game.seats() > 1);
    if names_the_winner && let Some(winner) = winner {
        return look.fill(t!("{0} wins the match.", "{0} 승리."), &[&name(scene, winner, look)]);
    }
    if game.seats() > 2 {
        return look
            .fill(t!("You came no. {0} of {1}.", "{1}명 중 {0}위입니다."), &[&game.rounds.place(own), &game.seats()]);
    }
    let story = match (game.ending_of(own), game.rules.goal) {
        (Some(Ending::Draw), _) => {
            t!("A draw: both stacks reached the top together.", "동시에 천장에 닿아 비겼습니다.")
        }
        (Some(Ending::Failed), _) => t!("The pieces ran out.", "블록을 다 썼습니다."),
        (Some(Ending::Finished), Goal::Puzzle(Some(puzzle))) => {
            return look.fill(
                t!("Keys in the model solution: {0}.", "모범 풀이의 키 입력은 {0}회입니다."),
                &[&puzzle.steps().count()],
            );
        }
        (_, Goal::Practice) => t!("A session at {0} pieces a second.", "초당 {0}개를 놓으며 연습했습니다."),
        (Some(Ending::GaveUp), _) => t!("Game over, by choice.", "게임 오버: 경기를 포기했습니다."),
        (Some(Ending::Finished), _) if game.was_forfeited() => {
            t!("You win: your rival forfeits.", "상대의 기권으로 승리했습니다.")
        }
        (Some(Ending::Finished), Goal::LastStanding) => {
            t!("You win: your rival is buried.", "상대를 파묻고 승리했습니다.")
        }
        (Some(Ending::Finished), Goal::Time(_)) => {
            t!("Time is up, at {0} pieces a second.", "시간 종료. 초당 {0}개를 놓았습니다.")
        }
        (Some(Ending::Finished), _) => {
            t!("Across the line, at {0} pieces a second.", "완주했습니다. 초당 {0}개를 놓았습니다.")
        }
        (_, Goal::LastStanding) => t!("You lose: your stack reached the top first.", "먼저 천장에 닿아 패배했습니다."),
        _ => t!("The stack reached the top.", "블록이 천장에 닿았습니다."),
    };
    look.fill(story, &[&pieces_a_second(game.field_of(own).stats.pieces, game.now())])
}
