//! The screen between the runs of a mode with a ladder: the roles, the level and the collection.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect, Size,
    },
    style::Stylize,
    text::Line,
};

use crate::{
    app::{
        context::Context,
        parts::{loading::Loading, reference_page},
        route::{HelpTopic, Route},
        screen::{Next, Screen},
    },
    core::ladder::TOP,
    interface::{Career, GameSpec, Ladder, Page, Role},
    results,
    ui::{Chooser, Event, Ink, Legend, Look, Nav, Surface, centred, controls, flow, format, t, take_rows, wrap},
};

const LIST_WIDTH: u16 = 35;
const NAME_WIDTH: usize = 11;
const LARGEST: Size = Size::new(110, 36);
/// The click target of the level dial. The roles have the targets from 0 up.
const LEVEL: usize = usize::MAX;

pub struct Camp {
    spec: GameSpec,
    ladder: &'static Ladder,
    roles: Vec<Role>,
    career: Option<Career>,
    loading: Loading<Career>,
    chooser: Chooser,
    level: usize,
}

impl Camp {
    pub fn new(spec: GameSpec, ladder: &'static Ladder, look: &Look) -> Self {
        let roles = (ladder.roles)(look);
        let last = spec.role(look);
        let index = roles.iter().position(|role| last.as_ref().is_some_and(|last| last.id == role.id)).unwrap_or(0);
        Self { spec, ladder, roles, career: None, loading: Loading::default(), chooser: Chooser { index }, level: 0 }
    }

    fn role(&self) -> &Role {
        &self.roles[self.chooser.index]
    }

    fn draw_roles(&self, career: &Career, surface: &mut Surface, area: &mut Rect) {
        let look = surface.look;
        let line = |role: &Role| match career.role_lock(role, look) {
            None => {
                let answers = career.next_run(&self.spec, self.ladder, self.level, role).answers().join(" · ");
                Line::from(vec![format::pad(look.say(role.name), NAME_WIDTH).into(), look.span(Ink::Dim, answers)])
            }
            Some(_) => {
                let price = look.fill(t!("at {0} finds", "도감 {0}개부터"), &[&role.opens_at]);
                look.span(Ink::Dim, format::pad(look.say(role.name), NAME_WIDTH) + &price).into()
            }
        };
        let list = surface.section(take_rows(area, self.roles.len() as u16 + 1), look.say(self.ladder.role_label));
        self.chooser.draw(surface, list, self.roles.iter().map(line).collect());
    }

    /// Whether the selected role is unlocked, and would start with remembered answers to the set-up questions.
    fn remembers_answers(&self, career: &Career, look: &Look) -> bool {
        let next = career.next_run(&self.spec, self.ladder, self.level, self.role());
        career.role_lock(self.role(), look).is_none() && !next.answers().is_empty()
    }

    /// Draws the level and as many of its handicaps as fit, highest level first.
    fn draw_level(&self, career: &Career, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let inside = surface.section(area, look.say(t!("Level", "단계")));
        let mut lines = vec![look.dial(&format!("{} / {TOP}", self.level))];
        if self.level < TOP
            && let Some(reason) = career.level_lock(self.level + 1, look)
        {
            lines.extend(wrap(&reason, inside.width, look.ink(Ink::Dim)));
        }
        for level in (1..=self.level).rev() {
            let hardship = flow((self.ladder.describe_level)(level, look), inside.width);
            if lines.len() + hardship.len() + usize::from(level > 1) > inside.height.into() {
                let rest = look.fill(t!("And all of level {0}.", "그리고 {0}단계의 모든 것."), &[&level]);
                lines.push(look.span(Ink::Dim, rest).into());
                break;
            }
            lines.extend(hardship);
        }
        surface.lines(inside, lines);
        surface.target(Rect { height: 1, ..inside }, LEVEL);
    }
}

impl Screen for Camp {
    fn enter(&mut self, cx: &mut Context) {
        self.store_changed(cx);
    }

    fn store_changed(&mut self, cx: &mut Context) {
        let (game, mode) = (self.spec.info.id, self.spec.mode.id);
        self.loading.start(cx, move |reader, player| results::career(reader, player, game, mode));
    }

    /// If the store cannot be read, the first role and level are still available.
    fn advance(&mut self, cx: &mut Context) {
        if let Some(career) = self.loading.finish(cx) {
            if self.career.as_ref().is_none_or(|known| known.open_level != career.open_level) {
                self.level = career.open_level;
            }
            self.career = Some(career);
        }
    }

    fn is_loading(&self) -> bool {
        self.loading.is_under_way()
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let career = self.career.clone().unwrap_or_default();
        let levels = career.open_level + 1;
        match (event, cx.look.prefs.nav(event)) {
            (_, Some(Nav::Back)) => return Next::Back,
            (_, Some(Nav::Switch)) => {
                return Next::Open(Route::Read(career.collection(self.ladder, &cx.look), 0));
            }
            (_, Some(Nav::Retry)) if self.remembers_answers(&career, &cx.look) => {
                return Next::Open(Route::Play(self.spec.on_the_ladder(self.ladder, self.level, self.role())));
            }
            (Event::Choose(LEVEL), _) | (_, Some(Nav::Right)) => self.level = (self.level + 1) % levels,
            (_, Some(Nav::Left)) => self.level = (self.level + levels - 1) % levels,
            _ => {}
        }
        if self.chooser.handle(event, &cx.look.prefs, self.roles.len()).is_none() {
            return Next::Stay;
        }
        match career.role_lock(self.role(), &cx.look) {
            Some(_) => Next::Stay,
            None => Next::Open(Route::Play(career.next_run(&self.spec, self.ladder, self.level, self.role()))),
        }
    }

    fn needs(&self) -> Size {
        Size::new(60, 17)
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic::of(&self.spec))
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let role = self.role();
        let unknown = Career::default();
        let career = self.career.as_ref().unwrap_or(&unknown);
        let mut legend = match career.role_lock(role, look) {
            Some(_) => Legend::moves(),
            None => Legend::list(t!("play", "시작")),
        };
        if self.remembers_answers(career, look) {
            legend = legend.with(&[&controls::RETRY], t!("new hero", "새 영웅"));
        }
        let legend = legend
            .with(&[&controls::LEFT, &controls::RIGHT], t!("level", "단계"))
            .with(&[&controls::SWITCH], t!("collection", "도감"));
        let heading = self.spec.info.heading(self.spec.mode, look.lang);
        let body = surface.wide_page(0, &heading, &career.summary(look), legend.back().help());
        let body = centred(body.inner(Margin::new(1, 0)), LARGEST);
        let [mut left, right] =
            Layout::horizontal([Length(LIST_WIDTH.min(body.width / 2)), Fill(1)]).spacing(2).areas(body);
        take_rows(&mut left, 1);
        self.draw_roles(career, surface, &mut left);
        take_rows(&mut left, 1);
        self.draw_level(career, surface, left);

        let title = match career.role_lock(role, look) {
            Some(reason) => look.strong(Ink::Warn, reason),
            None => look.say(role.name).bold(),
        };
        let body = [vec![title.into()], role.about.clone()].concat();
        reference_page::draw(&Page { label: Line::default(), picture: Some(role.picture), body }, surface, right);
    }
}
