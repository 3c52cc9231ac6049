//! `arcade mines review`: how each game went, and where it could have gone better.

use std::fmt;
use std::iter::once;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::games::{Games, read_games};
use crate::cli::files::{FileError, shown};
use crate::cli::terminal::{self, EarlyExit, Printer};
use crate::mines::clicks::{fewest, zini};
use crate::mines::replays::{Clicks, Format, Recording, ReplayError};
use crate::mines::review::{Findings, Moment, MomentKind, Reviewer, TimeSpent};
use crate::mines::{Measure, Minesweeper, Spec, Status};
use crate::puzzle::text::{counted, printable};
use crate::puzzle::{Date, Job, Millis, Session};
use crate::text::{Catalogue, ToMessage};

pub fn run(files: &[PathBuf], out: Printer) -> Result<(), EarlyExit> {
    let english = Catalogue::english();
    let mut outcome = Ok(());
    let mut report = |name: GameName, game: Result<Recording, FileError>| match game {
        Ok(game) if out.json => GameReport::of(game)?.print_json(name, &english, out),
        Ok(game) => GameReport::of(game)?.print_text(name, &english, out),
        Err(error) => {
            outcome = Err(EarlyExit::Reported);
            refuse(name, &error, out)
        }
    };
    for file in files {
        let name = GameName { file, number: None };
        match read_games(file, Recording::read) {
            Ok(Games::One(game)) => report(name, Ok(game))?,
            Ok(Games::Set(set)) => {
                let unreadable = |cause: ReplayError| FileError::Unreadable {
                    path: file.clone(),
                    cause: cause.into(),
                };
                for index in 0..set.count() {
                    report(
                        GameName { file, number: Some(index + 1) },
                        set.game(index).map_err(unreadable),
                    )?;
                }
            }
            Err(error) => report(name, Err(error))?,
        }
    }
    outcome
}

#[derive(Clone, Copy)]
pub struct GameName<'a> {
    pub file: &'a Path,
    /// Its place in a set, counted from 1.
    pub number: Option<usize>,
}

impl GameName<'_> {
    fn added_to(self, mut json: Value) -> Value {
        json["file"] = self.file.to_string_lossy().into();
        if let Some(number) = self.number {
            json["game"] = number.into();
        }
        json
    }
}

impl fmt::Display for GameName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", shown(self.file))?;
        self.number.map_or(Ok(()), |number| write!(f, ", game {number}"))
    }
}

pub fn refuse(name: GameName, error: &FileError, out: Printer) -> Result<(), EarlyExit> {
    let cause = match error {
        FileError::Unreadable { cause, .. } => cause.to_string(),
        other => other.to_string(),
    };
    terminal::print_error(&name.number.map_or(error.to_string(), |_| format!("{name}: {cause}")));
    if out.json {
        out.print(|| name.added_to(json!({"error": cause})), String::new)?;
    }
    Ok(())
}

struct GameReport {
    format: Format,
    spec: Spec,
    /// `None` if the game ended before its mines were laid.
    bbbv: Option<usize>,
    zini: Option<u32>,
    fewest: Option<usize>,
    status: Status,
    ms: Millis,
    clicks: Option<Clicks>,
    player: Option<String>,
    /// As `YYYY-MM-DDTHH:MM:SS`.
    started: Option<String>,
    findings: Findings,
}

impl GameReport {
    fn of(
        Recording { format, record, clicks, player, started, .. }: Recording,
    ) -> Result<Self, ReplayError> {
        let status = Session::<Minesweeper>::replay(record.clone())?.state().status();
        Ok(Self {
            format,
            spec: record.setup.spec(),
            bbbv: record.setup.layout().map(|layout| Measure::of(layout).bbbv()),
            zini: record.setup.layout().map(zini),
            fewest: record.setup.layout().map(|layout| fewest(layout).len()),
            status,
            ms: record.duration(),
            clicks,
            player,
            started: started.map(date_and_time),
            findings: Reviewer::new(record).finish(),
        })
    }

