//! Looking after an arcade: admin, the key file, limits on accounts, and a stop.

use serde_json::{Value, json};

use crate::{support::*, *};

fn admin(home: &Home, order: &str) -> String {
    let ran = home.run(&format!("admin {order}"));
    assert_eq!(ran.status, 0, "{order}: {}", ran.err);
    ran.out
}

fn listed(home: &Home, list: &str, field: &str) -> Value {
    let rows: Vec<Value> = serde_json::from_str(&admin(home, &format!("{list} --json"))).unwrap();
    rows.iter().map(|row| row[field].clone()).collect()
}

#[test]
fn the_host_sees_who_is_here_and_tells_renames_and_kicks_them() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.join("ada", "");
    ada.see("─ ada ");
    let mut bo = server.join("bo", "zombie --plain");
    bo.see("Day 1");
    assert_eq!(listed(&home, "who", "nickname"), json!(["ada", "bo"]));
    assert!(admin(&home, "who").contains("127.0.0.1"));

    assert!(admin(&home, "notice 'Pizza \x1b[2J' at six").contains('2'));
    for client in [&mut ada, &mut bo] {
        client.see(r"From the host: Pizza \u{1b}[2J at six");
    }
    admin(&home, "rename ' ADA ' 에이다");
    ada.see("에이다");
    admin(&home, "kick bo");
    assert_eq!(bo.exit_status(), 1);
    bo.see("The host has disconnected you");
    server.join("bo", "").see("─ bo ");
    assert!(server.log().contains("Kick") && server.log().contains("Rename"));
}

#[test]
fn the_hosts_nickname_stays_through_a_restart_and_a_merge_until_the_host_frees_it() {
    let home = Home::with_fixtures("1/arcade");
    admin(&home, "rename bo polite");
    let server = Server::start(&home, "");
    server
        .join("bo", "")
        .pick("Account")
        .pick("Nickname")
        .see("Use 1 to 12")
        .send("\x15rude\r")
        .see("The host has set");

    let mut other = server.join("rude", "--plain");
    let said = other.send("account\radd\r").see("It works once").text();
    let link = format!("{} --merge", said.lines().find(|line| line.starts_with("link ")).unwrap());
    eventually("bo's leaving", || listed(&home, "who", "nickname") == json!(["rude"]));
    server.join("bo", &link).see("now opens the account polite");
    other.send("nickname\rrude\r").see("The host has set");

    admin(&home, "free-name polite");
    other.send("nickname\rnice\r").see("You are now nice");
}

#[test]
fn no_direction_control_reaches_a_player_or_the_log() {
    let home = Home::new();
    home.write("keys\u{202e}", key("ada").public_key().to_openssh().unwrap());
    let server = Server::start(&home, "--authorized-keys keys\u{202e}");
    let mut ada = server.join("ada", "");
    ada.see("─ ada ");
    admin(&home, "notice 'Tea \u{202e}at six'");
    ada.see(r"Tea \u{202e}at six");
    std::fs::write(home.path("keys\u{202e}"), format!("\u{2066}x {}", key("bo").public_key().to_openssh().unwrap()))
        .unwrap();
    eventually("the bad line's report", || server.log().contains(r"keys\u{202e}, line 1: the option '\u{2066}x'"));
    assert!(!(server.log() + &ada.raw_text()).contains(['\u{202e}', '\u{2066}']));
}

#[test]
fn a_ban_is_at_once_and_takes_a_player_off_the_boards_until_it_is_lifted() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut cheat = server.join("cheat", EASY_RAID);
    cheat.send(WINNING_KEYS).see("Victory");
    assert!(server.log().contains("result") && home.scores("").len() == 1);
    admin(&home, "ban cheat");
    cheat.see("The host has banned");
    for command in ["", "scores"] {
        server.join("cheat", command).see("The host has banned");
    }
    server.join("ada", "scores").see("No results yet");
    assert_eq!((home.scores("").len(), listed(&home, "players", "banned")), (0, json!([true])));

    drop(server);
    admin(&home, "unban cheat");
    assert_eq!((home.scores("").len(), listed(&home, "who", "nickname")), (1, json!([])));
    assert!(home.run("admin who").err.contains("no arcade is running"));
    admin(&home, "remove-result 1");
    assert!(home.scores("--all").is_empty() && home.number("SELECT count(*) FROM move_blocks") == 0);
}

