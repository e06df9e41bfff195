//! One copy of the ratings for everybody who looks at them, and a way to tell when they have changed.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicU64, Ordering},
};

use super::{Rated, ratings::Ratings};
use crate::{
    background::lock,
    store::{self, Reader},
};

#[derive(Default)]
pub struct RatingsCache {
    version: AtomicU64,
    /// The latest table, with the version that it was made for.
    latest: Mutex<Option<(u64, Arc<[Rated]>)>>,
}

impl RatingsCache {
    /// The version changes whenever the matches, or the names in them, may have changed.
    pub fn version(&self) -> u64 {
        self.version.load(Ordering::SeqCst)
    }

    pub(super) fn invalidate(&self) {
        self.version.fetch_add(1, Ordering::SeqCst);
    }

    /// Returns the players, highest rating first. `reader` must have been opened after `version` was taken.
    pub fn get(&self, version: u64, reader: &Reader) -> store::Result<Arc<[Rated]>> {
        if let Some((made_for, table)) = &*lock(&self.latest)
            && *made_for >= version
        {
            return Ok(Arc::clone(table));
        }
        let mut ratings = Ratings::default();
        reader.each_match(|past| ratings.add(&past))?;
        let table: Arc<[Rated]> = ratings.into_table().into();
        *lock(&self.latest) = Some((version, Arc::clone(&table)));
        Ok(table)
    }
}
