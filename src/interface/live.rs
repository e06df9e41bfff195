//! A game in play: its run, its bots and its view together.

use ratatui::layout::{Rect, Size};

use super::{
    Extension, FromSetup, LiveGame, RealTime, Seats, Turns,
    playable::{Epilogue, Playable, Reaction, Scene, Viewer},
};
use crate::{
    background::{Pending, Worker},
    core::{
        BotTurn, Bots, Effort, Lineup, Millis, Move, MoveError, Outcome, Run, Seat, Seating, Setup, SetupError,
        earliest,
    },
    ui::{Code, Event, Legend, Look, Moment, Motion, Prefs, Surface},
};

/// The clock may fall this far behind while it waits for bots, so that their moves have the same times on any machine.
/// Keys and frames never wait.
pub const MOST_WAIT_FOR_A_BOT: Millis = 250;

/// Says which of the optional traits a game's [`Live`] has. Each is offered as `Some(|live| live)`.
/// A game that implements `TurnBased` has this trait already.
pub trait Features: Playable + FromSetup {
    const REAL_TIME: Option<RealTimeOf<Self>> = None;
    const TURNS: Option<TurnsOf<Self>> = None;
    const EXTENSION: Option<ExtensionOf<Self>> = None;
}

pub type RealTimeOf<G> = fn(&Live<G>) -> &dyn RealTime;
pub type TurnsOf<G> = fn(&mut Live<G>) -> &mut dyn Turns;
pub type ExtensionOf<G> = fn(&mut Live<G>) -> &mut dyn Extension;

/// A bot's move that is being computed on another thread.
struct Thought<A> {
    seat: Seat,
    actions: Pending<Vec<A>>,
    /// The game's clock waits for the actions.
    is_awaited: bool,
}

/// A hint, with the number of the decision that it is for.
type Hint<G> = (u32, <G as Playable>::Hint);

pub struct Live<G: Playable> {
    pub lineup: Lineup,
    pub bots: Bots<G>,
    pub view: G::View,
    run: Run<G>,
    thought: Option<Thought<G::Action>>,
    /// Time that has passed while the clock waited for a bot. The game makes it up once the bot has answered.
    owed: Millis,
    /// The limit on `owed` until the game has caught up, however many bots think meanwhile.
    most_owed: Option<Millis>,
    asked_hint: Option<Pending<Option<Hint<G>>>>,
    hint: Option<Hint<G>>,
    /// The events that plain mode has yet to put into words. No other mode keeps any.
    pub(super) unread_events: Option<Vec<G::Event>>,
}

impl<G: Playable> Live<G> {
    pub fn start(setup: &Setup) -> Result<Self, SetupError>
    where
        G: FromSetup,
    {
        let game = G::start(setup)?;
        let (lineup, bots) = Lineup::new(&game, &setup.seating)?;
        Ok(Self::new(Run::new(game), lineup, bots))
    }

    pub fn new(run: Run<G>, lineup: Lineup, bots: Bots<G>) -> Self {
        Self {
            run,
            lineup,
            bots,
            view: G::View::default(),
            thought: None,
            owed: 0,
            most_owed: None,
            asked_hint: None,
            hint: None,
            unread_events: None,
        }
    }

    pub fn game(&self) -> &G {
        self.run.game()
    }

    /// Every change to the run goes through here, so that the view gets its events.
    fn change<T>(&mut self, change: impl FnOnce(&mut Run<G>) -> T) -> T {
        let result = change(&mut self.run);
        for event in self.run.take_events() {
            if let Some(unread) = &mut self.unread_events {
                unread.push(event.clone());
            }
            G::on_event(&mut self.view, event);
        }
        result
    }

    pub(super) fn act_all(&mut self, seat: Seat, actions: impl IntoIterator<Item = G::Action>) {
        self.change(|run| run.act_all(seat, actions));
    }

    /// Plays a bot's actions if they are ready. Returns false while the bot is still thinking.
    fn finish_thought(&mut self) -> bool {
        let Some(Thought { seat, actions, .. }) = &self.thought else { return true };
        let Some(actions) = actions.take() else { return false };
        self.act_all(*seat, actions);
        self.thought = None;
        true
    }

    fn take_turn(&mut self, BotTurn { at, seat, bot }: BotTurn<G>, thinker: &Worker) {
        self.change(|run| run.advance(at));
        let effort = bot.effort();
        if effort == Effort::Trivial {
            return self.act_all(seat, bot.think(self.run.game(), seat));
        }
        let game = self.run.game().clone();
        let think = move || bot.think(&game, seat);
        self.thought = Some(match effort {
            // Once a bot has been late the game is unranked, and waiting would only make it stutter.
            Effort::Search { positions, .. } => {
                Thought { seat, actions: thinker.search(positions, think), is_awaited: !self.run.was_bot_late() }
            }
            Effort::Trivial | Effort::Background => Thought { seat, actions: thinker.run(think), is_awaited: false },
        });
    }

    /// How much longer the clock waits for the bot that is thinking, if it waits at all.
    fn wait_left(&self) -> Option<Millis> {
        if !self.thought.as_ref()?.is_awaited {
            return None;
        }
        Some(self.most_owed.map_or(MOST_WAIT_FOR_A_BOT, |most| most.saturating_sub(self.owed)))
    }

    fn collect_hint(&mut self) {
        if let Some(hint) = self.asked_hint.as_ref().and_then(Pending::take) {
            self.hint = hint;
            self.asked_hint = None;
        }
    }

    pub(super) fn scene(&self, viewer: Viewer) -> Scene<'_, G> {
        let game = self.run.game();
        let hint = self.hint.filter(|(decision, _)| game.decision(self.lineup.own) == Some(*decision));
        Scene { game, view: &self.view, lineup: &self.lineup, viewer, hint: hint.map(|(_, hint)| hint) }
    }
}

