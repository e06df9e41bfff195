//! A room that is waiting for players, as its opener and its members see it.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout,
    },
    style::Stylize,
    text::Line,
};

use crate::{
    app::parts::{
        dials::Dials,
        poster::{self, HARBOUR},
    },
    arcade::{Challenge, Everyone, Room, Visit, VisitorId},
    core::Setup,
    interface::{Dial, GameSpec},
    ui::{Chooser, Event, Ink, Legend, Nav, Prefs, Surface, Text, centred, controls, t, take_rows, wrap_centred},
};

const WIDTH: u16 = 70;
const USUAL_SEATS: usize = 4;
/// The height of a box with six seats.
const HEIGHT: u16 = 8;
const EXPLANATION_HEIGHT: u16 = 2;

pub struct RoomView<'a> {
    room: &'a Room,
    everyone: &'a Everyone,
    own_id: VisitorId,
}

fn dials(terms: &GameSpec) -> Vec<Dial> {
    terms.mode.lobby.as_ref().map(|lobby| terms.mode.dials_named(lobby.room)).unwrap_or_default()
}

pub fn open(visit: &Visit) -> Result<(), Text> {
    let Some(spec) = Challenge::mode().map(|(info, mode)| GameSpec::new(info, mode)) else { return Ok(()) };
    let setup = Dials::default().apply(spec.setup.clone(), &dials(&spec));
    visit.open_room(spec.with_setup(setup.with(Setup::SEATS, USUAL_SEATS)))
}

impl<'a> RoomView<'a> {
    /// Finds the room that this visitor is in.
    pub fn find(everyone: &'a Everyone, own_id: VisitorId) -> Option<Self> {
        let room =
            everyone.iter().filter_map(|other| other.room.as_ref()).find(|room| room.members.contains(&own_id))?;
        Some(Self { room, everyone, own_id })
    }

    fn is_opener(&self) -> bool {
        self.room.members.first() == Some(&self.own_id)
    }

    pub fn handle(&self, event: &Event, chooser: &mut Chooser, visit: &Visit, prefs: &Prefs) -> Result<(), Text> {
        let terms = &self.room.terms;
        match prefs.nav(event) {
            Some(Nav::Back) => visit.leave_room(),
            _ if !self.is_opener() => {}
            Some(Nav::Pick) => visit.start_room()?,
            _ => {
                let dials = dials(terms);
                // The row after the dials starts the match.
                let picked = chooser.handle(event, prefs, dials.len() + 1);
                let Some(dial) = dials.get(chooser.index) else {
                    return if picked.is_some() { visit.start_room() } else { Ok(()) };
                };
                let mut turned = Dials::turned_to(&terms.setup, &dials);
                turned.handle(event, prefs, dial);
                let setup = turned.apply(terms.setup.clone(), &dials);
                if setup != terms.setup {
                    visit.open_room(terms.with_setup(setup))?;
                }
            }
        }
        Ok(())
    }

    pub fn draw(&self, chooser: Chooser, surface: &mut Surface) {
        let look = surface.look;
        let terms = &self.room.terms;
        let dials = dials(terms);
        let mut legend = Legend::default();
        let mut status = t!("Waiting for its opener to start", "방장이 시작하기를 기다리는 중");
        if self.is_opener() {
            legend = Dials::legend(Legend::list(t!("start", "시작")));
            status = t!("Others join from the lobby", "다른 사람은 로비에서 들어옵니다");
        }
        let legend = legend.with(&[&controls::BACK], t!("leave", "나가기"));
        let body = surface.wide_page(0, look.say(t!("Room", "방")), look.say(status), legend);
        let area = poster::under(HARBOUR, surface, body, HEIGHT + EXPLANATION_HEIGHT);
        let mut area = centred(area, (WIDTH, area.height));
        let [seats, options] = Layout::horizontal([Fill(1), Length(32)]).areas(take_rows(&mut area, HEIGHT));

        let seat = |index: usize| {
            let member = self.room.members.get(index).and_then(|id| self.everyone.iter().find(|other| other.id == *id));
            let name = match member {
                Some(member) if member.id == self.own_id => look.strong(Ink::Accent, member.nickname.clone()),
                Some(member) => member.nickname.clone().bold(),
                None => look.dim(t!("free, or the computer's", "빈자리는 컴퓨터가 맡음")),
            };
            Line::from(vec![format!("{}  ", index + 1).into(), name])
        };
        let inside = surface.boxed(seats, look.say(t!("Last one standing", "최후의 1인")));
        surface.lines(inside, (0..self.room.seats()).map(seat).collect());
        let inside = surface.boxed(options, &terms.info.heading(terms.mode, look.lang));
        let turned = Dials::turned_to(&terms.setup, &dials);
        if !self.is_opener() {
            return surface.lines(inside, dials.iter().map(|dial| turned.fixed_line(dial, terms.info, look)).collect());
        }
        let mut lines: Vec<Line> = dials.iter().map(|dial| turned.line(dial, terms.info, look)).collect();
        lines.push(look.say(t!("Start", "시작")).bold().into());
        chooser.draw(surface, inside, lines);
        if let Some(explanation) = dials.get(chooser.index).and_then(|dial| turned.explanation(dial, look)) {
            surface.lines(area, wrap_centred(explanation, area.width, look.ink(Ink::Dim)));
        }
    }
}
