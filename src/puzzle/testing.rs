//! Helpers that the tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

use super::Rng;

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Damaged copies of a sample, the same on every run: bytes are changed, dropped, repeated or
/// replaced by awkward values.
pub fn mutations(sample: &[u8], count: usize) -> impl Iterator<Item = Vec<u8>> {
    const AWKWARD: [&str; 14] = [
        "0",
        "-1",
        "255",
        "256",
        "65535",
        "4294967295",
        "18446744073709551615",
        "1e999",
        "null",
        "[]",
        "{}",
        "\"",
        "é",
        ",",
    ];
    let mut rng = Rng::from_number(super::digest(sample));
    (0..count).map(move |_| {
        let mut bytes = sample.to_vec();
        for _ in 0..=rng.below(3) {
            let start = rng.below(bytes.len());
            let end = (start + 1 + rng.below(4)).min(bytes.len());
            let digit = (start..bytes.len()).find(|&at| bytes[at].is_ascii_digit());
            let (range, patch) = match (rng.below(6), digit) {
                (0, _) => (start..end, vec![rng.bits() as u8]),
                (1, _) => (start..end, Vec::new()),
                (2, _) => (start..start, bytes[start..end].to_vec()),
                (3, Some(at)) => (at..at + 1, vec![b'0' + rng.below(10) as u8]),
                (4, Some(at)) => (at..at + 1, AWKWARD[rng.below(8)].into()),
                _ => (start..end, AWKWARD[rng.below(AWKWARD.len())].into()),
            };
            bytes.splice(range, patch);
        }
        bytes
    })
}
