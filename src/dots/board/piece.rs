//! The pieces (dots in five colours, and obstacles) and the properties of each.
//!
//! The rules, the level format and the bots read only a piece's [`PieceProperties`], so an obstacle that is
//! a new mix of those properties needs no code in them. The riddle solver is the exception: see
//! `docs/dots-solvers.md`.

/// Declares each enum together with the list of its variants, so that no list can miss one.
macro_rules! pieces {
    (colors: $($color:ident),+; obstacles: $($obstacle:ident),+;) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Color {
            $($color),+
        }

        /// Every piece falls. Only dots are reshuffled, or replaced by a piece that spreads.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Piece {
            Dot(Color),
            $($obstacle),+
        }

        impl Color {
            pub const ALL: [Self; [$(Color::$color),+].len()] = [$(Self::$color),+];
        }

        impl Piece {
            pub const OBSTACLES: [Self; [$(Piece::$obstacle),+].len()] = [$(Self::$obstacle),+];
            /// In the order of [`Piece::index`].
            pub const ALL: PerPiece<Self> = [$(Self::Dot(Color::$color),)+ $(Self::$obstacle),+];
        }
    };
}

// Goals are written, and random numbers drawn, in this order, so a new obstacle goes last.
pieces! {
    colors: Red, Yellow, Green, Blue, Purple;
    obstacles: Anchor, Fire;
}

/// A value for each piece, at its [`Piece::index`].
pub type PerPiece<T> = [T; Color::ALL.len() + Piece::OBSTACLES.len()];

/// The properties of a kind of piece.
pub struct PieceProperties {
    /// Stands for it in a level's `layout`.
    pub letter: char,
    /// Names its goal in a level's `goals`.
    pub key: &'static str,
    pub arrival: Arrival,
    pub removal: Removal,
    pub quota: GoalKind,
    /// Whether one of them replaces a dot beside it, after each move that douses none of them.
    pub spreads: bool,
    /// What removing one is worth to the bots if no goal asks for it. A whole goal is worth about
    /// 1.
    pub nuisance: f32,
}

/// How more of a piece come onto the board during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// They fill the gaps, if the level has their colour.
    Refill,
    /// One drops in after each move, while the goal needs more than the board holds.
    OnDemand,
    Never,
}

/// How a piece leaves the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    /// By a path through it, or by a loop of its colour or around it.
    Joined,
    /// By reaching the lowest cell of its column.
    Sunk,
    /// By a clear beside it, or a loop around it.
    Doused,
}

/// What its goal asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    /// To remove a number of them.
    Count,
    /// To leave none on the board.
    All,
}

impl Color {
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
    pub const fn properties(self) -> PieceProperties {
        match self {
            Self::Dot(color) => PieceProperties {
                letter: color.letter(),
                key: color.key(),
                arrival: Arrival::Refill,
                removal: Removal::Joined,
                quota: GoalKind::Count,
                spreads: false,
                nuisance: 0.0,
            },
            Self::Anchor => PieceProperties {
                letter: 'A',
                key: "anchors",
                arrival: Arrival::OnDemand,
                removal: Removal::Sunk,
                quota: GoalKind::Count,
                spreads: false,
                nuisance: 0.0,
            },
            Self::Fire => PieceProperties {
                letter: 'F',
                key: "fire",
                arrival: Arrival::Never,
                removal: Removal::Doused,
                quota: GoalKind::All,
                spreads: true,
                nuisance: 0.01,
            },
        }
    }

    /// Its index in a [`PerPiece`]: the dots, then the obstacles.
    pub const fn index(self) -> usize {
        match self {
            Self::Dot(color) => color as usize,
            Self::Anchor => Color::ALL.len(),
            Self::Fire => Color::ALL.len() + 1,
        }
    }

    /// A riddle has no chance in it, and where a piece spreads to is random.
    pub const fn is_allowed_in_riddles(self) -> bool {
        !self.properties().spreads
    }

    pub fn dots() -> impl Iterator<Item = Self> {
        Color::ALL.into_iter().map(Self::Dot)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_piece_has_a_place_a_letter_and_a_key_of_its_own() {
        let all = || Piece::ALL.into_iter();
        let count = all().count();
        assert!(all().map(Piece::index).eq(0..count));
        let letters: BTreeSet<_> = all().map(|piece| piece.properties().letter).collect();
        let keys: BTreeSet<_> = all().map(|piece| piece.properties().key).collect();
        assert_eq!([letters.len(), keys.len()], [count; 2]);
        assert!(letters.iter().all(char::is_ascii_uppercase));
    }
}
