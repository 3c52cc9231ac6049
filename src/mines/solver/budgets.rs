//! How much work the solver may do.

use crate::puzzle::Budget;

/// Short enough to spend between two frames.
pub const QUICK: Budget = Budget(4_000_000);
/// For a command: about a second.
pub const THOROUGH: Budget = Budget(200_000_000);
