//! The win rates that the modes are tuned for. The full runs want a release build, and `.ci/run` gives them one.

use crate::support::*;

/// Each policy's win rate in percent, and the whole report.
fn simulate(arguments: &str) -> (Vec<f64>, String) {
    let report = Home::new().run(&format!("simulate {arguments}")).out;
    let rate = |line: &str| line.split_whitespace().nth(1).unwrap().trim_end_matches('%').parse().unwrap();
    (report.lines().skip(1).take_while(|line| !line.is_empty()).map(rate).collect(), report)
}

#[test]
fn a_simulation_agrees_with_the_exact_odds() {
    let (rates, report) = simulate("raid --boss-hp 200 --hp 170 --policy auto");
    assert!((rates[0] - 79.5).abs() < 4.0, "{report}");
}

#[test]
fn there_is_no_mean_score_until_a_game_has_ended() {
    let (_, report) = simulate("tetris --policy auto --seeds 2 --limit 3");
    let row: Vec<&str> = report.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(row[..3], ["auto", "0.0%", "-"], "{report}");
}

#[test]
#[ignore = "slow in a debug build"]
fn nightmare_needs_thought() {
    let (rates, report) = simulate("zombie --mode nightmare");
    assert!(matches!(rates[..], [..=15.0, ..=15.0, ..=15.0, 55.0..=100.0]), "{report}");
}

/// A sample, so its bounds are a little wider than the aims for a thousand seeds.
#[test]
#[ignore = "slow in a debug build"]
fn the_campaign_needs_thought_and_has_three_ways_out() {
    let (rates, report) = simulate("zombie --mode campaign --seeds 100");
    assert!(matches!(rates[..], [..=10.0, ..=10.0, ..=10.0, 50.0..=85.0, _, ..=10.0, ..=28.0]), "{report}");
    assert!(rates[4] <= rates[3] - 15.0, "{report}");
    let number_after = |text: &str, words: &str| -> f64 {
        text.split_once(words).unwrap().1.split([' ', ',', '%', '\n']).next().unwrap().parse().unwrap()
    };
    let auto = report.lines().find(|line| line.starts_with("auto")).unwrap();
    let wins = ["cured ", "rescued ", "survived "].map(|ending| number_after(auto, ending));
    assert!(wins.iter().all(|kind| *kind >= 0.12 * wins.iter().sum::<f64>()), "{report}");
    let cards = number_after(&report[report.find("at most").unwrap()..], " of ");
    assert!(number_after(&report, "at most: ") <= cards / 2.0, "{report}");
    assert!(number_after(&report, "of the time: ") <= cards / 4.0, "{report}");
    assert!(number_after(&report, "a third choice open: ") >= 20.0, "{report}");
    assert!(number_after(&report, "one open choice: ") <= 5.0, "{report}");

    let (rates, report) = simulate("zombie --mode campaign --seeds 100 --level 10 --policy auto");
    assert!((3.0..=25.0).contains(&rates[0]), "{report}");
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

/// A sample, so its bounds are a little wider than the aims for a thousand seeds.
#[test]
#[ignore = "slow in a debug build"]
fn the_expedition_needs_thought_in_fights_and_in_drafts() {
    let rate = |arguments: &str| simulate(&format!("raid --mode expedition --seeds 100 --policy {arguments}")).0[0];
    let (rates, report) = simulate("raid --mode expedition --seeds 100");
    let [first, random, auto, blind, careless, no_aim, no_potions] = rates[..] else { panic!("{report}") };
    assert!([first, random, blind].iter().all(|rate| *rate <= 5.0) && (50.0..=85.0).contains(&auto), "{report}");
    assert!(careless <= auto - 20.0 && no_aim <= auto - 8.0 && no_potions < auto, "{report}");
    for other in ["--class rogue", "--class mage"] {
        assert!((50.0..=85.0).contains(&rate(&format!("auto {other}"))), "{other}");
    }
    assert!((3.0..=28.0).contains(&rate("auto --level 10")));
}

#[test]
#[ignore = "slow in a debug build"]
fn the_computer_survives_ten_thousand_pieces() {
    let (_, report) = simulate("tetris --policy auto --seeds 20");
    assert!(report.contains("still playing 20") || report.contains("still playing 19"), "{report}");
}
