//! Gives the bot's seat to an engine, and takes it back. Both functions return any message for the player.

use std::sync::Arc;

use crate::{
    games::tetris::{bot::tbp, rules::Tetris},
    interface::Live,
    os::Program,
    ui::{Look, t},
};

/// A saved game has its engine's name but not its command, so without `program` the built-in player stands in.
pub fn seat(live: &mut Live<Tetris>, program: Option<&Program>, look: &Look) -> Option<String> {
    let opposition = live.game().start.opposition;
    if !opposition.is_engine || live.game().is_over() {
        return None;
    }
    let Some(program) = program else {
        let message = t!(
            "The computer stands in for the engine. To have the engine, continue with --bot.",
            "엔진 대신 컴퓨터가 둡니다. 엔진과 하려면 --bot 옵션을 붙여 이어 하세요."
        );
        return Some(look.say(message).into());
    };
    match tbp::start_opponent(program, opposition) {
        Ok((engine, process)) => {
            for (_, bot) in &mut live.bots.0 {
                *bot = Arc::clone(&engine);
            }
            live.view.engine = Some(Arc::new(process));
            None
        }
        Err(error) => {
            let message = t!(
                "The engine cannot start, so the computer stands in: {0}",
                "엔진을 시작할 수 없어 컴퓨터가 대신합니다: {0}"
            );
            Some(look.fill(message, &[&error]))
        }
    }
}

pub fn release(live: &mut Live<Tetris>, look: &Look) -> Option<String> {
    let fault = live.view.engine.take()?.fault()?;
    Some(look.fill(t!("The engine forfeits: {0}.", "엔진이 기권합니다: {0}."), &[&look.say(fault)]))
}
