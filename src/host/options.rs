//! The options that pick a game and how it looks. The command line and SSH's remote commands share them.

use std::collections::BTreeSet;

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::{
    app::Launch,
    core::{SetupError, named, number},
    games::{self, GAMES},
    interface::{GameInfo, GameSpec, ModeInfo, OptionInfo},
    ui::{Capabilities, Lang, format},
};

/// The heading in a command's help for the options that every command takes.
pub const FOR_ALL_COMMANDS: &str = "Options of every command";

pub fn look_arguments() -> [Arg; 3] {
    let lang = Arg::new("lang").long("lang").value_name("en|ko").value_parser(named::<Lang>);
    let ascii = Arg::new("ascii").long("ascii").action(ArgAction::SetTrue);
    let plain = Arg::new("plain").long("plain").action(ArgAction::SetTrue);
    [
        lang.help("The language [default: the locale's]"),
        ascii.help("Draw with ASCII only"),
        plain.help("Play in lines of text, for a screen reader or a script"),
    ]
    .map(|argument| argument.global(true).help_heading(FOR_ALL_COMMANDS))
}

pub fn is_plain(matches: &ArgMatches) -> bool {
    matches.get_flag("plain")
}

pub fn adjust(detected: Capabilities, matches: &ArgMatches) -> Capabilities {
    Capabilities {
        forced_lang: matches.get_one("lang").copied(),
        ascii: detected.ascii || matches.get_flag("ascii"),
        ..detected
    }
}

fn value(name: &'static str, placeholder: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(placeholder).allow_negative_numbers(true)
}

/// The first declaration of each option that a player may give.
pub fn flags(info: &GameInfo) -> Vec<&'static OptionInfo> {
    let mut names = BTreeSet::new();
    info.options().into_iter().filter(|option| option.is_for_players() && names.insert(option.name)).collect()
}

fn own_flags(info: &GameInfo) -> Vec<Arg> {
    let flag = |option: &OptionInfo| {
        let heading = if option.is_practice { Some("Practice (not ranked)") } else { None };
        value(option.name, option.placeholder()).help(flag_help(info, option.name)).help_heading(heading)
    };
    flags(info).into_iter().map(flag).collect()
}

/// A line for each meaning that the flag has, with the modes in which it has that meaning.
fn flag_help(info: &GameInfo, name: &str) -> String {
    let mut meanings: Vec<(String, Vec<&str>)> = Vec::new();
    for mode in info.modes {
        let Some(help) = mode.option(name).and_then(OptionInfo::help) else { continue };
        match meanings.iter_mut().find(|(known, _)| *known == help) {
            Some((_, modes)) => modes.push(mode.id),
            None => meanings.push((help, vec![mode.id])),
        }
    }
    let line = |(help, modes): (String, Vec<&str>)| {
        let others: Vec<&str> = info.modes.iter().map(|mode| mode.id).filter(|id| !modes.contains(id)).collect();
        if others.is_empty() {
            help
        } else if others.len() < modes.len() {
            format!("{help} [not in {}]", others.join(", "))
        } else {
            format!("{help} [in {}]", modes.join(", "))
        }
    };
    meanings.into_iter().map(line).collect::<Vec<String>>().join("\n")
}

/// A command for each game, with the options that set it up.
pub fn game_commands() -> impl Iterator<Item = Command> {
    GAMES.iter().map(|info| {
        let modes: Vec<&str> = info.modes.iter().map(|mode| mode.id).collect();

        Command::new(info.id)
            .about(info.pitch.say(Lang::En))
            .arg(value("mode", "MODE").default_value(modes[0]).help(format!("One of {}", modes.join(", "))))
            .arg(
                value("seed", "N")
                    .value_parser(|text: &str| number(text, 0..=u64::MAX))
                    .help("The same seed deals the same game"),
            )
            .arg(value("rules", "N").help("The version of the rules [default: the newest]"))
            .arg(
                Arg::new("daily")
                    .long("daily")
                    .action(ArgAction::SetTrue)
                    .conflicts_with("seed")
                    .help("Play today's game (UTC)"),
            )
            .args(own_flags(info))
    })
}

/// Like [`game_commands`], with `--continue` added for interactive play.
pub fn screen_commands() -> impl Iterator<Item = Command> {
    game_commands().map(|command| {
        let settled_by_the_save: Vec<_> = command.get_arguments().map(|argument| argument.get_id().clone()).collect();
        let resume =
            Arg::new("continue").long("continue").action(ArgAction::SetTrue).conflicts_with_all(settled_by_the_save);
        command.arg(resume.help("Resume the latest unfinished game"))
    })
}

