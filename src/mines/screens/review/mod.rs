//! The review of a game: its moments on the board, in a list and on a timeline, and where its
//! clicks and its time went. Its replay is here too, as each opens the other.

mod clicks;
mod cursor;
mod moments;
mod page;
mod replay;
mod time;
mod timeline;

use serde_json::{Value, json};

use super::lessons::OpenLesson;
use super::source::{Source, share_position};
use crate::mines::Minesweeper;
use crate::mines::lessons::Topic;
use crate::mines::progress::Row;
use crate::mines::replays::Recording;
use crate::mines::review::{Findings, Reviewer};
use crate::play::working_page;
use crate::puzzle::{Millis, RecordError, Rules, Session};
use crate::text::msg;
use crate::ui::{Address, Context, Place, Screen, View, ViewContext};
use clicks::ClicksTab;
use cursor::ReviewCursor;

pub use replay::{replay_of, save_rawvf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Moments,
    Clicks,
    Time,
}

#[derive(Clone, Debug)]
pub enum Command {
    Tab(Tab),
    Clicks(clicks::Command),
    /// A moment of the list.
    Pick(usize),
    /// A moment of the timeline.
    Jump(usize),
    Previous,
    Next,
    /// To this share of the game's time.
    Seek(f32),
    /// Shows the next slide of the moment's proof.
    NextStep,
    /// Opens or closes the list, where it has no room beside the board.
    List(bool),
    PlayFromHere,
    CopyPosition,
    Learn(Topic),
    /// A gesture on the board, which is only looked at.
    Ignore,
}

pub struct Review {
    recording: Recording,
    /// The figures of a game that is over.
    result: Option<Row>,
    /// `None` once it has finished, and `findings` is filled in.
    reviewer: Option<Reviewer>,
    findings: Findings,
    /// The indices of the moments, the costliest first.
    ranking: Vec<usize>,
    tab: Tab,
    /// `None` while another tab is on show.
    clicks: Option<ClicksTab>,
    cursor: ReviewCursor,
    chosen: Option<usize>,
    wants_list: bool,
    /// Counts the times that the list had to scroll to the chosen moment.
    list_resets: u64,
}

impl Review {
    pub fn new(recording: Recording) -> Self {
        let record = &recording.record;
        let session = Session::replay(record.clone()).ok();
        Self {
            result: session.and_then(|session| Row::of(&session, String::new(), 0)),
            reviewer: Some(Reviewer::new(record.clone())),
            findings: Findings::default(),
            ranking: Vec::new(),
            tab: Tab::Moments,
            clicks: None,
            cursor: ReviewCursor::new(Minesweeper::start(&record.setup), 0, 0),
            chosen: None,
            wants_list: false,
            list_resets: 0,
            recording,
        }
    }

    fn shown(&self) -> &Minesweeper {
        self.clicks.as_ref().map_or(&self.cursor.game, ClicksTab::game)
    }

    /// The moments that rank next to the chosen one, or else those around the time on show.
    fn neighbours(&self) -> [Option<usize>; 2] {
        if let Some(place) = moments::place_in(&self.ranking, self.chosen) {
            return [place.checked_sub(1), Some(place + 1)]
                .map(|it| self.ranking.get(it?).copied());
        }
        let moments = &self.findings.moments;
        let later = moments.partition_point(|it| it.ms < self.cursor.time);
        [later.checked_sub(1), Some(later).filter(|&later| later < moments.len())]
    }

    fn choose(&mut self, index: Option<usize>, cx: &mut Context) {
        let Some(moment) = index.map(|index| &self.findings.moments[index]) else { return };
        cx.announce(moment.title());
        self.show(
            ReviewCursor::at_moment(&self.recording.record, moment, self.findings.is_fluent()),
            index,
            cx,
        );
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
            self.list_resets += 1;
            self.choose(index, cx);
        }
    }
}

impl Screen for Review {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let Some(reviewer) = &self.reviewer else { return self.page(cx) };
        working_page(msg!("review-title"), msg!("review-working"), Some(reviewer.progress()), None)
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        let record = &self.recording.record;
        match command {
            Command::Tab(tab) => {
                (self.tab, self.wants_list) = (tab, false);
                self.clicks = (tab == Tab::Clicks).then(|| ClicksTab::of(record)).flatten();
                match &self.clicks {
                    Some(clicks) => clicks.bring_into_view(cx),
                    None => self.cursor.bring_into_view(cx),
                }
            }
            Command::Clicks(command) => {
                if let Some(clicks) = &mut self.clicks {
                    clicks.update(command, cx);
                }
            }
            Command::Pick(index) => {
                self.wants_list = false;
                self.choose(Some(index), cx);
            }
            Command::Jump(index) => self.jump(Some(index), cx),
            Command::Previous => self.jump(self.neighbours()[0], cx),
            Command::Next => self.jump(self.neighbours()[1], cx),
            Command::Seek(share) => {
                let time = (f64::from(share) * f64::from(record.duration())).round() as Millis;
                self.seek(time, cx);
            }
            Command::NextStep => self.cursor.step_on(cx),
            Command::List(wanted) => {
                self.wants_list = wanted;
                self.list_resets += 1;
            }
            Command::PlayFromHere => match Source::branch(record, self.cursor.played) {
                Ok(source) => cx.push(source),
                Err(cause) => cx.notice(&cause),
            },
            Command::CopyPosition => {
                if let Some(layout) = record.setup.layout() {
                    share_position(layout, self.shown(), cx);
                }
            }
            Command::Learn(topic) => cx.push(OpenLesson(topic)),
            Command::Ignore => {}
        }
    }

    fn address(&self) -> Address {
        Address::of(Minesweeper::NAME, Place::Review)
    }

    fn facts(&self) -> Value {
        let moment = self.cursor.moment.as_ref();
        json!({
            "screen": "mines-review",
            "tab": format!("{:?}", self.tab).to_lowercase(),
            "board": self.shown().rows(),
            "moment": moment.map(|moment| moment.kind.key()),
            "cell": moment.map(|moment| moment.cell),
        })
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(findings) = self.reviewer.as_mut().and_then(|it| cx.work(it)) else { return };
        (self.reviewer, self.ranking, self.findings) = (None, findings.ranking(), findings);
        match self.ranking.first() {
            Some(&costliest) => self.choose(Some(costliest), cx),
            None => self.seek(self.recording.record.duration(), cx),
        }
    }
}
