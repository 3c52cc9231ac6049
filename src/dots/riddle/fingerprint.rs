//! A quick 64-bit hash, which is the same on every machine.

use std::hash::{BuildHasherDefault, Hash, Hasher};

/// For the standard maps and sets.
pub type Quick = BuildHasherDefault<Fingerprint>;

#[derive(Default)]
pub struct Fingerprint(u64);

pub fn fingerprint(value: impl Hash) -> u64 {
    let mut print = Fingerprint::default();
    value.hash(&mut print);
    print.finish()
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
