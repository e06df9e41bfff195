//! What a member of an arcade has: an account with its keys, the boards, a daily game and rooms.

use serde_json::{Value, json};

use crate::{arcade::in_the_lobby, support::*, *};

fn code_of(client: &mut Client) -> String {
    let screen = client.pick("Add a key").see("link ").text();
    screen.split("link ").nth(1).unwrap().split_whitespace().next().unwrap().into()
}

fn with_no_terminal(server: &Server, name: &str, command: &str) -> String {
    let mut connection = server.connect().log_in(name, Some(name)).unwrap();
    connection.window = None;
    let mut client = connection.open(command);
    assert_eq!(client.exit_status(), 0, "{}", client.raw_text());
    client.raw_text()
}

#[test]
fn a_code_adds_a_key_once_and_a_removed_key_is_a_stranger() {
    let home = Home::with_fixtures("1/arcade");
    let server = Server::start(&home, "");
    let mut ada = server.join("ada", "");
    ada.pick("Account").see("in use");
    let code = code_of(&mut ada);
    server.join("laptop", "link 2222-2222-2222").see("That code is wrong");
    assert!(
        with_no_terminal(&server, "laptop", &format!("link {}", code.to_lowercase())).contains("opens the account ada")
    );
    ada.see("A key has been added").see_no("link ");
    server.join("thief", &format!("link {code}")).see("That code is wrong");
    server.join("laptop", "raid --continue").see("170/200");

    let mut laptop = server.join("laptop", "");
    laptop
        .see("─ ada ")
        .pick("Account")
        .see("in use")
        .send(DOWN)
        .send(DOWN)
        .send("\x7f")
        .see("Remove this key")
        .send("y");
    ada.see("This key no longer");
    server.join("ada", "raid --continue").see("no unfinished raid game");
    assert_eq!(home.number("SELECT count(*) FROM accounts WHERE nickname = 'ada-2'"), 1);
    server.join("laptop", "").see("─ ada ");
}

#[test]
fn of_the_keys_that_send_one_code_at_once_one_is_added() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.join("ada", "");
    ada.pick("Account");
    let link = format!("link {}", code_of(&mut ada));
    // While the store is locked the first key's write waits, so the others surely come before its end.
    let store = home.store();
    let connections = ["one", "two", "three"].map(|name| server.connect().log_in(name, Some(name)).unwrap());
    store.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut clients = connections.map(|connection| connection.open(&link));
    eventually("two refusals", || server.log().matches("status=2").count() >= 2);
    drop(store);
    let added = clients.iter_mut().map(Client::exit_status).filter(|status| *status == 0).count();
    assert!(added <= 1 && home.number("SELECT count(*) FROM keys") == 1 + added as i64);
}

#[test]
fn a_code_that_comes_by_a_key_of_its_own_account_fails_and_is_kept() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.join("ada", "");
    ada.pick("Account");
    let link = format!("link {}", code_of(&mut ada));
    let mut again = server.join("ada", &link);
    assert!(again.exit_status() == 2 && again.raw_text().contains("ada already"));
    assert!(again.raw_text().contains("IdentitiesOnly"));
    assert!(with_no_terminal(&server, "laptop", &link).contains("now opens the account ada"));
}

#[test]
fn a_second_account_joins_the_first_with_its_games_only_when_told_to() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.join("ada", "");
    ada.pick("Account");
    let code = code_of(&mut ada);
    let mut second = server.join("laptop", EASY_RAID);
    second.send(WINNING_KEYS).see("Victory");
    server.join("laptop", &format!("link {code}")).see("add --merge");
    server.join("laptop", &format!("link {code} --merge")).see("other sessions first");
    second.send("\x03");
    second.exit_status();
    with_no_terminal(&server, "laptop", &format!("link {code} --merge"));
    assert_eq!((&home.scores("")[0]["player"], home.number("SELECT count(*) FROM accounts")), (&json!("ada"), 1));
}

#[test]
fn a_nickname_changes_unless_it_is_taken_or_not_allowed() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut bo = in_the_lobby(&server, "bo");
    let mut ada = server.join("ada", "");
    ada.pick("Account").pick("Nickname").see("Use 1 to 12").send("\x15BO\r").see("That nickname is taken");
    ada.send("\x15a b\r").see("Use 1 to 12").send("\x15 철수 \r").see_no("Use 1 to 12").see("철수");
    bo.see("철수");
    server.join("ada", "").see("─ 철수 ");
}

#[test]
fn an_account_is_looked_after_in_lines_too() {
    let home = Home::new();
    let server = Server::start(&home, "");
    server.join("bo", "").see("Tetris");
    let mut ada = server.join("ada", "--plain");
    ada.see("type account").send(" Account\r").see("Your nickname is ada").see("in use");
    ada.send("nickname\rBO\r").see("That nickname is taken").send("a b\r").see("Use 1 to 12");
    ada.send(" Ada_L \r").see("You are now Ada_L");

    let screen = ada.send("add\r").see("It works once").text();
    let link = screen.lines().find(|line| line.starts_with("link ")).unwrap();
    assert!(with_no_terminal(&server, "laptop", link).contains("opens the account Ada_L"));
    let mut laptop = server.join("laptop", "");
    laptop.see("─ Ada_L ");
    ada.send("\r")
        .see("2. SHA256:")
        .send("remove 3\r")
        .see("no such answer or key")
        .send("remove 1\r")
        .see("cannot remove itself");
    ada.send("remove 2\rn\r\rremove 2\ry\r");
    laptop.see("This key no longer");
    assert_eq!(home.number("SELECT count(*) FROM keys"), 2);

    server.connect().log_in("guest", None).unwrap().open("--plain").send("account\r").see("Only a player with a key");
}

