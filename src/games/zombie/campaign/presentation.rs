//! The campaign on the screen.

use ratatui::{
    layout::{Rect, Size},
    text::{Line, Span},
};

use super::{
    asides, camp,
    content::{Branch, DAYS_AN_ACT, Sort},
    rules::{Campaign, GOALS, Report, SideEffects, TodaysChoice},
    warning, words,
};
use crate::{
    games::zombie::{
        screen::{
            DayAccount, Effects, Face, MorningWording, Presentation, Wording,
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
        TodaysChoice::new(&self.before.survivor, self.card, self.pick).choice.branch(self.is_lucky)
    }

    fn missed_branch(&self) -> Option<&'static Branch> {
        self.before.survivor.content.cards[self.missed?].missed.as_ref()
    }

    /// What else the evening and the night brought.
    fn later(&self, look: &Look) -> Vec<String> {
        let things = &self.before.survivor.content.things;
        let farewells = self.night.left.iter().filter_map(|companion| things[companion].leaves.as_ref());
        let told = self.missed_branch().map(|branch| &branch.tells).into_iter().chain(farewells);
        told.map(|phrase| look.say(phrase.into()).into()).chain(self.city_news(look)).collect()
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
        let content = self.content();
        let opener = offer.opener.map(|thing| words::thing_name(content, thing, look));
        let background =
            offer.choice.needs.background.as_ref().map(|_| &content.backgrounds[self.state.survivor.background]);
        let reason = opener.or(background.map(|background| look.say((&background.name).into())));
        let helpers = helpers.filter(|helper| Some(*helper) != reason);
        let mut tag: Vec<&str> = reason.into_iter().chain(helpers).collect();
        match offer.choice.kind {
            Some(kind) => tag.insert(0, look.say(words::kind(kind))),
            None if !tag.is_empty() => tag.insert(0, look.say(t!("With", "도움"))),
            None => {}
        }
        tag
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
            "The army is back in thirty days. Earn {0} treatments for a cure, {1} rescue points and a low infection \
             for a helicopter, or {2} walls to hold out. You have time for only one.",
            "군은 30일 뒤에 돌아온다. 치료 {0}회면 완치, 구조 포인트 {1}점에 감염도가 낮으면 헬기, 방벽 {2}개면 \
             농성이다. 셋 중 하나를 이룰 시간밖에 없다."
        );
        let survivor = &self.state.survivor;
        let first = if survivor.level == 0 {
            look.say((&self.content().backgrounds[survivor.background].about).into()).into()
        } else {
            let news = spoken(camp::hardships(&self.content().levels[survivor.level], look));
            look.fill(t!("New at this level: {0}", "이번 단계부터: {0}"), &[&news])
        };
        let [treatments, rescue, walls] = GOALS.map(|goal| self.content().goals[goal]);
        vec![first, look.fill(aim, &[&treatments, &rescue, &walls])]
    }

    fn card(&self, card: usize) -> (Face, Text) {
        let card = &self.content().cards[card];
        (words::face(&card.picture, &card.name), (&card.scene).into())
    }

    fn remark(&self, card: usize) -> Option<Text> {
        let content = self.content();
        let there = self.state.survivor.things_on(card);
        let remark = content.cards[card].remarks.iter().find(|remark| there.has(remark.who.place(&content.things)))?;
        Some((&remark.says).into())
    }

    fn morning(&self, look: &Look) -> MorningWording {
        let places = self.morning.stops().iter().map(|stop| self.stop_wording(stop, look)).collect();
        MorningWording { notice: self.curfew_notice(), places }
    }

    fn draw_on_the_map(&self, surface: &mut Surface, area: Rect) {
        self.label_the_map(surface, area);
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
            warning: warning::of(&self.state, &self.morning, &offer, look),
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
        let price = |branch: &Branch| words::price_of_missing(before, &branch.does, look);
        let account: [(Text, Effects); 7] = [
            (t!("The horde", "무리"), effects::spans(&[(Stat::Hp, -report.stop.map_or(0, |stop| stop.toll))], look)),
            (
                cause,
                words::outcome(self.content(), *change, &SideEffects::of_a_choice(before, &offer, *is_lucky), look),
            ),
            (t!("Missed", "놓침"), report.missed_branch().map(price).unwrap_or_default()),
            (t!("Help", "도움"), words::stats(night.gifts, look)),
            (HUNGER, words::stats(night.hunger, look).into_iter().chain(left).collect()),
            (BITE, effects::spans(&[(Stat::Infection, night.bite)], look)),
            (t!("Fever", "열병"), report.powers(look)),
        ];
        DayAccount {
            face: self.card(*card).0,
            label: (&offer.choice.label).into(),
            outcome: (&report.branch().tells).into(),
            later: report.later(look),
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
        // The morning's places tell of what waits today.
        let first_day = survivor.day + u32::from(self.content().has_mornings());
        let soon = self.coming().into_iter().filter(|(day, _)| (first_day..=survivor.day + DAYS_AN_ACT).contains(day));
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
        let ways_out = self
            .content()
            .urgent
            .iter()
            .filter(|card| !is_listed(card) && !self.content().cards[*card].is_a_last_resort());
        let undated = ways_out.chain(state.deck.pool(&state.survivor).iter()).map(|card| (card, String::new()));
        coming.iter().map(|(day, card)| (*card, day.to_string())).chain(undated).collect()
    }

    fn pack(&self, look: &Look) -> Vec<Page> {
        let survivor = &self.state.survivor;
        let page =
            |thing: usize| words::thing_page(self.content(), thing, survivor.hardships.companions_eat_every, look);
        survivor.things().iter().map(page).collect()
    }

    fn footnotes(&self, card: usize, look: &Look) -> Vec<String> {
        let survivor = &self.state.survivor;
        asides::things_on_offer(survivor, card).map(|thing| spoken(asides::described(survivor, thing, look))).collect()
    }

    fn details(&self, look: &Look) -> Vec<String> {
        let things = self.state.survivor.things().iter().map(|thing| words::thing_name(self.content(), thing, look));
        let cards = self.listed(look).into_iter().map(|(card, _)| words::card_name(&self.content().cards[card], look));
        let lists: [(Text, Vec<&str>); 2] = [(PACK, things.collect()), (DECK, cards.collect())];
        let lists = lists.map(|(title, names)| format!("{}: {}.", look.say(title), names.join(", ")));
        let place = |line: Line| format!("{}: {}.", line.spans[0].content.trim_end(), spoken(line.spans[1..].to_vec()));
        lists.into_iter().chain(asides::city(self, look).into_iter().map(place)).collect()
    }

    fn closing(&self, ending: Ending, log: &[Report], look: &Look) -> (Face, Epilogue) {
        let tale = self.tale(ending);
        let companions =
            self.state.survivor.things_of(Sort::Companion).map(|companion| &self.content().things[companion]);
        let lines = companions.filter_map(|companion| {
            if ending.is_win() { &companion.after_a_win } else { &companion.after_a_loss }.as_ref()
        });
        let story: Vec<&str> = std::iter::once(&tale.story).chain(lines).map(|line| look.say(line.into())).collect();
        let epilogue = Epilogue { chronicle: chronicle(log, look), ..Epilogue::of(story.join(" ")) };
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
