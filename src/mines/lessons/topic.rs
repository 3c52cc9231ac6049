//! The topics of the lessons, in teaching order.

use crate::mines::solver::{Pattern, PatternName};
use crate::text::{Message, ToMessage, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Touching,
    Satisfied,
    Chording,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduced,
    Hole,
    Triangle,
    Supposing,
    Counting,
    Guessing,
    Efficiency,
}

impl Topic {
    pub const ALL: [Self; 14] = [
        Self::Touching,
        Self::Satisfied,
        Self::Chording,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduced,
        Self::Hole,
        Self::Triangle,
        Self::Supposing,
        Self::Counting,
        Self::Guessing,
        Self::Efficiency,
    ];

    /// Its key, its title and its idea.
    fn texts(self) -> (&'static str, Message, Message) {
        match self {
            Self::Touching => ("touching", msg!("lesson-touching"), msg!("lesson-touching-idea")),
            Self::Satisfied => {
                ("satisfied", msg!("lesson-satisfied"), msg!("lesson-satisfied-idea"))
            }
            Self::Chording => ("chording", msg!("lesson-chording"), msg!("lesson-chording-idea")),
            Self::OneOne => ("1-1", msg!("lesson-1-1"), msg!("lesson-1-1-idea")),
            Self::OneTwo => ("1-2", msg!("lesson-1-2"), msg!("lesson-1-2-idea")),
            Self::OneTwoOne => ("1-2-1", msg!("lesson-1-2-1"), msg!("lesson-1-2-1-idea")),
            Self::OneTwoTwoOne => ("1-2-2-1", msg!("lesson-1-2-2-1"), msg!("lesson-1-2-2-1-idea")),
            Self::Reduced => ("reduced", msg!("lesson-reduced"), msg!("lesson-reduced-idea")),
            Self::Hole => ("hole", msg!("lesson-hole"), msg!("lesson-hole-idea")),
            Self::Triangle => ("triangle", msg!("lesson-triangle"), msg!("lesson-triangle-idea")),
            Self::Supposing => {
                ("supposing", msg!("lesson-supposing"), msg!("lesson-supposing-idea"))
            }
            Self::Counting => ("counting", msg!("lesson-counting"), msg!("lesson-counting-idea")),
            Self::Guessing => ("guessing", msg!("lesson-guessing"), msg!("lesson-guessing-idea")),
            Self::Efficiency => {
                ("efficiency", msg!("lesson-efficiency"), msg!("lesson-efficiency-idea"))
            }
        }
    }

    /// Its name in saved data and in its screen's address.
    pub fn key(self) -> &'static str {
        self.texts().0
    }

    /// The lesson that teaches a pattern. A step with no pattern gets the lesson on satisfied
    /// numbers.
    pub fn teaching(pattern: Option<Pattern>) -> Self {
        let Some(pattern) = pattern else { return Self::Satisfied };
        match pattern.name {
            PatternName::MineCount => Self::Counting,
            PatternName::Hole => Self::Hole,
            PatternName::Triangle => Self::Triangle,
            _ if pattern.is_reduced => Self::Reduced,
            PatternName::OneOne => Self::OneOne,
            PatternName::OneTwo => Self::OneTwo,
            PatternName::OneTwoOne => Self::OneTwoOne,
            PatternName::OneTwoTwoOne => Self::OneTwoTwoOne,
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|&topic| topic != self).nth(1)
    }

    pub fn idea(self) -> Message {
        self.texts().2
    }
}

impl ToMessage for Topic {
    fn to_message(&self) -> Message {
        self.texts().1
    }
}
