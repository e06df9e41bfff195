//! The menu. Games have the same numbers as on the screen, and all else goes by name, so adding a mode never changes a
//! script's answers.

use super::{
    dialogue::{Dialogue, Left},
    help, play, scores, today,
};
use crate::{
    app::{context::CANNOT_OPEN, opening, parts::saved_game, route::Route},
    games::{self, GAMES},
    interface::{GameInfo, GameSpec},
    store::Unfinished,
    ui::{Lang, Look, Text, format, t},
};

const PROMPT: Text = t!(
    "Type a game's number, or one of: today, scores, saved, help, quit.",
    "게임 번호를 입력하세요. today, scores, saved, help, quit도 됩니다."
);

/// Asks until there is a game to play.
pub fn choose(dialogue: &mut Dialogue) -> Result<Route, Left> {
    list(dialogue);
    loop {
        dialogue.say(PROMPT, &[]);
        let command = dialogue.ask_for_command()?;
        if let Some(route) = run_command(dialogue, &command)? {
            return Ok(route);
        }
    }
}

fn run_command(dialogue: &mut Dialogue, command: &str) -> Result<Option<Route>, Left> {
    let (first, rest) = command.split_once(' ').unwrap_or((command, ""));
    match (first, rest) {
        ("" | "m" | "menu", "") => list(dialogue),
        ("?" | "help", "") => help::for_the_menu(dialogue),
        ("scores", "") => {
            for game in 0..GAMES.len() {
                scores::tell(dialogue, game);
            }
        }
        ("scores", game) => match game_named(game) {
            Some(game) => scores::tell(dialogue, game),
            None => not_understood(dialogue),
        },
        ("settings" | "demo" | "lobby", "") => {
            let message = t!("That needs a screen. Leave out --plain.", "화면이 필요합니다. --plain 없이 실행하세요.");
            dialogue.complain(dialogue.cx.look.say(message));
        }
        #[cfg(feature = "ssh")]
        ("account", "") if dialogue.cx.has_an_account() => super::account::manage(dialogue)?,
        ("account", "") => {
            let message = t!(
                "Only a player with a key, on an arcade, has an account.",
                "계정은 SSH 서버에 키로 접속해야 생깁니다."
            );
            dialogue.complain(dialogue.cx.look.say(message));
        }
        ("saved", "") => return choose_saved(dialogue),
        ("c" | "continue", game) => return Ok(latest(dialogue, game)),
        ("today" | "daily", "") => today::tell(dialogue),
        ("share", "") => today::share(dialogue),
        ("today", game) if !game.contains(' ') => {
            let Some(GameSpec { info, .. }) = spec(dialogue, game) else { return Ok(None) };
            let daily = GameSpec::of_the_day(info, (dialogue.cx.calendar)());
            return Ok(opened(opening::play(&dialogue.cx.store, &dialogue.cx.player.id, daily), dialogue));
        }
        ("daily", game) => {
            let Some(spec) = spec(dialogue, game) else { return Ok(None) };
            let daily = spec.with_setup(spec.setup.clone().daily(format::today()));
            return Ok(opened(opening::play(&dialogue.cx.store, &dialogue.cx.player.id, daily), dialogue));
        }
        _ => return Ok(long_game_named(command).or_else(|| spec(dialogue, command)).map(Route::from_a_menu)),
    }
    Ok(None)
}

fn list(dialogue: &mut Dialogue) {
    dialogue.say(t!("Sampan. Three games, one terminal.", "삼판. 터미널에서 즐기는 세 판."), &[]);
    let games: Vec<String> = (1..).zip(GAMES).map(|(number, game)| entry(number, game, &dialogue.cx.look)).collect();
    dialogue.print(games);
    list_the_long_games(dialogue);
    help::for_a_member(dialogue);
    if let Some(run) = unfinished(dialogue).first() {
        let description = saved_game::describe(run, &dialogue.cx.look).join(", ");
        dialogue
            .say(t!("To go on with {0}, type continue.", "continue를 입력하면 이어서 합니다: {0}."), &[&description]);
    }
}

fn list_the_long_games(dialogue: &mut Dialogue) {
    for info in GAMES.iter().filter(|info| !info.needs_a_screen()) {
        let Some(mode) = info.long_game() else { continue };
        let career = dialogue.career(&GameSpec::new(info, mode)).unwrap_or_default();
        let look = &dialogue.cx.look;
        let words = t!("For the {0}, a long game, type {1}.", "긴 게임인 {0} 모드는 {1} 입력으로 시작합니다.");
        let mut line = look.fill(words, &[&look.say(mode.title), &mode.id]);
        if career.runs > 0 {
            line += &format!(" {}.", career.summary(look));
        }
        dialogue.print([line]);
    }
}

