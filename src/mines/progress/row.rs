//! One finished game, as its figures.

use serde::{Deserialize, Serialize};

use super::Study;
use crate::mines::review::Reviewer;
use crate::mines::{Kind, Measure, Minesweeper, Spec, Status};
use crate::puzzle::{Millis, Rules, Session};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Row {
    pub id: String,
    pub when: u64,
    pub spec: Spec,
    pub kind: Kind,
    pub won: bool,
    pub paused: bool,
    pub no_flags: bool,
    pub helped: bool,
    /// Won after a loss was taken back. The loss was counted, so this only solves a daily.
    pub taken_back: bool,
    /// The board began with an opening, which is 3BV that took no click.
    pub free_opening: bool,
    /// Won, with every cell certainly safe when it was opened. False where that is not known.
    pub guess_free: bool,
    pub time: Millis,
    pub bbbv_solved: u32,
    pub bbbv: u32,
    pub clicks: u32,
    /// Results from before these were kept have none, and nor has a game with help.
    pub study: Option<Box<Study>>,
    /// Only a game in the library has one, which may be empty.
    pub player: Option<String>,
}

/// A row as a short JSON array, with its marks as letters, so that a million take little room.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored(
    pub String,
    pub u64,
    pub Spec,
    pub Kind,
    pub String,
    pub Millis,
    pub u32,
    pub u32,
    pub u32,
    #[serde(default, skip_serializing_if = "Option::is_none")] pub Option<Box<Study>>,
    #[serde(default, skip_serializing_if = "Option::is_none")] pub Option<String>,
);

const MARKS: [char; 7] = ['w', 'p', 'n', 'h', 't', 'o', 'g'];

impl From<Row> for Stored {
    fn from(row: Row) -> Self {
        let marks = MARKS.into_iter().zip([
            row.won,
            row.paused,
            row.no_flags,
            row.helped,
            row.taken_back,
            row.free_opening,
            row.guess_free,
        ]);
        let marks = marks.filter_map(|(letter, set)| set.then_some(letter)).collect();
        Self(
            row.id,
            row.when,
            row.spec,
            row.kind,
            marks,
            row.time,
            row.bbbv_solved,
            row.bbbv,
            row.clicks,
            // A player must not slide into the place of a study that is left out.
            row.study.or_else(|| row.player.is_some().then(Box::default)),
            row.player,
        )
    }
}

impl From<Stored> for Row {
    fn from(
        Stored(id, when, spec, kind, marks, time, bbbv_solved, bbbv, clicks, study, player): Stored,
    ) -> Self {
        let [won, paused, no_flags, helped, taken_back, free_opening, guess_free] =
            MARKS.map(|letter| marks.contains(letter));
        Self {
            id,
            when,
            spec,
            kind,
            won,
            paused,
            no_flags,
            helped,
            taken_back,
            free_opening,
            guess_free,
            time,
            bbbv_solved,
            bbbv,
            clicks,
            study: study.filter(|it| **it != Study::default()),
            player,
        }
    }
}

impl Row {
    pub fn of(session: &Session<Minesweeper>, id: String, when: u64) -> Option<Self> {
        let game = session.state();
        let (layout, conduct) = (game.revealed()?, game.conduct());
        let (measure, findings) = (Measure::of(layout), Reviewer::quick(session.record().clone()));
        let start = Minesweeper::start(session.setup());
        let won = game.status() == Status::Won;
        Some(Self {
            id,
            when,
            spec: game.spec(),
            kind: session.setup().kind(),
            won,
            paused: conduct.paused,
            no_flags: !conduct.used_flags,
            helped: conduct.helped,
            taken_back: conduct.taken_back,
            free_opening: measure.bbbv_solved(|cell| start.tiles()[cell].is_open()) > 0,
            guess_free: won && findings.is_guess_free(),
            time: session.record().duration(),
            bbbv_solved: measure.bbbv_solved(|cell| game.tiles()[cell].is_open()) as u32,
            bbbv: measure.bbbv() as u32,
            clicks: conduct.clicks,
            study: (!conduct.helped).then(|| Study::of(&findings, won.then_some(layout)).into()),
            player: None,
        })
    }

    /// Whether it can set a record.
    pub fn is_clean(&self) -> bool {
        !self.helped && self.kind != Kind::Known
    }

    fn bbbv_earned(&self) -> f64 {
        self.bbbv_solved.saturating_sub(self.free_opening.into()).into()
    }

    pub fn bbbv_per_second(&self) -> Option<f64> {
        (self.time > 0).then(|| self.bbbv_earned() * 1000.0 / f64::from(self.time))
    }

    /// 3BV solved per click, in percent.
    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks > 0).then(|| 100.0 * self.bbbv_earned() / f64::from(self.clicks))
    }
}
