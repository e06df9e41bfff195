//! The lobby of an arcade: who is here, and whom to challenge, join or watch.

mod room;

use std::sync::Arc;

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Size,
    },
    text::Line,
};

use self::room::RoomView;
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
    arcade::{Challenge, Everyone, Presence, Visit, VisitorId},
    interface::{Dial, GameSpec, ModeInfo, Topic},
    ui::{Chooser, Event, Ink, Legend, Look, Nav, Prefs, Surface, Text, centred, controls, format, t},
};

const RULES: &Topic = &Topic {
    title: t!("Lobby", "로비"),
    body: t!(
        "Pick a player to challenge them, or the top line to wait for anyone. Pick it again to withdraw. A challenge \
         waits, wherever you go, until it is answered. A room has two to six seats, and the computer takes those that \
         stay free. A match cannot pause, and whoever drops out of one soon forfeits.",
        "접속자를 고르면 대전을 신청하고, 맨 윗줄을 고르면 누구든 올 때까지 기다립니다. 다시 고르면 취소됩니다. 신청은 \
         로비를 나가도 답이 올 때까지 유지됩니다. 방은 2~6인이고 빈자리는 컴퓨터가 맡습니다. 대전은 멈출 수 없고, 연결이 \
         끊긴 채 돌아오지 않으면 기권패입니다."
    ),
};
const NAME_WIDTH: usize = 26;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Anyone,
    Person(VisitorId),
    NewRoom,
    Standings,
    /// The option of a challenge that has this index.
    Dial(usize),
}

#[derive(Default)]
pub struct Lobby {
    own_id: VisitorId,
    everyone: Everyone,
    rows: Vec<Row>,
    chooser: Chooser,
    dials: Dials,
    /// The selection among the options of the player's own room.
    in_the_room: Chooser,
    room_for_a_match: Size,
}

/// The options that a challenger chooses.
fn dials() -> Vec<Dial> {
    match Challenge::mode() {
        Some((_, mode @ ModeInfo { lobby: Some(lobby), .. })) => mode.dials_named(lobby.challenge),
        _ => Vec::new(),
    }
}

impl Lobby {
    fn person(&self, id: VisitorId) -> Option<&Presence> {
        let index = self.everyone.binary_search_by_key(&id, |other| other.id).ok()?;
        Some(&self.everyone[index])
    }

    fn row(&self) -> Row {
        self.rows.get(self.chooser.index).copied().unwrap_or(Row::Anyone)
    }

    fn selected(&self) -> Option<&Presence> {
        if let Row::Person(id) = self.row() { self.person(id) } else { None }
    }

    fn is_self(&self, other: &Presence) -> bool {
        self.person(self.own_id).is_some_and(|own| own.player == other.player)
    }

    fn own_challenge(&self) -> Option<&Challenge> {
        self.person(self.own_id)?.challenge.as_ref()
    }

    fn has_challenged(&self, to: Option<VisitorId>) -> bool {
        self.own_challenge().is_some_and(|challenge| challenge.to == to)
    }

    fn is_invited_by(&self, other: &Presence) -> bool {
        other.challenge.as_ref().is_some_and(|challenge| challenge.is_open_to(self.own_id)) && !self.is_self(other)
    }

    /// The first person whom this visitor has challenged, or is invited by.
    fn first_in_a_challenge(&self) -> Option<&Presence> {
        let challenged = self.own_challenge().and_then(|challenge| challenge.to);
        self.everyone.iter().map(Arc::as_ref).find(|other| challenged == Some(other.id) || self.is_invited_by(other))
    }

    /// The selection stays on the same person while others come and go.
    fn refresh(&mut self, visit: &Visit) {
        let selected = self.row();
        self.own_id = visit.id;
        self.everyone = visit.everyone();
        let others = self.everyone.iter().filter(|other| other.id != visit.id).map(|other| Row::Person(other.id));
        self.rows = [Row::Anyone].into_iter().chain(others).chain([Row::NewRoom, Row::Standings]).collect();
        self.rows.extend((0..dials().len()).map(Row::Dial));
        self.chooser.follow(self.rows.iter().position(|row| *row == selected), self.rows.len());
    }

