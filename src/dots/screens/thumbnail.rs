//! Small pictures of scenes and of levels. Only those in sight are drawn, however long their list.

use super::board::pieces;
use crate::dots::{Level, StartCell};
use crate::puzzle::Scene;
use crate::scenery::Backdrop;
use crate::text::Message;
use crate::ui::widgets::{card, column, note, paragraph, picture, row};
use crate::ui::{Canvas, Rect, Space, TextStyle, View, radius, size};

const CORNER: f32 = radius::TILE - Space::Tight.pixels();

/// A card with a picture of the level before its title and a detail. What is added stands at its end.
pub fn level_row<'a, C: 'a>(
    level: &'a Level,
    scene: Option<Scene>,
    title: Message,
    detail: Message,
) -> View<'a, C> {
    let thumbnail = picture(move |canvas, rect| {
        draw_scene(canvas, scene, rect);
        let margin = if scene.is_some() { Space::Medium } else { Space::Small };
        draw_board(canvas, level, rect.inset(margin.pixels()));
    });
    let words = column([paragraph(TextStyle::Body, title), note(detail)]);
    let words = words.pad(Space::Tight, Space::None).grow();
    let line = row([thumbnail.square(size::THUMBNAIL), words]).gap(Space::Tight);
    card(line).pad(Space::Small, Space::Small)
}

/// With round corners, for a place on a card. No scene is the plain background.
pub fn draw_scene(canvas: &mut Canvas, scene: Option<Scene>, rect: Rect) {
    let Some(scene) = scene else { return canvas.fill(rect, CORNER, canvas.theme.background) };
    canvas.clipped(rect, |canvas| {
        Backdrop::still(scene, 0).draw(canvas, rect);
        // A clip is square, so a frame in the card's colour covers its corners.
        canvas.outline(rect.inset(-CORNER), 2.0 * CORNER, CORNER, canvas.theme.card);
    });
}

fn draw_board(canvas: &mut Canvas, level: &Level, room: Rect) {
    let size = level.layout.size();
    let (across, down) = (f32::from(size.width), f32::from(size.height));
    let side = (room.w / across).min(room.h / down);
    let board = Rect::around(room.center(), across * side, down * side);
    let cells = size.cells().filter(|&cell| level.layout[cell] != StartCell::Hole).map(|cell| {
        let (x, y) = (f32::from(cell.x), f32::from(cell.y));
        (cell, Rect::new(board.x + x * side, board.y + y * side, side, side))
    });
    let cells: Vec<_> = cells.collect();
    let faint = canvas.theme.secondary.faded(0.4);
    for (_, square) in &cells {
        canvas.fill(square.inset(-1.5), 2.0, canvas.theme.card);
    }
    for &(cell, square) in &cells {
        let is_in_flower = level.flowers.contains(cell);
        if is_in_flower {
            pieces::draw_bed(canvas, square, 1.0);
        }
        if level.ice[cell] > 0 {
            canvas.fill(square, 0.0, canvas.theme.ice.faded(0.6));
        }
        match level.layout[cell] {
            StartCell::Fixed(piece) => pieces::draw(canvas, piece, square.center(), 1.25 * side),
            _ if is_in_flower => pieces::draw_flower(canvas, square.center(), 0.85 * side),
            StartCell::Empty => {}
            _ => canvas.disc(square.center(), side * pieces::RADIUS, faint),
        }
    }
    // They are larger than their cells, or they could not be made out.
    for (cell, square) in cells {
        if level.frog == Some(cell) {
            pieces::draw_frog(canvas, square.center(), 1.5 * side);
        } else if level.fireflies.contains(cell) {
            pieces::draw_firefly(canvas, square.center(), 1.3 * side);
        }
    }
}
