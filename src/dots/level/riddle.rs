//! What makes a level a riddle: a queue in place of chance, and a par in place of stars.

use crate::dots::Queue;

/// A win this many moves over par still earns two stars.
pub const LEEWAY: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Riddle {
    pub queue: Queue,
    /// The fewest moves that win.
    pub par: Option<u32>,
    /// The idea that it turns on, which its last hint tells.
    pub insight: Option<String>,
}

impl Riddle {
    pub fn stars_for(&self, moves: u32) -> u8 {
        self.par.map_or(3, |par| 1 + u8::from(moves <= par + LEEWAY) + u8::from(moves <= par))
    }
}
