//! What the player has learnt: the lessons passed, the positions to practise, and drills' times.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use thiserror::Error;

use super::practice::{Attempt, PracticePosition};
use super::run::{Run, drill_key};
use super::topic::Topic;
use crate::mines::solver::Pattern;
use crate::puzzle::Millis;
use crate::text::{Message, ToMessage, msg};

/// Beyond this many, the position that was added longest ago is dropped.
const MOST_POSITIONS: usize = 40;
/// Leaves room for the lessons of later releases.
const MOST_PASSED: usize = 200;
/// Leaves room for the patterns of later releases.
const MOST_DRILLS: usize = 40;
/// For each pattern. Beyond this many, the oldest is dropped.
const MOST_RUNS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notebook {
    passed: BTreeSet<String>,
    practice: Vec<PracticePosition>,
    /// Each pattern's runs, oldest first.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    drills: BTreeMap<String, Vec<Run>>,
}

#[derive(Debug, Error)]
#[error("lessons: it holds a position that cannot be played, or more than there can be")]
pub struct NotebookError;

impl ToMessage for NotebookError {
    fn to_message(&self) -> Message {
        msg!("lessons-unreadable")
    }
}

impl Notebook {
    pub fn is_empty(&self) -> bool {
        self.passed.is_empty() && self.practice.is_empty() && self.drills.is_empty()
    }

    pub fn has_passed(&self, topic: Topic) -> bool {
        self.passed.contains(topic.key())
    }

    pub fn pass(&mut self, topic: Topic) {
        self.passed.insert(topic.key().into());
    }

    pub fn positions(&self) -> &[PracticePosition] {
        &self.practice
    }

    pub fn due(&self, now: u64, utc_offset: i32) -> impl Iterator<Item = &PracticePosition> {
        self.practice.iter().filter(move |position| position.is_due(now, utc_offset))
    }

    /// Adds a position. If it is already there, the copy with the longer streak is kept.
    pub fn add(&mut self, position: PracticePosition) {
        match self.practice.iter_mut().find(|own| own.rows == position.rows) {
            Some(own) if position.streak > own.streak => *own = position,
            Some(_) => {}
            None => self.practice.push(position),
        }
        self.practice.drain(..self.practice.len().saturating_sub(MOST_POSITIONS));
    }

    pub fn record_attempt(&mut self, position: &PracticePosition, attempt: Attempt, now: u64) {
        if let Some(place) = self.practice.iter().position(|own| own == position) {
            let again = self.practice.remove(place).after(attempt, now);
            self.practice.splice(place..place, again);
        }
    }

    /// Oldest first.
    pub fn runs(&self, pattern: Pattern) -> &[Run] {
        self.drills.get(&drill_key(pattern)).map_or(&[], Vec::as_slice)
    }

    /// The time to see a pattern, in its latest drill.
    pub fn latest_time(&self, pattern: Pattern) -> Option<Millis> {
        self.runs(pattern).last().map(|run| run.median)
    }

    /// It comes last even if the clock has been set back.
    pub fn add_run(&mut self, pattern: Pattern, run: Run) {
        let earliest = self.runs(pattern).last().map_or(0, |last| last.when.saturating_add(1));
        self.add_runs(&drill_key(pattern), &[Run { when: run.when.max(earliest), ..run }]);
    }

    fn add_runs(&mut self, key: &str, more: &[Run]) {
        if self.drills.len() < MOST_DRILLS || self.drills.contains_key(key) {
            let runs = self.drills.entry(key.into()).or_default();
            runs.extend(more);
            runs.sort_unstable();
            runs.dedup();
            runs.drain(..runs.len().saturating_sub(MOST_RUNS));
        }
    }

    /// Checks what deserialising does not: the size limits, and that each position can be played.
    pub fn check(&self) -> Result<(), NotebookError> {
        let fits = self.passed.len() <= MOST_PASSED
            && self.passed.iter().chain(self.drills.keys()).all(|key| key.len() <= 40)
            && self.practice.len() <= MOST_POSITIONS;
        (fits && self.practice.iter().all(|position| position.drill(0).is_some()))
            .then_some(())
            .ok_or(NotebookError)
    }

    pub fn merge(&mut self, other: &Self) {
        let room = MOST_PASSED.saturating_sub(self.passed.len());
        self.passed.extend(other.passed.iter().take(room).cloned());
        for position in &other.practice {
            self.add(position.clone());
        }
        for (key, runs) in &other.drills {
            self.add_runs(key, runs);
        }
    }
}
