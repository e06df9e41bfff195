//! What all connections share.

use std::sync::{Arc, Mutex};

use russh::server::Config;

use super::{
    admission::{Admissions, RecentAccounts},
    key_file::KeyFile,
    limits::Limits,
};
use crate::{
    arcade::{Arcade, DailySecret},
    store::Store,
};

pub struct Server {
    pub config: Arc<Config>,
    pub limits: Limits,
    /// The keys of a private arcade. Without this file, the arcade is open to all.
    pub authorized: Option<KeyFile>,
    pub store: Store,
    pub arcade: Arc<Arcade>,
    pub daily_secret: DailySecret,
    pub admissions: Mutex<Admissions>,
    pub recent_accounts: Mutex<RecentAccounts>,
}
