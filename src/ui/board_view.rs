//! Where a board's cells are on the screen: fitted, zoomed, panned, and turned to suit it.

use super::{Point, Rect, Ui, point};
use crate::puzzle::{Cell, Size};

/// Below this a cell is hard to hit, so a board starts zoomed in.
const SMALLEST_FIT: f32 = 20.0;
const COMFORTABLE: f32 = 32.0;
/// Larger cells only make the mouse travel further.
const LARGEST_FIT: f32 = 56.0;
const LARGEST: f32 = 76.0;

/// The player's own zoom and pan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Camera {
    /// None until the player zooms.
    cell: Option<f32>,
    /// The point of the board, in cells, at the middle of the viewport.
    center: Point,
}

/// A board's place for one pass. Points "on the board" are in cells, from its top left corner.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct BoardView {
    size: Size,
    pub viewport: Rect,
    /// The whole board, which may reach beyond the viewport.
    pub rect: Rect,
    /// The side of a cell.
    pub cell: f32,
    /// Rows run across and columns down.
    transposed: bool,
    /// The side at which the whole board fits.
    fit: f32,
}

impl BoardView {
    /// The whole board, as large as it fits.
    pub fn fitted(ui: &Ui, size: Size, viewport: Rect) -> Self {
        let mut view = Self::unplaced(size, viewport, false);
        view.place(ui, view.fit, view.extent() * 0.5);
        view
    }

    /// A board that the player can zoom and pan, and that turns if it fits much better that way.
    pub fn movable(ui: &Ui, size: Size, viewport: Rect) -> Self {
        let [upright, turned] = [false, true].map(|turn| Self::unplaced(size, viewport, turn));
        let lies_across =
            ui.area.h > 1.2 * ui.area.w && size.width > size.height && upright.needs_zoom();
        let mut view =
            if lies_across || turned.fit > upright.fit * 1.15 { turned } else { upright };
        let camera = view.camera(ui);
        let automatic =
            if view.fit >= SMALLEST_FIT { view.fit.min(LARGEST_FIT) } else { COMFORTABLE };
        let fixed = ui.env.settings.cell_size.map(|side| f32::from(side).clamp(8.0, LARGEST));
        let cell = camera.cell.map(|cell| cell.max(view.fit)).or(fixed).unwrap_or(automatic);
        view.place(ui, cell, view.turn(camera.center));
        view
    }

    /// The same view in less room. A board that was whole stays whole.
    pub fn squeezed(self, ui: &Ui, viewport: Rect) -> Self {
        let mut view = Self::unplaced(self.size, viewport, self.transposed);
        let cell = if self.overflows() { self.cell } else { view.fit.min(self.cell) };
        view.place(ui, cell, view.turn(view.camera(ui).center));
        view
    }

    fn unplaced(size: Size, viewport: Rect, transposed: bool) -> Self {
        let mut view = Self { size, viewport, rect: viewport, cell: 1.0, transposed, fit: 1.0 };
        let extent = view.extent();
        view.fit = (viewport.w / extent.x).min(viewport.h / extent.y).clamp(0.25, LARGEST);
        view
    }

    fn place(&mut self, ui: &Ui, cell: f32, center: Point) {
        // Whole pixels keep the gaps between cells even.
        let snap = |length: f32| (length * ui.scale).floor() / ui.scale;
        self.cell = if cell * ui.scale >= 6.0 { snap(cell) } else { cell };
        let (span, view) = (self.extent() * self.cell, self.viewport);
        let start = |from: f32, room: f32, span: f32, center: f32| {
            let wanted = room / 2.0 - center * self.cell;
            snap(
                from + if span <= room {
                    (room - span) / 2.0
                } else {
                    wanted.clamp(room - span, 0.0)
                },
            )
        };
        let (x, y) =
            (start(view.x, view.w, span.x, center.x), start(view.y, view.h, span.y, center.y));
        self.rect = Rect::new(x, y, span.x, span.y);
    }

    fn camera(&self, ui: &Ui) -> Camera {
        let center = self.turn(self.extent() * 0.5);
        let own = ui.memory.cameras.iter().find(|&&(size, _)| size == self.size);
        own.map_or(Camera { cell: None, center }, |&(_, camera)| camera)
    }

    fn turn(&self, at: Point) -> Point {
        if self.transposed { at.swapped() } else { at }
    }

