//! Counts connections, in all and by address, and the accounts that each address opens.

use std::{
    collections::VecDeque,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Weak},
    time::{Duration, Instant},
};

use super::Limits;

/// A connection counts for as long as it holds this.
pub type Pass = Arc<IpAddr>;

#[derive(Default)]
pub struct Admissions {
    passes: Vec<Weak<IpAddr>>,
}

/// The address that the limits apply to. An IPv6 address counts as its /64, since one household has all of that.
fn origin(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Admissions {
    /// A pass, or the reason for a refusal.
    pub fn admit(&mut self, address: IpAddr, limits: &Limits) -> Result<Pass, String> {
        let pass = Arc::new(origin(address));
        let passes = &mut self.passes;
        passes.retain(|held| held.strong_count() > 0);
        if passes.len() >= limits.max_connections as usize {
            return Err(format!(
                "The arcade is full: its limit is {} connections. Try again soon.",
                limits.max_connections
            ));
        }
        let from_this_address = passes.iter().filter_map(Weak::upgrade).filter(|held| *held == pass).count();
        if from_this_address >= limits.max_per_address as usize {
            return Err(format!("Too many connections from your address: the limit is {}.", limits.max_per_address));
        }
        passes.push(Arc::downgrade(&pass));
        Ok(pass)
    }
}

/// Where the last hour's new accounts came from.
#[derive(Default)]
pub struct RecentAccounts(VecDeque<(Instant, IpAddr)>);

impl RecentAccounts {
    pub fn admit(&mut self, address: IpAddr, most_an_hour: u32) -> bool {
        self.0.retain(|(at, _)| at.elapsed() < Duration::from_hours(1));
        let has_room = self.0.iter().filter(|(_, from)| *from == origin(address)).count() < most_an_hour as usize;
        if has_room {
            self.0.push_back((Instant::now(), origin(address)));
        }
        has_room
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_of_one_household_count_together() {
        let origin = |address: &str| origin(address.parse().unwrap());
        assert_eq!(origin("2001:db8::1"), origin("2001:db8::ffff:2"));
        assert_ne!(origin("2001:db8::1"), origin("2001:db8:0:1::1"));
        assert_eq!(origin("::ffff:192.0.2.1"), origin("192.0.2.1"));
    }
}
