//! The pieces: what a cell can hold, and which of them a path can join.

use std::ops::RangeInclusive;

/// The lengths of path that a boulder can ask for.
pub const BOULDER_LENGTHS: RangeInclusive<u8> = 3..=9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
}

/// Every piece falls. Only dots are reshuffled, or taken by fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Dot(Color),
    /// It leaves at the lowest cell of its column.
    Anchor,
    /// A clear beside it, or a ring around it, puts it out. After a move that put none out, one
    /// flame spreads to a dot.
    Fire,
    /// A path may go on from it in any colour.
    Prism,
    /// A path at its side breaks it, if the path is at least this long.
    Boulder(u8),
}

impl Color {
    /// Random numbers are drawn in this order.
    pub const ALL: [Self; 5] = [Self::Red, Self::Yellow, Self::Green, Self::Blue, Self::Purple];

    /// What files and the terminal call it.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Purple => "purple",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.key().eq_ignore_ascii_case(key.trim()))
    }

    pub const fn letter(self) -> char {
        self.key().as_bytes()[0].to_ascii_uppercase() as char
    }
}

impl Piece {
    /// Files are read by this list and tests draw from it, so no level can hold an untested piece.
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Anchor, Self::Fire, Self::Prism];
        Self::dots().chain(others).chain(BOULDER_LENGTHS.map(Self::Boulder))
    }

    pub fn dots() -> impl Iterator<Item = Self> {
        Color::ALL.into_iter().map(Self::Dot)
    }

    /// What stands for it in a level's `layout`.
    pub fn letter(self) -> char {
        match self {
            Self::Dot(color) => color.letter(),
            Self::Anchor => 'A',
            Self::Fire => 'F',
            Self::Prism => '*',
            Self::Boulder(length) => char::from(b'0' + length),
        }
    }

    pub fn color(self) -> Option<Color> {
        if let Self::Dot(color) = self { Some(color) } else { None }
    }

    /// A bit for each colour that it can have in a path.
    pub fn path_colors(self) -> u8 {
        match self {
            Self::Dot(color) => 1 << color as u8,
            Self::Prism => u8::MAX,
            Self::Anchor | Self::Fire | Self::Boulder(_) => 0,
        }
    }

    /// Whether a path can step from one to the other.
    pub fn joins(self, other: Self) -> bool {
        self.path_colors() & other.path_colors() != 0
    }

    /// Whether it can be in a path at all.
    pub fn is_joinable(self) -> bool {
        self.joins(self)
    }

    /// A riddle has no chance in it, and where fire spreads to is random.
    pub fn is_allowed_in_riddles(self) -> bool {
        self != Self::Fire
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_piece_has_a_letter_of_its_own() {
        assert_eq!(Piece::all().map(Piece::letter).collect::<String>(), "RYGBPAF*3456789");
    }
}
