use super::*;
use crate::{
    core::Autoplay,
    games::tetris::rules::drill::{Miss, News, OPENERS},
};

fn drill(id: &str, seed: u64) -> Tetris {
    Tetris::start(&Setup { seed, ..setup("drill", &format!("drill={id}")) }).unwrap()
}

impl Tetris {
    fn drill(&self) -> &Drill {
        self.field().drill.as_ref().unwrap()
    }

    fn miss(&self) -> Option<Miss> {
        if let Some(News::Missed(miss, _)) = self.drill().news { Some(miss) } else { None }
    }

    /// The tries, the successes and the streak.
    fn counts(&self) -> [u32; 3] {
        let score = self.drill().score;
        [score.tries, score.successes, score.streak]
    }

    fn play_well(&mut self) {
        for action in self.advice(Seat::FIRST) {
            self.apply(Seat::FIRST, action).unwrap();
        }
    }

    fn play_well_until(&mut self, tries: u32) {
        for _ in 0..20 * tries {
            if self.drill().score.tries < tries {
                self.play_well();
            }
        }
    }
}

#[test]
fn every_task_that_is_dealt_can_be_done_with_the_rules_own_moves() {
    for kind in DrillKind::all().filter(|kind| *kind != DrillKind::Combo) {
        let mut game = drill(kind.id(), 3);
        game.play_well_until(12);
        assert_eq!(game.counts(), [12, 12, 12], "{}", kind.id());
    }
}

#[test]
fn an_opener_is_dealt_on_both_sides_and_makes_its_spins() {
    assert!(OPENERS.len() >= 8);
    for opener in OPENERS {
        let sides: Vec<bool> = (0..12).map(|seed| drill(opener.id, seed).drill().is_mirrored()).collect();
        assert!(sides.contains(&true) && sides.contains(&false), "{}", opener.id);
    }
    for (id, spins) in [("tki", [0, 1, 0]), ("dt-cannon", [0, 1, 1]), ("hachispin", [1, 0, 0]), ("pco", [0, 0, 0])] {
        let mut game = drill(id, 1);
        game.play_well_until(1);
        let kinds = [ClearKind::SpinSingle, ClearKind::SpinDouble, ClearKind::SpinTriple];
        assert_eq!(kinds.map(|kind| game.field().stats.clears(kind)), spins, "{id}");
    }
}

#[test]
fn a_piece_that_leaves_the_shape_comes_back_and_the_task_counts_once() {
    let mut game = drill("tki", 1);
    game.play_well_until(1);
    game.play_well();
    let before = (game.field().board, game.field().pieces_in_hand());
    play(&mut game, "shape");
    assert!(game.drill().guide(&game.field().board).is_empty());
    for _ in 0..2 {
        play(&mut game, "cw hard");
        assert_eq!((game.miss(), game.counts()), (Some(Miss::OffShape), [2, 1, 0]));
        assert_eq!((game.field().board, game.field().pieces_in_hand()), before);
    }
    assert_eq!(game.drill().guide(&game.field().board).len(), 6 * 4, "a miss shows the shape");
    game.play_well_until(3);
    assert_eq!((game.counts(), game.drill().score.best_streak), ([3, 2, 1], 1));
    assert!(game.drill().guide(&game.field().board).is_empty());
}

#[test]
fn a_finesse_fault_or_a_wrong_place_gives_the_same_piece_and_target_back() {
    let mut game = drill("finesse", 2);
    let (piece, target) = (game.field().falling(), game.drill().target());
    let way: Vec<String> = game.advice(Seat::FIRST).iter().map(Action::to_string).collect();
    play(&mut game, &format!("hold left right {}", way.join(" ")));
    assert_eq!(game.miss(), Some(Miss::Fault));
    play(&mut game, if target.unwrap().cells().any(|(x, _)| x == 0) { "wall-right hard" } else { "wall-left hard" });
    assert_eq!(game.miss(), Some(Miss::OffTarget));
    assert_eq!((game.field().falling(), game.drill().target(), stack(&game)), (piece, target, String::new()));
    game.play_well_until(8);
    assert_eq!((game.counts(), game.drill().weak_pieces()), ([8, 7, 7], vec![piece.unwrap().piece.kind]));
}

