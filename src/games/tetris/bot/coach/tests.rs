use super::*;
use crate::{
    core::{Autoplay, Game, Run, Setup},
    games::tetris::rules::{Action, Target, fumen, puzzle, write_queue},
    interface::FromSetup,
    ui::Lang,
};

fn setup(mode: &str, options: &str) -> Setup {
    let pairs = options.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.fold(Setup { rules: 2, ..Setup::new("tetris", mode, 3) }, |setup, (name, value)| setup.with(name, value))
}

/// Plays actions, waits, and `best` for the strong player's move.
fn review(mode: &str, options: &str, script: &str) -> Findings {
    let start = Tetris::start(&setup(mode, options)).unwrap();
    let mut run = Run::new(start.clone());
    for word in script.split_whitespace() {
        match word.parse::<u64>() {
            Ok(wait) => run.advance(run.game().now() + wait),
            Err(_) if word == "best" => run.act_all(Seat::FIRST, run.game().best_advice(Seat::FIRST)),
            Err(_) if word == "2:hard" => run.act_all(Seat::FIRST.next(2), ["hard".parse().unwrap()]),
            Err(_) => run.act_all(Seat::FIRST, [word.parse().unwrap()]),
        }
    }
    let mut coach = Coach::new(Stepper::new(&start, run.moves().to_vec(), run.game().now()), Seat::FIRST);
    while coach.judge_next() {}
    coach.findings()
}

fn reasons(findings: &Findings) -> Vec<(u32, String)> {
    findings.mistakes.iter().map(|mistake| (mistake.piece, mistake.reason(Lang::En))).collect()
}

/// A puzzle's solution, with time for each piece's effect.
fn solution(puzzle: &puzzle::Puzzle) -> String {
    let turn = |turn: &puzzle::Turn| turn.0.iter().map(|step| Action::Tap(*step).to_string() + " ").collect::<String>();
    puzzle.solution.iter().map(|steps| turn(steps) + "2000 ").collect()
}

#[test]
fn no_solution_of_a_puzzle_has_a_mistake() {
    for (number, (_, puzzle)) in (1..).zip(puzzle::all()) {
        let findings = review("puzzle", &format!("puzzle={number}"), &solution(puzzle));
        assert_eq!(findings.sound() as usize, puzzle.solution.len(), "puzzle {number}: {:?}", reasons(&findings));
    }
}

/// Training has no goal, so only the spin or the perfect clear itself can speak for these placements.
#[test]
fn every_lesson_of_a_spin_a_perfect_clear_or_an_opener_is_sound_in_training_too() {
    use ClearKind::{Perfect, SpinDouble, SpinSingle, SpinTriple};
    let feats = [SpinSingle, SpinDouble, SpinTriple, Perfect].map(Target::Clear);
    for (number, (_, puzzle)) in (1..).zip(puzzle::all()) {
        if feats.iter().any(|feat| puzzle.goal.contains_key(feat)) {
            // A puzzle deals the held piece last, which training does only if the queue says so.
            let mut model = Tetris::start(&setup("puzzle", &format!("puzzle={number}"))).unwrap().first_field();
            puzzle.steps().for_each(|step| model.apply(Action::Tap(step)));
            let queue = [&puzzle.queue[..], &[model.stats.last_landing.unwrap().piece.piece]].concat();
            let position = format!("board={} queue={}", fumen::write(&puzzle.board.cells), write_queue(&queue));
            assert_eq!(reasons(&review("training", &position, &solution(puzzle))), [], "puzzle {number}");
        }
    }
}

#[test]
fn it_picks_out_the_one_bad_piece_and_shows_both_lines_from_it() {
    let findings = review("ultra", "queue=LJOTSZI", "best best cw cw hard best");
    let mistake = findings.mistakes[0].as_ref();
    assert_eq!((findings.judged, mistake.piece), (4, 3));
    assert_eq!(mistake.actual[0].before.board, mistake.better[0].before.board);
    assert_eq!((mistake.actual.len(), mistake.better.len()), (2, STEPS));
    assert!(holes(&mistake.actual[0].after) > holes(&mistake.better[0].after));
}

