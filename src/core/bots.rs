//! The built-in players. They stand outside a run, and reach it with actions as anybody does.

use std::{collections::VecDeque, sync::Arc};

use super::{Game, Millis, Move, MoveError, Run, Seat};

/// A game that the program can play. It decides from what a person could see.
pub trait Autoplay: Game {
    /// The actions of one decision; none while there is nothing to decide.
    fn advice(&self, seat: Seat) -> Vec<Self::Action>;

    /// The same from the game's strongest player, if it has a slower and stronger one. Hints and the demo show this one.
    fn best_advice(&self, seat: Seat) -> Vec<Self::Action> {
        self.advice(seat)
    }

    /// Who fills a seat that no person has. With `None`, somebody at the same keyboard does.
    fn opponent(&self) -> Option<Arc<dyn Bot<Self>>> {
        None
    }
}

/// A computer player.
pub trait Bot<G: Game>: Send + Sync {
    /// Its name in rankings, such as `hard`.
    fn id(&self) -> &'static str;

    /// When it next acts. After a turn, whether or not it acted, that must be later.
    fn due(&self, game: &G, seat: Seat, acted_at: Millis) -> Option<Millis>;

    fn think(&self, game: &G, seat: Seat) -> Vec<G::Action>;

    fn effort(&self) -> Effort;

    /// The same game always gives the same actions, which is how a replay's claim about them can be checked.
    fn is_repeatable(&self) -> bool {
        true
    }
}

/// What a bot's thinking costs, which decides where it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// So little that it is done on the spot.
    Slight,
    /// It is done on another thread, and the game's clock waits a moment for it.
    Search { positions: u64, every: Millis },
    /// The thinking is done on another thread, and the game's clock does not wait.
    Unhurried,
}

/// Spreads a decision over two beats so that people can follow it: all but its last action now, and that one next time.
pub fn one_beat<A>(mut actions: Vec<A>) -> Vec<A> {
    actions.truncate(actions.len().max(2) - 1);
    actions
}

pub struct BotTurn<G> {
    pub at: Millis,
    pub seat: Seat,
    pub bot: Arc<dyn Bot<G>>,
}

/// The bots at one game.
#[derive(Clone)]
pub struct Bots<G>(pub Vec<(Seat, Arc<dyn Bot<G>>)>);

impl<G: Game> Bots<G> {
    pub fn holds(&self, seat: Seat) -> bool {
        self.0.iter().any(|(held, _)| *held == seat)
    }

    pub fn positions_a_second(&self) -> u64 {
        let load = |(_, bot): &(Seat, Arc<dyn Bot<G>>)| match bot.effort() {
            Effort::Search { positions, every } => positions * 1000 / every.max(1),
            Effort::Slight | Effort::Unhurried => 0,
        };
        self.0.iter().map(load).sum()
    }

    pub fn next_turn(&self, run: &Run<G>) -> Option<BotTurn<G>> {
        let turn = |(seat, bot): &(Seat, Arc<dyn Bot<G>>)| {
            let at = bot.due(run.game(), *seat, run.acted_at(*seat))?;
            Some(BotTurn { at, seat: *seat, bot: Arc::clone(bot) })
        };
        self.0.iter().filter(|_| !run.is_full()).filter_map(turn).min_by_key(|turn| turn.at)
    }

    /// Lets time pass where no screen is waiting, so each bot thinks on the spot.
    pub fn advance(&self, run: &mut Run<G>, to: Millis) {
        while let Some(BotTurn { at, seat, bot }) = self.next_turn(run).filter(|turn| turn.at <= to) {
            run.advance(at);
            run.act_all(seat, bot.think(run.game(), seat));
        }
        run.advance(to);
    }

    /// Plays a record on a new `run`, and fails unless the bots would have made their moves in it.
    /// Once a bot has been late its timing was the machine's, so nothing after that can be checked.
    pub fn audit(&self, mut run: Run<G>, moves: &[Move], clock: Millis) -> Result<(), MoveError> {
        let is_a_bots = |recorded: &&Move| self.holds(recorded.seat());
        if let Some(mark) = moves.iter().find(|recorded| recorded.is_late_mark() && !is_a_bots(recorded)) {
            return Err(mark.refused("only the computer can be late"));
        }
        if self.0.is_empty() {
            return Ok(());
        }
        let on_time = moves.iter().position(Move::is_late_mark).unwrap_or(moves.len());
        // People go on playing while a bot thinks, so their moves may come between its thought and its actions.
        let mut thought = VecDeque::new();
        for recorded in &moves[..on_time] {
            self.think_by(recorded.at, &mut run, &mut thought);
            if !is_a_bots(&recorded) {
                check_nothing_is_left_out(&thought, recorded.at)?;
            } else if thought.pop_front().as_ref() != Some(recorded) {
                return Err(recorded.refused("the computer would not have made it"));
            }
            run.follow(std::slice::from_ref(recorded), recorded.at).ok();
        }
        let until = moves.get(on_time).map_or(clock, |mark| mark.at);
        self.think_by(until, &mut run, &mut thought);
        check_nothing_is_left_out(&thought, until)
    }

    /// Once the last thought has been played, takes the next if it is due by then.
    fn think_by(&self, time: Millis, run: &mut Run<G>, thought: &mut VecDeque<Move>) {
        while thought.is_empty()
            && let Some(BotTurn { at, seat, bot }) = self.next_turn(run).filter(|turn| turn.at <= time)
        {
            run.advance(at);
            thought.extend(bot.think(run.game(), seat).into_iter().map(|action| Move::new(at, seat, action)));
        }
    }
}

/// The game may end while a bot is still thinking, but its clock cannot go on.
fn check_nothing_is_left_out(thought: &VecDeque<Move>, now: Millis) -> Result<(), MoveError> {
    let missing = thought.front().filter(|missing| missing.at < now);
    missing
        .map_or(Ok(()), |missing| Err(missing.refused("the computer would have made it, and the replay leaves it out")))
}
