//! The transposition table, which keeps a proven lower bound on each searched position's moves, and
//! the fast hash that the solver uses.

use std::hash::{BuildHasherDefault, Hash, Hasher};

use super::space::MoveCount;

/// Most riddles are small, so the table starts small. At its last size, new entries replace old.
const SIZES: [usize; 4] = [1 << 9, 1 << 13, 1 << 16, 1 << 20];

pub struct TranspositionTable {
    entries: Vec<(u64, MoveCount)>,
    written: usize,
}

impl TranspositionTable {
    pub fn new() -> Self {
        Self { entries: vec![(0, 0); SIZES[0]], written: 0 }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }

    /// 0 for a position that is not stored.
    pub fn fewest_moves(&self, key: u64) -> MoveCount {
        let (own, moves) = self.entries[self.index(key)];
        if own == key { moves } else { 0 }
    }

    pub fn store(&mut self, key: u64, moves: MoveCount) {
        let index = self.index(key);
        self.entries[index] = (key, moves);
        self.written += 1;
        if self.written == self.entries.len() / 2 {
            self.grow();
        }
    }

    fn grow(&mut self) {
        let Some(size) = SIZES.into_iter().find(|&size| size > self.entries.len()) else { return };
        for (key, moves) in std::mem::replace(&mut self.entries, vec![(0, 0); size]) {
            if moves > 0 {
                let index = self.index(key);
                self.entries[index] = (key, moves);
            }
        }
    }
}

/// [`Fingerprint`] as the hasher of a `HashMap` or `HashSet`.
pub type QuickHash = BuildHasherDefault<Fingerprint>;

/// A 64-bit hash that is mixed well enough to stand in for the value.
#[derive(Default)]
pub struct Fingerprint(u64);

pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = Fingerprint::default();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Hasher for Fingerprint {
    fn write_u64(&mut self, word: u64) {
        let mixed = (self.0 ^ word).wrapping_add(1).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 32)).wrapping_mul(0x94D0_49BB_1331_11EB);
        self.0 = mixed ^ (mixed >> 29);
    }

    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
