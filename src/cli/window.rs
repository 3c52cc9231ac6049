//! Opening the window from a command.

use super::terminal::EarlyExit;
use crate::app::built_in_games;
use crate::platform::desktop::{self, Launch};
use crate::play::Destination;

pub fn open_window(destination: Option<Destination>) -> Result<(), EarlyExit> {
    launch(Launch { games: built_in_games()?, destination, watch: None })
}

pub fn launch(launch: Launch) -> Result<(), EarlyExit> {
    desktop::prepare().map_err(|cause| {
        format!(
            "{cause}, so no window can open. These work in the terminal:\n  \
             arcade mines play\n  arcade dots play 1\n  arcade dots check\n  arcade --help"
        )
    })?;
    Ok(desktop::run(launch)?)
}
