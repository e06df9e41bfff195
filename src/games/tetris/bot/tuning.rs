//! Tunes the strong player's weights by self-play, by simultaneous perturbation (SPSA).
//!
//! A trial moves every weight by its stride, up or down at random, and plays that against the opposite moves.
//! The weights then go a little way toward whichever did better.

use strum::VariantArray;

use super::{
    arena::{play_out, setup},
    strong::{Feature, Position, Row, Search, Weights},
};
use crate::{
    core::{Chance, Seat, SetupError},
    games::tetris::rules::{Ending, Field, Step, Tetris},
    interface::FromSetup,
};

const MOST_PIECES: u32 = 400;
/// A lead of this many pieces in a cheese race counts as a win does.
const CLEAR_LEAD: f64 = 8.0;

pub struct Tuner {
    is_digging: bool,
    budget: usize,
    /// The weights, indexed by feature.
    weights: Vec<f64>,
}

/// How far a trial says that each weight should move, in strides.
pub struct Gradient(Vec<f64>);

impl Tuner {
    pub fn new(is_digging: bool, budget: usize) -> Self {
        let weight = |feature: &Feature| if is_digging { feature.row().dig } else { feature.row().attack };
        Self { is_digging, budget, weights: Feature::VARIANTS.iter().map(weight).map(f64::from).collect() }
    }

    pub fn trial(&self, seed: u64) -> Result<Gradient, SetupError> {
        let mut chance = Chance::new(seed, 5);
        let directions: Vec<f64> = self.weights.iter().map(|_| if chance.below(2) == 0 { 1.0 } else { -1.0 }).collect();
        let rivals = [1.0, -1.0].map(|sign| self.moved(&directions, sign));
        let lead = if self.is_digging { self.race(&rivals, seed)? } else { self.duel(&rivals, seed)? };
        Ok(Gradient(directions.iter().map(|direction| direction * lead).collect()))
    }

    pub fn learn(&mut self, Gradient(directions): &Gradient, rate: f64) {
        self.weights = self.moved(directions, rate);
    }

    /// The weights as match arms, ready to paste into `Feature::row`.
    pub fn table(&self) -> String {
        let line = |(feature, weight): (&Feature, &f64)| {
            let row = feature.row();
            let weight = weight.round() as i32;
            let (attack, dig) = if self.is_digging { (row.attack, weight) } else { (weight, row.dig) };
            format!("Self::{feature:?} => ({attack}, {dig}, {}),\n", row.stride)
        };
        Feature::VARIANTS.iter().zip(&self.weights).map(line).collect()
    }

    /// The weights moved `by` strides along `directions`. In digging, a feature whose weight is 0 is not tuned.
    fn moved(&self, directions: &[f64], by: f64) -> Vec<f64> {
        let stride = |row: Row| if self.is_digging && row.dig == 0 { 0.0 } else { f64::from(row.stride) };
        let strides = Feature::VARIANTS.iter().map(|feature| stride(feature.row()));
        self.weights
            .iter()
            .zip(strides)
            .zip(directions)
            .map(|((weight, stride), direction)| weight + stride * direction * by)
            .collect()
    }

    /// Plays a versus game. In every other game incoming garbage is hidden, as it is from an engine.
    fn duel(&self, rivals: &[Vec<f64>; 2], seed: u64) -> Result<f64, SetupError> {
        let mut game = Tetris::start(&setup("arena", seed))?;
        play_out(&mut game, MOST_PIECES, |seat, field| {
            self.steps(field, &rivals[seat.index()], seed.is_multiple_of(2))
        });
        Ok(match game.ending_of(Seat::FIRST) {
            Some(Ending::Finished) => 1.0,
            Some(_) => -1.0,
            None => 0.0,
        })
    }

    fn race(&self, [first, second]: &[Vec<f64>; 2], seed: u64) -> Result<f64, SetupError> {
        let start = Tetris::start(&setup("cheese", seed).with("goal", 18))?;
        let pieces = |weights: &[f64]| {
            let mut game = start.clone();
            play_out(&mut game, MOST_PIECES, |_, field| self.steps(field, weights, false));
            let has_finished = game.ending_of(Seat::FIRST) == Some(Ending::Finished);
            f64::from(if has_finished { game.field_of(Seat::FIRST).stats.pieces } else { MOST_PIECES })
        };
        Ok(((pieces(second) - pieces(first)) / CLEAR_LEAD).clamp(-2.0, 2.0))
    }

    fn steps(&self, field: &Field, values: &[f64], is_blind: bool) -> Option<Vec<Step>> {
        let mut position = Position::of(field)?;
        if is_blind {
            position.stack.incoming = 0;
        }
        let mut weights = Weights::suited_to(&position.search_rules);
        for (feature, value) in Feature::VARIANTS.iter().zip(values) {
            weights[*feature] = value.round() as i32;
        }
        Search::new(&position, self.budget).with_weights(weights).run()?.line[0].steps(field)
    }
}
