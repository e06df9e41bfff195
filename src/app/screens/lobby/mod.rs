//! The lobby of an arcade: who is here, and whom to challenge or watch.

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
        parts::{
            dials::Dials,
            poster::{self, HARBOUR},
        },
        route::{HelpTopic, Route},
        screen::{Next, Screen},
    },
    arcade::{Offer, Presence, Visit, VisitorId},
    games::{Dial, GameSpec, Topic},
    ui::{Canvas, Chooser, Event, Ink, Legend, Look, Nav, Text, centred, controls, format, t},
};

const RULES: &Topic = &Topic {
    title: t!("Lobby", "로비"),
    body: t!(
        "Pick a player to challenge them, or the top line to wait for anyone. Pick it again to withdraw. \
         You may watch a game while you wait. A match cannot pause, and whoever drops out of one soon forfeits.",
        "접속자를 고르면 대전을 신청하고, 맨 윗줄을 고르면 누구든 올 때까지 기다립니다. 다시 고르면 취소됩니다. \
         기다리는 동안 관전할 수 있습니다. 대전은 멈출 수 없고, 연결이 끊긴 채 돌아오지 않으면 기권패입니다."
    ),
};

#[derive(Default)]
pub struct Lobby {
    own_id: VisitorId,
    own_offer: Option<Offer>,
    /// In order of arrival. The list shows "anyone" above them.
    others: Vec<Presence>,
    chooser: Chooser,
    dials: Dials,
}

/// The options of a match that are not about a computer opponent.
fn dials() -> Vec<&'static Dial> {
    Offer::mode().into_iter().flat_map(|(_, mode)| mode.dials).filter(|dial| !dial.tunes_the_computer).collect()
}

impl Lobby {
    fn selected(&self) -> Option<&Presence> {
        self.others.get(self.chooser.index.checked_sub(1)?)
    }

    fn has_offered(&self, to: Option<VisitorId>) -> bool {
        self.own_offer.as_ref().is_some_and(|offer| offer.to == to)
    }

    fn is_invited_by(&self, other: &Presence) -> bool {
        !other.is_self && other.offer.as_ref().is_some_and(|offer| offer.is_open_to(self.own_id))
    }

    /// The selection stays on the same person while others come and go.
    fn refresh(&mut self, visit: &Visit) {
        let selected = self.selected().map(|other| other.id);
        let (own, others): (Vec<_>, _) = visit.everyone().into_iter().partition(|presence| presence.id == visit.id);
        self.own_id = visit.id;
        self.own_offer = own.into_iter().find_map(|own| own.offer);
        self.others = others;
        self.chooser.index =
            self.others.iter().position(|other| Some(other.id) == selected).map_or(0, |index| index + 1);
    }

    fn toggle_offer(&self, visit: &Visit) {
        let to = self.selected().map(|other| other.id);
        let offer = Offer::mode().filter(|_| !self.has_offered(to)).map(|(cabinet, mode)| {
            let spec = GameSpec::new(cabinet, mode);
            Offer { to, terms: spec.with_setup(self.dials.apply(spec.setup.clone(), &dials())) }
        });
        visit.offer(offer);
    }

    fn describe(&self, other: &Presence, look: &Look) -> Line<'static> {
        let game = other.playing.map_or("", |cabinet| look.say(cabinet.title));
        let (ink, doing) = match &other.offer {
            _ if other.is_self => (Ink::Dim, t!("is you, on another connection", "나의 다른 접속")),
            Some(Offer { to: Some(to), .. }) if *to == self.own_id => {
                (Ink::Warn, t!("challenges you!", "나에게 대전 신청!"))
            }
            Some(Offer { to: None, .. }) => (Ink::Good, t!("waits for anyone", "상대를 기다리는 중")),
            _ if self.has_offered(Some(other.id)) => (Ink::Warn, t!("has your challenge...", "응답을 기다리는 중...")),
            _ if other.may_be_watched => (Ink::Accent, t!("plays {0}", "{0} 플레이 중")),
            _ if other.playing.is_some() => (Ink::Dim, t!("plays {0} in private", "{0} 비공개 플레이 중")),
            _ => (Ink::Dim, t!("is here", "접속 중")),
        };
        let terms = other.offer.iter().filter(|_| self.is_invited_by(other)).flat_map(|Offer { terms, .. }| {
            let value = |dial: &Dial| Some(terms.cabinet.term(terms.setup.options.get(dial.option)?, look.lang));
            dials().into_iter().filter_map(move |dial| Some(format!("  {}: {}", look.say(dial.label), value(dial)?)))
        });
        Line::from(vec![
            format::pad(&other.nickname, 26).into(),
            look.span(ink, look.fill(doing, &[&game])),
            terms.collect::<String>().into(),
        ])
    }

    fn action(&self) -> Text {
        match self.selected() {
            selected if self.has_offered(selected.map(|other| other.id)) => t!("withdraw", "취소"),
            Some(other) if self.is_invited_by(other) => t!("accept", "수락"),
            Some(_) => t!("challenge", "대전 신청"),
            None => t!("find a match", "상대 찾기"),
        }
    }
}

