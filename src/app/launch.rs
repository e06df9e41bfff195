//! The ways into a game: from the menu, from a command, from a save or from a replay.

use anyhow::{Context as _, bail, ensure};

use super::{
    Context,
    play::{Play, Saver},
    screen::{Next, Screen},
    screens::{Playback, Questions},
};
use crate::{
    engine::{Setup, replay::Replay},
    games::{self, Cabinet},
    store::runs,
    ui::{Look, t},
};

/// Where a session begins.
pub enum Launch {
    Menu,
    Game(Ticket),
    Continue(&'static Cabinet),
    Watch(Replay),
}

/// A game to be started.
#[derive(Clone)]
pub struct Ticket {
    pub cabinet: &'static Cabinet,
    pub setup: Setup,
    /// The player chose the seed, so another go deals the same game.
    pub keeps_seed: bool,
}

/// Plays a replay again, and fails unless it ends as it claims.
pub fn verify(replay: &Replay) -> anyhow::Result<()> {
    let Replay { record, ending, score } = replay;
    let (setup, cabinet) = (&record.setup, games::find(&record.setup.game)?);
    if let Some(name) = setup.options.keys().find(|name| !cabinet.takes(&setup.mode, name)) {
        bail!("{} has no option '{name}'", cabinet.id);
    }
    ensure!(setup.daily.is_none_or(|day| setup.clone().daily(day) == *setup), "the seed is not that day's");
    let table = cabinet.restore(record)?;
    let claim = format!("the replay claims {ending} with a score of {score} at {} ms", record.clock);
    let outcome = table.outcome().with_context(|| format!("{claim}, but the game has not ended by then"))?;
    let is_true = (outcome.ending, outcome.score, table.now()) == (ending, *score, record.clock);
    ensure!(
        is_true,
        "{claim}, but it plays to {} with a score of {} at {} ms",
        outcome.ending,
        outcome.score,
        table.now()
    );
    Ok(())
}

impl Launch {
    /// The screen above the menu.
    pub(super) fn screen(self, cx: &mut Context) -> anyhow::Result<Option<Box<dyn Screen>>> {
        Ok(Some(match self {
            Self::Menu => return Ok(None),
            Self::Game(ticket) => ticket.screen(cx)?,
            Self::Watch(replay) => Box::new(Playback::new(replay.record)?),
            Self::Continue(cabinet) => {
                let player = cx.player.id.clone();
                let saved = cx.store.ask(move |connection| runs::unfinished(connection, &player))?;
                let latest = saved.iter().find(|run| run.setup.game == cabinet.id);
                let missing = || {
                    format!("there is no unfinished {} game to continue; leave out --continue to start one", cabinet.id)
                };
                resume(latest.with_context(missing)?.id, cx)?
            }
        }))
    }
}

impl Ticket {
    pub fn new(cabinet: &'static Cabinet, mode: &str) -> Self {
        Self { cabinet, setup: Setup::new(cabinet.id, mode, rand::random()), keeps_seed: false }
    }

    pub(super) fn daily_note(&self, look: &Look) -> Option<String> {
        self.setup.daily.map(|day| look.fill(t!("Daily {0}", "{0} 오늘의 도전"), &[&day]))
    }

    pub(super) fn again(&self) -> Self {
        let seed = if self.keeps_seed || self.setup.daily.is_some() { self.setup.seed } else { rand::random() };
        Self { setup: Setup { seed, ..self.setup.clone() }, ..*self }
    }

    /// The game, or first its questions if some are still open.
    pub(super) fn screen(self, cx: &Context) -> anyhow::Result<Box<dyn Screen>> {
        if Questions::open_one(&self).is_some() {
            return Ok(Box::new(Questions::new(self)));
        }
        let mut table = self.cabinet.start(&self.setup)?;
        table.settle_in(&cx.look.prefs);
        let saver = Saver::new(&self, cx.player.clone(), table.moves().len());
        Ok(Box::new(Play::new(self, table, saver)))
    }

    pub(super) fn begin(self, cx: &mut Context) -> Next {
        from_the_menu(self.screen(cx), cx)
    }
}

pub(super) fn resume(id: i64, cx: &Context) -> anyhow::Result<Box<dyn Screen>> {
    let (player, lease) = (cx.player.id.clone(), Saver::new_lease());
    let (record, hinted) = cx.store.ask(move |connection| runs::resume(connection, &player, id, lease))?;
    let cabinet = games::find(&record.setup.game)?;
    let table = cabinet.restore(&record)?;
    let ticket = Ticket { cabinet, setup: record.setup, keeps_seed: false };
    let saver = Saver::new(&ticket, cx.player.clone(), 0).resumed(lease, table.as_ref(), hinted);
    Ok(Box::new(Play::new(ticket, table, saver).resumed()))
}

/// Opens a screen straight above the menu, or stays and says why it cannot.
pub(super) fn from_the_menu(screen: anyhow::Result<Box<dyn Screen>>, cx: &mut Context) -> Next {
    screen.map(|screen| Next::Home(Some(screen))).unwrap_or_else(|error| refuse(&error, cx))
}

pub(super) fn refuse(error: &anyhow::Error, cx: &mut Context) -> Next {
    cx.tell(t!("Cannot open the game: {0}", "게임을 열 수 없습니다: {0}"), &[error]);
    Next::Stay
}
