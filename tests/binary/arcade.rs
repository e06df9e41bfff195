//! The arcade, as its players meet it.

use crate::{support::*, *};

pub fn in_the_lobby(server: &Server, name: &str) -> Client {
    let mut client = server.join(name, "");
    client.pick("Lobby").see("Play anyone");
    client
}

pub fn in_a_match(server: &Server) -> [Client; 2] {
    let mut clients = ["ada", "bo"].map(|name| in_the_lobby(server, name));
    clients[0].send("\r").see("Waiting for a rival");
    clients[1].send("\r");
    clients.iter_mut().for_each(|client| _ = client.see("Starting in").see_no("Starting in"));
    clients
}

#[test]
fn a_key_is_an_account_and_keeps_its_nickname() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let join = |user: &str, key: Option<&str>| server.connect().log_in(user, key).unwrap().open("");
    join("A d\x1b'a;", Some("first")).see("─ Ada ").pick("Settings").see("Theme").pick("Theme").see("Colour-blind");
    join("ADA", Some("second")).see("ADA is taken, so you are ADA-2").see("CODE --merge");
    join("ADA", Some("second")).see("─ ADA-2 ").pick("Settings").see("Theme Default");
    join("other", Some("first")).see("─ Ada ").pick("Settings").see("Colour-blind");
    join("guest-7", Some("third")).see("so you are player");
    join("Ada", None).see("─ guest-1 ");
}

#[test]
fn a_session_in_lines_greets_by_name_and_tells_once_of_a_nickname_that_was_taken() {
    let home = Home::with_fixtures("1/arcade");
    let server = Server::start(&home, "");
    let said = [(); 2].map(|()| {
        let mut client = server.connect().log_in("ada", Some("laptop")).unwrap().open("--plain");
        client.send("q\r");
        client.exit_status();
        client.raw_text()
    });
    assert!(said.iter().all(|said| said.starts_with("Welcome, ada-2.")), "{said:?}");
    assert_eq!(said.map(|said| said.contains("ada is taken")), [true, false]);
}

#[test]
fn a_guest_plays_and_leaves_nothing_behind() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut guest = server.connect().log_in("visitor", None).unwrap().open(EASY_RAID);
    guest.send(WINNING_KEYS).see("Victory");
    assert_eq!((home.number("SELECT count(*) FROM results"), home.scores("--all").len()), (1, 0));
    drop(guest);
    eventually("the guest's rows going", || {
        home.number("SELECT (SELECT count(*) FROM runs) + (SELECT count(*) FROM accounts)") == 0
    });
}

#[test]
fn size_language_and_colours_are_each_players_own() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut connection = server.connect().log_in("min", Some("min")).unwrap();
    (connection.window, connection.environment) = (Some((30, 10)), vec![("LANG", "ko_KR.UTF-8"), ("NO_COLOR", "1")]);
    let mut korean = connection.open("tetris");
    korean.see("46x22");
    korean.resize((80, 24)).see("점수");
    let mut english = server.join("ada", "tetris");
    assert!(english.see("Score").raw_text().contains("38;5;") && !korean.raw_text().contains("38;5;"));
    english.send("\x03").assert_restored();
    assert_eq!(english.exit_status(), 0);
}

#[test]
fn a_dropped_link_or_a_restart_loses_no_game() {
    let home = Home::new();
    let mut server = Server::start(&home, "");
    let host_key = home.read("data/host_key");
    assert_eq!(home.mode("data/host_key"), 0o600);
    server.join("ada", "raid --boss-hp 200").see("Name").send("Ada\r100,100\r2").see("180/200");
    server.join("bo", "raid --continue").see("no unfinished raid game");
    let mut playing = server.join("ada", "tetris --mode classic");
    playing.see("Score").send("  ").see("Pieces 3");
    assert_eq!(server.stop(), Some(0));
    playing.see("The arcade is closing").assert_restored();

    let server = Server::start(&home, "");
    assert_eq!(home.read("data/host_key"), host_key);
    server.join("ada", "raid --continue").see("180/200");
    server.join("ada", "tetris --continue").see("Paused").see("Pieces 3");
}

