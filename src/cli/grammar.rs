//! Every command and option. Help, completions and the manual page all come from here.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use super::{admin, replay, scores, serve, simulate};
use crate::{
    games::GAMES,
    host::options,
    interface::{
        GameInfo,
        command::{GameCommand, bot_argument},
    },
};

/// Subcommands are filled in only when they are used, which keeps start-up quick.
pub fn command() -> Command {
    let path = |name: &'static str, value: &'static str| {
        Arg::new(name)
            .long(name)
            .value_name(value)
            .value_parser(value_parser!(PathBuf))
            .global(true)
            .help_heading(options::FOR_ALL_COMMANDS)
    };
    let shell =
        Arg::new("shell").value_name("SHELL").required(true).ignore_case(true).value_parser(value_parser!(Shell));
    Command::new("sampan")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Three games for the terminal. With no command, the menu opens.")
        .args(options::look_arguments())
        .arg(path("data-dir", "DIR").help("Where scores and saved games are kept"))
        .arg(path("config", "FILE").help("The settings file"))
        .subcommands(options::screen_commands().zip(GAMES).map(|(command, info)| match &info.bot_flag {
            Some(flag) => command.arg(bot_argument().help(flag.help).conflicts_with(flag.conflicts_with)),
            None => command,
        }))
        .subcommand(Command::new("script").about("Play with no terminal: commands in, JSON lines out").defer(script))
        .subcommand(Command::new("scores").about("Print results, best first").defer(scores::arguments))
        .subcommand(Command::new("replay").about("Export, verify, review or watch a replay").defer(replay::arguments))
        .subcommand(Command::new("serve").about("Host the games over SSH").defer(serve::arguments))
        .subcommand(Command::new("admin").about("Look after an arcade, while it runs or not").defer(admin::arguments))
        .subcommand(
            Command::new("simulate").about("Measure how often simple ways of playing win").defer(simulate::arguments),
        )
        .subcommands(games_commands().map(|own| Command::new(own.name).about(own.about).defer(own.arguments)))
        .subcommand(Command::new("completions").about("Print a shell's completion script").arg(shell))
        .subcommand(Command::new("man").about("Print the manual page"))
}

/// The commands that the games add.
pub fn games_commands() -> impl Iterator<Item = &'static GameCommand> {
    GAMES.iter().flat_map(|info| info.commands)
}

fn script(command: Command) -> Command {
    let games = options::game_commands().zip(GAMES);
    command.subcommand_required(true).subcommands(games.map(|(game, info)| game.after_help(script_commands(info))))
}

/// The first mode's commands, and then those of each mode that has others.
fn script_commands(info: &GameInfo) -> String {
    let usual = info.modes[0].factory.commands;
    let mut text = format!("Commands: {usual}");
    for mode in info.modes.iter().filter(|mode| mode.factory.commands != usual) {
        text += &format!("\nCommands in {}: {}", mode.id, mode.factory.commands);
    }
    text
}

pub fn completions(matches: &ArgMatches) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(
        *matches.get_one::<Shell>("shell").context("name a shell")?,
        &mut command(),
        "sampan",
        &mut script,
    );
    Ok(io::stdout().write_all(&script)?)
}

const MAN_FOOTER: &str = r#".SH "EXIT STATUS"
The status is 2 if a command could not be carried out.
It is 1 if a replay's claim is false, or a script had an illegal command.
.SH FILES
Scores and saved games are in \fI~/.local/share/sampan\fR, and settings in \fI~/.config/sampan/settings.toml\fR.
.SH "SEE ALSO"
The manual is in the folder \fIdocs\fR beside the program, or in \fI/usr/share/doc/sampan\fR.
"#;

/// One page for everything, with a section for each command.
pub fn man() -> io::Result<()> {
    let mut command = command().disable_help_subcommand(true);
    let mut out = io::stdout().lock();
    command.build();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    page.render_synopsis_section(&mut out)?;
    page.render_options_section(&mut out)?;
    writeln!(out, ".SH COMMANDS")?;
    for subcommand in command.get_subcommands() {
        write_a_section(subcommand.get_name(), subcommand, Arg::is_global_set, &mut out)?;
        for inner in subcommand.get_subcommands() {
            // `script` and `simulate` take a game, whose own options have their section already.
            let game = command.find_subcommand(inner.get_name());
            let is_the_games =
                |arg: &Arg| game.is_some_and(|game| game.get_arguments().any(|own| own.get_id() == arg.get_id()));
            let title = format!("{} {}", subcommand.get_name(), inner.get_name());
            write_a_section(&title, inner, |arg| arg.is_global_set() || is_the_games(arg), &mut out)?;
        }
    }
    write!(out, "{MAN_FOOTER}")?;
    page.render_version_section(&mut out)
}

/// Writes a command's help, without the options that stand elsewhere on the page.
fn write_a_section(
    title: &str,
    command: &Command,
    stands_elsewhere: impl Fn(&Arg) -> bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut command = command.clone().mut_args(|arg| if stands_elsewhere(&arg) { arg.hide(true) } else { arg });
    let help = command.render_help().to_string().replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n\\&");
    writeln!(out, ".SS {title}\n.nf\n{help}\n.fi")
}
