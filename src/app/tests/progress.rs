//! What a player is shown of their own progress: the menu, Today, the score to beat, a result's place, and the chart.

use jiff::ToSpan;

use super::{
    snapshot,
    test_session::{LARGE, TODAY, TestArcade, TestSession, USUAL, speaking},
};
use crate::{
    app::parts::daily,
    games::GAMES,
    testing::assert_shows,
    ui::{Capabilities, Lang, prefs::Value},
};

const GIVE_UP: &str = "Esc Up Up Enter y 800ms";
const DAY: i64 = 86_400;

/// A result with no moves, which only lists and charts can show.
struct Stored {
    player: &'static str,
    /// A game, a mode and a division.
    contest: [&'static str; 3],
    daily: String,
    score: i64,
    won: bool,
    days_ago: i64,
}

const ITEMS: Stored = Stored {
    player: "ada",
    contest: ["tetris", "items", "normal"],
    daily: String::new(),
    score: 0,
    won: false,
    days_ago: 0,
};

fn server_with(results: impl IntoIterator<Item = Stored>) -> TestArcade {
    let server = TestArcade::new();
    for name in ["ada", "bo"] {
        server.store.open_account(Some(name.into()), name.into()).wait(std::time::Duration::from_secs(30));
    }
    let mut store = rusqlite::Connection::open(server.folder.path().join("sampan.db")).unwrap();
    let store = store.transaction().unwrap();
    let today = TODAY.to_zoned(jiff::tz::TimeZone::UTC).unwrap().timestamp().as_second();
    for (id, Stored { player, contest: [game, mode, division], daily, score, won, days_ago }) in (1i64..).zip(results) {
        let rank = if mode == "sprint" && won { i64::MAX / 2 - score } else { score };
        let ending = if won { "finished" } else { "topped_out" };
        let details = format!(
            r#"{{"lines": 40, "pieces": 100, "finesse_faults": {}, "keys": {}}}"#,
            score / 9000,
            250 + score / 1000
        );
        let rules = crate::games::find(game).unwrap().mode(mode).unwrap().versions().pop();
        let run = "INSERT INTO runs (id, player, game, setup, lease, finished) VALUES (?1, ?2, ?3, '', ?1, 1)";
        store.execute(run, (id, player, game)).unwrap();
        let result = "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?, ?)";
        let at = today - days_ago * DAY;
        store
            .execute(
                result,
                (id, player, game, mode, division, daily, rank, score, won, ending, score, details, at, rules),
            )
            .unwrap();
    }
    store.commit().unwrap();
    server
}

fn ada(server: &TestArcade, game: &str) -> TestSession {
    server.connect("ada", game, speaking(Lang::En))
}

/// Seed 1 deals the pieces of this game, and the built-in player's first twelve clear some rows.
fn play_items(server: &TestArcade, capabilities: Capabilities) -> TestSession {
    server
        .connect("ada", "tetris items", capabilities)
        .play_pieces("tetris items", 12, "300ms")
        .play(&"Space 300ms ".repeat(20))
}

fn score_of_that_game() -> i64 {
    let server = server_with([]);
    play_items(&server, speaking(Lang::En));
    let store = rusqlite::Connection::open(server.folder.path().join("sampan.db")).unwrap();
    store.query_row("SELECT score FROM results", [], |row| row.get(0)).unwrap()
}

#[test]
fn play_shows_the_players_own_best_on_that_board() {
    let hard = Stored { contest: ["tetris", "items", "hard"], score: 99_000, ..ITEMS };
    let server =
        server_with([Stored { score: 21_200, ..ITEMS }, Stored { player: "bo", score: 50_000, ..ITEMS }, hard]);
    assert_shows(&ada(&server, "tetris items").play("").screen(USUAL), "Best: 21,200");
    assert_shows(&ada(&server, "tetris items difficulty=hard").play("").screen(USUAL), "Best: 99,000");
    assert!(!ada(&server, "tetris classic").play("").screen(USUAL).contains("Best"));
}

#[test]
fn a_result_shows_its_place_and_what_was_good() {
    let score = score_of_that_game();
    assert!(score > 0);
    let result = |earlier: &[(&'static str, i64)]| {
        let server = server_with(earlier.iter().map(|(player, score)| Stored { player, score: *score, ..ITEMS }));
        play_items(&server, speaking(Lang::En)).screen(USUAL)
    };
    assert_shows(&result(&[]), "Game over Best move: Your first result here.");
    assert_shows(&result(&[("ada", 10)]), "New personal best! Last best: 10");
    let earlier = [("ada", 90_000), ("ada", score), ("ada", 10), ("bo", 80_000), ("bo", 20)];
    assert_shows(&result(&earlier), "No. 3 of your 4 Your best: 90,000 No. 4 of 6 in all");
}

#[test]
fn a_good_first_game_looks_as_designed_and_is_not_red() {
    snapshot("tetris_first_result", |capabilities| play_items(&server_with([]), capabilities).screen(USUAL));
    let frame = play_items(&server_with([]), speaking(Lang::En)).frame(USUAL);
    let red = crate::ui::Look::new(Default::default(), speaking(Lang::En)).ink(crate::ui::Ink::Bad).fg;
    assert!(frame.content.iter().filter(|cell| cell.symbol() == "║").all(|cell| Some(cell.fg) != red));
}

#[test]
fn an_experts_figures_are_off_for_beginners_unless_they_are_turned_on() {
    let setting =
        super::sections().into_iter().flat_map(|section| section.settings).find(|one| one.path == "tetris.stats");
    for (choice, for_beginners, in_a_race) in [("auto", false, true), ("on", true, true), ("off", false, false)] {
        let mut server = TestArcade::new();
        server.prefs.set(setting.unwrap(), Value::Choice(choice));
        let has_pace = |mode: &str| {
            let screen = ada(&server, &format!("tetris {mode}")).screen(LARGE);
            screen.contains("Pieces/s")
        };
        assert_eq!(["items", "classic", "two-player"].map(has_pace), [for_beginners; 3], "{choice}");
        assert_eq!(has_pace("sprint"), in_a_race, "{choice}");
    }
}

#[test]
fn a_classic_ending_leads_to_the_long_game_and_the_menu_tells_how_far_it_has_come() {
    let server = TestArcade::new();
    let mut player = ada(&server, "zombie classic").play("Enter g y 800ms");
    assert_shows(&player.screen(USUAL), "Try the Campaign.");
    let mut player = player.play("Right Right Enter Enter Enter 300ms a Enter 300ms g y 800ms Esc Esc");
    assert_shows(&player.screen(USUAL), "Campaign lv 0, finds Expedition not played yet");
}

#[test]
fn the_menu_continues_a_campaign_though_a_short_game_was_saved_later() {
    let server = TestArcade::new();
    drop(ada(&server, "zombie campaign").play("Enter 300ms a Enter 300ms"));
    drop(ada(&server, "zombie classic").play("Enter 300ms"));
    let mut player = ada(&server, "").play("Down Down Down");
    assert_shows(&player.screen(USUAL), "Campaign continue For a new run, pick Zombie.");
    assert_shows(&player.play("Enter").screen(USUAL), "Campaign Day / 30");
}

#[test]
fn one_player_cannot_end_the_count_for_two() {
    let mut game = ada(&TestArcade::new(), "tetris two-player").play("w Up a 1000ms");
    assert_shows(&game.screen(USUAL), "a d s move");
}

#[test]
fn versus_starts_at_the_strength_that_the_results_suggest() {
    let win = Stored { contest: ["tetris", "versus", "normal"], won: true, ..ITEMS };
    let mut options = ada(&server_with([win]), "").play("Enter @Versus Enter");
    assert_shows(&options.screen(USUAL), "Computer ◂ Hard ▸ You are ready for Hard.");
    assert_shows(&options.play("Enter").screen(USUAL), "Computer: Hard");

    let loss = Stored { contest: ["tetris", "versus", "hard"], ..ITEMS };
    let mut lost = ada(&server_with([loss]), "tetris versus difficulty=hard").play(&"Space ".repeat(13)).play("800ms");
    assert_shows(&lost.screen(USUAL), "Normal may be a closer match. Weaker");
    assert_shows(&lost.play("Right Right Right Enter").screen(USUAL), "Computer: Normal");
}

fn dailies() -> Vec<Stored> {
    let tetris = daily::games_of(TODAY).remove(0);
    let division = tetris.start().unwrap().seats().division().join("+").leak();
    let on = |days_ago: i64| Stored { daily: (TODAY - days_ago.days()).to_string(), days_ago, ..ITEMS };
    let leader =
        Stored { player: "bo", contest: ["tetris", tetris.mode.id, division], score: 73_500, won: true, ..on(0) };
    vec![on(4), on(2), on(1), leader]
}

#[test]
fn today_looks_as_designed_and_shares_what_was_played() {
    let after_a_game = |capabilities| {
        let player = server_with(dailies()).connect("ada", "", capabilities).play("@Today Enter 2 Enter g y 800ms");
        player.play("Esc")
    };
    let share = (GAMES.len() + 1).to_string();
    snapshot("today_played", |capabilities| after_a_game(capabilities).screen(USUAL));
    snapshot("today_shared", |capabilities| after_a_game(capabilities).play(&share).screen(USUAL));
    let mut player = after_a_game(speaking(Lang::En));
    assert_shows(&player.screen(USUAL), "★ bo, You: Streak: 3 days");
    let copied = player.play(&share).session.take_clipboard().unwrap();
    assert!(copied.starts_with("Sampan 2027-01-04\nZombie, ") && copied.ends_with("\nStreak: 3 days"), "{copied}");
    assert_eq!(copied.lines().count(), 3);
}

#[test]
fn a_daily_game_shows_the_leaders_result_and_its_own_result_can_be_copied() {
    let mut game = ada(&server_with(dailies()), "").play("@Today Enter 1");
    assert_shows(&game.screen(USUAL), "Best: Daily");
    let copied = game.play("3000ms").play(GIVE_UP).play("Right Right Right Enter").session.take_clipboard().unwrap();
    assert!(copied.starts_with("Sampan 2027-01-04\nTetris, "), "{copied}");
}

fn weeks_of_sprints() -> impl Iterator<Item = Stored> {
    (0..40).map(|game| {
        let won = game % 7 != 3;
        let score = if won { 150_000 - 1500 * game + game * 7919 % 20_000 } else { 9000 };
        Stored { contest: ["tetris", "sprint", ""], score, won, days_ago: 40 - game, ..ITEMS }
    })
}

#[test]
fn the_chart_looks_as_designed_and_opens_on_what_was_played_last() {
    let scores = |capabilities| {
        let earlier = [Stored { score: 500, days_ago: 50, ..ITEMS }];
        server_with(earlier.into_iter().chain(weeks_of_sprints())).connect("ada", "", capabilities).play("@High Enter")
    };
    snapshot("scores_chart", |capabilities| scores(capabilities).screen(USUAL));
    snapshot("scores_chart_large", |capabilities| scores(capabilities).play("Space Space").screen(LARGE));
    let screen = scores(Capabilities { ascii: true, ..speaking(Lang::En) }).screen(USUAL);
    let lost = screen.lines().find(|line| line.contains("lost")).unwrap();
    assert_eq!(lost.matches('x').count(), 6, "a lost race lies apart from every time:\n{screen}");
    assert!(screen.is_ascii() && !screen.contains('?'), "{screen}");
}

#[test]
fn any_board_of_a_year_is_a_few_keys_away() {
    let year = (1..=365).rev().flat_map(|days_ago: i64| {
        let daily = (TODAY - days_ago.days()).to_string();
        ["ultra", "marathon"].map(|mode| Stored {
            contest: ["tetris", mode, ""],
            daily: daily.clone(),
            days_ago,
            ..ITEMS
        })
    });
    let server = server_with(year.chain([ITEMS]));
    let scores = || ada(&server, "").play("@High Enter");
    assert_shows(&scores().play("/ 0 3 1 4 Down Enter").screen(USUAL), "Ultra, daily 2026-03-14");
    assert_shows(&scores().play("/ u l Space 0 3 - 1 4 Enter").screen(USUAL), "Ultra, daily 2026-03-14");
    assert_shows(&scores().play("Right Right Right").screen(USUAL), "◂ Items · Normal ▸");
    assert_shows(&scores().play("/ z z Enter").screen(USUAL), "No board has");
}
