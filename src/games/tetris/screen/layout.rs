//! Where the wells and panels go, from a narrow window to a very large one.

use ratatui::layout::{Margin, Rect, Size};

use super::{
    awards::Awards,
    controls,
    drill::{About, ByPiece, Feedback},
    figures,
    item::Item,
    miniature::Miniature,
    notice::Notice,
    pace::{self, RivalPace, Splits},
    panels::{self, GarbageMeter, ItemList, ItemStrip, Note},
    puzzle::{NarrowPuzzleGoal, PuzzleGoal},
    tiles::Tiler,
    tray::Tray,
    view::History,
    well::Well,
    words,
};
use crate::{
    core::{Game, Seat},
    games::tetris::rules::{DrillKind, Tetris},
    interface::{Scene, Viewer},
    ui::{Surface, centred, take_columns, take_rows},
};

/// The width of the panels beside a solo well with the smallest tiles. Larger tiles get wider panels if there is room.
const WIDE: u16 = 27;
const WIDEST: u16 = 44;
const MINIATURES_ACROSS: u16 = 3;
/// A rival who is not at this keyboard shows only so many of the coming pieces, which leaves room for their pace.
const RIVALS_PREVIEWS: u16 = 3;
/// The height of a result between two wells.
const WIDE_RESULT_HEIGHT: u16 = 16;
/// The height of a result beside one well, in the smallest window.
const NARROW_RESULT_HEIGHT: u16 = 20;

pub fn smallest(game: &Tetris) -> Size {
    size(game, Tiler::SMALLEST_SIDE, Tray::size(1, Tiler::SMALLEST_SIDE).width)
}

/// The size of the whole layout, with tiles of `side` and side panels `flank` wide.
fn size(game: &Tetris, side: u16, flank: u16) -> Size {
    let well = Well::size(side);
    let width = match game.seats() {
        1 => 2 * flank + well.width,
        2 => 2 * (flank + 1 + well.width) + 2,
        _ => flank + 1 + well.width + MINIATURES_ACROSS * Miniature::SIZE.width,
    };
    Size::new(width, well.height)
}

pub fn draw(scene: &Scene<Tetris>, surface: &mut Surface, area: Rect) -> Rect {
    let game = scene.game;
    let fits = |tiler: &Tiler| {
        let tray = Tray::size(1, tiler.side).width;
        let flank = match scene.viewer {
            Viewer::Preview => tray / 2,
            _ if game.seats() > 1 => tray,
            _ => WIDE,
        };
        let needed = size(game, tiler.side, flank);
        tiler.side == Tiler::SMALLEST_SIDE || (needed.width <= area.width && needed.height <= area.height)
    };
    let Some(tiler) = Tiler::all(surface.look).find(fits) else { return Rect::ZERO };
    let flank = area.width.saturating_sub(Well::size(tiler.side).width) / 2;
    let seats: Vec<Seat> = [scene.lineup.own].into_iter().chain(scene.lineup.rivals()).collect();
    let name_width = |seat: Seat| {
        let is_miniature = seats.len() > 2 && seat != scene.lineup.own;
        let size = if is_miniature { Miniature::SIZE } else { Well::size(tiler.side) };
        usize::from(size.width) - 4
    };
    let title = |seat: &Seat| {
        if seats.len() > 1 { words::title(scene, *seat, name_width(*seat), surface.look) } else { String::new() }
    };
    let titles: Vec<String> = seats.iter().map(title).collect();
    let notices: Vec<Option<Notice>> =
        seats.iter().map(|seat| Notice::of(scene, *seat, seats.len() > 1 || flank < WIDE, tiler.look)).collect();
    let player = |(index, seat): (usize, &Seat)| {
        let well = Well { title: &titles[index], notice: notices[index].as_ref(), ..Well::of(scene, *seat, tiler) };
        (well, scene.view.of(*seat))
    };
    let players: Vec<(Well, &History)> = seats.iter().enumerate().map(player).collect();

    let area = centred(area, (area.width, Well::size(tiler.side).height));
    match players[..] {
        [(well, _)] if scene.viewer == Viewer::Preview => return sample(well, surface, area),
        [(well, history)] if flank >= WIDE => return solo(scene, well, history, flank, surface, area),
        _ if game.is_over() && players.len() > 2 => return wells_and_result(scene, &players[..1], surface, area),
        _ if game.is_over() => return wells_and_result(scene, &players, surface, area),
        [(well, history)] => narrow_solo(game, well, history, surface, area),
        [_, _] => versus(game, &players, surface, area),
        _ => room(&players, surface, area),
    }
    let fields: Vec<_> = scene.lineup.at_the_keyboard().into_iter().map(|seat| game.field_of(seat)).collect();
    let is_a_match_in_view = game.seats() > 1 && scene.viewer != Viewer::Paused;
    if is_a_match_in_view && let Some(item) = fields.iter().find_map(|field| Item::in_play(field)) {
        surface.show(ItemStrip(item), surface.rule);
    } else if shows_pace(game, surface) {
        pace::strip(game, &fields, surface);
    }
    Rect::ZERO
}

