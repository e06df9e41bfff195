//! A position, or a stretch of a replay, as a link to the fumen editor.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout,
    },
    style::Stylize,
    text::Line,
};

use super::practice::coming_pieces;
use crate::{
    games::tetris::{
        bot::coach::Turn,
        rules::{
            Field, PREVIEWS, Piece,
            fumen::{self, NewPage},
        },
    },
    interface::{GameScreen, Response},
    ui::{Event, Ink, Legend, Look, Nav, Surface, controls, t, wrap_centred},
};

/// The longest stretch. The pieces that are known ahead of a position last this long.
pub const MOST_PIECES: usize = 90;
const LONG_STEP: usize = 10;

pub struct Share {
    position: Field,
    /// How a replay goes on from the position.
    turns: Vec<Turn>,
    /// How many of those turns the link has.
    length: usize,
}

impl Share {
    pub fn new(position: Field, turns: Vec<Turn>) -> Self {
        Self { position, turns, length: 0 }
    }

    fn link(&self) -> String {
        let pages = if self.length == 0 { vec![position(&self.position)] } else { stretch(&self.turns[..self.length]) };
        fumen::link(&fumen::write_pages(&pages))
    }

    fn contents(&self, look: &Look) -> Line<'static> {
        if self.turns.is_empty() {
            return Line::default();
        }
        let words = match self.length {
            0 => t!("This position", "이 장면"),
            1 => t!("The next piece, as a page", "다음 1수를 한 페이지로"),
            _ => t!("The next {0} pieces, as pages", "다음 {0}수를 페이지로"),
        };
        look.dial(&look.fill(words, &[&self.length])).centered()
    }
}

fn position(field: &Field) -> NewPage {
    let falling = field.falling().map(|falling| falling.piece);
    let queue: Vec<Piece> = falling.into_iter().chain(field.dealer.foreseen()).collect();
    let has_pieces = field.hold.is_some() || !queue.is_empty();
    NewPage { board: field.board, piece: None, comment: has_pieces.then(|| fumen::quiz(field.hold, &queue)) }
}

/// A page for each turn. A quiz follows the pieces by itself, except past an undo, a new round, an item or a hold that
/// was taken back.
fn stretch(turns: &[Turn]) -> Vec<NewPage> {
    let goes_on = |turn: &Turn, next: &Turn| {
        let has_only_tetrominoes =
            next.before.pieces_in_hand().iter().chain(&turn.before.pieces_in_hand()).all(|kind| kind.turns());
        turn.is_followed_by(next) && has_only_tetrominoes && turn.after.hold == next.before.hold
    };
    let mut pages = Vec::new();
    for run in turns.chunk_by(goes_on) {
        let mut queue = coming_pieces(&run[0].before);
        queue.truncate(run.len() + PREVIEWS + 1);
        let mut comment = Some(fumen::quiz(run[0].before.hold, &queue));
        pages.extend(run.iter().map(|turn| NewPage {
            board: turn.before.board,
            piece: Some(turn.landed()),
            comment: comment.take(),
        }));
    }
    pages
}

impl GameScreen for Share {
    fn handle(&mut self, event: &Event, look: &Look) -> Response {
        match look.prefs.nav(event) {
            Some(Nav::Back) => return Response::Back,
            Some(Nav::Pick) => return Response::Copy(self.link()),
            Some(Nav::Left) => self.length = self.length.saturating_sub(1),
            Some(Nav::Down) => self.length = self.length.saturating_sub(LONG_STEP),
            Some(Nav::Right) => self.length = self.turns.len().min(self.length + 1),
            Some(Nav::Up) => self.length = self.turns.len().min(self.length + LONG_STEP),
            _ => {}
        }
        Response::Stay
    }

    fn has_text_to_select(&self) -> bool {
        true
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let mut legend = Legend::default().with(&[&controls::PICK], t!("copy", "복사"));
        if !self.turns.is_empty() {
            legend = legend
                .with(&[&controls::LEFT, &controls::RIGHT], t!("one piece", "한 수"))
                .with(&[&controls::DOWN, &controls::UP], t!("ten pieces", "열 수"));
        }
        let body = surface.page(look.say(t!("Board as a fumen", "테트보(fumen)로 내보내기")), "", legend.back());
        let advice = t!(
            "The link has the queue and the hold. Copy it, or select it with the mouse. Training opens it too.",
            "링크에 블록 순서와 홀드도 들어 있습니다. 복사하거나 마우스로 선택하세요. 트레이닝에서도 열립니다."
        );
        let advice = wrap_centred(look.say(advice), body.width, look.ink(Ink::Dim));
        // The text has no frame, so that selecting it picks up nothing else.
        let letters: Vec<char> = self.link().chars().collect();
        let mut text: Vec<Line> =
            letters.chunks(body.width.max(1).into()).map(|row| Line::from(String::from_iter(row).bold())).collect();
        if text.len() + advice.len() + 4 > body.height.into() {
            let words = t!(
                "The link is too long to show, but it can be copied.",
                "링크가 길어 표시할 수 없지만 복사는 됩니다."
            );
            text = vec![look.span(Ink::Warn, look.say(words)).into()];
        }
        let rows = [Length(1), Fill(1), Length(text.len() as u16), Fill(1), Length(advice.len() as u16)];
        let [above, _, middle, _, below] = Layout::vertical(rows).vertical_margin(1).areas(body);
        let is_short = text.len() == 1;
        surface.line(above, self.contents(look));
        surface.lines(middle, text.into_iter().map(|line| if is_short { line.centered() } else { line }).collect());
        surface.lines(below, advice);
    }
}
