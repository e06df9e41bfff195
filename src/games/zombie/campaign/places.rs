//! What the morning says about its places, and the names on the map.

use ratatui::{
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
    widgets::Clear,
};

use super::{
    content::{Comes, Content, Place},
    rules::{Campaign, Report, SideEffects, Standing, Stop},
    words,
};
use crate::{
    games::zombie::{
        screen::{Effects, Wording, controls::PICKS, effects},
        world::Stat,
    },
    ui::{Ink, Look, Surface, Text, centred, row, t},
};

/// The map has room for so many names across and down.
const MAP_COLUMNS: u16 = 2;
const MAP_ROWS: u16 = 5;

pub fn name(content: &'static Content, place: usize, look: &Look) -> &'static str {
    look.say((&content.places[place].name).into())
}

/// What a place tends to give and to risk.
pub fn tendencies(content: &'static Content, place: usize, look: &Look) -> Effects {
    let place = &content.places[place];
    let trend = |stat: &Stat, is_a_gain: bool| {
        let sign = if is_a_gain == (*stat == Stat::Infection) { '-' } else { '+' };
        look.span(if is_a_gain { Ink::Good } else { Ink::Bad }, format!("{}{sign}  ", look.say(effects::name(*stat))))
    };
    let gear = place.has_gear.then(|| look.span(Ink::Good, format!("{}  ", look.say(t!("Gear", "장비")))));
    let gains = place.gives.iter().map(|stat| trend(stat, true)).chain(gear);
    let risk = (!place.risks.is_empty()).then(|| look.dim(t!("risks ", "위험: ")));
    gains.chain(risk).chain(place.risks.iter().map(|stat| trend(stat, false))).collect()
}

impl Campaign {
    pub(super) fn stop_wording(&self, stop: &Stop, look: &Look) -> Wording {
        let content = self.content();
        let card = &content.cards[stop.card];
        let mut parts = vec![self.announcement(stop, look).unwrap_or_else(|| tendencies(content, stop.place, look))];

        let warning = if card.is_announced() && !self.state.has_a_safe_choice(stop.card, stop.toll) {
            Some(look.say(t!(" ! It could end the game ", " ! 여기서 끝날 수 있음 ")).into())
        } else if stop.toll > 0 {
            Some(look.fill(t!(" ! A horde: HP -{0} ", " ! 무리: 체력 -{0} "), &[&stop.toll]))
        } else {
            None
        };
        if let Some(price) = self.price_of_leaving(stop, look) {
            parts.push(price);
        }
        Wording {
            warning: warning.map(|warning: String| look.strong(Ink::Bad, warning)),
            ..Wording::new((&content.places[stop.place].name).into(), parts)
        }
    }

    /// Whose story waits at a stop, and for how long.
    fn announcement(&self, stop: &Stop, look: &Look) -> Option<Effects> {
        let content = self.content();
        let card = Some(&content.cards[stop.card]).filter(|card| card.is_announced())?;
        if let Some(warning) = &card.warning {
            return Some(vec![look.strong(Ink::Bad, look.say(warning.into()))]);
        }
        let name = words::card_name(card, look);
        let title = match card.story.as_ref().map(|story| &content.stories[story.place(&content.stories)]) {
            Some(story) if story.name.en == card.name.en => look.fill(t!("A story: {0}  ", "이야기: {0}  "), &[&name]),
            Some(story) => format!("{}: {name}  ", look.say((&story.name).into())),
            None => format!("{name}  "),
        };
        let mut spans = vec![look.strong(Ink::Warn, title)];
        let survivor = &self.state.survivor;
        let last_day = self.state.deck.waiting(survivor).find(|(waiting, _)| *waiting == stop.card).map(|(_, day)| day);
        match last_day {
            Some(day) if day == survivor.day => spans.push(look.dim(t!("last day  ", "오늘까지  "))),
            Some(day) => spans.push(look.span(Ink::Dim, look.fill(t!("until day {0}  ", "{0}일째까지  "), &[&day]))),
            None => {}
        }
        if matches!(card.comes, Comes::Day(_) | Comes::From(_))
            && let Some(need) = words::needs(content, &card.usual_choices()[0].needs, look)
        {
            spans.push(look.span(Ink::Dim, format!("({need})  ")));
        }
        Some(spans)
    }

    fn price_of_leaving(&self, stop: &Stop, look: &Look) -> Option<Effects> {
        let card = self.state.about_to_be_missed(&self.morning).filter(|card| *card == stop.card)?;
        let does = &self.content().cards[card].missed.as_ref()?.does;
        let price = words::price_of_missing(&self.state, does, look);
        if price.is_empty() {
            return None;
        }
        Some([vec![look.dim(t!("If you stay away: ", "안 가면: "))], price].concat())
    }

    /// Tells of a curfew, if it has taken a place from this morning.
    pub(super) fn curfew_notice(&self) -> Option<Text> {
        let is_shut_in = self.state.survivor.is_under_curfew() && self.morning.stops().len() == 2;
        is_shut_in.then_some(t!("Curfew: only two places are in reach.", "통행금지: 오늘은 두 곳만 갈 수 있다."))
    }

    /// A word for a place that has nothing to offer, if it is such a place.
    pub(super) fn place_state(&self, place: usize) -> Option<Text> {
        let survivor = &self.state.survivor;
        match self.state.city.standing(place, survivor.day) {
            Standing::NotOpenYet => Some(t!("not open yet", "아직 못 감")),
            Standing::Fallen => Some(t!("fallen", "무너짐")),
            Standing::Open if self.state.cards_left_at(place).is_empty() => Some(t!("picked clean", "바닥남")),
            Standing::Open => None,
        }
    }

    /// Writes the names over the map's picture, which takes `area`.
    pub(super) fn label_the_map(&self, surface: &mut Surface, area: Rect) {
        let look = surface.look;
        let content = self.content();
        for (index, place) in content.places.iter().enumerate() {
            let name = name(content, index, look);
            let offer = self.morning.stops().iter().position(|stop| stop.place == index);
            let label: Span = match (offer, self.state.city.standing(index, self.state.survivor.day)) {
                (Some(offer), _) => look.strong(Ink::Accent, format!("{} {name}", look.key(PICKS[offer]))).reversed(),
                (None, Standing::NotOpenYet) => continue,
                (None, Standing::Fallen) => look.span(Ink::Bad, format!("x {name}")),
                (None, Standing::Open) if self.place_state(index).is_some() => look.span(Ink::Dim, format!("({name})")),
                (None, Standing::Open) => name.into(),
            };
            let [column, line] = place.on_the_map;
            let width = area.width / MAP_COLUMNS;
            let cell =
                row(Rect { x: area.x + column * width, width, ..area }, (2 * line + 1) * area.height / (2 * MAP_ROWS));
            let cell = centred(cell, (label.width() as u16, 1));
            surface.draw(Clear, cell);
            surface.line(cell, Line::from(label));
            if let Some(offer) = offer {
                surface.target(cell, offer);
            }
        }
    }
}

impl Report {
    /// What the next morning hears of places that have opened or fallen with the calendar or the level.
    pub(super) fn city_news(&self, look: &Look) -> Vec<String> {
        let content = self.before.survivor.content;
        let today = self.before.survivor.day;
        let was_closed_by_the_choice = SideEffects::printed(content, &self.branch().does).closes;
        let news = |(index, place): (usize, &'static Place)| {
            let change = match (self.before.city.standing(index, today), self.city_after.standing(index, today + 1)) {
                (Standing::NotOpenYet, Standing::Open) => place.opens.as_ref(),
                (Standing::Open, Standing::Fallen) if was_closed_by_the_choice != Some(index) => place.falls.as_ref(),
                _ => return None,
            };
            Some(match change.filter(|change| change.day == today + 1) {
                Some(change) => look.say((&change.tells).into()).into(),
                None => look.fill(
                    t!("The dead have taken a place: {0}.", "죽은 자들에게 넘어간 곳: {0}."),
                    &[&name(content, index, look)],
                ),
            })
        };
        content.places.iter().enumerate().filter_map(news).collect()
    }
}
