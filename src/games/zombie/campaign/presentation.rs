//! The campaign on the screen.

use ratatui::{
    layout::{Rect, Size},
    text::{Line, Span},
};

use super::{
    asides,
    content::{Branch, DAYS_AN_ACT},
    rules::{Campaign, Report, SideEffects, TodaysChoice},
    warning, words,
};
use crate::{
    games::zombie::{
        screen::{
            DayAccount, Effects, Face, Presentation, Wording,
            effects::{self, BITE, CHOICE, HUNGER, spoken},
            references::{DECK, PACK},
        },
        world::{Ending, Pick, Stat},
    },
    interface::{Epilogue, Page},
    ui::{Ink, Look, Surface, Text, flow, t},
};

const CHRONICLE_LINES: usize = 4;

impl Report {
    pub fn branch(&self) -> &'static Branch {
        self.before.survivor.content.cards[self.card].choice(self.pick).branch(self.is_lucky)
    }

    /// The powers that were gained or lost as the infection changed on this day.
    fn powers(&self, look: &Look) -> Effects {
        let content = self.before.survivor.content;
        let before = self.before.survivor.things();
        let change = |power: usize| match (before.has(power), self.things_after.has(power)) {
            (false, true) => Some(words::gain(content, power, look)),
            (true, false) => Some(words::loss(content, power, look)),
            _ => None,
        };
        content.powers.iter().filter_map(change).collect()
    }
}

impl Campaign {
    fn tag(&self, offer: &TodaysChoice, look: &Look) -> Vec<&'static str> {
        let helpers =
            offer.helpers(&self.state.survivor).iter().map(|thing| words::thing_name(self.content(), thing, look));
        offer.choice.kind.map(|kind| look.say(words::kind(kind))).into_iter().chain(helpers).collect()
    }

    /// The cards that are known to come after today's, each with its day.
    fn coming(&self) -> Vec<(u32, usize)> {
        self.state.deck.coming(&self.state.survivor)
    }
}

impl Presentation for Campaign {
    const SMALLEST: Size = Size::new(60, 20);
    const HAS_A_PACK: bool = true;

    fn opening(&self, look: &Look) -> Vec<String> {
        let aim = t!(
            "The army is back in thirty days. Earn {0} treatments for a cure, {0} rescue points for a helicopter, or \
             {0} walls to hold out. There is time for only one, and left alone, the fever gets there first.",
            "군은 30일 뒤에 돌아온다. 치료 {0}회면 완치, 구조 포인트 {0}점이면 헬기, 방벽 {0}이면 농성이다. 시간은 \
             하나를 이룰 만큼뿐이고, 열병은 내버려 두면 먼저 온다."
        );
        let about = look.say((&self.content().backgrounds[self.background].about).into());
        vec![about.into(), look.fill(aim, &[&self.content().goal])]
    }

    fn card(&self, card: usize) -> (Face, Text) {
        let card = &self.content().cards[card];
        (words::face(&card.picture, &card.name), (&card.scene).into())
    }

    fn condition(&self, card: usize, look: &Look) -> Option<String> {
        let needs = words::needs(self.content(), &self.content().cards[card].needs, look)?;
        Some(look.fill(t!("Comes only with: {0}", "등장 조건: {0}"), &[&needs]))
    }

    fn wording(&self, card: usize, pick: Pick, look: &Look) -> Wording {
        let offer = TodaysChoice::new(&self.state.survivor, card, pick);
        // A card that has not been drawn yet is being previewed in the deck reference.
        let is_todays = self.state.deck.is_gone(card);
        let closed = |need: String| look.fill(t!("Closed: needs {0}", "막힘: {0} 필요"), &[&need]);
        Wording {
            is_gamble: offer.odds().is_some(),
            tag: self.tag(&offer, look),
            closed_reason: offer
                .unmet_need
                .map(|unmet_need| closed(words::unmet_need(self.content(), unmet_need, look))),
            warning: warning::of(&self.state, &offer, look),
            ..Wording::new((&offer.choice.label).into(), words::as_offered(&self.state, &offer, is_todays, look))
        }
    }

