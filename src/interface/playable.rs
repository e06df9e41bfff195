//! What a game implements to be played on a screen.

use ratatui::layout::{Rect, Size};

use crate::{
    core::{Autoplay, Lineup, Millis, Seat},
    ui::{Code, Event, Legend, Look, Moment, Motion, Prefs, Surface},
};

/// Who looks at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player,
    /// The player, with this many seconds of a countdown left.
    Waiting(u64),
    /// Anybody, while the game is paused. If time matters in the game, nothing that would help to plan may show.
    Paused,
    /// Somebody who watches a replay, a demo or another player's game.
    Watcher,
    /// A watcher whose frame may stay on screen for a while, so no effect should show half done.
    PausedWatcher,
    /// Somebody who sees a preview beside a list. The game draws only its essentials.
    Preview,
}

impl Viewer {
    pub fn is_watcher(self) -> bool {
        matches!(self, Self::Watcher | Self::PausedWatcher)
    }
}

/// What a key means to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction<A> {
    None,
    Act(A),
    /// The player asks to give up. The screen around the game asks for confirmation.
    GiveUp,
}

/// The game's own part of the result screen.
pub struct Epilogue {
    pub story: String,
    /// A sentence on what was good about the game.
    pub praise: Option<String>,
    /// The events that led to the ending. A screen shows them because the result covers the log.
    pub last_turn: Vec<String>,
    /// A summary of a long run, in a few lines.
    pub chronicle: Vec<String>,
}

impl Epilogue {
    pub fn of(story: String) -> Self {
        Self { story, praise: None, last_turn: Vec::new(), chronicle: Vec::new() }
    }
}

/// All that a game is drawn from.
pub struct Scene<'a, G: Playable> {
    pub game: &'a G,
    pub view: &'a G::View,
    pub lineup: &'a Lineup,
    pub viewer: Viewer,
    pub hint: Option<G::Hint>,
}

impl<G: Playable> Scene<'_, G> {
    /// Turns effects off whenever the clock is stopped, as in a pause, where an effect would freeze half done.
    pub fn moment(&self, look: &Look) -> Moment {
        let is_stopped = matches!(self.viewer, Viewer::Paused | Viewer::PausedWatcher)
            || self.game.outcome(self.lineup.own).is_some();
        Moment { now: self.game.now(), motion: if is_stopped { Motion::Off } else { look.motion() } }
    }
}

pub trait Playable: Autoplay {
    /// The action that gives up. A game without one cannot be given up.
    const RESIGNATION: Option<Self::Action> = None;
    /// What the screen remembers and the rules do not, such as a selection or a log of events.
    type View: Clone + Default + Send + Sync;
    type Hint: Copy + Send + Sync;

    /// Updates the view with an event of the rules.
    fn on_event(view: &mut Self::View, event: Self::Event);

    /// The smallest area that the game can be played in. The game uses all the area that it is given.
    fn smallest(&self) -> Size;

    /// Returns the part of `area` that is left free for the result, once the game is over.
    fn draw(scene: &Scene<Self>, surface: &mut Surface, area: Rect) -> Rect;

    fn legend(&self) -> Legend;

    fn epilogue(scene: &Scene<Self>, look: &Look) -> Epilogue;

    fn react(&self, seat: Seat, view: &mut Self::View, event: &Event, prefs: &Prefs) -> Reaction<Self::Action>;

    /// Tells the view that the rules have refused the action from `react`.
    fn refused(_view: &mut Self::View, _refusal: Self::Refusal) {}

    /// The number of the current decision, if there is one. A hint lasts as long as this number stays the same.
    fn decision(&self, seat: Seat) -> Option<u32>;

    /// The built-in player's advice, in the form that the screen shows.
    fn hint(&self, seat: Seat) -> Option<Self::Hint>;

    /// When the picture next changes although the game does not.
    fn next_frame(&self, _view: &Self::View, _moment: Moment) -> Option<Millis> {
        None
    }

    /// Returns actions that release all but the `held` keys, and that pass the player's settings to the rules, so that
    /// the replay records them.
    fn sync_keys(&self, _seat: Seat, _held: &[Code], _prefs: &Prefs) -> Vec<Self::Action> {
        Vec::new()
    }
}
