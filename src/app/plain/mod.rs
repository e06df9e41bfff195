//! Plain mode: the same games, saves and rankings as lines of text, for screen readers and for `expect`.
//!
//! Nothing is redrawn and nothing moves, so unlike a screen this may wait: for a line, the store or a hint.

#[cfg(feature = "ssh")]
mod account;
mod camp;
mod dialogue;
mod help;
mod menu;
mod play;
mod references;
mod scores;
mod today;

use std::convert::Infallible;

use anyhow::bail;
use dialogue::Dialogue;
pub use dialogue::{Left, LineIo, Typed};

use super::{context::Context, launch::Launch, route::Route};

/// Runs plain mode until the player leaves. Fails only if what `launch` names cannot start.
pub fn converse(mut cx: Context, launch: Launch, line_io: &mut dyn LineIo) -> anyhow::Result<()> {
    if let Some(info) = launch.info().filter(|info| info.needs_a_screen()) {
        bail!(play::needs_a_screen(info, &cx.look));
    }
    let first = launch.route(&mut cx)?;
    let mut dialogue = Dialogue::new(cx, line_io);
    let Err(Left) = visit(&mut dialogue, first);
    dialogue.flush_notices();
    Ok(())
}

fn visit(dialogue: &mut Dialogue, mut next: Option<Route>) -> Result<Infallible, Left> {
    loop {
        next = match next {
            Some(Route::Play(spec)) => play::start(dialogue, spec)?,
            Some(Route::Camp(spec, ladder)) => camp::choose(dialogue, &spec, ladder)?,
            Some(Route::Resume(saved)) => play::resume(dialogue, saved)?,
            Some(Route::Playback(recording)) => play::narrate_replay(dialogue, &recording),
            _ => Some(menu::choose(dialogue)?),
        };
    }
}
