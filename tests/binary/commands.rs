//! Options, errors, and the commands that only print.

use crate::support::*;

#[test]
fn a_bad_option_exits_2_and_names_the_value_and_what_is_allowed() {
    for (arguments, value, allowed) in [
        ("tetris --mode zen", "zen", "marathon"),
        ("tetris --difficulty insane", "insane", "easy, normal, hard"),
        ("tetris --mode sprint --difficulty hard", "hard", "belongs to --mode items"),
        ("script tetris --mode two-player --difficulty normal", "normal", "belongs to --mode items"),
        ("tetris --lines -1", "-1", "from 0"),
        ("tetris --seed x", "x", "whole number"),
        ("tetris --board '##########'", "##########", "full"),
        ("tetris --queue T:line:4", "T:line:4", "0 to 3"),
        ("script zombie --deck truck,truck,truck,truck", "truck", "3"),
        ("raid --boss-hp 99", "99", "100 to 300"),
        ("raid --name abcdef", "abcdef", "1 to 5"),
        ("raid --name '\x1b[2J'", "\\u{1b}", "control"),
        ("raid --hp 100 --mp 50", "50", "200"),
        ("script raid --rolls 21", "21", "0 to 20"),
        ("zombie --rules 2", "2", "has this mode: 1"),
        ("simulate raid --rules 0", "0", "has this mode: 1"),
        ("--lang fr", "fr", "en, ko"),
        ("scores chess", "chess", "tetris, zombie, raid"),
        ("simulate raid --policy luck", "luck", "physical"),
        #[cfg(feature = "ssh")]
        ("serve --listen nowhere", "nowhere", "127.0.0.1:2222"),
        ("tetris --continue --seed 1", "--continue", "--seed"),
    ] {
        let ran = Home::new().run(arguments);
        assert!(
            ran.status == 2 && ran.err.contains(value) && ran.err.contains(allowed) && !ran.err.contains('\x1b'),
            "{arguments}: {}",
            ran.err
        );
    }
}

#[test]
fn no_direction_control_comes_out_of_an_error_a_script_an_engine_or_a_stored_name() {
    let home = Home::with_fixtures("3/options");
    home.write("engine.sh", r#"printf '%s\n' '{"type":"info","name":"A\u202eB"}'"#);
    let engines = "--bot 'sh engine.sh' --bot 'sh engine.sh' --games 1";
    for (arguments, input, spelled) in [
        ("tetris --mode a\u{202e}b".into(), "", "202e"),
        ("a\u{2067}b".into(), "", "2067"),
        ("script raid --name a\u{61c}b".into(), "", "61c"),
        ("script zombie".into(), "a\u{200f}b", "200f"),
        (format!("match {engines}"), "", "202e"),
        (format!("match {engines} --json"), "", "202e"),
        ("replay watch raid-name-mark.replay --plain".into(), "", "61c"),
    ] {
        let Ran { out, err, .. } = home.pipe(&arguments, input);
        let control = char::from_u32(u32::from_str_radix(spelled, 16).unwrap()).unwrap();
        let output = out + &err;
        assert!(output.contains(&format!("u{{{spelled}}}")) && !output.contains(control), "{arguments}: {output}");
    }
    assert!(!home.play("replay watch raid-name-mark.replay").see("Km").raw_text().contains('\u{61c}'));
}

#[test]
fn a_screen_with_no_terminal_points_to_scripts() {
    for arguments in ["", "tetris", "raid --continue"] {
        let ran = Home::new().run(arguments);
        assert!(ran.status == 2 && ran.err.contains("sampan script") && ran.out.is_empty(), "{}", ran.err);
    }
}

#[test]
fn an_id_in_place_of_a_replay_points_to_export() {
    for command in ["watch", "verify", "review"] {
        let ran = Home::new().run(&format!("replay {command} 12"));
        assert!(ran.status != 0 && ran.err.contains("sampan replay export 12 FILE"), "{}", ran.err);
    }
}

#[test]
fn shared_options_go_before_or_after_the_command() {
    for arguments in ["--lang ko --ascii scores", "scores --ascii --lang ko"] {
        assert_eq!(Home::new().run(arguments).out, "아직 기록이 없습니다.\n");
    }
    assert_eq!(Home::new().run("script --ascii raid --lang ko").status, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_usual_folders_need_no_set_up() {
    let home = Home::new();
    Pty::start(&home, &format!("'{SAMPAN}'"), (80, 24)).pick("Settings").see("Theme").pick("Theme").see("Colour-blind");
    assert!(home.path(".local/share/sampan/sampan.db").exists());
    assert_eq!(home.read(".config/sampan/settings.toml"), "theme = \"colour-blind\"\n");
}

#[cfg(feature = "ssh")]
#[test]
fn completions_and_the_manual_page_cover_every_command() {
    for arguments in ["completions bash", "completions zsh", "completions fish", "man"] {
        let text = Home::new().run(arguments).out.replace("\\-", "-");
        for word in ["boss-hp", "authorized-keys", "verify", "json", "simulate"] {
            assert!(text.contains(word), "{arguments} lacks {word}");
        }
    }
}

#[cfg(not(feature = "ssh"))]
#[test]
fn a_build_without_the_server_says_so() {
    Home::new().assert_refuses("serve --listen 127.0.0.1:0", "no SSH server");
}
