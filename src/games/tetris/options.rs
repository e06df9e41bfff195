//! The options. Each is one entry here, which also says how it changes the [`Start`] of a game.
//!
//! An option that changes which results compete adds a part to the division. Parts are stored, so their order is fixed.

use strum::VariantNames;

use super::rules::{
    Difficulty, Goal, Gravity, MOST_SEATS, Pace, Pattern, Piece, Start, Strength, fumen, puzzle, read_queue,
};
use super::{drills, strengths};
use crate::{
    core::{Chance, Setup, named, number},
    interface::GameOption,
    ui::t,
};

pub const ENGINE: &str = "engine";
pub const PAGES: &str = "pages";
const MATCHES: &[&str] = &["versus", "two-player"];
/// The modes that set their own boards and pieces.
const SET_POSITIONS: &[&str] = &["puzzle", "drill"];

const PATTERN_STREAM: u64 = 5;

type Entry = GameOption<Start>;

#[derive(PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Switch {
    Off,
    On,
}

pub const OPTIONS: &[Entry] = &[
    Entry::one_of_the_words("difficulty", Difficulty::VARIANTS, |start, text| {
        start.difficulty = named(text)?;
        start.division.push(<&str>::from(start.difficulty).into());
        Ok(())
    })
    .only_in(&["items", "classic"])
    .default("normal")
    .help("Gravity and score factor")
    .dial(t!("Difficulty", "난이도")),
    Entry::one_of_the_words("difficulty", Strength::VARIANTS, |start, text| {
        start.opposition.strength = named(text)?;
        Ok(())
    })
    .only_in(&["versus"])
    .default("normal")
    .help("The computer's strength")
    .dial(t!("Computer", "컴퓨터"))
    .explained(strengths::explain)
    .suggested(strengths::suggest),
    // Earlier releases took the option in the other modes and ignored it, so stored games may have it.
    Entry::text("difficulty", "WORD", |_, _| Ok(())).except_in(&["items", "classic", "versus"]),
    // `--bot` stores the engine's name here.
    Entry::text(ENGINE, "NAME", |start, name| {
        start.opposition.is_engine = true;
        start.engine_name = Some(name.into());
        Ok(())
    })
    .only_in(&["versus"])
    .unranked_because(t!("Not ranked: a game against an engine", "엔진과의 대전은 순위에 오르지 않습니다"))
    .terms(&[("engine", t!("Engine", "엔진"))]),
    Entry::text("pace", "N", |start, text| {
        if let Some(pace) = Pace::read(text)? {
            start.opposition.chosen_pace = Some(pace);
            start.division.push(format!("pace-{}", pace.per_second()));
        }
        Ok(())
    })
    .only_in(&["versus"])
    .help("The computer's pieces a second: 0.5 to 5")
    .dial_with_steps(
        t!("Pieces/s", "초당 블록"),
        &["usual", "0.5", "1", "1.5", "2", "2.5", "3", "3.5", "4", "4.5", "5"],
    )
    .explained(|_| {
        t!(
            "How fast the computer plays. Each strength has a usual pace.",
            "컴퓨터가 블록을 놓는 속도입니다. 기본 속도는 실력마다 다릅니다."
        )
    })
    .terms(&[("usual", t!("Usual", "기본")), ("pace-", t!("{0} pieces/s", "초당 {0}개"))]),
    Entry::number(Setup::SEATS, 2..=MOST_SEATS as u32, |start, seats| {
        start.rules.seats = seats as usize;
        if seats > 2 {
            start.division.push(format!("seats-{seats}"));
        }
    })
    .only_in(&["versus"])
    .help("The players, of whom all but you are the computer")
    .dial(t!("Seats", "인원"))
    .explained(|_| {
        t!(
            "The last one standing wins. Your attacks go to each rival in turn.",
            "마지막까지 남으면 이깁니다. 공격은 상대들에게 차례로 돌아갑니다."
        )
    })
    .terms(&[("seats-", t!("{0} seats", "{0}인"))]),
    Entry::one_of_the_words("items", Switch::VARIANTS, |start, text| {
        if named::<Switch>(text)? == Switch::On {
            start.has_items = true;
            start.division.push("items".into());
        }
        Ok(())
    })
    .only_in(MATCHES)
    .help("Item blocks")
    .dial(t!("Items", "아이템"))
    .explained(|_| {
        t!(
            "Item blocks empty or blast your field, or add a row to your attack.",
            "아이템 블록은 내 필드를 비우거나 터뜨리고, 공격을 한 줄 늘려 줍니다."
        )
    })
    .terms(&[("items", t!("Items", "아이템")), ("on", t!("On", "켬")), ("off", t!("Off", "끔"))]),
    Entry::one_of_the_numbers("goal", &[20, 40, 100, 1000], |start, lines| {
        if start.rules.goal != Goal::Lines(lines) {
            start.rules.goal = Goal::Lines(lines);
            start.division.push(format!("lines-{lines}"));
        }
    })
    .only_in(&["sprint"])
    .default("40")
    .help("The lines to clear")
    .dial(t!("Lines", "줄 수"))
    .terms(&[("lines-", t!("{0} lines", "{0}줄"))]),
    Entry::one_of_the_numbers("goal", &[10, 18, 100], |start, rows| {
        start.rules.goal = Goal::Cheese(rows);
        start.division.push(format!("rows-{rows}"));
    })
    .only_in(&["cheese"])
    .default("10")
    .help("The garbage rows to dig through")
    .dial(t!("Rows", "방해 줄"))
    .terms(&[("rows-", t!("{0} rows", "방해 줄 {0}개"))]),
    Entry::number("level", 1..=15, |start, level| {
        start.rules.first_level = level;
        if level > 1 {
            start.division.push(format!("level-{level}"));
        }
    })
    .only_in(&["marathon"])
    .help("The starting level")
    .dial(t!("First level", "시작 레벨"))
    .terms(&[("level-", t!("From level {0}", "레벨 {0}부터"))]),
    Entry::number("first-to", 1..=99, |start, rounds| {
        start.rounds_to_win = rounds;
        if rounds > 1 {
            start.division.push(format!("first-to-{rounds}"));
        }
    })
    .only_in(MATCHES)
    .help("The rounds that win a match")
    .dial_with_steps(t!("First to", "선승"), &["1", "2", "3", "5", "7", "10"])
    .explained(|_| {
        t!("The match goes on until one side has won so many rounds.", "한쪽이 이만큼 먼저 이길 때까지 겨룹니다.")
    })
    .terms(&[("first-to-", t!("First to {0}", "{0}선승"))]),
    Entry::text("puzzle", "N", |start, text| {
        start.set_puzzle(number(text, 1..=puzzle::all().count())?);
        Ok(())
    })
    .only_in(&["puzzle"])
    .help("Which puzzle to play")
    .terms(&[("puzzle-", t!("No. {0}", "{0}번"))]),
    Entry::one_of_the_words("drill", &drills::IDS, |start, text| {
        let kind = drills::read(text)?;
        start.rules.goal = Goal::Drill(kind);
        start.division.push(kind.id().into());
        Ok(())
    })
    .only_in(&["drill"])
    .default("finesse")
    .help("What to practise")
    .dial(t!("Drill", "종목"))
    .explained(drills::explain)
    .terms(drills::NAMES),
    Entry::text("gravity", "none|N", |start, text| {
        let is_none = text.trim().eq_ignore_ascii_case("none");
        let level = if is_none { 0 } else { number(text, 0..=15).map_err(|_| "use none, or a level from 1 to 15")? };
        if level > 0 {
            start.rules.gravity = Gravity::ByLevel;
            start.rules.first_level = level;
            start.rules.top_level = level;
        }
        Ok(())
    })
    .only_in(&["training"])
    .help("Gravity: none, or that of a marathon's level, 1 to 15")
    .dial_with_steps(t!("Gravity", "중력"), &["none", "1", "3", "5", "8", "10", "12", "15"])
    .terms(&[("none", t!("None", "없음"))]),
    Entry::text("lines", "N", |start, text| {
        let most = start.rules.line_goal().map_or(1_000_000, |goal| goal - 1);
        start.lines = number(text, 0..=most)?;
        Ok(())
    })
    .except_in(SET_POSITIONS)
    .practice()
    .help("Start as if N lines were cleared"),
    Entry::text("board", "ROWS", |start, text| {
        start.board = fumen::read_stored_board(text)?;
        Ok(())
    })
    .except_in(SET_POSITIONS)
    .practice()
    .help("Start with these rows, top first, such as '##.#######/####L####.', or with a fumen")
    .form_field(
        t!("Board", "판"),
        t!(
            "A fumen or its URL, or rows from the top, such as ##.#######/####.#####",
            "테트보(fumen)나 그 주소, 또는 위에서부터 쓴 줄. 예: ##.#######/####.#####"
        ),
    ),
    Entry::text("queue", "PIECES", |start, text| {
        start.queue = if Pattern::is_in(text) {
            let order = text.parse::<Pattern>()?.draw(&mut Chance::new(start.seed, PATTERN_STREAM));
            order.into_iter().map(Piece::plain).collect()
        } else {
            read_queue(text)?.into()
        };
        Ok(())
    })
    .except_in(SET_POSITIONS)
    .practice()
    .help("Deal these first: I,T:line:2,O:double:0,all,box,weight, letters alone: TILJSZO, or one order of a pattern: T,*p4")
    .form_field(
        t!("Queue", "블록 순서"),
        t!("The first pieces, such as TILJSZO or T,box,I:line:0, or a pattern, such as T,[SZ]p2,*p4", "먼저 나올 블록이나 패턴. 예: TILJSZO 또는 T,box,I:line:0 또는 T,[SZ]p2,*p4"),
    ),
    Entry::text("hold", "PIECE", |start, text| {
        start.hold = Some(text.trim().parse()?);
        Ok(())
    })
    .except_in(SET_POSITIONS)
    .practice()
    .help("Start with this piece in hold")
    .form_field(t!("Hold", "홀드"), t!("One piece, such as T", "블록 하나. 예: T")),
    // `new_game.rs` stores a page's number and the whole fumen here, so that the player can step through its pages.
    Entry::text(PAGES, "TEXT", |start, text| {
        let (page, fumen) = text.split_once('+').ok_or("write a page's number, a + and a fumen")?;
        start.pages = Some((fumen.into(), number(page, 1..=usize::MAX)?));
        Ok(())
    })
    .only_in(&["training"]),
    // `new_game.rs` puts the page's board in place of this option, so no game ever starts with it.
    Entry::text("page", "N", |_, _| Err("a stored game holds the page's board, and not its number".into()))
        .except_in(SET_POSITIONS)
        .practice()
        .help("The page of the fumen to start from, counting from 1")
        .form_field(
            t!("Page", "페이지"),
            t!("The fumen's page to start from, counting from 1", "시작할 테트보 페이지. 1부터 셉니다"),
        ),
];
