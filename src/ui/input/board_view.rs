//! Maps a board's cells to the screen: fitting, zooming, panning and transposing.

use serde::Serialize;

use super::{BoardMode, BoardShape};
use crate::puzzle::{Cell, Size, Tiling};
use crate::ui::{Point, Rect, point};

/// Below this a cell is hard to hit, so a board starts zoomed in.
const SMALLEST_FIT: f32 = 20.0;
/// Below this the marks on a cell are hard to tell apart.
const LEGIBLE: f32 = 18.0;
const COMFORTABLE: f32 = 32.0;
/// Larger cells only make the mouse travel further.
const LARGEST: f32 = 76.0;
/// The largest cell on a board where paths are drawn, which should fill a wide window.
const LARGEST_DRAWN: f32 = 104.0;

/// The player's own zoom and pan.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// None until the player zooms.
    cell: Option<f32>,
    /// The point of the board, in cells, at the middle of the viewport. None for its own middle.
    center: Option<Point>,
}

/// The space that a board is placed in.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardSpace {
    pub viewport: Rect,
    /// The largest viewport that the board has had. It is centred in this, so that it moves as
    /// little as possible when a card appears beside it.
    pub largest_viewport: Rect,
    /// Physical pixels per logical one.
    pub scale: f32,
    /// The window is much higher than it is wide.
    pub is_portrait: bool,
    /// The side of a cell, if the settings fix it.
    pub fixed_cell: Option<f32>,
}

/// Points "on the board" are in cells, from its top left corner.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct BoardView {
    pub shape: BoardShape,
    pub viewport: Rect,
    /// The whole board, which may reach beyond the viewport.
    pub rect: Rect,
    /// The side of a cell.
    pub cell: f32,
    /// The board's rows are shown as columns, because it fits better so.
    transposed: bool,
    #[serde(skip)]
    space: BoardSpace,
    #[serde(skip)]
    pub mode: BoardMode,
    #[serde(skip)]
    pub camera: Camera,
}

/// The largest side of a cell at which this many cells fit.
fn fit(cells: Point, space: Rect) -> f32 {
    (space.w / cells.x).min(space.h / cells.y).max(0.25)
}

impl BoardView {
    pub fn new(shape: BoardShape, mode: BoardMode, space: BoardSpace, camera: Camera) -> Self {
        let cells = point(shape.bounds.w, shape.bounds.h);
        let [as_it_is, turned] =
            [cells, cells.swapped()].map(|cells| fit(cells, space.largest_viewport).min(LARGEST));
        let is_too_wide = space.is_portrait && cells.x > cells.y && as_it_is < SMALLEST_FIT;
        let may_turn = !mode.draws() && !shape.is_picture;
        let transposed = may_turn && (is_too_wide || turned > as_it_is * 1.15);
        let viewport = space.viewport;
        let mut view =
            Self { shape, viewport, rect: viewport, cell: 1.0, transposed, space, mode, camera };
        view.place();
        view
    }

    /// The whole board, as large as it fits, for a picture.
    pub fn fitted(shape: impl Into<BoardShape>, viewport: Rect, scale: f32) -> Self {
        Self::fitted_for(shape.into(), BoardMode::Tracing { headroom: 0.0 }, viewport, scale)
    }

    pub fn fitted_for(shape: BoardShape, mode: BoardMode, viewport: Rect, scale: f32) -> Self {
        let space =
            BoardSpace { viewport, largest_viewport: viewport, scale, ..Default::default() };
        Self::new(shape, mode, space, Camera::default())
    }

    /// The side of a cell when the board is zoomed out as far as it goes.
    fn whole_cell(&self) -> f32 {
        let largest = match self.mode {
            BoardMode::Tracing { .. } => LARGEST_DRAWN,
            BoardMode::Painting | BoardMode::Pressing | BoardMode::Watching => LARGEST,
        };
        fit(self.extent() + point(0.0, self.mode.headroom()), self.viewport).min(largest)
    }

    /// The side of a cell, before it is rounded to whole pixels.
    fn exact_cell(&self) -> f32 {
        match (self.camera.cell, self.mode, self.space.fixed_cell) {
            (Some(zoomed), ..) => zoomed,
            (None, BoardMode::Pressing, Some(fixed)) if !self.shape.is_picture => {
                fixed.clamp(8.0, LARGEST)
            }
            (None, BoardMode::Watching, Some(fixed)) if !self.shape.is_picture => {
                fixed.max(8.0).min(self.whole_cell())
            }
            (None, BoardMode::Pressing, _) if self.is_crowded() => COMFORTABLE,
            _ => self.whole_cell(),
        }
    }

    fn is_crowded(&self) -> bool {
        fit(self.extent(), self.space.largest_viewport) < SMALLEST_FIT
    }

    fn place(&mut self) {
        // Whole pixels keep the gaps between cells even.
        let (exact, scale) = (self.exact_cell(), self.space.scale);
        let snap = |length: f32| (length * scale).floor() / scale;
        self.cell = if exact * scale >= 6.0 { snap(exact) } else { exact };
        let headroom = self.mode.headroom() * self.cell;
        let (span, view) = (self.extent() * self.cell + point(0.0, headroom), self.viewport);
        let bounds = self.shape.bounds;
        let looked_at =
            self.transpose(self.camera.center.unwrap_or(bounds.center()) - bounds.origin());
        let panned = view.center() - looked_at * self.cell;
        let centered = self.space.largest_viewport.center() - span * 0.5;
        let start = |from: f32, spare: f32, panned: f32, centered: f32| {
            let wanted = if spare < 0.0 { panned } else { centered };
            snap(wanted.clamp(from + spare.min(0.0), from + spare.max(0.0)))
        };
        let x = start(view.x, view.w - span.x, panned.x, centered.x);
        let y = start(view.y, view.h - span.y, panned.y, centered.y);
        self.rect = Rect::new(x, y + snap(headroom), span.x, self.extent().y * self.cell);
    }

