//! What every puzzle stands on: grids, seeded chance, tolerant reading, and the record of a game.

pub mod code;
pub mod daily;
mod date;
mod grid;
mod job;
pub mod json;
mod lab;
mod record;
mod rng;
#[cfg(test)]
pub mod testing;
pub mod text;

pub use date::{Date, WEEKDAYS};
pub use grid::{Cell, Grid, Size};
pub use job::{Budget, Job};
pub use lab::{Lab, Task};
pub use record::{Millis, Record, Rules, Session, Stamped, game_of_record};
pub use rng::{Rng, digest, short_name};
