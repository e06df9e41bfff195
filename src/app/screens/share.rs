//! A few lines to paste elsewhere. They go to the clipboard, and stay on the screen for a terminal that has none.

use ratatui::{style::Stylize, text::Line};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{
        context::Context,
        screen::{InputMode, Next, Screen},
    },
    ui::{Event, Ink, Legend, Nav, Surface, centred, controls, t, take_rows, wrap_centred},
};

pub struct Share(pub String);

impl Screen for Share {
    fn enter(&mut self, cx: &mut Context) {
        cx.clipboard = Some(self.0.clone());
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        match cx.look.prefs.nav(event) {
            Some(Nav::Back | Nav::Pick) => Next::Back,
            _ => Next::Stay,
        }
    }

    fn input_mode(&self) -> InputMode {
        InputMode::KeysOnly
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let legend = Legend::default().with(&[&controls::PICK, &controls::BACK], t!("back", "뒤로"));
        let body = surface.page(look.say(t!("Share", "결과 공유")), "", legend);
        let advice = t!(
            "Copied, if your terminal allows that. If not, select the lines with the mouse.",
            "터미널이 허용하면 복사되었습니다. 안 되면 마우스로 선택하세요."
        );
        let advice = wrap_centred(look.say(advice), body.width, look.ink(Ink::Dim));
        let lines: Vec<Line> = self.0.lines().map(|line| line.to_string().bold().into()).collect();
        let width = self.0.lines().map(UnicodeWidthStr::width).max().unwrap_or(0) as u16;
        let mut area = centred(body, (body.width, (lines.len() + 2 + advice.len()) as u16));
        // The text has no frame, so that selecting it picks up nothing else.
        let text = take_rows(&mut area, lines.len() as u16 + 2);
        surface.lines(centred(text, (width, text.height)), lines);
        surface.lines(area, advice);
    }
}
