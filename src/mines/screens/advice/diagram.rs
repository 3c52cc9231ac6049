//! Draws a slide on the board. Each number and its cells are outlined in a pen of their own.

use std::collections::BTreeSet;

use super::slide::{MarkStatus, Slide, SlideMark};
use crate::mines::screens::board::{marks, outline_tile, tiles};
use crate::mines::{Position, Tile};
use crate::puzzle::{Cell, Tiling};
use crate::ui::{BoardShape, BoardView, Bubble, Canvas, Color, Icon, Pen, Point, Rect, point};

/// In cells: how far the first outline keeps inside its region, and each of the next few.
const INSET: f32 = 0.04;
const INSET_STEP: f32 = 0.075;

const SIDES: [Point; 4] = [point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0)];

pub fn draw(canvas: &mut Canvas, view: &BoardView, position: &Position, slide: &Slide) {
    let numbers = || (0..).map(Pen).zip(&slide.numbers);
    // Pens are chosen to be read on a card, and would be lost on some tiles.
    let outlined: BTreeSet<&Cell> = slide.numbers.iter().flat_map(|(_, region)| region).collect();
    for &cell in outlined.into_iter().filter(|&&cell| position[cell] != Tile::Mine) {
        tiles::fill_top(canvas, view, cell, canvas.theme.card.faded(marks::VEIL));
    }
    for (pen, (_, region)) in numbers().take(u8::MAX.into()) {
        for &cell in region {
            tiles::fill_top(canvas, view, cell, pen.color(canvas.theme).faded(marks::TINT));
        }
    }
    for &mark in &slide.marks {
        draw_mark(canvas, view, position[mark.cell], mark);
    }
    let width = (view.cell * 0.06).clamp(2.0, 3.5);
    for (pen, (number, region)) in numbers().take(u8::MAX.into()) {
        let inset = INSET + INSET_STEP * f32::from(pen.0 % 4);
        let sides = match view.shape.tiling {
            Tiling::Square => outline(region, inset),
            Tiling::Hex => outline_hexagons(view.shape, region, inset),
        };
        for side in sides {
            canvas.penned(&side.map(|corner| view.to_screen(corner)), width, pen);
        }
        let Some(number) = number else { continue };
        let around = |step: u8| {
            view.center(*number) + Point::around(f32::from(step) / 24.0) * 0.43 * view.cell
        };
        canvas.penned(&(0..=24).map(around).collect::<Vec<_>>(), width, pen);
    }
    if let [first, .., last] = slide.row[..] {
        let (a, b) = (view.square(first), view.square(last));
        let row =
            Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + a.w, (a.y - b.y).abs() + a.h);
        canvas.outline(row.inset(-1.0), 0.5 * view.cell, width, canvas.theme.text);
    }
    if let Some(corners) = slide.triangle.map(|cells| cells.map(|cell| view.center(cell))) {
        // It is only shaded, since a line would strike out the number that it crosses.
        canvas.polygon(corners, canvas.theme.text.faded(0.18));
        corners.into_iter().for_each(|at| canvas.disc(at, 0.09 * view.cell, canvas.theme.text));
    }
    if let Some(cell) = slide.subject {
        outline_tile(canvas, view, cell, 3.5, width + 4.0, canvas.theme.card);
        outline_tile(canvas, view, cell, 2.0, width + 1.0, canvas.theme.highlight);
    }
    if let Some(number) = slide.broken {
        let corner = view.center(number) + point(0.34, -0.34) * view.cell;
        canvas.disc(corner, 0.26 * view.cell, Color::RED);
        canvas.icon(Icon::Cross, corner, 0.36 * view.cell, Color::WHITE);
    }
    if let Some((common, words)) = &slide.common {
        let beside = common.iter().flat_map(|&cell| position.size().around(cell));
        let shown = beside.filter(|&cell| matches!(position[cell], Tile::Open(1..)));
        let shown = shown.chain(slide.marks.iter().map(|mark| mark.cell));
        let shown: Vec<Cell> = shown.chain(common.iter().copied()).collect();
        label(canvas, view, &Bubble::new(words.clone()).small(), common, &shown);
    }
}

