//! The twelve-card game on the screen.

use ratatui::{
    layout::{Rect, Size},
    text::Line,
};

use super::{
    deck, effects, journal,
    rules::{Basic, Card, Report},
    story,
};
use crate::{
    games::zombie::{
        screen::{DayAccount, Face, Presentation, Wording, effects::warning},
        terms,
        world::{Ending, Pick},
    },
    interface::Epilogue,
    ui::{Look, Surface, Text, take_rows},
};

const SHORTEST_LOG: u16 = 3;

impl Presentation for Basic {
    const SMALLEST: Size = Size::new(56, 17);

    fn opening(&self, look: &Look) -> Vec<String> {
        [story::OPENING, story::goal(self.survivor.rules)].map(|text| look.say(text).into()).into()
    }

    fn card(&self, card: Card) -> (Face, Text) {
        let card_story = story::card(card);
        (Face { picture: card_story.art, name: card_story.name }, card_story.scene)
    }

    fn wording(&self, card: Card, pick: Pick, look: &Look) -> Wording {
        let parts = vec![effects::at_once(card, pick, self.survivor.rules, look), effects::to_come(card, pick, look)];
        Wording {
            warning: self.survivor.after(card, pick).0.ending().map(|ending| warning(ending, look)),
            ..Wording::new(story::card(card).choices[pick as usize].0, parts)
        }
    }

    fn day_account(&self, report: &Report, look: &Look) -> DayAccount {
        let (label, outcome) = story::card(report.card).choices[report.pick as usize];
        let account = journal::account(report, self.survivor.rules, look).collect();
        DayAccount { face: self.card(report.card).0, label, outcome, account, later: Vec::new() }
    }

    fn to_come(&self, width: u16, look: &Look) -> Vec<Line<'static>> {
        effects::consequences(&self.survivor, width, look)
    }

    /// If only one fits, the deck is shown while choosing and the log is shown before the draw.
    fn draw_asides(&self, log: &[Report], card: Option<Card>, surface: &mut Surface, mut area: Rect) {
        let for_the_log = if log.is_empty() { 0 } else { SHORTEST_LOG + 1 };
        let room = Size::new(area.width, area.height.saturating_sub(for_the_log + 2));
        let cards = deck::lines(self, room, surface.look);
        let height = cards.len() as u16 + 1;
        let needed = height + if card.is_none() { for_the_log + 1 } else { 0 };
        if needed <= area.height {
            let gap = u16::from(height < area.height);
            take_rows(&mut area, gap);
            let inside = surface.section(take_rows(&mut area, height), &deck::title(self, surface.look));
            surface.lines(inside, cards);
        }
        take_rows(&mut area, 1);
        if !log.is_empty() && area.height >= SHORTEST_LOG {
            journal::log(log, self.survivor.rules, surface, area);
        }
    }

    fn listed(&self, _: &Look) -> Vec<(Card, String)> {
        self.deck.counts().into_iter().map(|(card, copies)| (card, copies.to_string())).collect()
    }

    fn details(&self, look: &Look) -> Vec<String> {
        let left = self.deck.counts().into_iter().filter(|(_, copies)| *copies > 0);
        let kinds = left.map(|(card, copies)| format!(" {} {copies}.", look.say(story::card(card).name)));
        vec![format!("{}.{}", deck::title(self, look), kinds.collect::<String>())]
    }

    fn closing(&self, ending: Ending, _: &[Report], look: &Look) -> (Face, Epilogue) {
        let (picture, story) = story::ending(ending);
        (Face { picture, name: terms::ending(ending) }, Epilogue::of(look.say(story).into()))
    }
}
