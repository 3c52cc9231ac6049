//! What the tests drive the arcade with.

mod player;
mod tour;
mod visible;

pub use player::{FINGER, LEFT, MIDDLE, Player, RIGHT};
pub use tour::{SIZES, Tour};

/// Minesweeper boards that need the longest proofs.
pub const HARD_BOARDS: [&str; 4] = [
    "7x7:0,5,u0ce8141260408",
    "7x7:4,6,u09c0a809d0300",
    "7x7:2,5,u26e807b010000",
    "7x7:2,0,u8408238f00c40",
];

/// A `while` loop that fails the test instead of running for ever.
#[track_caller]
pub fn repeat_while<T>(
    subject: &mut T,
    goes_on: impl Fn(&T) -> bool,
    mut step: impl FnMut(&mut T),
) {
    const MOST_STEPS: usize = 1000;
    for _ in 0..MOST_STEPS {
        if !goes_on(subject) {
            return;
        }
        step(subject);
    }
    panic!("still not finished after {MOST_STEPS} steps");
}
