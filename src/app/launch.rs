//! Where a session begins, as a command names it.

use anyhow::{anyhow, bail};

use super::{context::Context, opening, route::Route};
use crate::{
    core::replay::Replay,
    games,
    interface::{Career, GameInfo, GameSpec},
    results,
    ui::t,
};

pub enum Launch {
    Menu,
    Game(GameSpec),
    Continue(&'static GameInfo),
    Watch(Replay),
}

impl Launch {
    pub(super) fn info(&self) -> Option<&'static GameInfo> {
        match self {
            Self::Menu => None,
            Self::Game(spec) => Some(spec.info),
            Self::Continue(info) => Some(info),
            Self::Watch(replay) => games::find(&replay.record.setup.game).ok(),
        }
    }

    /// The route of the first screen above the menu. This blocks, since there is no frame to delay yet and a failure
    /// should fail the command.
    pub(super) fn route(self, cx: &mut Context) -> anyhow::Result<Option<Route>> {
        Ok(match self {
            Self::Menu => None,
            Self::Game(spec) => Some(unlocked(spec, cx)?),
            Self::Continue(info) => Some(latest(info, cx)?),
            Self::Watch(replay) => Some(opening::playback(replay.record)?),
        })
    }
}

/// A script may name any level and role, but a player only those that they have unlocked.
fn unlocked(spec: GameSpec, cx: &Context) -> anyhow::Result<Route> {
    if Career::default().lock_reason(&spec, &cx.look).is_some() && !spec.is_practice() {
        let career = cx.store.read(|reader| results::career(reader, &cx.player.id, spec.info.id, spec.mode.id))?;
        if let Some(reason) = career.lock_reason(&spec, &cx.look) {
            bail!(reason);
        }
    }
    opening::play(&cx.store, &cx.player.id, spec)
}

/// The latest saved game that can be opened. The player is told if a later one cannot.
fn latest(info: &GameInfo, cx: &mut Context) -> anyhow::Result<Route> {
    let saved = cx.store.read(|reader| reader.unfinished(&cx.player.id))?;
    let mut refusal = None;
    for run in saved.iter().filter(|run| run.game == info.id) {
        match opening::resume(&cx.store, run) {
            Ok(Route::Resume(saved)) if cx.bot_program.is_some() && !saved.spec.has_a_bot_program() => {
                bail!("the latest saved game was not begun with --bot; leave out --bot to continue it");
            }
            Ok(route) => {
                if let Some(error) = refusal {
                    cx.tell(
                        t!(
                            "A later saved game is kept, but cannot be opened: {0}",
                            "더 최근에 저장된 게임은 보관 중이지만 열 수 없습니다: {0}"
                        ),
                        &[&error],
                    );
                }
                return Ok(route);
            }
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    Err(match refusal {
        Some(error) => error.context("the saved game is kept, but cannot be continued"),
        None => anyhow!("there is no unfinished {} game to continue; leave out --continue to start one", info.id),
    })
}
