//! The coach, the solver and the drills from outside, and boards that go in and out.

use serde_json::json;

use crate::support::{spoilt_games::Trial, *};

const PCO: &str = "--board '####.....#/####....##/####...###/####....##'";

fn training(home: &Home, options: &str, moves: &str) {
    let moves: String = moves.split(' ').map(|action| format!("0 {action}\n")).collect();
    let header = format!("sampan-replay 1\ngame tetris\nrules 2\nmode training\nseed 3\n{options}");
    home.write("game.replay", format!("{header}\n{moves}0 give-up\nresult gave_up 0 0 end\n"));
}

/// The link on the screen, which may take several rows.
fn link(pty: &mut Pty) -> String {
    let text = pty.see("https://").settle().text();
    text[text.find("https://").unwrap()..].split("\n\n").next().unwrap().split_whitespace().collect()
}

#[test]
fn solve_counts_a_patterns_orders_and_gives_one_orders_solution_as_a_fumen() {
    let home = Home::new();
    assert_eq!(
        home.run(&format!("solve {PCO} --queue 'I,*p4'")).out,
        "711 of 840 orders make a perfect clear within 4 rows (84.64%)\n"
    );
    let report = &home.run(&format!("solve {PCO} --queue ' iotlj ' --json")).json()[0];
    assert_eq!((&report["solved"], &report["total"]), (&json!(1), &json!(1)));
    let pages = fumen::Fumen::decode(report["fumen"].as_str().unwrap()).unwrap().pages;
    assert_eq!((pages.len(), pages[0].comment.as_deref()), (4, Some("#Q=[](I)OTLJ")));
    assert_eq!(pages[3].next_page().field, fumen::Page::default().field);
    assert_eq!(home.run(&format!("solve {PCO} --queue OOOOO --json")).json()[0]["fumen"], json!(null));

    let from_a_fumen = format!("solve --board '{}' --queue 'I,*p4' --json", report["fumen"].as_str().unwrap());
    assert_eq!(home.run(&from_a_fumen).json()[0]["solved"], 711);
}

#[test]
fn solve_refuses_bad_and_oversized_questions() {
    let home = Home::new();
    for (arguments, cause) in [
        ("--queue '*p8'", "from 1 to 7"),
        ("--queue '*!,*!'", "more than 1000000 orders"),
        ("--queue '*!,*!,*!' --rows 6", "the limit is 11"),
        ("--queue TI", "takes 5 pieces, and the queue has 2"),
        ("--queue T --rows 9", "from 1 to 8"),
        ("--queue T --board '###'", "10 cells"),
        (&format!("--queue '*!' --rows 2 {PCO}"), "4 rows high"),
    ] {
        home.assert_refuses(&format!("solve {arguments}"), cause);
    }
}

#[test]
fn a_long_search_shows_a_progress_bar() {
    Home::new().play("solve --queue 'IOTS,*p7'").see("/5040 orders");
}

#[test]
fn review_prints_what_the_coach_finds() {
    let home = Home::new();
    let tki =
        "hard cw wall-left hard wall-right hard wall-right left ccw hard hard flip hard wall-left cw floor cw hard";
    training(&home, "option queue ILOSZJT", tki);
    assert_eq!(home.run("replay review game.replay").out, "7 of 7 placements were sound\n");

    training(&home, "option board ####....##/####....##\noption queue OOT", "wall-left hard wall-left hard");
    let review = &home.run("replay review game.replay --json").json()[0];
    assert_eq!((&review["placements"], &review["mistakes"][0]["piece"]), (&json!(2), &json!(1)));
    assert_eq!(review["mistakes"][0]["reason"], "This misses a perfect clear in two pieces.");
    assert!(home.run("replay review game.replay --lang ko").out.contains("1번째 블록: 블록 2개면"));

    training(&home, "option queue T", "sideways");
    home.assert_refuses("replay review game.replay", "sideways");
    home.write("game.replay", "sampan-replay 1\ngame zombie\nrules 1\nmode classic\nseed 1\nresult starved 0 0 end\n");
    home.assert_refuses("replay review game.replay", "zombie has no coach");
}

