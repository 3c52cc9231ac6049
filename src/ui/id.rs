//! What a control is known by.

use std::fmt::{self, Debug};
use std::num::ParseIntError;
use std::str::FromStr;

use crate::puzzle::digest;
use crate::puzzle::text::serde_as_text;

/// Tells a control from the others on its screen, from frame to frame. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(u64);

impl Id {
    /// A control is known by the command that it gives, whatever its caption.
    pub fn of<T: Debug>(value: &T) -> Self {
        Self(digest(format!("{value:?}").as_bytes()))
    }

    /// Of the back button, on whichever screen.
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
