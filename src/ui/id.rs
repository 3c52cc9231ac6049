//! The ids of controls, which both inputs and the tree of nodes go by.

use std::fmt::{self, Debug};
use std::num::ParseIntError;
use std::str::FromStr;

use crate::puzzle::digest;
use crate::puzzle::text::serde_as_text;

/// Tells a control from the others on its screen, from frame to frame. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(u64);

impl Id {
    /// A control is identified by its command, so that its caption may change.
    pub fn of<T: Debug>(value: &T) -> Self {
        Self(digest(format!("{value:?}").as_bytes()))
    }

    /// The back button has the same id on every screen.
    pub fn back() -> Self {
        Self(0)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

serde_as_text!(Id);
