//! The review of a game: its moments on the board, in a list and on a timeline.

mod cursor;
mod moments;
mod page;
mod timeline;

use serde_json::{Value, json};

use super::lessons::OpenLesson;
use super::source::Source;
use crate::mines::Minesweeper;
use crate::mines::lessons::Topic;
use crate::mines::progress::Row;
use crate::mines::replays::Recording;
use crate::mines::review::{Findings, Reviewer};
use crate::play::working_page;
use crate::puzzle::{Millis, RecordError, Rules, Session};
use crate::text::msg;
use crate::ui::{Address, Context, Place, Screen, View, ViewContext};
use cursor::ReviewCursor;
use page::ReviewPage;

enum Work {
    UnderWay(Box<Reviewer>),
    Done(Findings),
}

pub struct Review {
    recording: Recording,
    /// The figures of a game that is over.
    result: Option<Row>,
    work: Work,
    cursor: ReviewCursor,
    chosen: Option<usize>,
    wants_list: bool,
    /// Counts the choices that were made outside the list, which has to follow them.
    visit: u64,
}

impl Review {
    pub fn new(recording: Recording) -> Self {
        let record = &recording.record;
        let session = Session::replay(record.clone()).ok();
        Self {
            result: session.and_then(|session| Row::of(&session, String::new(), 0)),
            work: Work::UnderWay(Box::new(Reviewer::new(record.clone()))),
            cursor: ReviewCursor::new(Minesweeper::start(&record.setup), 0, 0),
            chosen: None,
            wants_list: false,
            visit: 0,
            recording,
        }
    }

    /// The moments before and after the point on show.
    fn neighbours(&self) -> [Option<usize>; 2] {
        let Work::Done(Findings { moments, .. }) = &self.work else { return [None; 2] };
        let before =
            self.chosen.unwrap_or_else(|| moments.partition_point(|it| it.ms < self.cursor.time));
        let later = before + usize::from(self.chosen.is_some());
        [before.checked_sub(1), Some(later).filter(|&later| later < moments.len())]
    }

    fn choose(&mut self, index: Option<usize>, cx: &mut Context) {
        let (Work::Done(findings), Some(index)) = (&self.work, index) else { return };
        let moment = &findings.moments[index];
        cx.announce(moment.title());
        self.show(ReviewCursor::at_moment(&self.recording.record, moment), Some(index), cx);
        self.cursor.bring_into_view(cx);
    }

    fn seek(&mut self, time: Millis, cx: &mut Context) {
        self.show(ReviewCursor::at_time(&self.recording.record, time), None, cx);
    }

    fn show(
        &mut self,
        cursor: Result<ReviewCursor, RecordError>,
        chosen: Option<usize>,
        cx: &mut Context,
    ) {
        match cursor {
            Ok(cursor) => (self.cursor, self.chosen) = (cursor, chosen),
            Err(cause) => cx.notice(&cause),
        }
    }

    /// Chooses from outside the list.
    fn jump(&mut self, index: Option<usize>, cx: &mut Context) {
        if index != self.chosen {
            self.visit += 1;
            self.choose(index, cx);
        }
    }

    /// A loss opens on its last moment, and any other game on its first.
    fn opening_moment(&self, findings: &Findings) -> Option<usize> {
        let last = findings.moments.len().checked_sub(1)?;
        let is_lost = self.result.as_ref().is_some_and(|result| !result.won);
        Some(if is_lost { last } else { 0 })
    }
}

impl Screen for Review {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        match &self.work {
            Work::UnderWay(reviewer) => working_page(
                msg!("review-title"),
                msg!("review-working"),
                Some(reviewer.progress()),
                None,
            ),
            Work::Done(findings) => ReviewPage {
                recording: &self.recording,
                result: self.result.as_ref(),
                findings,
                cursor: &self.cursor,
                chosen: self.chosen,
                neighbours: self.neighbours().map(|it| it.is_some()),
                visit: self.visit,
            }
            .view(cx, self.wants_list),
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        let record = &self.recording.record;
        match command {
            Command::Pick(index) => {
                self.wants_list = false;
                self.choose(Some(index), cx);
            }
            Command::Jump(index) => self.jump(Some(index), cx),
            Command::Earlier => self.jump(self.neighbours()[0], cx),
            Command::Later => self.jump(self.neighbours()[1], cx),
            Command::Seek(share) => {
                let time = (f64::from(share) * f64::from(record.duration())).round() as Millis;
                self.seek(time, cx);
            }
            Command::NextStep => self.cursor.step_on(cx),
            Command::List(wanted) => {
                self.wants_list = wanted;
                self.visit += 1;
            }
            Command::PlayFromHere => match Source::midway(record, self.cursor.played) {
                Ok(source) => cx.push(source),
                Err(cause) => cx.notice(&cause),
            },
            Command::Learn(topic) => cx.push(OpenLesson(topic)),
            Command::Touch => {}
        }
    }

    fn address(&self) -> Address {
        Address::of(Minesweeper::NAME, Place::Review)
    }

    fn facts(&self) -> Value {
        let moment = self.cursor.moment.as_ref();
        json!({
            "screen": "mines-review",
            "board": self.cursor.game.rows(),
            "moment": moment.map(|moment| moment.kind.key()),
            "cell": moment.map(|moment| moment.cell),
        })
    }

    fn tick(&mut self, cx: &mut Context) {
        let Work::UnderWay(reviewer) = &mut self.work else { return };
        let Some(findings) = cx.work(reviewer.as_mut()) else { return };
        let opening = self.opening_moment(&findings);
        self.work = Work::Done(findings);
        match opening {
            Some(_) => self.choose(opening, cx),
            None => self.seek(self.recording.record.duration(), cx),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Command {
    /// A moment of the list.
    Pick(usize),
    /// A moment of the timeline.
    Jump(usize),
    Earlier,
    Later,
    /// To this share of the game's time.
    Seek(f32),
    /// Goes on through the proof that was waiting.
    NextStep,
    /// Opens or closes the list, where it has no room beside the board.
    List(bool),
    PlayFromHere,
    Learn(Topic),
    /// The board is only looked at.
    Touch,
}
