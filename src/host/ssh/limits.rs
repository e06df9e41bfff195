//! What one client may cost the host.

use std::time::{Duration, Instant};

use clap::value_parser;
use ratatui::layout::Size;

/// Input may run this many seconds ahead of its rate, so that a paste or a script's type-ahead passes.
const BURST_SECONDS: f64 = 10.0;
/// The default allows for thirty people in one room, each with a second window.
const USUAL_PER_ADDRESS: u32 = 64;

#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Connections in all
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,
    /// Connections from one address, or one IPv6 /64
    #[arg(long, value_name = "N", default_value_t = USUAL_PER_ADDRESS, value_parser = value_parser!(u32).range(1..))]
    pub max_per_address: u32,
    /// Accounts in all, without guests
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub max_accounts: u32,
    /// New accounts from one address in an hour [default: 64, or --max-per-address if that is more]
    #[arg(long, value_name = "N")]
    max_new_accounts: Option<u32>,
    /// Time from connecting to starting a session, prompts included
    #[arg(long, value_name = "N", default_value_t = 120, value_parser = value_parser!(u32).range(1..))]
    pub login_seconds: u32,
    /// Time without a key press, unless watching a game
    #[arg(long, value_name = "N", default_value_t = 900, value_parser = value_parser!(u32).range(1..))]
    pub idle_seconds: u32,
    /// Bytes of input a second; ten seconds' worth may come at once
    #[arg(long, value_name = "N", default_value_t = 2048, value_parser = value_parser!(u32).range(64..))]
    pub max_input_rate: u32,
    /// Columns of a window that are drawn on
    #[arg(long, value_name = "N", default_value_t = 320, value_parser = value_parser!(u16).range(80..=1000))]
    pub max_columns: u16,
    /// Rows of a window that are drawn on
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u16).range(24..=500))]
    pub max_rows: u16,
    /// Saved games and replays for each player, in KiB
    #[arg(long, value_name = "N", default_value_t = 131_072, value_parser = value_parser!(u32).range(1..))]
    pub max_stored_kib: u32,
    /// Time that a match waits for a player who has dropped
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub grace_seconds: u32,
    /// Time from the warning of a stop to the stop
    #[arg(long, value_name = "N", default_value_t = 3)]
    pub warning_seconds: u32,
}

impl Limits {
    pub fn new_accounts_an_hour(&self) -> u32 {
        self.max_new_accounts.unwrap_or(self.max_per_address.max(USUAL_PER_ADDRESS))
    }

    pub fn share_bytes(&self) -> u64 {
        u64::from(self.max_stored_kib) << 10
    }

    pub fn idle_time(&self) -> Duration {
        Duration::from_secs(self.idle_seconds.into())
    }

    pub fn largest_window(&self) -> Size {
        Size::new(self.max_columns, self.max_rows)
    }
}

/// A leaky bucket for input.
pub struct Allowance {
    rate: f64,
    level: f64,
    measured_at: Instant,
}

impl Allowance {
    pub fn new(bytes_a_second: u32) -> Self {
        Self { rate: bytes_a_second.into(), level: 0.0, measured_at: Instant::now() }
    }

    pub fn admits(&mut self, bytes: usize) -> bool {
        let drained = std::mem::replace(&mut self.measured_at, Instant::now()).elapsed().as_secs_f64() * self.rate;
        self.level = (self.level - drained).max(0.0) + bytes as f64;
        self.level <= self.rate * BURST_SECONDS
    }
}
