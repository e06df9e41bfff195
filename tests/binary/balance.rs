//! The win rates that the modes are tuned for. The full runs want a release build, and `.ci/run` gives them one.

use crate::support::*;

/// Each policy's win rate in percent, and the whole report.
fn simulate(arguments: &str) -> (Vec<f64>, String) {
    let report = Home::new().run(&format!("simulate {arguments}")).out;
    let rate = |line: &str| line.split_whitespace().nth(1).unwrap().trim_end_matches('%').parse().unwrap();
    (report.lines().skip(1).map(rate).collect(), report)
}

#[test]
fn a_simulation_agrees_with_the_exact_odds() {
    let (rates, report) = simulate("raid --boss-hp 200 --hp 170 --policy auto");
    assert!((rates[0] - 79.5).abs() < 4.0, "{report}");
}

#[test]
#[ignore = "slow in a debug build"]
fn nightmare_needs_thought() {
    let (rates, report) = simulate("zombie --mode nightmare");
    assert!(matches!(rates[..], [..=15.0, ..=15.0, ..=15.0, 55.0..=100.0]), "{report}");
}

#[test]
#[ignore = "slow in a debug build"]
fn the_gauntlet_needs_thought_at_every_split() {
    for (arguments, allowed) in
        [("physical --sweep hp=1..200", 0.0..=15.0), ("magic --sweep hp=1..200", 0.0..=15.0), ("auto", 55.0..=100.0)]
    {
        let (rates, report) = simulate(&format!("raid --mode gauntlet --policy {arguments}"));
        assert!(allowed.contains(&rates[0]), "{report}");
    }
}

#[test]
#[ignore = "slow in a debug build"]
fn the_computer_survives_ten_thousand_pieces() {
    let (_, report) = simulate("tetris --policy auto --seeds 20");
    assert!(report.contains("still playing 20") || report.contains("still playing 19"), "{report}");
}
