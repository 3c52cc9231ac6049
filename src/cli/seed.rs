//! The seed of a run.

use super::terminal;
use crate::platform::desktop;
use crate::puzzle::Rng;

/// The given seed, or a fresh one that is reported so that the run can be repeated.
pub fn seed_or_fresh(seed: Option<String>) -> String {
    seed.unwrap_or_else(|| {
        let seed = Rng::from_number(desktop::entropy()).name();
        terminal::remark(&format!("seed: {seed}"));
        seed
    })
}
