//! The ids that endless riddles are kept under, one for each difficulty.

use super::bots::Difficulty;

pub fn id(difficulty: Difficulty) -> String {
    format!("endless/{}", difficulty.key())
}

pub fn difficulty_of(id: &str) -> Option<Difficulty> {
    Difficulty::ALL.into_iter().find(|&difficulty| self::id(difficulty) == id)
}
