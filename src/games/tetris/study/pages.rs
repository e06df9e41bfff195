//! Steps through a fumen's pages, with their comments, and starts training from any of them.

use std::sync::Arc;

use ratatui::{
    layout::{Flex, Layout, Rect, Size},
    style::{Style, Stylize},
    text::Line,
};

use super::practice::training;
use crate::{
    core::replay::MAX_OPTION_BYTES,
    games::tetris::{
        new_game::resolve_fumen,
        rules::{
            Field, Phase,
            fumen::{self, PageView},
            write_queue,
        },
        screen::still::{self, Still},
    },
    interface::{GameScreen, Response},
    ui::{Code, Event, Ink, Legend, Look, Nav, Surface, centred, columns, controls, format, t, take_rows, wrap},
};

const SIDE_WIDTH: u16 = 40;
const SMALLEST: Size = Size::new(22 + 2 + SIDE_WIDTH, 22);
const LONG_STEP: usize = 10;

pub struct Pages {
    /// The training that the player came from.
    field: Field,
    open: Option<OpenFumen>,
    /// Why the last fumen could not be opened.
    error: Option<String>,
}

struct OpenFumen {
    text: Arc<str>,
    count: usize,
    /// The number of the page in view, from 1.
    number: usize,
    page: PageView,
}

impl OpenFumen {
    fn new(text: Arc<str>, number: usize) -> Result<Self, String> {
        if text.len() > MAX_OPTION_BYTES {
            return Err(format!("it is over the limit of {MAX_OPTION_BYTES} bytes"));
        }
        let count = fumen::count_pages(&text).map_err(|error| error.to_string())?;
        let number = number.clamp(1, count);
        let page = fumen::view(&text, number).map_err(|error| error.to_string())?;
        Ok(Self { text, count, number, page })
    }
}

impl Pages {
    /// `first` is a fumen, and the page to show.
    pub fn new(field: Field, first: Option<(Arc<str>, usize)>) -> Self {
        let mut pages = Self { field, open: None, error: None };
        if let Some((text, number)) = first {
            pages.show(text, number);
        }
        pages
    }

    /// A fumen that cannot be read leaves the last one in view.
    fn show(&mut self, text: Arc<str>, number: usize) {
        self.error = OpenFumen::new(text, number).map(|open| self.open = Some(open)).err();
    }

    fn play(&mut self) -> Response {
        let Some(open) = &self.open else { return Response::Stay };
        match resolve_fumen(training(&self.field).with("board", &open.text).with("page", open.number)) {
            Ok(setup) => return Response::NewGame(setup),
            Err(error) => self.error = Some(error.allowed),
        }
        Response::Stay
    }

    fn draw_the_side(&self, surface: &mut Surface, mut area: Rect) {
        let look = surface.look;
        if let Some(error) = &self.error {
            let lines = wrap(&look.error(&format::printable(error)).to_string(), area.width, look.ink(Ink::Bad).bold());
            surface.lines(take_rows(&mut area, lines.len() as u16 + 1), lines);
        }
        let Some(OpenFumen { page, .. }) = &self.open else {
            let words = t!("Paste a fumen or its link here.", "테트보(fumen)나 그 링크를 여기에 붙여 넣으세요.");
            return surface.lines(area, wrap(look.say(words), area.width, Style::new().bold()));
        };
        if let Some(quiz) = &page.quiz {
            let inside = surface.section(take_rows(&mut area, 4), look.say(t!("Pieces", "블록")));
            let queue = write_queue(&Vec::from(quiz.queue.clone()));
            let hold = quiz.hold.map_or("-".into(), |hold| write_queue(&[hold]));
            let line = |label, pieces: &str| columns(look.say(label), format::cut(pieces, 24).bold(), inside.width);
            surface.lines(inside, vec![line(t!("Hold", "홀드"), &hold), line(t!("Queue", "블록 순서"), &queue)]);
        }
        let inside = surface.section(area, look.say(t!("Comment", "설명")));
        let lines: Vec<Line> = if page.comment.is_empty() {
            vec![look.dim(t!("This page has none.", "이 페이지에는 없습니다.")).into()]
        } else {
            wrap(&format::printable(&page.comment), inside.width, Style::new())
        };
        surface.lines(inside, lines);
    }
}

impl GameScreen for Pages {
    fn handle(&mut self, event: &Event, look: &Look) -> Response {
        let number = self.open.as_ref().map_or(1, |open| open.number);
        let wanted = match (event, look.prefs.nav(event), event.pressed()) {
            (Event::Paste(text), ..) => {
                self.show(text.as_str().into(), 1);
                return Response::Stay;
            }
            (_, Some(Nav::Back), _) => return Response::Back,
            (_, Some(Nav::Pick), _) => return self.play(),
            (_, Some(Nav::Left), _) => number - 1,
            (_, Some(Nav::Right), _) => number + 1,
            (_, Some(Nav::Down), _) => number.saturating_sub(LONG_STEP),
            (_, Some(Nav::Up), _) => number + LONG_STEP,
            (.., Some(Code::Home)) => 1,
            (.., Some(Code::End)) => usize::MAX,
            _ => return Response::Stay,
        };
        if let Some(open) = &self.open {
            self.show(Arc::clone(&open.text), wanted);
        }
        Response::Stay
    }

    fn smallest(&self) -> Option<Size> {
        Some(SMALLEST)
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let mut legend = Legend::default();
        let mut status = String::new();
        let mut field = self.field.clone();
        field.halt();
        field.board = Default::default();
        if let Some(OpenFumen { count, number, page, .. }) = &self.open {
            legend = legend
                .with(&[&controls::LEFT, &controls::RIGHT], t!("page", "페이지"))
                .with(&[&controls::DOWN, &controls::UP], t!("ten pages", "열 페이지"))
                .with(&[&controls::PICK], t!("play from here", "여기서 연습"));
            status = look.fill(t!("Page {0} of {1}", "{1}페이지 중 {0}"), &[number, count]);
            field.board = page.board;
            if let Some(piece) = page.piece.filter(|piece| page.board.fits(*piece)) {
                field.phase = Phase::Steering(piece);
            }
        }
        let body = surface.wide_page(
            SMALLEST.height,
            look.say(t!("A fumen's pages", "테트보 페이지")),
            &status,
            legend.back(),
        );
        let size =
            still::largest_well(look, |size| size.width + 2 + SIDE_WIDTH <= body.width && size.height <= body.height);
        let columns = Layout::horizontal([size.width, SIDE_WIDTH]).spacing(2).flex(Flex::Center);
        let [well, side] = columns.areas(centred(body, (body.width, size.height)));
        Still { field: &field, title: "", hint: None, marks: &[] }.draw(surface, well);
        self.draw_the_side(surface, side);
    }
}
