//! A decision in words, for plain mode.

/// All that a player needs to know for a decision.
#[derive(Default)]
pub struct Situation {
    pub lines: Vec<String>,
    /// The offers are in the order in which `Event::Choose` picks them.
    pub offers: Vec<OfferText>,
    /// What a screen would show at the side, such as the deck. These lines are printed only on request.
    pub details: Vec<String>,
    /// Why the last pick was not played.
    pub refusal: Option<String>,
}

pub struct OfferText {
    /// A word that the player can type instead of the offer's number.
    pub command: String,
    /// One or more whole sentences, with their full stops.
    pub text: String,
    pub is_advised: bool,
}
