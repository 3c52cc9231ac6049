//! What searches have learned: for a position's fingerprint, the fewest moves that could win it.

use super::aims::Moves;

/// Most riddles are small, so the table starts small. At its last size, new entries replace old.
const SIZES: [usize; 4] = [1 << 9, 1 << 13, 1 << 16, 1 << 20];

pub struct Table {
    entries: Vec<(u64, Moves)>,
    written: usize,
}

impl Table {
    pub fn new() -> Self {
        Self { entries: vec![(0, 0); SIZES[0]], written: 0 }
    }

    fn place(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }

    /// 0 if it knows nothing.
    pub fn fewest_moves(&self, key: u64) -> Moves {
        let (own, moves) = self.entries[self.place(key)];
        if own == key { moves } else { 0 }
    }

    pub fn note(&mut self, key: u64, moves: Moves) {
        let place = self.place(key);
        self.entries[place] = (key, moves);
        self.written += 1;
        if self.written == self.entries.len() / 2 {
            self.grow();
        }
    }

    fn grow(&mut self) {
        let Some(size) = SIZES.into_iter().find(|&size| size > self.entries.len()) else { return };
        for (key, moves) in std::mem::replace(&mut self.entries, vec![(0, 0); size]) {
            if moves > 0 {
                let place = self.place(key);
                self.entries[place] = (key, moves);
            }
        }
    }
}