    /// Cells across and down, as shown.
    fn extent(&self) -> Point {
        self.turn(point(self.size.width.into(), self.size.height.into()))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The part of the board that is in sight.
    pub fn shown(&self) -> Rect {
        self.rect.intersection(self.viewport)
    }

    pub fn overflows(&self) -> bool {
        self.rect.w > self.viewport.w + 0.5 || self.rect.h > self.viewport.h + 0.5
    }

    /// Whether the board is too large to play without zooming or panning.
    pub fn needs_zoom(&self) -> bool {
        self.fit < SMALLEST_FIT || self.overflows()
    }

    pub fn to_board(self, at: Point) -> Point {
        self.turn((at - self.rect.origin()) * (1.0 / self.cell))
    }

    pub fn to_screen(self, at: Point) -> Point {
        self.rect.origin() + self.turn(at) * self.cell
    }

    pub fn center(&self, cell: Cell) -> Point {
        self.to_screen(Self::middle_of(cell))
    }

    /// A cell's middle, on the board.
    pub fn middle_of(cell: Cell) -> Point {
        point(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        Rect::around(self.center(cell), self.cell, self.cell)
    }

    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        let on_board = self.to_board(at);
        let cell = Cell::new(on_board.x as u16, on_board.y as u16);
        (self.shown().contains(at) && self.size.contains(cell)).then_some(cell)
    }

    /// The first cell in sight, and the size of the block in sight.
    pub fn visible_block(&self) -> (Cell, Size) {
        let shown = self.shown();
        let (from, to) =
            (self.to_board(shown.origin()), self.to_board(point(shown.right(), shown.bottom())));
        let first = Cell::new(from.x as u16, from.y as u16);
        let span =
            |first: u16, to: f32, most: u16| (to.ceil() as u16).min(most).saturating_sub(first);
        (
            first,
            Size::new(span(first.x, to.x, self.size.width), span(first.y, to.y, self.size.height)),
        )
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (first, block) = self.visible_block();
        block.cells().map(move |cell| Cell::new(first.x + cell.x, first.y + cell.y))
    }

    /// The neighbour in a direction of the screen.
    pub fn step(&self, cell: Cell, (dx, dy): (i32, i32)) -> Option<Cell> {
        self.size.step(cell, if self.transposed { (dy, dx) } else { (dx, dy) })
    }

    pub fn pan(&mut self, ui: &mut Ui, by: Point) {
        self.look(ui, self.camera(ui).cell, self.to_board(self.viewport.center() - by));
    }

    /// Zooms so that the point under `anchor` stays there.
    pub fn zoom(&mut self, ui: &mut Ui, factor: f32, anchor: Point) {
        let exact = self.camera(ui).cell.unwrap_or(self.cell).max(self.fit);
        let cell = (exact * factor).clamp(self.fit, LARGEST);
        let center =
            self.to_board(anchor) + self.turn(self.viewport.center() - anchor) * (1.0 / cell);
        self.look(ui, Some(cell), center);
    }

    /// Pans just enough to bring a cell and its neighbours into sight.
    pub fn reveal(&mut self, ui: &mut Ui, cell: Cell) {
        let (wanted, view) = (self.square(cell).inset(-self.cell), self.viewport);
        let x = (view.x - wanted.x).max(0.0) + (view.right() - wanted.right()).min(0.0);
        let y = (view.y - wanted.y).max(0.0) + (view.bottom() - wanted.bottom()).min(0.0);
        if self.overflows() {
            self.pan(ui, point(x, y));
        }
    }

    /// Pans a cell to the middle, unless it is well in sight already.
    pub fn center_on(&mut self, ui: &mut Ui, cell: Cell) {
        if self.overflows() && !self.viewport.inset(2.0 * self.cell).contains(self.center(cell)) {
            self.pan(ui, self.viewport.center() - self.center(cell));
        }
    }

    fn look(&mut self, ui: &mut Ui, cell: Option<f32>, center: Point) {
        ui.memory.cameras.retain(|&(size, _)| size != self.size);
        ui.memory.cameras.push((self.size, Camera { cell, center }));
        *self = Self::movable(ui, self.size, self.viewport);
        ui.keep_awake();
    }

    /// Thin bars that show which part of the board is in sight.
    pub fn draw_scrollbars(&self, ui: &mut Ui) {
        if !self.overflows() {
            return;
        }
        let (all, shown) = (self.rect, self.shown());
        let color = ui.theme.secondary.faded(0.7);
        if all.w > shown.w + 0.5 {
            let share = shown.w / all.w;
            ui.fill(
                Rect::new(
                    shown.x + (shown.x - all.x) * share,
                    shown.bottom() + 1.0,
                    shown.w * share,
                    4.0,
                ),
                2.0,
                color,
            );
        }
        if all.h > shown.h + 0.5 {
            let share = shown.h / all.h;
            ui.fill(
                Rect::new(
                    shown.right() + 1.0,
                    shown.y + (shown.y - all.y) * share,
                    4.0,
                    shown.h * share,
                ),
                2.0,
                color,
            );
        }
    }
}
