//! The games, and the three faces that each shows the rest of the program: a cabinet, a live game and a console.

mod console;
mod guest;
mod info;
mod ladder;
mod live;
mod narration;
mod playable;
mod policy;
mod raid;
mod reference;
mod spec;
mod study;
mod tetris;
mod zombie;

pub use console::{Console, Script, Scriptable};
pub use guest::{BotProcess, Invite, Invited};
pub use info::{
    AnswerHelp, Blank, Course, Dial, Factory, Flag, GameInfo, Lesson, Measure, ModeInfo, Question, Topic, Unit,
};
pub use ladder::{Album, Career, Find, Ladder, Role, find_names};
pub use live::LiveGame;
pub use narration::{Narrator, OfferText, Situation};
pub use playable::{Backdrop, Epilogue, Playable, Reaction, Scene, Viewer};
pub use policy::{ContentChoice, Policy, Survey, Way};
pub use reference::{Page, Reference};
pub use spec::{GameSpec, Unknown, Unranked};
pub use study::{Coach, Decision, Findings, Mistake, RecordPosition, Splits, Study};
pub use tetris::{Tuner, arena, engine_name, serve as serve_as_an_engine};

use crate::core::Setup;

/// The registry. The menu, commands, settings, saves, scores and the arcade are all built from it.
pub const GAMES: &[&GameInfo] = &[&tetris::INFO, &zombie::INFO, &raid::INFO];

pub fn find(id: &str) -> Result<&'static GameInfo, Unknown> {
    GAMES.iter().copied().find(|info| info.id.eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        let known: Vec<&str> = GAMES.iter().map(|info| info.id).collect();
        Unknown::Game(id.into(), known.join(", "))
    })
}

/// The one way in for a set-up from a save or a replay.
pub fn identify(setup: Setup) -> Result<GameSpec, Unknown> {
    GameSpec::check(find(&setup.game)?, setup)
}

#[cfg(test)]
pub use zombie::tour as campaign_tour;

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::ui::Lang;

    #[test]
    fn every_ending_has_words_in_every_mode() {
        let raid = [raid::Ending::VARIANTS, raid::expedition::Ending::VARIANTS].concat();
        let endings = [tetris::Ending::VARIANTS, zombie::Ending::VARIANTS, &raid];
        assert_eq!(endings.len(), GAMES.len());
        for (info, endings) in GAMES.iter().zip(endings) {
            for (mode, id) in info.modes.iter().flat_map(|mode| endings.iter().map(move |id| (mode.id, id))) {
                assert!(!info.ending(mode, id, Lang::Ko).is_ascii(), "{} has no words for '{id}'", info.id);
            }
        }
    }
}
