//! Draws the pictures in docs/pictures from the real program.
//!
//!     cargo test --test pictures

mod support;

use support::*;
use vt100::{Cell, Color};

const CELL: (u16, u16) = (9, 18);
const PAPER: &str = "#16161a";
const INK: &str = "#dcdcdc";

fn colour(colour: Color, usual: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Idx(0) => [0; 3],
        Color::Idx(1..16) => [255; 3],
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(cube) => [(cube - 16) / 36, (cube - 16) / 6 % 6, (cube - 16) % 6].map(level),
        Color::Rgb(..) | Color::Default => return usual.into(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Lines and bars are shapes, because no font joins them up in every viewer.
fn shape(symbol: char, (x, y): (u16, u16)) -> Option<(String, u16)> {
    let arms = [("─━═╮╯┓┛╗╝", "h-4.5"), ("─━═╭╰┏┗╔╚", "h4.5"), ("│┃║╰╯┗┛╚╝", "v-9"), ("│┃║╭╮┏┓╔╗", "v9")];
    let lines: String = arms
        .iter()
        .filter(|(symbols, _)| symbols.contains(symbol))
        .map(|(_, arm)| format!("M{}.5 {}{arm}", x + 4, y + 9))
        .collect();
    match "▁▂▃▄▅▆▇█".chars().zip(1..).find(|(bar, _)| *bar == symbol) {
        Some((_, eighths)) => Some((format!("M{}.5 {}v-{}", x + 4, y + CELL.1, CELL.1 * eighths / 8), CELL.0)),
        None => (!lines.is_empty()).then(|| (lines, if "─│╭╮╰╯".contains(symbol) { 1 } else { 2 })),
    }
}

fn draw(cell: &Cell, (x, y): (u16, u16)) -> String {
    let (ink, paper) = (colour(cell.fgcolor(), INK), colour(cell.bgcolor(), PAPER));
    let (ink, paper) = if cell.inverse() { (paper, ink) } else { (ink, paper) };
    let width = CELL.0 * (1 + u16::from(cell.is_wide()));
    let back = format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{}" fill="{paper}"/>"#, CELL.1);
    let front = match cell.contents().trim().chars().next().map(|symbol| (symbol as u32, shape(symbol, (x, y)))) {
        Some((_, Some((path, thickness)))) => {
            format!(r#"<path d="{path}" stroke="{ink}" stroke-width="{thickness}"/>"#)
        }
        Some((code, None)) => {
            let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
            format!(r#"<text x="{x}" y="{}" fill="{ink}"{weight}>&#{code};</text>"#, y + 14)
        }
        None => String::new(),
    };
    if paper == PAPER { front } else { back + &front }
}

fn save(name: &str, screen: &mut Screen) -> std::io::Result<()> {
    let screen = screen.settle().emulator.screen();
    let row = |y: u16| {
        (0..80).filter_map(|x| Some(draw(screen.cell(y, x)?, ((x + 1) * CELL.0, y * CELL.1 + 9)))).collect::<String>()
            + "\n"
    };
    let (width, height, cells) = (82 * CELL.0, 25 * CELL.1, (0..24).map(row).collect::<String>());
    let style =
        r#"font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15" shape-rendering="crispEdges""#;
    let picture = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" {style}>\n\
        <rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>\n{cells}</svg>\n"
    );
    std::fs::write(format!("{}/docs/pictures/{name}.svg", env!("CARGO_MANIFEST_DIR")), picture)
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
        pty.send(pressed).see(&format!("Pieces {} ", state["pieces"]));
    }
    pty
}

fn main() -> std::io::Result<()> {
    let home = Home::new();
    home.write("settings.toml", "zombie.reveal = 0");
    save("menu-ko", home.play("--lang ko").see("도움말"))?;
    save("tetris", play_tetris(&home, "tetris --seed 5", 23).send(DOWN.repeat(4)))?;
    save("zombie", home.play("zombie --mode nightmare --seed 2").send(" a b a ").see("Day 4"))?;
    save(
        "raid",
        home.play("raid --mode gauntlet --seed 1 --name Mina --hp 100").send("221321222").see("Iron Crab").see_no("*"),
    )
}
