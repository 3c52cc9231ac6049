//! Practice: collecting positions from finished games, and showing those that are due.

use serde_json::{Value, json};

use super::exercise::{Command, Exercise};
use super::exercise_view;
use crate::mines::Minesweeper;
use crate::mines::lessons::{Attempt, DrillTask, Notebook, PracticePosition};
use crate::mines::review::Reviewer;
use crate::puzzle::{Record, Rules};
use crate::text::{Message, msg};
use crate::ui::widgets::{label, spacer, title};
use crate::ui::{Address, Context, Ink, Place, Screen, TextStyle, View, ViewContext};

const DAY: u64 = 86_400;

#[derive(Default)]
pub struct Practice {
    current: Option<(PracticePosition, Exercise)>,
    due: usize,
    /// When the position came into sight.
    began: f64,
}

impl Practice {
    fn show_next(&mut self, cx: &mut Context) {
        let (notebook, turn) = (Notebook::load(&mut cx.env.store), cx.env.rng.bits());
        self.due = notebook.due(cx.env.date, cx.env.utc_offset).count();
        self.began = cx.now();
        let found = notebook
            .due(cx.env.date, cx.env.utc_offset)
            .find_map(|position| Some((position.clone(), position.drill(turn)?)));
        let Some((position, drill)) = found else {
            cx.notice(msg!("practice-done"));
            return cx.pop();
        };
        if let DrillTask::OpenNear(cell, _) = drill.task {
            cx.show_cell(cell);
        }
        cx.release_focus();
        self.current = Some((position, Exercise::new(drill)));
    }
}

fn outlook(position: &PracticePosition, attempt: Attempt, now: u64) -> Message {
    let lead = if attempt.is_quick() { msg!("practice-quick") } else { msg!("drill-right") };
    let comes = match position.clone().after(attempt, now).map(|again| (again.due - now) / DAY) {
        None => msg!("practice-retired"),
        Some(0) => msg!("practice-soon"),
        Some(count) => msg!("practice-in-days", count),
    };
    Message::sentences([lead, comes])
}

impl Screen for Practice {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let Some((_, exercise)) = &self.current else { return spacer() };
        let due =
            label(TextStyle::Detail, msg!("practice-due", count = self.due)).ink(Ink::Secondary);
        exercise_view::view(exercise, title(msg!("practice")), due, cx)
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        let Some((position, exercise)) = &mut self.current else { return };
        let was_tried = exercise.is_being_tried();
        if exercise.update(command, cx) {
            return self.show_next(cx);
        }
        if was_tried && !exercise.is_being_tried() {
            let attempt = if exercise.is_mastered() {
                Attempt::Solved(cx.now() - self.began)
            } else {
                Attempt::Missed
            };
            if exercise.is_mastered() {
                exercise.say(outlook(position, attempt, cx.env.date));
            }
            Notebook::change(&mut cx.env.store, |notebook| {
                notebook.record_attempt(position, attempt, cx.env.date)
            });
        }
    }

    fn address(&self) -> Address {
        Address::of(Minesweeper::NAME, Place::Practice)
    }

    fn facts(&self) -> Value {
        let mut facts = self.current.as_ref().map_or(json!({}), |(_, exercise)| exercise.facts());
        facts["screen"] = json!("practice");
        facts
    }

    fn refresh(&mut self, cx: &mut Context) {
        let Some((position, _)) = self.current.as_ref().filter(|(_, it)| it.is_being_tried())
        else {
            return;
        };
        let notebook = Notebook::load(&mut cx.env.store);
        self.due = notebook.due(cx.env.date, cx.env.utc_offset).count();
        // It has been answered in the other window.
        if !notebook.positions().contains(position) {
            self.show_next(cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.current.is_none() {
            self.show_next(cx);
        }
    }
}

/// Reviews a finished game in the background, and adds its mistakes to the notebook.
#[derive(Default)]
pub struct MistakeCollector(Option<(Record<Minesweeper>, Reviewer)>);

impl MistakeCollector {
    pub fn of(record: &Record<Minesweeper>) -> Self {
        Self(Some((record.clone(), Reviewer::new(record.clone()))))
    }

    pub fn tick(&mut self, cx: &mut Context) {
        let Some((record, reviewer)) = &mut self.0 else { return };
        let Some(findings) = cx.work(reviewer) else { return };
        let mistakes = PracticePosition::of_mistakes(record, &findings, cx.env.date);
        Notebook::change(&mut cx.env.store, |notebook| {
            mistakes.into_iter().for_each(|position| notebook.add(position))
        });
        self.0 = None;
    }
}
