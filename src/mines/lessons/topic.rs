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

    /// Its name in saved data and in its screen's address.
    pub fn key(self) -> &'static str {
        match self {
            Self::Touching => "touching",
            Self::Satisfied => "satisfied",
            Self::Chording => "chording",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduced => "reduced",
            Self::Hole => "hole",
            Self::Triangle => "triangle",
            Self::Supposing => "supposing",
            Self::Counting => "counting",
            Self::Guessing => "guessing",
            Self::Efficiency => "efficiency",
        }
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
        match self {
            Self::Touching => msg!("lesson-touching-idea"),
            Self::Satisfied => msg!("lesson-satisfied-idea"),
            Self::Chording => msg!("lesson-chording-idea"),
            Self::OneOne => msg!("lesson-1-1-idea"),
            Self::OneTwo => msg!("lesson-1-2-idea"),
            Self::OneTwoOne => msg!("lesson-1-2-1-idea"),
            Self::OneTwoTwoOne => msg!("lesson-1-2-2-1-idea"),
            Self::Reduced => msg!("lesson-reduced-idea"),
            Self::Hole => msg!("lesson-hole-idea"),
            Self::Triangle => msg!("lesson-triangle-idea"),
            Self::Supposing => msg!("lesson-supposing-idea"),
            Self::Counting => msg!("lesson-counting-idea"),
            Self::Guessing => msg!("lesson-guessing-idea"),
            Self::Efficiency => msg!("lesson-efficiency-idea"),
        }
    }
}

impl ToMessage for Topic {
    fn to_message(&self) -> Message {
        match self {
            Self::Touching => msg!("lesson-touching"),
            Self::Satisfied => msg!("lesson-satisfied"),
            Self::Chording => msg!("lesson-chording"),
            Self::OneOne => msg!("lesson-1-1"),
            Self::OneTwo => msg!("lesson-1-2"),
            Self::OneTwoOne => msg!("lesson-1-2-1"),
            Self::OneTwoTwoOne => msg!("lesson-1-2-2-1"),
            Self::Reduced => msg!("lesson-reduced"),
            Self::Hole => msg!("lesson-hole"),
            Self::Triangle => msg!("lesson-triangle"),
            Self::Supposing => msg!("lesson-supposing"),
            Self::Counting => msg!("lesson-counting"),
            Self::Guessing => msg!("lesson-guessing"),
            Self::Efficiency => msg!("lesson-efficiency"),
        }
    }
}
