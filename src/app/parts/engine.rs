//! An engine as a game's opponent, from the player's side.

use crate::{
    app::context::Context,
    games::{GameSpec, LiveGame},
    ui::t,
};

/// A saved game names its engine but has no command for it, so without one the computer stands in.
pub fn invite(spec: &GameSpec, game: &mut dyn LiveGame, cx: &mut Context) {
    if !spec.has_an_engine() || game.outcome().is_some() {
        return;
    }
    match cx.engine.as_ref().map(|program| game.invite(program, &spec.setup)) {
        Some(Ok(())) => {}
        Some(Err(error)) => cx.tell(
            t!(
                "The engine cannot start, so the computer stands in: {0}",
                "엔진을 시작할 수 없어 컴퓨터가 대신합니다: {0}"
            ),
            &[&error],
        ),
        None => cx.tell(
            t!(
                "The computer stands in for the engine. To have the engine, continue with --bot.",
                "엔진 대신 컴퓨터가 둡니다. 엔진과 하려면 --bot 옵션을 붙여 이어 하세요."
            ),
            &[],
        ),
    }
}

pub fn dismiss(game: &mut dyn LiveGame, cx: &mut Context) {
    if let Some(fault) = game.dismiss_the_engine() {
        cx.tell(t!("The engine forfeits: {0}.", "엔진이 기권합니다: {0}."), &[&cx.look.say(fault)]);
    }
}
