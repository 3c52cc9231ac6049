//! What the games share: the shell around a game, its records and replays, and how it registers.

mod clock;
mod command;
mod commentary;
mod confetti;
pub mod dates;
mod frame;
mod game;
mod guide;
mod outcome;
mod reading;
mod records;
mod replay;
pub mod scenery;
mod seat;
pub mod sharing;
mod shell;
mod slot;
mod star_count;
mod table;

pub use command::{Command, Deal};
pub use commentary::{Commentary, Playhead};
pub use confetti::draw_confetti;
pub use frame::{Parts, has_wings};
pub use game::{Card, Counts, Game, Games, Merge, Section, Unfinished};
pub use guide::{Control, Guide, Topic};
pub use outcome::{Occasion, Outcome, Placement};
pub use reading::{Brought, Claim, Destination, Reader, Refusal};
pub use records::{Book, Kept, RecordsCommand, RecordsPage};
pub use replay::{Painter, Replay, read_replay};
pub use seat::{Seat, Timing};
pub use shell::{Playable, Shell};
pub use slot::Slot;
pub use star_count::StarCount;
pub use table::Table;
