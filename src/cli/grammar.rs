//! Every command and option. Help, completions and the manual page all come from here.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use super::{admin, bot, contest, replay, scores, serve, simulate, tune};
use crate::{games::GAMES, host::options};

/// Subcommands are filled in only when they are used, which keeps start-up quick.
pub fn command() -> Command {
    let path = |name: &'static str, value: &'static str| {
        Arg::new(name).long(name).value_name(value).value_parser(value_parser!(PathBuf)).global(true)
    };
    let shell =
        Arg::new("shell").value_name("SHELL").required(true).ignore_case(true).value_parser(value_parser!(Shell));
    Command::new("sampan")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Three games for the terminal. With no command, the menu opens.")
        .args(options::look_arguments())
        .arg(path("data-dir", "DIR").help("Where scores and saved games are kept"))
        .arg(path("config", "FILE").help("The settings file"))
        .subcommands(options::screen_commands().zip(GAMES).map(|(game, info)| {
            let engine = bot::engine().help("A Tetris Bot Protocol engine as the opponent in versus (not ranked)");
            // An engine has a strength of its own.
            if info.factory.takes_engines { game.arg(engine.conflicts_with("difficulty")) } else { game }
        }))
        .subcommand(Command::new("script").about("Play with no terminal: commands in, JSON lines out").defer(script))
        .subcommand(Command::new("scores").about("Print results, best first").defer(scores::arguments))
        .subcommand(Command::new("replay").about("Export, verify or watch a replay").defer(replay::arguments))
        .subcommand(Command::new("serve").about("Host the games over SSH").defer(serve::arguments))
        .subcommand(Command::new("admin").about("Look after an arcade, while it runs or not").defer(admin::arguments))
        .subcommand(
            Command::new("simulate").about("Measure how often simple ways of playing win").defer(simulate::arguments),
        )
        .subcommand(
            Command::new("bot").about("Be a Tetris Bot Protocol engine, on stdin and stdout").defer(bot::arguments),
        )
        .subcommand(Command::new("match").about("Play two Tetris engines against each other").defer(contest::arguments))
        .subcommand(Command::new("tune").about("Tune the Tetris engine's weights by self-play").defer(tune::arguments))
        .subcommand(Command::new("completions").about("Print a shell's completion script").arg(shell))
        .subcommand(Command::new("man").about("Print the manual page"))
}

fn script(command: Command) -> Command {
    let games = options::game_commands().zip(GAMES);
    command
        .subcommand_required(true)
        .subcommands(games.map(|(game, info)| game.after_help(format!("Commands: {}", info.factory.commands))))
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

/// One page for everything, with a section for each command that has options.
pub fn man() -> io::Result<()> {
    let (mut command, mut out) = (command().disable_help_subcommand(true), io::stdout().lock());
    command.build();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    page.render_synopsis_section(&mut out)?;
    page.render_options_section(&mut out)?;
    writeln!(out, ".SH COMMANDS")?;
    for subcommand in command.get_subcommands_mut() {
        let help = subcommand.render_help().to_string().replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n\\&");
        writeln!(out, ".SS {}\n.nf\n{help}\n.fi", subcommand.get_name())?;
    }
    page.render_version_section(&mut out)
}