#[test]
fn a_link_that_goes_silent_pauses_the_game_and_is_then_dropped() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (relay_port, cut) = server.relay();
    let mut client =
        server.connect_with(relay_port, Default::default()).log_in("ada", Some("ada")).unwrap().open("tetris");
    client.see("Score").send(" ").see("Pieces 2");
    cut.send(()).unwrap();
    eventually("the server letting go", || server.log().contains("left"));
    assert!(home.number("SELECT clock FROM runs") < 10_000, "the game stopped well before the connection did");
}

#[test]
fn a_run_that_is_scouted_on_a_second_connection_is_kept_twice_and_ranks_nowhere() {
    let home = Home::new();
    let server = Server::start(&home, "");
    server.join("ada", EASY_RAID).send("1").see("90/100");
    let [mut scout, mut follower] = [(); 2].map(|()| server.join("ada", "raid --continue"));
    follower.see("90/100");
    scout.send("111").see("60/100");
    follower.send("1").see("also been played on").send(&WINNING_KEYS[2..]).see("Not ranked: part");
    scout.send(&WINNING_KEYS[4..]).see("Not ranked: part");
    assert_eq!((home.scores("").len(), home.scores("--all").len()), (0, 2));
}

#[test]
fn leaderboards_and_their_replays_are_shared() {
    let home = Home::new();
    let server = Server::start(&home, "");
    server.join("ada", EASY_RAID).send(WINNING_KEYS).see("Victory");
    let mut bo = server.join("bo", "");
    bo.pick("High scores").see("1 ada 100").see("Games 0").send("\x1b[3~\r").see("Replay").see("Victory");
    assert_eq!(home.scores("")[0]["player"], "ada");
}

#[test]
fn a_challenge_leads_to_a_match_a_result_each_and_a_rematch() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (mut ada, mut bo) = (in_the_lobby(&server, "ada"), server.join("bo", ""));
    ada.see("bo is here").pick("bo").see("has your challenge");
    bo.see("ada challenges you").pick("Lobby").see("Play anyone").pick("ada");
    bo.see("Against ada").see_no("Starting in").send(TOP_OUT).see("You lose");
    ada.see("You win").send("\r").see("has your challenge");
    let results = home.scores("tetris");
    assert_eq!(
        results.iter().map(|result| [&result["player"], &result["ending"]]).collect::<Vec<_>>(),
        [["ada", "finished"], ["bo", "topped_out"]]
    );
    for result in results {
        home.run(&format!("replay export {} match.replay", result["id"]));
        assert_eq!(home.run("replay verify match.replay").status, 0);
    }
    bo.send("\r").see("Against ada").see_no("Starting in").send([ESC, "y"].concat()).see("Gave up");
    ada.see("your rival forfeits");
}

#[test]
fn a_player_who_drops_can_come_back_within_the_grace() {
    let home = Home::new();
    let server = Server::start(&home, "--grace-seconds 60");
    let [mut ada, bo] = in_a_match(&server);
    drop(bo);
    ada.see("bo has dropped");
    server.join("bo", "").see("Against ada").see_no("Starting in").send(TOP_OUT).see("You lose");
    ada.see("You win");
}

#[test]
fn a_player_who_stays_away_forfeits() {
    let home = Home::new();
    let server = Server::start(&home, "--grace-seconds 1");
    let [mut ada, bo] = in_a_match(&server);
    drop(bo);
    ada.see("your rival forfeits").send("\r").see("Your rival has left");
    assert_eq!(home.scores("").iter().map(|result| &result["ending"]).collect::<Vec<_>>(), ["finished", "gave_up"]);
}

#[test]
fn a_game_can_be_watched_until_its_player_says_no() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (mut ada, mut bo) = (server.join("ada", EASY_RAID), in_the_lobby(&server, "bo"));
    bo.see("ada plays Raid").send([DOWN, "\t"].concat()).see("Watching ada").see("100/100");
    ada.send("11").see("80/100");
    bo.send("1").see("80/100");
    ada.send(ESC).see("Paused").pick("Settings").see("Theme").pick("Others may watch");
    bo.see("no game to watch").send(ESC).see("plays Raid in private");
    assert_eq!(home.actions(1).len(), 2);
}

