//! What the arcade refuses, and how one client's trouble stays its own.

use std::{
    io::{Read, Write},
    net::TcpStream,
    sync::mpsc::{self, RecvTimeoutError},
    time::Duration,
};

use russh::ChannelMsg;

use crate::{support::*, *};

/// All that the server says to a client that sends only `greeting`.
fn plain_answer(server: &Server, greeting: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(("127.0.0.1", server.port)).unwrap(), Vec::new());
    stream.set_read_timeout(Some(PATIENCE)).and_then(|()| stream.write_all(greeting.as_bytes())).unwrap();
    stream.read_to_end(&mut answer).unwrap();
    String::from_utf8_lossy(&answer).into()
}

#[test]
fn a_remote_command_picks_a_game_and_nothing_else() {
    let home = Home::new();
    let server = Server::start(&home, "");
    for (command, refusal) in [
        ("sh", "no shell"),
        ("bot", "no shell"),
        ("scores --all", "unexpected argument '--all'"),
        ("replay export 1 stolen", "no shell"),
        ("tetris --data-dir elsewhere", "unexpected argument '--data-dir'"),
        ("--config elsewhere raid", "unexpected argument '--config'"),
        ("raid --boss-hp 7", "100 to 300"),
        ("raid --name 'open", "never closed"),
        (&"x".repeat(5000), "4096 bytes"),
    ] {
        let mut client = server.join("ada", command);
        client.see(refusal);
        assert_eq!(client.exit_status(), 2);
    }
    assert!(!home.path("stolen").exists() && !home.path("elsewhere").exists());
}

#[test]
fn a_client_with_no_pty_is_told_to_use_t() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut connection = server.connect().log_in("ada", Some("ada")).unwrap();
    connection.window = None;
    connection.open("tetris").see("ssh -t");
}

#[test]
fn there_is_no_forwarding_or_subsystem_and_no_eleventh_session() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let connection = server.connect().log_in("ada", Some("ada")).unwrap();
    server.runtime.block_on(async {
        assert!(
            connection.handle.channel_open_direct_tcpip("127.0.0.1", server.port.into(), "127.0.0.1", 1).await.is_err()
        );
        assert!(connection.handle.tcpip_forward("127.0.0.1", 0).await.is_err());
        let mut channel = connection.handle.channel_open_session().await.unwrap();
        channel.request_subsystem(true, "sftp").await.unwrap();
        assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
        let mut opened = Vec::new();
        for _ in 0..10 {
            opened.push(connection.handle.channel_open_session().await);
        }
        assert_eq!(opened.iter().position(Result::is_err), Some(9));
    });
}

/// All that a channel carries until it closes, and its exit status.
async fn output_of(mut channel: russh::Channel<russh::client::Msg>) -> (String, Option<u32>) {
    let (mut bytes, mut status) = (Vec::new(), None);
    while let Some(message) = channel.wait().await {
        match message {
            ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. } => bytes.extend(data),
            ChannelMsg::ExitStatus { exit_status } => status = Some(exit_status),
            _ => {}
        }
    }
    (String::from_utf8(bytes).unwrap(), status)
}

#[test]
fn one_connection_carries_sessions_in_turn_and_side_by_side_within_the_limits() {
    let home = Home::new();
    let server = Server::start(&home, "--max-per-address 2");
    let connection = server.connect().log_in("ada", Some("ada")).unwrap();
    let start = |command: &str| server.runtime.block_on(connection.start(command)).unwrap();
    let finish = |channel| server.runtime.block_on(output_of(channel));
    for _ in 0..3 {
        assert_eq!(finish(start("scores")), ("No results yet.\r\n".into(), Some(0)));
    }

    let games = [(); 2].map(|()| start("--plain"));
    eventually("both sessions", || server.log().matches("arrived").count() == 2);
    assert!(finish(start("scores")).0.contains("Too many connections"));
    let [first, second] = games;
    server.runtime.block_on(first.data_bytes(&b"q\r"[..])).unwrap();
    assert_eq!(finish(first).1, Some(0));
    home.run("admin ban ada");
    assert!(finish(second).0.contains("The host has banned"));
    eventually("the connection's end", || connection.handle.is_closed());
}

