//! Exporting, verifying and watching replays.

use crate::support::*;

const RAID: &str = include_str!("../fixtures/1/raid-classic.replay");

fn verify(text: impl AsRef<[u8]>) -> Ran {
    let home = Home::new();
    home.write("game.replay", text);
    home.run("replay verify game.replay")
}

#[test]
fn a_replay_as_people_save_it_verifies_as_usual() {
    let untidy =
        format!("\u{feff}# from a friend\r\n{}", RAID.replace("physical", " Physical ").replace('\n', "\r\n\r\n"));
    assert_eq!(verify(untidy).out, verify(RAID).out);
    assert_eq!(verify(RAID.trim_end()).status, 0);
}

/// The release that wrote them read these options otherwise, or allowed what a new game may not have.
#[test]
fn stored_options_mean_what_they_meant_when_the_game_was_played() {
    let replays = fixtures("3/options");
    assert_eq!(replays.len(), 4);
    for (name, text) in replays {
        let ran = verify(text);
        assert!(ran.status == 0 && ran.out.starts_with("ok: "), "{name}: {}", ran.err);
    }
}

#[test]
fn a_false_claim_exits_1() {
    for forged in [
        RAID.replace("victory 100", "victory 101"),
        RAID.replace("victory", "defeat"),
        RAID.replacen("magic", "physical", 3),
    ] {
        let ran = verify(forged);
        assert!(ran.status == 1 && ran.err.contains("claims"), "{}", ran.err);
    }
}

#[test]
fn a_broken_replay_is_refused_with_its_cause() {
    let claim = RAID.lines().last().unwrap();
    for (text, cause) in [
        (RAID[..RAID.len() - 6].to_string(), "cut short"),
        (String::new(), "not a replay"),
        (RAID.replace("sampan-replay 1", "sampan-replay 2"), "newer"),
        (RAID.replace("rules 1", "rules 2"), "newer"),
        (RAID.replace(claim, "result victory 100 360000001 end"), "100 hours"),
        (RAID.replace("name Kim", "name \x1b[2J"), "control characters"),
        (RAID.replace("name Kim", "name Kimberly"), "1 to 5"),
        (RAID.replace("game raid", "game chess"), "tetris, zombie, raid"),
        (RAID.replace("magic", "dance"), "no such action"),
        (RAID.replace("seed 3", "seed 3\noption luck 9"), "no option 'luck'"),
        (RAID.replace("seed 3", "seed 3\ndaily 2026-01-01"), "not that day's"),
    ] {
        let ran = verify(text);
        assert!(ran.status != 0 && ran.err.contains(cause) && !ran.err.contains('\x1b'), "{cause}: {}", ran.err);
    }
    let home = Home::new();
    std::fs::File::create(home.path("huge")).unwrap().set_len(1 << 32).unwrap();
    assert!(home.run("replay verify huge").err.contains("64 MiB"));
}

#[test]
fn a_small_replay_that_asks_for_days_of_work_is_refused_before_it_is_played() {
    let home = Home::new();
    for game in [
        "rules 2,mode training,option gravity 15,0 tune 17 1 1,0 +left,0 +soft",
        "rules 2,mode training,option gravity 15",
        "rules 2,mode puzzle,0 tune 0 2 0,0 +right",
        "rules 2,mode two-player,option first-to 2,0 2:tune 0 9 9,0 2:+left",
        "rules 1,mode versus,option first-to 2,option rival bo,0 tune 0 0 0,0 +left",
    ] {
        let lines = format!("sampan-replay 1,game tetris,seed 1,{game},result gave_up 0 360000000 end");
        home.write("game.replay", lines.replace(',', "\n"));
        home.assert_refuses("replay verify game.replay", "over the limit of work");
        home.assert_refuses("replay watch game.replay", "over the limit of work");
    }
}

