//! What a client may ask for: to log in, terminal sessions, and keys. Russh refuses whatever is not here.

use std::{collections::BTreeMap, sync::Arc};

use ratatui::layout::Size;
use russh::{
    Channel, ChannelId, ChannelWriteHalf, Error, MethodKind, MethodSet, Pty,
    keys::PublicKey,
    server::{Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey},
};
use tokio::sync::{mpsc::UnboundedSender, oneshot};

use super::{
    keys,
    limits::Allowance,
    mailbox::{EndReason, Mailbox, Mailboxes},
    server::Server,
};
use crate::core::nickname;

const VARIABLES: [&str; 7] = ["TERM", "COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES"];
const MOST_VALUE_CHARS: usize = 64;
/// What any request costs of the input allowance, besides its bytes.
const REQUEST_COST: usize = 4;
/// What each session after a connection's first costs of the input allowance.
const SESSION_COST: usize = 512;
/// The limit on simultaneous sessions of one connection. It is sshd's default too.
const MOST_SESSIONS: usize = 10;

/// All that a client has said by the time that its session starts.
#[derive(Clone, Default)]
pub struct Request {
    /// The fingerprint of the key that the client logged in with. A guest has none.
    pub key: Option<String>,
    pub nickname: String,
    pub has_terminal: bool,
    pub environment: BTreeMap<&'static str, String>,
    pub command: Vec<u8>,
}

pub struct Start {
    pub request: Request,
    pub channel: ChannelWriteHalf<Msg>,
    pub mailbox: Arc<Mailbox>,
}

pub struct ClientHandler {
    server: Arc<Server>,
    mailboxes: Arc<Mailboxes>,
    allowance: Allowance,
    /// What logging in has settled, which every session's request starts from.
    login: Request,
    /// Channels that are open, and have not yet asked for a shell or a command.
    unstarted: BTreeMap<ChannelId, (Request, ChannelWriteHalf<Msg>)>,
    has_had_a_session: bool,
    encrypted: Option<oneshot::Sender<()>>,
    starts: UnboundedSender<Start>,
}

/// A client tries its keys first. One that has none falls to keyboard-interactive, which asks it nothing, and only one
/// that cannot do that either falls to a password.
pub fn methods(is_private: bool) -> MethodSet {
    if is_private {
        MethodSet::from(&[MethodKind::PublicKey][..])
    } else {
        MethodSet::from(&[MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password][..])
    }
}

fn size(columns: u32, rows: u32) -> Size {
    Size::new(columns.try_into().unwrap_or(u16::MAX), rows.try_into().unwrap_or(u16::MAX))
}

impl ClientHandler {
    pub fn new(
        server: Arc<Server>,
        mailboxes: Arc<Mailboxes>,
        encrypted: oneshot::Sender<()>,
        starts: UnboundedSender<Start>,
    ) -> Self {
        Self {
            allowance: Allowance::new(server.limits.max_input_rate),
            server,
            mailboxes,
            login: Request::default(),
            unstarted: BTreeMap::new(),
            has_had_a_session: false,
            encrypted: Some(encrypted),
            starts,
        }
    }

    fn knows(&self, key: &PublicKey) -> bool {
        self.server.authorized.as_ref().is_none_or(|file| file.lists(&keys::fingerprint(key)))
    }

    fn verdict(&self, is_welcome: bool) -> Auth {
        let proceed_with_methods = Some(methods(self.server.authorized.is_some()));
        if is_welcome { Auth::Accept } else { Auth::Reject { proceed_with_methods, partial_success: false } }
    }

    fn charge(&mut self, bytes: usize) {
        if !self.allowance.admits(bytes + REQUEST_COST) {
            self.mailboxes.end_all(EndReason::Flood);
        }
    }

    fn post(&self, channel: ChannelId, post: impl FnOnce(&Mailbox)) {
        if let Some(mailbox) = self.mailboxes.get(channel) {
            post(&mailbox);
        }
    }

