use super::*;

fn faults(options: &str, keys: &str) -> u32 {
    played("sprint@2", options, keys).field().stats.faults
}

#[test]
fn a_fault_is_a_piece_that_took_more_presses_than_it_needs() {
    for (piece, clean, faulty) in [
        ("T", "", "left right"),
        ("T", "wall-left", "left left left"),
        ("T", "left left", "left left left right"),
        ("T", "ccw", "cw cw cw"),
        ("T", "cw cw", "flip cw cw flip flip"),
        ("O", "wall-left right", "left left left"),
        ("O", "right", "cw right"),
        ("S", "cw", "ccw right"),
        ("I", "wall-right ccw", "ccw wall-right left left"),
        ("T", "+left 300 -left", "left +left 300 -left"),
        ("T", "left left ~left ~left", "left left left left"),
        ("T,L", "left left hold soft floor", "hold left right"),
    ] {
        let faults = [clean, faulty].map(|keys| faults(&format!("queue={piece}"), &format!("{keys} hard")));
        assert_eq!(faults, [0, 1], "{piece}: {clean}; {faulty}");
    }
}

#[test]
fn tucks_and_spins_are_never_faults() {
    assert_eq!(faults("queue=O board=##......../........../..........", "left right floor left*4 hard"), 0);
    assert_eq!(faults("queue=T board=####....../###...####/####.#####", "left right cw floor cw hard"), 0);
}

#[test]
fn the_advice_for_every_place_gets_there_in_three_presses_at_most() {
    for (kind, turn, column) in Kind::TETROMINOES.into_iter().flat_map(|kind| {
        ["", "cw", "ccw", "flip"].into_iter().flat_map(move |turn| (0..10).map(move |column| (kind, turn, column)))
    }) {
        let options = format!("queue={}", <&str>::from(kind));
        let mut long = game("sprint@2", &options);
        let events = play(&mut long, &format!("left right left right {turn} wall-left right*{column} hard"));
        let FieldEvent::Landed(Landing { shorter: Some(steps), .. }) = events[0].kind else { panic!("{events:?}") };
        let keys: Vec<&str> = steps.iter().map(<&str>::from).collect();
        let short = played("sprint@2", &options, &format!("{} hard", keys.join(" ")));
        assert_eq!((stack(&short), short.field().stats.faults), (stack(&long), 0));
        assert!(steps.len() <= 3, "{keys:?}");
    }
}

#[test]
fn keys_attack_clears_and_splits_are_counted() {
    let options = format!("goal=20 lines=8 queue=I,I board={}", rows(".#########", 8));
    let game = played("sprint@2", &options, "cw wall-left 700 hard +left 300 ccw 100 hard");
    let stats = &game.field().stats;
    assert_eq!((stats.pieces, stats.keys, stats.attack, &stats.splits[..]), (2, 6, 4 + 4 + 1 + 1 + 10, &[700][..]));
    assert_eq!([ClearKind::Tetris, ClearKind::Perfect, ClearKind::Single].map(|kind| stats.clears(kind)), [2, 1, 0]);
}
