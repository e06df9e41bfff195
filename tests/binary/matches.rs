//! A match outlives what happens to its server, and ranks only if it was fair.

use std::time::Duration;

use rustix::process::Signal;

use crate::{
    arcade::{in_a_match, in_the_lobby},
    faults::unsaved_files,
    support::*,
    *,
};

const SAVED_MOVES: &str = "SELECT length FROM runs JOIN unfinished_matches ON run = id";

/// Both come back, and Bo forfeits.
fn assert_goes_on(home: &Home, server: &Server, [ada, bo]: [&str; 2]) {
    let mut ada = server.join(ada, "");
    ada.see("has dropped").see("not rated");
    assert!(!ada.shows("forfeit"), "{}", ada.text());
    let mut bo = server.join(bo, "");
    bo.see("Starting in").see_no("Starting in").send(ESC).see("Forfeit").send("y");
    ada.see("Victory").see("Pieces 2");
    assert_eq!([home.number("SELECT min(is_rated) FROM matches"), home.number(SAVED_MOVES)], [1, -1]);
}

#[test]
fn a_match_goes_on_after_a_kill_and_after_a_second_one() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let [mut ada, _bo] = in_a_match(&server);
    ada.send("  ");
    eventually("the match's save", || home.number(SAVED_MOVES) == 2);
    drop(server);
    drop(Server::start(&home, ""));
    assert_goes_on(&home, &Server::start(&home, ""), ["ada", "bo"]);
}

#[test]
fn a_released_adjourned_match_outlives_a_kill() {
    let home = Home::with_fixtures("3/arcade");
    drop(Server::start(&home, ""));
    assert_goes_on(&home, &Server::start(&home, ""), ["cy", "di"]);
}

#[test]
fn matches_that_a_locked_store_cannot_take_are_named_and_wait_in_files() {
    let home = Home::new();
    let mut server = Server::start(&home, "--warning-seconds 0");
    let [mut ada, mut bo] = in_a_match(&server);
    let store = home.store();
    store.execute_batch("BEGIN IMMEDIATE").unwrap();
    bo.send([ESC, "y"].concat());
    for player in [&mut ada, &mut bo] {
        player.see("Rematch").see("Cannot save").send("r");
    }
    ada.see("Starting in").see_no("Starting in").send("  ").see_blocks_in_a_match(12);
    assert_eq!(server.stop(), Some(0));
    for state in ["(finished, 1 moves", "(unfinished, 2 moves"] {
        assert!(server.log().contains(&format!("{state}, the match of ada, bo)")), "{}", server.log());
    }
    let files = unsaved_files(&home);
    let verified = files.iter().filter(|file| home.run(&format!("replay verify {file}")).status == 0).count();
    assert_eq!((files.len(), verified), (2, 1));
    let contents: Vec<Vec<u8>> = files.iter().map(|file| std::fs::read(file).unwrap()).collect();

    drop(store);
    let server = Server::start(&home, "");
    assert_eq!((home.scores("").len(), unsaved_files(&home).len()), (2, 0));
    assert_goes_on(&home, &server, ["ada", "bo"]);
    drop(server);
    // A kill may come between storing a file and removing it.
    files.iter().zip(contents).for_each(|(file, bytes)| std::fs::write(file, bytes).unwrap());
    let _server = Server::start(&home, "");
    assert_eq!(
        (home.scores("").len(), home.number("SELECT count(*) FROM matches"), home.number(SAVED_MOVES)),
        (4, 2, -1)
    );
}

#[test]
fn a_server_that_loses_a_match_says_so_in_its_status() {
    let home = Home::new();
    let mut server = Server::start(&home, "--warning-seconds 0");
    let _players = in_a_match(&server);
    home.write("data/unsaved", "a file where the folder should be");
    let store = home.store();
    store.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(server.stop(), Some(2));
    assert!(server.log().contains("the match of ada, bo): the store is locked by another program. It is lost"));
}

#[test]
fn a_match_stands_still_while_its_server_does() {
    let home = Home::new();
    let server = Server::start(&home, "--grace-seconds 1");
    let [mut ada, mut bo] = in_a_match(&server);
    server.signal(Signal::STOP);
    // The wait is the input here: it is past the grace, and past the limit on a silent link.
    ada.listen(Duration::from_secs(13));
    server.signal(Signal::CONT);
    bo.see("Starting in").see_no("Starting in").send([ESC, "y"].concat());
    ada.see("Victory");
    assert!(home.scores("")[0]["time_ms"].as_u64() < Some(13_000) && !server.log().contains("left"));
}

#[test]
fn when_every_link_stalls_nobody_is_rated_down() {
    let home = Home::new();
    let server = Server::start(&home, "--grace-seconds 1");
    let relays = ["ada", "bo"].map(|name| {
        let (port, cut) = server.relay();
        let mut client = server.connect_with(port, Default::default()).log_in(name, Some(name)).unwrap().open("");
        client.pick("Lobby").see("Play anyone").send("\r");
        (client, cut)
    });
    let _clients = relays.map(|(mut client, cut)| {
        client.see("Starting in");
        cut.send(()).unwrap();
        client
    });
    eventually("both links' end", || server.log().matches("left").count() == 2);
    let mut ada = server.join("ada", "");
    ada.see("bo has dropped").send(ESC).see("Stop waiting?").send("y").see("Called off");
    assert!(!ada.shows("forfeit") && !ada.shows("Victory"), "{}", ada.text());
    assert_eq!((home.number("SELECT is_rated FROM matches"), home.scores("").len()), (0, 0));
    assert_eq!(home.run("scores --all").out.matches("Called off").count(), 2);
    for result in home.scores("--all") {
        assert_eq!((&result["ending"], &result["won"]), (&"called_off".into(), &false.into()));
        home.run(&format!("replay export {} exported", result["id"]));
        assert_eq!(home.run("replay verify exported").status, 0);
    }
}

#[test]
fn a_win_over_a_guest_alone_takes_no_place() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = in_the_lobby(&server, "ada");
    let mut guest = server.connect().log_in("guest", None).unwrap().open("");
    guest.pick("Lobby").see("Play anyone").send("\r");
    ada.send("\r");
    guest.see("Starting in").see_no("Starting in").send(TOP_OUT);
    ada.see("Victory").see("Not ranked: no rival");
    assert_eq!((home.scores("").len(), home.scores("--all").len()), (0, 1));
}

#[test]
fn the_standings_go_through_ten_thousand_matches_and_follow_what_happens() {
    let home = Home::with_fixtures("1/arcade");
    let server = Server::start(&home, "");
    let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
                INSERT INTO matches SELECT i, 1, 86400 * i FROM n;
                INSERT INTO places SELECT id, 1, 1, '', 'p' || id, -id FROM matches;
                INSERT INTO places SELECT id, 2, 2, '', 'q' || id, -id FROM matches";
    home.store().execute_batch(fill).unwrap();
    let mut viewer = in_the_lobby(&server, "di");
    viewer.pick("Standings").see("Nothing yet").send("\t").see("p10000 beat");
    viewer.send("\x1b[6~".repeat(30)).see("▸ 1996-07-23 p9700 beat").send("\x1b[F").see("▸ 1970-01-02 p1 beat");
    viewer.send("\x1b[H").see("p10000 beat");

    let [_ada, mut bo] = in_a_match(&server);
    bo.send([ESC, "y"].concat());
    viewer.see("ada beat bo").see("▸ 1997-05-19 p10000 beat").send("\t").see("1 ada");
    home.run("admin rename ada winner");
    viewer.see("1 winner");
    home.run("admin ban bo");
    viewer.see("Nothing yet");
}