/// SQLite syncs a commit to the disk before it returns if `synchronous` is FULL, which is 2.
#[test]
fn a_result_an_account_a_key_and_an_order_are_synced_to_the_disk_and_a_move_is_not() {
    let home = Home::new();
    home.make_a_store();
    home.store().execute_batch("CREATE TABLE writes (name, synchronous)").unwrap();
    for table in ["results", "accounts", "keys", "bans", "moves"] {
        let note = format!("INSERT INTO writes SELECT '{table}', synchronous FROM pragma_synchronous");
        home.store()
            .execute_batch(&format!("CREATE TRIGGER on_{table} AFTER INSERT ON {table} BEGIN {note}; END"))
            .unwrap();
    }
    let server = Server::start(&home, "");
    server.join("ada", EASY_RAID).send("1").see("90/100").send(&WINNING_KEYS[1..]).see("Victory");
    admin(&home, "ban ada");
    let least = |table: &str| home.number(&format!("SELECT min(synchronous) FROM writes WHERE name = '{table}'"));
    assert_eq!(["results", "accounts", "keys", "bans", "moves"].map(least), [2, 2, 2, 2, 1]);
}

#[test]
fn a_backup_of_a_running_arcade_is_a_private_store() {
    let home = Home::new();
    let server = Server::start(&home, "");
    server.join("ada", EASY_RAID).send(WINNING_KEYS).see("Victory");
    let copy = Home::new();
    copy.write("data/empty", "");
    admin(&home, &format!("backup '{}'", copy.path("data/sampan.db").display()));
    assert_eq!((copy.mode("data/sampan.db"), copy.scores("")), (0o600, home.scores("")));
    home.assert_refuses("admin backup data/host_key", "exists");
}

#[test]
fn a_bad_order_is_refused_with_its_cause() {
    Home::new().assert_refuses("admin players", "there is no store");
    let home = Home::with_fixtures("1/arcade");
    for (order, cause) in [
        ("ban nobody", "no player 'nobody'"),
        ("rename ada BO", "'BO' is taken"),
        ("rename ada guest-9", "is taken"),
        ("rename ada \"x'; DROP TABLE runs\"", "use 1 to 12"),
        ("remove-result 999", "no game with id 999"),
        ("kick ada", "not running"),
        ("notice hello", "not running"),
    ] {
        home.assert_refuses(&format!("admin {order}"), cause);
    }
    let server = Server::start(&home, "");
    home.assert_refuses("admin kick ada", "not connected");
    home.assert_refuses(&format!("admin notice {}", "x".repeat(121)), "over the limit");
    server.join("ada", "admin ban bo").see("with no shell");
    assert_eq!(home.mode("data/admin.sock"), 0o600);
}

#[test]
fn a_second_server_on_one_folder_is_refused_and_touches_nothing() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut guest = server.connect().log_in("guest", None).unwrap().open(EASY_RAID);
    guest.send("1").see("90/100");
    home.assert_refuses("serve --listen 127.0.0.1:0", "another arcade is running");
    assert_eq!((home.number("SELECT count(*) FROM runs"), listed(&home, "who", "nickname")), (1, json!(["guest-1"])));

    std::fs::remove_file(home.path("data/admin.sock")).unwrap();
    home.assert_refuses("serve --listen 127.0.0.1:0", "another arcade is running");
    drop(server);
    Server::start(&home, "").join("ada", "").see("Tetris");
}

#[test]
fn a_data_folder_may_have_a_long_path() {
    let home = Home::new();
    let sampan = |depth: usize| format!("'{SAMPAN}' --data-dir {}", "a-folder-with-a-long-name/".repeat(depth));
    let run = |depth: usize, order: &str| home.command(&format!("{} {order}", sampan(depth))).output().unwrap();
    let mut server = Server::start_with(&home, &format!("{} serve --listen 127.0.0.1:0", sampan(12)));
    let mut ada = server.join("ada", "");
    ada.see("─ ada ");
    assert!(run(12, "admin ban ada").status.success());
    ada.see("The host has banned");
    server.stop();
    assert!(run(12, "admin unban ada").status.success());

    let refusal = String::from_utf8(run(24, "serve --listen 127.0.0.1:0").stderr).unwrap();
    assert!(refusal.contains("path is over the limit of 480 bytes"), "{refusal}");
}

