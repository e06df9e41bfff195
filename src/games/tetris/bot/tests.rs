use std::{
    sync::{Mutex, mpsc},
    task::Waker,
};

use super::{actions::taps, *};
use crate::{
    background::Worker,
    core::{Bots, Effort, Game, Lineup, Millis, Move, Run, Seating, Setup},
    games::tetris::rules::Step,
    interface::{FromSetup, Live, LiveGame, MOST_WAIT_FOR_A_BOT},
    ui::{Code, Event, Motion, Prefs},
};

fn seated(setup: &Setup) -> (Lineup, Bots<Tetris>) {
    Lineup::new(&Tetris::start(setup).unwrap(), &setup.seating).unwrap()
}

fn setup(mode: &str, options: &[(&str, &str)]) -> Setup {
    options.iter().fold(Setup::new("tetris", mode, 5), |setup, (name, value)| setup.with(name, value))
}

fn place(run: &mut Run<Tetris>, wait: Millis) -> usize {
    run.act_all(Seat::FIRST, run.game().advice(Seat::FIRST));
    run.advance(run.game().now() + wait);
    run.game().field_of(Seat::FIRST).board.stack().len()
}

fn audit(setup: &Setup, moves: &[Move], clock: Millis) -> Result<(), String> {
    Live::<Tetris>::start(setup).unwrap().seats().audit(moves, clock).map_err(|error| error.to_string())
}

#[test]
fn it_keeps_the_stack_low() {
    let mut run = Run::new(Tetris::start(&setup("items", &[])).unwrap());
    assert!((0..400).all(|_| place(&mut run, 200) < 12));
    assert!(run.game().field_of(Seat::FIRST).tally.placed > 350);
}

#[test]
fn it_holds_to_reach_an_item_that_helps() {
    let mut run =
        Run::new(Tetris::start(&setup("items", &[("queue", "S,all,O"), ("board", "#.#.#.#.#./.#.#.#.#.#")])).unwrap());
    assert_eq!(place(&mut run, 160), 0);
}

#[test]
fn each_strength_beats_an_idle_player_alike_on_the_spot_and_on_a_thread() {
    for difficulty in ["easy", "normal", "hard"] {
        let setup = setup("versus", &[("difficulty", difficulty), ("items", "on")]);
        let mut scripted = Run::new(Tetris::start(&setup).unwrap());
        seated(&setup).1.advance(&mut scripted, 600_000);

        let mut live = Live::<Tetris>::start(&setup).unwrap();
        let worker = Worker::new(Waker::noop().clone());
        live.advance_by(600_000, &worker);
        while live.outcome().is_none() {
            std::thread::yield_now();
            live.advance_by(0, &worker);
        }
        assert_eq!((live.moves(), live.now()), (scripted.moves(), scripted.game().now()));
        assert_eq!(live.outcome().unwrap().ending, "topped_out");
        assert_eq!(live.outcome().unwrap().division, [difficulty, "items"]);
        assert_eq!(audit(&setup, live.moves(), live.now()), Ok(()));
    }
}

#[test]
fn a_changed_delayed_or_missing_move_fails_the_audit() {
    let setup = setup("versus", &[("difficulty", "hard")]);
    let mut game = Live::<Tetris>::start(&setup).unwrap();
    game.advance_by(3100, &Worker::inline());
    let forged = |forge: fn(&mut Vec<Move>)| {
        let mut moves = game.moves().to_vec();
        forge(&mut moves);
        audit(&setup, &moves, 3100).unwrap_err()
    };
    assert!(forged(|moves| moves[0].action = "2:give-up".into()).contains("would not have made it"));
    assert!(forged(|moves| moves.last_mut().unwrap().at += 1).contains("would not have made it"));
    assert!(forged(|moves| moves.clear()).contains("leaves it out"));
}

