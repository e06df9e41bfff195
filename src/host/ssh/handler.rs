//! What a client may ask for: to log in, one terminal session, and keys. Russh refuses whatever is not here.

use std::{collections::BTreeMap, sync::Arc};

use ratatui::layout::Size;
use russh::{
    Channel, ChannelId, ChannelWriteHalf, Error, MethodKind, MethodSet, Pty,
    keys::PublicKey,
    server::{Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey},
};
use tokio::sync::oneshot;

use super::{
    Server, keys,
    limits::Allowance,
    mailbox::{Mailbox, Reason},
};
use crate::engine::nickname;

const VARIABLES: [&str; 7] = ["TERM", "COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES"];
const MOST_VALUE_CHARS: usize = 64;
/// What any request costs of the input allowance, besides its bytes.
const REQUEST_COST: usize = 4;

/// All that a client has said by the time that its session starts.
#[derive(Default)]
pub struct Request {
    /// The fingerprint of the key that it proved. A guest has none.
    pub key: Option<String>,
    pub nickname: String,
    pub has_terminal: bool,
    pub environment: BTreeMap<&'static str, String>,
    pub command: Vec<u8>,
}

pub type Start = (Request, ChannelWriteHalf<Msg>);

pub struct ClientHandler {
    server: Arc<Server>,
    mailbox: Arc<Mailbox>,
    allowance: Allowance,
    request: Request,
    channel: Option<ChannelWriteHalf<Msg>>,
    encrypted: Option<oneshot::Sender<()>>,
    start: Option<oneshot::Sender<Start>>,
}

/// A client tries its keys first. One that has none falls to keyboard-interactive, which asks it nothing.
pub fn methods(is_private: bool) -> MethodSet {
    MethodSet::from(&[MethodKind::PublicKey, MethodKind::KeyboardInteractive][..if is_private { 1 } else { 2 }])
}

fn size(columns: u32, rows: u32) -> Size {
    Size::new(columns.try_into().unwrap_or(u16::MAX), rows.try_into().unwrap_or(u16::MAX))
}

impl ClientHandler {
    pub fn new(
        server: Arc<Server>,
        mailbox: Arc<Mailbox>,
        encrypted: oneshot::Sender<()>,
        start: oneshot::Sender<Start>,
    ) -> Self {
        let (allowance, request) = (Allowance::new(server.limits.max_input_rate), Request::default());
        Self { server, mailbox, allowance, request, channel: None, encrypted: Some(encrypted), start: Some(start) }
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
            self.mailbox.end(Reason::Flood);
        }
    }

    fn set(&mut self, name: &str, value: &str) {
        self.charge(0);
        let known = VARIABLES.iter().find(|known| **known == name);
        self.request.environment.extend(known.map(|name| (*name, value.chars().take(MOST_VALUE_CHARS).collect())));
    }

    fn begin(&mut self, channel: ChannelId, command: &[u8], session: &mut Session) -> Result<(), Error> {
        let Some((start, writer)) = self.start.take().zip(self.channel.take()) else {
            return session.channel_failure(channel);
        };
        start.send((Request { command: command.into(), ..std::mem::take(&mut self.request) }, writer)).ok();
        session.channel_success(channel)
    }
}

impl Handler for ClientHandler {
    type Error = Error;

    async fn authentication_banner(&mut self) -> Result<Option<String>, Error> {
        if let Some(encrypted) = self.encrypted.take() {
            encrypted.send(()).ok();
        }
        Ok(self
            .server
            .authorized
            .as_ref()
            .map(|_| "This arcade is private: it lets in only the keys that its host has listed.\r\n".into()))
    }

    /// For clients that cannot do keyboard-interactive, such as `ssh` in batch mode.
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

    async fn auth_publickey_offered(&mut self, _: &str, offer: PublicKeyOffer<'_>) -> Result<Auth, Error> {
        Ok(self.verdict(self.knows(offer.public_key)))
    }

    async fn auth_publickey(&mut self, user: &str, proof: VerifiedPublicKey<'_>) -> Result<Auth, Error> {
        let is_welcome = self.knows(proof.public_key);
        if is_welcome {
            self.request.key = Some(keys::fingerprint(proof.public_key));
            self.request.nickname = nickname::clean(user);
        }
        Ok(self.verdict(is_welcome))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.charge(0);
        if self.channel.is_none() && self.start.is_some() {
            self.channel = Some(channel.split().1);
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
        self.request.has_terminal = true;
        self.set("TERM", term);
        self.mailbox.resize(size(columns, rows));
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.set(name, value);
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
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        // A resize costs a whole frame, so it counts for more than a key.
        self.charge(32);
        self.mailbox.resize(size(columns, rows));
        Ok(())
    }

    async fn data(&mut self, _: ChannelId, bytes: &[u8], _: &mut Session) -> Result<(), Error> {
        self.charge(bytes.len());
        self.mailbox.type_in(bytes);
        Ok(())
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.mailbox.end_input();
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.mailbox.end(Reason::Gone);
        Ok(())
    }
}
