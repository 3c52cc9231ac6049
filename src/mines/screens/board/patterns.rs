//! A small picture of each pattern, for its cards.

use super::draw_number;
use crate::mines::Tile;
use crate::mines::solver::{Pattern, PatternName};
use crate::ui::{Canvas, Icon, Rect};

/// In pixels.
const LARGEST_CELL: f32 = 40.0;

/// In the letters of a position, with a space where nothing is drawn.
fn rows(pattern: Pattern) -> &'static [&'static str] {
    match (pattern.name, pattern.is_reduced) {
        (PatternName::OneOne, false) => &["###", "11 "],
        (PatternName::OneOne, true) => &["F###", " 21 "],
        (PatternName::OneTwo, false) => &["####", " 12 "],
        (PatternName::OneTwo, true) => &["####", " 13F"],
        (PatternName::OneTwoOne, false) => &["#####", " 121 "],
        (PatternName::OneTwoOne, true) => &["#####", "F222F"],
        (PatternName::OneTwoTwoOne, false) => &["######", " 1221 "],
        (PatternName::OneTwoTwoOne, true) => &["######", "F2221 "],
        (PatternName::Hole, false) => &["###", "#1#", " 1 "],
        (PatternName::Hole, true) => &["###", "#2#", "F2 "],
        (PatternName::Triangle, false) => &["###", "#2#", "#2 "],
        (PatternName::Triangle, true) => &["###", "#3#", "#3F"],
        (PatternName::MineCount, _) => &["### ", "#1 *"],
    }
}

/// As large as fits, in the middle of `area`.
pub fn draw_pattern(canvas: &mut Canvas, area: Rect, pattern: Pattern) {
    let (rows, theme) = (rows(pattern), canvas.theme);
    let (across, down) = (rows[0].len() as f32, rows.len() as f32);
    let side = (area.w / across).min(area.h / down).min(LARGEST_CELL).floor();
    let all = area.middle(across * side, down * side);
    for (y, row) in (0u8..).zip(rows) {
        for (x, letter) in (0u8..).zip(row.chars()) {
            let (left, top) = (all.x + f32::from(x) * side, all.y + f32::from(y) * side);
            let square = Rect::new(left.round(), top.round(), side, side);
            let Ok(tile) = Tile::from_letter(letter) else { continue };
            if matches!(tile, Tile::Covered | Tile::Flag) {
                canvas.fill(square.inset(1.0), 0.17 * side, theme.covered);
            }
            match tile {
                Tile::Open(number) => draw_number(canvas, square.scaled(1.1), number, 1.0),
                Tile::Flag => canvas.icon(Icon::Flag, square.center(), 0.6 * side, theme.text),
                Tile::Mine => canvas.icon(Icon::Mine, square.center(), 0.8 * side, theme.text),
                Tile::Covered | Tile::Question => {}
            }
        }
    }
}