#[test]
#[ignore = "slow without --release"]
fn the_coach_ranks_a_bad_drop_first_and_leaves_the_strong_player_alone() {
    let modes = ["marathon", "classic", "sprint", "cheese --goal 100"];
    let trials: Vec<Trial> = (1001..1006).flat_map(|seed| modes.map(|mode| Trial::run(mode, 4, seed))).collect();
    let before: usize = trials.iter().map(|trial| trial.placements_before).sum();
    assert!(trials.iter().filter(|trial| trial.is_ranked_first).count() * 10 >= trials.len() * 9);
    assert!(trials.iter().map(|trial| trial.sound_before).sum::<usize>() * 100 >= before * 95);
}

#[test]
fn a_drill_is_scripted_saved_continued_scored_and_replayed() {
    let home = Home::new();
    let states =
        home.pipe("script tetris --mode drill --drill TKI", "shape\n".to_string() + &"auto\n".repeat(7)).json();
    assert_eq!([&states[0], &states[1]].map(|state| state["drill"]["guide"].as_array().unwrap().len()), [28, 0]);
    assert_eq!((&states[8]["drill"]["streak"], &states[8]["clears"]["spin_double"]), (&json!(1), &json!(1)));
    home.assert_refuses("script tetris --mode drill --drill six-three", "finesse, perfect-clear, combo, tki");

    let mut pty = home.play("tetris --mode drill");
    pty.see("Right, by piece").send("hlhl ").see("0/1").send("p").see("Paused");
    pty.quit();
    let mut pty = home.play("tetris --continue");
    pty.see("0/1").pick("Finish").see("End this game?").send("y").see("0 of 1 right").see("Work on:");
    pty.quit();
    let result = &home.scores("")[0];
    assert_eq!((&result["details"]["tries"], &result["rates"]["success_percent"]), (&json!(1), &json!(0)));
    home.run("replay export 1 game.replay");
    assert_eq!(home.run("replay verify game.replay").status, 0);
}

#[test]
fn a_board_is_painted_with_keys_and_the_mouse_and_goes_out_with_its_pieces() {
    let home = Home::new();
    let mut pty = home.play("tetris --mode training --queue TILJSZO --hold O");
    pty.see("Next").send("p").pick("Paint the board").see("Brush");
    // The well's floor is on row 22, and its columns are two cells wide from column 15.
    let click_and_drag = "\x1b[<0;15;21M\x1b[<32;17;21M\x1b[<32;19;21M\x1b[<0;19;21m";
    pty.send(["f", click_and_drag, " cu\r"].concat()).see("Next").send("p").pick("Board as a fumen");
    let link = link(&mut pty);
    let state = &home.pipe(&format!("script tetris --mode training --board '{link}'"), "").json()[0];
    assert_eq!(
        state["board"].as_array().unwrap()[17..],
        [json!(".........."), json!("##........"), json!(".#########")]
    );
    assert_eq!([&state["hold"]["kind"], &state["piece"]["kind"], &state["next"][4]["kind"]], ["O", "T", "Z"]);
}

#[test]
fn a_stretch_of_a_replay_goes_out_as_pages_that_can_be_stepped_through_and_played() {
    let home = Home::new();
    training(&home, "option queue IOTSZ", "wall-left hard hold wall-right hard hard");
    let mut pty = home.play("replay watch game.replay");
    pty.see("Replay").send(" \x1b[He").see("This position").send(UP).see("The next 3 pieces");
    let link = link(&mut pty);
    let pages = fumen::Fumen::decode(link.split_once('?').unwrap().1).unwrap().pages;
    let kinds: Vec<_> = pages.iter().map(|page| page.piece.unwrap().kind).collect();
    assert_eq!(kinds, [fumen::PieceType::I, fumen::PieceType::T, fumen::PieceType::S]);

    let mut pty = home.play("tetris --mode training");
    pty.see("Next").send("p").pick("Step through pages").see("Paste a fumen");
    pty.send("\x1b[200~v115@vh!\x1b[201~").see("damaged");
    pty.send(format!("\x1b[200~{link}\r\n\x1b[201~")).see("Page 1 of 3").send([RIGHT, RIGHT, RIGHT].concat());
    pty.see("Page 3 of 3").see("Hold O").send("\r").see("Next").settle();
    assert_eq!(pty.blocks().iter().filter(|(_, y)| *y < 5).count(), 8);
    pty.send("p").pick("Step through pages").see("Page 3 of 3");
}
