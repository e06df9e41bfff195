//! Matches on a clock that the test controls.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    task::{Wake, Waker},
    time::Duration,
};

use super::{lobby::SCREENS_A_HEARTBEAT, matches::COUNTDOWN, *};
use crate::{
    core::{MAX_MOVES, Millis, Move, Seat},
    interface::{GameSpec, LiveGame},
    store::{Eligibility, Entry, PastMatch, Player, PlayerId, Purpose, RunId, Store},
};

const GRACE: Millis = 20_000;

struct TestServer {
    arcade: Arc<Arcade>,
    time: Arc<AtomicU64>,
    store: Store,
    _folder: tempfile::TempDir,
}

/// The fields are in the order in which a session drops them.
struct Seated {
    seat: MatchSeat,
    game: Box<dyn LiveGame>,
    visit: Visit,
}

impl TestServer {
    fn new() -> Self {
        Self::with(|_| {})
    }

    fn with(adjust: fn(&mut MatchConfig)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let time = Arc::new(AtomicU64::new(0));
        let store = Store::open(folder.path().into(), crate::results::RULES_HOOKS, Purpose::Play);
        let clock = Arc::clone(&time);
        let mut config = MatchConfig::for_tests(Arc::new(move || clock.load(Ordering::SeqCst)), store.clone());
        adjust(&mut config);
        let arcade = Arcade::new(config);
        Self { arcade, time, store, _folder: folder }
    }

    fn enter(&self, name: &str) -> Visit {
        self.arcade.enter(Player { id: PlayerId::Key(name.into()), quota_bytes: None }, name, Waker::noop().clone())
    }

    fn pass(&self, time: Millis) {
        self.time.fetch_add(time, Ordering::SeqCst);
        self.arcade.tick();
    }

    /// Returns Ada and Bo, one second into a match on seed 1.
    fn start(&self) -> [Seated; 2] {
        let visits = ["ada", "bo"].map(|name| self.enter(name));
        visits.iter().for_each(|visit| visit.challenge(Some(open_challenge())));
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
        Self { game: seat.copy().unwrap(), seat, visit }
    }

    fn look(&mut self) -> (MatchStatus, Millis) {
        (self.seat.sync(self.game.as_mut(), |_, _| {}), self.game.now())
    }
}

fn open_challenge() -> Challenge {
    let (info, mode) = Challenge::mode().unwrap();
    let mut terms = GameSpec::new(info, mode);
    terms.setup.seed = 1;
    terms.setup.is_seed_chosen = true;
    Challenge { to: None, terms }
}

fn waiting_for_bo(left: Millis) -> MatchStatus {
    MatchStatus::WaitingFor(Seat::numbered(2).unwrap(), left)
}

#[test]
fn two_idle_players_draw_though_no_screen_looks_at_it() {
    let server = TestServer::new();
    let _players = server.start();
    server.pass(200_000);
    assert_eq!(server.endings(), ["ada draw at 107000", "bo draw at 107000"]);
}

#[derive(Default)]
struct WakeCount(AtomicU64);

impl Wake for WakeCount {
    fn wake(self: Arc<Self>) {
        self.0.fetch_add(1, Ordering::SeqCst);
    }
}

#[test]
fn a_crowded_lobby_is_woken_a_few_screens_at_a_time_and_each_hears_of_the_last_change() {
    let server = TestServer::new();
    let counts: Vec<Arc<WakeCount>> = (0..3 * SCREENS_A_HEARTBEAT).map(|_| Arc::default()).collect();
    let mut visits = Vec::new();
    for (number, count) in counts.iter().enumerate() {
        let player = Player { id: PlayerId::Key(number.to_string()), quota_bytes: None };
        let visit = server.arcade.enter(player, "ada", Arc::clone(count).into());
        visit.set_in_lobby(true);
        visits.push(visit);
    }
    let wakes = || counts.iter().map(|count| count.0.load(Ordering::SeqCst)).collect::<Vec<u64>>();

    server.pass(100);
    assert_eq!(wakes().iter().sum::<u64>(), SCREENS_A_HEARTBEAT as u64);
    let _newcomer = server.enter("bo");
    for _ in 0..10 {
        server.pass(100);
    }
    assert_eq!(wakes(), vec![2; counts.len()]);
}

