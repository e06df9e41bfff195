//! Puts a screen that belongs to one game on the session's stack.

use ratatui::layout::Size;

use crate::{
    app::{
        context::Context,
        opening,
        route::HelpTopic,
        screen::{InputMode, Next, SMALLEST_PAGE, Screen},
    },
    interface::{GameScreen, Response},
    ui::{Event, Surface, t},
};

pub struct GameScreenHolder(pub Box<dyn GameScreen>);

impl Screen for GameScreenHolder {
    fn enter(&mut self, cx: &mut Context) {
        self.advance(cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        self.0.advance(&cx.thinker);
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        match self.0.handle(event, &cx.look) {
            Response::Stay => self.advance(cx),
            Response::Back => return Next::Back,
            Response::NewGame(setup) => return Next::open_or_refuse(opening::new_game(setup), cx),
            Response::Copy(text) => {
                cx.clipboard = Some(text);
                let message = t!(
                    "Sent to the clipboard, if your terminal allows that.",
                    "터미널이 허용하면 클립보드에 복사됩니다."
                );
                cx.tell(message, &[]);
            }
        }
        Next::Stay
    }

    fn needs(&self) -> Size {
        self.0.smallest().unwrap_or(SMALLEST_PAGE)
    }

    fn input_mode(&self) -> InputMode {
        if self.0.has_text_to_select() { InputMode::KeysOnly } else { InputMode::KeysAndClicks }
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic { game: None, lead: self.0.help() })
    }

    fn draw(&self, surface: &mut Surface) {
        self.0.draw(surface);
    }
}
