//! The options of a mode that has several, each with what its value means.

use ratatui::{style::Stylize, text::Line};

use crate::{
    app::{
        context::Context,
        parts::{comparison, dials::Dials, loading::Loading, poster::Poster},
        route::{HelpTopic, Route},
        screen::{Next, Screen},
    },
    interface::{Dial, GameSpec, Suggestion},
    ui::{Chooser, Event, Ink, Legend, Nav, Surface, centred, t, take_rows, wrap_centred},
};

const LIST_WIDTH: u16 = 28;
const SUGGESTION_HEIGHT: u16 = 3;

pub struct Options {
    spec: GameSpec,
    list: Vec<Dial>,
    dials: Dials,
    /// The row after the dials starts the game.
    chooser: Chooser,
    suggestion: Option<Suggestion>,
    loading: Loading<Option<(&'static str, Suggestion)>>,
}

impl Options {
    pub fn new(spec: GameSpec, cx: &Context) -> Self {
        let mut loading = Loading::default();
        let asked = spec.clone();
        loading.start(cx, move |reader, player| comparison::suggestion(reader, player, &asked));
        let list = spec.mode.menu_dials();
        Self { spec, list, dials: Dials::default(), chooser: Chooser::default(), suggestion: None, loading }
    }

    fn start(&self) -> Next {
        Next::Open(Route::from_a_menu(self.spec.with_setup(self.dials.apply(self.spec.setup.clone(), &self.list))))
    }
}

impl Screen for Options {
    /// The suggested value is where its dial starts.
    fn advance(&mut self, cx: &mut Context) {
        if let Some((option, suggestion)) = self.loading.finish(cx).flatten() {
            self.dials = Dials::turned_to(&self.spec.setup.clone().with(option, suggestion.value), &self.list);
            self.suggestion = Some(suggestion);
        }
    }

    fn is_loading(&self) -> bool {
        self.loading.is_under_way()
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let prefs = &cx.look.prefs;
        let picked = self.chooser.handle(event, prefs, self.list.len() + 1);
        match (prefs.nav(event), self.list.get(self.chooser.index)) {
            (Some(Nav::Back), _) => return Next::Back,
            (Some(Nav::Pick), _) => return self.start(),
            (_, Some(dial)) => self.dials.handle(event, prefs, dial),
            (_, None) if picked.is_some() => return self.start(),
            (_, None) => {}
        }
        Next::Stay
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic::of(&self.spec))
    }

    fn draw(&self, surface: &mut Surface) {
        let look = surface.look;
        let GameSpec { info, mode, .. } = self.spec;
        let dial = self.list.get(self.chooser.index);
        let mut legend = Legend::list(t!("play", "시작"));
        if dial.is_some() {
            legend = Dials::legend(legend);
        }
        let body = surface.wide_page(0, &self.spec.heading(look.lang), "", legend.back().help());
        let title = look.say(dial.map_or(mode.title, |dial| dial.label));
        let caption = dial.and_then(|dial| self.dials.explanation(dial, look)).unwrap_or(look.say(mode.pitch));
        let poster = Poster { headline: info.id, picture: info.cover, title, caption };
        let mut lines: Vec<Line> = self.list.iter().map(|dial| self.dials.line(dial, info, look)).collect();
        lines.push(look.say(t!("Play", "시작")).bold().into());
        let mut words = poster.draw(surface, body, lines.len() as u16 + SUGGESTION_HEIGHT);
        let list = take_rows(&mut words, lines.len() as u16);
        self.chooser.draw(surface, centred(list, (LIST_WIDTH, list.height)), lines);
        if let Some(Suggestion { value, reason, .. }) = self.suggestion {
            take_rows(&mut words, 1);
            let reason = look.fill(reason, &[&info.term(value, look.lang)]);
            surface.lines(words, wrap_centred(&reason, words.width, look.ink(Ink::Warn)));
        }
    }
}