    fn set(&mut self, channel: ChannelId, name: &str, value: &str) {
        self.charge(0);
        if let Some(name) = VARIABLES.iter().find(|known| **known == name)
            && let Some((request, _)) = self.unstarted.get_mut(&channel)
        {
            request.environment.insert(name, value.chars().take(MOST_VALUE_CHARS).collect());
        }
    }

    fn begin(&mut self, id: ChannelId, command: &[u8], session: &mut Session) -> Result<(), Error> {
        let (Some((request, channel)), Some(mailbox)) = (self.unstarted.remove(&id), self.mailboxes.get(id)) else {
            return session.channel_failure(id);
        };
        self.starts.send(Start { request: Request { command: command.into(), ..request }, channel, mailbox }).ok();
        session.channel_success(id)
    }
}

impl Handler for ClientHandler {
    type Error = Error;

    async fn authentication_banner(&mut self) -> Result<Option<String>, Error> {
        if let Some(encrypted) = self.encrypted.take() {
            encrypted.send(()).ok();
        }
        if self.server.authorized.is_none() {
            return Ok(None);
        }
        Ok(Some("This arcade is private: it lets in only the keys that its host has listed.\r\n".into()))
    }

    /// Admits the user `guest`, for clients that cannot do keyboard-interactive, such as `ssh` in batch mode.
    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        Ok(self.verdict(self.server.authorized.is_none() && user.eq_ignore_ascii_case("guest")))
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(self.verdict(self.server.authorized.is_none()))
    }

    /// Any password makes a guest, and is never looked at.
    async fn auth_password(&mut self, _: &str, _: &str) -> Result<Auth, Error> {
        Ok(self.verdict(self.server.authorized.is_none()))
    }

    async fn auth_publickey_offered(&mut self, _: &str, offer: PublicKeyOffer<'_>) -> Result<Auth, Error> {
        Ok(self.verdict(self.knows(offer.public_key)))
    }

    async fn auth_publickey(&mut self, user: &str, proof: VerifiedPublicKey<'_>) -> Result<Auth, Error> {
        let is_welcome = self.knows(proof.public_key);
        if is_welcome {
            self.login.key = Some(keys::fingerprint(proof.public_key));
            self.login.nickname = nickname::clean(user);
        }
        Ok(self.verdict(is_welcome))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        let cost = if self.has_had_a_session { SESSION_COST } else { REQUEST_COST };
        self.has_had_a_session = true;
        if self.allowance.admits(cost) && self.mailboxes.count() < MOST_SESSIONS {
            self.mailboxes.add(channel.id());
            self.unstarted.insert(channel.id(), (self.login.clone(), channel.split().1));
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        if let Some((request, _)) = self.unstarted.get_mut(&channel) {
            request.has_terminal = true;
        }
        self.set(channel, "TERM", term);
        self.post(channel, |mailbox| mailbox.resize(size(columns, rows)));
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.set(channel, name, value);
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> Result<(), Error> {
        self.begin(channel, b"", session)
    }

    async fn exec_request(&mut self, channel: ChannelId, command: &[u8], session: &mut Session) -> Result<(), Error> {
        self.begin(channel, command, session)
    }

    async fn subsystem_request(&mut self, channel: ChannelId, _: &str, session: &mut Session) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn window_change_request(
        &mut self,
        channel: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        // A resize costs a whole frame, so it counts for more than a key.
        self.charge(32);
        self.post(channel, |mailbox| mailbox.resize(size(columns, rows)));
        Ok(())
    }

    async fn data(&mut self, channel: ChannelId, bytes: &[u8], _: &mut Session) -> Result<(), Error> {
        self.charge(bytes.len());
        self.post(channel, |mailbox| mailbox.type_in(bytes));
        Ok(())
    }

    async fn channel_eof(&mut self, channel: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.post(channel, Mailbox::end_input);
        Ok(())
    }

    async fn channel_close(&mut self, channel: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.post(channel, |mailbox| mailbox.end(EndReason::Gone));
        self.unstarted.remove(&channel);
        self.mailboxes.remove(channel);
        Ok(())
    }
}