#[test]
fn a_private_arcade_lets_in_only_listed_keys() {
    let (home, listed) = (Home::new(), key("ada").public_key().to_openssh().unwrap());
    home.write(
        "keys",
        format!(
            "\u{feff}# friends\r\n\r\n  restrict,command=\"echo hi\" {}  ada's laptop\r\n",
            listed.replace(' ', "\t")
        ),
    );
    let server = Server::start(&home, "--authorized-keys keys");
    server.join("ada", "").see("Tetris");
    assert!(server.connect().log_in("ada", Some("bo")).is_none() && server.connect().log_in("ada", None).is_none());
    assert!(!server.runtime.block_on(server.connect().handle.authenticate_none("guest")).unwrap().success());
    assert!(!server.runtime.block_on(server.connect().handle.authenticate_password("ada", "any")).unwrap().success());
    drop(server);
    for (line, problem) in
        [("nonsense".into(), "not a public key"), (format!("from=\"192.0.2.1\" {listed}"), "'from' cannot be enforced")]
    {
        home.write("keys", format!("{listed}\n{line}"));
        let error = home.run("serve --listen 127.0.0.1:0 --authorized-keys keys").err;
        assert!(error.contains("keys, line 2") && error.contains(problem), "{error}");
    }
}

#[test]
fn a_client_that_only_does_passwords_is_a_guest_and_its_password_is_kept_nowhere() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut connection = server.connect();
    assert!(server.runtime.block_on(connection.handle.authenticate_password("ada", "hunter2")).unwrap().success());
    let mut guest = connection.open("");
    guest.see("─ guest-1 ");
    let files = std::fs::read_dir(home.path("data")).unwrap().flatten().map(|file| file.path());
    for file in files.chain([home.path("server.log")]).filter(|file| file.is_file()) {
        assert!(!String::from_utf8_lossy(&std::fs::read(file).unwrap()).contains("hunter2"));
    }
}

#[test]
fn a_client_that_takes_only_ecdsa_host_keys_gets_in() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let key = vec![russh::keys::Algorithm::Ecdsa { curve: russh::keys::EcdsaCurve::NistP256 }].into();
    let config =
        russh::client::Config { preferred: russh::Preferred { key, ..Default::default() }, ..Default::default() };
    server.connect_with(server.port, config).log_in("ada", Some("ada")).unwrap().open("").see("─ ada ");
    assert_eq!(home.mode("data/host_key_ecdsa"), 0o600);
}

#[test]
fn connections_are_limited_in_all_and_by_address() {
    for (option, refusal) in
        [("--max-connections 1", "The arcade is full"), ("--max-per-address 1", "from your address")]
    {
        let home = Home::new();
        let server = Server::start(&home, option);
        let mut first = server.join("ada", "");
        first.see("Tetris");
        assert!(plain_answer(&server, "SSH-2.0-test\r\n").contains(refusal));
        drop(first);
        eventually("room again", || !plain_answer(&server, "SSH-1.0-test\r\n").contains(refusal));
    }
}

#[test]
fn logging_in_has_a_time_limit() {
    let home = Home::new();
    let server = Server::start(&home, "--login-seconds 1");
    assert!(plain_answer(&server, "").contains("the limit for logging in is 1 s"));
    // On a slow machine the limit may come before the login is done, which is as good.
    if let Some(loiterer) = server.try_connect().and_then(|connection| connection.log_in("bo", Some("bo"))) {
        eventually("the loiterer's end", || loiterer.handle.is_closed());
    }
    eventually("both refusals", || server.log().matches("Too slow").count() == 2);
}

#[test]
fn a_terminal_that_only_answers_status_queries_is_idle() {
    let home = Home::new();
    let server = Server::start(&home, "--idle-seconds 4");
    server.join("ada", "").pick("Demo").send("\t\t").see("idle for the limit");
}