impl Screen for Lobby {
    fn enter(&mut self, cx: &mut Context) {
        cx.visit.iter().for_each(|visit| visit.set_in_lobby(true));
        self.advance(cx);
        if let Some(index) =
            self.others.iter().position(|other| self.has_offered(Some(other.id)) || self.is_invited_by(other))
        {
            self.chooser.index = index + 1;
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        cx.visit.iter().for_each(|visit| self.refresh(visit));
    }

    fn close(&mut self, cx: &mut Context) {
        cx.visit.iter().for_each(|visit| visit.set_in_lobby(false));
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let (Some(visit), prefs) = (&cx.visit, &cx.look.prefs) else { return Next::Back };
        match (prefs.nav(event), self.selected()) {
            (Some(Nav::Back), _) => return Next::Back,
            (Some(Nav::Switch), Some(other)) if other.may_be_watched => {
                return Next::Open(Route::Watch(other.clone()));
            }
            (Some(Nav::Switch), _) => {}
            _ => self.dials.handle(event, prefs, &dials()),
        }
        if self.chooser.handle(event, prefs, self.others.len() + 1).is_none() {
            return Next::Stay;
        }
        if self.selected().is_some_and(|other| other.is_self) {
            cx.tell(t!("You cannot play against yourself.", "자기 자신과는 대전할 수 없습니다."), &[]);
        } else {
            self.toggle_offer(visit);
            self.refresh(visit);
        }
        Next::Stay
    }

    /// A match may begin at any moment, so the window must already hold one.
    fn needs(&self) -> Size {
        let game = Offer::mode().and_then(|(cabinet, mode)| GameSpec::new(cabinet, mode).start().ok());
        game.map_or(Size::ZERO, |game| game.smallest())
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic { game: None, lead: Some(RULES) })
    }

    fn draw(&self, canvas: &mut Canvas) {
        let look = canvas.look;
        let legend = Legend::list(self.action());
        let may_watch = self.selected().is_some_and(|other| other.may_be_watched);
        let legend = if may_watch { legend.with(&[&controls::SWITCH], t!("watch", "관전")) } else { legend };
        let status = look.fill(t!("{0} here", "{0}명 접속"), &[&(self.others.len() + 1)]);
        let body =
            canvas.stage(0, look.say(t!("Lobby", "로비")), &status, &Dials::legend(legend, &dials()).back().help());
        let body = poster::under(HARBOUR, canvas, body, self.others.len().min(body.height.into()) as u16 + 7);
        let [list, terms] =
            Layout::vertical([Fill(1), Length(dials().len() as u16 + 2)]).areas(centred(body, (76, body.height)));

        let waiting = self
            .has_offered(None)
            .then(|| look.span(Ink::Warn, look.say(t!("Waiting for a rival...", "상대를 기다리는 중..."))));
        let mut anyone = Line::from(format::pad(look.say(t!("Play anyone", "빠른 대전")), 26));
        anyone.extend(waiting);
        let inside = canvas.panel(list, look.say(t!("Players", "접속자")));
        self.chooser.draw(
            canvas,
            inside,
            [anyone].into_iter().chain(self.others.iter().map(|other| self.describe(other, look))).collect(),
        );
        if let Some((cabinet, mode)) = Offer::mode() {
            let inside = canvas.panel(terms, &cabinet.heading(mode, look.lang));
            self.dials.draw(canvas, inside, cabinet, &dials());
        }
    }
}