#[test]
fn whoever_answers_a_challenge_hears_if_its_match_cannot_start() {
    let server = TestServer::new();
    let [ada, bo] = ["ada", "bo"].map(|name| server.enter(name));
    let mut impossible = open_challenge();
    impossible.terms.setup = impossible.terms.setup.with("seats", "99");
    ada.challenge(Some(impossible));
    bo.challenge(Some(open_challenge()));
    assert!(matches!(bo.news(), Some(News::MatchRefused(_))));
    assert!(ada.news().is_none());
}

#[test]
fn each_seats_copy_is_the_game_that_its_own_replay_gives() {
    let server = TestServer::new();
    let [mut ada, bo] = server.start();
    server.pass(30_000);
    ada.seat.sync(ada.game.as_mut(), |game, _| game.give_up());
    for (seat, has_won) in [(ada.seat, false), (bo.seat, true)] {
        let copy = seat.copy().unwrap();
        let replayed = seat.spec().restore(copy.moves(), copy.now()).unwrap();
        assert_eq!((copy.seats().lineup(), copy.outcome()), (replayed.seats().lineup(), replayed.outcome()));
        assert_eq!(copy.outcome().map(|outcome| outcome.won), Some(has_won));
    }
}

#[test]
fn a_player_who_stays_away_forfeits_when_the_grace_ends() {
    let server = TestServer::new();
    let [mut ada, bo] = server.start();
    drop(bo);
    server.pass(GRACE - 1);
    assert_eq!((ada.look(), server.endings()), ((waiting_for_bo(1), 1000), vec![]));
    server.pass(1);
    assert_eq!(server.endings(), ["ada finished at 1000", "bo gave_up at 1000"]);
}

#[test]
fn however_a_player_comes_and_goes_the_match_waits_one_grace_in_all() {
    for (gap, closes_first) in [(0, false), (500, false), (2900, false), (0, true), (1500, true), (7000, true)] {
        let server = TestServer::new();
        let [mut ada, bo] = server.start();
        let mut bo = Some(bo);
        let mut elapsed = 1000;
        while elapsed < 3 * GRACE && ada.game.outcome().is_none() {
            if closes_first {
                drop(bo.take());
            }
            server.pass(gap);
            let visit = server.enter("bo");
            elapsed += gap;
            ada.look();
            if ada.game.outcome().is_none() {
                bo = Some(Seated::new(visit));
                server.pass(100);
                elapsed += 100;
            }
        }
        let held = elapsed - ada.look().1;
        assert!(held <= GRACE + gap, "held for {held} ms with gaps of {gap} ms");
    }
}

#[test]
fn a_silent_link_stops_the_clock_and_is_counted_back_in() {
    let server = TestServer::new();
    let [mut ada, bo] = server.start();
    bo.visit.set_silent(true);
    server.pass(5000);
    assert_eq!(ada.look(), (waiting_for_bo(GRACE + 2500 - 5000), 1000));
    bo.visit.set_silent(false);
    assert_eq!(ada.look(), (MatchStatus::Starting(COUNTDOWN), 1000));
    server.pass(COUNTDOWN + 7);
    assert_eq!(ada.look(), (MatchStatus::Playing, 1007));
}

#[test]
fn a_new_connection_takes_the_seat_at_once_and_the_old_one_can_do_nothing() {
    let server = TestServer::new();
    let [mut ada, mut old] = server.start();
    let mut new = Seated::new(server.enter("bo"));
    assert!(matches!(old.visit.news(), Some(News::SeatTaken)));
    old.seat.sync(old.game.as_mut(), |game, _| game.give_up());
    drop(old);
    assert_eq!([ada.look(), new.look()], [(MatchStatus::Starting(COUNTDOWN), 1000); 2]);
}

#[test]
fn a_match_that_both_drop_out_of_resumes_or_ends_with_nobody_rated_down() {
    let server = TestServer::new();
    drop(server.start());
    server.pass(3 * GRACE);
    let [mut ada, bo] = ["ada", "bo"].map(|name| Seated::new(server.enter(name)));
    server.pass(COUNTDOWN + 500);
    assert_eq!(ada.look(), (MatchStatus::Playing, 1500));
    drop((ada, bo));
    server.pass(GRACE + 120_000);
    assert_eq!(server.endings(), ["ada called_off at 1500", "bo called_off at 1500"]);
    assert_eq!((server.matches(), server.ranked()), (vec![(false, "bo ada".into())], 0));
}