fn mode(info: &GameInfo, matches: &ArgMatches) -> Result<&'static ModeInfo, SetupError> {
    let text = matches.get_one::<String>("mode").map_or(info.modes[0].id, String::as_str);
    info.mode(&text.trim().to_lowercase()).ok_or_else(|| {
        let modes: Vec<&str> = info.modes.iter().map(|mode| mode.id).collect();
        SetupError::new("mode", text, format!("use one of {}", modes.join(", ")))
    })
}

fn rules(versions: &[u32], matches: &ArgMatches) -> Result<u32, SetupError> {
    let first = versions.first().copied().unwrap_or(1);
    let newest = versions.last().copied().unwrap_or(1);
    let Some(text) = matches.get_one::<String>("rules") else { return Ok(newest) };
    number(text, first..=newest).map_err(|_| {
        let versions: Vec<String> = versions.iter().map(u32::to_string).collect();
        SetupError::new("rules", text, format!("use a version that has this mode: {}", versions.join(", ")))
    })
}

/// The game that the options ask for, checked by its rules.
pub fn spec(info: &'static GameInfo, matches: &ArgMatches) -> anyhow::Result<GameSpec> {
    let mut spec = GameSpec::new(info, mode(info, matches)?);
    spec.setup.rules = rules(&spec.mode.versions(), matches)?;
    for option in flags(info) {
        if let Some(value) = matches.get_one::<String>(option.name) {
            spec.setup.options.insert(option.name.into(), value.clone());
        }
    }
    if let Some(seed) = matches.get_one("seed") {
        spec.setup.seed = *seed;
        spec.setup.is_seed_chosen = true;
    }
    if matches.get_flag("daily") {
        spec.setup = spec.setup.daily(format::today());
    }
    Ok(spec.with_players_options(spec.setup.clone())?)
}

/// Where a session begins, given a command with [`screen_commands`] under it.
pub fn launch(matches: &ArgMatches) -> anyhow::Result<Launch> {
    let Some((game, matches)) = matches.subcommand() else { return Ok(Launch::Menu) };
    let info = games::find(game)?;
    Ok(if matches.get_flag("continue") { Launch::Continue(info) } else { Launch::Game(spec(info, matches)?) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_has_the_newest_rules_unless_told() {
        let chosen = |words: &[&str]| {
            let matches = game_commands().next().unwrap().no_binary_name(true).get_matches_from(words);
            rules(&[2, 3, 4], &matches).map_err(|error| error.allowed)
        };
        assert_eq!([chosen(&[]), chosen(&["--rules", " 3"])], [Ok(4), Ok(3)]);
        assert!(chosen(&["--rules", "1"]).unwrap_err().ends_with("2, 3, 4"));
    }

    /// A value that is not the default. Numbers and words supply their own, so only free text needs one here.
    fn sample(option: &OptionInfo) -> String {
        let text = match option.name {
            "board" => "#########.",
            "queue" | "hold" => "box",
            "background" => "nurse",
            "deck" => "truck,truck",
            "name" => "Kim",
            "class" => "mage",
            "rolls" => "0,0,0",
            _ => return option.listed_values().pop().unwrap_or("3".into()),
        };
        text.into()
    }

    /// What a script sees in the first moves and at the end, or None if the options are refused.
    fn course_of(info: &'static GameInfo, words: &[&str]) -> Option<String> {
        let command = game_commands().find(|command| command.get_name() == info.id).unwrap();
        let matches = command.no_binary_name(true).get_matches_from([words, &["--seed", "1"]].concat());
        let spec = spec(info, &matches).ok()?;
        let mut console = spec.start_console().unwrap();
        let mut seen = String::new();
        for command in ["state", "wait 900", "auto", "auto", "auto", "give-up"] {
            console.command(command).ok();
            seen += &format!("{} {:?}", console.state(), console.outcome());
        }
        Some(seen)
    }

    #[test]
    fn every_option_changes_the_game_or_is_refused_in_every_mode() {
        for (info, mode) in GAMES.iter().flat_map(|info| info.modes.iter().map(move |mode| (info, mode))) {
            let usual = course_of(info, &["--mode", mode.id]);
            assert!(usual.is_some());
            for flag in flags(info) {
                let option = format!("--{}={}", flag.name, sample(mode.option(flag.name).unwrap_or(flag)));
                assert_ne!(course_of(info, &["--mode", mode.id, &option]), usual, "{} {option}", mode.id);
            }
        }
    }
}
