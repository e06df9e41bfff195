//! The ways into a game: from the menu, from a command, from a save or from a replay.

use anyhow::{Context as _, ensure};

use super::{
    Context,
    play::{Play, Saver},
    screen::{Next, Screen},
    screens::{Playback, Questions},
};
use crate::{
    engine::replay::Replay,
    games::{self, Cabinet, GameSpec},
    store::runs,
    ui::t,
};

/// Where a session begins.
pub enum Launch {
    Menu,
    Game(GameSpec),
    Continue(&'static Cabinet),
    Watch(Replay),
}

/// Plays a replay again, and fails unless it ends as it claims.
pub fn verify(replay: &Replay) -> anyhow::Result<()> {
    let Replay { record, ending, score } = replay;
    let (setup, spec) = (&record.setup, games::identify(record.setup.clone())?);
    ensure!(setup.daily.is_none_or(|day| setup.clone().daily(day) == *setup), "the seed is not that day's");
    let game = spec.restore(&record.moves, record.clock)?;
    spec.start()?.audit(&record.moves, record.clock)?;
    let claim = format!("the replay claims {ending} with a score of {score} at {} ms", record.clock);
    let outcome = game.outcome().with_context(|| format!("{claim}, but the game has not ended by then"))?;
    let is_true = (outcome.ending, outcome.score, game.now()) == (ending, *score, record.clock);
    ensure!(
        is_true,
        "{claim}, but it plays to {} with a score of {} at {} ms",
        outcome.ending,
        outcome.score,
        game.now()
    );
    Ok(())
}

impl Launch {
    /// The screen above the menu.
    pub(super) fn screen(self, cx: &mut Context) -> anyhow::Result<Option<Box<dyn Screen>>> {
        Ok(Some(match self {
            Self::Menu => return Ok(None),
            Self::Game(spec) => screen(spec, cx)?,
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

fn screen(spec: GameSpec, cx: &Context) -> anyhow::Result<Box<dyn Screen>> {
    if spec.open_question().is_some() {
        return Ok(Box::new(Questions::new(spec)));
    }
    let mut game = spec.start()?;
    game.reset_controls(&cx.look.prefs);
    let saver = Saver::new(&spec, cx.player.clone(), game.moves().len());
    Ok(Box::new(Play::new(spec, game, saver)))
}

pub(super) fn begin(spec: GameSpec, cx: &mut Context) -> Next {
    from_the_menu(screen(spec, cx), cx)
}

pub(super) fn resume(id: i64, cx: &Context) -> anyhow::Result<Box<dyn Screen>> {
    let (player, lease) = (cx.player.id.clone(), Saver::new_lease());
    let (record, hinted) = cx.store.ask(move |connection| runs::resume(connection, &player, id, lease))?;
    let spec = games::identify(record.setup)?;
    let game = spec.restore(&record.moves, record.clock)?;
    let saver = Saver::new(&spec, cx.player.clone(), 0).resumed(lease, game.as_ref(), hinted);
    Ok(Box::new(Play::new(spec, game, saver).resumed()))
}

/// Opens a screen straight above the menu, or stays and says why it cannot.
pub(super) fn from_the_menu(screen: anyhow::Result<Box<dyn Screen>>, cx: &mut Context) -> Next {
    screen.map(|screen| Next::Home(Some(screen))).unwrap_or_else(|error| refuse(&error, cx))
}

pub(super) fn refuse(error: &anyhow::Error, cx: &mut Context) -> Next {
    cx.tell(t!("Cannot open the game: {0}", "게임을 열 수 없습니다: {0}"), &[error]);
    Next::Stay
}