    fn transpose(&self, at: Point) -> Point {
        if self.transposed { at.swapped() } else { at }
    }

    /// Converts a cell between the board's coordinates and the screen's, in either direction.
    pub fn as_shown(&self, cell: Cell) -> Cell {
        if self.transposed { Cell::new(cell.y, cell.x) } else { cell }
    }

    /// Cells across and down, as shown.
    fn extent(&self) -> Point {
        self.transpose(point(self.shape.bounds.w, self.shape.bounds.h))
    }

    pub fn size(&self) -> Size {
        self.shape.size
    }

    /// The board together with the room that it keeps above it.
    pub fn with_headroom(&self) -> Rect {
        let headroom = self.mode.headroom() * self.cell;
        Rect { y: self.rect.y - headroom, h: self.rect.h + headroom, ..self.rect }
    }

    /// The part of the board that is in sight.
    pub fn shown(&self) -> Rect {
        self.rect.intersection(self.viewport)
    }

    pub fn overflows(&self) -> bool {
        self.rect.w > self.viewport.w + 0.5 || self.rect.h > self.viewport.h + 0.5
    }

    /// Whether the board is too large to use without zooming or panning.
    pub fn needs_zoom(&self) -> bool {
        self.is_crowded() || self.overflows()
    }

    pub fn to_board(self, at: Point) -> Point {
        self.transpose((at - self.rect.origin()) * (1.0 / self.cell)) + self.shape.bounds.origin()
    }

    pub fn to_screen(self, at: Point) -> Point {
        self.rect.origin() + self.transpose(at - self.shape.bounds.origin()) * self.cell
    }

    pub fn center(&self, cell: Cell) -> Point {
        self.to_screen(self.shape.middle(cell))
    }

    /// A square cell's middle, on the board.
    pub fn middle_of(cell: Cell) -> Point {
        point(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        Rect::around(self.center(cell), self.cell, self.cell)
    }

    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        self.shape.cell_at(self.to_board(at)).filter(|_| self.shown().contains(at))
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let shown = self.shown();
        let from = self.to_board(shown.origin());
        let to = self.to_board(point(shown.right(), shown.bottom()));
        let columns = from.x as u16..(to.x.ceil() as u16).min(self.shape.size.width);
        let rows = from.y as u16..(to.y.ceil() as u16).min(self.shape.size.height);
        rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
    }

    /// The neighbour in a direction of the screen.
    pub fn step(&self, cell: Cell, (dx, dy): (i32, i32)) -> Option<Cell> {
        let dx = match self.shape.tiling {
            // A hexagon's diagonal neighbours are half a cell to the side.
            Tiling::Hex if dx != 0 && dy != 0 => dx.min(0) + i32::from(cell.y % 2),
            _ => dx,
        };
        self.shape.size.step(cell, if self.transposed { (dy, dx) } else { (dx, dy) })
    }

    pub fn pan(&mut self, by: Point) {
        self.camera.center = Some(self.to_board(self.viewport.center() - by));
        self.place();
    }

    /// Zooms so that the point under `anchor` stays there.
    pub fn zoom(&mut self, factor: f32, anchor: Point) {
        let now = self.exact_cell();
        let cell = (now * factor).clamp(self.whole_cell().min(now), LARGEST);
        let to_middle = self.transpose(self.viewport.center() - anchor) * (1.0 / cell);
        self.camera = Camera { cell: Some(cell), center: Some(self.to_board(anchor) + to_middle) };
        self.place();
    }

    /// Zooms in, if the cells are too small to read. The board's whole width is kept if it can be.
    pub fn zoom_to_legible(&mut self) {
        if self.cell < LEGIBLE {
            let wanted = (self.viewport.w / self.extent().x).clamp(LEGIBLE, COMFORTABLE);
            self.zoom(wanted / self.exact_cell(), self.viewport.center());
        }
    }

    /// Pans just enough to bring a cell and its neighbours into sight.
    pub fn reveal(&mut self, cell: Cell) {
        let (wanted, view) = (self.square(cell).inset(-self.cell), self.viewport);
        let x = (view.x - wanted.x).max(0.0) + (view.right() - wanted.right()).min(0.0);
        let y = (view.y - wanted.y).max(0.0) + (view.bottom() - wanted.bottom()).min(0.0);
        if self.overflows() {
            self.pan(point(x, y));
        }
    }

    /// Pans a cell to the middle, unless it is well in sight already.
    pub fn center_on(&mut self, cell: Cell) {
        if self.overflows() && !self.viewport.inset(2.0 * self.cell).contains(self.center(cell)) {
            self.pan(self.viewport.center() - self.center(cell));
        }
    }

    /// Thin bars along the edges, which show which part of the board is in sight.
    pub fn scrollbars(&self) -> impl Iterator<Item = Rect> + use<> {
        const THICKNESS: f32 = 4.0;
        let (all, shown) = (self.rect, self.shown());
        let (across, down) = (shown.w / all.w, shown.h / all.h);
        let x = shown.x + (shown.x - all.x) * across;
        let y = shown.y + (shown.y - all.y) * down;
        let below = Rect::new(x, shown.bottom() + 1.0, shown.w * across, THICKNESS);
        let beside = Rect::new(shown.right() + 1.0, y, THICKNESS, shown.h * down);
        let bars = [(all.w > shown.w + 1.0, below), (all.h > shown.h + 1.0, beside)];
        bars.into_iter().filter_map(|(needed, bar)| needed.then_some(bar))
    }
}
