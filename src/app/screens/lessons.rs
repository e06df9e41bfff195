//! The list of a course's lessons, with a preview of the selected one.

use std::collections::BTreeMap;

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Size,
    },
    text::Line,
};

use crate::{
    app::{
        context::Context,
        opening,
        parts::loading::Loading,
        route::{HelpTopic, Route},
        screen::{Next, Screen},
    },
    interface::{Course, GameSpec, Lesson, Viewer},
    ui::{Chooser, Event, Ink, Legend, Look, Nav, Surface, centred, controls, format, t},
};

const LIST_WIDTH: u16 = 46;
const SAMPLE_WIDTH: u16 = 34;

pub struct Lessons {
    spec: GameSpec,
    course: &'static Course,
    lessons: Vec<Lesson>,
    /// The best score of each solved lesson, by division.
    done: Option<BTreeMap<String, u64>>,
    loading: Loading<BTreeMap<String, u64>>,
    chooser: Chooser,
}

impl Lessons {
    pub fn new(spec: GameSpec, course: &'static Course) -> Self {
        let lessons = (course.lessons)();
        Self { spec, course, lessons, done: None, loading: Loading::default(), chooser: Chooser::default() }
    }

    fn best(&self, index: usize) -> Option<u64> {
        self.done.as_ref()?.get(&format!("{}-{}", self.course.option, index + 1)).copied()
    }

    fn selected(&self) -> GameSpec {
        self.spec.at_lesson(Some(self.chooser.index + 1))
    }

    fn line(&self, index: usize, look: &Look) -> Line<'static> {
        let lesson = &self.lessons[index];
        let opens_a_chapter = index == 0 || self.lessons[index - 1].chapter != lesson.chapter;
        let best = self.best(index).map(|score| format!("★{score:>3}")).unwrap_or_default();
        Line::from(vec![
            look.strong(Ink::Accent, format::pad(if opens_a_chapter { look.say(lesson.chapter) } else { "" }, 15)),
            format!("{:>2} {}", index + 1, format::pad(look.say(lesson.title), 20)).into(),
            look.span(Ink::Good, best),
        ])
    }
}

impl Screen for Lessons {
    fn enter(&mut self, cx: &mut Context) {
        self.store_changed(cx);
    }

    fn store_changed(&mut self, cx: &mut Context) {
        let (game, mode) = (self.spec.info.id, self.spec.mode.id);
        self.loading.start(cx, move |reader, player| reader.lowest_wins(player, game, mode));
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(done) = self.loading.finish(cx)
            && self.done.replace(done).is_none()
        {
            self.chooser.index = (0..self.lessons.len()).find(|index| self.best(*index).is_none()).unwrap_or(0);
        }
    }

    fn is_loading(&self) -> bool {
        self.loading.is_under_way()
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let prefs = &cx.look.prefs;
        match (self.chooser.handle(event, prefs, self.lessons.len()), prefs.nav(event)) {
            (Some(_), _) => Next::Open(Route::Play(self.selected())),
            (_, Some(Nav::Switch)) => Next::open_or_refuse(opening::solution(&self.selected()), cx),
            (_, Some(Nav::Back)) => Next::Back,
            _ => Next::Stay,
        }
    }

    fn needs(&self) -> Size {
        Size::new(LIST_WIDTH, 8)
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic::of(&self.spec))
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let count = self.lessons.len();
        let legend =
            Legend::list(t!("play", "시작")).with(&[&controls::SWITCH], t!("solution", "풀이 보기")).back().help();
        let solved = (0..count).filter_map(|index| self.best(index)).count();
        let status = look.fill(t!("{0} of {1} solved", "{1}문제 중 {0}문제 성공"), &[&solved, &count]);
        let body = surface.wide_page(0, &self.spec.heading(look.lang), &status, legend);

        let has_room = body.width >= LIST_WIDTH + SAMPLE_WIDTH;
        let sample = match self.selected().start() {
            Ok(game) if has_room && game.smallest().height <= body.height => Some(game),
            _ => None,
        };
        let sample_width = if sample.is_some() { (body.height * 3 / 2 + 1).max(SAMPLE_WIDTH) } else { 0 };
        let width = LIST_WIDTH + sample_width;
        let [list, beside] =
            Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).areas(centred(body, (width, body.height)));
        if let Some(game) = sample {
            game.draw(Viewer::Preview, surface, beside);
        }
        let list = centred(list, (LIST_WIDTH - 2, count as u16));
        self.chooser.draw(surface, list, (0..count).map(|index| self.line(index, look)).collect());
    }
}
