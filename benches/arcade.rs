//! Loads `sampan serve` on loopback: each player is in Tetris, and presses five keys a second for a minute.
//! A tenth of them are in matches, and a twentieth as many more watch those or sit in the lobby.
//!
//!     cargo bench --bench arcade -- 50 500 2000

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Duration;

use russh::{Channel, ChannelMsg, client::Msg};
use support::*;
use tokio::time::{Instant, timeout_at};

const BEAT: Duration = Duration::from_millis(200);
const PRESSES: u32 = 300;
const MOST_PLAYERS: u32 = 8000;
const TO_THE_LOBBY: &str = "jjj\r";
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

async fn look_on(mut channel: Channel<Msg>, end: Instant) -> Option<Vec<f64>> {
    while output_by(&mut channel, end).await? {}
    Some(Vec::new())
}

/// A command, and the keys that lead on from it.
fn way_in(number: u32, players: u32) -> (&'static str, String) {
    match number.checked_sub(players) {
        None if number < players / 20 * 2 => ("", format!("{TO_THE_LOBBY}\r")),
        None => ("tetris --mode classic", String::new()),
        Some(onlooker) if onlooker % 2 == 0 => ("", format!("{TO_THE_LOBBY}{}\t", "j".repeat(onlooker as usize + 1))),
        Some(_) => ("", TO_THE_LOBBY.into()),
    }
}

fn load(players: u32) {
    let (home, everybody) = (Home::new(), players + players / 20);
    let server = Server::start(
        &home,
        &format!("--max-connections {everybody} --max-per-address {everybody} --login-seconds 600"),
    );
    let empty = server.resident_kib();
    let log_in =
        |number: u32| server.connect().log_in(&format!("p{number}"), Some(&number.to_string())).expect("a login");
    let connections: Vec<Connection> = (0..everybody).map(log_in).collect();
    let start = Instant::now() + Duration::from_millis(4000 + 5 * u64::from(everybody));
    let begin = |(number, connection): (u32, &Connection)| {
        let (command, keys) = way_in(number, players);
        let channel = server.runtime.block_on(connection.start(command)).expect("a session");
        server.runtime.block_on(channel.data_bytes(keys)).expect("a way in");
        match number < players {
            true => server.runtime.spawn(play(channel, start + BEAT * number / players)),
            false => server.runtime.spawn(look_on(channel, start + BEAT * PRESSES)),
        }
    };
    let sessions: Vec<_> = (0..).zip(&connections).map(begin).collect();
    std::thread::sleep(start - Instant::now());
    let programs = [server.pid(), std::process::id()];
    let before = programs.map(processor_time);
    std::thread::sleep(BEAT * PRESSES);
    let memory = (server.resident_kib() - empty) / u64::from(everybody);
    let [own, load] =
        [0, 1].map(|which| ((processor_time(programs[which]) - before[which]) / (players * PRESSES)).as_micros());
    let kept: Vec<Vec<f64>> =
        sessions.into_iter().filter_map(|session| server.runtime.block_on(session).ok()?).collect();
    let [median, p99, most] = [50, 99, 100].map(|share| percentile(share, kept.concat()));
    let lost = everybody as usize - kept.len();
    println!("{players:7}{median:11.2}{p99:9.2}{most:9.1}{memory:15}{lost:6}{own:17}{load:15}");
}

/// Of all its threads, in the kernel too.
fn processor_time(pid: u32) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).expect("a process");
    TICK * stat.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2).flat_map(str::parse::<u32>).sum()
}

fn main() {
    let counts: Vec<u32> = arguments().iter().map(|count| count.parse().expect("a number of players")).collect();
    assert!(counts.iter().all(|count| (1..=MOST_PLAYERS).contains(count)), "use 1 to {MOST_PLAYERS} players");
    println!("players  median ms   p99 ms  most ms  KiB a session  lost  server us a key  load us a key");
    if counts.is_empty() { vec![50, 500] } else { counts }.into_iter().for_each(load);
}
