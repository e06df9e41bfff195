//! A drill's panels: what it says about the last piece, and the finesse drill's summary by piece.

use ratatui::{layout::Rect, style::Stylize};

use super::{controls, words};
use crate::{
    games::tetris::{
        drills,
        rules::{
            Drill, DrillKind, Field, Kind, Landing,
            drill::{Miss, News, Score},
            finesse,
        },
    },
    ui::{Ink, Look, Meter, Panel, Surface, row, t, wrap},
};

/// The result names at most this many pieces to work on.
const WEAK_PIECES_NAMED: usize = 2;

/// The drill's name and what it teaches.
#[derive(PartialEq)]
pub struct About {
    kind: DrillKind,
    is_mirrored: bool,
}

/// What the drill says about the last piece.
#[derive(PartialEq)]
pub struct Feedback {
    title: String,
    words: String,
    ink: Ink,
}

#[derive(PartialEq)]
pub struct ByPiece(pub [Score; 7]);

impl About {
    pub fn of(drill: &Drill) -> Self {
        Self { kind: drill.kind, is_mirrored: drill.is_mirrored() }
    }
}

impl Panel for About {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let name = look.say(drills::name(self.kind));
        let title = if self.is_mirrored { look.fill(t!("{0}, mirror", "{0} 반전"), &[&name]) } else { name.into() };
        let inside = surface.section(area, &title);
        surface.lines(inside, wrap(look.say(drills::explain(self.kind.id())), inside.width, look.ink(Ink::Dim)));
    }
}

impl Feedback {
    pub fn of(drill: &Drill, field: &Field, look: &Look) -> Self {
        let (title, words, ink) = match drill.news {
            Some(News::Missed(miss, landing)) => {
                (t!("Missed", "실수"), explain(miss, landing, drill, field, look), Ink::Warn)
            }
            Some(News::Done) => (
                t!("Right", "성공"),
                look.fill(t!("{0} in a row.", "{0}번 연속입니다."), &[&drill.score.streak]),
                Ink::Good,
            ),
            None => {
                let words = t!(
                    "To stop and keep your result, pause and choose Finish.",
                    "기록을 남기려면 일시정지에서 끝내기를 고르세요."
                );
                (t!("Help", "도움"), look.say(words).into(), Ink::Dim)
            }
        };
        Self { title: look.say(title).into(), words, ink }
    }
}

impl Panel for Feedback {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let inside = surface.section(area, &self.title);
        let lines = wrap(&self.words, inside.width, look.ink(self.ink));
        if lines.len() < inside.height.into() {
            surface.line(row(inside, inside.height - 1), controls::shortcuts(look, inside.width));
        }
        surface.lines(inside, lines);
    }
}

/// Why the last piece was wrong, if it was.
pub fn last_miss(field: &Field, look: &Look) -> Option<String> {
    let drill = field.drill.as_ref()?;
    let Some(News::Missed(miss, landing)) = drill.news else { return None };
    Some(explain(miss, landing, drill, field, look))
}

fn explain(miss: Miss, landing: Landing, drill: &Drill, field: &Field, look: &Look) -> String {
    let words = match miss {
        Miss::Fault => return words::finesse(landing, look).unwrap_or_default(),
        Miss::OffTarget => t!("The {0} missed its target. The way is: {1}.", "{0} 블록이 빗나갔습니다. 가는 길: {1}."),
        Miss::OffShape => t!("That {0} is not part of the shape.", "그 자리의 {0} 블록은 이 모양에 없습니다."),
        Miss::NoSpin => {
            t!("The T must spin in, once its rows are ready.", "T는 줄이 다 준비된 뒤에 돌려 넣어야 합니다.")
        }
        Miss::TooEarly => t!(
            "The {0} belongs there, but the rest cannot be built after it.",
            "{0} 자리는 맞지만, 지금 놓으면 나머지를 쌓을 수 없습니다."
        ),
        Miss::NoPerfectClear => t!(
            "After that {0} no perfect clear is left. The letters show one.",
            "{0} 블록을 거기 놓으면 판을 비울 수 없습니다. 글자를 따라 놓아 보세요."
        ),
        Miss::NoClear => {
            t!("The {0} cleared no row, so the well starts again.", "{0} 블록이 줄을 못 지워 우물을 새로 놓습니다.")
        }
    };
    let path = drill.target().and_then(|target| finesse::shortest(&field.board, target, field.stats.rotations));
    look.fill(words, &[&<&str>::from(landing.piece.piece.kind), &words::path(path.unwrap_or_default(), look)])
}

impl Panel for ByPiece {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let inside = surface.section(area, look.say(t!("Right, by piece", "블록별 성공")));
        for ((kind, score), line) in Kind::TETROMINOES.into_iter().zip(self.0).zip(inside.rows()) {
            let counts = format!(" {:>3}/{:<3} ", score.successes, score.tries);
            let label = vec![<&str>::from(kind).bold(), counts.into()].into();
            let ink = if score.successes == score.tries { Ink::Good } else { Ink::Warn };
            surface
                .draw(Meter { look, label, value: score.successes.into(), most: score.tries.max(1).into(), ink }, line);
        }
    }
}

/// The result's sentence.
pub fn story(drill: &Drill, look: &Look) -> String {
    let Score { successes, tries, .. } = drill.score;
    let Some(percent) = drill.score.percent() else {
        return look.say(t!("No task was finished.", "끝낸 문제가 없습니다.")).into();
    };
    look.fill(t!("{0} of {1} right, or {2}%.", "{1}번 중 {0}번 성공, {2}%입니다."), &[&successes, &tries, &percent])
}

/// The pieces that the finesse drill found weakest.
pub fn advice(drill: &Drill, look: &Look) -> Option<String> {
    let weak: Vec<&str> = drill.weak_pieces().into_iter().take(WEAK_PIECES_NAMED).map(<&str>::from).collect();
    if drill.kind != DrillKind::Finesse || weak.is_empty() {
        return None;
    }
    Some(look.fill(t!("Work on: {0}.", "더 연습할 블록: {0}."), &[&weak.join(", ")]))
}
