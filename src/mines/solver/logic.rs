//! The grades of logic.

use std::str::FromStr;

use serde::Serialize;
use thiserror::Error;

use crate::puzzle::text::{Excerpt, excerpt};

/// How much a board asks of its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Logic {
    /// Every step follows from one number.
    Easy,
    /// From at most two.
    Normal,
    /// Some step needs three or more, or the mine counter.
    Hard,
}

impl Logic {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The grade as the commands read and write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0} is not easy, normal or hard")]
pub struct NotALogic(Excerpt);

impl FromStr for Logic {
    type Err = NotALogic;

    fn from_str(text: &str) -> Result<Self, NotALogic> {
        let named = Self::ALL.into_iter().find(|logic| logic.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| NotALogic(excerpt(text)))
    }
}