fn shows_pace(game: &Tetris, surface: &Surface) -> bool {
    controls::wants_stats(&game.rules, &surface.look.prefs)
        && game.rules.puzzle().is_none()
        && game.rules.drill().is_none()
}

/// Columns side by side in the middle of `area`. Fixed widths need no solver, which would slow the first frame.
fn across<const N: usize>(widths: [u16; N], mut area: Rect) -> [Rect; N] {
    let spare = area.width.saturating_sub(widths.iter().sum());
    take_columns(&mut area, spare.div_ceil(2));
    widths.map(|width| take_columns(&mut area, width))
}

/// Draws a solo game, and returns the area for the result, which replaces the queue.
fn solo(scene: &Scene<Tetris>, well: Well, history: &History, flank: u16, surface: &mut Surface, area: Rect) -> Rect {
    let [left, middle, right] = across([flank, Well::size(well.tiler.side).width, flank], area);
    let width = (WIDE * well.tiler.side / 2 + 2).min(WIDEST).min(flank);
    well.draw(surface, middle);
    left_of_solo(scene, well, history, surface, Rect { x: left.right() - width + 2, width: width - 2, ..left });
    if !scene.game.is_over() {
        right_of_solo(scene, well, history, surface, Rect { width, ..right });
    }
    Rect { width: flank.min(WIDEST), ..right }
}

fn left_of_solo(scene: &Scene<Tetris>, well: Well, history: &History, surface: &mut Surface, mut area: Rect) {
    let game = scene.game;
    let field = well.field;
    let tray = Tray::size(1, well.tiler.side);
    if !game.is_over() && game.rules.drill() != Some(DrillKind::Finesse) {
        let hold = take_rows(&mut area, tray.height);
        Tray::hold(well).draw(surface, Rect { x: hold.right() - tray.width, width: tray.width, ..hold });
    }
    area.width -= 1;
    if let Some(drill) = &field.drill {
        figures::draw(game, field, surface, &mut area);
        if drill.kind == DrillKind::Finesse {
            surface.show(ByPiece(drill.by_piece), take_rows(&mut area, drill.by_piece.len() as u16 + 2));
        }
        return surface.show(About::of(drill), area);
    }
    match game.rules.puzzle() {
        Some(puzzle) => return surface.show(PuzzleGoal::of(puzzle, field), area),
        None if game.is_over() && pace::is_on_the_result(game, surface.look) => {
            pace::panel(game, field, surface, &mut area)
        }
        None if game.is_over() => pace::clears_panel(field, surface, &mut area),
        None => figures::draw(game, field, surface, &mut area),
    }
    match game.rules.race_length() {
        Some(goal) => {
            surface.show(Splits { goal, own: field.stats.splits.clone(), best: scene.view.best_splits.clone() }, area)
        }
        None if game.is_over() && history.awards.is_empty() => {}
        None => surface.show(Awards::of(field, &history.awards), area),
    }
}

fn right_of_solo(scene: &Scene<Tetris>, well: Well, history: &History, surface: &mut Surface, mut area: Rect) {
    let game = scene.game;
    let field = well.field;
    let queue = Tray::size(5, well.tiler.side);
    let mut beside = take_rows(&mut area, queue.height);
    Tray::next(well).draw(surface, take_columns(&mut beside, queue.width));
    take_columns(&mut beside, 1);
    let shows_pace = shows_pace(game, surface);
    if shows_pace && beside.width >= pace::PANEL_WIDTH {
        pace::panel(game, field, surface, &mut beside);
    } else if shows_pace {
        pace::strip(game, &[field], surface);
    }
    if game.start.has_items && beside.width >= ItemList::SIZE.width && beside.height >= ItemList::SIZE.height {
        surface.show(ItemList, beside);
    }
    take_columns(&mut area, 1);
    if let Some(drill) = &field.drill {
        return surface.show(Feedback::of(drill, field, surface.look), area);
    }
    // The beginners' modes do not point out finesse faults.
    let fault = if shows_pace && game.rules.counts_feats { history.fault } else { None };
    surface.show(Note::of(well, scene.view.coming.or(fault)), area);
}

fn sample(well: Well, surface: &mut Surface, area: Rect) -> Rect {
    let side = well.tiler.side;
    let tray = Tray::size(1, side);
    let [middle, mut right] = across([Well::size(side).width, tray.width], area);
    well.draw(surface, middle);
    Tray::hold(well).draw(surface, take_rows(&mut right, tray.height));
    let queue = (1..=5).map(|count| Tray::size(count, side)).rfind(|queue| queue.height <= right.height);
    Tray::next(well).draw(surface, take_rows(&mut right, queue.unwrap_or_default().height));
    Rect::ZERO
}

