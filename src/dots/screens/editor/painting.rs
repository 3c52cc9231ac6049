//! Painting the board: the brushes, and strokes of them.

use super::draft::Draft;
use super::sheet;
use crate::dots::screens::board::{pieces, spoken};
use crate::dots::{Color, Goal, Level, Piece, StartCell};
use crate::puzzle::Cell;
use crate::text::{Message, msg};
use crate::ui::widgets::{board, column, draw_cursor, grid, label, picture, tile};
use crate::ui::{
    Align, BoardMode, BoardState, Canvas, Context, Gesture, Icon, Ink, Legend, Point, Rect, Space,
    TextStyle, View, size, with_notes,
};

const THICKEST_ICE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Cell(StartCell),
    Ice(u8),
}

impl Brush {
    fn all(is_riddle: bool) -> impl Iterator<Item = Self> {
        StartCell::all()
            .filter(move |start| start.is_allowed(is_riddle))
            .map(Self::Cell)
            .chain((1..=THICKEST_ICE).map(Self::Ice))
    }

    fn name(self) -> Message {
        match self {
            Self::Cell(start) => (&start).into(),
            Self::Ice(layers) => msg!("editor-ice", layers),
        }
    }

    /// A stroke that starts on its own paint takes that paint off.
    fn starting_on(self, level: &Level, cell: Cell) -> Self {
        match self {
            Self::Cell(start) if sheet::cell_at(level, cell) == start => {
                Self::Cell(sheet::blank(level))
            }
            Self::Ice(layers) if sheet::ice(level, cell) == layers => Self::Ice(0),
            _ => self,
        }
    }

    fn paint(self, level: &mut Level, cell: Cell) {
        match self {
            Self::Cell(start) => sheet::set_cell(level, cell, start),
            Self::Ice(layers) => sheet::set_ice(level, cell, layers),
        }
    }

    fn draw(self, canvas: &mut Canvas, square: Rect) {
        match self {
            Self::Cell(start) => draw_start_cell(canvas, start, square),
            Self::Ice(layers) => {
                pieces::draw_ice(canvas, layers, square.scaled(0.8), 1.0);
                let (size, ink) = (TextStyle::Detail.size(), canvas.theme.text);
                canvas.mark(&layers.to_string(), square.center(), size, ink);
            }
        }
    }
}

#[derive(Clone, Debug)]
pub enum Command {
    Choose(Brush),
    Gesture(Gesture),
}

pub struct Painting {
    /// What the player has chosen to paint with.
    brush: Brush,
    is_riddle: bool,
    /// What the stroke under way paints with.
    stroke: Option<Brush>,
    /// It has changed the cell that it began on, and no other.
    has_painted_one_cell: bool,
}

impl Painting {
    pub fn new() -> Self {
        let brush = Brush::Cell(StartCell::Hole);
        Self { brush, is_riddle: false, stroke: None, has_painted_one_cell: false }
    }

    /// A riddle has other brushes, and is painted mostly in colours.
    pub fn fit_brush_to(&mut self, level: &Level) {
        if self.is_riddle != level.is_riddle() {
            self.is_riddle = level.is_riddle();
            let red = StartCell::Fixed(Piece::Dot(Color::Red));
            self.brush = Brush::Cell(if self.is_riddle { red } else { StartCell::Hole });
        }
    }

    pub fn advice(&self) -> Message {
        match self.brush {
            Brush::Cell(StartCell::Random) => msg!("editor-advice-any"),
            Brush::Cell(StartCell::Empty) => msg!("riddle-advice-empty"),
            Brush::Cell(StartCell::Hole) => msg!("editor-advice-hole"),
            Brush::Cell(StartCell::Fixed(Piece::Dot(_))) if self.is_riddle => {
                msg!("riddle-advice-dot")
            }
            Brush::Cell(StartCell::Fixed(piece)) => pieces::advice(piece),
            Brush::Ice(_) => msg!("editor-advice-ice"),
        }
    }

    /// The goal that asks for what the brush paints.
    pub fn goal(&self) -> Option<Goal> {
        match self.brush {
            Brush::Cell(StartCell::Random | StartCell::Hole | StartCell::Empty) => None,
            Brush::Cell(StartCell::Fixed(Piece::Dot(_))) if self.is_riddle => None,
            Brush::Cell(StartCell::Fixed(piece)) => Some(Goal::of(piece)),
            Brush::Ice(_) => Some(Goal::Ice),
        }
    }

