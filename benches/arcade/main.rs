//! Loads `sampan serve` on loopback: each player plays Tetris at five keys a second for a minute, and starts a new game
//! after each loss. A tenth of them are in matches, and a twentieth as many more watch those or sit in the lobby.
//!
//!     cargo bench --bench arcade -- 50 500 2000
//!     cargo bench --bench arcade -- 2000 /path/to/another/sampan
//!
//! A number is a count of players. A path is another build, which gets the same load.

mod plan;
mod player;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::{sync::Arc, time::Duration};

use plan::Plan;
use player::{BEAT, Player, Report};
use support::*;
use tokio::time::Instant;

const LENGTH: Duration = Duration::from_secs(60);
/// Matches begin with a count of 3 s.
const SETTLING: Duration = Duration::from_secs(4);
const MOST_PLAYERS: usize = 8000;
/// The solo players' games differ in length, so that they do not all end at once.
const SOLO_PLANS: u32 = 60;
/// The lobby is the eighth entry from the end of the menu.
const TO_THE_LOBBY: &str = "kkkkkkkk\r";
/// Home, and Enter. The lobby opens on a waiting player, whom somebody else may accept first.
const PLAY_ANYONE: &str = "\x1b[H\r";
const HEADINGS: &str =
    "players  median ms  p99 ms  most ms  KiB each  lost  server us  load us  keys a drop  games  lines";

/// What one connection does. An onlooker has no plan.
struct Part {
    plan: Option<Arc<Plan>>,
    /// The keys that lead from the menu to the part's place.
    way_in: String,
}

fn cast(players: usize, solo_plans: &[Arc<Plan>]) -> Vec<Part> {
    let mut parts = Vec::new();
    let match_plan = Arc::new(Plan::for_a_match());
    for _ in 0..players / 20 * 2 {
        parts.push(Part { plan: Some(match_plan.clone()), way_in: format!("{TO_THE_LOBBY}{PLAY_ANYONE}") });
    }
    for plan in solo_plans.iter().cycle().take(players - parts.len()) {
        parts.push(Part { plan: Some(plan.clone()), way_in: String::new() });
    }
    for onlooker in 0..players / 20 {
        let to_a_match = if onlooker % 2 == 0 { "j".repeat(onlooker + 1) + "\t" } else { String::new() };
        parts.push(Part { plan: None, way_in: format!("{TO_THE_LOBBY}{to_a_match}") });
    }
    parts
}

fn sit_down(server: &Server, connection: &Connection, part: &Part) -> Player {
    let command = part.plan.as_ref().map_or("", |plan| &plan.command);
    let channel = server.runtime.block_on(connection.start(command)).expect("a session");
    server.runtime.block_on(channel.data_bytes(part.way_in.clone())).expect("a way in");
    Player::new(channel)
}

/// Runs one load, and prints its row of the table.
fn load(program: &str, players: usize, solo_plans: &[Arc<Plan>]) {
    let parts = cast(players, solo_plans);
    let everybody = parts.len();
    let home = Home::new();
    let limits = format!("--max-connections {everybody} --max-per-address {everybody} --login-seconds 600");
    let line = Home::line(&format!("serve --listen 127.0.0.1:0 {limits}")).replace(SAMPAN, program);
    let server = Server::start_with(&home, &line);
    let empty_kib = server.resident_kib();

    let log_in = |number| server.connect().log_in(&format!("p{number}"), Some(&format!("{number}"))).expect("a login");
    let connections: Vec<Connection> = (0..everybody).map(log_in).collect();
    let seated: Vec<Player> =
        connections.iter().zip(&parts).map(|(link, part)| sit_down(&server, link, part)).collect();
    let start = Instant::now() + SETTLING;
    let end = start + LENGTH;
    let mut tasks = Vec::new();
    for (number, (player, part)) in seated.into_iter().zip(parts).enumerate() {
        let own_start = start + BEAT.mul_f64(number as f64 / players as f64);
        tasks.push(match part.plan {
            Some(plan) => server.runtime.spawn(player.play(plan, own_start, end)),
            None => server.runtime.spawn(player.look_on(end)),
        });
    }

    std::thread::sleep(start - Instant::now());
    let programs = [server.pid(), std::process::id()];
    let before = programs.map(processor_time);
    std::thread::sleep(LENGTH);
    let after = programs.map(processor_time);
    let kib = (server.resident_kib() - empty_kib) / everybody as u64;
    let reports: Vec<Report> = tasks.into_iter().filter_map(|task| server.runtime.block_on(task).ok()?).collect();

    let times: Vec<f64> = reports.iter().flat_map(|report| report.times.clone()).collect();
    let [median, p99, most] = [50, 99, 100].map(|share| percentile(share, times.clone()));
    let [server_us, load_us] = [0, 1].map(|which| (after[which] - before[which]).as_micros() / times.len() as u128);
    let lost = everybody - reports.len();
    let keys_a_drop = times.len() as f64 / reports.iter().map(|report| report.hard_drops as f64).sum::<f64>();
    let games: usize = reports.iter().map(|report| report.games_ended).sum();
    let lines = home.number("SELECT coalesce(sum(details ->> 'lines'), 0) FROM results");
    print!("{players:7}{median:11.2}{p99:8.2}{most:9.1}{kib:10}{lost:6}");
    println!("{server_us:11}{load_us:9}{keys_a_drop:13.1}{games:7}{lines:7}");
}

/// The time that all the threads of a process have run, in the kernel too.
fn processor_time(pid: u32) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).expect("a process");
    TICK * stat.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2).flat_map(str::parse::<u32>).sum()
}

fn main() {
    let mut counts = Vec::new();
    let mut programs = vec![SAMPAN.to_string()];
    for argument in arguments() {
        match argument.parse() {
            Ok(count @ 1..=MOST_PLAYERS) => counts.push(count),
            Ok(_) => panic!("use 1 to {MOST_PLAYERS} players"),
            Err(_) => programs.push(argument),
        }
    }
    if counts.is_empty() {
        counts = vec![50, 500];
    }
    let solo_plans: Vec<Arc<Plan>> = (1..=SOLO_PLANS).map(|seed| Plan::solo(seed, seed as usize).into()).collect();
    for program in programs {
        println!("{program}\n{HEADINGS}");
        for players in &counts {
            load(&program, *players, &solo_plans);
        }
    }
}
