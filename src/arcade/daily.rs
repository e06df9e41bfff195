//! An arcade's own daily games, which nobody can try out at home.

use rand::{Rng, SeedableRng, rngs::ChaCha20Rng};

use crate::{core::Setup, interface::GameSpec};

#[derive(Clone, Copy)]
pub struct DailySecret(pub [u8; 32]);

impl DailySecret {
    /// Each mode has a seed of its own, so that playing one tells nothing of another.
    pub fn deal(self, spec: GameSpec) -> GameSpec {
        let Some(day) = spec.contested_day() else { return spec };
        let name = format!("{day} {} {}", spec.info.id, spec.mode.id);
        let mut generator = ChaCha20Rng::from_seed(self.0);
        generator
            .set_stream(name.bytes().fold(0, |stream: u64, byte| stream.wrapping_mul(131).wrapping_add(byte.into())));
        spec.with_setup(Setup { seed: generator.next_u64(), is_seed_secret: true, ..spec.setup.clone() })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use jiff::civil::date;

    use super::*;
    use crate::games::GAMES;

    #[test]
    fn a_seed_depends_on_the_secret_the_day_and_the_mode_alone() {
        let seed = |secret: u8, day: i8, mode: usize, option: &str| {
            let spec = GameSpec::new(GAMES[0], &GAMES[0].modes[mode]);
            let setup = spec.setup.clone().daily(date(2027, 1, day)).with(option, "1");
            DailySecret([secret; 32]).deal(spec.with_setup(setup)).setup.seed
        };
        let seeds = [seed(1, 1, 0, "level"), seed(2, 1, 0, "level"), seed(1, 2, 0, "level"), seed(1, 1, 1, "level")];
        assert_eq!(BTreeSet::from(seeds).len(), 4);
        assert_eq!([seed(1, 1, 0, "goal"), seed(1, 1, 0, "lines")], [seeds[0], 20_270_101]);
    }

    #[test]
    fn older_rules_give_no_look_at_the_secret_deal() {
        let spec = GameSpec::new(GAMES[0], &GAMES[0].modes[0]);
        let setup = Setup { rules: 1, ..spec.setup.clone().daily(date(2027, 1, 1)) };
        assert_eq!(DailySecret([1; 32]).deal(spec.with_setup(setup.clone())).setup, setup);
    }
}
