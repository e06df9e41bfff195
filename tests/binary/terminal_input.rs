//! Keys as real terminals and links deliver them.

use std::time::Duration;

use crate::{support::*, *};

const ONLY_O: &str = "tetris --mode classic --queue O,O,O,O,O,O,O,O,O,O,O,O";
const KITTY_IS_HERE: &str = "\x1b[?15u";
const LEFT_UP: &str = "\x1b[1;1:3D";

/// The actions that a game of Tetris records while `play` runs.
fn recorded(settings: &str, play: impl FnOnce(&mut Pty)) -> Vec<String> {
    let home = Home::new();
    home.write("settings.toml", settings);
    let mut pty = home.play(ONLY_O);
    pty.see_leftmost_block_at(4);
    play(&mut pty);
    pty.quit();
    home.actions(1)
}

/// Splits and their timing are the decoder's own tests, on a clock of theirs.
#[test]
fn every_spelling_of_a_key_is_one_key_and_a_lone_esc_still_works() {
    let spellings = ["\x1b[D", "\x1bOD", "\x1b[1;1D", "\x1b[104u", "ㅗ", "\x1b[951::104u", "\x1b[27;2;72~"];
    let actions =
        recorded("", |pty| _ = pty.send(spellings.concat()).see_leftmost_block_at(0).send("\x1b").see("Paused"));
    assert_eq!(actions, ["left"; 7]);
}

#[test]
fn half_a_sequence_an_endless_paste_and_stray_replies_stop_nothing() {
    let endless_paste = format!("\x1b[200~{}", " ".repeat(8 << 20));
    for noise in ["\x1b[1;", "\x1b]11;rgb:", "\x1b[?62;4c\x1b[9;9R\x1bP>|xterm\x1b\\", &endless_paste] {
        let actions = recorded("", |pty| {
            let before = pty.resident_kib();
            let height = pty.blocks()[0].1;
            pty.send(noise);
            pty.until("the piece fall", |screen| screen.blocks().first().is_some_and(|block| block.1 + 1 < height));
            assert!(pty.resident_kib() < before + 6000);
            pty.send(LEFT).see_leftmost_block_at(3);
        });
        assert_eq!(actions, ["left"]);
    }
}

#[test]
fn thousands_of_keys_in_one_write_all_count_in_order() {
    let actions = recorded("", |pty| _ = pty.send([LEFT, "x", RIGHT].concat().repeat(2000)));
    assert_eq!(actions, ["left", "cw", "right"].repeat(2000));
}

#[test]
fn enter_may_be_cr_lf_or_crlf_and_scripts_can_type_ahead() {
    for enter in ["\r", "\n", "\r\n"] {
        let home = Home::new();
        let mut pty = home.play("");
        pty.see("Raid").send(["3100", "Kim", "200,0", "1"].join(enter)).see("90/100");
        assert!(!pty.raw_text().contains("ERROR"));
    }
}

#[test]
fn a_held_key_neither_changes_the_fall_nor_dismisses_the_result() {
    let home = Home::new();
    let mut pty = home.play(ONLY_O);
    pty.see("Score");
    while pty.blocks().first().is_none_or(|block| block.1 > 16) {
        pty.send(LEFT).listen(Duration::from_millis(30));
    }
    pty.quit();
    assert!(home.number("SELECT clock FROM runs") >= 2000, "two rows take two seconds of the game's time");

    let mut pty = home.play(EASY_RAID);
    pty.see("Physical").send("\r".repeat(60)).see("Victory").send(RIGHT).see("[ Replay ]");
    assert_eq!(home.scores("raid").len(), 1);
    // With Enter as the hard drop, the key that ends the game is also the one that would start the next.
    home.write("settings.toml", "keys.tetris.hard_drop = 'Enter'");
    home.play(ONLY_O).see("Score").send("\r".repeat(60) + RIGHT).see("Game over").see("[ Replay ]");
    assert_eq!(home.scores("tetris --all").len(), 1);
}

#[test]
fn under_kitty_a_press_acts_once_and_a_held_key_slides_through_a_turn() {
    let actions = recorded("[tetris]\ndas = 100\narr = 20\n", |pty| {
        pty.send([KITTY_IS_HERE, LEFT, "\x1b[120u\x1b[120;1:2u\x1b[120;1:3u"].concat()).see_leftmost_block_at(0);
        pty.send([LEFT_UP, "\x1b[32u\x1b[32;1:2u\x1b[32;1:3u"].concat());
    });
    assert_eq!(actions, ["tune 100 20 33", "+left", "cw", "-left", "hard"]);
}

