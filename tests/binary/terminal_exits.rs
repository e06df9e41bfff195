//! Every way out leaves the terminal in order.

use rustix::process::Signal;

use crate::support::*;

#[test]
fn the_program_ends_when_the_terminal_vanishes_even_with_sighup_ignored() {
    for game in ["", "tetris"] {
        let home = Home::new();
        let mut pty = Pty::start(&home, &format!("sh -c \"trap '' HUP; exec {}\"", Home::line(game)), (80, 24));
        pty.see("Tetris").send(" ").settle();
        pty.vanish();
        assert_eq!(pty.exit_status(), 0);
        assert_eq!(home.actions(1).len(), usize::from(game == "tetris"));
    }
}

#[test]
fn quitting_and_signals_restore_everything() {
    let ways: [fn(&mut Pty); 6] = [
        |pty| _ = pty.send(ESC).see("High scores").send("q"),
        |pty| _ = pty.send("\x03"),
        |pty| _ = pty.send("\x1b[99;5u"),
        |pty| _ = pty.signal(Signal::TERM),
        |pty| _ = pty.signal(Signal::INT),
        |pty| _ = pty.signal(Signal::HUP),
    ];
    for leave in ways {
        let home = Home::new();
        let mut pty = home.play("raid");
        pty.see("Boss HP");
        assert!(!pty.has_its_modes_back());
        leave(&mut pty);
        assert_eq!(pty.exit_status(), 0);
        pty.assert_restored();
        assert!(pty.has_its_modes_back());
    }
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_restores_everything_saves_the_game_and_can_be_read() {
    let home = Home::new().with("SAMPAN_F12_PANICS", "1");
    let mut pty = home.play("tetris");
    pty.see("Score").send(" \x1b[24~");
    assert_eq!(pty.exit_status(), 101);
    pty.see("F12 was pressed").assert_restored();
    assert!(pty.has_its_modes_back());
    assert_eq!(home.actions(1), ["hard"]);
}

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_repaints_paused() {
    let home = Home::new().with("PS1", "prompt> ");
    let mut pty = Pty::start(&home, "bash --norc --noediting -i", (80, 24));
    pty.see("prompt>").send(Home::line("tetris\n")).see("Score").send("\x1a").see("Stopped").assert_restored();
    assert!(pty.has_its_modes_back());
    pty.send("fg\n").see("Paused").see("Score").send("p").see_no("Paused").send("\x03").assert_restored();
}

#[test]
fn ctrl_z_with_no_shell_only_pauses() {
    Home::new().play("tetris").see("Score").send("\x1a").see("Paused").send("p").see_no("Paused");
}

#[test]
fn a_terminal_that_takes_no_more_bytes_cannot_keep_the_program() {
    let home = Home::new();
    let mut pty = home.play("tetris");
    pty.see("Score");
    crate::terminal_output::choke(&mut pty);
    pty.signal(Signal::TERM);
    eventually("the terminal's own modes", || pty.has_its_modes_back());
}

#[cfg(feature = "ssh")]
#[test]
fn a_server_stops_in_order_when_its_terminal_hangs_up() {
    let home = Home::new();
    let mut pty = home.play("serve --listen 127.0.0.1:0");
    pty.see("listening on");
    pty.signal(Signal::HUP).see("stopping");
    assert_eq!(pty.exit_status(), 0);
}

/// Quits with `q` under the kitty protocol. Its release comes only after the program has put the modes back, as from a
/// terminal that had not yet heard of that.
fn quit_on_a_slow_link(screen: &mut Screen) {
    screen.see("High scores").settle().is_mute = true;
    screen
        .send("\x1b[?15u\x1b[113u")
        .until("the last status query", |screen| screen.raw.ends_with(b"\x1b[?1049l\x1b[c"));
    screen.send("\x1b[113;1:3u\x1b[?62c").assert_restored();
}

#[test]
fn nothing_of_ours_is_typed_into_the_shell() {
    let home = Home::new();
    let mut pty =
        Pty::start(&home, &format!("sh -c \"{}; echo next; read line; echo got:\\$line:\"", Home::line("")), (80, 24));
    quit_on_a_slow_link(&mut pty);
    pty.see("next").send("typed\n").see("got:typed:");
}

#[cfg(feature = "ssh")]
#[test]
fn the_arcade_too_reads_to_the_end_of_what_it_asked_for() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut client = server.join("ada", "");
    quit_on_a_slow_link(&mut client);
    assert_eq!(client.exit_status(), 0);
}

#[test]
fn a_terminal_that_answers_nothing_cannot_keep_the_program() {
    for keys in ["\x03", "\x1b[?15u\x1b[99;5u"] {
        let home = Home::new();
        let mut pty = home.play("");
        pty.is_mute = true;
        pty.see("Tetris").send(keys);
        assert_eq!(pty.exit_status(), 0);
    }
}

#[test]
fn a_terminal_with_one_screen_is_left_clean() {
    let home = Home::new();
    let mut pty = home.play("");
    pty.see("Tetris");
    pty.quit();
    let mut one_screen = vt100::Parser::default();
    one_screen.process(pty.raw_text().replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    assert_eq!((one_screen.screen().contents().trim(), one_screen.screen().cursor_position()), ("", (0, 0)));
}
