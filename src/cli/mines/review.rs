//! `arcade mines review`: how each game went, and where it could have gone better.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::cli::files::{FileError, read_file};
use crate::cli::terminal::{self, Printer, Stop};
use crate::mines::replays::{Format, Recording, ReplayError};
use crate::mines::{Measure, Minesweeper, Spec, Status};
use crate::puzzle::text::{Limit, counted};
use crate::puzzle::{Millis, Session};

pub fn run(files: &[PathBuf], out: Printer) -> Result<(), Stop> {
    let mut outcome = Ok(());
    for file in files {
        match read_file(file, Limit::ARCHIVE, Report::read) {
            Ok(report) => out.print(|| report.json(file), || report.text(file))?,
            Err(error) => {
                refuse(file, &error, out)?;
                outcome = Err(Stop::Reported);
            }
        }
    }
    outcome
}

fn refuse(file: &Path, error: &FileError, out: Printer) -> Result<(), Stop> {
    terminal::complain(&error.to_string());
    let cause = match error {
        FileError::Unreadable { cause, .. } => cause.to_string(),
        other => other.to_string(),
    };
    if out.json {
        out.print(|| json!({"file": file.to_string_lossy(), "error": cause}), String::new)?;
    }
    Ok(())
}

struct Report {
    recording: Recording,
    spec: Spec,
    /// `None` if the game ended before its mines were laid.
    bbbv: Option<usize>,
    status: Status,
}

impl Report {
    fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        let recording = Recording::read(bytes)?;
        let session = Session::<Minesweeper>::replay(recording.record.clone())?;
        Ok(Self {
            recording,
            spec: session.setup().spec(),
            bbbv: session.setup().layout().map(|layout| Measure::of(layout).bbbv()),
            status: session.state().status(),
        })
    }

    fn json(&self, file: &Path) -> Value {
        let Recording { format, record, clicks, .. } = &self.recording;
        let size = self.spec.size();
        json!({
            "file": file.to_string_lossy(), "format": format,
            "width": size.width, "height": size.height, "mines": self.spec.mines(), "bbbv": self.bbbv,
            "won": self.status == Status::Won, "ms": record.duration(),
            "left": clicks.map(|it| it.left),
            "right": clicks.map(|it| it.right),
            "double": clicks.map(|it| it.double),
        })
    }

    fn text(&self, file: &Path) -> String {
        let Recording { format, record, clicks, .. } = &self.recording;
        let kind = if *format == Format::Record { "a record".into() } else { format.to_string() };
        let mines = counted(self.spec.mines(), "mine");
        let mut text = format!("{} ({kind}): {}, {mines}", file.display(), self.spec.size());
        text.extend(self.bbbv.map(|bbbv| format!(", 3BV {bbbv}")));
        let ending = match self.status {
            Status::Won => "Won in",
            Status::Lost => "Lost after",
            Status::Ready | Status::Playing => "Unfinished after",
        };
        text += &format!("\n{ending} {}", seconds(record.duration()));
        text.extend(clicks.map(|it| {
            format!(", with {} left, {} right and {} double clicks", it.left, it.right, it.double)
        }));
        text + "\n"
    }
}

fn seconds(ms: Millis) -> String {
    format!("{}.{:03} s", ms / 1000, ms % 1000)
}
