//! A position as text, to be copied into another program.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout,
    },
    style::Stylize,
    text::Line,
};

use crate::{
    interface::{GameScreen, Response},
    ui::{Event, Ink, Legend, Look, Nav, Surface, controls, t, wrap_centred},
};

pub struct Share(pub String);

impl GameScreen for Share {
    fn handle(&mut self, event: &Event, look: &Look) -> Response {
        match look.prefs.nav(event) {
            Some(Nav::Back) => Response::Back,
            Some(Nav::Pick) => Response::Copy(self.0.clone()),
            _ => Response::Stay,
        }
    }

    fn has_text_to_select(&self) -> bool {
        true
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let legend = Legend::default().with(&[&controls::PICK], t!("copy", "복사")).back();
        let body = surface.page(look.say(t!("Board as a fumen", "테트보(fumen)로 내보내기")), "", legend);
        let advice = t!(
            "Copy it, or select it with the mouse. A fumen editor opens it, and so does training.",
            "복사하거나 마우스로 선택하세요. 테트보 편집기와 트레이닝에서 열 수 있습니다."
        );
        let advice = wrap_centred(look.say(advice), body.width, look.ink(Ink::Dim));
        // The text has no frame, so that selecting it picks up nothing else.
        let letters: Vec<char> = self.0.chars().collect();
        let text: Vec<Line> =
            letters.chunks(body.width.max(1).into()).map(|row| Line::from(String::from_iter(row).bold())).collect();
        let rows = [Fill(1), Length(text.len() as u16), Length(advice.len() as u16), Fill(1)];
        let [_, middle, below, _] = Layout::vertical(rows).spacing(1).areas(body);
        let is_short = text.len() == 1;
        surface.lines(middle, text.into_iter().map(|line| if is_short { line.centered() } else { line }).collect());
        surface.lines(below, advice);
    }
}
