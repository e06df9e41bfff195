//! The codes by which another key joins an account.

use std::{collections::BTreeMap, sync::Mutex};

use rand::seq::IndexedRandom;
use unicode_normalization::UnicodeNormalization;

use super::matches::Clock;
use crate::{background::lock, core::Millis, store::PlayerId};

pub const CODE_MINUTES: Millis = 5;
/// No two of these look alike. Twelve of them make nearly 59 bits, too many to guess in five minutes.
const LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUPS: usize = 3;
const GROUP: usize = 4;

pub struct LinkCodes {
    clock: Clock,
    /// Each account's latest code.
    codes: Mutex<BTreeMap<PlayerId, Code>>,
}

struct Code {
    letters: String,
    ends_at: Millis,
    is_claimed: bool,
}

/// A claim keeps anybody else from using its code. Once it is dropped the code works again, unless it was revoked.
pub struct CodeClaim<'a> {
    codes: &'a LinkCodes,
    letters: String,
    pub owner: PlayerId,
}

impl Drop for CodeClaim<'_> {
    fn drop(&mut self) {
        if let Some(code) = lock(&self.codes.codes).get_mut(&self.owner)
            && code.letters == self.letters
        {
            code.is_claimed = false;
        }
    }
}

impl LinkCodes {
    pub(super) fn new(clock: Clock) -> Self {
        Self { clock, codes: Mutex::default() }
    }

    pub fn issue(&self, player: &PlayerId) -> String {
        let letter = |_| LETTERS.choose(&mut rand::rng()).copied().map(char::from);
        let groups: Vec<String> = (0..GROUPS).map(|_| (0..GROUP).filter_map(letter).collect()).collect();
        let code =
            Code { letters: groups.concat(), ends_at: (self.clock)() + CODE_MINUTES * 60_000, is_claimed: false };
        lock(&self.codes).insert(player.clone(), code);
        groups.join("-")
    }

    pub fn revoke(&self, player: &PlayerId) {
        lock(&self.codes).remove(player);
    }

    /// Claims a typed code, ignoring letter case, spaces and hyphens.
    pub fn claim(&self, typed: &str) -> Option<CodeClaim<'_>> {
        let typed = typed.nfkc().filter(char::is_ascii_alphanumeric).collect::<String>().to_uppercase();
        let mut codes = lock(&self.codes);
        codes.retain(|_, code| code.ends_at > (self.clock)());
        let (owner, code) = codes.iter_mut().find(|(_, code)| code.letters == typed && !code.is_claimed)?;
        code.is_claimed = true;
        Some(CodeClaim { codes: self, letters: typed, owner: owner.clone() })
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
        let time = Arc::new(AtomicU64::new(0));
        let ada = PlayerId::Key("ada".into());
        let clock = Arc::clone(&time);
        let codes = LinkCodes::new(Arc::new(move || clock.load(Ordering::SeqCst)));
        let [old, new] = [(); 2].map(|()| codes.issue(&ada));
        time.store(299_999, Ordering::SeqCst);
        assert_eq!(
            [&old, "", &new.to_lowercase().replace('-', " ")]
                .map(|code| codes.claim(code).map(|claim| claim.owner.clone())),
            [None, None, Some(ada)]
        );
        time.store(300_000, Ordering::SeqCst);
        assert!(codes.claim(&new).is_none());
    }

    #[test]
    fn a_code_serves_one_key_at_a_time_and_outlives_a_claim_that_came_to_nothing() {
        let codes = LinkCodes::new(Arc::new(|| 0));
        let code = codes.issue(&PlayerId::Key("ada".into()));
        let first = codes.claim(&code);
        assert!(first.is_some() && codes.claim(&code).is_none());
        drop(first);
        assert!(codes.claim(&code).is_some());
    }
}