fn entry(number: usize, info: &GameInfo, look: &Look) -> String {
    if info.needs_a_screen() {
        return format!("{number}. {}", play::needs_a_screen(info, look));
    }
    let others: Vec<String> = info.modes[1..].iter().map(|mode| format!("{} {}", info.id, mode.id)).collect();
    let entry = format!("{number}. {}. {}", look.say(info.title), look.say(info.pitch));
    if others.is_empty() {
        return entry;
    }
    look.fill(t!("{0} Other modes: {1}.", "{0} 다른 모드: {1}."), &[&entry, &others.join(", ")])
}

fn not_understood(dialogue: &mut Dialogue) {
    let message =
        t!("That is not on the menu. For what is, type help.", "메뉴에 없는 입력입니다. help로 목록을 보세요.");
    dialogue.complain(dialogue.cx.look.say(message));
}

/// The index of the thing that `words` names by its number, its id, or its title in either language.
fn find(words: &str, things: impl Iterator<Item = (&'static str, Text)>) -> Option<usize> {
    let is_title = |title: Text| [Lang::En, Lang::Ko].iter().any(|lang| title.say(*lang).to_lowercase() == words);
    (1..).zip(things).position(|(number, (id, title))| words.parse() == Ok(number) || words == id || is_title(title))
}

fn game_named(words: &str) -> Option<usize> {
    find(words, GAMES.iter().map(|info| (info.id, info.title)))
}

/// A long game goes by its own id or title.
fn long_game_named(words: &str) -> Option<GameSpec> {
    let long_games: Vec<GameSpec> =
        GAMES.iter().filter_map(|info| Some(GameSpec::new(info, info.long_game()?))).collect();
    let is_a_number = words.parse::<usize>().is_ok();
    let index = find(words, long_games.iter().map(|spec| (spec.mode.id, spec.mode.title)))?;
    if is_a_number { None } else { long_games.into_iter().nth(index) }
}

/// Reads a game and an optional mode. The first mode is the default.
fn spec(dialogue: &mut Dialogue, words: &str) -> Option<GameSpec> {
    let (game, mode) = words.split_once(' ').unwrap_or((words, "1"));
    let spec = game_named(game).map(|game| GAMES[game]).and_then(|info| {
        let mode = find(mode, info.modes.iter().map(|mode| (mode.id, mode.title)))?;
        Some(GameSpec::new(info, &info.modes[mode]))
    });
    match spec {
        None => not_understood(dialogue),
        Some(GameSpec { info, .. }) if info.needs_a_screen() => {
            dialogue.complain(&play::needs_a_screen(info, &dialogue.cx.look));
        }
        Some(spec) => return Some(spec),
    }
    None
}

/// The unfinished games that plain mode can play, newest first.
fn unfinished(dialogue: &mut Dialogue) -> Vec<Unfinished> {
    let mut runs = dialogue.read(|reader, player| reader.unfinished(player)).unwrap_or_default();
    runs.retain(|run| !games::find(&run.game).is_ok_and(|info| info.needs_a_screen()));
    runs
}

fn nothing_saved(dialogue: &mut Dialogue) {
    dialogue.say(t!("There is no unfinished game to play here.", "여기서 이어서 할 게임이 없습니다."), &[]);
}

fn latest(dialogue: &mut Dialogue, game: &str) -> Option<Route> {
    let is_wanted =
        |run: &Unfinished| game.is_empty() || game_named(game).is_some_and(|game| GAMES[game].id == run.game);
    let Some(run) = unfinished(dialogue).into_iter().find(is_wanted) else {
        nothing_saved(dialogue);
        return None;
    };
    open(dialogue, &run)
}

fn choose_saved(dialogue: &mut Dialogue) -> Result<Option<Route>, Left> {
    let runs = unfinished(dialogue);
    if runs.is_empty() {
        nothing_saved(dialogue);
        return Ok(None);
    }
    for (number, run) in (1..).zip(&runs) {
        dialogue.print([format!("{number}. {}.", saved_game::describe(run, &dialogue.cx.look).join(", "))]);
    }
    let allowed =
        t!("Type a number from 1 to {0}, or m for the menu.", "1부터 {0}까지의 번호를 입력하세요. m은 메뉴입니다.");
    dialogue.say(allowed, &[&runs.len()]);
    loop {
        let answer = dialogue.ask_for_command()?;
        match answer.parse().ok().and_then(|number: usize| runs.get(number.checked_sub(1)?)) {
            Some(run) => return Ok(open(dialogue, run)),
            None if matches!(answer.as_str(), "" | "m" | "menu") => return Ok(None),
            None => dialogue.complain(&dialogue.cx.look.fill(allowed, &[&runs.len()])),
        }
    }
}

fn open(dialogue: &mut Dialogue, run: &Unfinished) -> Option<Route> {
    opened(opening::resume(&dialogue.cx.store, run), dialogue)
}

fn opened(route: anyhow::Result<Route>, dialogue: &mut Dialogue) -> Option<Route> {
    route.inspect_err(|error| dialogue.complain(&dialogue.cx.look.fill(CANNOT_OPEN, &[error]))).ok()
}
