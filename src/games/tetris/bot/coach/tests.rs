use super::*;
use crate::{
    core::{Autoplay, Game, Run, Setup},
    interface::FromSetup,
};

/// Plays actions, waits, and `best` for the strong player's move.
fn review(mode: &str, options: &str, script: &str) -> Coach {
    let pairs = options.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    let setup =
        pairs.fold(Setup { rules: 2, ..Setup::new("tetris", mode, 1) }, |setup, (name, value)| setup.with(name, value));
    let mut run = Run::new(Tetris::start(&setup).unwrap());
    for word in script.split_whitespace() {
        match word.parse::<u64>() {
            Ok(wait) => run.advance(run.game().now() + wait),
            Err(_) if word == "best" => run.act_all(Seat::FIRST, run.game().best_advice(Seat::FIRST)),
            Err(_) if word == "2:hard" => run.act_all(Seat::FIRST.next(2), ["hard".parse().unwrap()]),
            Err(_) => run.act_all(Seat::FIRST, [word.parse().unwrap()]),
        }
    }
    let stepper = Stepper::new(&Tetris::start(&setup).unwrap(), run.moves().to_vec(), run.game().now());
    let mut coach = Coach::new(stepper, Seat::FIRST);
    while coach.judge_next() {}
    coach
}

fn worst(coach: &Coach) -> (u32, Flaw) {
    (coach.mistakes[0].actual[0].field.stats.pieces + 1, coach.mistakes[0].verdict.flaw)
}

#[test]
fn it_picks_out_the_one_bad_piece_and_shows_both_lines_from_it() {
    let coach = review("ultra", "queue=LJOTSZI", "best best cw cw hard best");
    let mistake = coach.mistakes[0].as_ref();
    assert_eq!((coach.judged, worst(&coach).0), (4, 3));
    assert_eq!(mistake.actual[0].field.board, mistake.better[0].field.board);
    assert_eq!((mistake.actual.len(), mistake.better.len()), (3, lines::STEPS));
    assert!(mistake.actual[1].holes() > mistake.better[1].holes());
}

#[test]
fn it_names_a_blocked_well_and_a_needless_top_out() {
    let well = format!("board={} queue=OLJOSZ", ["#########."; 4].join("/"));
    assert_eq!(worst(&review("ultra", &well, "wall-right hard")), (1, Flaw::MakesHoles));
    let tower = format!("board={} queue=OOOOOOO", ["....##...."; 19].join("/"));
    assert_eq!(worst(&review("ultra", &tower, "hard")), (1, Flaw::Fatal));
}

#[test]
fn it_keeps_the_five_costliest_in_order() {
    let costs: Vec<i32> = review("classic", "", &"wall-left hard wall-right hard hard ".repeat(4))
        .mistakes
        .iter()
        .map(|kept| kept.verdict.cost)
        .collect();
    assert!(costs.len() == 5 && costs.is_sorted_by(|first, second| first >= second), "{costs:?}");
}

#[test]
fn it_follows_gravity_floods_undos_and_items() {
    assert_eq!(review("survival", "", "4500 hard 4000 wall-left hard").judged, 2);
    assert_eq!(review("classic", "", "20000").judged, 1);
    assert_eq!(review("training", "", "hard undo wall-left hard").judged, 2);
    assert_eq!(review("items", "queue=O,box,weight", "hard hard 200 hard 2000").judged, 3);
    assert_eq!(review("items", "", "100").judged, 0);
}

#[test]
fn it_judges_pieces_that_were_dropped_during_a_flash() {
    let coach = review("classic", "board=###....### queue=I,S,Z,S", "hard hard hard 200");
    assert_eq!(coach.judged, 3);
    assert!(coach.mistakes.iter().all(|kept| kept.actual[0].after().is_some()) && !coach.mistakes.is_empty());
}

#[test]
fn both_lines_meet_the_attack_that_came_while_a_piece_fell() {
    let coach =
        review("versus", "board=#........./####..####/####..#### queue=O,S,Z,S,Z", "wall-left hard 2:hard hard hard");
    let mistake = coach.mistakes.iter().find(|kept| kept.actual[0].field.stats.pieces == 0).unwrap();
    let received = |line: &[Frame]| line[..3].iter().map(|frame| frame.field.garbage.received).collect::<Vec<_>>();
    assert_eq!((received(&mistake.actual), received(&mistake.better)), (vec![0, 1, 1], vec![0, 1, 1]));
}

#[test]
fn a_collapse_near_the_top_counts_once() {
    let coach = review("classic", "", &"hard ".repeat(14));
    assert_eq!(coach.mistakes.iter().filter(|kept| kept.actual[0].field.board.stack().len() > HIGH_STACK).count(), 1);
}
