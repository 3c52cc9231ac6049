//! The kinds of file that a game can come in.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Our own.
    Record,
    Avf,
    Rmv,
    Evf,
    Rawvf,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Record => "record",
            Self::Avf => "AVF",
            Self::Rmv => "RMV",
            Self::Evf => "EVF",
            Self::Rawvf => "RAWVF",
        })
    }
}
