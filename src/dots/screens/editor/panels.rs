//! The forms for everything in a level but its board.

use super::draft::Draft;
use crate::dots::screens::{pieces, status};
use crate::dots::{Color, Goal, Level, Piece, Slot};
use crate::dots::{LARGEST_GOAL, LONGEST_LIMIT, SIDES, UNTITLED};
use crate::puzzle::{Grid, Size};
use crate::ui::{Icon, ROW, Rect, Ui, point};

const LONGEST_NAME: usize = 40;
const LONGEST_TIP: usize = 120;

pub fn rules(ui: &mut Ui, level: &mut Level, draft: &Draft, column: &mut Rect) {
    let size = level.layout.size();
    let [width, height] = [("Width", size.width), ("Height", size.height)].map(|(label, side)| {
        ui.stepped_field(label, side.into(), SIDES, column.row(ROW, 6.0)) as u16
    });
    // What shrinking cut off comes back.
    let (size, source) = (Size::new(width, height), |cell| draft.latest_with(cell));
    level.layout =
        Grid::from_fn(size, |cell| source(cell).map_or(Slot::Random, |old| old.layout[cell]));
    level.ice = Grid::from_fn(size, |cell| source(cell).map_or(0, |old| old.ice[cell]));
    for (label, limit) in [("Moves", &mut level.moves), ("Seconds", &mut level.seconds)] {
        *limit = optional(ui, label, *limit, LONGEST_LIMIT, column.row(ROW, 6.0));
    }
    level.loops ^= ui.switch("Loops", level.loops, column.row(ROW, 0.0));
    level.diagonals ^= ui.switch("Diagonals", level.diagonals, column.row(ROW, 0.0));
    ui.heading("Colours that fall", column);
    for (color, place) in Color::ALL.into_iter().zip(column.row(ROW, 8.0).columns(5, 4.0)) {
        let falls = level.colors.contains(&color);
        match (ui.tile(&format!("Falls: {}", color.key()), falls, place), falls) {
            (true, true) if level.colors.len() == 2 => ui.notice("A level needs 2 to 5 colours."),
            (true, true) => level.colors.retain(|&own| own != color),
            (true, false) => {
                level.colors.push(color);
                level.colors.sort();
            }
            (false, _) => {}
        }
        pieces::draw(ui, Piece::Dot(color), place.center(), if falls { 42.0 } else { 24.0 });
        if falls {
            ui.icon(
                Icon::Check,
                point(place.right() - 9.0, place.y + 10.0),
                9.0,
                ui.theme.highlight,
            );
        }
    }
}

/// A number for which 0 means none.
fn optional(ui: &mut Ui, label: &str, value: Option<u32>, most: u32, row: Rect) -> Option<u32> {
    let mut number = value.unwrap_or(0);
    ui.number_field(label, &mut number, most, row);
    (number > 0).then_some(number)
}

pub fn goals(ui: &mut Ui, level: &mut Level, column: &mut Rect) {
    for goal in Goal::all() {
        let mut row = column.row(ROW, 6.0);
        if row.w > 280.0 {
            status::draw_goal_icon(ui, goal, row.cut_left(34.0).center() - point(4.0, 0.0), 34.0);
        }
        let target = level.goals.iter().find(|&&(own, _)| own == goal).map(|&(_, target)| target);
        let label = goal.key()[..1].to_ascii_uppercase() + &goal.key()[1..];
        let target = match goal {
            Goal::Remove(Piece::Fire) if ui.switch("Put out all fire", target.is_some(), row) => {
                target.xor(Some(level.placed(Piece::Fire)))
            }
            Goal::Remove(Piece::Fire) => target,
            Goal::Score => optional(ui, &label, target, LARGEST_GOAL, row),
            _ => optional(ui, &label, target, LONGEST_LIMIT.max(level.target(goal)), row),
        };
        level.set_goal(goal, target);
    }
    ui.heading(if level.moves.is_some() { "Moves to spare" } else { "Seconds to spare" }, column);
    let mut stars = level.stars.unwrap_or_default();
    for (label, spare) in ["2 stars", "3 stars"].into_iter().zip(&mut stars) {
        ui.number_field(label, spare, LONGEST_LIMIT, column.row(ROW, 6.0));
    }
    if stars != level.stars.unwrap_or_default() {
        if stars[0] > level.stars.unwrap_or_default()[0] {
            stars[1] = stars[1].max(stars[0]);
        }
        level.stars = Some(stars).filter(|&stars| stars != [0, 0]);
    }
}

pub fn words(ui: &mut Ui, level: &mut Level, column: &mut Rect) {
    let mut name = if level.name == UNTITLED { String::new() } else { level.name.clone() };
    ui.text_field(["Name", UNTITLED], &mut name, LONGEST_NAME, column);
    level.name = if name.is_empty() { UNTITLED.into() } else { name };
    let mut tip = level.tip.take().unwrap_or_default();
    ui.text_field(["Tip", "Shown for the first moves"], &mut tip, LONGEST_TIP, column);
    level.tip = Some(tip).filter(|tip| !tip.is_empty());
}
