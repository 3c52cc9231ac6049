//! Practice: the positions that are due, one after another.

use serde_json::{Value, json};

use super::exercise::{Command, Exercise};
use super::exercise_view;
use crate::mines::Minesweeper;
use crate::mines::lessons::{Attempt, DrillTask, Mistakes, Notebook, PracticePosition};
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
    fn deal(&mut self, cx: &mut Context) {
        let (notebook, turn) = (Notebook::load(&mut cx.env.store), cx.env.rng.bits());
        self.due = notebook.due(cx.env.date).count();
        self.began = cx.now();
        let found =
            notebook.due(cx.env.date).find_map(|card| Some((card.clone(), card.drill(turn)?)));
        let Some((card, drill)) = found else {
            cx.notice(msg!("practice-done"));
            return cx.pop();
        };
        if let DrillTask::OpenNear(cell, _) = drill.task {
            cx.show_cell(cell);
        }
        cx.release_focus();
        self.current = Some((card, Exercise::new(drill)));
    }
}

fn outlook(card: &PracticePosition, attempt: Attempt, now: u64) -> Message {
    let lead = if attempt.is_quick() { msg!("practice-quick") } else { msg!("drill-right") };
    let comes = match card.clone().after(attempt, now).map(|again| (again.due - now) / DAY) {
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
        let Some((card, exercise)) = &mut self.current else { return };
        let was_tried = exercise.is_being_tried();
        if exercise.update(command, cx) {
            return self.deal(cx);
        }
        if was_tried && !exercise.is_being_tried() {
            let attempt = if exercise.is_mastered() {
                Attempt::Solved(cx.now() - self.began)
            } else {
                Attempt::Missed
            };
            if exercise.is_mastered() {
                exercise.say(outlook(card, attempt, cx.env.date));
            }
            Notebook::change(&mut cx.env.store, |notebook| {
                notebook.note(card, attempt, cx.env.date)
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

    fn tick(&mut self, cx: &mut Context) {
        if self.current.is_none() {
            self.deal(cx);
        }
    }
}

#[derive(Default)]
pub struct MistakeCollector(Option<(Record<Minesweeper>, Reviewer)>);

impl MistakeCollector {
    pub fn of(record: &Record<Minesweeper>) -> Self {
        Self(Some((record.clone(), Reviewer::new(record.clone()))))
    }

    pub fn tick(&mut self, cx: &mut Context) {
        let Some((record, reviewer)) = &mut self.0 else { return };
        let Some(findings) = cx.work(reviewer) else { return };
        let cards = Mistakes { record, moments: &findings.moments }.cards(cx.env.date);
        Notebook::change(&mut cx.env.store, |notebook| {
            cards.into_iter().for_each(|card| notebook.keep(card))
        });
        self.0 = None;
    }
}
