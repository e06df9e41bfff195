//! The progress of saving one match.

use crate::{
    background::Pending,
    store::{self, Lease, Saved, Stored, autosave::SaveSchedule},
};

/// What became of each person's result.
pub type Results = store::Result<Vec<Option<Stored>>>;

pub struct Saver {
    pub lease: Lease,
    pub schedule: SaveSchedule,
    pub receipt: Option<Pending<store::Result<Saved>>>,
    pub awaited_results: Option<Pending<Results>>,
    pub results: Option<Results>,
}

impl Saver {
    pub fn new() -> Self {
        Self {
            lease: Lease::fresh(),
            schedule: SaveSchedule::new(),
            receipt: None,
            awaited_results: None,
            results: None,
        }
    }

    /// The store's answer about the results, once it has come.
    pub fn results(&mut self) -> Option<&Results> {
        if let Some(results) = self.awaited_results.as_ref().and_then(Pending::take) {
            self.results = Some(results);
        }
        self.results.as_ref()
    }
}
