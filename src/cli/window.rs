//! Opening the window from a command.

use super::terminal::Stop;
use crate::app::Destination;
use crate::dots::pack::Pack;
use crate::platform::desktop::{self, Launch};

pub fn open_window(destination: Option<Destination>) -> Result<(), Stop> {
    launch(Launch { pack: Pack::built_in()?, destination, watch: None })
}

pub fn launch(launch: Launch) -> Result<(), Stop> {
    desktop::check_display().map_err(|cause| {
        format!(
            "{cause}, so no window can open. These work in the terminal:\n  \
             arcade mines play\n  arcade dots play 1\n  arcade dots check\n  arcade --help"
        )
    })?;
    Ok(desktop::run(launch)?)
}
