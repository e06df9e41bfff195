//! A game on a screen. Games implement [`Playable`]; the app holds any of them as a [`Table`].

use ratatui::layout::{Rect, Size};

use crate::{
    engine::{Computer, Millis, Move, MoveError, Outcome, Run, Setup, SetupError, earliest, one_beat},
    ui::{Canvas, Event, Legend, Look, Prefs},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Playing,
    /// Paused: nothing that would help to plan may show.
    Hidden,
    /// A replay, a demo or somebody else's game.
    Watching,
}

/// What a key asks of the screen around the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    None,
    GiveUp,
}

/// The game's own part of the result screen.
pub struct Finale {
    pub art: &'static [&'static str],
    pub story: String,
}

pub trait Playable: Computer {
    /// Time runs between keys, so the game pauses when the player looks away.
    const IS_REAL_TIME: bool;
    /// What the screen remembers and the rules do not, such as a selection or a hint.
    type View: Clone + Default + Send + Sync;

    /// The room that the game takes out of `available`. If it is more than that, the window is too small.
    fn size(&self, available: Size) -> Size;

    fn draw(&self, view: &Self::View, sight: Sight, canvas: &mut Canvas, area: Rect);

    fn legend(&self) -> Legend;

    fn finale(&self, sight: Sight, look: &Look) -> Finale;

    fn react(run: &mut Run<Self>, view: &mut Self::View, event: &Event, prefs: &Prefs) -> Reaction;

    /// Puts the built-in player's advice in view, and tells whether there was any.
    fn hint(&self, view: &mut Self::View) -> bool;

    /// When the picture next changes although the game does not.
    fn next_frame(&self) -> Option<Millis>;

    /// Actions that leave no key held, and bring the player's settings into the rules and so into the replay.
    fn settle_in(&self, _prefs: &Prefs) -> Vec<Self::Action> {
        Vec::new()
    }

    fn resignation(&self) -> Option<Self::Action> {
        None
    }
}

pub trait Table: Send + Sync {
    fn now(&self) -> Millis;
    /// When the game or its picture next changes.
    fn due(&self) -> Option<Millis>;
    fn moves(&self) -> &[Move];
    fn outcome(&self) -> Option<Outcome>;
    fn advance(&mut self, to: Millis);
    fn follow(&mut self, moves: &[Move], to: Millis) -> Result<(), MoveError>;
    fn react(&mut self, event: &Event, prefs: &Prefs) -> Reaction;
    fn settle_in(&mut self, prefs: &Prefs);
    fn hint(&mut self) -> bool;
    /// Lets the built-in player act, at a pace that people can follow.
    fn play_a_beat(&mut self);
    fn can_give_up(&self) -> bool;
    fn give_up(&mut self);
    /// The game as it stands, for a watcher or for seeking.
    fn snapshot(&self) -> Box<dyn Table>;
    fn size(&self, available: Size) -> Size;
    fn draw(&self, sight: Sight, canvas: &mut Canvas, area: Rect);
    fn legend(&self) -> Legend;
    fn finale(&self, sight: Sight, look: &Look) -> Finale;
}

struct Seated<G: Playable> {
    run: Run<G>,
    view: G::View,
}

pub fn start<G: Playable>(setup: &Setup) -> Result<Box<dyn Table>, SetupError> {
    Ok(Box::new(Seated::<G> { run: Run::start(setup)?, view: G::View::default() }))
}

impl<G: Playable> Table for Seated<G> {
    fn now(&self) -> Millis {
        self.run.game().now()
    }

    fn due(&self) -> Option<Millis> {
        earliest([self.run.due(), self.run.game().next_frame()]).filter(|_| self.outcome().is_none())
    }

    fn moves(&self) -> &[Move] {
        self.run.moves()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.run.game().outcome()
    }

    fn advance(&mut self, to: Millis) {
        self.run.advance(to);
    }

    fn follow(&mut self, moves: &[Move], to: Millis) -> Result<(), MoveError> {
        self.run.follow(moves, to)
    }

    fn react(&mut self, event: &Event, prefs: &Prefs) -> Reaction {
        G::react(&mut self.run, &mut self.view, event, prefs)
    }

    fn settle_in(&mut self, prefs: &Prefs) {
        self.run.act_all(self.run.game().settle_in(prefs));
    }

    fn hint(&mut self) -> bool {
        self.run.game().hint(&mut self.view)
    }

    fn play_a_beat(&mut self) {
        self.run.act_all(one_beat(self.run.game().advice()));
    }

    fn can_give_up(&self) -> bool {
        self.run.game().resignation().is_some()
    }

    fn give_up(&mut self) {
        self.run.act_all(self.run.game().resignation());
    }

    fn snapshot(&self) -> Box<dyn Table> {
        Box::new(Self { run: self.run.snapshot(), view: G::View::default() })
    }

    fn size(&self, available: Size) -> Size {
        self.run.game().size(available)
    }

    fn draw(&self, sight: Sight, canvas: &mut Canvas, area: Rect) {
        self.run.game().draw(&self.view, sight, canvas, area);
    }

    fn legend(&self) -> Legend {
        self.run.game().legend()
    }

    fn finale(&self, sight: Sight, look: &Look) -> Finale {
        self.run.game().finale(sight, look)
    }
}