    fn print_json(
        &self,
        name: GameName,
        english: &Catalogue,
        out: Printer,
    ) -> Result<(), EarlyExit> {
        let size = self.spec.size();
        let facts = json!({
            "format": self.format,
            "width": size.width, "height": size.height, "mines": self.spec.mines(),
            "bbbv": self.bbbv, "won": self.status == Status::Won, "ms": self.ms,
            "left": self.clicks.map(|it| it.left),
            "right": self.clicks.map(|it| it.right),
            "double": self.clicks.map(|it| it.double),
            "player": self.player, "started": self.started, "time": self.findings.time,
            "zini": self.zini, "fewest": self.fewest, "exact": self.findings.exact,
        });
        let moments = self.findings.moments.iter().map(|moment| moment_json(moment, english));
        out.print_with_list(&name.added_to(facts), "moments", moments)
    }

    fn print_text(
        &self,
        name: GameName,
        english: &Catalogue,
        out: Printer,
    ) -> Result<(), EarlyExit> {
        let Findings { moments, exact, .. } = &self.findings;
        let lines = moments.iter().map(|moment| {
            let (time, cell) = (seconds(moment.ms), moment.cell.to_string());
            format!("{time:>11}  {cell:<5}  {}\n", english.words(&moment.to_message()))
        });
        let verdict = match (exact, moments.is_empty()) {
            (false, _) => "Some moves were too tangled to judge.\n",
            (true, true) => "No guess, blunder, wrong flag or stall.\n",
            (true, false) => "",
        };
        out.print_pieces(
            [self.summary(name), self.time_spent()]
                .into_iter()
                .chain(lines)
                .chain(once(verdict.into())),
        )
    }

    /// Empty if there are too few moves to tell.
    fn time_spent(&self) -> String {
        let TimeSpent { plain, jumps, wasted, patterns, openings, guesses } = self.findings.time;
        let causes = [
            (plain, "on plain moves"),
            (jumps, "on long jumps"),
            (wasted, "on wasted clicks"),
            (patterns, "on patterns"),
            (openings, "after openings"),
            (guesses, "on guesses"),
        ];
        let parts = causes.map(|(ms, cause)| format!("{:.1} s {cause}", f64::from(ms) / 1000.0));
        self.findings.pace.map_or(String::new(), |_| format!("Time: {}.\n", parts.join(", ")))
    }

    fn summary(&self, name: GameName) -> String {
        let (size, mines) = (self.spec.size(), counted(self.spec.mines(), "mine"));
        let mut text = format!("{name} ({}): {size}, {mines}", self.format);
        text.extend(self.bbbv.map(|bbbv| format!(", 3BV {bbbv}")));
        text.extend(self.zini.map(|zini| format!(", ZiNi {zini}")));
        text.extend(self.fewest.map(|fewest| format!(", fewest found {fewest}")));
        if self.player.is_some() || self.started.is_some() {
            text += "\nPlayed";
            text.extend(self.player.as_ref().map(|name| format!(" by {}", printable(name))));
            text.extend(self.started.as_ref().map(|it| format!(" on {}", it.replace('T', " at "))));
            text += ".";
        }
        let ending = match self.status {
            Status::Won => "Won in",
            Status::Lost => "Lost after",
            Status::Ready | Status::Playing => "Unfinished after",
        };
        text += &format!("\n{ending} {}", seconds(self.ms));
        text.extend(self.clicks.map(|Clicks { left, right, double }| {
            format!(", with {left} left, {right} right and {double} double clicks")
        }));
        text + ".\n"
    }
}

fn moment_json(moment: &Moment, english: &Catalogue) -> Value {
    let mut json = json!({
        "ms": moment.ms, "kind": moment.kind.key(), "cell": moment.cell,
        "text": english.words(&moment.to_message()),
    });
    if let Some(risk) = moment.risk {
        json["risk"] = risk.into();
    }
    if moment.kind == MomentKind::ForcedGuess {
        json["toss"] = moment.toss.into();
    }
    if matches!(moment.kind, MomentKind::ForcedGuess | MomentKind::NeedlessGuess) {
        json["early"] = moment.early.into();
    }
    if let Some(pattern) = moment.pattern {
        json["pattern"] = pattern.key().into();
    }
    json
}

fn date_and_time(seconds: i64) -> String {
    let [hour, minute, second] = [seconds / 3600 % 24, seconds / 60 % 60, seconds % 60];
    format!("{}T{hour:02}:{minute:02}:{second:02}", Date::at(seconds))
}

fn seconds(ms: Millis) -> String {
    format!("{}.{:03} s", ms / 1000, ms % 1000)
}
