//! What unit tests in every layer share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same cases in every run, so a failure is never a matter of luck.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}
