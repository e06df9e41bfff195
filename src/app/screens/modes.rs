//! The choice of a mode and its options: for one game, or among all of today's daily games.

use jiff::civil::Date;
use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout,
    },
    text::Line,
};

use crate::{
    app::{
        context::Context,
        parts::{dials::Dials, poster::Poster},
        route::{HelpTopic, Route},
        screen::{Next, Screen},
    },
    games::{CABINETS, Cabinet, Dial, GameSpec, ModeCard},
    ui::{Canvas, Chooser, Code, Event, Ink, Legend, Nav, centred, controls, format, t},
};

const LIST_WIDTH: u16 = 26;
const GROUP_WIDTH: usize = 10;
const DIALS_HEIGHT: u16 = 4;

pub struct Modes {
    modes: Vec<(&'static Cabinet, &'static ModeCard)>,
    daily: Option<Date>,
    chooser: Chooser,
    dials: Dials,
}

impl Modes {
    pub fn of(cabinet: &'static Cabinet) -> Self {
        Self::new(&[cabinet], None)
    }

    pub fn daily() -> Self {
        Self::new(CABINETS, Some(format::today()))
    }

    fn new(cabinets: &[&'static Cabinet], daily: Option<Date>) -> Self {
        let modes = cabinets.iter().flat_map(|cabinet| cabinet.modes.iter().map(|mode| (*cabinet, mode)));
        let modes = modes.filter(|(_, mode)| daily.is_none() || !mode.is_practice).collect();
        Self { modes, daily, chooser: Chooser::default(), dials: Dials::default() }
    }

    fn current(&self) -> (&'static Cabinet, &'static ModeCard, Vec<&'static Dial>) {
        let (cabinet, mode) = self.modes[self.chooser.index];
        (cabinet, mode, mode.dials.iter().collect())
    }

    fn spec(&self) -> GameSpec {
        let (cabinet, mode, dials) = self.current();
        let spec = GameSpec::new(cabinet, mode);
        let setup = self.dials.apply(spec.setup, &dials);
        GameSpec { setup: if self.daily.is_some() { setup.daily(format::today()) } else { setup }, ..spec }
    }
}

impl Screen for Modes {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let prefs = &cx.look.prefs;
        self.dials.handle(event, prefs, &self.current().2);
        let numbered = match (prefs.nav(event), event.pressed()) {
            (Some(Nav::Back), _) => return Next::Back,
            (None, Some(Code::Char(digit @ '1'..='9'))) if self.daily.is_none() => {
                Some(Event::Choose(digit as usize - '1' as usize))
            }
            _ => None,
        };
        let picked = self.chooser.handle(numbered.as_ref().unwrap_or(event), prefs, self.modes.len());
        picked.map_or(Next::Stay, |_| Next::Open(Route::from_a_menu(self.spec())))
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic { game: Some(self.modes[self.chooser.index]), lead: None })
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (look, (cabinet, mode, dials)) = (canvas.look, self.current());
        let title = look.say(if self.daily.is_some() { t!("Daily games", "오늘의 도전") } else { cabinet.title });
        let legend = Dials::legend(Legend::list(t!("play", "시작")), &dials).back().help();
        // With so many dials, the plainest keys make way.
        let legend =
            if dials.len() < DIALS_HEIGHT.into() { legend } else { legend.without(&[&controls::UP, &controls::BACK]) };
        let body = canvas.stage(0, title, &self.daily.map(|day| format!("{day} UTC")).unwrap_or_default(), &legend);
        let headline = if self.daily.is_some() { "Daily" } else { cabinet.id };
        let poster =
            Poster { headline, picture: cabinet.cover, title: look.say(mode.title), caption: look.say(mode.pitch) };
        let words = poster.draw(canvas, body, self.modes.len() as u16 + 1 + DIALS_HEIGHT);
        let rows = Layout::vertical([Fill(1), Length(DIALS_HEIGHT)]).spacing(1);
        let [list, options] = rows.areas(centred(words, (LIST_WIDTH, words.height)));

        let group_width = if cabinet.modes[0].group.is_some() { GROUP_WIDTH } else { 0 };
        let label = |(index, (cabinet, mode)): (usize, &(&Cabinet, &ModeCard))| match self.daily {
            Some(_) => Line::from(cabinet.heading(mode, look.lang)),
            None => {
                let key = if index < 9 { (index + 1).to_string() } else { String::new() };
                let group = format::pad(mode.group.map_or("", |group| look.say(group)), group_width);
                Line::from(vec![look.span(Ink::Accent, group), format!("{key:1}  {}", look.say(mode.title)).into()])
            }
        };
        self.chooser.draw(canvas, list, self.modes.iter().enumerate().map(label).collect());
        self.dials.draw(canvas, options, cabinet, &dials);
    }
}
