//! The size of a board and its number of mines.

use std::fmt;
use std::str::FromStr;

use crate::puzzle::Size;
use crate::puzzle::text::{excerpt, grouped, serde_as_text};

/// Always possible: made only by [`Spec::new`]. `30x16/99` as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spec {
    size: Size,
    mines: u16,
}

impl Spec {
    pub const BEGINNER: Self = Self { size: Size::new(9, 9), mines: 10 };
    pub const INTERMEDIATE: Self = Self { size: Size::new(16, 16), mines: 40 };
    pub const EXPERT: Self = Self { size: Size::new(30, 16), mines: 99 };
    pub const PRESETS: [(&str, Self); 3] = [
        ("Beginner", Self::BEGINNER),
        ("Intermediate", Self::INTERMEDIATE),
        ("Expert", Self::EXPERT),
    ];

    pub fn new(size: Size, mines: usize) -> Result<Self, String> {
        Self::check_size(size)?;
        let most = size.area() - 1;
        match mines {
            0 => Err("a board needs at least one mine".into()),
            _ if mines > most => Err(format!(
                "too many mines: {size} holds at most {}, to leave one safe cell",
                grouped(most as u64)
            )),
            _ => Ok(Self { size, mines: mines as u16 }),
        }
    }

    pub fn check_size(size: Size) -> Result<(), String> {
        if [size.width, size.height].iter().all(|side| (2..=255).contains(side)) {
            return Ok(());
        }
        Err(format!("the size {size} is out of range: each side is 2 to 255 cells"))
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> usize {
        self.mines.into()
    }

    pub fn safe_cells(self) -> usize {
        self.size.area() - self.mines()
    }

    pub fn preset_name(self) -> Option<&'static str> {
        Self::PRESETS.iter().find(|(_, preset)| *preset == self).map(|&(name, _)| name)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.size, self.mines)
    }
}

impl FromStr for Spec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let malformed = || format!("{} is not a size and a mine count, like 9x9/10", excerpt(text));
        let (size, mines) = text.split_once('/').ok_or_else(malformed)?;
        Self::new(size.parse()?, mines.parse().map_err(|_| malformed())?)
    }
}

serde_as_text!(Spec);