#[test]
fn an_idle_player_is_told_and_saved_but_a_watcher_is_not_idle() {
    let home = Home::new();
    let server = Server::start(&home, "--idle-seconds 3");
    // Logging in is the slow part, and nobody's time runs before their session.
    let [player, watcher, idler] = ["ada", "bo", "cy"].map(|name| server.connect().log_in(name, Some(name)).unwrap());
    let mut player = player.open(EASY_RAID);
    player.see("Physical");
    let (stop, stopped) = mpsc::channel::<()>();
    // The player's keys go on whatever the test is waiting for.
    let typist = std::thread::spawn(move || {
        while stopped.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
            player.send(DOWN);
        }
        player
    });
    let mut watcher = watcher.open("");
    watcher.send([&UP.repeat(8), "\r", DOWN, "\t"].concat()).see("Watching ada");

    // This one arrives after the watcher's last key, so its end shows that the watcher's limit has passed.
    idler.open(EASY_RAID).send("1").see("idle for the limit of 3 s").assert_restored();
    assert_eq!(home.number("SELECT length FROM runs"), 1);
    drop(stop);
    let mut player = typist.join().unwrap();
    player.send("1");
    watcher.see("90/100");
}

#[test]
fn the_arcade_refuses_bots_that_it_has_no_time_for_and_a_cheap_one_stays_ranked_beside_them() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut costly = Vec::new();
    let is_refused = (0..60).any(|_| {
        let mut client = server.join("ada", "tetris --mode versus --difficulty master --seats 6 --pace 5");
        let is_refused =
            client.until("an answer", |screen| screen.shows("Versus") || screen.shows("Quit")).shows("Quit");
        if is_refused {
            client.see("no time for so strong a computer");
        }
        costly.push(client);
        is_refused
    });
    assert!(is_refused && costly.len() > 1);

    let mut bystander = server.join("bo", "tetris --mode versus --difficulty easy");
    bystander.see("Versus").send("x");
    eventually("the easy one's pieces", || home.number("SELECT max(clock) FROM runs WHERE setup LIKE '%easy%'") > 2000);
    bystander.send(TOP_OUT).see("Play again");
    assert!(home.scores("").iter().any(|result| result["player"] == "bo"));

    costly.pop();
    costly.iter_mut().for_each(|client| {
        _ = client.send(ESC).until("a stop", |screen| screen.shows("Paused") || screen.shows("Quit"))
    });
    server.join("bo", "tetris --mode versus --difficulty master").see("Versus");
}

#[test]
fn a_zero_dimension_is_ignored() {
    let home = Home::new();
    let server = Server::start(&home, "");
    for window in [(0, 24), (80, 0)] {
        let mut connection = server.connect().log_in("ada", Some("ada")).unwrap();
        connection.window = Some(window);
        connection.open("tetris").see("Last clear");
    }
    let mut client = server.join("ada", "tetris");
    client.resize((46, 22)).see("Score").see_no("Last clear");
    client.resize((0, 10)).see("46x22");
}

#[test]
fn a_host_key_that_could_not_be_written_leaves_nothing_in_the_way() {
    let home = Home::new();
    drop(Server::start(&home, ""));
    std::fs::remove_file(home.path("data/host_key")).unwrap();
    // An open connection keeps the store's side files there, so that the key is the first thing to be written.
    let store = home.store();
    store.execute_batch("SELECT * FROM runs").unwrap();
    let ran = home
        .command(&format!("sh -c \"ulimit -f 0; exec {}\"", Home::line("serve --listen 127.0.0.1:0")))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&ran.stderr).matches("cannot use the host key").count(), 1, "{ran:?}");
    Server::start(&home, "").join("ada", "").see("Tetris");
}

#[test]
fn a_flood_ends_only_the_flooder() {
    let home = Home::new();
    let server = Server::start(&home, "--max-input-rate 100");
    let (mut flooder, mut other) = (server.join("ada", "tetris"), server.join("bo", EASY_RAID));
    flooder
        .see("Score")
        .send(" ")
        .see("Pieces 2")
        .send("x".repeat(5000))
        .see("the limit is 100 bytes a second")
        .assert_restored();
    other.send(WINNING_KEYS).see("Victory");
    assert_eq!(home.number("SELECT length FROM runs WHERE game = 'tetris'"), 1);
}

