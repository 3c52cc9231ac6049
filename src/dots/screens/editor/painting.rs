//! The board as it is painted, and strokes of a brush on it.

use super::brush::Brush;
use super::draft::Draft;
use super::sheet;
use crate::dots::Level;
use crate::dots::screens::board::ground::draw_floor;
use crate::dots::screens::board::{line, pieces, spoken, tray};
use crate::puzzle::Cell;
use crate::scenery::{Backdrop, Slab};
use crate::text::{Message, msg};
use crate::ui::widgets::{board, stack};
use crate::ui::{
    BoardMode, BoardState, Canvas, Context, Gesture, Icon, Legend, Point, Rect, Space, View, point,
    radius, with_notes,
};

#[derive(Default)]
pub struct Painting {
    /// What the stroke under way paints with.
    stroke: Option<Brush>,
    /// It has changed the cell that it began on, and no other.
    has_painted_one_cell: bool,
}

impl Painting {
    /// In a picture of its world, which shows this much beyond it.
    pub fn board(level: &Level, margin: Space) -> View<'_, Gesture> {
        let scene = level.scene.unwrap_or_default();
        let legend = Legend::new(|cell| contents(level, cell));
        let draw = move |canvas: &mut Canvas, board: &BoardState| {
            canvas.clipped(board.view.viewport.inset(-margin.pixels()), |canvas| {
                let theme = Slab::of(scene, canvas.theme).theme;
                canvas.themed(theme, |canvas| draw_level(canvas, board, level));
            });
        };
        let board = board(sheet::size(level), BoardMode::Painting, legend, |gesture| gesture, draw);
        stack([board]).pad(margin, margin).grow().paint(move |canvas, rect, _| {
            Backdrop::still(scene, 0).draw(canvas, rect);
            canvas.round_corners(rect, radius::TILE, canvas.theme.background);
        })
    }

    pub fn update(&mut self, gesture: Gesture, brush: Brush, draft: &mut Draft, cx: &mut Context) {
        // The first finger of a pinch was not meant to paint.
        if matches!(gesture, Gesture::Cancel) && std::mem::take(&mut self.has_painted_one_cell) {
            return draft.take_back(cx);
        }
        let mut level = draft.level().clone();
        self.apply(gesture, brush, &mut level);
        let paints = level != *draft.level();
        self.has_painted_one_cell = match gesture {
            Gesture::Press(_) => paints,
            Gesture::Drag(..) => self.has_painted_one_cell && !paints,
            _ => false,
        };
        if let Gesture::Activate(cell) = gesture {
            cx.announce(contents(&level, cell));
        }
        draft.change(level, cx);
    }

    fn apply(&mut self, gesture: Gesture, chosen: Brush, level: &mut Level) {
        let size = sheet::size(level);
        match (gesture, self.stroke) {
            (Gesture::Press(Some(cell)) | Gesture::Activate(cell), _) => {
                let brush = chosen.starting_on(level, cell);
                self.stroke = Some(brush);
                brush.paint(level, cell);
            }
            (Gesture::Press(None), _) => self.stroke = Some(chosen),
            // The frog follows a drag, even one that began by taking it off. It spares the fireflies.
            (Gesture::Drag(from, to), Some(Brush::Frog(_))) => {
                let first = cells_between(from, from).next();
                for cell in cells_between(from, to).filter(|&cell| size.contains(cell)) {
                    let is_free = |cell| !level.fireflies.contains(cell);
                    if Some(cell) != first && sheet::on_board(level, cell).is_some_and(is_free) {
                        Brush::Frog(true).paint(level, cell);
                    }
                }
            }
            (Gesture::Drag(from, to), Some(brush)) => {
                for cell in cells_between(from, to).filter(|&cell| size.contains(cell)) {
                    brush.paint(level, cell);
                }
            }
            (Gesture::Secondary(cell), _) => Brush::erase(level, cell),
            _ => {}
        }
    }
}

/// The cells that a straight stroke passes through.
fn cells_between(from: Point, to: Point) -> impl Iterator<Item = Cell> {
    let steps = (4.0 * (to - from).length()).min(200.0) as u16 + 1;
    let points = (0..=steps).map(move |step| from.toward(to, f32::from(step) / f32::from(steps)));
    points.filter(|at| at.x >= 0.0 && at.y >= 0.0).map(|at| Cell::new(at.x as u16, at.y as u16))
}

fn contents(level: &Level, cell: Cell) -> Message {
    let piece = (&sheet::cell_at(level, cell)).into();
    let Some(cell) = sheet::on_board(level, cell) else {
        return with_notes(piece, [msg!("spoken-in-queue")]);
    };
    let marks = [
        spoken::ice(level.ice[cell]),
        level.flowers.contains(cell).then(|| msg!("spoken-in-flower")),
        level.fireflies.contains(cell).then(|| msg!("spoken-with-firefly")),
        (level.frog == Some(cell)).then(|| msg!("spoken-with-frog")),
    ];
    with_notes(piece, marks.into_iter().flatten())
}

fn draw_level(canvas: &mut Canvas, board: &BoardState, level: &Level) {
    let (view, slab, ground) = (&board.view, Slab::current(canvas), level.ground());
    let on_ground = |cell| sheet::on_board(level, cell).filter(|&cell| ground.contains(cell));
    slab.draw(canvas, view, |cell| on_ground(cell).is_some());
    if let Some(last) = sheet::queue_rows(level).checked_sub(1) {
        for x in 0..view.size().width {
            let [top, foot] = [0, last].map(|y| view.center(Cell::new(x, y)));
            tray::draw_chute(canvas, top, foot, 0.66 * view.cell);
        }
    }
    for cell in view.visible_cells() {
        let square = view.square(cell);
        match (on_ground(cell), sheet::on_board(level, cell)) {
            (Some(cell), _) => draw_contents(canvas, level, cell, square),
            (None, Some(_)) => draw_hole(canvas, square, slab),
            (None, None) => {
                Brush::Cell(sheet::cell_at(level, cell)).draw(canvas, square.scaled(0.8))
            }
        }
    }
    canvas.mark_still();
    line::draw_cursor(canvas, board);
}

/// A small sign with a ground of its own, so that it shows against any scenery.
fn draw_hole(canvas: &mut Canvas, square: Rect, slab: Slab) {
    canvas.disc(square.center(), 0.19 * square.w, slab.face.faded(0.75));
    canvas.icon(Icon::Cross, square.center(), 0.22 * square.w, canvas.theme.text);
}

/// The frog and the firefly keep within the cell, so that it is plain which one to paint.
fn draw_contents(canvas: &mut Canvas, level: &Level, cell: Cell, square: Rect) {
    let has_frog = level.frog == Some(cell);
    let at = |x, y| square.center() + point(x, y) * square.w;
    draw_floor(canvas, square, level.ice[cell], level.flowers.contains(cell).then_some(1.0));
    if has_frog {
        pieces::draw_lily_pad(canvas, square.center(), square.w);
    }
    Brush::Cell(level.layout[cell]).draw(canvas, square);
    if level.fireflies.contains(cell) {
        pieces::draw_firefly(canvas, at(0.26, -0.26), 0.53 * square.w);
    }
    if has_frog {
        pieces::draw_frog(canvas, at(0.0, -0.3), 0.56 * square.w);
    }
}