    fn pick(&self, visit: &Visit) -> Result<(), Text> {
        match (self.row(), self.selected()) {
            (Row::NewRoom, _) => return room::open(visit),
            (_, Some(other)) if self.is_self(other) => {
                return Err(t!("You cannot play against yourself.", "자기 자신과는 대전할 수 없습니다."));
            }
            (_, Some(other)) if other.room.is_some() => return visit.join_room(other.id),
            (_, other) => self.toggle_challenge(other.map(|other| other.id), visit),
        }
        Ok(())
    }

    fn toggle_challenge(&self, to: Option<VisitorId>, visit: &Visit) {
        if self.has_challenged(to) {
            return visit.challenge(None);
        }
        let challenge = Challenge::mode().map(|(info, mode)| {
            let spec = GameSpec::new(info, mode);
            Challenge { to, terms: spec.with_setup(self.dials.apply(spec.setup.clone(), &dials())) }
        });
        visit.challenge(challenge);
    }

    fn browse(&mut self, event: &Event, visit: &Visit, prefs: &Prefs) -> Result<Next, Text> {
        match (prefs.nav(event), self.selected()) {
            (Some(Nav::Back), _) => return Ok(Next::Back),
            (Some(Nav::Switch), Some(other)) if other.may_be_watched => {
                return Ok(Next::Open(Route::Watch(other.clone().into())));
            }
            (Some(Nav::Remove), Some(other)) => visit.decline(other.id),
            _ => {}
        }
        let picked = self.chooser.handle(event, prefs, self.rows.len());
        if let Row::Dial(index) = self.row() {
            self.dials.handle(event, prefs, &dials()[index]);
            return Ok(Next::Stay);
        }
        if picked.is_none() {
            return Ok(Next::Stay);
        }
        if self.row() == Row::Standings {
            return Ok(Next::Open(Route::Standings));
        }
        self.pick(visit)?;
        Ok(Next::Stay)
    }

    fn line(&self, row: Row, look: &Look) -> Line<'static> {
        let (label, note) = match row {
            Row::Person(id) => return self.person(id).map(|other| self.describe(other, look)).unwrap_or_default(),
            Row::Dial(index) => {
                return Challenge::mode()
                    .map(|(info, _)| self.dials.line(&dials()[index], info, look))
                    .unwrap_or_default();
            }
            Row::Anyone => {
                let waiting = t!("Waiting for a rival...", "상대를 기다리는 중...");
                let note = if self.has_challenged(None) { Some(look.span(Ink::Warn, look.say(waiting))) } else { None };
                (t!("Play anyone", "빠른 대전"), note)
            }
            Row::NewRoom => (t!("Open a room", "방 만들기"), Some(look.dim(t!("for two to six", "2~6인")))),
            Row::Standings => {
                (t!("Standings", "레이팅"), Some(look.dim(t!("ratings and past matches", "순위와 지난 대전"))))
            }
        };
        [format::pad(look.say(label), NAME_WIDTH).into()].into_iter().chain(note).collect()
    }

    fn describe(&self, other: &Presence, look: &Look) -> Line<'static> {
        let game = other.playing.map_or("", |info| look.say(info.title));
        let rivals = other.rivals.join(", ");
        let seats = other.room.as_ref().map(|room| format!("{}/{}", room.members.len(), room.seats()));
        let (ink, doing, detail) = match &other.challenge {
            _ if self.is_self(other) => (Ink::Dim, t!("is you, on another connection", "나의 다른 접속"), ""),
            _ if other.challenges(self.own_id) => (Ink::Warn, t!("challenges you!", "나에게 대전 신청!"), ""),
            _ if let Some(seats) = &seats => (Ink::Good, t!("has a room, {0}", "방을 열었음 {0}"), seats.as_str()),
            Some(Challenge { to: None, .. }) => (Ink::Good, t!("waits for anyone", "상대를 기다리는 중"), ""),
            _ if self.has_challenged(Some(other.id)) => {
                (Ink::Warn, t!("has your challenge...", "응답을 기다리는 중..."), "")
            }
            _ if other.is_out => (Ink::Dim, t!("is out, and watches the room", "탈락 후 관전 중"), ""),
            _ if !rivals.is_empty() => (Ink::Accent, t!("plays against {0}", "{0} 님과 대전 중"), rivals.as_str()),
            _ if other.may_be_watched => (Ink::Accent, t!("plays {0}", "{0} 플레이 중"), game),
            _ if other.playing.is_some() => (Ink::Dim, t!("plays {0} in private", "{0} 비공개 플레이 중"), game),
            _ => (Ink::Dim, t!("is here", "접속 중"), ""),
        };
        let mut options = String::new();
        if let Some(Challenge { terms, .. }) = &other.challenge
            && self.is_invited_by(other)
        {
            for dial in dials() {
                if let Some(value) = terms.setup.options.get(dial.option) {
                    options += &format!("  {}: {}", look.say(dial.label), terms.info.term(value, look.lang));
                }
            }
        }
        Line::from(vec![
            format::pad(&other.nickname, NAME_WIDTH).into(),
            look.span(ink, look.fill(doing, &[&detail])),
            options.into(),
        ])
    }

    fn legend(&self) -> Legend {
        let action = match (self.row(), self.selected()) {
            (Row::Dial(_), _) => return Dials::legend(Legend::moves()).back().help(),
            (Row::NewRoom | Row::Standings, _) => t!("open", "열기"),
            (_, Some(other)) if other.room.is_some() => t!("join", "들어가기"),
            (_, other) if self.has_challenged(other.map(|other| other.id)) => t!("withdraw", "취소"),
            (_, Some(other)) if self.is_invited_by(other) => t!("accept", "수락"),
            (_, Some(_)) => t!("challenge", "대전 신청"),
            (_, None) => t!("find a match", "상대 찾기"),
        };
        let legend = match self.selected() {
            Some(other) if other.challenges(self.own_id) => {
                Legend::list(action).with(&[&controls::REMOVE], t!("decline", "거절"))
            }
            Some(other) if other.may_be_watched => Legend::list(action).with(&[&controls::SWITCH], t!("watch", "관전")),
            _ => Legend::list(action),
        };
        legend.back().help()
    }
}

