//! A game that was read from a file: its record, and any pointer trail and click counts.

use serde::Serialize;
use std::fmt;

use crate::mines::Minesweeper;
use crate::puzzle::{Millis, Record};

#[derive(Clone)]
pub struct Recording {
    pub format: Format,
    pub record: Record<Minesweeper>,
    /// In order of time. Our own records have none.
    pub trail: Vec<TrailPoint>,
    /// Our own records do not tell which button did what.
    pub clicks: Option<Clicks>,
    pub player: Option<String>,
    /// The clock's reading at the start, in seconds since 1970: local for AVF, and UTC for RMV and
    /// EVF.
    pub started: Option<i64>,
}

impl Recording {
    pub fn of(record: Record<Minesweeper>) -> Self {
        Self {
            format: Format::Record,
            record,
            trail: Vec::new(),
            clicks: None,
            player: None,
            started: None,
        }
    }
}

/// Where the pointer was, in cells from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrailPoint {
    pub at: Millis,
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    /// Chords.
    pub double: u32,
}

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
