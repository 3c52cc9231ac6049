//! The frog and the fireflies over the board, and the frog's ride along a path.

use super::pieces::{self, Pose};
use crate::dots::{Board, CellSet, Event, Path};
use crate::puzzle::Cell;
use crate::ui::paint::easing::{pop, swell};
use crate::ui::{BoardView, Canvas, Point, point};

/// In milliseconds.
const HOP: f32 = 130.0;
const LONGEST_RIDE: f32 = 760.0;
const LANDING: f32 = 200.0;
/// From the middle of a cell, in cells.
pub const FIREFLY_CORNER: Point = point(0.3, -0.3);

/// It outlives the next move, so that the frog never skips.
#[derive(Clone, Default)]
pub struct Ride {
    /// Each cell on the way, and when the frog is there.
    stops: Vec<(Cell, f64)>,
    /// Each firefly, and when it is caught.
    pub catches: Vec<(Cell, f64)>,
}

/// How long each hop along this path takes.
pub fn hop_time(path: &Path) -> f32 {
    HOP.min(LONGEST_RIDE / (path.cells().len() - 1) as f32)
}

impl Ride {
    /// Adds a path that carries the frog. It sets off once it has ended the one before.
    pub fn add(&mut self, now: f64, path: &Path, events: &[Event]) {
        let starts = self.ends().max(now);
        if starts == now {
            *self = Self::default();
        }
        self.stops.pop();
        for (place, &cell) in (0u16..).zip(path.cells()) {
            let stop = (cell, starts + f64::from(f32::from(place) * hop_time(path)));
            self.stops.push(stop);
            if usize::from(place) < path.length() && events.contains(&Event::Caught(cell)) {
                self.catches.push(stop);
            }
        }
    }

    pub fn ends(&self) -> f64 {
        self.stops.last().map_or(f64::MIN, |&(_, at)| at)
    }

    /// It opens under the frog as that lands.
    pub fn draw_lily_pad(&self, canvas: &mut Canvas, view: &BoardView, board: &Board) {
        if let Some(cell) = board.frog {
            let size = pop(canvas.progress(self.ends() - f64::from(HOP), HOP + LANDING));
            pieces::draw_lily_pad(canvas, view.center(cell), size * view.cell);
        }
    }

    /// `marked` are the fireflies that the path being drawn would catch.
    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, board: &Board, marked: CellSet) {
        let mut fireflies = board.fireflies;
        for &(cell, caught) in &self.catches {
            fireflies.set(cell, canvas.progress(caught, 1.0) == 0.0);
        }
        for cell in fireflies.cells() {
            let at = view.center(cell) + FIREFLY_CORNER * view.cell;
            if marked.contains(cell) {
                canvas.disc(at, 0.25 * view.cell, canvas.theme.card);
                canvas.ring(at, 0.26 * view.cell, 0.04 * view.cell, canvas.theme.gain);
            }
            pieces::draw_firefly(canvas, at, 0.53 * view.cell);
        }
        if let Some(home) = board.frog {
            let (at, stretch) = self.in_the_air(canvas, view).unwrap_or_else(|| {
                (view.center(home), -0.2 * swell(canvas.progress(self.ends(), LANDING)))
            });
            draw_frog_over(canvas, view, at, Pose { stretch, is_ghost: false });
        }
    }

    /// Where the frog is in its hop, and how it stretches.
    fn in_the_air(&self, canvas: &mut Canvas, view: &BoardView) -> Option<(Point, f32)> {
        self.stops.windows(2).find_map(|hop| {
            let ((from, leaves), (to, lands)) = (hop[0], hop[1]);
            let share = canvas.progress(leaves, (lands - leaves) as f32);
            let leap = point(0.0, -0.36 * view.cell * swell(share));
            let at = view.center(from).toward(view.center(to), share) + leap;
            (share < 1.0).then_some((at, 0.2 * swell(share)))
        })
    }
}

/// The frog perches on a piece, above its symbol or its number.
pub fn draw_frog_over(canvas: &mut Canvas, view: &BoardView, piece: Point, pose: Pose) {
    let perch = piece + point(0.0, -0.44 - 0.27 * pose.stretch) * view.cell;
    pieces::draw_posed_frog(canvas, perch, 0.64 * view.cell, pose);
}
