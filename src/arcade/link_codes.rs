//! The codes by which another key joins an account.

use std::{collections::BTreeMap, sync::Mutex};

use rand::seq::IndexedRandom;
use unicode_normalization::UnicodeNormalization;

use super::matches::Clock;
use crate::{background::lock, engine::Millis, store::PlayerId};

pub const CODE_MINUTES: Millis = 5;
/// None looks like another. Twelve of them are nearly 59 bits, which no number of tries can find in five minutes.
const LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUPS: usize = 3;
const GROUP: usize = 4;

pub struct LinkCodes {
    clock: Clock,
    /// Each account's latest, and when it ends.
    codes: Mutex<BTreeMap<PlayerId, (String, Millis)>>,
}

impl LinkCodes {
    pub(super) fn new(clock: Clock) -> Self {
        Self { clock, codes: Mutex::default() }
    }

    pub fn issue(&self, player: &PlayerId) -> String {
        let letter = |_| LETTERS.choose(&mut rand::rng()).copied().map(char::from);
        let groups: Vec<String> = (0..GROUPS).map(|_| (0..GROUP).filter_map(letter).collect()).collect();
        lock(&self.codes).insert(player.clone(), (groups.concat(), (self.clock)() + CODE_MINUTES * 60_000));
        groups.join("-")
    }

    pub fn revoke(&self, player: &PlayerId) {
        lock(&self.codes).remove(player);
    }

    /// Whatever its letter case, spaces and hyphens.
    pub fn owner(&self, typed: &str) -> Option<PlayerId> {
        let typed = typed.nfkc().filter(char::is_ascii_alphanumeric).collect::<String>().to_uppercase();
        let mut codes = lock(&self.codes);
        codes.retain(|_, (_, end)| *end > (self.clock)());
        codes.iter().find(|(_, (code, _))| *code == typed).map(|(player, _)| player.clone())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    };

    use super::*;

    #[test]
    fn only_an_accounts_latest_code_works_and_only_for_five_minutes() {
        let (time, ada) = (Arc::new(AtomicU64::new(0)), PlayerId::Key("ada".into()));
        let clock = Arc::clone(&time);
        let codes = LinkCodes::new(Arc::new(move || clock.load(Ordering::SeqCst)));
        let [old, new] = [(); 2].map(|()| codes.issue(&ada));
        time.store(299_999, Ordering::SeqCst);
        assert_eq!(
            [&old, "", &new.to_lowercase().replace('-', " ")].map(|code| codes.owner(code)),
            [None, None, Some(ada)]
        );
        time.store(300_000, Ordering::SeqCst);
        assert_eq!(codes.owner(&new), None);
    }
}