/// A bot that blocks on each turn until a message comes through its gate.
struct Stuck {
    gate: Mutex<mpsc::Receiver<()>>,
    due: fn(Millis) -> Option<Millis>,
    action: &'static str,
}

impl Bot<Tetris> for Stuck {
    fn id(&self) -> &'static str {
        "stuck"
    }

    fn due(&self, _: &Tetris, _: Seat, acted_at: Millis) -> Option<Millis> {
        (self.due)(acted_at)
    }

    fn think(&self, _: &Tetris, _: Seat) -> Vec<Action> {
        self.gate.lock().unwrap().recv().ok();
        vec![self.action.parse().unwrap()]
    }

    fn effort(&self) -> Effort {
        Effort::Search { positions: 1, every: 1 }
    }
}

/// A game against a [`Stuck`] bot, and the sender that lets the bot finish a turn.
fn against_a_stuck_bot(
    due: fn(Millis) -> Option<Millis>,
    action: &'static str,
) -> (Box<dyn LiveGame>, mpsc::Sender<()>) {
    let (go, gate) = mpsc::channel();
    let setup = setup("versus", &[]);
    let lineup = seated(&setup).0;
    let bots = Bots(vec![(Seat::numbered(2).unwrap(), Arc::new(Stuck { gate: gate.into(), due, action }) as _)]);
    (Box::new(Live::new(Run::new(Tetris::start(&setup).unwrap()), lineup, bots)), go)
}

#[test]
fn bot_turns_that_are_each_a_little_slow_never_add_up_to_a_slow_clock() {
    let (mut game, go) = against_a_stuck_bot(|acted_at| Some(acted_at + 40), "cw");
    let worker = Worker::new(Waker::noop().clone());
    for elapsed in (100..=2000).step_by(100) {
        game.advance_by(100, &worker);
        assert!(game.now() + MOST_WAIT_FOR_A_BOT + 100 >= elapsed, "{} after {elapsed} ms", game.now());
        let known = game.moves().len();
        go.send(()).unwrap();
        while game.moves().len() == known {
            std::thread::yield_now();
            game.advance_by(0, &worker);
        }
    }
    assert_eq!((game.now(), game.seats().was_bot_late()), (2000, true));
}

#[test]
fn the_simple_player_needs_no_other_thread_and_so_is_never_late() {
    let worker = Worker::new(Waker::noop().clone());
    let (_never, gate) = mpsc::channel::<()>();
    let _busy = worker.run(move || gate.recv());
    let mut game = Live::<Tetris>::start(&setup("versus", &[("difficulty", "easy")])).unwrap();
    (0..5).for_each(|_| game.advance_by(1000, &worker));
    assert!(
        game.now() == 5000 && !game.seats().was_bot_late() && record(&game).iter().any(|made| made.ends_with("2:hard"))
    );
}

fn record(game: &dyn LiveGame) -> Vec<String> {
    game.moves().iter().map(|made| format!("{} {}", made.at, made.action)).collect()
}

#[test]
fn a_slow_bot_holds_up_no_key_and_the_clock_only_briefly() {
    let (mut game, go) = against_a_stuck_bot(|acted_at| (acted_at == 0).then_some(100), "hard");
    let worker = Worker::new(Waker::noop().clone());

    game.advance_by(110, &worker);
    game.react(&Event::tap(Code::Left), &Prefs::default());
    assert_eq!((game.next_change(Motion::Off), game.seats().was_bot_late()), (Some(MOST_WAIT_FOR_A_BOT), false));
    game.advance_by(MOST_WAIT_FOR_A_BOT, &worker);
    assert_eq!((game.now(), game.seats().was_bot_late()), (360, true));

    go.send(()).unwrap();
    while game.moves().len() < 3 {
        std::thread::yield_now();
        game.advance_by(0, &worker);
    }
    assert_eq!(record(game.as_ref()), ["100 left", "100 2:late", "360 2:hard"]);
}

