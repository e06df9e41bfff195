//! The entries that a game adds to the pause menu and to the result.

use crate::{
    app::{context::Context, opening, screen::Next},
    interface::{GameSpec, LiveGame, Tool, ToolMenu},
};

pub fn list(game: &mut dyn LiveGame, menu: ToolMenu) -> Vec<Tool> {
    game.extension().map(|extension| extension.tools(menu)).unwrap_or_default()
}

pub fn open(tool: Tool, spec: &GameSpec, game: &mut dyn LiveGame, cx: &mut Context) -> Next {
    match game.extension() {
        Some(extension) => Next::open_or_refuse(opening::destination(extension.open_tool(tool), spec), cx),
        None => Next::Stay,
    }
}
