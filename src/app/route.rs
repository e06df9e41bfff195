//! Every place that a session can go to, as data, so that screens need not know each other.

use crate::{
    core::{Millis, Move},
    interface::{GameInfo, GameScreen, GameSpec, Ladder, LiveGame, ModeInfo, Reference, Topic},
    store::RunId,
};

#[cfg(feature = "ssh")]
use crate::arcade::{MatchSeat, Presence};

pub enum Route {
    Modes(&'static GameInfo),
    /// The list of a mode's options.
    Options(GameSpec),
    Today,
    /// Text for the clipboard.
    Share(String),
    Scores,
    Saves,
    Demo,
    Settings,
    Help(HelpTopic),
    #[cfg(feature = "ssh")]
    Account,
    #[cfg(feature = "ssh")]
    Lobby,
    #[cfg(feature = "ssh")]
    Standings,
    #[cfg(feature = "ssh")]
    Watch(Box<Presence>),
    /// A new game, or first its questions if some are still open.
    Play(GameSpec),
    /// The levels, roles and collection of a game's mode, with the game's role selected.
    Camp(GameSpec, &'static Ladder),
    /// The form of a game's typed options, from which a new game starts.
    Form(GameSpec),
    Resume(SavedGame),
    #[cfg(feature = "ssh")]
    Match(MatchSeat),
    Playback(Recording),

    /// References, and the index of the open one.
    Read(Vec<Reference>, usize),
    GameScreen(Box<dyn GameScreen>),
}

/// A stored game, replayed up to where it stopped.
pub struct SavedGame {
    pub id: RunId,
    pub spec: GameSpec,
    pub game: Box<dyn LiveGame>,
    pub hinted: bool,
}

/// A game's moves, which are known to be legal.
#[derive(Clone)]
pub struct Recording {
    pub spec: GameSpec,
    pub moves: Vec<Move>,
    pub length: Millis,
}

#[derive(Clone, Copy, Default)]
pub struct HelpTopic {
    pub game: Option<(&'static GameInfo, &'static ModeInfo)>,
    /// A topic to show first. A screen that has one has no pause, hint or retry.
    pub lead: Option<&'static Topic>,
}

impl Route {
    /// A mode with a ladder opens at its camp. Its daily game starts at once, since it is the same for everybody.
    pub fn from_a_menu(spec: GameSpec) -> Self {
        match spec.mode.ladder {
            Some(ladder) if spec.setup.daily.is_none() => Self::Camp(spec, ladder),
            _ => Self::Play(spec),
        }
    }

    /// Whether the screen opens directly above the menu, closing the screens that led to it.
    pub fn is_on_the_menu(&self) -> bool {
        match self {
            Self::Play(_) | Self::Camp(..) | Self::Resume(_) | Self::Today => true,
            #[cfg(feature = "ssh")]
            Self::Match(_) | Self::Lobby => true,
            _ => false,
        }
    }
}

impl Recording {
    pub fn of(spec: &GameSpec, game: &dyn LiveGame) -> Self {
        Self { spec: spec.clone(), moves: game.moves().to_vec(), length: game.now() }
    }
}

impl HelpTopic {
    pub fn of(spec: &GameSpec) -> Self {
        Self { game: Some((spec.info, spec.mode)), lead: None }
    }
}
