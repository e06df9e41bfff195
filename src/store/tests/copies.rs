//! A run ranks once, and only if no other copy of it could have seen ahead.

use super::*;

fn two_copies(store: &Connection) -> (Save, Save) {
    let first = game().moved(3).saved(store);
    (first.continued(), first)
}

#[test]
fn a_run_that_goes_from_session_to_session_ranks() {
    let store = store();
    let (second, idle) = two_copies(&store);
    let third = second.moved(1).saved(&store).continued();
    Save { clock: 3500, ..idle }.saved(&store);
    third.won().saved(&store);
    assert_eq!(ranked(&store), [true]);
}

#[test]
fn neither_a_scout_nor_the_copy_that_follows_it_ranks() {
    let store = store();
    let (scout, follower) = two_copies(&store);
    let scout = scout.moved(5).saved(&store);
    follower.won().saved(&store);
    scout.won().saved(&store);
    assert_eq!(ranked(&store), [false, false]);
}

#[test]
fn a_copy_that_ended_before_the_other_moved_keeps_its_place() {
    let store = store();
    let (first, second) = two_copies(&store);
    first.won().saved(&store);
    second.moved(1).saved(&store).continued().won().saved(&store);
    assert_eq!(ranked(&store), [true, false]);
}

#[test]
fn deleting_the_scout_hides_nothing() {
    let store = store();
    let (scout, follower) = two_copies(&store);
    scout.moved(5).saved(&store);
    runs::delete(&store, &ada(), RunId(1)).unwrap();
    follower.won().saved(&store);
    assert_eq!(ranked(&store), [false]);
}

#[test]
fn to_let_time_pass_is_to_scout_too() {
    for is_ahead_first in [true, false] {
        let store = store();
        let (scout, mut follower) = two_copies(&store);
        if !is_ahead_first {
            Save { clock: 1, ..scout.clone() }.saved(&store);
            follower = follower.moved(1).saved(&store);
        }
        Save { clock: 60_000, ..scout }.saved(&store);
        follower.won().saved(&store);
        assert_eq!(ranked(&store), [false]);
    }
}

#[test]
fn a_scout_that_could_not_be_saved_counts_and_the_game_itself_still_ranks() {
    for is_continued in [false, true] {
        let store = store();
        let first = Save { player: Player { id: ada(), quota_bytes: Some(1024) }, ..game() }.moved(3).saved(&store);
        game().moved(1).saved(&store);
        store.execute("UPDATE runs SET packed_bytes = 9 << 20 WHERE id = 2", []).unwrap();
        let ahead = first.clone().moved(2000);
        assert_eq!(saving::save(&store, &ahead).unwrap(), Saved::NoRoom(1));
        if is_continued { first.continued() } else { ahead }.won().saved(&store);
        assert_eq!(ranked(&store), [!is_continued]);
    }
}