#[test]
fn a_paced_bot_keeps_its_pace_whatever_the_gravity() {
    for (strength, pace, pieces) in [("expert", "0.5", 2), ("easy", " 5.0 ", 20), ("expert", "Usual", 6)] {
        let setup = Setup { rules: 2, ..setup("versus", &[("difficulty", strength), ("pace", pace), ("lines", "30")]) };
        let mut run = Run::new(Tetris::start(&setup).unwrap());
        seated(&setup).1.advance(&mut run, 4100);
        assert_eq!(run.game().field_of(Seat::numbered(2).unwrap()).stats.pieces, pieces, "{strength} at {pace}");
        assert_eq!(audit(&setup, run.moves(), 4100), Ok(()));
    }
}

#[test]
fn a_chosen_pace_has_a_board_of_its_own() {
    let division = |options| {
        let mut game = Live::<Tetris>::start(&setup("versus", options)).unwrap();
        game.give_up();
        game.outcome().unwrap().division.join("+")
    };
    assert_eq!(division(&[("difficulty", "Master"), ("pace", "1.50")]), "master+pace-1.5");
    assert_eq!(division(&[("difficulty", "hard"), ("pace", "usual")]), "hard");
}

#[test]
fn a_strength_or_pace_is_refused_where_it_has_no_place() {
    let refusal = |mode, options| Tetris::start(&setup(mode, options)).unwrap_err().to_string();
    assert!(refusal("classic", &[("difficulty", "master")]).ends_with("easy, normal, hard"));
    let second = Seating { own: Seat::numbered(2).unwrap(), names: Vec::new() };
    let paced = Tetris::start(&Setup { seating: second, ..setup("versus", &[("pace", "2")]) });
    assert!(paced.unwrap_err().allowed.contains("second seat"));
    for pace in ["0.4", "5.1", "1.25", "NaN", "fast"] {
        assert!(Tetris::start(&setup("versus", &[("pace", pace)])).unwrap_err().allowed.contains("0.5 to 5"), "{pace}");
    }
}

#[test]
fn bots_in_one_game_play_differently_from_version_3_on() {
    let different_boards = |rules: u32, strength: &str, seed: u64| {
        let options = [("difficulty", strength), ("seats", "6"), ("pace", "5")];
        let setup = Setup { rules, seed, ..setup("versus", &options) };
        let mut run = Run::new(Tetris::start(&setup).unwrap());
        seated(&setup).1.advance(&mut run, 2500);
        let boards = Seat::all(6).skip(1).map(|seat| run.game().field_of(seat).board.stack().to_vec());
        boards.collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!(different_boards(2, "easy", 1), 1);
    for strength in ["easy", "normal", "hard", "expert", "master"] {
        let counts = [1, 2, 3].map(|seed| different_boards(3, strength, seed));
        assert!(counts.iter().all(|count| *count >= 4) && counts.contains(&5), "{strength}: {counts:?}");
    }
}

#[test]
fn an_attack_that_lands_while_the_bot_thinks_passes_the_audit() {
    let options =
        [("difficulty", "easy"), ("pace", "5"), ("board", "#........./####..####/####..####"), ("queue", "I,O")];
    let setup = Setup { rules: 2, ..setup("versus", &options) };
    let mut run = Run::new(Tetris::start(&setup).unwrap());
    let bots = seated(&setup).1;
    bots.advance(&mut run, 799);
    run.act_all(Seat::FIRST, taps([Step::WallLeft, Step::Hard]));
    let turn = bots.next_turn(&run).unwrap();
    run.advance(turn.at);
    let thought = turn.bot.think(run.game(), turn.seat);
    run.act_all(Seat::FIRST, taps([Step::Hard]));
    run.act_all(turn.seat, thought);
    bots.advance(&mut run, 8000);
    assert_eq!((run.game().field_of(turn.seat).garbage.received, audit(&setup, run.moves(), 8000)), (1, Ok(())));
}
