//! Which places are open on which days.

use crate::games::zombie::campaign::content::{Content, DAYS, Level, MOST_PLACES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    NotOpenYet,
    Open,
    Fallen,
}

#[derive(Clone, Copy)]
pub struct City {
    opens: [u8; MOST_PLACES],
    falls: [u8; MOST_PLACES],
}

impl City {
    pub fn new(content: &Content, levels: &[Level]) -> Self {
        let mut city = Self { opens: [1; MOST_PLACES], falls: [DAYS as u8 + 1; MOST_PLACES] };
        for (index, place) in content.places.iter().enumerate() {
            if let Some(opening) = &place.opens {
                city.opens[index] = opening.day as u8;
            }
            if let Some(fall) = &place.falls {
                city.close(index, fall.day);
            }
        }
        for fall in levels.iter().filter_map(|level| level.falls.as_ref()) {
            city.close(fall.place.place(&content.places), fall.day);
        }
        city
    }

    /// Makes a place fallen from `day` on, unless it falls sooner.
    pub fn close(&mut self, place: usize, day: u32) {
        self.falls[place] = self.falls[place].min(day as u8);
    }

    pub fn standing(&self, place: usize, day: u32) -> Standing {
        if day >= self.falls[place].into() {
            Standing::Fallen
        } else if day < self.opens[place].into() {
            Standing::NotOpenYet
        } else {
            Standing::Open
        }
    }
}
