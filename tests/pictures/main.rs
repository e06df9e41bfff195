//! Draws the pictures in docs/pictures from the real program.
//!
//!     cargo test --test pictures

#[path = "../support/mod.rs"]
mod support;
mod svg;

use std::time::{Duration, Instant};

use support::*;
use svg::Film;

/// The smallest window in which all three games are drawn larger.
const FILM_WINDOW: (u16, u16) = (104, 34);
/// Output that follows within this time belongs to the same frame.
const ONE_FRAME: Duration = Duration::from_millis(8);
const STACK: &str = "###......./##...#####/###.######/#########./#########./#########./#########./.#########";

fn save(name: &str, film: &Film) -> std::io::Result<()> {
    std::fs::write(format!("{}/docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR")), film.svg())
}

fn still(name: &str, screen: &mut Screen) -> std::io::Result<()> {
    let mut film = Film::default();
    screen.listen(Duration::from_millis(600));
    film.add(screen.emulator.screen(), Duration::ZERO);
    save(name, &film)
}

/// Presses each key, and films for so many milliseconds after it.
fn shoot(film: &mut Film, home: &Home, game: &str, steps: &[(&str, u64)]) {
    let mut pty = Pty::start(home, &Home::line(game), FILM_WINDOW);
    pty.see("? help").settle();
    // Drawing takes long enough to look like a slow link, so it waits until the scene is over.
    let mut shots = vec![(Instant::now(), pty.emulator.screen().clone())];
    for (key, wait) in steps {
        let end = Instant::now() + Duration::from_millis(*wait);
        pty.send(key);
        while let Ok(at) = pty.pump(end) {
            while pty.listen(ONE_FRAME) > 0 {}
            shots.push((at, pty.emulator.screen().clone()));
        }
    }
    let ends = shots.iter().skip(1).map(|(at, _)| *at).chain([Instant::now()]);
    shots.iter().zip(ends).for_each(|((start, screen), end)| film.add(screen, end - *start));
}

fn trailer(home: &Home) -> Film {
    let mut film = Film::default();
    let raid = [("", 900), ("2", 1000), ("2", 1300)];
    shoot(&mut film, home, "raid --seed 3 --boss-hp 100 --name Mina --hp 120", &raid);
    let fall = DOWN.repeat(4);
    let spin = [
        ("", 400),
        ("x", 150),
        (LEFT, 150),
        (&fall, 70),
        (&fall, 70),
        (&fall, 70),
        (&fall, 200),
        ("x", 250),
        (" ", 1100),
    ];
    let four_rows = [("x", 120), (&RIGHT.repeat(2), 90), (&RIGHT.repeat(2), 300), (" ", 1300)];
    let game = format!("tetris --mode marathon --seed 5 --board '{STACK}' --queue T,I");
    shoot(&mut film, home, &game, &[spin.as_slice(), &four_rows].concat());
    shoot(&mut film, home, "zombie --mode nightmare --seed 2", &[("", 900), (" ", 1500), (DOWN, 1000)]);
    film
}

/// Lets the built-in player place some pieces, by pressing the keys that its script chose.
fn play_tetris(home: &Home, game: &str, pieces: usize) -> Pty {
    let keys =
        [("left", LEFT), ("right", RIGHT), ("cw", "x"), ("ccw", "z"), ("flip", "a"), ("hold", "c"), ("hard", " ")];
    let mut pty = home.play(game);
    for state in home.pipe(&format!("script {game}"), "auto\n".repeat(pieces)).json() {
        let actions = state["actions"].as_array().into_iter().flatten();
        let pressed: String =
            actions.filter_map(|action| Some(keys.iter().find(|(name, _)| action == name)?.1)).collect();
        let pieces = if game.contains("--lang ko") { "블록" } else { "Pieces" };
        pty.send(pressed).see(&format!("{pieces} {} ", state["pieces"]));
    }
    pty
}

fn main() -> std::io::Result<()> {
    let home = Home::new().with("COLORTERM", "truecolor");
    home.write("settings.toml", "zombie.reveal = 0");
    still("menu-ko", home.play("--lang ko").see("도움말"))?;
    still("tetris", play_tetris(&home, "tetris --seed 5", 23).send(DOWN.repeat(4)))?;
    still("zombie", home.play("zombie --mode nightmare --seed 2").send(" a b a ").see("Day 4"))?;
    let campaign = "zombie --mode campaign --seed 1 --deck dog,girl,hardware";
    still("campaign", home.play(campaign).send(" a a a").see("Day 4").see("Where to?"))?;
    still("raid", home.play("raid --mode gauntlet --seed 1 --name Mina --hp 100").send("221321222").see("Iron Crab"))?;
    let expedition = "raid --mode expedition --seed 11 --name Mina --hp 130";
    let to_a_group = "221t231t1231123141".replace('t', "\t");
    still("expedition", home.play(expedition).send(&to_a_group).see("Marsh Eel hit you"))?;
    still("expedition-ko", home.play(&format!("{expedition} --lang ko")).send(&to_a_group).see("늪 장어는"))?;
    still("tetris-ko", play_tetris(&home, "tetris --seed 5 --lang ko", 23).send(DOWN.repeat(4)))?;
    still("zombie-ko", home.play("zombie --mode nightmare --seed 2 --lang ko").send(" a b a ").see("4일째"))?;
    save("trailer", &trailer(&home))
}
