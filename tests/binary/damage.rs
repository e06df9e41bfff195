//! Stores that are damaged.

use std::os::unix::fs::FileExt;

use crate::{support::*, *};

const PAGE: usize = 4096;

fn zero_page(home: &Home, query: &str) {
    let page = home.number(query) as u64;
    let file = std::fs::File::options().write(true).open(home.path("data/sampan.db")).unwrap();
    file.write_all_at(&[0; PAGE], (page - 1) * PAGE as u64).unwrap();
}

pub fn zero_root_of(home: &Home, table: &str) {
    zero_page(home, &format!("SELECT rootpage FROM sqlite_schema WHERE name = '{table}'"));
}

fn is_set_aside(home: &Home) -> bool {
    home.path("data/sampan.damaged-1.db").exists()
}

#[test]
fn a_store_beyond_reading_is_set_aside_and_never_deleted() {
    let home = Home::new();
    let mut pages_overwritten = fixtures("1").remove("sampan.db").unwrap();
    pages_overwritten[PAGE..].fill(0xab);
    for (number, damaged) in [(1, b"not a database, but somebody's bytes".repeat(9)), (2, pages_overwritten)] {
        home.write("data/sampan.db", &damaged);
        let mut pty = home.play(EASY_RAID);
        pty.see(&format!("set aside as sampan.damaged-{number}.db")).send(WINNING_KEYS).see("New personal best");
        pty.quit();
        assert_eq!(std::fs::read(home.path(&format!("data/sampan.damaged-{number}.db"))).unwrap(), damaged);
    }
}

#[test]
fn reading_renames_nothing_and_playing_carries_over_every_result_and_account() {
    let damages: [fn(&Home); 8] = [
        |home| zero_root_of(home, "accounts"),
        |home| zero_root_of(home, "results"),
        |home| zero_root_of(home, "results_by_rank"),
        |home| zero_root_of(home, "runs"),
        |home| home.store().execute_batch("ALTER TABLE results RENAME score TO scorf").unwrap(),
        |home| home.store().execute_batch("ALTER TABLE moves RENAME at TO au").unwrap(),
        |home| home.store().execute_batch("PRAGMA user_version = 0").unwrap(),
        |home| home.store().execute_batch("UPDATE results SET details = details || CAST(x'ff' AS TEXT)").unwrap(),
    ];
    for (number, damage) in damages.into_iter().enumerate() {
        let home = Home::with_fixtures("1/arcade");
        let results = || {
            let summary =
                |result: &serde_json::Value| ["id", "player", "score", "ending"].map(|field| result[field].to_string());
            home.scores("").iter().map(summary).collect::<Vec<_>>()
        };
        let before = results();
        damage(&home);
        let bytes = std::fs::read(home.path("data/sampan.db")).unwrap();
        assert_eq!(results(), before, "damage {number}");
        home.run("replay export 1 out");
        assert!(
            !is_set_aside(&home) && std::fs::read(home.path("data/sampan.db")).unwrap() == bytes,
            "damage {number}"
        );

        let mut pty = home.play("");
        pty.pick("High scores")
            .see("1 ada")
            .send([ESC, "3100\rKim\r200,0\r", WINNING_KEYS].concat())
            .see("New personal best");
        pty.quit();
        assert!(is_set_aside(&home) && home.run("scores").err.is_empty(), "damage {number}");
        assert!(before.iter().all(|result| results().contains(result)), "damage {number}");
        assert_eq!(home.number("SELECT count(*) FROM accounts"), 3);
    }
}

#[test]
fn an_account_that_has_lost_its_settings_is_private() {
    let home = Home::with_fixtures("1/arcade");
    zero_root_of(&home, "accounts");
    home.play("").pick("High scores").see("1 ada");
    assert_eq!(home.number("SELECT count(*) FROM accounts WHERE settings LIKE 'watchers = false%'"), 3);
}

#[test]
fn a_bad_page_in_the_middle_costs_only_its_own_rows() {
    let home = Home::new();
    home.add_results(2000);
    zero_page(&home, "SELECT pageno FROM dbstat WHERE name = 'results' AND pagetype = 'leaf' LIMIT 1 OFFSET 9");
    let ran = home.run("scores --json");
    assert!(
        ran.err.contains("damaged") && (1900..2000).contains(&ran.json()[0].as_array().unwrap().len()),
        "{}",
        ran.err
    );
}

#[test]
fn a_copy_that_is_running_follows_the_store_to_its_new_file() {
    let home = Home::new();
    let mut running = home.play(EASY_RAID);
    running.send("11").see("80/100");
    home.store().execute_batch("ALTER TABLE accounts RENAME nickname TO nicknamf").unwrap();
    home.play(EASY_RAID).see("set aside as");
    let aside =
        || ["", "-wal"].map(|suffix| std::fs::read(home.path(&format!("data/sampan.damaged-1.db{suffix}"))).ok());
    let before = aside();
    running.send(&WINNING_KEYS[2..]).see("New personal best");
    running.quit();
    assert!(aside() == before);
    assert_eq!((home.scores("").len(), home.actions(1).len()), (1, 10));
}

#[cfg(feature = "ssh")]
#[test]
fn every_command_that_sets_a_store_aside_says_so() {
    for arguments in ["raid --continue", "serve --listen 127.0.0.1:0"] {
        let home = Home::new();
        home.write("data/sampan.db", "not a database".repeat(50));
        Pty::start(&home, &Home::line(arguments), (300, 24)).see("sampan.damaged-1.db");
    }
}
