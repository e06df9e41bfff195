//! An arcade's daily game that is begun just before midnight.

use jiff::{Timestamp, civil::date};

use super::*;

fn at(time: &str) -> Timestamp {
    format!("2027-03-{time}:00Z").parse().unwrap()
}

fn begun_at_five_to_midnight(store: &Connection) -> Save {
    let setup = Setup { is_seed_secret: true, ..game().setup.daily(date(2027, 3, 1)) };
    Save { setup, made_at: at("01T23:55"), ..game() }.moved(1).saved(store)
}

#[test]
fn it_is_the_one_to_continue_until_one_in_the_morning() {
    let store = store();
    let game = begun_at_five_to_midnight(&store);
    let offered =
        |time| attempts::current(&store, &ada(), ["raid", "classic"], date(2027, 3, 2), at(time).as_second()).unwrap();
    assert_eq!(
        ["02T00:10", "02T01:00"].map(offered),
        [Attempt::Unfinished(RunId(1), date(2027, 3, 1)), Attempt::NotMade]
    );
    Save { made_at: at("02T00:20"), ..game }.won().saved(&store);
    assert_eq!((offered("02T00:30"), ranked(&store)), (Attempt::NotMade, vec![true]));
}

#[test]
fn a_late_end_and_a_second_attempt_each_get_their_own_reason() {
    let store = store();
    let reason = |game: Save| match saving::save(&store, &game.won()).unwrap() {
        Saved::Stored(stored) => stored.exclusion,
        other => panic!("{other:?}"),
    };
    let late = Save { made_at: at("02T01:00"), ..begun_at_five_to_midnight(&store) };
    assert_eq!(reason(late), Some(Exclusion::PastItsDay));
    assert_eq!(reason(begun_at_five_to_midnight(&store)), Some(Exclusion::LaterAttempt));
}
