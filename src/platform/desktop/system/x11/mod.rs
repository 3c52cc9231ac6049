//! Linux, through Xlib.
#![allow(unsafe_code)]

mod connection;
mod dead_keys;
mod display;

use std::time::Duration;

use self::connection::Connection;
use self::dead_keys::DeadKeys;
use super::native::{Keystroke, Monitor, Native};
use crate::ui::{Point, point};

/// How often to look for input when it cannot be waited for.
const NAP: Duration = Duration::from_millis(8);

pub struct System {
    /// `None` if miniquad has fallen back from GLX to EGL.
    connection: Option<Connection>,
    dead_keys: Option<DeadKeys>,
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
        Self { dead_keys: connection.as_ref().and_then(DeadKeys::listen), connection }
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
}
