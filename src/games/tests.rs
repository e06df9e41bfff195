//! What every game, mode and option must satisfy.

use strum::VariantNames;

use super::{GAMES, raid, tetris, zombie};
use crate::{
    interface::{GameInfo, GameSpec, ModeInfo, Way},
    ui::Lang,
};

fn every_mode() -> impl Iterator<Item = (&'static GameInfo, &'static ModeInfo)> {
    GAMES.iter().flat_map(|info| info.modes.iter().map(move |mode| (*info, mode)))
}

fn has_words(info: &GameInfo, id: &str) -> bool {
    !info.term(id, Lang::Ko).is_ascii()
}

#[test]
fn every_ending_has_words_in_every_mode() {
    let raid = [raid::Ending::VARIANTS, raid::expedition::Ending::VARIANTS].concat();
    for (game, endings) in [("tetris", tetris::Ending::VARIANTS), ("zombie", zombie::Ending::VARIANTS), ("raid", &raid)]
    {
        let info = super::find(game).unwrap();
        for (mode, id) in info.modes.iter().flat_map(|mode| endings.iter().map(move |id| (mode.id, id))) {
            assert!(!info.ending(mode, id, Lang::Ko).is_ascii(), "{game} has no words for '{id}'");
        }
    }
}

#[test]
fn every_mode_plays_to_an_outcome_that_has_words() {
    for (info, mode) in every_mode() {
        let mut console = GameSpec::new(info, mode).start_console().unwrap();
        while console.outcome().is_none() {
            console.command("give-up").or_else(|_| console.command("auto")).unwrap();
        }
        let outcome = console.outcome().unwrap();
        assert!(outcome.details.iter().all(|(id, _)| info.measure(id).is_some()), "{} lacks a measure", mode.id);
        assert!(outcome.division.iter().all(|id| has_words(info, id)), "{} lacks a term", mode.id);
        assert!(!info.ending(mode.id, outcome.ending, Lang::Ko).is_ascii(), "{} lacks a term", mode.id);
        assert!(info.endings_to_find.iter().all(|id| has_words(info, id)));
    }
}

#[test]
fn a_game_whose_policies_pick_from_offers_has_them_in_its_state() {
    for (info, mode) in every_mode() {
        if mode.factory.policies.iter().any(|policy| !matches!(policy.way, Way::Commands(_))) {
            let state = GameSpec::new(info, mode).start_console().unwrap().state();
            assert!(state["offers"].is_array(), "the state of {} {} lacks offers", info.id, mode.id);
        }
    }
}

#[test]
fn every_step_of_every_dial_has_words_and_starts_a_game() {
    for (info, mode) in every_mode() {
        let spec = GameSpec::new(info, mode);
        for dial in mode.options().filter_map(|option| option.dial()) {
            for value in &dial.values {
                assert!(value.parse::<f32>().is_ok() || has_words(info, value), "no words for '{value}'");
                let started = spec.with_players_options(spec.setup.clone().with(dial.option, value));
                assert_eq!(started.err(), None, "{}", mode.id);
            }
        }
    }
}

#[test]
fn options_and_modes_name_only_each_other() {
    for (info, mode) in every_mode() {
        for id in mode.options().flat_map(|option| option.named_modes()) {
            assert!(info.mode(id).is_some(), "an option of {} names the mode '{id}'", info.id);
        }
        let lobby = mode.lobby.iter().flat_map(|lobby| [lobby.challenge, lobby.room]);
        for names in lobby.chain(mode.dials) {
            assert_eq!(mode.dials_named(names).len(), names.len(), "{} names a dial that it lacks", mode.id);
        }
        let mut names: Vec<&str> = mode.options().map(|option| option.name).collect();
        names.sort_unstable();
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{} has an option twice", mode.id);
    }
    for info in GAMES {
        for option in info.options() {
            assert!(info.modes.iter().any(|mode| option.belongs_to(mode.id)), "--{} has no mode", option.name);
        }
    }
}

#[test]
fn a_misplaced_option_is_refused_with_the_modes_that_take_it() {
    for (game, mode, option, modes) in [
        ("tetris", "ultra", "goal", "sprint, --mode cheese"),
        ("tetris", "sprint", "level", "marathon"),
        ("tetris", "sprint", "pace", "versus"),
        ("zombie", "classic", "level", "campaign"),
        ("raid", "gauntlet", "boss-hp", "classic"),
        ("raid", "expedition", "rolls", "classic, --mode gauntlet"),
    ] {
        let info = super::find(game).unwrap();
        let spec = GameSpec::new(info, info.mode(mode).unwrap());
        let setup = spec.setup.clone().with(option, 1);
        let new = spec.with_players_options(setup.clone()).err().unwrap();
        assert_eq!(new.allowed, format!("it belongs to --mode {modes}"));
        assert_eq!(super::identify(setup).unwrap().start().err(), Some(new), "a stored game is refused alike");
    }
}
