//! The options, and the parameters that they set.

use super::{
    basic::{Card, Rules},
    campaign::{BACKGROUND, Content},
};
use crate::{
    core::{content::index_of, ladder, list, named},
    interface::GameOption,
};

pub struct BasicStart {
    pub rules: &'static Rules,
    pub seed: u64,
    pub top_cards: Vec<Card>,
}

pub struct CampaignStart {
    pub content: &'static Content,
    pub seed: u64,
    pub is_daily: bool,
    pub background: usize,
    pub level: usize,
    pub top_cards: Vec<usize>,
}

const DECK_HELP: &str = "Put these cards on top, in order, such as corpse,truck";

pub const BASIC: &[GameOption<BasicStart>] = &[GameOption::text("deck", "CARDS", |start: &mut BasicStart, text| {
    start.top_cards = list(text, named)?;
    Ok(())
})
.help(DECK_HELP)
.practice()];

pub const CAMPAIGN: &[GameOption<CampaignStart>] = &[
    GameOption::text(BACKGROUND, "ID", |start: &mut CampaignStart, id| {
        start.background = ladder::role(id, &start.content.backgrounds, start.is_daily)?;
        Ok(())
    })
    .help("Who you were: courier, nurse, builder or reservist"),
    GameOption::number(ladder::OPTION, ladder::LEVELS, |start: &mut CampaignStart, level| start.level = level as usize)
        .help("How hard the campaign is"),
    GameOption::text("deck", "CARDS", |start: &mut CampaignStart, ids| {
        start.top_cards = list(ids, |id| index_of(&start.content.cards, id))?;
        Ok(())
    })
    .help(DECK_HELP)
    .practice(),
];
