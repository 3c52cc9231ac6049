//! The goals that a level can set.

use std::ops::{Index, IndexMut};

use super::piece::{Color, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Score,
    Color(Color),
    Ice,
    Anchors,
    Fire,
    /// Cells in flower, the first ones included.
    Flowers,
    Boulders,
    /// Prisms used in paths.
    Prisms,
    Fireflies,
    /// To leave no dot on a riddle's board, or in its queue.
    Dots,
}

impl Goal {
    /// In the order that files and screens list them.
    pub fn all() -> impl Iterator<Item = Self> {
        use Goal::*;
        let others = [Ice, Anchors, Fire, Flowers, Boulders, Prisms, Fireflies, Dots];
        [Score].into_iter().chain(super::Color::ALL.map(Color)).chain(others)
    }

    /// The goal that counts this piece when it leaves the board. Dots count for `Dots` as well.
    pub fn of(piece: Piece) -> Self {
        match piece {
            Piece::Dot(color) => Self::Color(color),
            Piece::Anchor => Self::Anchors,
            Piece::Fire => Self::Fire,
            Piece::Prism => Self::Prisms,
            Piece::Boulder(_) => Self::Boulders,
        }
    }

    pub fn counts(self, piece: Piece) -> bool {
        self == Self::of(piece) || self == Self::Dots && piece.color().is_some()
    }

    /// What files and the terminal call it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Color(color) => color.key(),
            Self::Ice => "ice",
            Self::Anchors => "anchors",
            Self::Fire => "fire",
            Self::Flowers => "flowers",
            Self::Boulders => "boulders",
            Self::Prisms => "prisms",
            Self::Fireflies => "fireflies",
            Self::Dots => "dots",
        }
    }

    /// Whether it can only be `"all"` in a file, and never a number.
    pub fn is_all(self) -> bool {
        matches!(self, Self::Fire | Self::Boulders | Self::Fireflies | Self::Dots)
    }

    fn index(self) -> usize {
        match self {
            Self::Color(color) => color as usize,
            Self::Score => 5,
            Self::Ice => 6,
            Self::Anchors => 7,
            Self::Fire => 8,
            Self::Flowers => 9,
            Self::Boulders => 10,
            Self::Prisms => 11,
            Self::Fireflies => 12,
            Self::Dots => 13,
        }
    }
}

/// A value for each goal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PerGoal<T>([T; 14]);

impl<T> Index<Goal> for PerGoal<T> {
    type Output = T;

    fn index(&self, goal: Goal) -> &T {
        &self.0[goal.index()]
    }
}

impl<T> IndexMut<Goal> for PerGoal<T> {
    fn index_mut(&mut self, goal: Goal) -> &mut T {
        &mut self.0[goal.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_goal_has_a_place_of_its_own() {
        let mut uses = PerGoal::<u32>::default();
        Goal::all().for_each(|goal| uses[goal] += 1);
        assert_eq!(uses, PerGoal([1; 14]));
    }
}