impl<G: Features> LiveGame for Live<G> {
    fn now(&self) -> Millis {
        self.run.game().now()
    }

    fn next_change(&self, motion: Motion) -> Option<Millis> {
        if self.outcome().is_some() {
            return None;
        }
        if let Some(wait_left) = self.wait_left() {
            return Some(wait_left);
        }
        let game = self.run.game();
        let bot_turn = if self.thought.is_none() { self.bots.next_turn(&self.run) } else { None };
        let frame = game.next_frame(&self.view, Moment { now: game.now(), motion });
        let due = earliest([game.due(), frame, bot_turn.map(|turn| turn.at)])?;
        Some(due.saturating_sub(game.now()))
    }

    fn moves(&self) -> &[Move] {
        self.run.moves()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.lineup.outcome(self.run.game())
    }

    fn advance_by(&mut self, elapsed: Millis, thinker: &Worker) {
        self.collect_hint();
        let to = self.now() + self.owed + elapsed;
        while self.finish_thought()
            && let Some(turn) = self.bots.next_turn(&self.run).filter(|turn| turn.at <= to)
        {
            self.take_turn(turn, thinker);
        }
        self.owed = to - self.now();
        if let Some(thought) = &mut self.thought {
            let most_owed = *self.most_owed.get_or_insert(self.owed + MOST_WAIT_FOR_A_BOT);
            if self.owed >= most_owed {
                thought.is_awaited = false;
            }
            if thought.is_awaited {
                return;
            }
            self.run.mark_late(thought.seat);
        }
        self.owed = 0;
        self.most_owed = None;
        self.change(|run| run.advance(to));
    }

    fn follow(&mut self, moves: &[Move], to: Millis) -> Result<(), MoveError> {
        self.change(|run| run.follow(moves, to))
    }

    fn react(&mut self, event: &Event, prefs: &Prefs) -> Reaction<()> {
        for seat in self.lineup.at_the_keyboard() {
            match self.run.game().react(seat, &mut self.view, event, prefs) {
                Reaction::None => {}
                Reaction::GiveUp => return Reaction::GiveUp,
                Reaction::Act(action) => {
                    if let Err(refusal) = self.change(|run| run.act(seat, action)) {
                        G::refused(&mut self.view, refusal);
                    }
                    return Reaction::Act(());
                }
            }
        }
        Reaction::None
    }

    fn sync_keys(&mut self, held: &[Code], prefs: &Prefs) {
        for seat in self.lineup.at_the_keyboard() {
            self.act_all(seat, self.game().sync_keys(seat, held, prefs));
        }
    }

    fn ask_for_hint(&mut self, thinker: &Worker) -> bool {
        let game = self.run.game().clone();
        let seat = self.lineup.own;
        let Some(decision) = game.decision(seat) else { return false };
        self.asked_hint = Some(thinker.run(move || Some((decision, game.hint(seat)?))));
        self.collect_hint();
        true
    }

    fn give_up(&mut self) {
        self.act_all(self.lineup.own, G::RESIGNATION);
    }

    fn smallest(&self) -> Size {
        self.run.game().smallest()
    }

    fn draw(&self, viewer: Viewer, surface: &mut Surface, area: Rect) -> Rect {
        G::draw(&self.scene(viewer), surface, area)
    }

    fn legend(&self) -> Legend {
        self.run.game().legend()
    }

    fn epilogue(&self, viewer: Viewer, look: &Look) -> Epilogue {
        G::epilogue(&self.scene(viewer), look)
    }

    fn seats(&self) -> &dyn Seats {
        self
    }

    fn real_time(&self) -> Option<&dyn RealTime> {
        Some(G::REAL_TIME?(self))
    }

    fn turns(&mut self) -> Option<&mut dyn Turns> {
        Some(G::TURNS?(self))
    }

    fn extension(&mut self) -> Option<&mut dyn Extension> {
        Some(G::EXTENSION?(self))
    }
}

impl<G: Features> Seats for Live<G> {
    fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    fn place(&self, seat: Seat) -> Option<usize> {
        self.run.game().place(seat)
    }

    fn division(&self) -> Vec<String> {
        self.lineup.division(self.game())
    }

    fn was_bot_late(&self) -> bool {
        self.run.was_bot_late()
    }

    fn bot_load(&self) -> u64 {
        self.bots.positions_a_second()
    }

    fn are_bots_repeatable(&self) -> bool {
        self.bots.0.iter().all(|(_, bot)| bot.is_repeatable())
    }

    fn audit(&self, moves: &[Move], clock: Millis) -> Result<(), MoveError> {
        if !self.are_bots_repeatable() {
            return Ok(());
        }
        // A bot never gives up, however late it is.
        let resignation = G::RESIGNATION.map(|action| action.to_string());
        let resigns = |made: &&Move| self.bots.holds(made.seat()) && Some(made.parts().1) == resignation.as_deref();
        if let Some(forged) = moves.iter().find(resigns) {
            return Err(forged.refused("the computer would not have made it"));
        }
        self.bots.audit(Run::new(self.run.game().clone()), moves, clock)
    }

    fn snapshot(&self) -> Box<dyn LiveGame> {
        let run = Run::new(self.run.game().clone());
        Box::new(Self { view: self.view.clone(), ..Self::new(run, self.lineup.clone(), Bots(Vec::new())) })
    }

    fn reseated(&self, seating: &Seating) -> Result<Box<dyn LiveGame>, SetupError> {
        let (lineup, bots) = Lineup::new(self.game(), seating)?;
        Ok(Box::new(Self { view: self.view.clone(), ..Self::new(self.run.clone(), lineup, bots) }))
    }
}
