//! The list of cards left in the deck.

use ratatui::{
    layout::Size,
    style::Style,
    text::{Line, Span},
};

use super::{
    effects,
    rules::{Basic, Card},
    story,
};
use crate::{
    games::zombie::{screen::effects::TRAILING_SPACES, world::Pick},
    ui::{Ink, Look, format, t},
};

const COLUMN_WIDTH: u16 = 22;

pub fn title(world: &Basic, look: &Look) -> String {
    match world.deck.left() {
        0 => look.say(t!("Deck: reshuffles", "덱: 다시 섞음")).into(),
        left => look.fill(t!("Deck: {0} left", "덱: {0}장 남음"), &[&left]),
    }
}

/// Lists the cards, with the effects of their choices if those fit in `room`.
pub fn lines(world: &Basic, room: Size, look: &Look) -> Vec<Line<'static>> {
    let counts = world.deck.counts();
    let entry = |(card, copies): &(Card, usize), width: u16| {
        let style = if *copies == 0 { look.ink(Ink::Dim) } else { Style::new() };
        Span::styled(format::pad(&format!("{copies} {}", look.say(story::card(*card).name)), width.into()), style)
    };
    let with_choices = counts.iter().flat_map(|count| {
        let [first, second] =
            Pick::BOTH.map(|pick| effects::of_choice(count.0, pick, world.survivor.rules, look).spans);
        [[vec![entry(count, COLUMN_WIDTH)], first], [vec![" ".repeat(COLUMN_WIDTH.into()).into()], second]]
    });
    let with_choices: Vec<Line> = with_choices.map(|parts| parts.concat().into()).collect();
    let is_whole = |line: &Line| line.width() <= usize::from(room.width) + TRAILING_SPACES;
    if with_choices.len() <= room.height.into() && with_choices.iter().all(is_whole) {
        return with_choices;
    }
    let across = (room.width / COLUMN_WIDTH).max(1);
    counts
        .chunks(across.into())
        .map(|row| row.iter().map(|count| entry(count, room.width / across)).collect())
        .collect()
}
