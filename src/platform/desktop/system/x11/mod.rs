//! Linux, through Xlib.
#![allow(unsafe_code)]

mod connection;
mod dead_keys;
mod display;
mod drops;

use std::path::PathBuf;
use std::time::Duration;

use self::connection::Connection;
use self::dead_keys::DeadKeys;
use self::drops::Drops;
use super::native::{Keystroke, Monitor, Native, dropped_on_miniquad};
use crate::ui::{Point, point};

/// How often to look for input when it cannot be waited for.
const NAP: Duration = Duration::from_millis(8);

pub struct System {
    /// `None` if miniquad has fallen back from GLX to EGL.
    connection: Option<Connection>,
    dead_keys: Option<DeadKeys>,
    drops: Option<Drops>,
}

impl Native for System {
    fn prepare() -> Result<(), String> {
        display::check()
    }

    fn monitor() -> Option<Monitor> {
        display::monitor()
    }

    fn attach() -> Self {
        let connection = Connection::current();
        let dead_keys = connection.as_ref().and_then(DeadKeys::listen);
        Self { dead_keys, drops: connection.as_ref().and_then(Drops::listen), connection }
    }

    fn wait(&self, longest: Duration) -> bool {
        let Some(connection) = &self.connection else {
            std::thread::sleep(longest.min(NAP));
            return true;
        };
        connection.wait(longest)
    }

    fn notch(&self) -> Point {
        point(-1.0, -1.0)
    }

    fn follow_press(&self) -> Keystroke {
        self.dead_keys.as_ref().and_then(DeadKeys::follow_press).unwrap_or_default()
    }

    fn take_dropped(&self) -> Vec<PathBuf> {
        self.drops.as_ref().map_or_else(dropped_on_miniquad, Drops::take)
    }
}
