//! Through the real OpenSSH, on loopback and with throwaway keys. `.ci/run` installs it and runs these.

use std::{
    net::{TcpListener, TcpStream},
    time::Duration,
};

use crate::{support::*, *};

fn make_key(home: &Home, name: &str, kind: &str) {
    assert!(home.command(&format!("ssh-keygen -q -t {kind} -N '' -f {name}")).status().unwrap().success());
}

const OPTIONS: &str =
    "-F none -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o IdentitiesOnly=yes -o IdentityAgent=none";

fn ssh(home: &Home, port: u16, rest: &str) -> Pty {
    Pty::start(home, &format!("ssh {OPTIONS} -p {port} {rest}"), (80, 24))
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_game_through_sshd_and_a_link_that_drops() {
    let home = Home::new();
    ["host", "id"].iter().for_each(|name| make_key(&home, name, "ed25519"));
    let (folder, port) =
        (home.path("").display().to_string(), TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port());
    let lines = [
        format!("ListenAddress 127.0.0.1:{port}"),
        format!("HostKey {folder}host"),
        format!("SetEnv HOME={folder}"),
        format!("AuthorizedKeysFile {folder}id.pub"),
    ];
    home.write(
        "sshd_config",
        lines.join("\n") + "\nStrictModes no\nPidFile none\nPermitUserRC no\nPasswordAuthentication no\nUsePAM yes\n",
    );
    let mut sshd = Pty::start(&home, "/usr/sbin/sshd -D -e -f sshd_config", (200, 50));
    sshd.see("Server listening");
    TcpStream::connect(("127.0.0.1", port)).unwrap();

    let play = |arguments: &str| {
        ssh(&home, port, &format!("-i id -t 127.0.0.1 \"cd {folder} && LANG=C.UTF-8 exec {}\"", Home::line(arguments)))
    };
    play("").see("Raid").send("3100\rKim\r200,0\r111").see("70/100");
    let mut again = play("raid --continue");
    again.see("70/100").send(&WINNING_KEYS[3..]).see("Victory").send("\x03").assert_restored();
    assert_eq!(again.exit_status(), 0);
}

#[test]
#[ignore = "needs OpenSSH"]
fn the_arcade_through_the_real_client() {
    let home = Home::new();
    let server = Server::start(&home, "");
    for kind in ["ed25519", "ecdsa", "rsa"] {
        make_key(&home, kind, kind);
        let mut pty = ssh(&home, server.port, &format!("-i {kind} {kind}@127.0.0.1"));
        pty.see(&format!("─ {kind} "))
            .send("3100\rKim\r200,0\r")
            .send(WINNING_KEYS)
            .see("Victory")
            .send("\x03")
            .assert_restored();
        assert_eq!(pty.exit_status(), 0);
    }
    ssh(&home, server.port, "-o PubkeyAuthentication=no -t nokey@127.0.0.1 raid --boss-hp 200").see("Boss HP 200");
    ssh(&home, server.port, "-o BatchMode=yes -o PubkeyAuthentication=no guest@127.0.0.1").see("guest-");
    ssh(&home, server.port, "-i rsa rsa@127.0.0.1 tetris").see("ssh -t");

    drop(server);
    let full = Server::start(&home, "--max-connections 1");
    let _first = full.connect();
    ssh(&home, full.port, "-i rsa 127.0.0.1").see("The arcade is full");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_person_may_take_their_time_over_the_prompts_and_then_sit_still() {
    let home = Home::new();
    let server = Server::start(&home, "");
    assert!(home.command("ssh-keygen -q -t ed25519 -N 'open sesame' -f id").status().unwrap().success());
    let options = "-F none -o UserKnownHostsFile=/dev/null -o IdentitiesOnly=yes -o IdentityAgent=none -i id";
    let mut pty = Pty::start(&home, &format!("ssh {options} -p {} -t ada@127.0.0.1 tetris", server.port), (80, 24));
    // The waits are the input here: past a 30 s timer, past a keepalive, and past the pause for a silent link.
    pty.see("continue connecting").listen(Duration::from_secs(33));
    pty.send("yes\n").see("passphrase").listen(Duration::from_secs(3));
    pty.send("open sesame\n").see("Score").listen(Duration::from_secs(5));
    assert!(!pty.shows("Paused") && server.log().contains("nickname=\"ada\""), "{}", pty.text());
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_client_that_is_allowed_only_the_nist_curves_gets_in() {
    let home = Home::new();
    let server = Server::start(&home, "");
    for bits in [256, 384, 521] {
        ssh(&home, server.port, &format!("-o KexAlgorithms=ecdh-sha2-nistp{bits} guest@127.0.0.1")).see("Tetris");
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn all_output_arrives_however_slowly_it_is_read() {
    let home = Home::new();
    home.add_results(1000);
    home.store().execute("UPDATE results SET division = 'level-' || (id % 50)", []).unwrap();
    let server = Server::start(&home, "");
    // The wait is the input here: it is past the second that a client used to get, and past the limit on a silent link.
    let line = format!("sh -c 'ssh {OPTIONS} -p {} guest@127.0.0.1 scores --json | (sleep 14; cat)'", server.port);
    let printed = home.command(&line).output().unwrap().stdout;
    assert!(
        printed.len() > 200_000 && serde_json::from_slice::<Vec<serde_json::Value>>(&printed).unwrap().len() == 1000
    );
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_connection_that_persists_carries_later_sessions() {
    let home = Home::new();
    let server = Server::start(&home, "");
    make_key(&home, "id", "ed25519");
    let shared = "-i id -o ControlMaster=auto -o ControlPath=master -o ControlPersist=20 ada@127.0.0.1";
    for _ in 0..2 {
        let mut pty = ssh(&home, server.port, shared);
        pty.see("─ ada ").send("q");
        assert!(pty.exit_status() == 0 && !pty.raw_text().contains("refused"), "{}", pty.text());
    }
    let log = server.log();
    let peers: Vec<_> =
        log.lines().filter(|line| line.contains("arrived")).map(|line| line.split(['{', '}']).nth(1)).collect();
    assert!(peers.len() == 2 && peers[0].is_some() && peers[0] == peers[1], "{log}");
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_client_with_only_ecdsa_or_only_passwords_gets_in() {
    let home = Home::new();
    let server = Server::start(&home, "");
    ssh(&home, server.port, "-o HostKeyAlgorithms=ecdsa-sha2-nistp256 guest@127.0.0.1").see("Tetris");
    ssh(&home, server.port, "-o PreferredAuthentications=password ada@127.0.0.1")
        .see("password:")
        .send("x\n")
        .see("guest-");
}
