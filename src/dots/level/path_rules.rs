//! The two rules of a path that change from level to level.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PathRules {
    pub loops: bool,
    pub diagonals: bool,
}
