//! Printing, reading lines, and playing any game a line at a time.
//!
//! Commands print only through here, so nobody's text can steer the terminal.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::iter::once;
use std::path::Path;

use clap::error::{ContextKind, ContextValue};
use serde_json::Value;
use thiserror::Error;

use super::files::write_file;
use crate::platform::desktop::{files, one_line};
use crate::puzzle::text::printable;
use crate::puzzle::{Rules, Session};

/// Far longer than any line that means something.
const LONGEST_LINE: u64 = 16 * 1024;

/// Why a command ends early.
pub enum EarlyExit {
    Failed(String),
    /// Wrong usage that the argument parser cannot see.
    Misused(&'static str),
    /// It failed, and has already printed why.
    Reported,
    ClosedPipe,
}

impl<E: Display> From<E> for EarlyExit {
    fn from(cause: E) -> Self {
        Self::Failed(cause.to_string())
    }
}

/// Standard output, for people or as JSON.
#[derive(Clone, Copy)]
pub struct Printer {
    pub json: bool,
}

impl Printer {
    pub fn print(
        self,
        json: impl FnOnce() -> Value,
        text: impl FnOnce() -> String,
    ) -> Result<(), EarlyExit> {
        self.print_pieces([if self.json { json().to_string() } else { text() }])
    }

    /// A JSON object with one more key, whose list may be too long to hold as JSON all at once.
    pub fn print_with_list(
        self,
        object: &Value,
        key: &str,
        list: impl Iterator<Item = Value>,
    ) -> Result<(), EarlyExit> {
        let mut start = object.to_string();
        start.pop();
        start += &format!(",{}:[", Value::from(key));
        let items = list.enumerate().map(|(index, item)| match index {
            0 => item.to_string(),
            _ => format!(",{item}"),
        });
        self.print_pieces(once(start).chain(items).chain(once("]}".into())))
    }

    /// One after another, and then the end of the line.
    pub fn print_pieces(self, pieces: impl IntoIterator<Item = String>) -> Result<(), EarlyExit> {
        let mut out = io::stdout().lock();
        let mut pieces = pieces.into_iter().chain(once("\n".into()));
        let written = pieces.try_for_each(|piece| out.write_all(printable(&piece).as_bytes()));
        written.and_then(|()| out.flush()).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => EarlyExit::ClosedPipe,
            _ => EarlyExit::Failed(format!("cannot write the output: {error}")),
        })
    }
}

/// A message on standard error. If that is closed, there is nobody to tell.
pub fn remark(message: &str) {
    writeln!(io::stderr(), "{}", printable(message)).ok();
}

/// An error is one line, whatever names it holds.
pub fn print_error(message: &str) {
    remark(&format!("arcade: {}", one_line(message)));
}

/// clap's message has lines of its own, and quotes the arguments.
pub fn print_misuse(mut misuse: clap::Error) {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(argument)) = misuse.get(kind) {
            misuse.insert(kind, ContextValue::String(one_line(argument)));
        }
    }
    remark(misuse.render().to_string().trim_end());
}

#[derive(Clone, Copy, Debug, Error)]
#[error("the line is too long")]
pub struct LongLine;

/// The lines of standard input. One that is too long is skipped, and gives an error in its place.
pub fn lines() -> impl Iterator<Item = Result<String, LongLine>> {
    let mut input = io::stdin().lock();
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = input
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|&read| read > 0)?;
        if length as u64 == LONGEST_LINE && line.last() != Some(&b'\n') {
            input.skip_until(b'\n').ok()?;
            return Some(Err(LongLine));
        }
        Some(Ok(String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').trim().to_owned()))
    })
}

/// Why a line was not played: it was not an action, or the rules refused it.
pub type BadLine = Box<dyn Error>;

/// A game that can be shown in the terminal.
pub trait TerminalGame: Rules {
    fn json(&self) -> Value;
    fn text(&self) -> String;
}

pub fn show(
    game: &impl TerminalGame,
    error: Option<BadLine>,
    out: Printer,
) -> Result<(), EarlyExit> {
    if let (Some(error), false) = (&error, out.json) {
        print_error(&error.to_string());
        return Ok(());
    }
    let json = || {
        let mut state = game.json();
        if let Some(error) = error {
            state["error"] = error.to_string().into();
        }
        state
    };
    out.print(json, || game.text())
}

/// Plays lines until the game or the input ends, and keeps the record on disk as it goes.
pub fn play<R: TerminalGame>(
    mut session: Session<R>,
    record: Option<&Path>,
    out: Printer,
    mut play_line: impl FnMut(&mut Session<R>, &str) -> Result<(), BadLine>,
) -> Result<(), EarlyExit> {
    let save = |session: &Session<R>| {
        record.map_or(Ok(()), |path| write_file(path, &session.record().to_file()))
    };
    // A pipe can be written only once, and a long game should not rewrite its record on every move.
    let rewritable = record.is_some_and(files::is_replaceable);
    let mut lines = lines();
    let mut error = None;
    let outcome = loop {
        let actions = session.record().actions.len();
        if rewritable && error.is_none() && (actions < 1000 || actions.is_multiple_of(500)) {
            save(&session)?;
        }
        let shown = show(session.state(), error, out);
        let Some(line) =
            (shown.is_ok() && !session.state().is_over()).then(|| lines.next()).flatten()
        else {
            break shown;
        };
        error = line.map_err(BadLine::from).and_then(|line| play_line(&mut session, &line)).err();
    };
    save(&session)?;
    outcome
}

/// Rows of letters with their column and row numbers.
pub fn with_axes(rows: &[String]) -> String {
    let columns = rows.first().map_or(0, String::len);
    let digits = |count: usize| count.saturating_sub(1).to_string().len();
    let (margin, pitch) = (digits(rows.len()), digits(columns) + 1);
    let mut text = " ".repeat(margin + 1);
    text.extend((0..columns).map(|x| format!("{x:>pitch$}")));
    for (y, row) in rows.iter().enumerate() {
        text += &format!("\n{y:>margin$} ");
        text.extend(row.chars().map(|letter| format!("{letter:>pitch$}")));
    }
    text
}