/// What is only supposed is drawn in outline, on a cell that still looks covered.
fn draw_mark(canvas: &mut Canvas, view: &BoardView, tile: Tile, mark: SlideMark) {
    let SlideMark { cell, is_mine, status } = mark;
    if is_mine && matches!(tile, Tile::Flag | Tile::Mine) && status != MarkStatus::Supposed {
        return;
    }
    let (theme, center) = (canvas.theme, view.center(cell));
    if tile == Tile::Flag && status == MarkStatus::Proven {
        tiles::draw_raised(canvas, view, cell, Color::YELLOW);
        return marks::draw_crossed_flag(canvas, center, view.cell, 1.0, 1.0);
    }
    let (disc, _) = marks::verdict_colors(theme, is_mine);
    let ground = marks::verdict_ground(theme, disc);
    match status {
        MarkStatus::Proven => {
            tiles::draw_raised(canvas, view, cell, ground);
            marks::draw_verdict(canvas, view, cell, is_mine, 0.68);
        }
        MarkStatus::ProvenEarlier => {
            tiles::draw_raised(canvas, view, cell, ground);
            marks::draw_verdict(canvas, view, cell, is_mine, 0.48);
        }
        MarkStatus::Supposed => {
            tiles::draw_raised(canvas, view, cell, theme.quiet);
            canvas.ring(center, 0.33 * view.cell, (0.04 * view.cell).max(1.0), disc);
            let icon = if is_mine { Icon::Mine } else { Icon::Check };
            canvas.icon(icon, center, 0.42 * view.cell, disc);
        }
    }
}

/// The line segments around a region, moved inward by `inset` and still meeting at the corners.
fn outline(region: &[Cell], inset: f32) -> Vec<[Point; 2]> {
    let holds = |at: Point| {
        at.x > 0.0 && at.y > 0.0 && region.contains(&Cell::new(at.x as u16, at.y as u16))
    };
    let mut sides = Vec::new();
    for middle in region.iter().map(|&cell| BoardView::middle_of(cell)) {
        for out in SIDES {
            let end = |along: Point| {
                let reach = match (holds(middle + along), holds(middle + along + out)) {
                    (false, _) => 0.5 - inset,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + inset,
                };
                middle + out * (0.5 - inset) + along * reach
            };
            if !holds(middle + out) {
                sides.push([end(out.swapped()), end(out.swapped() * -1.0)]);
            }
        }
    }
    sides
}

fn outline_hexagons(shape: BoardShape, region: &[Cell], inset: f32) -> Vec<[Point; 2]> {
    /// Half of a hexagon's side, as a share of the way from its middle to that side.
    const HALF_SIDE: f32 = 0.577;
    let holds = |at: Point| region.iter().any(|&cell| (shape.middle(cell) - at).length() < 0.1);
    let mut sides = Vec::new();
    for middle in region.iter().map(|&cell| shape.middle(cell)) {
        for turn in (0..6u8).map(|side| (f32::from(side) + 0.5) / 6.0) {
            let end = |way: f32| {
                let is_inner_corner = holds(middle + Point::around(turn + way / 6.0));
                let reach = HALF_SIDE * if is_inner_corner { 0.5 + inset } else { 0.5 - inset };
                middle
                    + Point::around(turn) * (0.5 - inset)
                    + Point::around(turn + way / 4.0) * reach
            };
            if !holds(middle + Point::around(turn)) {
                sides.push([end(-1.0), end(1.0)]);
            }
        }
    }
    sides
}

/// Draws a bubble beside one of the common cells, where it hides the least of `shown`.
fn label(canvas: &mut Canvas, view: &BoardView, bubble: &Bubble, common: &[Cell], shown: &[Cell]) {
    let extent = bubble.extent(canvas);
    let covered = |pill: Rect, other: Rect| pill.intersection(other).w * pill.intersection(other).h;
    let cost = |pill: &Rect| {
        let hidden: f32 =
            shown.iter().map(|&cell| covered(*pill, view.square(cell).scaled(0.7))).sum();
        hidden - 2.0 * covered(*pill, view.viewport)
    };
    let between = common.windows(2).filter(|pair| pair[0].is_beside(pair[1]));
    let between = between.map(|pair| view.center(pair[0]).toward(view.center(pair[1]), 0.5));
    let anchors = between.chain(common.iter().map(|&cell| view.center(cell)));
    let beside = |anchor: Point| {
        SIDES.map(|away| {
            let offset =
                point(away.x * extent.x, away.y * extent.y) * 0.5 + away * 0.36 * view.cell;
            Rect::around(anchor + offset, extent.x, extent.y)
        })
    };
    if let Some(pill) = anchors.flat_map(beside).min_by_key(|pill| cost(pill).round() as i32) {
        bubble.draw(canvas, pill.center());
    }
}
