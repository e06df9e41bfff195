//! Sizes, colours, symbols, and how few bytes are sent.

use std::time::Duration;

use crate::{support::*, *};

/// Asks for frames, without reading them, until the terminal's buffer is full.
pub fn choke(pty: &mut Pty) {
    for _ in 0..150 {
        pty.send("\x0c");
        // Paces the repaints, which would merge if they came in one read.
        std::thread::sleep(Duration::from_millis(8));
    }
}

#[test]
fn any_size_works_and_a_small_one_pauses_and_says_what_it_needs() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &Home::line("tetris"), (0, 0));
    pty.see("Last clear").see("? help");
    pty.resize((46, 22)).see_no("Last clear").see("Score");
    pty.resize((30, 10)).see("46x22");
    for size in [(2, 2), (300, 2), (2, 90), (0, 5), (500, 200)] {
        pty.resize(size).send(LEFT);
    }
    pty.resize((160, 50)).see("Resume").send("p").see(&format!("┏{}┓", "━".repeat(40)));
    pty.send("?").see("› Help").settle();
    let heading = pty.text().lines().find(|line| line.contains("SAMPAN")).unwrap().to_string();
    assert_eq!(heading.find("SAMPAN"), Some(160 - heading.trim_end().chars().count()), "the page is centred");
    pty.resize((40, 12)).see("Esc: menu").send(ESC).see("Today");
}

fn rows_between(screen: &Screen, top: char, bottom: char) -> usize {
    screen.text().lines().skip_while(|row| !row.contains(top)).skip(1).take_while(|row| !row.contains(bottom)).count()
}

#[test]
fn borders_stay_whole_over_hangul_at_odd_and_even_widths() {
    for width in [80, 81, 82, 83] {
        let home = Home::new();
        let mut pty = Pty::start(&home, &Home::line("zombie --lang ko --deck corpse"), (width, 24));
        pty.see("1일째").send("\rg\r").see("한 판 더").see("╔").see("╝");
        // A repaint would hide what the changes alone leave behind.
        let is_whole = |screen: &Screen| screen.text().matches('║').count() == 2 * rows_between(screen, '╔', '╝');
        pty.until("both sides of the pop-up", is_whole);
        let screen = pty.emulator.screen();
        let find = |symbol: &str| {
            (0..24)
                .flat_map(|y| (0..width).map(move |x| (y, x)))
                .find(|(y, x)| screen.cell(*y, *x).unwrap().contents() == symbol)
        };
        let ((top, left), (bottom, right)) = (find("╔").unwrap(), find("╝").unwrap());
        for (y, x) in (top + 1..bottom).flat_map(|y| [(y, left), (y, right)]) {
            assert_eq!(screen.cell(y, x).unwrap().contents(), "║", "at {x},{y} of\n{}", pty.text());
        }
    }
}

#[test]
fn colours_suit_the_terminal_and_meaning_never_rests_on_them() {
    let cases = [
        ("NO_COLOR", "1", "", 0),
        ("TERM", "xterm", "", 16),
        ("COLORTERM", "truecolor", "", 256),
        ("TERM", "xterm-256color", "theme = 'mono'", 0),
    ];
    for (name, value, settings, expected) in cases {
        let home = Home::new().with(name, value);
        home.write("settings.toml", settings);
        let mut pty = home.play("tetris --queue O,box,weight,T:line:0");
        pty.see("WvWvWvWv").see("B!").see("L+").see_leftmost_block_at(4).settle();
        let ghost = pty.emulator.screen().cell(21, 38).unwrap();
        assert!(["[", "▒"].contains(&ghost.contents()) && !ghost.inverse(), "a ghost is hollow, and a block solid");
        let raw = pty.send("p").see("▸ Resume").raw_text();
        let codes = raw.split("\x1b[").filter_map(|rest| Some(rest.split_once('m')?.0));
        let codes = codes.filter(|codes| codes.chars().all(|letter| letter.is_ascii_digit() || letter == ';'));
        let depth = |codes: &str| {
            if codes.contains("8;5;") { 256 } else { 16 * u32::from(codes.split(';').any(|code| code.len() > 1)) }
        };
        assert_eq!(codes.map(depth).max(), Some(expected), "{name}={value} {settings}");
        assert!(!raw.contains("8;2;"));
    }
}

#[test]
fn sprites_use_the_colours_that_there_are_and_line_art_stands_in_for_none() {
    for (name, value, colour) in
        [("COLORTERM", "truecolor", "48;2;"), ("TERM", "xterm-256color", "48;5;"), ("TERM", "xterm", "[41m")]
    {
        let home = Home::new().with(name, value);
        let raw = home.play(EASY_RAID).see("? help").see("▀").settle().raw_text();
        assert!(raw.contains(colour) && raw.contains("8;2;") == (name == "COLORTERM"), "{value}");
    }
    let home = Home::new().with("NO_COLOR", "1");
    assert!(!home.play(EASY_RAID).see("/VV\\").settle().shows("▀"));
}

#[test]
fn the_colour_blind_theme_has_other_colours() {
    let hp_colour = |settings: &str| {
        let home = Home::new();
        home.write("settings.toml", settings);
        home.play("zombie").see("Infection").see("draw a card").emulator.screen().cell(1, 32).unwrap().fgcolor()
    };
    assert_ne!(hp_colour(""), hp_colour("theme = 'colour-blind'"));
}

