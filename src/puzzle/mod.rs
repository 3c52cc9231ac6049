//! What all the puzzles share: grids, seeded random numbers, tolerant parsing, and the record of a
//! game.

pub mod chat;
pub mod code;
pub mod daily;
mod date;
pub mod fields;
mod format_error;
mod grid;
mod job;
pub mod json;
mod record;
mod rng;
mod scene;
mod task;
#[cfg(test)]
pub mod testing;
pub mod text;
pub mod typed;

pub use date::Date;
pub use format_error::{Expected, FormatError, Suggestion};
pub use grid::{Cell, Grid, NotACell, NotASize, OffBoard, RowsError, Size, Tiling};
pub use job::{Budget, Job};
pub use record::{
    MOST_ACTIONS, Millis, PlayError, Record, RecordError, Rules, Session, Stamped, game_of_record,
};
pub use rng::{Rng, digest, short_name};
pub use scene::Scene;
pub use task::{Runner, Task};
