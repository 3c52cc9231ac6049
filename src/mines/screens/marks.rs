//! What help draws over the board: a proof's cells, the odds, and a number's reach.

use super::board::tile_rect;
use super::lesson::{Lesson, percent};
use crate::mines::solver::Step;
use crate::mines::{Position, Tile};
use crate::puzzle::{Cell, Grid};
use crate::ui::{BoardView, Canvas, Color, Icon, motion};

fn ring(canvas: &mut Canvas, view: &BoardView, cell: Cell) {
    let (rect, radius) = tile_rect(canvas, view, cell);
    let stroke = (view.cell * 0.1).clamp(2.5, 4.5);
    canvas.outline(rect.inset(-1.5), radius + 1.5, stroke, canvas.theme.attention);
}

/// `size` is the icon's share of the cell.
fn badge(canvas: &mut Canvas, view: &BoardView, cell: Cell, color: Color, icon: Icon, size: f32) {
    let (rect, radius) = tile_rect(canvas, view, cell);
    canvas.fill(rect, radius, color);
    canvas.icon(icon, rect.center(), view.cell * size, Color::INK);
}

fn draw_mines(
    canvas: &mut Canvas,
    view: &BoardView,
    position: &Position,
    step: &Step,
    tint: f32,
    size: f32,
) {
    for &mine in
        step.mines.iter().filter(|&&mine| !matches!(position[mine], Tile::Flag | Tile::Mine))
    {
        badge(canvas, view, mine, Color::RED.mixed(Color::WHITE, tint), Icon::Mine, size);
    }
}

/// `since` is when the lesson last changed.
pub fn draw_lesson(
    canvas: &mut Canvas,
    view: &BoardView,
    position: &Position,
    lesson: &Lesson,
    since: f64,
) {
    let (steps, at, told) = match lesson {
        Lesson::Proof { steps, at, told } => (steps, *at, *told),
        Lesson::Guess { marked: Some(cell), .. } => return ring(canvas, view, *cell),
        Lesson::Guess { marked: None, .. } => return,
    };
    // After a loss the board shows the earlier steps' mines already.
    if !position.values().contains(&Tile::Mine) {
        for step in &steps[..at] {
            draw_mines(canvas, view, position, step, 0.7, 0.5);
        }
    }
    if told {
        let pop = motion::pop(0.4 + 0.6 * canvas.progress(since, 220.0));
        draw_mines(canvas, view, position, &steps[at], 0.45, 0.62 * pop);
        for &cell in &steps[at].safe {
            if position[cell] == Tile::Flag {
                badge(canvas, view, cell, Color::GREEN, Icon::Flag, 0.58);
                canvas.icon(Icon::Cross, view.center(cell), view.cell * 0.86 * pop, Color::INK);
            } else {
                badge(canvas, view, cell, Color::GREEN, Icon::Check, 0.6 * pop);
            }
        }
    }
    for &cell in &steps[at].because {
        ring(canvas, view, cell);
    }
}

/// Marks a number, and frames the cells that it counts.
pub fn draw_reach(canvas: &mut Canvas, view: &BoardView, number: Cell) {
    let (rect, radius) = tile_rect(canvas, view, number);
    let reach = view.square(number).scaled(3.0).intersection(view.rect).inset(-1.0);
    canvas.outline(rect, radius, 3.0, canvas.theme.attention);
    canvas.outline(reach, radius, 2.0, canvas.theme.attention);
}

/// Each covered cell's chance of a mine, in percent.
pub fn draw_odds(
    canvas: &mut Canvas,
    view: &BoardView,
    position: &Position,
    chances: &Grid<Option<f64>>,
) {
    for (cell, chance) in view.visible_cells().filter_map(|cell| Some((cell, chances[cell]?))) {
        let (rect, radius) = tile_rect(canvas, view, cell);
        let (color, ink) = match chance {
            0.0 => (Color::GREEN, Color::INK),
            _ => (
                canvas.theme.covered.mixed(Color::RED, 0.7 * (chance * chance.sqrt()) as f32),
                canvas.theme.text,
            ),
        };
        // A flag that the odds bear out needs no number.
        if position[cell] == Tile::Flag && chance == 1.0 {
            continue;
        }
        canvas.fill(rect, radius, color);
        if position[cell] == Tile::Flag {
            // A small cell has room for the flag or the number, not both.
            if view.cell < 26.0 {
                canvas.icon(Icon::Flag, rect.center(), view.cell * 0.6, ink);
                continue;
            }
            canvas.icon(
                Icon::Flag,
                rect.origin().toward(rect.center(), 0.45),
                view.cell * 0.34,
                ink,
            );
        }
        if view.cell >= 14.0 {
            canvas.mark(
                &percent(chance).to_string(),
                rect.center(),
                (view.cell * 0.42).round(),
                ink,
            );
        }
    }
}