fn narrow_solo(game: &Tetris, well: Well, history: &History, surface: &mut Surface, area: Rect) {
    let Well { tiler, field, .. } = well;
    let [tray, queue] = [1, 5].map(|count| Tray::size(count, tiler.side));
    let [mut left, middle, right] = across([tray.width, Well::size(tiler.side).width, tray.width], area);
    well.draw(surface, middle);
    Tray::hold(well).draw(surface, take_rows(&mut left, tray.height));
    Tray::next(well).draw(surface, Rect { height: queue.height, ..right });
    match game.rules.puzzle() {
        Some(puzzle) => surface.show(NarrowPuzzleGoal(PuzzleGoal::of(puzzle, field)), left.inner(Margin::new(1, 0))),
        None => figures::stacked(game, field, surface, left),
    }
    if field.drill.is_none() {
        panels::latest_award(well, &history.awards, surface, middle);
    }
}

fn versus(game: &Tetris, players: &[(Well, &History)], surface: &mut Surface, area: Rect) {
    let side = players[0].0.tiler.side;
    let tray = Tray::size(1, side).width;
    let width = Well::size(side).width;
    let [own_flank, own_meter, own_well, _, rival_well, rival_meter, rival_flank] =
        across([tray, 1, width, 2, width, 1, tray], area);
    let rival_pace = if game.rules.is_on_one_keyboard { None } else { Some(RivalPace::of(game, players[1].0.field)) };
    player_in_a_match(players[0], None, [own_flank, own_meter, own_well], surface);
    player_in_a_match(players[1], rival_pace, [rival_flank, rival_meter, rival_well], surface);
}

fn room(players: &[(Well, &History)], surface: &mut Surface, area: Rect) {
    let side = players[0].0.tiler.side;
    let rivals = players.len() as u16 - 1;
    let size = Miniature::SIZE;
    let columns = if rivals > MINIATURES_ACROSS { rivals.div_ceil(2) } else { rivals };
    let [flank, meter, well, others] =
        across([Tray::size(1, side).width, 1, Well::size(side).width, columns * size.width], area);
    player_in_a_match(players[0], None, [flank, meter, well], surface);
    let grid = centred(others, (others.width, rivals.div_ceil(columns) * size.height));
    for (index, (well, _)) in (0..).zip(&players[1..]) {
        let corner = (grid.x + index % columns * size.width, grid.y + index / columns * size.height);
        surface.show(Miniature::of(*well), Rect::from((corner.into(), size)));
    }
}

fn player_in_a_match(
    (well, history): (Well, &History),
    pace: Option<RivalPace>,
    [mut flank, meter, middle]: [Rect; 3],
    surface: &mut Surface,
) {
    let Well { tiler, field, .. } = well;
    let previews = if pace.is_some() { RIVALS_PREVIEWS } else { 5 };
    let [tray, queue] = [1, previews].map(|count| Tray::size(count, tiler.side));
    well.draw(surface, middle);
    Tray::hold(well).draw(surface, take_rows(&mut flank, tray.height));
    Tray::next(well).draw(surface, take_rows(&mut flank, queue.height));
    if let Some(pace) = pace {
        surface.show(pace, take_rows(&mut flank, RivalPace::HEIGHT + 2).inner(Margin::new(1, 1)));
    }
    figures::of_match(field, surface, flank);
    surface.show(GarbageMeter::of(well), meter);
    panels::latest_award(well, &history.awards, surface, middle);
}

/// Draws a finished game without its side panels, to make room for the result. Returns the result's area.
fn wells_and_result(scene: &Scene<Tetris>, players: &[(Well, &History)], surface: &mut Surface, area: Rect) -> Rect {
    let width = Well::size(players[0].0.tiler.side).width;
    let rival_width = if players.len() > 1 { width } else { 0 };
    let result_width = area.width.saturating_sub(width + rival_width).min(WIDEST);
    let [own, result, rival] = across([width, result_width, rival_width], area);
    for ((well, _), place) in players.iter().zip([own, rival]) {
        well.draw(surface, place);
    }
    let look = surface.look;
    let summary = match players {
        [(first, _), (second, _)] => {
            let [first_name, second_name] = words::sides(scene, look);
            let sides = [(first_name.as_str(), first.field), (second_name.as_str(), second.field)];
            pace::comparison(scene.game, sides, result.width, look)
        }
        _ => pace::summary(scene.game, players[0].0.field, result.width, look),
    };
    let card_height = if players.len() > 1 { WIDE_RESULT_HEIGHT } else { NARROW_RESULT_HEIGHT };
    let rows = (summary.len() as u16).min(result.height.saturating_sub(card_height));
    let card = Rect { height: result.height - rows, ..result };
    surface.lines(Rect { y: card.bottom(), height: rows, ..result }, summary);
    card
}
