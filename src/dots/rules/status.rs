//! How a game stands.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    OutOfMoves,
    OutOfTime,
    NoPath,
    GaveUp,
}

impl Status {
    /// The commands' `status`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost(_) => "lost",
        }
    }
}

impl Loss {
    /// The commands' `reason`.
    pub fn key(self) -> &'static str {
        match self {
            Self::OutOfMoves => "out of moves",
            Self::OutOfTime => "out of time",
            Self::NoPath => "no three dots can connect",
            Self::GaveUp => "given up",
        }
    }
}
