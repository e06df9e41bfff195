//! The built-in players. They are not part of a run, and send it actions as people do.

use std::{collections::VecDeque, sync::Arc};

use super::{Game, Millis, Move, MoveError, Run, Seat};

/// A game that the program can play. It decides from what a person could see.
pub trait Autoplay: Game {
    /// The actions of one decision; none while there is nothing to decide.
    fn advice(&self, seat: Seat) -> Vec<Self::Action>;

    /// Advice from the game's strongest player, which may be slower. Hints and the demo use it.
    fn best_advice(&self, seat: Seat) -> Vec<Self::Action> {
        self.advice(seat)
    }

    /// The bot for each seat that no person has. With `None`, a second person at the same keyboard plays it.
    fn opponent(&self) -> Option<Arc<dyn Bot<Self>>> {
        None
    }
}

/// A computer player.
pub trait Bot<G: Game>: Send + Sync {
    /// The bot's name on leaderboards, such as `hard`.
    fn id(&self) -> &'static str;

    /// When the bot next acts. After each turn, whether or not it acted, this must be later.
    fn due(&self, game: &G, seat: Seat, acted_at: Millis) -> Option<Millis>;

    fn think(&self, game: &G, seat: Seat) -> Vec<G::Action>;

    fn effort(&self) -> Effort;

    /// Whether the same state always gives the same actions, so that the bot's moves in a replay can be checked.
    fn is_repeatable(&self) -> bool {
        true
    }
}

/// What a bot's thinking costs, which decides where it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// The thinking is quick enough for the caller's own thread.
    Trivial,
    /// The thinking is done on another thread, and the game's clock waits a moment for it.
    Search { positions: u64, every: Millis },
    /// The thinking is done on another thread, and the game's clock does not wait.
    Background,
}

/// Splits a decision in two so that people can follow it. Returns all but the last action, or the only one.
pub fn all_but_the_last<A>(mut actions: Vec<A>) -> Vec<A> {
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
            Effort::Trivial | Effort::Background => 0,
        };
        self.0.iter().map(load).sum()
    }

    pub fn next_turn(&self, run: &Run<G>) -> Option<BotTurn<G>> {
        if run.is_full() {
            return None;
        }
        let turn = |(seat, bot): &(Seat, Arc<dyn Bot<G>>)| {
            let at = bot.due(run.game(), *seat, run.acted_at(*seat))?;
            Some(BotTurn { at, seat: *seat, bot: Arc::clone(bot) })
        };
        self.0.iter().filter_map(turn).min_by_key(|turn| turn.at)
    }

    /// Advances a run that has no screen, so each bot thinks on the caller's thread.
    pub fn advance(&self, run: &mut Run<G>, to: Millis) {
        while let Some(BotTurn { at, seat, bot }) = self.next_turn(run)
            && at <= to
        {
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
        // People go on playing while a bot thinks, so their moves may come between its decision and its actions.
        let mut planned = VecDeque::new();
        for recorded in &moves[..on_time] {
            self.think_by(recorded.at, &mut run, &mut planned);
            if !is_a_bots(&recorded) {
                check_nothing_is_left_out(&planned, recorded.at)?;
            } else if planned.pop_front().as_ref() != Some(recorded) {
                return Err(recorded.refused("the computer would not have made it"));
            }
            run.follow(std::slice::from_ref(recorded), recorded.at).ok();
        }
        let until = moves.get(on_time).map_or(clock, |mark| mark.at);
        self.think_by(until, &mut run, &mut planned);
        check_nothing_is_left_out(&planned, until)
    }

    /// Once `planned` is empty, fills it with the next bot decision that is due by `time`.
    fn think_by(&self, time: Millis, run: &mut Run<G>, planned: &mut VecDeque<Move>) {
        while planned.is_empty()
            && let Some(BotTurn { at, seat, bot }) = self.next_turn(run)
            && at <= time
        {
            run.advance(at);
            planned.extend(bot.think(run.game(), seat).into_iter().map(|action| Move::new(at, seat, action)));
        }
    }
}

/// The game may end while a bot is still thinking, but its clock cannot go on.
fn check_nothing_is_left_out(planned: &VecDeque<Move>, now: Millis) -> Result<(), MoveError> {
    if let Some(missing) = planned.front()
        && missing.at < now
    {
        return Err(missing.refused("the computer would have made it, and the replay leaves it out"));
    }
    Ok(())
}
