//! The games, and the three faces that each shows the rest of the program: a cabinet, a live game and a console.

mod cabinet;
mod console;
mod guest;
mod ladder;
mod live;
mod narration;
mod playable;
mod policy;
mod raid;
mod shelf;
mod spec;
mod study;
mod tetris;
mod zombie;

pub use cabinet::{
    Aside, Blank, Cabinet, Course, Dial, Factory, Flag, Lesson, Measure, ModeCard, Question, Topic, Unit,
};
pub use console::{Console, Script, Scriptable};
pub use guest::{Guest, Invite, Invited};
pub use ladder::{Album, Career, Find, Ladder, Role, find_names};
pub use live::LiveGame;
pub use narration::{Narrator, Offer, Situation};
pub use playable::{Backdrop, Finale, Playable, Reaction, Scene, Viewer};
pub use policy::{Policy, Stake, Survey, Way};
pub use shelf::{Page, Shelf};
pub use spec::{GameSpec, Unknown, Unranked};
pub use study::{Coach, Findings, Mistake, Place, Splits, Stop, Study};
pub use tetris::{Tuner, arena, engine_name, serve as serve_as_an_engine};

use crate::engine::Setup;

/// The registry. The menu, commands, settings, saves, scores and the arcade are all built from it.
pub const CABINETS: &[&Cabinet] = &[&tetris::CABINET, &zombie::CABINET, &raid::CABINET];

pub fn find(id: &str) -> Result<&'static Cabinet, Unknown> {
    CABINETS.iter().copied().find(|cabinet| cabinet.id.eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        let known: Vec<&str> = CABINETS.iter().map(|cabinet| cabinet.id).collect();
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
        assert_eq!(endings.len(), CABINETS.len());
        for (cabinet, endings) in CABINETS.iter().zip(endings) {
            for (mode, id) in cabinet.modes.iter().flat_map(|mode| endings.iter().map(move |id| (mode.id, id))) {
                assert!(!cabinet.ending(mode, id, Lang::Ko).is_ascii(), "{} has no words for '{id}'", cabinet.id);
            }
        }
    }
}
