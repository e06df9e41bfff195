//! The interface between the games and the rest of the program. Nothing here names a game.
//!
//! A game implements [`FromSetup`], [`Playable`] and [`Scriptable`], and describes itself in a [`GameInfo`]. The app
//! holds any game as a [`LiveGame`], and a script holds it as a [`Console`].

mod career;
pub mod command;
mod console;
mod decisions;
mod demo;
mod extension;
mod factory;
mod from_setup;
mod info;
mod ladder;
mod live;
mod live_game;
mod mode;
mod narration;
mod option;
mod past;
mod playable;
mod policy;
mod reference;
mod spec;
mod terms;
mod turn_based;
mod turn_view;
mod unranked;

pub use career::{Career, find_names};
pub use console::{Console, Script, Scriptable};
pub use decisions::{RecordPosition, decisions};
pub use extension::{Destination, Extension, GameScreen, ReplayResponse, ReplayState, Response, Tool, ToolMenu};
pub use factory::Factory;
pub use from_setup::FromSetup;
pub use info::{DailyGame, GameInfo, KeyTrial};
pub use ladder::{Album, Ladder, Role};
#[cfg(test)]
pub use live::MOST_WAIT_FOR_A_BOT;
pub use live::{ExtensionOf, Features, Live, RealTimeOf};
pub use live_game::{LiveGame, RealTime, Seats, Turns};
pub use mode::{LobbyDials, ModeInfo, Ranked};
pub use narration::{OfferText, Situation};
pub use option::{AnswerHelp, Dial, FormField, GameOption, OptionInfo, Question};
pub use past::{PastResult, Per, Rate, Suggestion};
pub use playable::{Epilogue, Playable, Reaction, Scene, Viewer};
pub use policy::{ContentChoice, Policy, Survey, Way};
pub use reference::{Page, Reference};
pub use spec::{GameSpec, Unknown};
pub use terms::{Course, Lesson, Measure, NO_TIME_FOR_BOTS, Topic, Unit};
pub use turn_based::TurnBased;
pub use turn_view::TurnView;
pub use unranked::Unranked;
