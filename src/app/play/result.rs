//! The result screen, the same for every game.

use ratatui::{
    layout::Rect,
    style::{Style, Stylize},
    text::Line,
};

use super::{Saver, Stage};
use crate::{
    engine::{Millis, Outcome},
    games::Viewer,
    ui::{Canvas, Code, Event, Ink, Legend, Look, Nav, Prefs, Text, controls, row, t, wrap},
};

const WIDTH: u16 = 52;
/// Longer than the wait before a keyboard's first repeat.
const KEY_AT_REST: Millis = 700;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Again,
    Replay,
    Leave,
}

const CHOICES: [Choice; 3] = [Choice::Again, Choice::Replay, Choice::Leave];

/// The buttons under a result.
pub struct Buttons {
    labels: [Text; 3],
    index: usize,
    /// The last key of the game, which may still be held, and when it last came.
    last_key: Option<(Code, Millis)>,
}

impl Buttons {
    pub fn new(again: Text, leave: Text) -> Self {
        Self { labels: [again, t!("Replay", "다시 보기"), leave], index: 0, last_key: None }
    }

    pub fn legend() -> Legend {
        let legend = Legend::default().with(&[&controls::LEFT, &controls::RIGHT], t!("move", "이동"));
        let legend =
            legend.with(&[&controls::PICK], t!("pick", "선택")).with(&[&controls::RETRY], t!("again", "한 판 더"));
        legend.with(&[&controls::BACK], t!("leave", "나가기"))
    }

    /// Sees each event of the game itself.
    pub fn overhear(&mut self, event: &Event, now: Millis) {
        self.last_key = event.typed().map(|code| (code, now)).or(self.last_key);
    }

    pub fn handle(&mut self, event: &Event, prefs: &Prefs, now: Millis) -> Option<Choice> {
        if self.last_key.is_some_and(|(code, at)| event.typed() == Some(code) && now < at + KEY_AT_REST) {
            self.overhear(event, now);
            return None;
        }
        match (event, prefs.nav(event)) {
            (Event::Choose(index), _) => return CHOICES.get(*index).copied(),
            (_, Some(Nav::Pick)) => return Some(CHOICES[self.index]),
            (_, Some(Nav::Retry)) => return Some(Choice::Again),
            (_, Some(Nav::Back)) => return Some(Choice::Leave),
            (_, Some(Nav::Left | Nav::Up)) => self.index = self.index.saturating_sub(1),
            (_, Some(Nav::Right | Nav::Down | Nav::Switch)) => self.index = (self.index + 1).min(CHOICES.len() - 1),
            _ => {}
        }
        None
    }
}

/// A finished game's card. Watchers and replays get it with no standing and no buttons.
pub struct Card<'a> {
    pub stage: Stage<'a>,
    pub own: Option<(&'a Saver, &'a Buttons)>,
}

impl Card<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (look, Stage { spec, game }) = (canvas.look, self.stage);
        let Some(outcome) = game.outcome() else { return };
        let viewer = if self.own.is_some() { Viewer::Player } else { Viewer::Watcher };
        let (ink, finale) = (if outcome.won { Ink::Good } else { Ink::Bad }, game.finale(viewer, look));
        let width = WIDTH.min(canvas.area().width.saturating_sub(4));
        let mut lines = wrap(&finale.story, width, Style::new());
        lines.push(Line::default());
        lines.extend(self.figures(&outcome, width, look));
        lines.extend(
            self.own
                .into_iter()
                .flat_map(|(saver, _)| [standing(saver, spec.mode.has_score(outcome.won), look), Line::default()]),
        );
        if usize::from(canvas.area().height) > finale.art.len() + lines.len() + 3 {
            lines.splice(..0, look.art(finale.art, ink).into_iter().chain([Line::default()]));
        }

        let ending = spec.cabinet.term(outcome.ending, look.lang);
        let title = if outcome.won { format!("★ {ending} ★") } else { ending };
        let inside = canvas.dialog(&title, ink, (width, lines.len() as u16 + u16::from(self.own.is_some())));
        let last_row = inside.height.saturating_sub(1);
        canvas.lines(inside, lines.into_iter().map(Line::centered).collect());
        if let Some((_, buttons)) = self.own {
            canvas.draw(ratatui::widgets::Clear, row(inside, last_row));
            let labels = buttons.labels.map(|label| look.say(label));
            canvas.tabs(Rect { height: 1, ..row(inside, last_row) }, &labels, buttons.index, 0);
        }
    }

    fn figures(&self, outcome: &Outcome, width: u16, look: &Look) -> Vec<Line<'static>> {
        let spec = self.stage.spec;
        let figure = |(id, value): (&str, u64)| spec.cabinet.detail(id, value, look.lang).join(" ");
        let details: Vec<String> = outcome.details.iter().copied().map(figure).collect();
        let score = Line::from(figure((spec.mode.score.id, outcome.score)).bold());
        let in_a_row = if Line::from(details.join("   ")).width() > width.into() { 2 } else { details.len().max(1) };
        [score].into_iter().chain(details.chunks(in_a_row).map(|row| row.join("   ").into())).collect()
    }
}

fn standing(saver: &Saver, has_score: bool, look: &Look) -> Line<'static> {
    Line::from(match saver {
        Saver { has_failed: true, .. } => {
            look.strong(Ink::Bad, look.say(t!("Cannot save this result", "이 결과를 저장할 수 없습니다")))
        }
        Saver { is_best: true, .. } if has_score => {
            look.strong(Ink::Warn, format!("★ {} ★", look.say(t!("New personal best!", "개인 최고 기록!"))))
        }
        Saver { hinted: true, .. } => look.dim(t!("Not ranked: it had a hint", "힌트를 써서 순위에 오르지 않습니다")),
        _ if !saver.is_ranked() => look.dim(t!("Not ranked: a practice game", "연습 게임은 순위에 오르지 않습니다")),
        _ => "".into(),
    })
}
