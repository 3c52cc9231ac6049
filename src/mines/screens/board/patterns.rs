//! Small pictures of positions, for the cards of patterns, lessons and boards.

use super::{marks, tiles};
use crate::mines::solver::{Pattern, PatternName};
use crate::mines::{Preset, Tile};
use crate::puzzle::{Cell, Size};
use crate::scenery::Slab;
use crate::ui::{BoardView, Canvas, Icon, Rect};

/// In pixels.
const LARGEST_CELL: f32 = 34.0;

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

pub fn draw_pattern(canvas: &mut Canvas, area: Rect, pattern: Pattern) {
    draw_sketch(canvas, area, rows(pattern));
}

/// As large as fits, in the middle of `area`. The rows are in the letters of a position, with a
/// space for an open cell whose number does not matter, and `s` for a covered one that is safe.
pub fn draw_sketch(canvas: &mut Canvas, area: Rect, rows: &[&str]) {
    let size = Size::new(rows.first().map_or(1, |row| row.len() as u16), rows.len() as u16);
    let (across, down) = (f32::from(size.width), f32::from(size.height));
    // The rim and the lip take a part of a cell.
    let side = (area.w / (across + 0.3)).min(area.h / (down + 0.5)).min(LARGEST_CELL);
    let view = &BoardView::fitted(size, area.middle(across * side, down * side), canvas.scale);
    let slab = Slab::of(canvas.env.settings.scene, canvas.env.theme());
    tiles::draw_slab(canvas, view, slab);
    canvas.themed(slab.theme, |canvas| {
        for (cell, letter) in size.cells().zip(rows.concat().chars()) {
            draw_letter(canvas, view, slab, cell, letter);
        }
    });
}

fn draw_letter(canvas: &mut Canvas, view: &BoardView, slab: Slab, cell: Cell, letter: char) {
    let (color, center, ink) = (tiles::tile_color(slab, cell), view.center(cell), slab.theme.text);
    let pale = tiles::flagged_color(color, slab.face);
    match Tile::from_letter(letter) {
        Ok(Tile::Covered) => tiles::draw_raised(canvas, view, cell, color),
        Ok(Tile::Flag) => {
            tiles::draw_raised(canvas, view, cell, pale);
            tiles::draw_flag(canvas, view, cell, 1.0, 0.0);
        }
        Ok(Tile::Question) => {
            tiles::draw_raised(canvas, view, cell, pale);
            canvas.mark("?", center, (0.62 * view.cell).round(), ink);
        }
        Ok(Tile::Mine) => canvas.icon(Icon::Mine, center, 0.7 * view.cell, ink),
        Ok(Tile::Open(number)) => {
            tiles::draw_open(canvas, view, cell, slab);
            tiles::draw_number(canvas, view, cell, number, 1.0);
        }
        Err(_) if letter == 's' => {
            tiles::draw_raised(canvas, view, cell, pale);
            marks::draw_verdict(canvas, view, cell, false, 0.66);
        }
        Err(_) => tiles::draw_open(canvas, view, cell, slab),
    }
}

/// A board of this size with an opening in it. Every preset fits at one scale, so they compare.
pub fn draw_size(canvas: &mut Canvas, area: Rect, size: Size) {
    let (largest, room) = (Preset::Expert.spec().size(), area.inset(3.0));
    let side = (room.w / f32::from(largest.width)).min(room.h / f32::from(largest.height));
    let side = (side * canvas.scale).floor() / canvas.scale;
    let room = room.middle(side * f32::from(size.width), side * f32::from(size.height));
    let view = &BoardView::fitted(size, room, canvas.scale);
    let slab = Slab::of(canvas.env.settings.scene, canvas.env.theme());
    tiles::draw_slab(canvas, view, slab);
    let opening = Cell::new(size.width / 3, size.height / 2);
    let is_covered = |cell: &Cell| {
        let (across, down) = (cell.x.abs_diff(opening.x), cell.y.abs_diff(opening.y));
        across + down > size.height / 3 || across.max(down) > size.height / 4
    };
    for cell in size.cells().filter(is_covered) {
        canvas.fill(view.square(cell), 0.0, tiles::tile_color(slab, cell));
    }
}
