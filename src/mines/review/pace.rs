//! How long a pause must be to count as a stall.

use crate::mines::Action;
use crate::puzzle::{Millis, Stamped};

/// A stall is this many times the game's median gap between clicks.
const SLOWER: Millis = 6;
/// However fast the game, anything shorter is only a breath.
const SHORTEST: Millis = 1000;

pub fn shortest_stall(actions: &[Stamped<Action>]) -> Millis {
    let clicks = actions.iter().filter(|it| it.action.cell().is_some()).map(|it| it.at);
    // Flags that are set before the clock starts say nothing of the pace.
    let timed = clicks.skip_while(|&at| at == 0);
    let mut gaps: Vec<Millis> =
        timed.scan(0, |last, at| Some(at.saturating_sub(std::mem::replace(last, at)))).collect();
    let Some(last) = gaps.len().checked_sub(1) else { return SHORTEST };
    gaps.select_nth_unstable(last / 2).1.saturating_mul(SLOWER).max(SHORTEST)
}
