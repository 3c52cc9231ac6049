//! How long each list in a backup may be. Export and import both go by these, so they cannot differ.

use serde::de::DeserializeOwned;
use serde::{Deserializer, Serialize};

use crate::puzzle::json;

/// Together they keep a backup of two games within `Limit::BACKUP`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    pub key: &'static str,
    pub entries: u32,
    pub mebibytes: usize,
}

impl Bound {
    pub const RESULTS: Self = Self { key: "results", entries: 1_250_000, mebibytes: 96 };
    pub const REPLAYS: Self = Self { key: "replays", entries: 40_000, mebibytes: 192 };
    pub const GAMES: Self = Self { key: "games", entries: 2000, mebibytes: 4 };
    pub const LEVELS: Self = Self { key: "levels", entries: 5000, mebibytes: 16 };

    pub fn read<'de, D: Deserializer<'de>, T: DeserializeOwned>(
        self,
        from: D,
    ) -> Result<T, D::Error> {
        json::bounded(from, self.key, self.entries, self.mebibytes)
    }

    pub fn room(self) -> Allowance {
        // Two brackets, less the comma that the last entry does without.
        Allowance { entries: self.entries, bytes: (self.mebibytes << 20) - 1 }
    }
}

/// What is left of a bound, while a list is being filled.
pub struct Allowance {
    entries: u32,
    bytes: usize,
}

impl Allowance {
    /// Takes the room for an entry, if there is enough. An object's entry is given as a pair.
    pub fn admit(&mut self, entry: &impl Serialize) -> bool {
        let length = json::compact(entry).len() + ",".len();
        let fits = self.entries > 0 && length <= self.bytes;
        if fits {
            self.entries -= 1;
            self.bytes -= length;
        }
        fits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_admitted_exactly_when_it_can_be_read() {
        let bound = Bound { key: "words", entries: 3, mebibytes: 1 };
        let longest = (1 << 20) - r#"["",""]"#.len();
        for (lengths, fits) in [
            (&[0, longest][..], true),
            (&[1, longest], false),
            (&[1, 1, 1], true),
            (&[1, 1, 1, 1], false),
        ] {
            let words: Vec<String> = lengths.iter().map(|&length| "a".repeat(length)).collect();
            let mut room = bound.room();
            assert_eq!(words.iter().all(|word| room.admit(word)), fits);
            let text = json::compact(&words);
            let read = bound.read::<_, Vec<String>>(&mut serde_json::Deserializer::from_str(&text));
            assert_eq!(read.is_ok(), fits);
        }
    }
}
