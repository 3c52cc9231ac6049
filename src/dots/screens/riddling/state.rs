//! The moves that can be redone, and how far the hint has gone.

use super::help::Help;
use crate::dots::screens::command::{Retrace, Seat};
use crate::dots::{Path, undo};
use crate::ui::{Context, Env};

#[derive(Default)]
pub struct Riddling {
    /// The next to be redone is last.
    undone: Vec<Path>,
    pub(super) help: Help,
}

/// What the board has to follow.
pub enum Change {
    WentBack,
    Play(Path),
    Show(Path),
}

impl Riddling {
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The same move as before keeps the way forward; any other gives it up.
    pub fn note_move(&mut self, path: &Path) {
        if self.undone.pop().as_ref() != Some(path) {
            self.undone.clear();
        }
        self.help = Help::None;
    }

    pub fn retrace(&mut self, way: Retrace, seat: &mut Seat, env: &mut Env) -> Option<Change> {
        let last = seat.game().moves_made().checked_sub(1);
        match way {
            Retrace::Undo => Some(self.go_back(last?, seat, env)),
            Retrace::Restart => last.map(|_| self.go_back(0, seat, env)),
            Retrace::Redo => self.undone.last().cloned().map(Change::Play),
        }
    }

    fn go_back(&mut self, kept: u32, seat: &mut Seat, env: &mut Env) -> Change {
        let session = seat.table.session();
        self.undone.extend(undo::moves(session).drain(kept as usize..).rev());
        self.help = Help::None;
        seat.table.rewrite(env, undo::back_to(session, kept));
        Change::WentBack
    }

    pub fn hint(&mut self, seat: &mut Seat, env: &mut Env) -> Option<Change> {
        let (help, change) = match std::mem::take(&mut self.help) {
            Help::None => (Help::think(seat.table.session().clone()), None),
            Help::InReach(next) | Help::Shown(next) => {
                (Help::Shown(next.clone()), Some(Change::Show(next)))
            }
            Help::Astray { kept, next, is_named: false } => {
                (Help::Astray { kept, next, is_named: true }, None)
            }
            Help::Astray { kept, next, .. } => {
                (Help::InReach(next), Some(self.go_back(kept, seat, env)))
            }
            said @ (Help::Thinking(_) | Help::NoWin | Help::TooLarge) => (said, None),
        };
        self.help = help;
        change
    }

    pub fn tick(&mut self, seat: &Seat, cx: &mut Context) {
        if let Help::Thinking(task) = &mut self.help
            && let Some(bearings) = cx.work(task)
        {
            self.help = Help::of(bearings, seat.game());
        }
    }
}
