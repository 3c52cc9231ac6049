//! What a game of Minesweeper starts from.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::mines::solver::Logic;
use crate::mines::{Layout, Spec};
use crate::puzzle::Date;

/// How a board was made. Each kind has its own records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// No guess is needed, and the logic is of this grade.
    Easy,
    Normal,
    Hard,
    /// Random, and the first click opens an area.
    Opening,
    /// Random, and only the first cell is safe.
    Safe,
    /// Loaded or retried, so the player may know it.
    Known,
    /// The puzzle of that day.
    Daily(Date),
}

impl Kind {
    pub fn no_guess(logic: Logic) -> Self {
        [Self::Easy, Self::Normal, Self::Hard][logic as usize]
    }

    pub fn logic(self) -> Option<Logic> {
        match self {
            Self::Easy => Some(Logic::Easy),
            Self::Normal => Some(Logic::Normal),
            Self::Hard => Some(Logic::Hard),
            _ => None,
        }
    }

    pub fn day(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }

    /// Whether the layout is fixed before the first cell is opened.
    pub fn is_given(self) -> bool {
        matches!(self, Self::Known | Self::Daily(_))
    }

    /// The kind as stored keys write it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Opening => "opening",
            Self::Safe => "safe",
            Self::Known => "known",
            Self::Daily(_) => "daily",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Setup {
    spec: Spec,
    kind: Kind,
    /// `None` until the first cell is opened, unless `kind.is_given()`.
    layout: Option<Layout>,
}

impl Setup {
    pub fn unlaid(spec: Spec, kind: Kind) -> Self {
        Self { spec, kind, layout: None }
    }

    pub fn laid(layout: Layout, kind: Kind) -> Self {
        Self { spec: layout.spec(), kind, layout: Some(layout) }
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    spec: Spec,
    kind: Kind,
    layout: Option<Layout>,
}

#[derive(Debug, Error)]
pub enum SetupError {
    #[error("the layout is {layout}, but the spec is {spec}")]
    Mismatch { layout: Spec, spec: Spec },
    #[error("a known board needs its layout")]
    Unlaid,
}

impl TryFrom<Unchecked> for Setup {
    type Error = SetupError;

    fn try_from(Unchecked { spec, kind, layout }: Unchecked) -> Result<Self, SetupError> {
        match &layout {
            Some(layout) if layout.spec() != spec => {
                Err(SetupError::Mismatch { layout: layout.spec(), spec })
            }
            None if kind.is_given() => Err(SetupError::Unlaid),
            _ => Ok(Self { spec, kind, layout }),
        }
    }
}
