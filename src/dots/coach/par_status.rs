//! Where a riddle stands: whether par is still in reach, and if not, which move lost it.

use crate::dots::riddles::{Solution, Solver};
use crate::dots::rules::undo;
use crate::dots::{Dots, Path};
use crate::puzzle::{RecordError, Rules, Runner, Session};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParStatus {
    /// Par can be made with this move after the first `kept`, and not after more of them.
    Way {
        kept: u32,
        next: Path,
    },
    NoWin,
    TooLarge,
}

async fn solved(runner: &impl Runner, solver: Solver) -> Solution {
    runner.run(vec![solver]).await.remove(0)
}

/// A par that is missing, or too low to be made, gives way to the solver's own.
pub async fn par_status(
    runner: &impl Runner,
    session: &Session<Dots>,
) -> Result<ParStatus, RecordError> {
    if let Some(par) = session.state().level().par()
        && let Some(found) = last_way(runner, session, par).await?
    {
        return Ok(found);
    }
    Ok(match solved(runner, Solver::new(&Dots::start(session.setup()))).await {
        Solution { exact: false, .. } => ParStatus::TooLarge,
        Solution { win: None, .. } => ParStatus::NoWin,
        Solution { win: Some(win), .. } => {
            last_way(runner, session, win.len() as u32).await?.unwrap_or(ParStatus::NoWin)
        }
    })
}

/// Whether it is proven that no win is left, in any number of moves.
pub async fn is_hopeless(runner: &impl Runner, game: &Dots) -> bool {
    game.is_stuck()
        || matches!(solved(runner, Solver::new(game)).await, Solution { win: None, exact: true })
}

async fn last_way(
    runner: &impl Runner,
    session: &Session<Dots>,
    par: u32,
) -> Result<Option<ParStatus>, RecordError> {
    for kept in (0..par.min(session.state().moves_made() + 1)).rev() {
        let solver = Solver::within(undo::back_to(session, kept)?.state(), par - kept);
        match solved(runner, solver).await {
            Solution { win: Some(win), .. } => {
                return Ok(win.into_iter().next().map(|next| ParStatus::Way { kept, next }));
            }
            Solution { exact: false, .. } => return Ok(Some(ParStatus::TooLarge)),
            Solution { .. } => {}
        }
    }
    Ok(None)
}
