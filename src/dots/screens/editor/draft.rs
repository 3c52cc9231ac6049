//! The level being edited, with its history. Every change is saved.

use std::sync::Arc;

use super::edit;
use crate::dots::progress::my_levels;
use crate::dots::{Level, Problem};
use crate::puzzle::Cell;
use crate::text::msg;
use crate::ui::{Context, Env};

const MOST_STEPS: usize = 500;
/// A level with very long words keeps fewer steps, so that they fit in this many bytes.
const HISTORY_BYTES: usize = 16 << 20;

pub struct Draft {
    file: String,
    /// The file as it was last read or written here.
    seen: Option<Vec<u8>>,
    level: Level,
    playable: Result<Arc<Level>, Problem>,
    other_form: Option<Level>,
    earlier: Vec<Level>,
    undone: Vec<Level>,
    /// The stroke that made the last change; more of the same is undone with it.
    stroke: Option<u64>,
}

impl Draft {
    pub fn new(file: String, level: Level) -> Self {
        let playable = level.playable().map(Arc::new);
        let (earlier, undone) = (Vec::new(), Vec::new());
        Self { file, seen: None, level, playable, other_form: None, earlier, undone, stroke: None }
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    /// Takes in what another window or program has saved, as a step that can be undone. It must
    /// come before any change. Says whether the level is now another.
    pub fn catch_up(&mut self, env: &mut Env) -> bool {
        let stored = my_levels::bytes(&mut env.store, &self.file);
        let Some(stored) = stored.filter(|it| Some(it) != self.seen.as_ref()) else { return false };
        self.other_form = my_levels::other_form(&mut env.store, &self.file);
        let newer = Level::read_draft(&stored);
        self.seen = Some(stored);
        match newer {
            Ok(level) if level == self.level => false,
            Ok(level) => {
                let own = self.show(level);
                self.earlier.push(own);
                true
            }
            // Someone is in the middle of editing it by hand, so this draft goes on in a file of its own.
            Err(_) => {
                self.file = my_levels::file_for(&self.level.name, env.rng.bits());
                false
            }
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn playable(&self) -> Result<&Arc<Level>, &Problem> {
        self.playable.as_ref()
    }

    /// A change to how the level plays drops its deals and its par, which were proven without it.
    /// The deals come back if it plays as it did before, as when 20 is typed over 20.
    pub fn change(&mut self, mut level: Level, cx: &mut Context) {
        if level == self.level {
            return;
        }
        if edit::adjust_goals(&self.level, &mut level) {
            cx.notice(msg!("editor-goal-gone"));
        }
        if level.gameplay_only() != self.level.gameplay_only() {
            let mut balanced = self.earlier.iter().filter(|it| !it.seeds.is_empty());
            let same = balanced.rfind(|it| my_levels::is_same(it, &level));
            level.seeds = same.map_or(Vec::new(), |it| it.seeds.clone());
            if let Some(riddle) = &mut level.riddle {
                riddle.par = None;
            }
        }
        self.replace(level, cx);
    }

    pub fn replace(&mut self, level: Level, cx: &mut Context) {
        let goes_on = self.stroke == Some(cx.stroke);
        let before = self.put(level, cx);
        if !goes_on {
            self.earlier.push(before);
        }
        let fitting = HISTORY_BYTES / self.seen.as_ref().map_or(1, |file| file.len().max(1));
        self.earlier.drain(..self.earlier.len().saturating_sub(fitting.min(MOST_STEPS)));
        self.undone.clear();
        self.stroke = Some(cx.stroke);
    }

    /// Makes the next change a step of its own, even if no input comes before it.
    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// The par follows from the level, so it is no step to undo.
    pub fn note_par(&mut self, par: Option<u32>, cx: &mut Context) {
        let mut level = self.level.clone();
        if let Some(riddle) = level.riddle.as_mut().filter(|riddle| riddle.par != par) {
            riddle.par = par;
            let stroke = self.stroke;
            self.put(level, cx);
            self.stroke = stroke;
        }
    }

    /// The level as it is, or else as it last was when its board reached this cell.
    pub fn latest_with(&self, cell: Cell) -> Option<&Level> {
        self.earlier.iter().chain([&self.level]).rfind(|level| level.layout.size().contains(cell))
    }

    /// The level as it was before it last became a riddle, or ceased to be one.
    pub fn other_form(&self) -> Option<&Level> {
        self.other_form.as_ref()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, cx: &mut Context) {
        if let Some(level) = self.earlier.pop() {
            let undone = self.put(level, cx);
            self.undone.push(undone);
        }
    }

    /// Undoes the last change as if it had never been made.
    pub fn take_back(&mut self, cx: &mut Context) {
        self.undo(cx);
        self.undone.pop();
    }

    pub fn redo(&mut self, cx: &mut Context) {
        if let Some(level) = self.undone.pop() {
            let before = self.put(level, cx);
            self.earlier.push(before);
        }
    }

    /// Saves and shows a level, and returns the one that it replaces.
    fn put(&mut self, level: Level, cx: &mut Context) -> Level {
        if level.is_riddle() != self.level.is_riddle() {
            my_levels::save_other_form(&mut cx.env.store, &self.file, &self.level);
            self.other_form = Some(self.level.clone());
        }
        my_levels::save(&mut cx.env.store, &self.file, &level);
        self.seen = my_levels::bytes(&mut cx.env.store, &self.file);
        let (old, replaced) = (self.playable.clone(), self.show(level));
        if let (Ok(old), Ok(new)) = (old, &self.playable) {
            my_levels::reword_games(&mut cx.env.store, &old, new);
        }
        replaced
    }

    fn show(&mut self, level: Level) -> Level {
        self.playable = level.playable().map(Arc::new);
        self.stroke = None;
        std::mem::replace(&mut self.level, level)
    }
}
