//! A riddle's par, proven anew a slice of each frame at a time as its author paints.

use std::sync::Arc;

use super::draft::Draft;
use crate::dots::riddles::{Solution, Solver};
use crate::dots::{Dots, Level, Setup};
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::Context;

#[derive(Default)]
pub struct ParProof {
    /// What is being proven, or has been: only what decides how it plays.
    subject: Option<Level>,
    solver: Option<Solver>,
    solution: Option<Solution>,
}

impl ParProof {
    pub fn tick(&mut self, draft: &mut Draft, cx: &mut Context) {
        let riddle = draft.playable().ok().filter(|level| level.is_riddle());
        let subject = riddle.map(|level| level.gameplay_only());
        if subject != self.subject {
            let start = |level| {
                Dots::start(&Setup { id: None, level: Arc::new(level), seed: String::new() })
            };
            let solver = subject.clone().map(|level| Solver::new(&start(level)));
            *self = Self { subject, solver, solution: None };
        }
        if let Some(solution) = self.solver.as_mut().and_then(|solver| cx.work(solver)) {
            self.solver = None;
            self.solution = Some(solution);
        }
        if let Some(Solution { win, exact: true }) = &self.solution {
            draft.note_par(win.as_ref().map(|win| win.len() as u32), cx);
        }
    }

    /// None unless the draft is a riddle that can be played.
    pub fn verdict(&self) -> Option<Message> {
        self.subject.as_ref()?;
        Some(match &self.solution {
            None => msg!("riddle-proving"),
            Some(Solution { exact: false, .. }) => msg!("riddle-too-large"),
            Some(Solution { win: None, .. }) => msg!("riddle-no-way"),
            Some(Solution { win: Some(win), .. }) => msg!("riddle-proven-par", par = win.len()),
        })
    }
}
