//! `sampan serve`, which a build has only with the feature `ssh`.

use clap::{ArgMatches, Command};

#[cfg(feature = "ssh")]
pub fn arguments(command: Command) -> Command {
    let about = command.get_about().cloned().unwrap_or_default();
    <crate::host::ssh::Options as clap::Args>::augment_args(command).about(about)
}

#[cfg(feature = "ssh")]
pub fn run(matches: &ArgMatches) -> anyhow::Result<()> {
    let options = clap::FromArgMatches::from_arg_matches(matches)?;
    let data_dir = super::common::data_dir(matches)?;
    // Opening the store may already change it, so the lock comes first.
    let _lock = crate::host::admin::FolderLock::take(&data_dir)?;
    super::common::with_store(matches, crate::store::Purpose::Serve, |store| {
        anyhow::Context::context(super::upgrade::run(&store, crate::ui::Lang::En), "cannot open the store")?;
        crate::host::ssh::serve(options, &data_dir, store)
    })
}

/// Accepts any options, so that the error is about the missing server and not about them.
#[cfg(not(feature = "ssh"))]
pub fn arguments(command: Command) -> Command {
    command.hide(true).arg(clap::Arg::new("options").num_args(0..).allow_hyphen_values(true))
}

#[cfg(not(feature = "ssh"))]
pub fn run(_: &ArgMatches) -> anyhow::Result<()> {
    anyhow::bail!("this build has no SSH server; build it again without --no-default-features")
}
