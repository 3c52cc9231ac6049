//! What a level's limit and its stars are counted in.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Moves,
    Seconds,
}

impl Unit {
    /// One of them, in the terminal's English.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Moves => "move",
            Self::Seconds => "second",
        }
    }
}
