//! What a turn-based game implements, to be played in plain mode and to have reference pages.

use super::{
    FromSetup,
    live::{Features, Live, TurnsOf},
    live_game::Turns,
    narration::Situation,
    playable::{Playable, Scene, Viewer},
    reference::Reference,
};
use crate::ui::{Event, Look, Prefs, Setting};

pub trait TurnBased: Playable {
    /// The key that opens each of the references.
    const REFERENCE_KEYS: &'static [&'static Setting] = &[];

    /// The lines that are printed once, before the first turn.
    fn opening(&self, _look: &Look) -> Vec<String> {
        Vec::new()
    }

    fn narrate(&self, event: &Self::Event, look: &Look) -> Vec<String>;

    fn situation(scene: &Scene<Self>, look: &Look) -> Situation;

    /// An action that needs no decision, such as drawing a card. Plain mode plays it for the player.
    fn forced_move(&self) -> Option<Self::Action> {
        None
    }

    fn references(_scene: &Scene<Self>, _look: &Look) -> Vec<Reference> {
        Vec::new()
    }
}

impl<G: TurnBased + FromSetup> Features for G {
    const TURNS: Option<TurnsOf<Self>> = Some(|live| live);
}

impl<G: TurnBased> Turns for Live<G> {
    fn begin_narration(&mut self, look: &Look) -> Vec<String> {
        self.unread_events = Some(Vec::new());
        self.game().opening(look)
    }

    fn narrate(&mut self, look: &Look) -> Vec<String> {
        let events = self.unread_events.as_mut().map(std::mem::take).unwrap_or_default();
        events.iter().flat_map(|event| self.game().narrate(event, look)).collect()
    }

    fn situation(&self, look: &Look) -> Situation {
        G::situation(&self.scene(Viewer::Player), look)
    }

    fn make_forced_move(&mut self) {
        self.act_all(self.lineup.own, self.game().forced_move());
    }

    fn references(&self, look: &Look) -> Vec<Reference> {
        G::references(&self.scene(Viewer::Player), look)
    }

    fn reference_for(&self, event: &Event, prefs: &Prefs) -> Option<usize> {
        G::REFERENCE_KEYS.iter().position(|key| prefs.binds(key, event.pressed()))
    }
}
