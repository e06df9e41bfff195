//! Who a game belongs to, and how the store tells games apart.

use std::fmt;

use rusqlite::{
    ToSql,
    types::{Assign, FromSql, FromSqlResult, ValueRef},
};

const LOCAL: &str = "local";
const MATCH: &str = "match";
const GUEST_PREFIX: &str = "guest:";
/// The condition on a `player` column that holds for guests.
pub(super) const IS_GUEST: &str = "player GLOB 'guest:*'";
pub(super) const IS_BANNED: &str = "player IN (SELECT player FROM bans)";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlayerId {
    /// The player at this machine's own terminal.
    Local,
    /// An account, named after the fingerprint of its first key.
    Key(String),
    /// A guest, whose id lasts for one connection.
    Guest(u64),
    /// The owner of the runs of unfinished matches, which belong to no single player.
    Match,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub quota_bytes: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunId(pub i64);

/// Names the one session that may add to a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lease(pub(super) i64);

impl Lease {
    pub fn fresh() -> Self {
        Self(rand::random())
    }
}

impl PlayerId {
    pub fn is_guest(&self) -> bool {
        matches!(self, Self::Guest(_))
    }

    pub(super) fn parse(text: &str) -> Self {
        match text.strip_prefix(GUEST_PREFIX) {
            Some(number) => Self::Guest(number.parse().unwrap_or_default()),
            None if text == LOCAL => Self::Local,
            None if text == MATCH => Self::Match,
            None => Self::Key(text.into()),
        }
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Local => out.write_str(LOCAL),
            Self::Match => out.write_str(MATCH),
            Self::Key(fingerprint) => out.write_str(fingerprint),
            Self::Guest(number) => write!(out, "{GUEST_PREFIX}{number}"),
        }
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl ToSql for PlayerId {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        self.to_string().to_sql(place)
    }
}

impl FromSql for PlayerId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str().map(Self::parse)
    }
}

impl ToSql for RunId {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        self.0.to_sql(place)
    }
}

impl FromSql for RunId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}
