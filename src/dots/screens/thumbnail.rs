//! Small pictures of scenes and of levels. Only those in sight are drawn, however long their list.

use super::board::ground::draw_floor;
use super::board::pieces;
use super::board::pond::FIREFLY_CORNER;
use crate::dots::{Level, Piece, StartCell};
use crate::puzzle::{Rng, Scene};
use crate::scenery::{Backdrop, Slab};
use crate::text::Message;
use crate::ui::widgets::{card, column, note, paragraph, picture, row};
use crate::ui::{BoardView, Canvas, Rect, Space, TextStyle, View, radius, size};

const CORNER: f32 = radius::TILE - Space::Tight.pixels();
/// In pixels. In smaller cells pieces are enlarged, or they could not be made out.
const SMALL_CELL: f32 = 16.0;

/// A card with a picture of the level before its title and a detail. What is added stands at its end.
pub fn level_row<'a, C: 'a>(
    level: &'a Level,
    scene: Scene,
    title: Message,
    detail: Message,
) -> View<'a, C> {
    let thumbnail = picture(move |canvas, rect| {
        draw_scene(canvas, scene, rect);
        draw_board(canvas, level, scene, rect.inset(Space::Tight.pixels()));
    });
    let words = column([paragraph(TextStyle::Body, title), note(detail)]);
    let words = words.pad(Space::Tight, Space::None).grow();
    let line = row([thumbnail.square(size::THUMBNAIL), words]).gap(Space::Tight);
    card(line).pad(Space::Small, Space::Small)
}

/// With round corners, for a place on a card.
pub fn draw_scene(canvas: &mut Canvas, scene: Scene, rect: Rect) {
    Backdrop::still(scene, 0).draw(canvas, rect);
    canvas.round_corners(rect, CORNER, canvas.theme.card);
}

/// The level on the scene's slab, as large as it fits with its rim and its lip.
pub fn draw_board(canvas: &mut Canvas, level: &Level, scene: Scene, room: Rect) {
    let (slab, ground) = (Slab::of(scene, canvas.theme), level.ground());
    let view = BoardView::fitted(level.layout.size(), room.scaled(0.92), canvas.scale);
    canvas.themed(slab.theme, |canvas| {
        slab.draw(canvas, &view, |cell| ground.contains(cell));
        draw_contents(canvas, level, &view);
    });
}

fn draw_contents(canvas: &mut Canvas, level: &Level, view: &BoardView) {
    let (side, is_small) = (view.cell, view.cell < SMALL_CELL);
    let enlarged = if is_small { 1.2 * side } else { side };
    // No deal has been chosen, so these dots only stand for one.
    let mut rng = Rng::from_number(0);
    for (cell, &start) in level.layout.iter() {
        let square = view.square(cell);
        let is_in_flower = level.flowers.contains(cell);
        if is_in_flower && is_small {
            pieces::draw_bed(canvas, square, 1.0);
        }
        draw_floor(canvas, square, level.ice[cell], (is_in_flower && !is_small).then_some(1.0));
        let piece = match start {
            StartCell::Fixed(piece) => Some(piece),
            StartCell::Random => {
                level.colors.get(rng.below(level.colors.len().max(1))).map(|&it| Piece::Dot(it))
            }
            StartCell::Empty | StartCell::Hole => None,
        };
        match piece {
            Some(Piece::Dot(color)) if is_small => {
                canvas.disc(square.center(), pieces::RADIUS * side, pieces::paint(canvas, color))
            }
            Some(piece) => pieces::draw(canvas, piece, square.center(), enlarged),
            None => {}
        }
    }
    for cell in level.fireflies.cells() {
        let at = view.center(cell) + FIREFLY_CORNER * side;
        pieces::draw_firefly(canvas, at, (0.53 * side).max(0.45 * SMALL_CELL));
    }
    if let Some(cell) = level.frog {
        pieces::draw_frog(canvas, view.center(cell), enlarged.max(0.75 * SMALL_CELL));
    }
}
