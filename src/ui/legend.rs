//! Describes a board's cells in words, for screen readers.

use super::Rect;
use super::input::{BoardMode, BoardView, Gestures};
use crate::puzzle::{Cell, Size, Tiling};
use crate::text::{Message, msg};

/// The most rows, and the most columns, that are put into words at once. Expert fits.
const SPAN: u16 = 32;
/// On a larger board, the described area follows the cursor in steps of this many cells.
const STRIDE: u16 = 8;
/// The most marked cells that are listed, since a longer list is no use by ear. The others still
/// say that they are marked.
const MOST_LISTED: usize = 24;

/// How a screen describes the cells of its board.
pub struct Legend<'a> {
    contents: Box<dyn Fn(Cell) -> Message + 'a>,
    marked: Vec<Cell>,
}

/// The cells around the cursor. Rows and columns count as on the screen, so that they agree with
/// the arrow keys on a board that is turned.
#[derive(Clone, Debug)]
pub struct SpokenCells {
    /// Of the whole board.
    pub size: Size,
    pub tiling: Tiling,
    pub first: Cell,
    /// What each cell holds.
    pub rows: Vec<Vec<Message>>,
    pub rect: Rect,
    pub cursor: Cell,
    pub is_only_watched: bool,
    /// Where the marks of a hint are.
    pub marks: Option<Message>,
}

impl<'a> Legend<'a> {
    /// `contents` must describe all that a cell shows, and nothing that is hidden from a sighted
    /// player.
    pub fn new(contents: impl Fn(Cell) -> Message + 'a) -> Self {
        Self { contents: Box::new(contents), marked: Vec::new() }
    }

    /// The cells that help points at, which are listed in this order.
    pub fn marking(self, marked: impl IntoIterator<Item = Cell>) -> Self {
        Self { marked: marked.into_iter().take(MOST_LISTED).collect(), ..self }
    }

    pub fn spoken_cells(&self, gestures: &Gestures) -> SpokenCells {
        let view = &gestures.view;
        let corner = view.as_shown(Cell::new(view.size().width, view.size().height));
        let cursor = view.as_shown(gestures.cursor);
        let (columns, rows) = (around(cursor.x, corner.x), around(cursor.y, corner.y));
        let first = Cell::new(columns.start, rows.start);
        let pitch = view.cell * view.shape.row_pitch();
        let origin = Rect::around(view.center(view.as_shown(first)), view.cell, pitch);
        let (w, h) = (columns.len() as f32 * view.cell, rows.len() as f32 * pitch);
        let row = |y| columns.clone().map(move |x| (self.contents)(view.as_shown(Cell::new(x, y))));
        SpokenCells {
            size: Size::new(corner.x, corner.y),
            tiling: view.shape.tiling,
            first,
            rows: rows.map(|y| row(y).collect()).collect(),
            rect: Rect { w, h, ..origin },
            cursor,
            is_only_watched: view.mode == BoardMode::Watching,
            marks: self.marks(view),
        }
    }

    fn marks(&self, view: &BoardView) -> Option<Message> {
        let each = self.marked.iter().map(|&cell| name(view.as_shown(cell), (self.contents)(cell)));
        let cells = each.reduce(|first, next| msg!("spoken-join-cells", first, next))?;
        Some(msg!("spoken-marks", cells))
    }
}

fn around(cursor: u16, length: u16) -> std::ops::Range<u16> {
    let start = (cursor - cursor % STRIDE).saturating_sub((SPAN - STRIDE) / 2);
    let start = start.min(length.saturating_sub(SPAN));
    start..length.min(start + SPAN)
}

/// `row 3, column 4, covered`
pub fn name(shown: Cell, contents: Message) -> Message {
    msg!("spoken-cell", row = shown.y + 1, column = shown.x + 1, contents)
}

/// `covered, marked safe`
pub fn with_notes(contents: Message, notes: impl IntoIterator<Item = Message>) -> Message {
    notes.into_iter().fold(contents, |first, next| msg!("spoken-join", first, next))
}
