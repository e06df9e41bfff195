//! Loads `sampan serve` on loopback: each player is in Tetris, and presses five keys a second for a minute.
//!
//!     cargo bench --bench arcade -- 50 500

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Duration;

use russh::{Channel, ChannelMsg, client::Msg};
use support::*;
use tokio::time::{Instant, timeout_at};

const BEAT: Duration = Duration::from_millis(200);
const PRESSES: u32 = 300;
const MOST_PLAYERS: u32 = 8000;
const GIVE_UP_AFTER: Duration = Duration::from_secs(5);

/// Waits for output. False means that the time ran out, and nothing that the session is gone.
async fn output_by(channel: &mut Channel<Msg>, deadline: Instant) -> Option<bool> {
    loop {
        match timeout_at(deadline, channel.wait()).await {
            Ok(Some(ChannelMsg::Data { .. })) => return Some(true),
            Ok(Some(_)) => {}
            Ok(None) => return None,
            Err(_) => return Some(false),
        }
    }
}

/// The time from when each key was due to the next output, so a load generator that falls behind counts too.
async fn play(mut channel: Channel<Msg>, start: Instant) -> Option<Vec<f64>> {
    let mut times = Vec::new();
    for (press, key) in (0..PRESSES).zip([LEFT, RIGHT].iter().cycle()) {
        let due = start + BEAT * press;
        while output_by(&mut channel, due).await? {}
        channel.data_bytes(key.as_bytes()).await.ok()?;
        output_by(&mut channel, due + GIVE_UP_AFTER).await?;
        times.push(milliseconds(due.elapsed()));
    }
    Some(times)
}

fn load(players: u32) {
    let home = Home::new();
    let server =
        Server::start(&home, &format!("--max-connections {players} --max-per-address {players} --login-seconds 600"));
    let empty = server.resident_kib();
    let log_in =
        |number: u32| server.connect().log_in(&format!("p{number}"), Some(&number.to_string())).expect("a login");
    let connections: Vec<Connection> = (0..players).map(log_in).collect();
    let start = Instant::now() + Duration::from_millis(1000 + 3 * u64::from(players));
    let begin = |(number, connection): (u32, &Connection)| {
        let channel = server.runtime.block_on(connection.start("tetris --mode classic")).expect("a session");
        server.runtime.spawn(play(channel, start + BEAT * number / players))
    };
    let games: Vec<_> = (0..).zip(&connections).map(begin).collect();
    let kept: Vec<Vec<f64>> = games.into_iter().filter_map(|game| server.runtime.block_on(game).ok()?).collect();
    let [median, p99, most] = [50, 99, 100].map(|share| percentile(share, kept.concat()));
    let (lost, memory) = (players as usize - kept.len(), (server.resident_kib() - empty) / u64::from(players));
    println!("{players:7}{median:11.2}{p99:9.2}{most:9.1}{memory:14}{lost:6}");
}

fn main() {
    let counts: Vec<u32> = arguments().iter().map(|count| count.parse().expect("a number of players")).collect();
    assert!(counts.iter().all(|count| (1..=MOST_PLAYERS).contains(count)), "use 1 to {MOST_PLAYERS} players");
    println!("players  median ms   p99 ms  most ms  KiB a player  lost");
    if counts.is_empty() { vec![50, 500] } else { counts }.into_iter().for_each(load);
}
