//! Every session of a server, with a screen or without, so that it can be told something or shown out.

use std::{
    collections::BTreeMap,
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use jiff::Timestamp;

use crate::{
    background::lock,
    store::PlayerId,
    ui::{Lang, Text, t},
};

/// A session's connection, as its host holds it.
pub trait Door: Send + Sync {
    fn announce(&self, notice: Notice);
    fn show_out(&self, dismissal: Dismissal);
}

#[derive(Clone, Debug)]
pub enum Notice {
    FromTheHost(String),
    /// In this many seconds.
    Closing(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dismissal {
    Kicked,
    Banned,
    /// From the key file, or from its account.
    KeyRemoved,
}

#[derive(Clone)]
pub struct Caller {
    pub player: PlayerId,
    pub key: Option<String>,
    pub nickname: String,
    pub address: SocketAddr,
    pub since: Timestamp,
    pub door: Arc<dyn Door>,
}

/// By order of arrival.
#[derive(Default)]
pub struct Register(Mutex<BTreeMap<u64, Caller>>);

/// The session is in the register until this is dropped.
pub struct Signature<'a>(&'a Register, u64);

impl Notice {
    pub fn words(&self, lang: Lang) -> String {
        match self {
            Self::FromTheHost(text) => t!("From the host: {0}", "운영자 공지: {0}").fill(lang, &[text]),
            Self::Closing(seconds) => t!(
                "The arcade closes in {0} s. Games and matches are saved.",
                "{0}초 뒤 서버가 종료됩니다. 게임과 대전은 저장됩니다."
            )
            .fill(lang, &[seconds]),
        }
    }
}

impl Dismissal {
    pub fn text(self) -> Text {
        match self {
            Self::Kicked => t!("The host has disconnected you.", "운영자가 접속을 끊었습니다."),
            Self::Banned => t!("The host has banned this account.", "운영자가 이 계정을 차단했습니다."),
            Self::KeyRemoved => {
                t!("This key no longer opens this account.", "이 키로는 더 이상 이 계정에 접속할 수 없습니다.")
            }
        }
    }
}

impl Register {
    pub fn sign(&self, caller: Caller) -> Signature<'_> {
        let mut callers = lock(&self.0);
        let number = callers.last_key_value().map_or(0, |(last, _)| last + 1);
        callers.insert(number, caller);
        Signature(self, number)
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.0).is_empty()
    }

    pub fn callers(&self) -> Vec<Caller> {
        lock(&self.0).values().cloned().collect()
    }

    /// Tells how many sessions it reached, as does `show_out`.
    pub fn announce(&self, notice: &Notice) -> usize {
        self.reach(|_| true, |door| door.announce(notice.clone()))
    }

    pub fn show_out(&self, dismissal: Dismissal, is_meant: impl Fn(&Caller) -> bool) -> usize {
        self.reach(is_meant, |door| door.show_out(dismissal))
    }

    pub(super) fn rename(&self, player: &PlayerId, nickname: &str) {
        lock(&self.0)
            .values_mut()
            .filter(|caller| caller.player == *player)
            .for_each(|caller| caller.nickname = nickname.into());
    }

    fn reach(&self, is_meant: impl Fn(&Caller) -> bool, knock: impl Fn(&dyn Door)) -> usize {
        let mut count = 0;
        for caller in lock(&self.0).values().filter(|caller| is_meant(caller)) {
            knock(caller.door.as_ref());
            count += 1;
        }
        count
    }
}

impl Drop for Signature<'_> {
    fn drop(&mut self) {
        lock(&self.0.0).remove(&self.1);
    }
}
