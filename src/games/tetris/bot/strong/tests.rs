use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::{
    core::{Autoplay, Game, Seat, Setup},
    games::tetris::rules::{Action, Board, ClearKind, Ending, Point, Spin, Step, Tetris},
    interface::FromSetup,
};

const BUDGET: usize = 1500;

fn game(mode: &str, seed: u64, options: &str) -> Tetris {
    let pairs = options.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    let setup = Setup { rules: 2, ..Setup::new("tetris", mode, seed) };
    Tetris::start(&pairs.fold(setup, |setup, (name, value)| setup.with(name, value))).unwrap()
}

fn field(mode: &str, options: &str) -> Field {
    game(mode, 1, options).first_field()
}

fn play(field: &mut Field, placement: Placement) {
    placement.steps(field).unwrap().into_iter().for_each(|step| field.apply(Action::Tap(step)));
    field.wait_out_effects();
}

fn after(pieces: usize, mut field: Field) -> Field {
    for _ in 0..pieces {
        let Some(plan) = plan(&field, BUDGET, Habit::NONE) else { break };
        play(&mut field, plan.line[0]);
    }
    field
}

fn best_spins(placements: impl IntoIterator<Item = Placement>) -> BTreeMap<Vec<Point>, u8> {
    let mut best = BTreeMap::new();
    for placement in placements {
        let mut cells: Vec<Point> = placement.landed.cells().collect();
        cells.sort_unstable();
        let spin: &mut u8 = best.entry(cells).or_default();
        *spin = (placement.spin as u8).max(*spin);
    }
    best
}

/// Tries every key from every place.
fn by_brute_force(board: &Board, start: Falling) -> Vec<Placement> {
    let mut waiting = vec![Placement { landed: start, spin: Spin::None }];
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    while let Some(at) = waiting.pop() {
        if seen.insert((at.landed.corner, at.landed.facing, at.spin)) {
            let steps = [Step::Left, Step::Right, Step::Soft, Step::Cw, Step::Ccw, Step::Flip];
            waiting.extend(steps.into_iter().filter_map(|step| at.after(step, board)));
            if at.after(Step::Soft, board).is_none() {
                found.push(at);
            }
        }
    }
    found
}

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn it_finds_just_the_placements_and_spins_that_keys_can_reach(
        rows in prop::collection::vec("[.][.#][..#]{8}|[..#]{9}[.]|[.#]{4}[.][.#]{5}|[.]{3}[.#]{3}[.]{4}", 1..20),
        kind in prop::sample::select([Kind::VARIANTS, &[Kind::T; 6]].concat()),
    ) {
        let field = field("training", &format!("board={} queue={}", rows.join("/"), <&str>::from(kind)));
        let start = field.falling().unwrap();
        let mut found = Vec::new();
        reach::placements(&Grid::of(&field.board), start, &[1, 2, 3], &mut found);
        prop_assert_eq!(best_spins(found.clone()), best_spins(by_brute_force(&field.board, start)));
        prop_assert_eq!(best_spins(found.clone()).len(), found.len(), "some are listed twice");
        for placement in found.into_iter().filter(|placement| placement.spin != Spin::None).take(3) {
            let mut field = field.clone();
            let steps = placement.steps(&field).unwrap();
            steps[..steps.len() - 1].iter().for_each(|step| field.apply(Action::Tap(*step)));
            prop_assert_eq!(field.spin, placement.spin);
        }
    }
}

#[test]
fn it_foresees_what_the_rules_do_with_every_piece_and_item() {
    let items = "queue=T:line:1,box,I:double:0,L,J,weight,O:line:3,S,Z:double:2,I,T,box,J,L,weight,all";
    for seed in 1..4 {
        let mut field =
            game("versus", seed, &format!("items=on {items} board=####..####/D######.##/#L#####.##")).first_field();
        for _ in 0..40 {
            let (Position { mut stack, search_rules, .. }, before) =
                (Position::of(&field).unwrap(), field.stats.attack);
            let placement = plan(&field, 0, Habit::NONE).unwrap().line[0];
            let clear = stack.place(placement, &search_rules);
            play(&mut field, placement);
            assert_eq!((stack.grid, stack.momentum), (Grid::of(&field.board), field.tally.momentum), "{placement:?}");
            assert_eq!(clear.attack, field.stats.attack - before, "{placement:?}");
        }
    }
}

#[test]
fn a_budget_always_gives_the_same_plan_through_the_whole_preview() {
    let field = after(9, field("versus", "hold=I"));
    let [first, second] = [(); 2].map(|()| plan(&field, 4000, Habit::NONE).unwrap());
    assert_eq!((&first.line, first.value, first.line.len()), (&second.line, second.value, 6));
    assert!((3500..4200).contains(&first.nodes), "{}", first.nodes);
}

#[test]
fn a_hurried_search_still_sees_the_whole_preview() {
    let position = Position::of(&field("versus", "")).unwrap();
    let plan = Search::new(&position, 1_000_000).until(&|| true).run().unwrap();
    assert!(plan.line.len() == 5 && plan.nodes < 1000, "{plan:?}");
}

#[test]
fn it_spins_a_t_from_hold_into_a_double_and_a_triple() {
    for (board, kind) in [
        ("####....../###...####/####.#####", ClearKind::SpinDouble),
        ("##......../#........./#.########/#..#######/#.########", ClearKind::SpinTriple),
    ] {
        assert_eq!(
            after(4, field("ultra", &format!("board={board} hold=T queue=OSZOSZ"))).stats.clears(kind),
            1,
            "{board}"
        );
    }
}

#[test]
fn it_cancels_garbage_that_would_bury_it() {
    let mut field = field("versus", &format!("board={} hold=I queue=OOOOOOO", ["#########."; 13].join("/")));
    field.garbage.receive(8);
    assert_eq!(after(1, field).garbage.waiting(), 4);
}

#[test]
fn it_takes_the_quickest_finish_of_a_race() {
    let field = after(1, field("sprint", "lines=39 board=######..../######..../######..../######.... hold=I queue=O"));
    assert_eq!(field.ending(), Some(Ending::Finished));
}

#[test]
fn it_attacks_more_and_digs_sooner_than_the_simple_player() {
    let simple = |mode: &str, options: &str, pieces: usize| {
        let mut game = game(mode, 1, options);
        for _ in 0..pieces {
            game.advice(Seat::FIRST).into_iter().for_each(|action| drop(game.apply(Seat::FIRST, action)));
        }
        game.field_of(Seat::FIRST).stats.clone()
    };
    assert!(after(70, field("ultra", "")).stats.attack > simple("ultra", "", 70).attack);
    assert!(after(200, field("cheese", "goal=18")).stats.pieces < simple("cheese", "goal=18", 200).pieces);
}
