//! `arcade mines review`: how each game went, and where it could have gone better.

use std::iter::once;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::cli::files::{FileError, read_file};
use crate::cli::terminal::{self, EarlyExit, Printer};
use crate::mines::replays::{Clicks, Format, Recording, ReplayError};
use crate::mines::review::{Findings, Moment, Reviewer};
use crate::mines::{Measure, Minesweeper, Spec, Status};
use crate::puzzle::text::{Limit, counted};
use crate::puzzle::{Job, Millis, Session};
use crate::text::{Catalogue, ToMessage};

pub fn run(files: &[PathBuf], out: Printer) -> Result<(), EarlyExit> {
    let english = Catalogue::english();
    let mut outcome = Ok(());
    for file in files {
        match read_file(file, Limit::ARCHIVE, Recording::read) {
            Ok(recording) if out.json => {
                GameReport::of(recording)?.print_json(file, &english, out)?
            }
            Ok(recording) => GameReport::of(recording)?.print_text(file, &english, out)?,
            Err(error) => {
                refuse(file, &error, out)?;
                outcome = Err(EarlyExit::Reported);
            }
        }
    }
    outcome
}

fn refuse(file: &Path, error: &FileError, out: Printer) -> Result<(), EarlyExit> {
    terminal::print_error(&error.to_string());
    let cause = match error {
        FileError::Unreadable { cause, .. } => cause.to_string(),
        other => other.to_string(),
    };
    if out.json {
        out.print(|| json!({"file": file.to_string_lossy(), "error": cause}), String::new)?;
    }
    Ok(())
}

struct GameReport {
    format: Format,
    spec: Spec,
    /// `None` if the game ended before its mines were laid.
    bbbv: Option<usize>,
    status: Status,
    ms: Millis,
    clicks: Option<Clicks>,
    findings: Findings,
}

impl GameReport {
    fn of(Recording { format, record, clicks, .. }: Recording) -> Result<Self, ReplayError> {
        let status = Session::<Minesweeper>::replay(record.clone())?.state().status();
        Ok(Self {
            format,
            spec: record.setup.spec(),
            bbbv: record.setup.layout().map(|layout| Measure::of(layout).bbbv()),
            status,
            ms: record.duration(),
            clicks,
            findings: Reviewer::new(record).finish(),
        })
    }

    fn print_json(&self, file: &Path, english: &Catalogue, out: Printer) -> Result<(), EarlyExit> {
        let size = self.spec.size();
        let facts = json!({
            "file": file.to_string_lossy(), "format": self.format,
            "width": size.width, "height": size.height, "mines": self.spec.mines(),
            "bbbv": self.bbbv, "won": self.status == Status::Won, "ms": self.ms,
            "left": self.clicks.map(|it| it.left),
            "right": self.clicks.map(|it| it.right),
            "double": self.clicks.map(|it| it.double),
            "exact": self.findings.exact,
        });
        let moments = self.findings.moments.iter().map(|moment| moment_json(moment, english));
        out.print_with_list(&facts, "moments", moments)
    }

    fn print_text(&self, file: &Path, english: &Catalogue, out: Printer) -> Result<(), EarlyExit> {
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
        out.print_pieces(once(self.summary(file)).chain(lines).chain(once(verdict.into())))
    }

    fn summary(&self, file: &Path) -> String {
        let (size, mines) = (self.spec.size(), counted(self.spec.mines(), "mine"));
        let mut text = format!("{} ({}): {size}, {mines}", file.display(), self.format);
        text.extend(self.bbbv.map(|bbbv| format!(", 3BV {bbbv}")));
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
    if let Some(pattern) = moment.pattern {
        json["pattern"] = pattern.key().into();
    }
    json
}

fn seconds(ms: Millis) -> String {
    format!("{}.{:03} s", ms / 1000, ms % 1000)
}