#[test]
fn it_says_what_happened_and_marks_the_cells() {
    let well = format!("board={}/.######### queue=OIJOSZ", ["#########."; 4].join("/"));
    let findings = review("ultra", &well, "wall-right hard");
    assert_eq!(findings.mistakes[0].flaw.cells(), [(9, 4), (9, 3), (9, 2), (9, 1)]);
    assert!(reasons(&findings)[0].1.starts_with("This covers four cells. The better move"));
}

#[test]
fn it_names_a_missed_perfect_clear_and_a_needless_top_out() {
    let findings = review("training", "board=####....##/####....## queue=OOT", "wall-left hard wall-left hard");
    let reason = "This misses a perfect clear in two pieces.";
    assert_eq!(reasons(&findings)[0], (1, reason.into()));

    let tower = format!("board={} queue=OOOOOOO", ["....##...."; 19].join("/"));
    let findings = review("ultra", &tower, "hard");
    assert_eq!((&findings.mistakes[0].flaw, findings.mistakes[0].cost), (&Flaw::TopsOut, Cost::TheGame));
}

#[test]
fn a_cost_is_in_the_unit_of_the_mode() {
    let cost = |mode| review(mode, "queue=SZOIJL", "500 hard 500 hard").mistakes[0].cost;

    assert!(matches!(cost("sprint"), Cost::Pieces(pieces, Some(time)) if time == 500 * pieces && pieces > 1));
    assert!(matches!(cost("cheese"), Cost::Pieces(1.., None)));
    assert!(matches!(cost("ultra"), Cost::Points(100..)));
    assert!(matches!(cost("versus"), Cost::Attack(10..)));
}

#[test]
fn a_race_with_no_hole_has_no_mistake_however_rough_its_stack() {
    let upright = "cw wall-left hard ".repeat(2) + "wall-right left hard wall-right left hard cw hard";
    assert_eq!(reasons(&review("sprint", "queue=IIOOIJLTOI", &upright)), []);
}

#[test]
fn a_slip_and_its_mess_are_one_entry_named_for_the_slip() {
    let findings = review("ultra", "queue=OSZTLJ", &"hard ".repeat(9));
    let [mistake] = &findings.mistakes[..] else { panic!("{:?}", reasons(&findings)) };
    assert_eq!((mistake.piece, mistake.followers + 1), (findings.unsound[0], findings.unsound.len() as u32));
    assert!(matches!(mistake.flaw, Flaw::Covers(_)) && mistake.followers > 3);
}

#[test]
fn it_keeps_the_five_costliest_in_order() {
    let findings = review("training", "queue=SZSZSZSZ", &"hard undo cw hard hard undo undo ".repeat(4));
    let losses: Vec<i32> = findings.mistakes.iter().map(|kept| kept.loss).collect();
    assert!(losses.len() == 5 && losses.is_sorted_by(|first, second| first >= second), "{losses:?}");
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
    let findings = review("classic", "board=###....### queue=I,S,Z,S", "hard hard hard 200");
    assert_eq!((findings.judged, findings.mistakes[0].piece), (3, 3));
}

#[test]
fn both_lines_meet_the_attack_that_came_while_a_piece_fell() {
    let findings =
        review("versus", "board=#........./####..####/####..#### queue=O,S,Z,S,Z", "wall-left hard 2:hard hard hard");
    let mistake = findings.mistakes.iter().find(|kept| kept.piece == 1).unwrap();
    let received = |line: &[Turn]| line[..3].iter().map(|turn| turn.before.garbage.received).collect::<Vec<_>>();
    assert_eq!((received(&mistake.actual), received(&mistake.better)), (vec![0, 1, 1], vec![0, 1, 1]));
}
