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
    Daily,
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
    /// The typed options of a game, for a new one like it.
    Form(GameSpec),
    Resume(SavedGame),
    #[cfg(feature = "ssh")]
    Match(MatchSeat),
    Playback(Recording),

    /// Shelves, and which of them is open.
    Read(Vec<Reference>, usize),
    GameScreen(Box<dyn GameScreen>),
}

/// A stored game, played again up to where it stopped.
pub struct SavedGame {
    pub id: RunId,
    pub spec: GameSpec,
    pub game: Box<dyn LiveGame>,
    pub hinted: bool,
}

/// Moves that are known to play.
#[derive(Clone)]
pub struct Recording {
    pub spec: GameSpec,
    pub moves: Vec<Move>,
    pub length: Millis,
}

#[derive(Clone, Copy, Default)]
pub struct HelpTopic {
    pub game: Option<(&'static GameInfo, &'static ModeInfo)>,
    /// Comes first. A screen that needs one has no pause, hint or retry.
    pub lead: Option<&'static Topic>,
}

impl Route {
    /// A mode with a ladder is entered through its camp. Its daily game is the same for everybody, so it is not.
    pub fn from_a_menu(spec: GameSpec) -> Self {
        match spec.mode.ladder.filter(|_| spec.setup.daily.is_none()) {
            Some(ladder) => Self::Camp(spec, ladder),
            None => Self::Play(spec),
        }
    }

    /// It opens straight above the menu, and not above the screen that led to it.
    pub fn is_on_the_menu(&self) -> bool {
        match self {
            Self::Play(_) | Self::Camp(..) | Self::Resume(_) => true,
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
