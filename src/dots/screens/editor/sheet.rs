//! What is painted on: the board, under the rows of its queue if it is a riddle.

use crate::dots::{CellSet, Level, Queue, StartCell};
use crate::puzzle::{Cell, Size};

pub fn queue_rows(level: &Level) -> u16 {
    level.riddle.as_ref().map_or(0, |riddle| riddle.queue.rows().len() as u16)
}

pub fn size(level: &Level) -> Size {
    Size::new(level.layout.size().width, level.layout.size().height + queue_rows(level))
}

/// The cell of the board that a cell of the sheet is, unless it is in the queue.
pub fn on_board(level: &Level, cell: Cell) -> Option<Cell> {
    Some(Cell::new(cell.x, cell.y.checked_sub(queue_rows(level))?))
}

/// What a cell holds when nothing is painted there.
pub fn blank(level: &Level) -> StartCell {
    if level.is_riddle() { StartCell::Empty } else { StartCell::Random }
}

pub fn cell_at(level: &Level, cell: Cell) -> StartCell {
    match (on_board(level, cell), &level.riddle) {
        (Some(cell), _) => level.layout[cell],
        (None, riddle) => {
            let row = riddle.as_ref().map(|riddle| &riddle.queue.rows()[usize::from(cell.y)]);
            row.and_then(|row| row[usize::from(cell.x)]).map_or(StartCell::Empty, StartCell::Fixed)
        }
    }
}

/// A queue has no holes, so there that brush does nothing.
pub fn set_cell(level: &mut Level, cell: Cell, start: StartCell) {
    match (on_board(level, cell), &mut level.riddle) {
        (Some(cell), _) => level.layout[cell] = start,
        (None, Some(riddle)) if start != StartCell::Hole => {
            let mut rows = riddle.queue.rows().to_vec();
            let piece = if let StartCell::Fixed(piece) = start { Some(piece) } else { None };
            rows[usize::from(cell.y)][usize::from(cell.x)] = piece;
            riddle.queue = Queue::from_rows(rows);
        }
        (None, _) => {}
    }
}

/// Takes away the ice and the marks that are in a hole or off the board, and a firefly from under
/// the frog. A file that had any of those could not be read.
pub fn drop_stray_marks(level: &mut Level) {
    let ground = level.ground();
    for cell in level.layout.size().cells().filter(|&cell| !ground.contains(cell)) {
        level.ice[cell] = 0;
    }
    level.frog.take_if(|frog| !ground.contains(*frog));
    level.flowers = level.flowers & ground;
    level.fireflies = (level.fireflies & ground) - CellSet::from_iter(level.frog);
}
