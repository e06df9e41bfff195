//! A demo is a live game whose own seat is held by the built-in player.

use std::sync::Arc;

use super::live::{Features, Live};
use crate::core::{Autoplay, Bot, Effort, Lineup, Millis, Run, Seat, Setup, SetupError, all_but_the_last};

const REAL_TIME_BEAT: Millis = 220;
const TURN_BEAT: Millis = 1400;

/// A bot that acts at fixed intervals, so that people can follow its play.
struct DemoPlayer {
    beat: Millis,
}

pub fn start<G: Features>(setup: &Setup) -> Result<Live<G>, SetupError> {
    let game = G::start(setup)?;
    let (lineup, mut bots) = Lineup::new(&game, &setup.seating)?;
    let beat = if G::REAL_TIME.is_some() { REAL_TIME_BEAT } else { TURN_BEAT };
    bots.0.push((lineup.own, Arc::new(DemoPlayer { beat })));
    Ok(Live::new(Run::new(game), lineup, bots))
}

impl<G: Autoplay> Bot<G> for DemoPlayer {
    fn id(&self) -> &'static str {
        "demo"
    }

    fn due(&self, game: &G, seat: Seat, _: Millis) -> Option<Millis> {
        if game.outcome(seat).is_some() {
            return None;
        }
        Some((game.now() / self.beat + 1) * self.beat)
    }

    fn think(&self, game: &G, seat: Seat) -> Vec<G::Action> {
        all_but_the_last(game.best_advice(seat))
    }

    fn effort(&self) -> Effort {
        Effort::Background
    }
}
