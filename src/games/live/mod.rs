//! A game in play: its run, its bots and its view together. The app holds any game as a [`LiveGame`].

mod study;

use std::io;

use ratatui::layout::{Rect, Size};

use self::study::Studied;
use super::{
    guest::BotProcess,
    ladder::Find,
    narration::Situation,
    playable::{Backdrop, Epilogue, Playable, Reaction, Scene, Viewer},
    reference::Reference,
};
use crate::{
    background::{Pending, Worker},
    core::{
        BotTurn, Bots, Effort, Lineup, Millis, Move, MoveError, Outcome, Run, Seat, Setup, SetupError, earliest,
        one_beat,
    },
    program::Program,
    ui::{Code, Event, Legend, LiveParts, Look, Moment, Motion, Prefs, Surface, Text},
};

/// The clock may fall this far behind while it waits for bots, so that their moves fall on the beat on any machine.
/// Keys and frames never wait.
pub const MOST_WAIT_FOR_A_BOT: Millis = 250;

pub trait LiveGame: Studied + Send + Sync {
    fn now(&self) -> Millis;
    /// The time until the game or its picture next changes.
    fn next_change(&self, motion: Motion) -> Option<Millis>;
    fn moves(&self) -> &[Move];
    fn outcome(&self) -> Option<Outcome>;
    fn lineup(&self) -> &Lineup;
    /// In a match, from 1, once the seat has no more part in it.
    fn place(&self, seat: Seat) -> Option<usize>;
    fn was_bot_late(&self) -> bool;
    /// The positions that its bots search in a second.
    fn bot_load(&self) -> u64;

    /// Gives the computer's seat to an engine, for as long as this game lasts.
    fn invite(&mut self, program: &Program, setup: &Setup) -> io::Result<()>;
    /// Tells why it forfeited, if it did.
    fn dismiss_the_engine(&mut self) -> Option<Text>;
    /// Lets time pass in live play, and takes in whatever `thinker` has finished.
    fn pass(&mut self, elapsed: Millis, thinker: &Worker);
    /// Plays recorded moves, among them those of any bot.
    fn follow(&mut self, moves: &[Move], to: Millis) -> Result<(), MoveError>;
    /// Checks that the bots would have made their moves in a record of this game, which has not begun.
    fn audit(&self, moves: &[Move], clock: Millis) -> Result<(), MoveError>;
    fn react(&mut self, event: &Event, prefs: &Prefs) -> Reaction<()>;
    fn reset_controls(&mut self, prefs: &Prefs);
    /// Lets the keys that are `held` go on acting.
    fn carry(&mut self, held: &[Code], prefs: &Prefs);
    fn countdown(&self) -> Millis;
    /// Tells whether there is anything to advise on.
    fn ask_for_hint(&mut self, thinker: &Worker) -> bool;
    /// Lets the built-in player act for the own seat, at a pace that people can follow.
    fn play_a_beat(&mut self, thinker: &Worker);
    fn is_blank(&self) -> bool;
    fn can_give_up(&self) -> bool;
    fn give_up(&mut self);
    /// The game as it stands, for a watcher.
    fn snapshot(&self) -> Box<dyn LiveGame>;
    /// A copy, moves and all, for a set-up that differs only in whose game it is.
    fn reseated(&self, setup: &Setup) -> Result<Box<dyn LiveGame>, SetupError>;
    fn smallest(&self) -> Size;
    /// Gives the room that it leaves for the result.
    fn draw(&self, viewer: Viewer, surface: &mut Surface, area: Rect) -> Rect;
    /// These two are for a game in motion, as its player and watchers see it.
    fn backdrop(&self) -> Option<Backdrop>;
    fn touch_up(&self, surface: &mut Surface, last: &LiveParts);
    fn legend(&self) -> Legend;
    fn epilogue(&self, viewer: Viewer, look: &Look) -> Epilogue;
    fn references(&self, look: &Look) -> Vec<Reference>;
    /// Which of them a key opens.
    fn reference_for(&self, event: &Event, prefs: &Prefs) -> Option<usize>;
    fn finds(&self) -> Vec<Find>;
    /// Keeps events from now on for `narrate`, and gives the game's first words.
    fn begin_narration(&mut self, look: &Look) -> Vec<String>;
    /// What has happened since this was last called.
    fn narrate(&mut self, look: &Look) -> Vec<String>;
    fn situation(&self, look: &Look) -> Situation;
    fn make_forced_move(&mut self);
}

/// Actions that are being thought of.
struct Thought<A> {
    seat: Seat,
    actions: Pending<Vec<A>>,
    /// The clock waits for them.
    is_awaited: bool,
}

/// Advice, with the decision that it is for.
type Hint<G> = (u32, <G as Playable>::Hint);