    /// As many brushes to a row as fit in this width, in even rows.
    pub fn palette<'a>(&self, width: f32) -> View<'a, Command> {
        let (count, fitting) =
            (Brush::all(self.is_riddle).count(), ((width / size::TOUCH) as usize).max(1));
        let across = count.div_ceil(count.div_ceil(fitting));
        grid(across, Space::Tight, Brush::all(self.is_riddle).map(|brush| self.tile(brush, None)))
    }

    /// With each brush's name under it.
    pub fn named_palette<'a>(&self) -> View<'a, Command> {
        let name =
            |brush: Brush| label(TextStyle::Detail, brush.name()).ink(Ink::Secondary).centered();
        let tiles = Brush::all(self.is_riddle).map(|brush| self.tile(brush, Some(name(brush))));
        grid(3, Space::Tight, tiles)
    }

    fn tile<'a>(&self, brush: Brush, name: Option<View<'a, Command>>) -> View<'a, Command> {
        let side = size::TOUCH - Space::Tight.pixels();
        let sample = picture(move |canvas, rect| {
            brush.draw(canvas, Rect::around(rect.center(), side, side))
        })
        .height(side);
        let margin = if name.is_some() { Space::Small } else { Space::None };
        let face = column([sample]).with(name).justify(Align::Center).pad(margin, margin);
        tile(face, brush.name(), brush == self.brush, Command::Choose(brush))
    }

    pub fn board(level: &Level) -> View<'_, Command> {
        let legend = Legend::new(|cell| contents(level, cell));
        board(sheet::size(level), BoardMode::Painting, legend, Command::Gesture, |canvas, board| {
            draw_level(canvas, board, level)
        })
    }

    pub fn update(&mut self, command: Command, draft: &mut Draft, cx: &mut Context) {
        match command {
            Command::Choose(brush) => self.brush = brush,
            // The first finger of a pinch was not meant to paint.
            Command::Gesture(Gesture::Cancel) if std::mem::take(&mut self.has_painted_one_cell) => {
                draft.take_back(cx)
            }
            Command::Gesture(gesture) => {
                let mut level = draft.level().clone();
                self.apply(gesture, &mut level);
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
        }
    }

    fn apply(&mut self, gesture: Gesture, level: &mut Level) {
        match (gesture, self.stroke) {
            (Gesture::Press(Some(cell)) | Gesture::Activate(cell), _) => {
                let brush = self.brush.starting_on(level, cell);
                self.stroke = Some(brush);
                brush.paint(level, cell);
            }
            (Gesture::Press(None), _) => self.stroke = Some(self.brush),
            (Gesture::Drag(from, to), Some(brush)) => {
                let size = sheet::size(level);
                for cell in cells_between(from, to).filter(|&cell| size.contains(cell)) {
                    brush.paint(level, cell);
                }
            }
            (Gesture::Secondary(cell), _) => {
                sheet::set_cell(level, cell, sheet::blank(level));
                sheet::set_ice(level, cell, 0);
            }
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
    let queued = sheet::on_board(level, cell).is_none().then(|| msg!("spoken-in-queue"));
    let notes = spoken::ice(sheet::ice(level, cell)).into_iter().chain(queued);
    with_notes((&sheet::cell_at(level, cell)).into(), notes)
}

fn draw_level(canvas: &mut Canvas, board: &BoardState, level: &Level) {
    let view = &board.view;
    canvas.clipped(view.viewport.inset(-2.0), |canvas| {
        for cell in view.visible_cells() {
            let (start, square) = (sheet::cell_at(level, cell), view.square(cell));
            if sheet::on_board(level, cell).is_none() {
                canvas.fill(square.scaled(0.8), view.cell * 0.4, canvas.theme.quiet);
                draw_start_cell(canvas, start, square.scaled(0.8));
                continue;
            }
            if start != StartCell::Hole {
                canvas.fill(square.scaled(0.94), view.cell * 0.16, canvas.theme.card);
            }
            if let layers @ 1.. = sheet::ice(level, cell) {
                pieces::draw_ice(canvas, layers, square, 1.0);
            }
            draw_start_cell(canvas, start, square);
        }
        draw_cursor(canvas, board, 0.2);
    });
}

fn draw_start_cell(canvas: &mut Canvas, start: StartCell, square: Rect) {
    let faint = canvas.theme.secondary.mixed(canvas.theme.card, 0.55);
    match start {
        StartCell::Hole => canvas.icon(Icon::Cross, square.center(), square.w * 0.36, faint),
        StartCell::Empty => canvas.icon(Icon::Minus, square.center(), square.w * 0.3, faint),
        StartCell::Random => {
            canvas.ring(square.center(), square.w * pieces::RADIUS, square.w * 0.05, faint)
        }
        StartCell::Fixed(piece) => pieces::draw(canvas, piece, square.center(), square.w),
    }
}
