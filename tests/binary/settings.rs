//! The settings screen and file.

use crate::support::*;

#[test]
fn the_screen_changes_the_file_and_keeps_comments() {
    let home = Home::new();
    home.write("settings.toml", "\u{feff}# mine\r\nmouse = true # handy\r\n");
    let mut pty = home.play("");
    pty.pick("Settings").see("Language").pick("Mouse").see("Mouse Off");
    assert_eq!(pty.emulator.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    pty.pick("Hard drop").see("Press the key").send("x").see("[ERROR] x is already the key for: Turn clockwise");
    pty.send("\rv").see("Hard drop v").send(["\x1b[H", LEFT].concat()).see("설정");
    assert_eq!(
        home.read("settings.toml"),
        "# mine\nmouse = false # handy\nlanguage = \"ko\"\n\n[keys.tetris]\nhard_drop = [\"v\"]\n"
            .replace('\n', "\r\n")
    );
    home.play("tetris --mode classic").see("v 드롭").send(" v").see("블록 2");
}

#[test]
fn ghost_and_flashing_can_be_turned_down() {
    let home = Home::new();
    home.write("settings.toml", "reduced_flashing = true\ntetris.ghost = false");
    let mut pty = home.play("tetris --queue I --board '###....###'");
    pty.see("▁▟▁▟▁▟ ▁▟▁▟▁▟").send(" ").see("Lines 1");
    assert!(!pty.raw_text().contains("**"));
}

#[test]
fn a_mistake_names_the_file_and_line_and_the_file_is_left_alone() {
    let home = Home::new();
    let wrong = "# mine\n[tetris]\ndas = 5000\n";
    let mut running = home.play("");
    running.pick("Settings").see("Language");
    home.write("settings.toml", wrong);
    running.pick("Theme").see("Cannot save: settings.toml, line 3").see("Colour-blind");

    let mut pty = home.play("tetris");
    pty.see("settings.toml, line 3: invalid value 5000 for tetris.das").see("0 to 1000");
    assert_eq!((pty.exit_status(), home.read("settings.toml").as_str()), (2, wrong));
}

#[test]
fn the_manuals_example_is_a_valid_file_with_every_setting() {
    let (home, manual) = (Home::new(), include_str!("../../docs/reference/settings.md"));
    let example = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    home.write("settings.toml", example);
    assert_eq!(home.run("scores").err, "");
    home.write("settings.toml", "no.such = 1");
    let listed = home.run("scores").err;
    let example: toml_edit::DocumentMut = example.parse().unwrap();
    for path in listed.trim().split("use one of ").nth(1).unwrap().split(", ") {
        assert!(
            path.split('.').try_fold(example.as_item(), |item, name| item.get(name)).is_some(),
            "the manual lacks {path}"
        );
    }
}

#[test]
fn a_key_bound_in_the_file_takes_over_from_a_default() {
    let home = Home::new();
    home.write("settings.toml", "keys.tetris.hard_drop = ['x', 'a', '.']");
    let mut pty = home.play("tetris --queue O,O,O");
    pty.see("x drop").send(["xa", UP].concat());
    pty.quit();
    assert_eq!(home.actions(1), ["hard", "hard", "cw"]);
}

#[test]
fn a_file_in_another_encoding_or_past_the_limit_is_refused_with_what_to_do() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let keys = format!("keys.help = [{}]", "'x',".repeat(100_000));
    for (bytes, advice) in [
        (utf16("\u{feff}mouse = false"), "save it as UTF-8"),
        (utf16("mouse = false"), "save it as UTF-8"),
        (b"# caf\xe9".to_vec(), "save it as UTF-8"),
        (keys.into_bytes(), "limit of 32 KiB"),
    ] {
        let home = Home::new();
        home.write("settings.toml", bytes);
        let ran = home.run("scores");
        assert!(ran.status == 2 && ran.err.contains("settings.toml") && ran.err.contains(advice), "{}", ran.err);
    }
}

#[test]
fn saving_writes_through_a_chain_of_links_even_to_a_file_that_is_not_there_yet() {
    let home = Home::new();
    home.write("dotfiles/other", "");
    std::os::unix::fs::symlink("dotfiles/link", home.path("settings.toml")).unwrap();
    std::os::unix::fs::symlink("real/sampan.toml", home.path("dotfiles/link")).unwrap();
    home.play("").pick("Settings").see("Theme").pick("Theme").see("Colour-blind").pick("Mouse").see("Mouse Off");
    assert_eq!(home.read("dotfiles/real/sampan.toml"), "theme = \"colour-blind\"\nmouse = false\n");
    assert!(home.path("settings.toml").is_symlink() && home.path("dotfiles/link").is_symlink());
}
