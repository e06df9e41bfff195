//! The bosses, and the patterns that they announce and follow.

use self::Intent::{Drain, Gather, Mend, Shell, Strike, Ward};

/// What a boss does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Damage from the first number to the second, each equally likely.
    Strike(u32, u32),
    /// Does nothing this turn, before a heavy strike.
    Gather,
    /// A physical attack on this turn does nothing, and is answered with this damage.
    Shell(u32),
    /// Like `Shell`, but against magic.
    Ward(u32),
    /// Takes MP from a hero who does not guard.
    Drain(u32),
    /// Heals, unless magic hits on this turn.
    Mend(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Species {
    Demon,
    Slime,
    Crab,
    Wraith,
    Golem,
    Dragon,
}

impl Species {
    fn pattern(self) -> &'static [Intent] {
        match self {
            Self::Demon => &[Strike(0, 20)],
            Self::Slime => &[Strike(2, 10), Strike(2, 10), Gather, Strike(20, 32), Mend(15)],
            Self::Crab => &[Strike(6, 18), Shell(15), Strike(6, 18), Shell(15), Strike(24, 40)],
            Self::Wraith => &[Drain(30), Strike(8, 22), Ward(20), Strike(8, 22), Strike(26, 44), Mend(25)],
            Self::Golem => &[Strike(8, 24), Shell(20), Gather, Strike(44, 68), Strike(8, 24)],
            Self::Dragon => &[Strike(10, 28), Ward(25), Strike(10, 28), Gather, Strike(50, 80), Shell(25), Drain(40)],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boss {
    pub species: Species,
    pub hp: u32,
    pub max_hp: u32,
    pub turns: usize,
}

impl Boss {
    pub fn new((species, hp): (Species, u32)) -> Self {
        Self { species, hp, max_hp: hp, turns: 0 }
    }

    pub fn intent(&self) -> Intent {
        let pattern = self.species.pattern();
        pattern[self.turns % pattern.len()]
    }
}
