//! Seeded chance that is the same on every platform and in every release.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// Ranges and shuffles are spelled out here because `rand` may change its own between versions, and replays may not.
#[derive(Debug, PartialEq, Eq)]
pub struct Chance(ChaCha8Rng);

/// `rand` leaves out `Clone` to prevent accidental copies, but a game's snapshot needs one.
impl Clone for Chance {
    fn clone(&self) -> Self {
        Self(ChaCha8Rng::deserialize_state(&self.0.serialize_state()))
    }
}

impl Chance {
    /// Streams of one seed are independent: drawing from one never shifts another.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    /// A number in `0..bound`, each equally likely.
    pub fn below(&mut self, bound: u32) -> u32 {
        let fair_limit = u32::MAX - u32::MAX % bound;
        loop {
            let drawn = self.0.next_u32();
            if drawn < fair_limit {
                return drawn % bound;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
