//! The choice of a game's mode. A mode's only option is turned here, and a mode with several opens a list of them.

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
    interface::{Dial, GameInfo, GameSpec, ModeInfo},
    ui::{Chooser, Code, Event, Ink, Legend, Nav, Surface, centred, format, t},
};

const LIST_WIDTH: u16 = 28;
const GROUP_WIDTH: usize = 10;
/// The click target of the dial. The modes have the targets from 0 up.
const DIAL: usize = usize::MAX;

pub struct Modes {
    info: &'static GameInfo,
    modes: Vec<&'static ModeInfo>,
    chooser: Chooser,
    dials: Dials,
}

impl Modes {
    pub fn of(info: &'static GameInfo) -> Self {
        Self { info, modes: info.modes_for_a_list(), chooser: Chooser::default(), dials: Dials::default() }
    }

    fn mode(&self) -> &'static ModeInfo {
        self.modes[self.chooser.index]
    }

    fn only_dial(&self) -> Option<Dial> {
        let [dial] = self.mode().menu_dials().try_into().ok()?;
        Some(dial)
    }

    fn has_several_options(&self) -> bool {
        self.mode().menu_dials().len() > 1
    }

    fn route(&self) -> Route {
        let spec = GameSpec::new(self.info, self.mode());
        if self.has_several_options() {
            return Route::Options(spec);
        }
        Route::from_a_menu(spec.with_setup(self.dials.apply(spec.setup.clone(), self.only_dial().as_slice())))
    }
}

impl Screen for Modes {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let prefs = &cx.look.prefs;
        let is_on_a_mode = matches!(event, Event::Choose(target) if *target != DIAL);
        if !is_on_a_mode && let Some(dial) = self.only_dial() {
            self.dials.handle(event, prefs, &dial);
        }
        let numbered = match (prefs.nav(event), event.pressed()) {
            (Some(Nav::Back), _) => return Next::Back,
            (None, Some(Code::Char(digit @ '1'..='9'))) => Some(Event::Choose(digit as usize - '1' as usize)),
            _ => None,
        };
        match self.chooser.handle(numbered.as_ref().unwrap_or(event), prefs, self.modes.len()) {
            Some(_) => Next::Open(self.route()),
            None => Next::Stay,
        }
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic { game: Some((self.info, self.mode())), lead: None })
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let (info, mode) = (self.info, self.mode());
        let dial = self.only_dial();
        let mut legend =
            Legend::list(if self.has_several_options() { t!("options", "옵션") } else { t!("play", "시작") });
        if dial.is_some() {
            legend = Dials::legend(legend);
        }
        let body = surface.wide_page(0, look.say(info.title), "", legend.back().help());
        let poster = Poster {
            headline: info.id,
            picture: info.cover,
            title: look.say(mode.title),
            caption: dial.as_ref().and_then(|dial| self.dials.explanation(dial, look)).unwrap_or(look.say(mode.pitch)),
        };
        let words = poster.draw(surface, body, self.modes.len() as u16 + 2);
        let rows = Layout::vertical([Fill(1), Length(1)]).spacing(1);
        let [list, option] = rows.areas(centred(words, (LIST_WIDTH, words.height)));

        let group_width = if info.modes[0].group.is_some() { GROUP_WIDTH } else { 0 };
        let label = |(number, mode): (usize, &&ModeInfo)| {
            let key = if number <= 9 { number.to_string() } else { String::new() };
            let group = format::pad(mode.group.map_or("", |group| look.say(group)), group_width);
            Line::from(vec![look.span(Ink::Accent, group), format!("{key:1}  {}", look.say(mode.title)).into()])
        };
        self.chooser.draw(surface, list, (1..).zip(&self.modes).map(label).collect());
        if let Some(dial) = dial {
            surface.line(option, self.dials.line(&dial, info, look).centered());
            surface.target(option, DIAL);
        }
    }
}
