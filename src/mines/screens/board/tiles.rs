//! What every board of Minesweeper is drawn from: its slab, raised tiles, flags and numbers.

use crate::puzzle::{Cell, Tiling};
use crate::scenery::Slab;
use crate::ui::paint::easing;
use crate::ui::{BoardView, Canvas, Color, Icon, Rect, point};

/// The opacity of a clue that has nothing more to say.
pub const FINISHED: f32 = 0.35;
pub const DIGITS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];
/// In pixels, so that the margin which a board is given always holds the rim and the lip.
const WIDEST_RIM: f32 = 6.0;

/// The slab of a board without holes. It lies under the part that is in sight, so a board that is
/// panned keeps its rim.
pub fn draw_slab(canvas: &mut Canvas, view: &BoardView, slab: Slab) {
    let rim = (0.14 * view.cell).clamp(2.0, WIDEST_RIM).round();
    let (face, radius) = (view.shown().inset(-rim), 2.2 * rim);
    let (edge, end) = (face.inset(-1.0), (2.0 * radius + rim).min(face.h));
    // The edge is drawn in strips, since an outline costs as much as a filled box.
    canvas.fill(Rect { h: end, ..edge }, radius + 1.0, slab.edge());
    for x in [edge.x, edge.right() - 2.0] {
        canvas.fill(Rect { x, w: 2.0, ..face.pad(0.0, radius) }, 0.0, slab.edge());
    }
    canvas.fill(Rect { y: face.bottom() + rim - end, h: end, ..edge }, radius + 1.0, slab.lip);
    canvas.fill(face, radius, slab.face);
}

fn is_checked(cell: Cell) -> bool {
    (cell.x + cell.y) % 2 == 1
}

/// The ground of an open cell, which hides any tile beneath.
pub fn draw_open(canvas: &mut Canvas, view: &BoardView, cell: Cell, slab: Slab) {
    match view.shape.tiling {
        Tiling::Square => {
            let color = if is_checked(cell) { slab.check } else { slab.face };
            canvas.fill(view.square(cell), 0.0, color);
        }
        Tiling::Hex => {
            canvas.hexagon(view.center(cell), view.cell, slab.face);
            fill_tile(canvas, view, cell, slab.check);
        }
    }
}

/// Every other tile is a shade darker, which helps the eye along a row.
pub fn tile_color(slab: Slab, cell: Cell) -> Color {
    slab.tile.mixed(Color::INK, if is_checked(cell) { 0.055 } else { 0.0 })
}

/// A flagged tile is nearer to the colour of the slab, on which a flag stands out.
pub fn flagged_color(tile: Color, face: Color) -> Color {
    tile.mixed(face, 0.4)
}

/// What a win sends across the open cells. Faint yellow would be brown on a dark slab.
pub fn glow_color(slab: Slab) -> Color {
    if slab.theme.is_dark { slab.tile.faded(0.7) } else { Color::YELLOW.faded(0.45) }
}

/// The tile that is drawn in a cell, and the radius of its corners.
pub fn tile_rect(canvas: &Canvas, view: &BoardView, cell: Cell) -> (Rect, f32) {
    let square = view.square(cell);
    let gap = (view.cell * 0.055 * canvas.scale).round().max(1.0) / canvas.scale;
    let lead = (gap * canvas.scale / 2.0).floor() / canvas.scale;
    (Rect::new(square.x + lead, square.y + lead, square.w - gap, square.h - gap), view.cell * 0.16)
}

pub fn fill_tile(canvas: &mut Canvas, view: &BoardView, cell: Cell, color: Color) {
    fill_scaled(canvas, view, cell, 1.0, color);
}

fn fill_scaled(canvas: &mut Canvas, view: &BoardView, cell: Cell, scale: f32, color: Color) {
    let (rect, radius) = tile_rect(canvas, view, cell);
    match view.shape.tiling {
        Tiling::Square => canvas.fill(rect.scaled(scale), radius, color),
        Tiling::Hex => canvas.hexagon(rect.center(), rect.w * scale, color),
    }
}

/// `outset` is how far the line's outer edge lies beyond the tile.
pub fn outline_tile(
    canvas: &mut Canvas,
    view: &BoardView,
    cell: Cell,
    outset: f32,
    stroke: f32,
    color: Color,
) {
    let (rect, radius) = tile_rect(canvas, view, cell);
    match view.shape.tiling {
        Tiling::Square => canvas.outline(rect.inset(-outset), radius + outset, stroke, color),
        Tiling::Hex => canvas.outline_hexagon(rect.center(), rect.w + 2.0 * outset, stroke, color),
    }
}

/// How high a raised tile stands, in pixels.
fn height(view: &BoardView) -> f32 {
    (0.075 * view.cell).round().max(1.0)
}

pub fn draw_raised(canvas: &mut Canvas, view: &BoardView, cell: Cell, color: Color) {
    let ((rect, radius), shade) = (tile_rect(canvas, view, cell), color.mixed(Color::INK, 0.26));
    match view.shape.tiling {
        Tiling::Square => {
            // Only the foot is shaded, so that few pixels are painted twice.
            let foot = 2.0 * radius + height(view);
            canvas.fill(Rect { y: rect.bottom() - foot, h: foot, ..rect }, radius, shade);
        }
        Tiling::Hex => canvas.hexagon(rect.center(), rect.w, shade),
    }
    fill_top(canvas, view, cell, color);
}

/// Colours a raised tile and leaves its shaded foot, so that it still looks covered.
pub fn fill_top(canvas: &mut Canvas, view: &BoardView, cell: Cell, color: Color) {
    let ((rect, radius), height) = (tile_rect(canvas, view, cell), height(view));
    match view.shape.tiling {
        Tiling::Square => canvas.fill(Rect { h: rect.h - height, ..rect }, radius, color),
        Tiling::Hex => {
            canvas.hexagon(rect.center() - point(0.0, 0.5 * height), rect.w - 0.6 * height, color)
        }
    }
}

pub fn draw_pressed(canvas: &mut Canvas, view: &BoardView, cell: Cell, color: Color) {
    fill_scaled(canvas, view, cell, 0.88, color.mixed(Color::INK, 0.12));
}

/// A tile on its way out, which is gone when `settled` reaches 1.
pub fn draw_leaving(canvas: &mut Canvas, view: &BoardView, cell: Cell, color: Color, settled: f32) {
    if settled < 1.0 {
        fill_scaled(canvas, view, cell, 1.0 - 0.6 * settled, color.faded(0.75 * (1.0 - settled)));
    }
}

/// It pops up as `settled` goes to 1, and hops by `lift` when a win passes over it.
pub fn draw_flag(canvas: &mut Canvas, view: &BoardView, cell: Cell, settled: f32, lift: f32) {
    let size = view.cell * (0.56 + 0.2 * lift) * easing::pop(0.15 + 0.85 * settled);
    let center = view.center(cell) + point(0.0, -0.03 - 0.16 * lift) * view.cell;
    canvas.icon(Icon::Flag, center, size, canvas.theme.text);
}

pub fn draw_number(canvas: &mut Canvas, view: &BoardView, cell: Cell, number: u8, opacity: f32) {
    if let Some(place) = usize::from(number).checked_sub(1) {
        let color = canvas.theme.numbers[place].faded(opacity);
        // Small cells need all the size that they can get.
        let size = (0.7 * view.cell).min(0.5 * view.cell + 5.0).round();
        canvas.mark(DIGITS[place], view.center(cell), size, color);
    }
}