#[test]
fn a_replay_whose_bots_would_take_hours_to_check_is_refused_before_any_is() {
    let game = "game tetris,rules 2,mode versus,seed 1,option difficulty master,option seats 6,option pace 5";
    let ran = verify(format!("sampan-replay 1,{game},result gave_up 0 3600000 end").replace(',', "\n"));
    assert!(ran.status == 2 && ran.err.contains("checking the computer's moves takes 1800000000"), "{}", ran.err);
}

#[test]
fn exporting_names_a_missing_id_and_overwrites_nothing_else() {
    let home = Home::with_fixtures("1");
    assert!(home.run("replay export 999 out").err.contains("no game with id 999"));
    assert!(home.run("replay export 1 settings.toml").err.contains("not a replay"));
    assert!(home.read("settings.toml").contains("language"));
}

#[test]
fn exporting_overwrites_a_replay_only_if_the_store_has_it() {
    let home = Home::with_fixtures("1");
    assert_eq!(home.run("replay export 1 out").status, 0);
    let first = home.read("out");
    assert_eq!(home.run("replay export 2 out").status, 0);
    assert_ne!(home.read("out"), first);

    // This one differs from a stored game in nothing but its seed.
    let seed_line = first.lines().find(|line| line.starts_with("seed ")).unwrap();
    let from_a_friend = first.replace(seed_line, "seed 987654");
    home.write("out", &from_a_friend);
    home.assert_refuses("replay export 2 out", "holds a replay that this store does not have");
    assert_eq!(home.read("out"), from_a_friend);
}

#[test]
fn a_replay_plays_with_pause_speed_and_seeking() {
    let home = Home::with_fixtures("1");
    let mut pty = home.play("--lang en replay watch raid-classic.replay");
    pty.see("Replay").send(" ").see("Paused").send("\x1b[F").see("Victory").send("0").see("100/100").see_no("Victory");
    pty.send([UP, UP, " "].concat()).see("x4").see("Victory");
    home.play("--lang en")
        .pick("High scores")
        .see("Your history")
        .send("\r")
        .see("Replay")
        .send(ESC)
        .see("Your history");
}

#[test]
fn a_move_that_the_computer_would_not_have_made_is_a_false_claim() {
    let versus = "sampan-replay 1\ngame tetris\nrules 1\nmode versus\nseed 1\noption difficulty hard\n";
    for (rest, cause) in [
        ("5 2:give-up\nresult finished 0 5 end", "would not have made"),
        ("0 2:late\n5 2:give-up\nresult finished 0 5 end", "would not have made"),
        ("0 late\n900 give-up\nresult gave_up 0 900 end", "only the computer"),
        ("900 give-up\nresult gave_up 0 900 end", "leaves it out"),
    ] {
        let ran = verify(format!("{versus}{rest}"));
        assert!(ran.status == 1 && ran.err.contains(cause), "{}", ran.err);
    }
    assert!(verify(format!("{versus}250 2:late\n900 give-up\nresult gave_up 0 900 end")).out.contains("Not ranked"));
}

#[test]
fn a_game_against_the_computer_verifies() {
    let home = Home::new();
    let mut pty = home.play("tetris --mode versus --difficulty hard");
    pty.see("Computer: Hard");
    eventually("the computer's moves", || home.number("SELECT count(*) FROM moves WHERE action = '2:hard'") > 1);
    pty.send(crate::TOP_OUT).see("You lose");
    home.run("replay export 1 versus.replay");
    assert!(home.run("replay verify versus.replay").out.starts_with("ok: tetris versus, topped_out"));
}

#[test]
fn verify_says_that_practice_was_practice() {
    let sprint = "sampan-replay 1\ngame tetris\nrules 1\nmode sprint\nseed 1\noption lines 39\n";
    let ran = verify(format!("{sprint}option queue I\noption board ###....###\n0 hard\nresult finished 150 150 end"));
    assert_eq!(
        (ran.status, ran.out.as_str()),
        (0, "ok: tetris sprint, finished, score 150\nNot ranked: a practice game\n")
    );
    assert!(!verify(RAID).out.contains("Not ranked"));
}
