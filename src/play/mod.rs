//! What the games share: the shell around a game, its records and replays, and how it registers.

pub mod dates;
mod feed;
mod frame;
mod game;
mod guide;
mod incoming;
mod making;
mod map;
mod message_page;
pub mod names;
mod records;
mod replay;
mod saves;
pub mod sharing;
mod shell;

pub use feed::{FedFile, FileFeed};
pub use frame::{Parts, has_wings};
pub use game::{Card, CardStatus, CardTile, Daily, DailyResults, DrawBoard, Game, Games};
pub use guide::{ControlHelp, Guide, GuideTopic};
pub use incoming::{Destination, Incoming, OpenError, Opened, Reader};
pub use making::MakingRiddle;
pub use map::{Journey, Map, MapStyle};
pub use message_page::{message_page, working_page};
pub use records::{RecordsPage, RecordsView, StoredResults, WatchReplay};
pub use replay::{Commentary, Painter, Playhead, Replay, read_replay};
pub use saves::saved_game::SavedGame;
pub use saves::slot::SaveSlot;
pub use saves::{AnySaves, Counts, Description, Extra, Merge, Saves, read_bundle};
pub use shell::confetti::draw_confetti;
pub use shell::ending::Reward;
pub use shell::outcome::{Celebration, FOOTER_TEXT_HEIGHT, Outcome, Placement};
pub use shell::star_count::StarCount;
pub use shell::state::{Command, Deal, PlayState, Timing};
pub use shell::{Playable, Shell};