#[test]
fn the_boards_print_over_ssh_with_no_terminal_and_no_account() {
    let home = Home::with_fixtures("1/arcade");
    let server = Server::start(&home, "");
    let table = with_no_terminal(&server, "stranger", "scores tetris");
    assert!(table.contains("Tetris: Versus") && table.contains("ada") && !table.contains(['\r', '\x1b']), "{table}");
    let printed: Vec<Value> = serde_json::from_str(&with_no_terminal(&server, "stranger", "scores --json")).unwrap();
    let ranked = home.scores("");
    assert!(printed.len() > 1 && printed.iter().all(|result| ranked.contains(result)));
    assert_eq!(home.number("SELECT count(*) FROM accounts"), 3);
}

const DAILY: &str = "tetris --mode classic --daily";

fn top_out(client: &mut Client) {
    client.send(TOP_OUT).see("Game over");
}

#[test]
fn a_daily_game_is_the_arcades_own_and_only_the_first_attempt_counts() {
    let home = Home::new();
    let server = Server::start(&home, "");
    top_out(&mut server.join("ada", DAILY));
    let mut again = server.join("ada", DAILY);
    again.see("Unranked");
    top_out(&mut again);
    again.see("first attempt");
    // A look is an attempt, even if its save is thrown away.
    let mut bo = server.join("bo", DAILY);
    bo.see("Score").send("r").see("Finish it, or give up").send("\x03");
    bo.exit_status();
    server
        .join("bo", "")
        .pick("Saved games")
        .see("(daily)")
        .send("\x7f")
        .see("for good")
        .send("y")
        .see("Nothing is unfinished");
    let mut bo = server.join("bo", DAILY);
    bo.see("Unranked");
    top_out(&mut bo);
    let ranked: Vec<(Value, Value)> =
        home.scores("--all").iter().map(|result| (result["player"].clone(), result["ranked"].clone())).collect();
    assert_eq!(ranked, [(json!("ada"), json!(true)), (json!("ada"), json!(false)), (json!("bo"), json!(false))]);

    assert_eq!(home.number("SELECT count(DISTINCT setup) FROM runs"), 1);
    home.run("replay export 1 daily.replay");
    let public = &home.pipe(&format!("script {DAILY}"), "").json()[0]["seed"];
    assert!(!home.read("daily.replay").contains(&format!("seed {public}\n")));
    assert!(home.run("replay verify daily.replay").out.starts_with("ok: "));
    server.join("ada", "").pick("Today").see("Streak: 1 day").pick("Zombie").see("Daily");
}

#[test]
fn others_daily_games_open_once_ones_own_is_played_and_an_unfinished_one_goes_on() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.join("ada", DAILY);
    top_out(&mut ada);
    let try_to_watch = |expected: &str| {
        in_the_lobby(&server, "bo")
            .see("plays Tetris")
            .send(DOWN)
            .see("Tab watch")
            .send("\t")
            .see("Watching ada")
            .see(expected);
        server.join("bo", "").pick("High scores").see("1 ada").send("\r").see(expected);
    };
    try_to_watch("once you have played");
    let mut bo = server.join("bo", DAILY);
    bo.see("Score").send(" ").see("Pieces 2").send("\x03");
    bo.exit_status();
    try_to_watch("once you have played");
    let mut bo = server.join("bo", DAILY);
    bo.see("Paused").send("p").see("Pieces 2");
    bo.send(format!("{LEFT}{LEFT}{LEFT} "));
    top_out(&mut bo);
    assert_eq!(home.scores("").len(), 2);
    try_to_watch("┃");
}

#[test]
fn a_room_plays_with_a_bot_and_leaves_one_row_a_rating_and_replays_that_verify() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut ada, mut bo, mut cy] = ["ada", "bo", "cy"].map(|name| in_the_lobby(&server, name));
    ada.see("cy").pick("Open a room").see("Last one standing");
    for member in [&mut bo, &mut cy] {
        member.see("has a room").pick("ada").see("Waiting for its opener");
    }
    ada.see("3 cy").send("\r").see("Against bo, cy").see("(Normal A)");
    let mut watcher = in_the_lobby(&server, "di");
    watcher.see("plays against bo, cy");
    cy.see("Starting in").see_no("Starting in").send(TOP_OUT).see("Out: no. 4").send(ESC).see("Play anyone");
    bo.send(TOP_OUT).see("Out: no. 3");
    ada.send(TOP_OUT).see("You came no. 2 of 4");

    watcher.see_no("plays against");
    bo.see("Rematch").send("\r").see("Last one standing");
    ada.see("bo has opened the room again").send("\r").see("2 ada");
    watcher
        .pick("Standings")
        .see("1 ada")
        .see("3 cy")
        .send("\t")
        .see("4 seats: 2.ada 3.bo 4.cy")
        .send("\r")
        .see("Replay");
    for result in home.scores("--all") {
        home.run(&format!("replay export {} exported", result["id"]));
        assert!(home.run("replay verify exported").out.starts_with("ok: "), "{result}");
    }
    assert_eq!(home.scores("--all").len(), 3);
}

#[test]
fn a_daily_attempt_is_saved_and_ranked_though_the_players_share_is_full() {
    let home = Home::new();
    let server = Server::start(&home, "--max-stored-kib 1");
    server.join("ada", EASY_RAID).send(WINNING_KEYS).see("Victory");
    let mut ada = server.join("ada", DAILY);
    ada.see("Score").send(" ").see("Pieces 2").send("\x03");
    ada.exit_status();
    let mut ada = server.join("ada", DAILY);
    ada.see("Paused").send("p").see("Pieces 2");
    top_out(&mut ada);
    assert_eq!(home.scores("tetris")[0]["ranked"], true);
}