#[test]
fn a_huge_window_is_explained() {
    let home = Home::new();
    let server = Server::start(&home, "--max-columns 90 --max-rows 30");
    let mut client = server.join("ada", EASY_RAID);
    client.see("Physical");
    client.resize((400, 200)).see("over the limit of 90x30");
}

#[test]
fn a_share_of_the_store_warns_before_it_is_full_and_then_costs_only_replays() {
    let home = Home::new();
    let server = Server::start(&home, "--max-stored-kib 4");
    let win = |name: &str| {
        let mut client = server.join(name, &format!("{EASY_RAID} --plain"));
        client.send("1\r".repeat(10)).see("play again").send("q\r");
        client.exit_status();
        client.raw_text()
    };
    let said = [(); 6].map(|()| win("ada"));
    assert!(said[..4].iter().all(|said| !said.contains("Your share")), "{said:?}");
    assert!(said[4].contains("% full") && said[5].contains("4 KiB, is full. This result counts"), "{said:?}");
    assert!(home.scores("").iter().filter(|result| result["ranked"] == true).count() == 6);
    home.assert_refuses("replay export 6 out", "its replay was not kept");
    assert_eq!(home.run("admin players --json").json()[0][0]["stored_kib"], 4);
    assert!(!win("bo").contains("Your share"));

    server.join("ada", EASY_RAID).send("1").see("90/100");
    server.join("ada", "raid --continue").see("90/100");
    let [mut ada, mut bo] = arcade::in_a_match(&server);
    bo.send(TOP_OUT);
    ada.see("You win").see("This result counts");
    assert_eq!(home.scores("tetris")[0]["player"], "ada");
}

#[test]
fn a_client_that_stops_reading_hurts_nobody_and_costs_little() {
    let home = Home::new();
    let mut server = Server::start(&home, "");
    let mut other = server.join("bo", EASY_RAID);
    other.see("Physical");
    // A channel that nobody reads, with a small window, soon stops its whole connection.
    let config = russh::client::Config { window_size: 8192, channel_buffer_size: 1, ..Default::default() };
    let stalled = server.connect_with(server.port, config).log_in("ada", Some("ada")).unwrap();
    let channel = server.runtime.block_on(stalled.start("tetris --mode sprint --rules 1")).unwrap();
    eventually("the stalled game going on", || home.number("SELECT clock FROM runs WHERE game = 'tetris'") > 0);
    let before = server.resident_kib();
    for _ in 0..300 {
        server
            .runtime
            .block_on(async { tokio::time::timeout(Duration::from_millis(5), channel.data_bytes(&b"\x0c"[..])).await })
            .ok();
    }
    other.send(WINNING_KEYS).see("Victory");
    assert!(server.resident_kib() < before + 4096);
    assert_eq!(server.stop(), Some(0));
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_ends_only_its_own_session() {
    let home = Home::new().with("SAMPAN_F12_PANICS", "1");
    let server = Server::start(&home, "");
    let (mut unlucky, mut other) = (server.join("ada", "tetris --mode classic"), server.join("bo", EASY_RAID));
    unlucky.see("Score").send(" \x1b[24~").see("hit a fault").assert_restored();
    other.send(WINNING_KEYS).see("Victory");
    server.join("ada", "tetris --continue").see("Pieces 2");
}

#[test]
fn sessions_that_wait_on_threads_hold_up_no_game_and_no_admin() {
    let home = Home::new().with("TOKIO_WORKER_THREADS", "1");
    let server = Server::start(&home, "--max-connections 4");
    let mut readers = ["ada", "bo", "cy"].map(|name| server.join(name, &format!("{EASY_RAID} --plain")));
    readers.iter_mut().for_each(|reader| _ = reader.see("Physical"));
    let mut player = server.join("di", "tetris --mode classic");
    player.see("Score").send(" ").see("Pieces 2");
    assert!(home.run("admin notice Tea").out.contains("told: 4"));
    player.see("From the host: Tea");
}