struct Live<G: Playable> {
    run: Run<G>,
    lineup: Lineup,
    bots: Bots<G>,
    guest: Option<Box<dyn BotProcess>>,
    view: G::View,
    thought: Option<Thought<G::Action>>,
    /// Time that has passed, and that the game makes up once its bot has answered.
    owed: Millis,
    /// How far `owed` may grow before the game has caught up again, however many bots think meanwhile.
    most_owed: Option<Millis>,
    asked_hint: Option<Pending<Option<Hint<G>>>>,
    hint: Option<Hint<G>>,
    best_splits: Vec<Millis>,
    coming: Vec<G::Event>,
    /// Events that are yet to be put into words, if anybody listens.
    untold: Option<Vec<G::Event>>,
}

pub fn start<G: Playable>(setup: &Setup) -> Result<Box<dyn LiveGame>, SetupError> {
    let run = Run::<G>::start(setup)?;
    let (lineup, bots) = Lineup::read(setup, run.game().seats())?;
    Ok(with_bots(run, lineup, bots))
}

pub fn with_bots<G: Playable>(run: Run<G>, lineup: Lineup, bots: Bots<G>) -> Box<dyn LiveGame> {
    Box::new(Live::new(run, lineup, bots))
}

impl<G: Playable> Live<G> {
    fn new(run: Run<G>, lineup: Lineup, bots: Bots<G>) -> Self {
        Self {
            run,
            lineup,
            bots,
            guest: None,
            view: G::View::default(),
            thought: None,
            owed: 0,
            most_owed: None,
            asked_hint: None,
            hint: None,
            best_splits: Vec::new(),
            coming: Vec::new(),
            untold: None,
        }
    }

    /// Every change to the run goes through here, so that the view hears of it.
    fn change<T>(&mut self, change: impl FnOnce(&mut Run<G>) -> T) -> T {
        self.coming.clear();
        let result = change(&mut self.run);
        for event in self.run.take_events() {
            if let Some(untold) = &mut self.untold {
                untold.push(event.clone());
            }
            G::hear(&mut self.view, event);
        }
        result
    }

    fn act_all(&mut self, seat: Seat, actions: impl IntoIterator<Item = G::Action>) {
        self.change(|run| run.act_all(seat, actions));
    }

    fn act_at_the_keyboard(&mut self, actions: impl Fn(&G, Seat) -> Vec<G::Action>) {
        for seat in self.lineup.at_the_keyboard() {
            self.act_all(seat, actions(self.run.game(), seat));
        }
    }

    /// Plays a thought that is ready, and tells whether the way is clear for another.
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
        if effort == Effort::Slight {
            return self.act_all(seat, bot.think(self.run.game(), seat));
        }
        let game = self.run.game().clone();
        let think = move || bot.think(&game, seat);
        self.thought = Some(match effort {
            // Once a bot has been late the game is unranked, and waiting would only make it stutter.
            Effort::Search { positions, .. } => {
                Thought { seat, actions: thinker.search(positions, think), is_awaited: !self.run.was_bot_late() }
            }
            Effort::Slight | Effort::Outside => Thought { seat, actions: thinker.run(think), is_awaited: false },
        });
    }

    /// How much longer the clock waits for the thought that is under way, if it does.
    fn patience(&self) -> Option<Millis> {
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

    fn scene(&self, viewer: Viewer) -> Scene<'_, G> {
        let game = self.run.game();
        let hint = self.hint.filter(|(decision, _)| game.decision(self.lineup.own) == Some(*decision));
        Scene {
            game,
            view: &self.view,
            lineup: &self.lineup,
            viewer,
            best_splits: &self.best_splits,
            coming: &self.coming,
            hint: hint.map(|(_, hint)| hint),
        }
    }
}

impl<G: Playable> LiveGame for Live<G> {
    fn now(&self) -> Millis {
        self.run.game().now()
    }

    fn next_change(&self, motion: Motion) -> Option<Millis> {
        let game = self.run.game();
        let bot = self.bots.next_turn(&self.run).filter(|_| self.thought.is_none()).map(|turn| turn.at);
        let due = earliest([game.due(), game.next_frame(&self.view, Moment { now: game.now(), motion }), bot]);
        self.patience().or(due.map(|due| due.saturating_sub(game.now()))).filter(|_| self.outcome().is_none())
    }

    fn moves(&self) -> &[Move] {
        self.run.moves()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.lineup.outcome(self.run.game())
    }

    fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    fn place(&self, seat: Seat) -> Option<usize> {
        self.run.game().place(seat)
    }

    fn was_bot_late(&self) -> bool {
        self.run.was_bot_late()
    }

    fn bot_load(&self) -> u64 {
        self.bots.positions_a_second()
    }

    fn invite(&mut self, program: &Program, setup: &Setup) -> io::Result<()> {
        let (engine, guest) = G::INVITE.ok_or(io::ErrorKind::Unsupported)?(program, setup)?;
        self.bots.0.iter_mut().for_each(|(_, bot)| bot.clone_from(&engine));
        self.guest = Some(guest);
        Ok(())
    }

    fn dismiss_the_engine(&mut self) -> Option<Text> {
        self.guest.take()?.fault()
    }