#[test]
fn english_is_pure_ascii_by_flag_or_by_locale() {
    for (home, flag) in
        [(Home::new(), "--ascii"), (Home::new().with("LANG", "ko_KR.eucKR"), ""), (Home::new().with("LC_ALL", "C"), "")]
    {
        let mut pty = home.play(flag);
        pty.see("Tetris").send("3100\r용사\r200,0\r").send(WINNING_KEYS).see("Victory");
        assert!(pty.raw.is_ascii());
    }
}

#[test]
fn the_linux_console_gets_only_glyphs_that_its_fonts_have_and_so_no_korean() {
    const IN_ITS_FONTS: &str = "·•←↑→↓▲▶▼◀♦■█░▒─│┌┐└┘├┤┬┴┼═║╔╗╚╝";
    for (game, text) in [
        ("", "High scores"),
        ("tetris --mode versus --seats 6", "? help"),
        ("tetris --mode puzzle --puzzle 1", "One line"),
        ("zombie --mode campaign", "Infection"),
        (EASY_RAID, "/VV\\"),
        ("raid --mode expedition --name 김 --hp 100", "? help"),
    ] {
        for window in [(80, 24), (160, 50)] {
            let home = Home::new().with("TERM", "linux").with("LANG", "ko_KR.UTF-8");
            let mut pty = Pty::start(&home, &Home::line(game), window);
            pty.see(text).send("?").see("> Help");
            let is_lacking = |glyph: &char| !glyph.is_ascii() && !IN_ITS_FONTS.contains(*glyph);
            pty.quit();
            assert_eq!(pty.raw_text().chars().filter(is_lacking).collect::<String>(), "", "{game}");
        }
    }
}

#[test]
fn steady_play_sends_only_what_changed_and_ctrl_l_repaints() {
    let home = Home::new();
    let mut pty = home.play("tetris --queue T");
    let before = pty.see("? help").settle().raw.len();
    pty.send(LEFT).see_leftmost_block_at(2).send(RIGHT).see_leftmost_block_at(3);
    let sent = String::from_utf8_lossy(&pty.raw[before..]);
    assert!(sent.len() < 400 && !sent.contains("\x1b[2J"));
    pty.emulator.process(b"\x1b[2J");
    pty.send("\x0c").see("Score");
}

#[cfg(target_os = "linux")]
#[test]
fn a_menu_a_prompt_and_a_pause_cost_no_bytes_and_no_wakeups() {
    for (game, keys, text) in
        [("", "", "Tetris"), ("raid", "12", "› 12"), ("zombie", "\r", "choose"), ("tetris", " p", "Paused")]
    {
        let home = Home::new();
        let mut pty = home.play(game);
        pty.see("SAMPAN").send(keys).see(text).settle();
        eventually("a second and a half of perfect quiet", || {
            let before = pty.wakeups();
            pty.listen(Duration::from_millis(1600)) == 0 && pty.wakeups() == before
        });
    }
}

#[test]
fn a_slow_link_skips_frames_and_the_game_keeps_its_pace() {
    let home = Home::new();
    let mut pty = home.play("tetris --queue O");
    pty.see("Score");
    choke(&mut pty);
    pty.send(LEFT);
    eventually("the game going on unseen", || home.number("SELECT clock FROM runs") >= 3000);
    pty.until("the game as it is now", |screen| screen.blocks().first().is_some_and(|(x, y)| *x == 3 && *y <= 15));
    assert!(pty.raw_text().matches("\x1b[2J").count() < 75, "most of the 150 repaints were never queued");
}

#[test]
fn a_link_that_falls_behind_gets_no_effects() {
    let home = Home::new();
    let mut pty = home.play(EASY_RAID);
    pty.see("? help").settle().is_mute = true;
    // The status query after this repaint goes unanswered.
    pty.settle();
    // The program allows for the round trip that it measured at the start, which cannot be longer than this.
    let longest_round_trip = pty.started.elapsed();
    // So the answer is late enough for the longest penalty on any machine. It comes together with an Esc.
    std::thread::sleep(longest_round_trip + Duration::from_secs(1));
    pty.is_mute = false;
    pty.send("\x1b\x1b[?62c").see("Resume").send("\r").see_no("Resume").settle();
    let before = pty.raw.len();
    pty.send("1").see("Boss HP 90/100").listen(Duration::from_millis(600));
    assert!(pty.raw.len() - before < 1500, "one frame of the shaking boss alone takes more");
}

#[test]
fn an_ending_rings_the_bell_once_if_that_is_asked_for() {
    for (settings, rings) in [("", 0), ("bell = true", 1)] {
        let home = Home::new();
        home.write("settings.toml", settings);
        let mut pty = home.play(EASY_RAID);
        pty.see("? help").send(WINNING_KEYS).see("Victory").send(RIGHT).see("[ Replay ]");
        let plain = home.pipe(&format!("{EASY_RAID} --plain"), "1\n".repeat(10));
        assert_eq!([pty.raw_text(), plain.out].map(|output| output.matches('\x07').count()), [rings; 2]);
    }
}