#[test]
fn focus_loss_or_a_missing_release_never_leaves_a_piece_sliding() {
    let actions = recorded("", |pty| _ = pty.send([KITTY_IS_HERE, LEFT, "\x1b[O"].concat()).see("Paused"));
    assert_eq!(actions, ["+left", "-left"]);
    let actions = recorded("", |pty| {
        pty.send([KITTY_IS_HERE, LEFT].concat())
            .until("the piece fall", |screen| screen.blocks().first() == Some(&(0, 16)));
    });
    assert_eq!(actions, ["+left", "-left"]);
}

#[test]
fn with_no_protocol_and_no_answer_the_terminals_own_repeat_moves_the_piece() {
    let actions = recorded("", |pty| {
        pty.send(LEFT.repeat(2)).until("the piece fall", |screen| screen.blocks().first() == Some(&(2, 17)));
    });
    assert_eq!(actions, ["left", "left"]);
}

#[test]
fn hotkeys_work_under_caps_lock_and_other_layouts_but_text_is_taken_as_typed() {
    assert_eq!(recorded("", |pty| _ = pty.send("Zㅋя\x1b[1103u\x1b[122;65u")), ["ccw"; 5]);
    Home::new().play("raid --boss-hp 100").see("Name").send("Zㅋя?q\r").see("Name Zㅋя?q");
}

#[test]
fn every_game_can_be_played_with_no_letter_key() {
    assert_eq!(
        recorded("", |pty| _ = pty.send([UP, ",.\t ", DOWN].concat())),
        ["cw", "ccw", "flip", "hold", "hard", "soft"]
    );
    Home::new().play("zombie").see("Day 1").send([" 2", ESC, UP, UP, "\r\r"].concat()).see("Gave up");
    Home::new().play("raid").see("Boss HP").send("100\r7\r200,0\r").send(WINNING_KEYS).see("Victory");
}

#[test]
fn a_paste_goes_into_a_text_field_or_nowhere() {
    let paste = |text: &str| format!("\x1b[200~{text}\x1b[201~");
    assert_eq!(recorded("", |pty| _ = pty.send(paste("  xp\x03\x1b[D") + "z")), ["ccw"]);
    let home = Home::new();
    let mut pty = home.play("raid");
    pty.see("Boss HP").send(paste("150\r\n")).see("› 150").see("Set-up 1/3").send("\r").see("Name");
    pty.send(paste("\x1b[2J") + "\r").see("Name [2J");
}

#[test]
fn losing_focus_pauses_and_hides_the_field() {
    let home = Home::new();
    let mut pty = home.play(ONLY_O);
    pty.see("▁▟▁▟").send(" \x1b[O").see("Paused").see_no("▁▟").send("\x1b[I").settle();
    assert!(pty.shows("Paused"));
}

#[test]
fn a_question_mark_opens_the_help_on_a_german_layout() {
    Home::new().play("tetris").see("Score").send("\x1b[223:63:45;2u").see("› Help");
}

#[test]
fn a_name_typed_in_decomposed_hangul_shows_as_syllables_before_enter() {
    Home::new().play("raid --boss-hp 100").see("Name").send("\u{1100}\u{1175}\u{11b7}\u{1109}\u{116e}").see("› 김수");
}

#[test]
fn ctrl_c_quits_on_any_layout_even_in_a_text_field() {
    for (game, text) in [("tetris", "Score"), ("raid", "Boss HP")] {
        let home = Home::new();
        let mut pty = home.play(game);
        pty.see(text).send("\x1b[968::99;5u");
        assert_eq!(pty.exit_status(), 0);
    }
}

#[test]
fn alt_with_a_key_does_not_leave_the_set_up() {
    Home::new().play("raid").see("Boss HP").send("15\x1bb\x1b\x7f0\r").see("Boss HP 150").see("Name");
}

#[test]
fn modes_that_an_earlier_program_left_on_are_ended() {
    let home = Home::new();
    home.write("settings.toml", "mouse = false");
    let left_on = r"\033[?1h\033=\033[?1003h\033[?1005h\033[5;9r\033[?6h";
    let mut pty = Pty::start(&home, &format!("sh -c \"printf '{left_on}'; exec {}\"", Home::line("")), (80, 24));
    let screen = pty.see("SAMPAN").see("q quit").emulator.screen();
    assert!(!screen.application_cursor() && !screen.application_keypad());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(pty.raw_text().contains("\x1b[>4;0m"));
    pty.send("\x1bOr").see("Day 1");
}

#[test]
fn a_terminal_opened_by_its_name_plays() {
    let home = Home::new();
    Pty::start(&home, &format!("sh -c \"exec {} </dev/tty\"", Home::line("")), (80, 24))
        .see("Raid")
        .send("2")
        .see("Day 1");
}
