//! The shapes that players know by name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// The two cells that a pair shares lie on either side of one of its numbers.
    Hole,
    /// A pair shares three cells, which lie in a triangle.
    Triangle,
    MineCount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub shape: Shape,
    /// It appears only once the mines that are known have been taken off its numbers.
    pub is_reduced: bool,
}

impl Pattern {
    /// Its lasting name in the commands, which a reduced form shares.
    pub fn key(self) -> &'static str {
        match self.shape {
            Shape::OneOne => "1-1",
            Shape::OneTwo => "1-2",
            Shape::OneTwoOne => "1-2-1",
            Shape::OneTwoTwoOne => "1-2-2-1",
            Shape::Hole => "hole",
            Shape::Triangle => "triangle",
            Shape::MineCount => "mine-count",
        }
    }
}
