//! A pattern of queues in solution-finder's notation, such as `T,[SZ]p2,*p4`.

use std::{iter::Peekable, str::FromStr};

use super::{Kind, Piece};
use crate::core::Chance;

const EXAMPLE: &str = "write a pattern as T,[SZ]p2,*p4 or [^O]p6 or *!";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<Draw>);

/// `count` different pieces out of `kinds`, in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Draw {
    kinds: Vec<Kind>,
    count: usize,
}

impl Pattern {
    /// Whether a queue uses the notation, and is not just a list of pieces.
    pub fn is_in(text: &str) -> bool {
        text.contains(['*', '[', ']'])
    }

    /// The number of pieces in each order.
    pub fn len(&self) -> usize {
        self.0.iter().map(|draw| draw.count).sum()
    }

    /// Returns `None` if the number does not fit.
    pub fn order_count(&self) -> Option<u64> {
        let mut choices = self.0.iter().flat_map(|draw| (0..draw.count).map(|taken| draw.kinds.len() - taken));
        choices.try_fold(1_u64, |count, choices| count.checked_mul(choices as u64))
    }

    /// The pattern of the first `pieces` pieces.
    pub fn first(&self, mut pieces: usize) -> Self {
        let mut draws = Vec::new();
        for draw in &self.0 {
            let count = draw.count.min(pieces);
            pieces -= count;
            if count > 0 {
                draws.push(Draw { count, ..draw.clone() });
            }
        }
        Self(draws)
    }

    /// One order, each being equally likely.
    pub fn draw(&self, chance: &mut Chance) -> Vec<Kind> {
        let mut order = Vec::new();
        for Draw { kinds, count } in &self.0 {
            let mut kinds = kinds.clone();
            chance.shuffle(&mut kinds);
            order.extend(&kinds[..*count]);
        }
        order
    }

    pub fn for_each_order(&self, mut visit: impl FnMut(&[Kind])) {
        visit_orders(&self.0, 0, &mut Vec::new(), &mut visit);
    }
}

/// Visits every way to go on from `order`, whose last `taken` pieces came from the first of `draws`.
fn visit_orders(draws: &[Draw], taken: usize, order: &mut Vec<Kind>, visit: &mut impl FnMut(&[Kind])) {
    let Some((draw, later)) = draws.split_first() else { return visit(order) };
    if taken == draw.count {
        return visit_orders(later, 0, order, visit);
    }
    for kind in &draw.kinds {
        if !order[order.len() - taken..].contains(kind) {
            order.push(*kind);
            visit_orders(draws, taken + 1, order, visit);
            order.pop();
        }
    }
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim_start_matches('\u{feff}').to_ascii_uppercase();
        let mut letters = text.chars().filter(|letter| !letter.is_whitespace()).peekable();
        let mut draws = Vec::new();
        while let Some(letter) = letters.next() {
            match letter {
                ',' => {}
                '*' => draws.push(read_count(Kind::TETROMINOES.into(), &mut letters)?),
                '[' => draws.push(read_count(read_set(&mut letters)?, &mut letters)?),
                _ => draws.push(Draw { kinds: vec![tetromino(letter)?], count: 1 }),
            }
        }
        if draws.is_empty() {
            return Err(format!("it has no pieces; {EXAMPLE}"));
        }
        Ok(Self(draws))
    }
}

fn tetromino(letter: char) -> Result<Kind, String> {
    match letter.to_string().parse::<Piece>() {
        Ok(piece) => Ok(piece.kind),
        Err(_) => Err(format!("'{letter}' is not one of I, O, T, S, Z, J and L; {EXAMPLE}")),
    }
}

/// Reads up to the closing bracket.
fn read_set(letters: &mut Peekable<impl Iterator<Item = char>>) -> Result<Vec<Kind>, String> {
    let is_inverted = letters.next_if_eq(&'^').is_some();
    let mut named = Vec::new();
    loop {
        match letters.next() {
            None => return Err(format!("a [ has no ]; {EXAMPLE}")),
            Some(']') => break,
            Some(',') => {}
            Some(letter) if named.contains(&tetromino(letter)?) => return Err(format!("{letter} is twice in one [ ]")),
            Some(letter) => named.push(tetromino(letter)?),
        }
    }
    let kinds: Vec<Kind> = Kind::TETROMINOES.into_iter().filter(|kind| named.contains(kind) != is_inverted).collect();
    if kinds.is_empty() {
        return Err(format!("a [ ] leaves no piece to draw; {EXAMPLE}"));
    }
    Ok(kinds)
}

/// Reads any `pN` or `!` after a set.
fn read_count(kinds: Vec<Kind>, letters: &mut Peekable<impl Iterator<Item = char>>) -> Result<Draw, String> {
    let count = match letters.next_if(|letter| "P!".contains(*letter)) {
        None => 1,
        Some('!') => kinds.len(),
        Some(_) => {
            let digits: String = std::iter::from_fn(|| letters.next_if(char::is_ascii_digit)).collect();
            let count = digits.parse().ok().filter(|count| (1..=kinds.len()).contains(count));
            count.ok_or_else(|| format!("a p after {0} pieces takes a number from 1 to {0}", kinds.len()))?
        }
    };
    Ok(Draw { kinds, count })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn orders(text: &str) -> Vec<String> {
        let mut orders = Vec::new();
        let pattern: Pattern = text.parse().unwrap();
        pattern.for_each_order(|order| orders.push(order.iter().map(<&str>::from).collect()));
        assert_eq!(pattern.order_count(), Some(orders.len() as u64), "{text}");
        orders
    }

    #[test]
    fn a_pattern_has_the_orders_that_its_notation_says() {
        assert_eq!(orders("T,[SZ]p2"), ["TSZ", "TZS"]);
        assert_eq!(orders(" t [ z s ] ! , i\r\n"), ["TSZI", "TZSI"]);
        assert_eq!(orders("[^IOTSZ],[JL]"), ["JJ", "JL", "LJ", "LL"]);
        for (text, count) in [("*", 7), ("*!", 5040), ("[^O]p6", 720), ("T,[SZ]p2,*p4", 1680), ("TILJ", 1)] {
            assert_eq!(orders(text).into_iter().collect::<HashSet<_>>().len(), count, "{text}");
        }
    }

    #[test]
    fn a_bad_pattern_names_its_cause() {
        for (text, cause) in [
            ("*p8", "1 to 7"),
            ("[SZ]p0", "1 to 2"),
            ("*p", "1 to 7"),
            ("[SZ", "has no ]"),
            ("[]", "no piece"),
            ("[^IOTSZJL]", "no piece"),
            ("[SS]", "S is twice"),
            ("*p2,X", "'X' is not"),
            ("T]", "']' is not"),
            (" , ", "no pieces"),
        ] {
            assert!(text.parse::<Pattern>().unwrap_err().contains(cause), "{text}");
        }
    }

    #[test]
    fn every_order_can_be_drawn_and_no_other() {
        let pattern: Pattern = "T,[SZO]p2,[IJ]".parse().unwrap();
        let mut chance = Chance::new(1, 0);
        let drawn: HashSet<String> =
            (0..300).map(|_| pattern.draw(&mut chance).iter().map(<&str>::from).collect()).collect();
        assert_eq!(drawn, orders("T,[SZO]p2,[IJ]").into_iter().collect());
    }
}
