//! The coach's review of a game. It fills in while the coach works.

use ratatui::layout::{Rect, Size};

use super::practice::practice;
use crate::{
    background::{Pending, Worker},
    core::{Millis, Move, Seat, Stepper},
    games::tetris::{
        bot::coach::{Coach, Cost, Findings, Mistake},
        rules::Tetris,
    },
    interface::{GameScreen, Response, Topic},
    ui::{Chooser, Code, Event, Legend, Look, Nav, Surface, controls, t},
};

const SMALLEST: Size = Size::new(80, 22);
/// A title, five mistakes and a gap.
const LIST_ROWS: u16 = 7;
const RULES: &Topic = &Topic {
    title: t!("Review", "복기"),
    body: t!(
        "The coach compares each placement with the strong player's, and lists the five that cost most. A piece of a \
         spin, a perfect clear or an opener that you went on to make is sound. A slip and the mess after it are one \
         entry. Your move is marked in one well, with the cells at stake, and the better move in the other. Step \
         on to see how both go, or play on from just before the slip.",
        "코치는 내 수를 가장 강한 컴퓨터의 수와 견주어 손해가 큰 다섯 수를 보여 줍니다. 실제로 완성한 스핀, 퍼펙트 클리어, \
         오프너에 들어간 블록은 좋은 수입니다. 실수 하나와 그 뒷수습은 한 항목입니다. 한쪽에는 내 수와 문제의 칸이, 다른 \
         쪽에는 더 좋은 수가 표시됩니다. 이어지는 수를 넘겨 보거나 그 직전부터 연습할 수 있습니다."
    ),
};

pub struct Review {
    /// The game before its first move.
    start: Tetris,
    moves: Vec<Move>,
    length: Millis,
    /// The seats that shared the keyboard.
    players: Vec<Seat>,
    /// The index in `players` of the seat under review.
    player: usize,
    /// The coach, between jobs. Each job judges one placement, so that it never holds a thread for long.
    coach: Option<Coach>,
    job: Option<Pending<(Coach, Findings)>>,
    findings: Findings,
    chooser: Chooser,
    step: usize,
}

impl Review {
    pub fn new(start: Tetris, moves: Vec<Move>, length: Millis, players: Vec<Seat>) -> Self {
        let mut review = Self {
            start,
            moves,
            length,
            players,
            player: 0,
            coach: None,
            job: None,
            findings: Findings::default(),
            chooser: Chooser::default(),
            step: 0,
        };
        review.begin_with(0);
        review
    }

    fn begin_with(&mut self, player: usize) {
        let stepper = Stepper::new(&self.start, self.moves.clone(), self.length);
        self.player = player;
        self.coach = Some(Coach::new(stepper, self.players[player]));
        self.job = None;
        self.findings = Findings::default();
        self.chooser = Chooser::default();
        self.step = 0;
    }

    fn selected(&self) -> Option<&Mistake> {
        self.findings.mistakes.get(self.chooser.index).map(AsRef::as_ref)
    }

    fn draw_findings(&self, mistake: &Mistake, surface: &mut Surface, body: Rect) {
        let look = surface.look;
        let room = mistake.draw(self.step, LIST_ROWS, surface, body);
        let title = match Cost::of(0, &mistake.actual[0].before, 0) {
            Cost::Points(_) => t!("What cost most, in points", "손해가 큰 수 (점수)"),
            Cost::Pieces(..) => t!("What cost most, in pieces", "손해가 큰 수 (블록 수)"),
            Cost::Attack(_) | Cost::TheGame => t!("What cost most, in attack", "손해가 큰 수 (공격 줄 수)"),
        };
        let list = surface.section(room, look.say(title));
        self.chooser.draw(surface, list, self.findings.mistakes.iter().map(|mistake| mistake.summary(look)).collect());
    }
}

impl GameScreen for Review {
    fn advance(&mut self, worker: &Worker) {
        loop {
            if let Some(mut coach) = self.coach.take() {
                self.job = Some(worker.run(move || {
                    coach.judge_next();
                    let findings = coach.findings();
                    (coach, findings)
                }));
            }
            let Some((coach, findings)) = self.job.as_ref().and_then(Pending::take) else { return };
            if !findings.is_complete {
                self.coach = Some(coach);
            }
            self.findings = findings;
        }
    }

    fn handle(&mut self, event: &Event, look: &Look) -> Response {
        let nav = look.prefs.nav(event);
        if nav == Some(Nav::Back) {
            return Response::Back;
        }
        if nav == Some(Nav::Switch) && self.players.len() > 1 {
            self.begin_with((self.player + 1) % self.players.len());
        }
        let Some(mistake) = self.selected() else {
            return if nav == Some(Nav::Pick) { Response::Back } else { Response::Stay };
        };
        match (nav, event.pressed()) {
            (Some(Nav::Pick), _) | (None, Some(Code::Char('t'))) => {
                return Response::NewGame(practice(&mistake.actual[0].before));
            }
            (Some(Nav::Left), _) | (None, Some(Code::Char(','))) => self.step = self.step.saturating_sub(1),
            (Some(Nav::Right), _) | (None, Some(Code::Char('.'))) => {
                self.step = (self.step + 1).min(mistake.steps() - 1)
            }
            _ => {
                let before = self.chooser.index;
                self.chooser.handle(event, &look.prefs, self.findings.mistakes.len());
                if self.chooser.index != before {
                    self.step = 0;
                }
            }
        }
        Response::Stay
    }

    fn smallest(&self) -> Option<Size> {
        Some(SMALLEST)
    }

    fn help(&self) -> Option<&'static Topic> {
        Some(RULES)
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let legend = Legend::default()
            .with(&[&controls::UP, &controls::DOWN], t!("mistake", "실수"))
            .with(&[&controls::LEFT, &controls::RIGHT], t!("what follows", "이어지는 수"))
            .with(&[&controls::PICK], t!("play from here", "여기서 연습"));
        let legend = if self.selected().is_some() { legend } else { Legend::default() };
        let (legend, whose) = match self.players.len() {
            1 => (legend, String::new()),
            _ => (legend.with(&[&controls::SWITCH], t!("player", "선수")), format!(" · {}P", self.player + 1)),
        };
        let title = look.say(t!("Review", "복기")).to_string() + &whose;
        let legend = legend.back().help();
        let body = surface.wide_page(SMALLEST.height, &title, &self.findings.headline(look.lang), legend);
        if !self.findings.is_complete {
            surface.progress(self.findings.percent_done, 100);
        }
        match (self.selected(), &self.findings) {
            (Some(mistake), _) => self.draw_findings(mistake, surface, body),
            (None, Findings { is_complete: false, .. }) => {
                surface.remark(body, t!("The coach is going through your game.", "코치가 게임을 살펴보고 있습니다."));
            }
            (None, Findings { judged: 0, .. }) => {
                surface.remark(body, t!("No piece was placed in this game.", "이 게임에서는 놓은 블록이 없습니다."));
            }
            (None, _) => {
                surface.remark(body, t!("The coach has found nothing to mend.", "코치가 고칠 곳을 찾지 못했습니다."))
            }
        }
    }
}