    fn day_account(&self, report: &Report, look: &Look) -> DayAccount {
        let Report { before, card, pick, is_lucky, change, night, .. } = report;
        let offer = TodaysChoice::new(&before.survivor, *card, *pick);
        let cause = match (offer.odds(), is_lucky) {
            (None, _) => CHOICE,
            (_, true) => t!("Lucky", "성공"),
            (_, false) => t!("Unlucky", "실패"),
        };
        let left = night.left.iter().map(|companion| words::loss(self.content(), companion, look));
        let account: [(Text, Effects); 5] = [
            (cause, words::outcome(self.content(), *change, &SideEffects::today(before, &report.branch().does), look)),
            (PACK, words::stats(night.gifts, look)),
            (HUNGER, words::stats(night.hunger, look).into_iter().chain(left).collect()),
            (BITE, effects::spans(&[(Stat::Infection, night.bite)], look)),
            (t!("Fever", "열병"), report.powers(look)),
        ];
        DayAccount {
            face: self.card(*card).0,
            label: (&offer.choice.label).into(),
            outcome: (&report.branch().tells).into(),
            account: account.into_iter().filter(|(_, effects)| !effects.is_empty()).collect(),
        }
    }

    /// Returns at most one line, since the deck reference lists the rest.
    fn to_come(&self, width: u16, look: &Look) -> Vec<Line<'static>> {
        let survivor = &self.state.survivor;
        if survivor.ending.is_some() {
            return Vec::new();
        }
        let stage = if survivor.level > 0 {
            t!("Level {1}, act {0}  ", "{1}단계 {0}막  ")
        } else {
            t!("Act {0}  ", "{0}막  ")
        };
        let act = look.span(Ink::Dim, look.fill(stage, &[&(survivor.act() + 1), &survivor.level]));
        let soon = self.coming().into_iter().filter(|(day, _)| *day <= survivor.day + DAYS_AN_ACT);
        let unbroken = |parts: Effects| look.span(Ink::Warn, Line::from(parts).to_string());
        let cards = soon.map(|(day, card)| unbroken(words::scheduled_card(self.content(), day, card, look)));
        flow(std::iter::once(act).chain(cards).collect::<Vec<Span>>(), width).into_iter().take(1).collect()
    }

    fn draw_asides(&self, log: &[Report], card: Option<usize>, surface: &mut Surface, area: Rect) {
        asides::draw(self, log, card, surface, area);
    }

    /// Scheduled cards come first. The winning cards are listed from the start, so that the player can plan for them.
    fn listed(&self, _: &Look) -> Vec<(usize, String)> {
        let state = &self.state;
        let coming = self.coming();
        let is_listed = |card: &usize| state.deck.is_gone(*card) || coming.iter().any(|(_, dated)| dated == card);
        let ways_out = self.content().urgent.iter().filter(|card| !is_listed(card));
        let undated = ways_out.chain(state.deck.pool(&state.survivor).iter()).map(|card| (card, String::new()));
        coming.iter().map(|(day, card)| (*card, day.to_string())).chain(undated).collect()
    }

    fn pack(&self, look: &Look) -> Vec<Page> {
        self.state.survivor.things().iter().map(|thing| words::thing_page(self.content(), thing, look)).collect()
    }

    fn footnotes(&self, card: usize, look: &Look) -> Vec<String> {
        let survivor = &self.state.survivor;
        asides::things_on_offer(survivor, card).map(|thing| spoken(asides::described(survivor, thing, look))).collect()
    }

    fn details(&self, look: &Look) -> Vec<String> {
        let things = self.state.survivor.things().iter().map(|thing| words::thing_name(self.content(), thing, look));
        let cards = self.listed(look).into_iter().map(|(card, _)| words::card_name(&self.content().cards[card], look));
        let lists: [(Text, Vec<&str>); 2] = [(PACK, things.collect()), (DECK, cards.collect())];
        lists.map(|(title, names)| format!("{}: {}.", look.say(title), names.join(", "))).into()
    }

    fn closing(&self, ending: Ending, log: &[Report], look: &Look) -> (Face, Epilogue) {
        let tale = self.tale(ending);
        let epilogue =
            Epilogue { chronicle: chronicle(log, look), ..Epilogue::of(look.say((&tale.story).into()).into()) };
        (words::face(&tale.picture, &tale.name), epilogue)
    }
}

/// The run's summary: its first and last memories, and some evenly spaced ones between them.
fn chronicle(log: &[Report], look: &Look) -> Vec<String> {
    let line = |report: &Report| {
        let memory = look.say(report.branch().memory.as_ref()?.into());
        Some(look.fill(t!("Day {0}: {1}", "{0}일째: {1}"), &[&report.before.survivor.day, &memory]))
    };
    let lines: Vec<String> = log.iter().filter_map(line).collect();
    let shown = lines.len().min(CHRONICLE_LINES);
    (0..shown).map(|place| lines[place * (lines.len() - 1) / (shown - 1).max(1)].clone()).collect()
}