impl Screen for Lobby {
    fn enter(&mut self, cx: &mut Context) {
        if let Some(visit) = &cx.visit {
            visit.set_in_lobby(true);
        }
        let game = Challenge::mode().and_then(|(info, mode)| GameSpec::new(info, mode).start().ok());
        self.room_for_a_match = game.map_or(Size::ZERO, |game| game.smallest());
        self.advance(cx);
        let first_challenge = self.first_in_a_challenge().map(|other| Row::Person(other.id));
        self.chooser.index =
            self.rows.iter().position(|row| Some(*row) == first_challenge).unwrap_or(self.chooser.index);
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(visit) = &cx.visit {
            self.refresh(visit);
        }
    }

    fn close(&mut self, cx: &mut Context) {
        if let Some(visit) = &cx.visit {
            visit.set_in_lobby(false);
        }
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Next {
        let Some(visit) = &cx.visit else { return Next::Back };
        let prefs = &cx.look.prefs;
        let next = match RoomView::find(&self.everyone, self.own_id) {
            Some(room) => room.handle(event, &mut self.in_the_room, visit, prefs).map(|()| Next::Stay),
            None => self.browse(event, visit, prefs),
        };
        self.refresh(visit);
        next.unwrap_or_else(|refusal| {
            cx.tell(refusal, &[]);
            Next::Stay
        })
    }

    fn is_light(&self) -> bool {
        true
    }

    /// A match may begin at any moment, so the window must already hold one.
    fn needs(&self) -> Size {
        self.room_for_a_match
    }

    fn help(&self) -> Option<HelpTopic> {
        Some(HelpTopic { game: None, lead: Some(RULES) })
    }

    fn draw(&self, surface: &mut Surface) {
        if let Some(room) = RoomView::find(&self.everyone, self.own_id) {
            return room.draw(self.in_the_room, surface);
        }
        let look = surface.look;
        let status = look.fill(t!("{0} here", "{0}명 접속"), &[&self.everyone.len()]);
        let body = surface.wide_page(0, look.say(t!("Lobby", "로비")), &status, self.legend());
        let body = poster::under(HARBOUR, surface, body, self.rows.len().min(body.height.into()) as u16 + 4);
        let [list, terms] =
            Layout::vertical([Fill(1), Length(dials().len() as u16 + 2)]).areas(centred(body, (76, body.height)));

        let inside = surface.boxed(list, look.say(t!("Players", "접속자")));
        let first_dial = self.rows.len().saturating_sub(dials().len());
        let line = |index: usize| self.line(self.rows[index], look);
        self.chooser.draw_part(surface, inside, 0..first_dial, line);
        if let Some((info, mode)) = Challenge::mode() {
            let inside = surface.boxed(terms, &info.heading(mode, look.lang));
            self.chooser.draw_part(surface, inside, first_dial..self.rows.len(), line);
        }
    }
}
