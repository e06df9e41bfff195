//! The breakdown of a day's effects, and the log of past days.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Rect,
    },
    text::{Line, Span},
    widgets::{Row, Table},
};

use super::{
    effects,
    rules::{Report, Rules},
    story,
};
use crate::{
    games::zombie::{
        screen::{
            effects::{BITE, CHOICE, HUNGER, spans},
            references::LOG,
        },
        world::Stat,
    },
    ui::{Ink, Look, Surface, Text, t},
};

const WIDE_LOG: u16 = 66;
/// The widths of the hunger and bite columns.
const NIGHT_COLUMN_WIDTHS: [u16; 2] = [8, 13];
const EARLIER: Text = t!("Earlier", "지난 일");

/// A day's effects, grouped by cause.
pub fn account(report: &Report, rules: &Rules, look: &Look) -> impl Iterator<Item = (Text, Vec<Span<'static>>)> {
    let causes = [
        (CHOICE, effects::at_once(report.card, report.pick, rules, look)),
        (EARLIER, landed(report, look)),
        (HUNGER, hunger(report, look)),
        (BITE, bite(report, look)),
    ];
    causes.into_iter().filter(|(_, effect)| !effect.is_empty())
}

fn landed(report: &Report, look: &Look) -> Vec<Span<'static>> {
    report.landed.iter().flatten().flat_map(|consequence| spans(consequence.effect, look)).collect()
}

fn hunger(report: &Report, look: &Look) -> Vec<Span<'static>> {
    spans(&[(Stat::Hp, -report.starvation), (Stat::Food, -report.eaten)], look)
}

fn bite(report: &Report, look: &Look) -> Vec<Span<'static>> {
    spans(&[(Stat::Infection, report.infection)], look)
}

/// Draws the log, newest day first. A delayed consequence has its own row. A narrow log omits hunger and the bite.
pub fn log(reports: &[Report], rules: &Rules, surface: &mut Surface, area: Rect) {
    let look = surface.look;
    let inside = surface.section(area, surface.look.say(LOG));
    let day_width = reports.last().map_or(0, |report| report.day.to_string().len()).max(2) as u16;
    let mut widths = vec![Length(day_width), Fill(1)];
    let mut choice_width = inside.width.saturating_sub(day_width + 1);
    if inside.width >= WIDE_LOG {
        widths.extend(NIGHT_COLUMN_WIDTHS.map(Length));
        choice_width -= NIGHT_COLUMN_WIDTHS.iter().map(|width| width + 1).sum::<u16>();
    }
    let rows = reports.iter().rev().take(inside.height.into()).flat_map(|report| {
        let day = vec![look.span(Ink::Dim, report.day.to_string())];
        let mut choice = effects::at_once(report.card, report.pick, rules, look);
        let name = look.dim(story::card(report.card).name);
        let has_room = choice.iter().chain([&name]).map(Span::width).sum::<usize>() <= choice_width.into();
        if has_room {
            choice.push(name);
        }
        let cells = [day, choice, hunger(report, look), bite(report, look)];
        let earlier = report.landed.iter().flatten().map(|consequence| {
            let cause = look.span(Ink::Warn, format!("{}: ", look.say(story::card(consequence.card).name)));
            Row::new([Line::default(), [vec![cause], spans(consequence.effect, look)].concat().into()])
        });
        std::iter::once(Row::new(cells.map(Line::from))).chain(earlier)
    });
    surface.draw(Table::new(rows, widths), inside);
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::interface::FromSetup;
    use crate::{
        core::Setup,
        games::zombie::{
            basic::rules::{Basic, Card},
            days::Days,
            world::Pick,
        },
        ui::{Capabilities, Prefs},
    };

    #[test]
    fn a_day_of_three_digits_is_whole() {
        let survivor = Days::<Basic>::start(&Setup::new("zombie", "endless", 1)).unwrap().world.survivor;
        let report = Report { day: 123, ..survivor.after(Card::Truck, Pick::B).1 };
        let look = Look::new(Prefs::default(), Capabilities::default());
        let area = Rect::new(0, 0, 46, 2);
        let mut buffer = Buffer::empty(area);
        log(&[report], survivor.rules, &mut Surface::new(&look, &mut buffer), area);
        assert_eq!((0..10).map(|x| buffer[(x, 1)].symbol()).collect::<String>(), "123 HP +10");
    }
}
