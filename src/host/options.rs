//! The options that pick a game and how it looks. The command line and SSH's remote commands share them.

use anyhow::ensure;
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::{
    app::{Launch, Ticket},
    engine::{named, number},
    games::{self, CABINETS, Cabinet},
    ui::{Capabilities, Lang, format},
};

/// Keeps a set-up well inside the line limit of saves and replays.
const MOST_OPTION_BYTES: usize = 32 << 10;

pub fn look_arguments() -> [Arg; 2] {
    let lang = Arg::new("lang").long("lang").value_name("en|ko").value_parser(named::<Lang>);
    let ascii = Arg::new("ascii").long("ascii").action(ArgAction::SetTrue);
    [lang.help("The language [default: the locale's]"), ascii.help("Draw with ASCII only")]
        .map(|argument| argument.global(true))
}

pub fn adjust(detected: Capabilities, matches: &ArgMatches) -> Capabilities {
    Capabilities {
        forced_lang: matches.get_one("lang").copied(),
        ascii: detected.ascii || matches.get_flag("ascii"),
        ..detected
    }
}

/// A command for each game, with the options that set it up.
pub fn game_commands() -> impl Iterator<Item = Command> {
    CABINETS.iter().map(|cabinet| {
        let modes: Vec<&str> = cabinet.modes.iter().map(|mode| mode.id).collect();
        let value = |name: &'static str, value: &'static str| {
            Arg::new(name).long(name).value_name(value).allow_negative_numbers(true)
        };
        let own = cabinet.flags.iter().map(|flag| {
            value(flag.name, flag.value)
                .help(flag.help)
                .help_heading(flag.is_practice.then_some("Practice (not ranked)"))
        });
        Command::new(cabinet.id)
            .about(cabinet.pitch.say(Lang::En))
            .arg(value("mode", "MODE").default_value(modes[0]).help(format!("One of {}", modes.join(", "))))
            .arg(
                value("seed", "N")
                    .value_parser(|text: &str| number(text, 0..=u64::MAX))
                    .help("The same seed deals the same game"),
            )
            .arg(
                Arg::new("daily")
                    .long("daily")
                    .action(ArgAction::SetTrue)
                    .conflicts_with("seed")
                    .help("Play today's game (UTC)"),
            )
            .args(own)
    })
}

/// The same for a screen, where a game can also be continued.
pub fn screen_commands() -> impl Iterator<Item = Command> {
    game_commands().map(|command| {
        let settled_by_the_save: Vec<_> = command.get_arguments().map(|argument| argument.get_id().clone()).collect();
        let resume =
            Arg::new("continue").long("continue").action(ArgAction::SetTrue).conflicts_with_all(settled_by_the_save);
        command.arg(resume.help("Resume the latest unfinished game"))
    })
}

/// The game that the options ask for, checked by its rules.
pub fn ticket(cabinet: &'static Cabinet, matches: &ArgMatches) -> anyhow::Result<Ticket> {
    let mode = matches.get_one::<String>("mode").map_or(cabinet.modes[0].id, String::as_str);
    let Ticket { mut setup, .. } = Ticket::new(cabinet, mode);
    for (name, value) in
        cabinet.flags.iter().filter_map(|flag| Some((flag.name, matches.get_one::<String>(flag.name)?)))
    {
        ensure!(
            value.len() <= MOST_OPTION_BYTES,
            "the value of --{name} is over the limit of {} KiB",
            MOST_OPTION_BYTES >> 10
        );
        setup = setup.with(name, value);
    }
    let seed = matches.get_one("seed").copied();
    setup.seed = seed.unwrap_or(setup.seed);
    cabinet.start(&setup)?;
    setup.mode = setup.mode.trim().to_lowercase();
    let setup = if matches.get_flag("daily") { setup.daily(format::today()) } else { setup };
    Ok(Ticket { cabinet, setup, keeps_seed: seed.is_some() })
}

/// Where a session begins, given a command with [`screen_commands`] under it.
pub fn launch(matches: &ArgMatches) -> anyhow::Result<Launch> {
    let Some((game, matches)) = matches.subcommand() else { return Ok(Launch::Menu) };
    let cabinet = games::find(game)?;
    Ok(if matches.get_flag("continue") { Launch::Continue(cabinet) } else { Launch::Game(ticket(cabinet, matches)?) })
}