#[test]
fn whoever_left_long_before_the_others_link_stalled_still_forfeits_once_that_is_back() {
    let server = TestServer::new();
    let [mut ada, bo] = server.start();
    drop(bo);
    server.pass(12_000);
    ada.visit.set_silent(true);
    server.pass(30_000);
    ada.visit.set_silent(false);
    assert_eq!(ada.look(), (waiting_for_bo(GRACE - 12_000), 1000));
    server.pass(GRACE);
    assert_eq!(server.matches(), [(true, "ada bo".into())]);
}

#[test]
fn links_that_stall_together_cost_nobody_the_match_though_one_is_found_first() {
    let server = TestServer::with(|config| config.grace = 1000);
    let [mut ada, bo] = server.start();
    bo.visit.set_silent(true);
    server.pass(3000);
    ada.visit.set_silent(true);
    server.pass(60_000);
    ada.visit.set_silent(false);
    server.pass(GRACE);
    assert!(matches!(ada.look(), (MatchStatus::Interrupted(..), 1000)));
    bo.visit.set_silent(false);
    server.pass(COUNTDOWN + 5);
    assert_eq!(ada.look(), (MatchStatus::Playing, 1005));
}

#[test]
fn a_server_that_was_held_up_counts_the_match_in_again_where_it_stood() {
    let server = TestServer::with(|config| config.longest_stall = 5000);
    let [mut ada, bo] = server.start();
    server.pass(40_000);
    assert_eq!(ada.look(), (MatchStatus::Starting(COUNTDOWN), 1000));
    drop(bo);
    server.pass(40_000);
    assert_eq!(ada.look(), (waiting_for_bo(GRACE), 1000));
}

#[test]
fn whoever_fills_the_record_forfeits() {
    let server = TestServer::new();
    let [_ada, mut bo] = server.start();
    let flood = vec![Move { at: 1000, action: "2:-left".into() }; MAX_MOVES - 1000];
    bo.seat.sync(bo.game.as_mut(), |game, _| game.follow(&flood, 1000).unwrap());
    server.pass(1);
    assert_eq!(server.matches(), [(true, "ada bo".into())]);
}

#[test]
fn one_player_on_two_connections_meets_only_somebody_else() {
    let server = TestServer::new();
    let [first, second, bo, cy] = ["ada", "ada", "bo", "cy"].map(|name| server.enter(name));
    [&first, &second].iter().for_each(|visit| visit.challenge(Some(open_challenge())));
    assert!(first.news().is_none() && second.news().is_none());
    [&bo, &cy].iter().for_each(|visit| visit.challenge(Some(open_challenge())));
    assert!(first.news().is_some() && bo.news().is_some());
    assert!(second.news().is_none() && cy.news().is_none(), "nobody plays two matches at once");
}

impl TestServer {
    fn restart(&mut self) {
        self.arcade.adjourn();
        self.start_again();
    }

    /// Starts a new arcade without stopping the old one, as after a kill.
    fn start_again(&mut self) {
        self.store.flush().wait(Duration::from_secs(30));
        self.arcade = Arcade::new(self.arcade.config.clone());
        for game in self.store.read(|reader| reader.unfinished_matches()).unwrap() {
            self.arcade.resume(game.unwrap(), None).unwrap();
        }
    }

    fn ranked(&self) -> usize {
        let results: Vec<Entry> = self.store.read(|reader| reader.results("tetris")?.collect()).unwrap();
        results.iter().filter(|result| result.eligibility == Eligibility::Ranked).count()
    }

    /// For each match, whether it is rated, and its players' names in order of place.
    fn matches(&self) -> Vec<(bool, String)> {
        self.store.flush().wait(Duration::from_secs(30));
        let names = |past: &PastMatch| {
            past.placings.iter().map(|(placing, _)| placing.name.as_str()).collect::<Vec<_>>().join(" ")
        };
        self.store
            .read(|reader| reader.matches(None, 0..9))
            .unwrap()
            .matches
            .iter()
            .map(|past| (past.is_rated, names(past)))
            .collect()
    }
}

#[test]
fn a_match_that_nobody_comes_back_to_ends_with_a_result_that_is_not_rated() {
    let mut server = TestServer::new();
    let players = server.start();
    server.restart();
    drop(players);
    let mut bo = Seated::new(server.enter("bo"));
    server.pass(100_000);
    assert!(matches!(bo.look(), (MatchStatus::Interrupted(Seat::FIRST, _), 1000)) && server.matches().is_empty());
    server.pass(100_000);
    assert_eq!((server.endings().len(), server.matches()), (2, vec![(false, "bo ada".into())]));
}

