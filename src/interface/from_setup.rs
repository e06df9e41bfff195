//! How a set-up, which is text, becomes a game: a preset gives the parameters, and each option changes them.

use super::option::GameOption;
use crate::core::{Game, Preset, Setup, SetupError};

pub trait FromSetup: Game {
    /// Everything that differs between modes and between versions.
    type Rules: 'static;
    /// The typed values that a game starts from.
    type Parameters: 'static;

    /// The options are set in this order.
    const OPTIONS: &'static [GameOption<Self::Parameters>] = &[];

    /// A mode's versions come oldest first.
    const PRESETS: &'static [Preset<Self::Rules>];

    /// The parameters before any option is set.
    fn parameters(rules: &'static Self::Rules, setup: &Setup) -> Self::Parameters;

    /// Fails if the options do not go together.
    fn new(parameters: Self::Parameters) -> Result<Self, SetupError>;

    /// Sets the options that belong to the set-up's mode. Refusing any others is the job of `GameSpec`.
    fn start(setup: &Setup) -> Result<Self, SetupError> {
        let mut parameters = Self::parameters(find_rules(Self::PRESETS, setup)?, setup);
        for option in Self::OPTIONS.iter().filter(|option| option.info.belongs_to(&setup.mode)) {
            let name = option.info.name;
            if let Some(text) = setup.options.get(name).map(String::as_str).or(option.info.default) {
                option.set(&mut parameters, text).map_err(|allowed| SetupError::new(name, text, allowed))?;
            }
        }
        Self::new(parameters)
    }
}

fn find_rules<'a, R>(presets: &'a [Preset<R>], setup: &Setup) -> Result<&'a R, SetupError> {
    match presets.iter().find(|preset| preset.mode == setup.mode && preset.version == setup.rules) {
        Some(preset) => Ok(&preset.rules),
        None => Err(SetupError::new("mode", &setup.mode, format!("version {} of the rules lacks it", setup.rules))),
    }
}