#[test]
fn a_watcher_of_a_match_sees_both_names_and_who_won() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [_ada, mut bo] = in_a_match(&server);
    let mut watcher = in_the_lobby(&server, "cy");
    watcher.see("ada plays against bo").send([DOWN, "\t"].concat()).see("━ ada ━").see("━ bo ━");
    bo.send(TOP_OUT);
    watcher.see("ada wins the match");
}

#[test]
fn a_match_goes_on_behind_help_and_so_does_the_rivals_grace() {
    let home = Home::new();
    let server = Server::start(&home, "--grace-seconds 1");
    let [mut ada, bo] = in_a_match(&server);
    ada.send("?").see("The match goes on");
    drop(bo);
    eventually("both results", || home.scores("").len() == 2);
    ada.send(ESC).see("your rival forfeits");
}

#[test]
fn a_silent_link_makes_the_match_wait_and_a_new_connection_takes_the_seat() {
    let home = Home::new();
    let server = Server::start(&home, "--grace-seconds 60");
    let (port, cut) = server.relay();
    let mut bo = server.connect_with(port, Default::default()).log_in("bo", Some("bo")).unwrap().open("");
    bo.pick("Lobby").see("Play anyone").send("\r");
    let mut ada = in_the_lobby(&server, "ada");
    ada.send("\r").see("Starting in").see_no("Starting in");
    cut.send(()).unwrap();
    ada.see("bo has dropped");
    assert!(!server.log().contains("left"), "the old connection has not been given up yet");
    server.join("bo", "").see("Against ada").see_no("Starting in").send(TOP_OUT).see("You lose");
    ada.see("You win").see("Victory");
}

#[test]
fn one_key_cannot_play_itself() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut first, mut second] = [(); 2].map(|()| in_the_lobby(&server, "ada"));
    first.send("\r").see("Waiting for a rival");
    second.send("\r").see("Waiting for a rival").pick("is you").see("cannot play against yourself");
}

#[test]
fn a_known_key_gets_in_with_its_privacy_while_the_store_is_locked() {
    let home = Home::with_fixtures("1/arcade");
    let server = Server::start(&home, "");
    let store = home.store();
    store.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut ada = server.join("ada", "");
    ada.see("─ ada ").send("1").see("Score");
    in_the_lobby(&server, "bo").see("ada plays Tetris in private");
}

#[test]
fn the_host_hears_of_a_game_that_the_store_cannot_take_yet() {
    let home = Home::with_fixtures("1/arcade");
    let server = Server::start(&home, "");
    let store = home.store();
    store.execute_batch("BEGIN IMMEDIATE").unwrap();
    server.join("ada", EASY_RAID).see("Physical").send("1").see("90/100").send("\x03");
    eventually("the log's line", || server.log().contains("unsaved/raid-"));
}

#[test]
fn stored_settings_that_cannot_be_read_are_named_kept_and_private() {
    let home = Home::with_fixtures("1/arcade");
    let later = "theme = 'mono'\nsparkles = true\n";
    home.store().execute("UPDATE accounts SET settings = ? WHERE nickname = 'bo'", [later]).unwrap();
    let server = Server::start(&home, "");
    let mut bo = server.join("bo", "");
    bo.see("unknown setting").pick("Settings").see("Monochrome").pick("Mouse").see("Cannot save: your stored settings");
    bo.send([ESC, "1"].concat()).see("Score");
    in_the_lobby(&server, "ada").see("bo plays Tetris in private");
    assert_eq!(
        home.number(&format!("SELECT settings = '{}' FROM accounts WHERE nickname = 'bo'", later.replace('\'', "''"))),
        1
    );
}

#[test]
fn long_replays_hold_up_no_newcomer_and_no_save_and_can_be_left() {
    let home = Home::with_fixtures("1/arcade");
    let lengthen = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 299999)
        INSERT OR REPLACE INTO moves SELECT 2, i, 0, 'cw' FROM n; UPDATE runs SET length = 300000 WHERE id = 2";
    home.store().execute_batch(lengthen).unwrap();
    let server = Server::start(&home, "");
    let mut viewer = server.join("bo", "");
    viewer.pick("High scores").see("1 ada").send(["\r", ESC].concat().repeat(500)).see("Loading");
    server.join("dee", EASY_RAID).send(WINNING_KEYS).see("New personal best");
    drop(viewer);
    eventually("both sessions' end, with hundreds of replays unopened", || server.log().matches("left").count() == 2);
}