#[test]
fn a_match_goes_on_after_any_number_of_kills_and_is_then_rated_once() {
    let mut server = TestServer::new();
    let _before = server.start();
    server.start_again();
    server.start_again();
    let [mut ada, mut bo] = ["ada", "bo"].map(|name| Seated::new(server.enter(name)));
    server.pass(COUNTDOWN + 500);
    assert_eq!(ada.look(), (MatchStatus::Playing, 1500));
    bo.seat.sync(bo.game.as_mut(), |game, _| game.give_up());
    server.start_again();
    assert!(server.enter("ada").news().is_none() && server.matches() == [(true, "ada bo".into())]);
}

#[test]
fn a_guest_forfeits_at_a_restart() {
    let mut server = TestServer::new();
    let guest =
        server.arcade.enter(Player { id: PlayerId::Guest(1), quota_bytes: None }, "guest-1", Waker::noop().clone());
    let visits = [guest, server.enter("bo")];
    visits.iter().for_each(|visit| visit.challenge(Some(open_challenge())));
    server.restart();
    assert!(server.enter("bo").news().is_none() && server.matches() == [(true, "bo guest-1".into())]);
}

#[test]
fn a_defeat_outlives_its_players_deleting_it_but_not_the_hosts() {
    let server = TestServer::new();
    let [ada, _bo] = server.start();
    drop(ada);
    server.pass(GRACE);
    server.store.delete(PlayerId::Key("ada".into()), RunId(2));
    assert_eq!(server.matches(), [(true, "bo ada".into())]);
    server.store.remove_result(RunId(3));
    assert_eq!(server.matches(), []);
}

#[test]
fn a_challenge_waits_outside_the_lobby_until_it_is_answered() {
    let server = TestServer::new();
    let [ada, bo] = ["ada", "bo"].map(|name| server.enter(name));
    let challenge = || ada.challenge(Some(Challenge { to: Some(bo.id), ..open_challenge() }));
    challenge();
    ada.set_in_lobby(false);
    server.pass(3_600_000);
    assert_eq!(bo.challenger().as_deref(), Some("ada"));
    bo.decline(ada.id);
    assert!(matches!(ada.news(), Some(News::Declined { .. })) && bo.challenger().is_none());
    challenge();
    bo.challenge(Some(Challenge { to: Some(ada.id), ..open_challenge() }));
    assert!(matches!(ada.news(), Some(News::Seated(_))));
}

fn room_of(seats: usize) -> GameSpec {
    let terms = open_challenge().terms;
    terms.with_setup(terms.setup.clone().with("seats", seats))
}

#[test]
fn a_room_takes_each_player_once_and_no_more_than_it_has_seats() {
    let server = TestServer::new();
    let [ada, twin, bo, cy, di] = ["ada", "ada", "bo", "cy", "di"].map(|name| server.enter(name));
    ada.open_room(room_of(3)).unwrap();
    assert_eq!([&twin, &bo, &cy, &di].map(|visit| visit.join_room(ada.id).is_ok()), [false, true, true, false]);
    assert!(ada.open_room(room_of(2)).is_err());
    drop(cy);
    assert!(di.join_room(ada.id).is_ok());
    ada.leave_room();
    assert!(matches!(bo.news(), Some(News::RoomClosed)) && twin.join_room(ada.id).is_err());
}

#[test]
fn a_room_goes_on_without_a_player_who_stays_away_and_its_bot_plays_unwatched() {
    let server = TestServer::new();
    let visits = ["ada", "bo"].map(|name| server.enter(name));
    visits[0].open_room(room_of(3)).and_then(|()| visits[1].join_room(visits[0].id)).unwrap();
    visits[0].start_room().unwrap();
    let [mut ada, bo] = visits.map(Seated::new);
    drop(bo);
    server.pass(GRACE);
    assert!(ada.look() == (MatchStatus::Starting(COUNTDOWN), 0) && server.enter("bo").news().is_none());
    server.pass(COUNTDOWN + 200_000);
    assert_eq!(server.matches(), [(true, "(normal) ada bo".into())]);
}

#[test]
fn a_full_room_of_two_starts_whatever_its_computer_would_have_been() {
    let server = TestServer::new();
    let [ada, bo] = ["ada", "bo"].map(|name| server.enter(name));
    let terms = room_of(2);
    ada.open_room(terms.with_setup(terms.setup.clone().with("difficulty", "master")))
        .and_then(|()| bo.join_room(ada.id))
        .unwrap();
    ada.start_room().unwrap();
    assert!(matches!(bo.news(), Some(News::Seated(_))));
}