#[test]
fn only_the_owner_of_the_folder_gives_orders() {
    let home = Home::unprivileged();
    let _server = Server::start(&home, "");
    home.set_mode("data", 0o777);
    let expected = if rustix::process::geteuid().is_root() { "only the owner" } else { "Nobody" };
    home.play_unprivileged("admin who").see(expected);
}

#[test]
fn the_key_file_is_followed_and_what_cannot_be_read_of_it_lets_nobody_in() {
    let home = Home::new();
    let list = |names: &[&str]| {
        names.iter().map(|name| key(name).public_key().to_openssh().unwrap() + "\r\n").collect::<String>()
    };
    home.write("keys", list(&["ada", "bo"]));
    let server = Server::start(&home, "--authorized-keys keys");
    let lets_in = |name: &str| server.connect().log_in(name, Some(name)).is_some();
    let (mut ada, mut bo) = (server.join("ada", ""), server.join("bo", ""));
    bo.see("Tetris");
    let waiting = server.connect().log_in("bo", Some("bo")).unwrap();

    home.write("keys", format!("\u{feff}{}", list(&["ada", "cy"])));
    assert_eq!(["ada", "bo", "cy"].map(lets_in), [true, false, true]);
    bo.see("This key no longer");
    waiting.open("").see("This key no longer");

    home.write("keys", format!("{}form=\"192.0.2.1\" {}", list(&["ada"]), list(&["bo"])));
    assert_eq!(["ada", "bo", "cy"].map(lets_in), [true, false, false]);
    assert!(server.log().contains("keys, line 2: the option 'form'"));

    std::fs::remove_file(home.path("keys")).unwrap();
    assert!(!lets_in("ada") && server.log().contains("nobody is let in"));
    ada.pick("Settings").see("Theme");
    home.write("keys", list(&["ada"]));
    assert!(lets_in("ada"));
}

#[test]
fn new_accounts_are_limited_in_all_and_by_address_and_old_ones_and_guests_are_not() {
    for (option, refusal) in [("--max-accounts 1", "no more accounts"), ("--max-new-accounts 1", "1 an hour")] {
        let home = Home::new();
        let server = Server::start(&home, option);
        server.join("ada", "").see("─ ada ");
        server.join("bo", "").see(refusal);
        server.join("ada", "").see("─ ada ");
        server.connect().log_in("guest", None).unwrap().open("").see("─ guest-1 ");
    }
}

#[test]
fn thirty_people_in_one_room_fit_the_defaults() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut club: Vec<Client> = (0..30).map(|number| server.join(&format!("p{number}"), "--plain")).collect();
    club.iter_mut().for_each(|member| _ = member.see("Three games"));
    assert_eq!(listed(&home, "who", "nickname").as_array().unwrap().len(), 30);
}

#[test]
fn a_stop_warns_everybody_and_a_match_goes_on_after_the_restart() {
    let home = Home::new();
    let mut server = Server::start(&home, "");
    let [mut ada, bo] = arcade::in_a_match(&server);
    ada.send("  ").see_blocks_in_a_match(12);
    assert_eq!(server.stop(), Some(0));
    assert!(ada.see("The arcade is closing").raw_text().contains("closes"));
    drop((ada, bo));
    assert!(home.scores("--all").is_empty() && !home.path("data/admin.sock").exists());

    let server = Server::start(&home, "");
    let mut ada = server.join("ada", "");
    ada.see("bo has dropped");
    let mut bo = server.join("bo", "");
    bo.see("Starting in").see_no("Starting in").send(ESC).see("Forfeit").send("y");
    ada.see("Victory").see("Pieces 2");
    eventually("a rated match", || home.number("SELECT is_rated FROM matches") == 1);
}
