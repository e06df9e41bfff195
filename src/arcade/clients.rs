//! The list of a server's sessions, with or without a screen, for announcements and for disconnecting them.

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
pub trait ClientHandle: Send + Sync {
    fn announce(&self, notice: Notice);
    fn disconnect(&self, reason: DisconnectReason);
}

#[derive(Clone, Debug)]
pub enum Notice {
    FromTheHost(String),
    /// The arcade closes in this many seconds.
    Closing(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisconnectReason {
    Kicked,
    Banned,
    /// The client's key was removed from the key file or from its account.
    KeyRemoved,
}

#[derive(Clone)]
pub struct Client {
    pub player: PlayerId,
    pub key: Option<String>,
    pub nickname: String,
    pub address: SocketAddr,
    pub since: Timestamp,
    pub handle: Arc<dyn ClientHandle>,
}

/// The connected clients, in order of arrival.
#[derive(Default)]
pub struct ClientList(Mutex<BTreeMap<u64, Client>>);

/// The session is in the [`ClientList`] until this is dropped.
pub struct Registration<'a>(&'a ClientList, u64);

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

impl DisconnectReason {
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

impl ClientList {
    pub fn register(&self, client: Client) -> Registration<'_> {
        let mut clients = lock(&self.0);
        let number = clients.last_key_value().map_or(0, |(last, _)| last + 1);
        clients.insert(number, client);
        Registration(self, number)
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.0).is_empty()
    }

    pub fn all(&self) -> Vec<Client> {
        lock(&self.0).values().cloned().collect()
    }

    /// Returns the number of sessions reached, as does `disconnect`.
    pub fn announce(&self, notice: &Notice) -> usize {
        self.for_each_matching(|_| true, |handle| handle.announce(notice.clone()))
    }

    pub fn disconnect(&self, reason: DisconnectReason, is_meant: impl Fn(&Client) -> bool) -> usize {
        self.for_each_matching(is_meant, |handle| handle.disconnect(reason))
    }

    pub(super) fn rename(&self, player: &PlayerId, nickname: &str) {
        for client in lock(&self.0).values_mut() {
            if client.player == *player {
                client.nickname = nickname.into();
            }
        }
    }

    fn for_each_matching(&self, is_meant: impl Fn(&Client) -> bool, act: impl Fn(&dyn ClientHandle)) -> usize {
        let mut count = 0;
        for client in lock(&self.0).values().filter(|client| is_meant(client)) {
            act(client.handle.as_ref());
            count += 1;
        }
        count
    }
}

impl Drop for Registration<'_> {
    fn drop(&mut self) {
        lock(&self.0.0).remove(&self.1);
    }
}
