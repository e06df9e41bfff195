use super::*;

#[test]
fn base_points() {
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 12, 13].map(score::base), [0, 100, 300, 500, 800, 1200, 1200, 1200, 1300]);
}

#[test]
fn all_clear_pays_by_speed_after_160_ms() {
    for (options, points) in [("", 500), ("lines=15 difficulty=hard", 2200), ("lines=30 difficulty=easy", 3150)] {
        let mut game = played("items", &format!("queue=all board=LD##..#### {options}"), "cw hard 159");
        assert_eq!(score(&game), 0);
        let lines = game.field().tally.lines;
        play(&mut game, "1");
        assert_eq!((score(&game), stack(&game).as_str(), game.field().tally.lines), (points, "", lines));
    }
}

#[test]
fn a_box_pays_by_level_after_120_ms() {
    for (difficulty, points) in [("normal", 3000), ("hard", 3300), ("easy", 2700)] {
        let options = format!("queue=box lines=18 difficulty={difficulty}");
        assert_eq!(score(&played("items", &options, "hard 119")), 0);
        assert_eq!(score(&played("items", &options, "hard 120")), points);
    }
}

#[test]
fn a_box_at_a_wall_is_cut_and_cells_above_fall_one_by_one() {
    let board = format!("queue=box board=.L......../........../.D#......./{}", rows(".####.....", 3));
    assert_eq!(stack(&played("items", &board, "left*4 hard 120")), "...##...../.L.##...../.D###.....");
}

#[test]
fn a_box_acts_before_full_rows_and_the_rows_it_fills_then_clear() {
    let gap = played("items", "queue=box board=####.#####", "hard 999");
    assert_eq!((stack(&gap).as_str(), gap.field().tally.lines), ("##.....###", 0));
    let board = format!("queue=box board=..#......./{}/....#...../....#...../##.#######", rows("..........", 5));
    let mut game = played("items", &board, "hard 120");
    assert_eq!((stack(&game).as_str(), score(&game)), ("##########", 300));
    play(&mut game, "150");
    assert_eq!((score(&game), game.field().tally.lines), (400, 1));
}

#[test]
fn a_line_mark_pays_one_row_more() {
    assert_eq!(score(&played("items", "queue=I:line:0 lines=8 board=###....###", "hard 150")), 1500);
    let well = format!("queue=I lines=8 board=L####.####/L####.####/{}", rows("#####.####", 2));
    let game = played("items", &well, "cw hard 150");
    assert_eq!((score(&game), game.field().tally.lines), (6000, 12));
}

#[test]
fn a_double_mark_pays_its_rows_twice() {
    assert_eq!(score(&played("items", "queue=O:double:0 lines=4 board=####..####/####..####", "hard 150")), 900);
    assert_eq!(score(&played("items", "queue=O:double:0 lines=4 board=####..####/D###..###D", "hard 150")), 1800);
    assert_eq!(
        score(&played("items", &format!("queue=I:double:1 board={}", rows("#####.####", 4)), "cw hard 150")),
        700
    );
}

#[test]
fn marks_turn_survive_hold_and_fall_with_their_row() {
    assert_eq!(stack(&played("items", "queue=O:line:0", "cw hard")), "....#L..../....##....");
    assert_eq!(stack(&played("items", "queue=T:double:3,O", "hold left*4 hard hold hard")), "##..#...../##.##D....");
    let game = played("items", "queue=I board=L.......D./###....###", "hard 150");
    assert_eq!((stack(&game).as_str(), score(&game)), ("L.......D.", 100));
}

#[test]
fn a_weight_drills_a_row_every_60_ms_and_cannot_be_steered() {
    let mut game = played("items", "queue=weight board=.###L#####/.####D####", "hard left 59");
    assert_eq!(stack(&game), ".###L#####/.####D####");
    play(&mut game, "1");
    assert_eq!(stack(&game), ".##....###/.####D####");
    play(&mut game, "120");
    assert_eq!((stack(&game).as_str(), score(&game), game.field().tally.dealt), (".##....###/.##....###", 0, 2));
}

#[test]
fn a_weight_can_be_steered_until_it_is_pushed_against_something() {
    let mut game = played("items", "queue=weight", "cw soft*18 999 left");
    assert_eq!(cells(&game)[0], (2, 0));
    play(&mut game, "1");
    assert!(matches!(game.field().phase, Phase::Busy(Effect::Drill(_))));
}

#[test]
fn a_tenth_of_pieces_are_items_in_equal_shares() {
    let mut dealer = dealer_of(7, true);
    let items: Vec<&str> = (0..100_000).filter_map(|_| dealer.deal().unwrap().item()).collect();
    for kind in ["all", "box", "weight", "line", "double"] {
        let count = items.iter().filter(|item| **item == kind).count();
        assert!((1850..2150).contains(&count), "{kind}: {count}");
    }
}

#[test]
fn items_leave_the_bag_alone() {
    let tetrominoes = |items| {
        let mut dealer = dealer_of(3, items);
        std::iter::repeat_with(move || dealer.deal().unwrap().kind)
            .filter(|kind| kind.turns())
            .take(700)
            .collect::<Vec<_>>()
    };
    assert_eq!(tetrominoes(true), tetrominoes(false));
    assert!(tetrominoes(false).chunks(7).all(|bag| Kind::TETROMINOES.iter().all(|kind| bag.contains(kind))));
}

#[test]
fn a_seeds_deal_never_changes() {
    let mut dealer = dealer_of(1, true);
    let dealt: Vec<String> =
        (0..40).map(|_| dealer.deal().unwrap()).map(|piece| format!("{:?} {:?}", piece.kind, piece.mark)).collect();
    insta::assert_snapshot!(dealt.join(", ").replace(" None", ""));
}

fn dealer_of(seed: u64, has_items: bool) -> Dealer {
    Dealer::new(&game(if has_items { "items" } else { "classic" }, "").start, seed)
}
