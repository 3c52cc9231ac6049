//! The level being edited, with its history. Every change is saved.

use std::sync::Arc;

use crate::dots::Level;
use crate::dots::progress::shelf;
use crate::puzzle::Cell;
use crate::ui::Env;

const MOST_STEPS: usize = 500;

pub struct Draft {
    file: String,
    level: Level,
    playable: Result<Arc<Level>, String>,
    earlier: Vec<Level>,
    undone: Vec<Level>,
    /// The stroke or the field that made the last change; more of the same is undone with it.
    run: Option<String>,
}

impl Draft {
    pub fn new(file: String, level: Level) -> Self {
        Self {
            file,
            playable: super::playable(&level),
            level,
            earlier: Vec::new(),
            undone: Vec::new(),
            run: None,
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn playable(&self) -> Result<&Arc<Level>, &String> {
        self.playable.as_ref()
    }

    /// Vetted deals hold only for the level that they were vetted on, so a change to its play drops them.
    pub fn change(&mut self, env: &mut Env, mut level: Level, run: Option<String>) {
        if level != self.level {
            let reworded =
                Level { name: level.name.clone(), tip: level.tip.clone(), ..self.level.clone() };
            if level != reworded {
                level.seeds.clear();
            }
            self.replace(env, level, run);
        }
    }

    pub fn replace(&mut self, env: &mut Env, level: Level, run: Option<String>) {
        let goes_on = run.is_some() && run == self.run;
        let before = self.put(env, level);
        self.earlier.extend((!goes_on).then_some(before));
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_STEPS));
        self.undone.clear();
        self.run = run;
    }

    /// The level as it is, or else as it last was when its board reached this cell.
    pub fn latest_with(&self, cell: Cell) -> Option<&Level> {
        self.earlier.iter().chain([&self.level]).rfind(|level| level.layout.size().contains(cell))
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, env: &mut Env) {
        let undone = self.earlier.pop().map(|level| self.put(env, level));
        self.undone.extend(undone);
    }

    pub fn redo(&mut self, env: &mut Env) {
        let before = self.undone.pop().map(|level| self.put(env, level));
        self.earlier.extend(before);
    }

    /// Gives the level that was there.
    fn put(&mut self, env: &mut Env, level: Level) -> Level {
        shelf::save(&mut env.store, &self.file, &level);
        (self.playable, self.run) = (super::playable(&level), None);
        std::mem::replace(&mut self.level, level)
    }
}
