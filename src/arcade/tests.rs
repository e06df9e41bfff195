//! Matches on a clock that the test controls.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    task::Waker,
    time::Duration,
};

use super::{matches::COUNTDOWN, *};
use crate::{
    engine::{Millis, Seat},
    games::{GameSpec, LiveGame},
    store::{Player, PlayerId, Purpose, Store},
};

const GRACE: Millis = 20_000;

struct Club {
    arcade: Arc<Arcade>,
    time: Arc<AtomicU64>,
    store: Store,
    _folder: tempfile::TempDir,
}

/// In the order in which a session lets go of them.
struct Seated {
    seat: MatchSeat,
    game: Box<dyn LiveGame>,
    visit: Visit,
}

impl Club {
    fn new() -> Self {
        let (folder, time) = (tempfile::tempdir().unwrap(), Arc::new(AtomicU64::new(0)));
        let store = Store::open(folder.path().into(), crate::results::judge, Purpose::Play);
        let clock = Arc::clone(&time);
        let arcade = Arcade::new(Venue::for_tests(Arc::new(move || clock.load(Ordering::SeqCst)), store.clone()));
        Self { arcade, time, store, _folder: folder }
    }

    fn enter(&self, name: &str) -> Visit {
        self.arcade.enter(Player { id: PlayerId::Key(name.into()), quota_bytes: None }, name, Waker::noop().clone())
    }

    fn pass(&self, time: Millis) {
        self.time.fetch_add(time, Ordering::SeqCst);
        self.arcade.tick();
    }

    /// Ada and Bo, a second into a match on seed 1.
    fn start(&self) -> [Seated; 2] {
        let visits = ["ada", "bo"].map(|name| self.enter(name));
        visits.iter().for_each(|visit| visit.offer(Some(open_offer())));
        self.pass(COUNTDOWN + 1000);
        visits.map(Seated::new)
    }

    fn endings(&self) -> Vec<String> {
        self.store.flush().wait(Duration::from_secs(30)).unwrap().unwrap();
        let mut results: Vec<_> = self.store.read(|reader| reader.results("tetris")?.collect()).unwrap();
        results.sort_by_key(|result: &crate::store::Entry| result.id);
        results.iter().map(|result| format!("{} {} at {}", result.player, result.ending, result.clock)).collect()
    }
}

impl Seated {
    fn new(visit: Visit) -> Self {
        let Some(News::Seated(seat)) = visit.news() else { panic!("no seat") };
        Self { game: seat.spec().start().unwrap(), seat, visit }
    }

    fn look(&mut self) -> (Pace, Millis) {
        (self.seat.sync(self.game.as_mut(), |_, _| {}), self.game.now())
    }
}

fn open_offer() -> Offer {
    let (cabinet, mode) = Offer::mode().unwrap();
    let mut terms = GameSpec::new(cabinet, mode);
    terms.setup.seed = 1;
    terms.setup.is_seed_chosen = true;
    Offer { to: None, terms }
}

fn waiting_for_bo(left: Millis) -> Pace {
    Pace::WaitingFor(Seat::numbered(2).unwrap(), left)
}

#[test]
fn two_idle_players_draw_though_no_screen_looks_at_it() {
    let club = Club::new();
    let _players = club.start();
    club.pass(200_000);
    assert_eq!(club.endings(), ["ada draw at 107000", "bo draw at 107000"]);
}

#[test]
fn a_player_who_stays_away_forfeits_when_the_grace_ends() {
    let club = Club::new();
    let [mut ada, bo] = club.start();
    drop(bo);
    club.pass(GRACE - 1);
    assert_eq!((ada.look(), club.endings()), ((waiting_for_bo(1), 1000), vec![]));
    club.pass(1);
    assert_eq!(club.endings(), ["ada finished at 1000", "bo gave_up at 1000"]);
}

#[test]
fn however_a_player_comes_and_goes_the_match_waits_one_grace_in_all() {
    for (gap, closes_first) in [(0, false), (500, false), (2900, false), (0, true), (1500, true), (7000, true)] {
        let club = Club::new();
        let [mut ada, bo] = club.start();
        let (mut bo, mut elapsed) = (Some(bo), 1000);
        while elapsed < 3 * GRACE && ada.game.outcome().is_none() {
            bo.take_if(|_| closes_first);
            club.pass(gap);
            let visit = club.enter("bo");
            elapsed += gap;
            ada.look();
            if ada.game.outcome().is_none() {
                bo = Some(Seated::new(visit));
                club.pass(100);
                elapsed += 100;
            }
        }
        let held = elapsed - ada.look().1;
        assert!(held <= GRACE + gap, "held for {held} ms with gaps of {gap} ms");
    }
}

#[test]
fn a_silent_link_stops_the_clock_and_is_counted_back_in() {
    let club = Club::new();
    let [mut ada, bo] = club.start();
    bo.visit.set_silent(true);
    club.pass(5000);
    assert_eq!(ada.look(), (waiting_for_bo(GRACE - 5000), 1000));
    bo.visit.set_silent(false);
    assert_eq!(ada.look(), (Pace::Starting(COUNTDOWN), 1000));
    club.pass(COUNTDOWN + 7);
    assert_eq!(ada.look(), (Pace::Playing, 1007));
}

#[test]
fn a_new_connection_takes_the_seat_at_once_and_the_old_one_can_do_nothing() {
    let club = Club::new();
    let [mut ada, mut old] = club.start();
    let mut new = Seated::new(club.enter("bo"));
    assert!(matches!(old.visit.news(), Some(News::SeatTaken)));
    old.seat.sync(old.game.as_mut(), |game, _| game.give_up());
    drop(old);
    assert_eq!([ada.look(), new.look()], [(Pace::Starting(COUNTDOWN), 1000); 2]);
}

#[test]
fn a_match_that_both_drop_out_of_resumes_or_ends_with_a_result() {
    let club = Club::new();
    drop(club.start());
    club.pass(5000);
    let [mut ada, bo] = ["ada", "bo"].map(|name| Seated::new(club.enter(name)));
    club.pass(COUNTDOWN + 500);
    assert_eq!(ada.look(), (Pace::Playing, 1500));
    drop((ada, bo));
    club.pass(GRACE);
    assert_eq!(club.endings(), ["ada gave_up at 1500", "bo finished at 1500"]);
}

#[test]
fn one_player_on_two_connections_meets_only_somebody_else() {
    let club = Club::new();
    let [first, second, bo, cy] = ["ada", "ada", "bo", "cy"].map(|name| club.enter(name));
    [&first, &second].iter().for_each(|visit| visit.offer(Some(open_offer())));
    assert!(first.news().is_none() && second.news().is_none());
    [&bo, &cy].iter().for_each(|visit| visit.offer(Some(open_offer())));
    assert!(first.news().is_some() && bo.news().is_some());
    assert!(second.news().is_none() && cy.news().is_none(), "nobody plays two matches at once");
}
