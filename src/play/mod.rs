//! What the games share: the shell around a game, its records and replays, and how it registers.

pub mod dates;
mod frame;
mod game;
mod guide;
mod incoming;
mod records;
mod replay;
mod saves;
pub mod sharing;
mod shell;

pub use frame::{Parts, has_wings};
pub use game::{Card, Counts, Game, Games, Merge, Section, Unfinished};
pub use guide::{Control, Guide, Topic};
pub use incoming::{Brought, Claim, Destination, Reader, Refusal};
pub use records::{Book, Kept, RecordsCommand, RecordsPage};
pub use replay::commentary::{Commentary, Playhead};
pub use replay::{Painter, Replay, read_replay};
pub use saves::Table;
pub use saves::slot::Slot;
pub use shell::outcome::{Occasion, Outcome, Placement, draw_confetti};
pub use shell::star_count::StarCount;
pub use shell::state::{Command, Deal, Seat, Timing};
pub use shell::{Playable, Shell};
