//! The coach's review of a game. It fills in while the coach works.

use ratatui::layout::{Rect, Size};

use crate::{
    app::{
        context::Context,
        route::{HelpTopic, Recording, Route},
        screen::{Next, Screen},
    },
    background::Pending,
    core::SetupError,
    games::{self, Coach, Findings, Mistake, Topic},
    ui::{Chooser, Code, Event, Legend, Nav, Surface, controls, t},
};

const SMALLEST: Size = Size::new(80, 22);
/// A title, five mistakes and a gap.
const LIST_ROWS: u16 = 7;
const RULES: &Topic = &Topic {
    title: t!("Review", "복기"),
    body: t!(
        "The coach is the strong player. It lists the five placements that cost most, by its own reckoning in rows of \
         attack, and only the worst of each spell near the top. Your move is marked in one well and the better one in \
         the other. Step on to see how both go, or play on from just before it.",
        "코치는 가장 강한 컴퓨터입니다. 손해가 가장 큰 다섯 수를 공격 줄 수로 따져 보여 주고, 천장 가까이에서 이어진 \
         실수는 가장 큰 하나만 셉니다. 한쪽에는 내 수가, 다른 쪽에는 더 좋은 수가 표시됩니다. 이어지는 수를 넘겨 보거나 \
         그 직전부터 연습할 수 있습니다."
    ),
};

pub struct Review {
    recording: Recording,
    /// Of those who shared the keyboard.
    player: usize,
    /// It is here between its jobs, and comes back with each one's answer.
    coach: Option<Box<dyn Coach>>,
    job: Option<Pending<(Box<dyn Coach>, Findings)>>,
    findings: Findings,
    chooser: Chooser,
    step: usize,
}

impl Review {
    pub fn new(recording: Recording) -> Result<Self, SetupError> {
        Self::of_player(0, recording)
    }

    fn of_player(player: usize, recording: Recording) -> Result<Self, SetupError> {
        let coach = recording.spec.start()?.coach(player, recording.moves.clone(), recording.length);
        Ok(Self {
            recording,
            player,
            coach,
            job: None,
            findings: Findings::default(),
            chooser: Chooser::default(),
            step: 0,
        })
    }

    fn players(&self) -> usize {
        self.recording.spec.mode.shared_keys.len().max(1)
    }

    fn turn_to_the_next_player(&mut self, cx: &mut Context) {
        if let Ok(next) = Self::of_player((self.player + 1) % self.players(), self.recording.clone()) {
            *self = next;
            self.advance(cx);
        }
    }

    fn selected(&self) -> Option<&dyn Mistake> {
        self.findings.mistakes.get(self.chooser.index).map(AsRef::as_ref)
    }

    fn status(&self, surface: &Surface) -> String {
        let Findings { judged, sound, is_complete, .. } = &self.findings;
        let text = if *is_complete {
            t!("{0} of {1} placements were sound", "{1}수 중 {0}수가 좋은 수")
        } else {
            t!("Thinking: {0} of {1} sound", "분석 중: {1}수 중 {0}수 좋음")
        };
        surface.look.fill(text, &[sound, judged])
    }

    fn draw_findings(&self, mistake: &dyn Mistake, surface: &mut Surface, body: Rect) {
        let look = surface.look;
        let room = mistake.draw(self.step, LIST_ROWS, surface, body);
        let list = surface.section(room, look.say(t!("What cost most, in rows", "손해가 큰 수 (줄 단위)")));
        self.chooser.draw(surface, list, self.findings.mistakes.iter().map(|mistake| mistake.summary(look)).collect());
    }
}

impl Screen for Review {
    fn enter(&mut self, cx: &mut Context) {
        self.advance(cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        loop {
            if let Some(mut coach) = self.coach.take() {
                self.job = Some(cx.thinker.run(move || {
                    let findings = coach.judge_another();
                    (coach, findings)
                }));
            }
            let Some((coach, findings)) = self.job.as_ref().and_then(Pending::take) else { return };
            self.coach = Some(coach).filter(|_| !findings.is_complete);
            self.findings = findings;
        }
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let nav = cx.look.prefs.nav(event);
        if nav == Some(Nav::Switch) && self.players() > 1 {
            self.turn_to_the_next_player(cx);
        }
        let Some(mistake) = self.selected().filter(|_| nav != Some(Nav::Back)) else {
            return if matches!(nav, Some(Nav::Back | Nav::Pick)) { Next::Back } else { Next::Stay };
        };
        match (nav, event.pressed()) {
            (Some(Nav::Pick), _) | (None, Some(Code::Char('t'))) => {
                let practice = games::identify(mistake.practice());
                return Next::open_or_refuse(practice.map(Route::Play).map_err(Into::into), cx);
            }
            (Some(Nav::Left), _) | (None, Some(Code::Char(','))) => self.step = self.step.saturating_sub(1),
            (Some(Nav::Right), _) | (None, Some(Code::Char('.'))) => {
                self.step = (self.step + 1).min(mistake.steps() - 1)
            }
            _ => {
                let before = self.chooser.index;
                self.chooser.handle(event, &cx.look.prefs, self.findings.mistakes.len());
                self.step = if self.chooser.index == before { self.step } else { 0 };
            }
        }
        Next::Stay
    }

    fn needs(&self) -> Size {
        SMALLEST
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic { game: None, lead: Some(RULES) })
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let legend = Legend::default()
            .with(&[&controls::UP, &controls::DOWN], t!("mistake", "실수"))
            .with(&[&controls::LEFT, &controls::RIGHT], t!("what follows", "이어지는 수"))
            .with(&[&controls::PICK], t!("play from here", "여기서 연습"));
        let legend = if self.selected().is_some() { legend } else { Legend::default() };
        let (legend, whose) = match self.players() {
            1 => (legend, String::new()),
            _ => (legend.with(&[&controls::SWITCH], t!("player", "선수")), format!(" · {}P", self.player + 1)),
        };
        let (title, legend) = (look.say(t!("Review", "복기")).to_string() + &whose, legend.back().help());
        let body = surface.wide_page(SMALLEST.height, &title, &self.status(surface), &legend);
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