    fn pass(&mut self, elapsed: Millis, thinker: &Worker) {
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
            if thought.seat != self.lineup.own {
                self.run.mark_late(thought.seat);
            }
        }
        self.owed = 0;
        self.most_owed = None;
        self.change(|run| run.advance(to));
    }

    fn follow(&mut self, moves: &[Move], to: Millis) -> Result<(), MoveError> {
        self.change(|run| run.follow(moves, to))
    }

    fn audit(&self, moves: &[Move], clock: Millis) -> Result<(), MoveError> {
        if self.lineup.has_an_engine() {
            return Ok(());
        }
        // However late it is, a bot never gives up.
        let resignation = G::resignation().map(|action| action.to_string());
        let resigns = |made: &&Move| self.bots.holds(made.seat()) && Some(made.parts().1) == resignation.as_deref();
        if let Some(forged) = moves.iter().find(resigns) {
            return Err(forged.refused("the computer would not have made it"));
        }
        self.bots.audit(Run::from_game(self.run.game().clone()), moves, clock)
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

    fn reset_controls(&mut self, prefs: &Prefs) {
        self.act_at_the_keyboard(|game, seat| game.reset_controls(seat, prefs));
    }

    fn carry(&mut self, held: &[Code], prefs: &Prefs) {
        self.act_at_the_keyboard(|game, seat| game.carry(seat, held, prefs));
    }

    fn countdown(&self) -> Millis {
        self.run.game().countdown()
    }

    fn ask_for_hint(&mut self, thinker: &Worker) -> bool {
        let (game, seat) = (self.run.game().clone(), self.lineup.own);
        let Some(decision) = game.decision(seat) else { return false };
        self.asked_hint = Some(thinker.run(move || Some((decision, game.hint(seat)?))));
        self.collect_hint();
        true
    }

    fn play_a_beat(&mut self, thinker: &Worker) {
        let seat = self.lineup.own;
        if self.thought.is_none() {
            let game = self.run.game().clone();
            let actions = thinker.run(move || one_beat(game.best_advice(seat)));
            self.thought = Some(Thought { seat, actions, is_awaited: true });
            self.finish_thought();
        }
    }

    fn is_blank(&self) -> bool {
        self.run.game().is_blank(self.lineup.own)
    }

    fn can_give_up(&self) -> bool {
        G::resignation().is_some()
    }

    fn give_up(&mut self) {
        self.act_all(self.lineup.own, G::resignation());
    }

    fn snapshot(&self) -> Box<dyn LiveGame> {
        let run = Run::from_game(self.run.game().clone());
        Box::new(Self { view: self.view.clone(), ..Self::new(run, self.lineup.clone(), Bots(Vec::new())) })
    }

    fn reseated(&self, setup: &Setup) -> Result<Box<dyn LiveGame>, SetupError> {
        let (lineup, bots) = Lineup::read(setup, self.run.game().seats())?;
        Ok(Box::new(Self { view: self.view.clone(), ..Self::new(self.run.clone(), lineup, bots) }))
    }

    fn smallest(&self) -> Size {
        self.run.game().smallest()
    }

    fn draw(&self, viewer: Viewer, surface: &mut Surface, area: Rect) -> Rect {
        G::draw(&self.scene(viewer), surface, area)
    }

    fn backdrop(&self) -> Option<Backdrop> {
        G::backdrop(&self.scene(Viewer::Player))
    }

    fn touch_up(&self, surface: &mut Surface, last: &LiveParts) {
        G::touch_up(&self.scene(Viewer::Player), surface, last);
    }

    fn legend(&self) -> Legend {
        self.run.game().legend()
    }

    fn epilogue(&self, viewer: Viewer, look: &Look) -> Epilogue {
        G::epilogue(&self.scene(viewer), look)
    }

    fn references(&self, look: &Look) -> Vec<Reference> {
        G::references(&self.scene(Viewer::Player), look)
    }

    fn reference_for(&self, event: &Event, prefs: &Prefs) -> Option<usize> {
        G::REFERENCE_KEYS.iter().position(|key| prefs.binds(key, event.pressed()))
    }

    fn finds(&self) -> Vec<Find> {
        G::finds(&self.scene(Viewer::Player))
    }

    fn begin_narration(&mut self, look: &Look) -> Vec<String> {
        self.untold = Some(Vec::new());
        G::NARRATOR.map(|narrator| (narrator.opening)(self.run.game(), look)).unwrap_or_default()
    }

    fn narrate(&mut self, look: &Look) -> Vec<String> {
        let (Some(narrator), Some(untold)) = (G::NARRATOR, &mut self.untold) else { return Vec::new() };
        untold.drain(..).flat_map(|event| (narrator.event)(self.run.game(), &event, look)).collect()
    }

    fn situation(&self, look: &Look) -> Situation {
        G::NARRATOR.map(|narrator| (narrator.situation)(&self.scene(Viewer::Player), look)).unwrap_or_default()
    }

    fn make_forced_move(&mut self) {
        self.act_all(self.lineup.own, G::NARRATOR.and_then(|narrator| (narrator.forced_move)(self.run.game())));
    }
}
