//! Whatever cannot be read or repaired lets nobody in.

use crate::{damage::zero_root_of, support::*};

/// In this arcade bo has removed the key `bo` and kept `tablet`, and cheat is banned with `cheat` and `cheat-spare`.
fn arcade(is_upgraded: bool) -> Home {
    let home = Home::with_fixtures("3/arcade");
    if is_upgraded {
        assert_eq!(home.run("admin players").status, 0);
    }
    home
}

/// The nickname that a key plays under, or none if it is refused.
fn nickname(server: &Server, key: &str) -> Option<String> {
    let mut client = server.connect().log_in("somebody", Some(key)).unwrap().open("--plain");
    client.send("account\rq\r");
    client.exit_status();
    Some(client.raw_text().split_once("Your nickname is ")?.1.split_once('.')?.0.into())
}

fn assert_nobody_who_was_shut_out_gets_in(server: &Server, damage: &str) {
    assert_eq!(["cheat", "cheat-spare"].map(|key| nickname(server, key)), [None, None], "{damage}");
    assert_ne!(nickname(server, "bo").as_deref(), Some("bo"), "{damage}");
}

#[test]
fn the_loss_of_any_one_table_or_index_changes_nothing_of_who_gets_in() {
    for is_upgraded in [false, true] {
        let parts = ["keys", "sqlite_autoindex_keys_1", "keys_by_player", "bans", "sqlite_autoindex_bans_1"];
        for part in parts.into_iter().chain(["accounts", "sqlite_autoindex_accounts_1"]) {
            let home = arcade(is_upgraded);
            zero_root_of(&home, part);
            let server = Server::start(&home, "");
            assert_nobody_who_was_shut_out_gets_in(&server, part);
            let members = ["tablet", "laptop"].map(|key| nickname(&server, key).unwrap_or_default());
            assert_eq!(members, ["bo", "ada"], "{part}");
            assert!(server.log().contains("set aside") && nickname(&server, "newcomer").is_some(), "{part}");
        }
    }
}

#[test]
fn what_a_repair_cannot_know_stays_closed() {
    for damage in [
        "DROP TABLE keys",
        "DROP TABLE bans",
        "DROP TABLE accounts",
        "DROP TABLE keys; PRAGMA user_version = 0",
        "DROP TABLE keys; PRAGMA user_version = 1",
        "DROP TABLE keys; DROP TABLE bans; DROP TABLE accounts",
        "UPDATE bans SET player = player || CAST(x'ff' AS TEXT); DROP TABLE places",
    ] {
        let home = arcade(false);
        home.store().execute_batch(damage).unwrap();
        assert_nobody_who_was_shut_out_gets_in(&Server::start(&home, ""), damage);
    }
    let home = Home::new();
    home.write("data/sampan.db", "not a database".repeat(50));
    assert_nobody_who_was_shut_out_gets_in(&Server::start(&home, ""), "everything");
}

#[test]
fn a_store_that_is_emptied_or_gone_lifts_no_ban() {
    let losses: [fn(&Home); 2] =
        [|home| home.write("data/sampan.db", ""), |home| std::fs::remove_file(home.path("data/sampan.db")).unwrap()];
    for lose in losses {
        let home = arcade(false);
        Server::start(&home, "").stop();
        lose(&home);
        home.make_a_store();
        let server = Server::start(&home, "");
        assert_nobody_who_was_shut_out_gets_in(&server, "an empty store");
        assert!(server.log().contains("admin reopen") && home.run("admin reopen").status == 0);
        assert!(nickname(&server, "newcomer").is_some());
    }
}

#[test]
fn the_host_hears_of_lost_keys_gives_them_back_and_reopens() {
    let home = arcade(true);
    zero_root_of(&home, "keys");
    zero_root_of(&home, "keys_by_player");
    let server = Server::start(&home, "");
    assert!(server.log().contains("lost its keys") && server.log().contains("admin reopen"), "{}", server.log());
    let fingerprint = key("tablet").public_key().fingerprint(Default::default()).to_string();
    server.join("tablet", "").see("Ask the host").see(&fingerprint[..12]);
    server.connect().log_in("guest", None).unwrap().open("").see("─ guest-1 ");

    assert_eq!(home.run(&format!("admin add-key bo {fingerprint}")).status, 0);
    let line = key("laptop").public_key().to_openssh().unwrap();
    assert_eq!(home.run(&format!("admin add-key ada {line} my laptop")).status, 0);
    home.assert_refuses(&format!("admin add-key cy '{line}'"), "opens the account ada already");
    home.assert_refuses("admin add-key cy SHA256:short", "invalid key");
    let played_as = ["tablet", "laptop", "newcomer"].map(|key| nickname(&server, key).unwrap_or_default());
    assert_eq!(played_as, ["bo", "ada", ""]);

    drop(server);
    zero_root_of(&home, "closures");
    let server = Server::start(&home, "");
    assert_eq!(nickname(&server, "newcomer"), None, "a second repair lifts nothing");
    assert!(home.run("admin reopen").out.contains("open again") && nickname(&server, "newcomer").is_some());
}

#[test]
fn a_repair_that_is_cut_short_is_finished_and_never_leaves_an_empty_store() {
    let home = arcade(true);
    std::fs::rename(home.path("data/sampan.db"), home.path("data/sampan.repaired.db")).unwrap();
    home.write("data/sampan.damaged-1.db", "the damaged one, already moved");
    let server = Server::start(&home, "");
    assert_nobody_who_was_shut_out_gets_in(&server, "a repair cut short");
    assert!(nickname(&server, "tablet").is_some() && server.log().contains("sampan.damaged-1.db"));
}

#[test]
fn a_key_whose_account_cannot_be_read_is_told_so_and_not_let_in() {
    let home = arcade(true);
    let server = Server::start(&home, "");
    let mut ada = server.join("ada", "");
    ada.see("─ ada ");
    home.store().pragma_update(None, "user_version", 99).unwrap();
    for command in ["", "scores"] {
        for key in ["cheat", "tablet", "newcomer"] {
            assert_eq!(
                server.join(key, command).see("cannot read or open your account").text().matches("Tetris").count(),
                0
            );
        }
    }
    server.connect().log_in("guest", None).unwrap().open("").see("not let in");
    assert_eq!(home.run("admin kick ada").status, 0);
    ada.see("The host has disconnected you");
    assert_eq!(home.number("SELECT count(*) FROM accounts"), 5);
}

#[test]
fn a_ban_that_cannot_come_by_the_socket_ends_its_sessions_too() {
    let home = arcade(true);
    let server = Server::start(&home, "");
    let mut ada = server.join("ada", "");
    ada.see("─ ada ");
    std::fs::remove_file(home.path("data/admin.sock")).unwrap();
    assert_eq!(home.run("admin ban ada").status, 0);
    ada.see("The host has banned");
}

#[test]
fn a_repair_gives_nobody_a_second_daily_attempt() {
    for damage in [
        |home: &Home| zero_root_of(home, "attempts"),
        |home: &Home| home.store().execute_batch("DROP TABLE attempts").unwrap(),
    ] {
        let (home, daily) = (Home::new(), format!("{} --daily", crate::EASY_RAID));
        let mut server = Server::start(&home, "");
        server.join("ada", &daily).send(crate::WINNING_KEYS).see("New personal best");
        server.stop();
        damage(&home);
        Server::start(&home, "").join("ada", &daily).see("Unranked");
    }
}