#[test]
fn a_perfect_clear_is_missed_exactly_when_none_is_left_and_then_a_way_shows() {
    let mut misses = 0;
    for seed in 0..30 {
        let mut game = drill("perfect-clear", seed);
        let before = game.field().clone();
        let board = before.board.after(before.board.dropped(before.falling().unwrap()));
        let rows = 4 - u32::from(before.board.stack().len() > board.stack().len());
        let way = solver::solve(&board, &before.pieces_in_hand()[1..], rows, solver::Rotations::QuartersAndHalves);
        play(&mut game, "hard");
        assert_eq!(game.miss().is_some(), way.is_none(), "seed {seed}");
        if way.is_none() {
            misses += 1;
            let mut filled = game.field().board;
            game.drill().guide(&before.board).into_iter().for_each(|(cell, _)| filled.set(cell, Some(Tile::default())));
            filled.clear_full_rows();
            assert!(game.field().board == before.board && filled.stack().is_empty(), "seed {seed}");
        }
    }
    assert!(misses > 10);
}

#[test]
fn a_streak_brings_longer_perfect_clears() {
    let mut game = drill("perfect-clear", 1);
    assert_eq!(game.field().pieces_in_hand().len(), 4);
    game.play_well_until(9);
    assert_eq!(game.field().pieces_in_hand().len(), 6);
}

#[test]
fn the_combos_well_refills_and_starts_again_after_a_piece_that_clears_nothing() {
    let mut game = drill("combo", 1);
    game.play_well_until(60);
    assert!(game.drill().score.best_streak >= 15, "{:?}", game.drill().score);
    assert!(game.field().board.letters().iter().all(|row| row.starts_with("###") && row.ends_with("###")));
    while game.miss().is_none() {
        play(&mut game, "hard");
    }
    assert_eq!((game.miss(), game.drill().score.streak), (Some(Miss::NoClear), 0));
    assert_eq!(stack(&game).matches('#').count(), 20 * 6 + 3);
}

#[test]
fn a_drills_result_is_its_best_streak_on_its_own_board() {
    let mut game = drill("PCO", 1);
    game.play_well_until(2);
    assert_eq!(game.apply(Seat::FIRST, Action::Undo), Err(Refusal::NoUndo));
    play(&mut game, "give-up");
    let outcome = game.outcome(Seat::FIRST).unwrap();
    assert_eq!((outcome.score, outcome.division), (2, vec!["pco".into()]));
    assert_eq!(outcome.details[..2], [("tries", 2), ("successes", 2)]);
    assert_eq!(drill("combo", 1).apply(Seat::FIRST, Action::Shape), Err(Refusal::NoShape));
}

#[test]
fn two_quarter_turns_are_a_fault_only_for_a_player_who_uses_the_half_turn() {
    let faults = |script: &str| played("training", "queue=TTT", script).field().stats.faults;
    assert_eq!(faults("cw cw hard ccw ccw hard"), 0);
    assert_eq!(faults("cw cw cw hard"), 1);
    assert_eq!(faults("flip hard cw cw hard"), 1);
}

#[test]
fn a_game_draws_one_order_of_a_pattern_by_its_seed() {
    let order = |seed: u64| {
        let game = Tetris::start(&Setup { seed, ..setup("training", "queue=T,[SZ]p2,*p3") }).unwrap();
        game.field().pieces_in_hand().iter().map(<&str>::from).collect::<String>()
    };
    let orders: Vec<String> = (0..8).map(order).collect();
    assert!(orders.iter().all(|order| order.starts_with("TSZ") || order.starts_with("TZS")), "{orders:?}");
    assert!(orders[0] == order(0) && orders.iter().any(|order| *order != orders[0]));
}
