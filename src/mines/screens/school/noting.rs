//! Going over a game that has just ended, to keep its mistakes for practice.

use crate::mines::Minesweeper;
use crate::mines::review::Reviewer;
use crate::mines::school::{Mistakes, Notebook};
use crate::puzzle::Record;
use crate::ui::Context;

#[derive(Default)]
pub struct Noting(Option<(Record<Minesweeper>, Reviewer)>);

impl Noting {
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
