//! `arcade mines analyse`: reads positions from standard input, and prints the solver's analysis.

use serde_json::{Value, json};
use thiserror::Error;

use crate::cli::terminal::{self, EarlyExit, LongLine, Printer};
use crate::mines::solver::{Analysis, AnalysisError, Pattern, Step, THOROUGH};
use crate::mines::{NotATile, Position, PositionHeader, Tile};
use crate::puzzle::{Cell, Grid, RowsError, Size, chat};
use crate::text::{Catalogue, ToMessage};

/// Enough for the tallest board and a few lines around it. A longer position is refused without
/// being stored.
const MOST_LINES: usize = 264;
const NO_TOTAL: EarlyExit =
    EarlyExit::Misused("give --mines N, or begin each position with a line WxHxMINES");

#[derive(Debug, Error)]
enum PositionError {
    #[error(transparent)]
    Line(#[from] LongLine),
    #[error("the position has more than 255 rows")]
    TooManyRows,
    #[error("the first line says {said}, but the rows are {found}")]
    Size { said: Size, found: Size },
    #[error(transparent)]
    Rows(#[from] RowsError<NotATile>),
    #[error(transparent)]
    Analysis(#[from] AnalysisError),
}

/// A position, and the total of mines if its first line gives one.
struct InputPosition {
    position: Position,
    mines: Option<usize>,
}

pub fn run(mines: Option<usize>, out: Printer) -> Result<(), EarlyExit> {
    let english = Catalogue::english();
    let mut lines = terminal::lines();
    let mut positions = std::iter::from_fn(|| next_position(&mut lines)).peekable();
    if mines.is_none() && positions.peek().is_none() {
        return Err(NO_TOTAL);
    }
    let mut outcome = Ok(());
    for input in positions {
        let analysed = match input {
            Ok(InputPosition { position, mines: own }) => {
                let analysis =
                    Analysis::of(&position, own.or(mines).ok_or(NO_TOTAL)?, None, THOROUGH);
                analysis.map(|analysis| (analysis, position)).map_err(PositionError::from)
            }
            Err(cause) => Err(cause),
        };
        match analysed {
            Ok((analysis, position)) => {
                out.print(|| json(&analysis, &english), || text(&position, &analysis, &english))?
            }
            Err(cause) => {
                outcome = Err(EarlyExit::Reported);
                if out.json {
                    out.print(|| json!({"error": cause.to_string()}), String::new)?
                } else {
                    terminal::print_error(&cause.to_string())
                }
            }
        }
    }
    outcome
}

type InputLine = Result<String, LongLine>;

/// Reads up to a blank line.
fn next_position(
    lines: &mut impl Iterator<Item = InputLine>,
) -> Option<Result<InputPosition, PositionError>> {
    let is_blank = |line: &InputLine| line.as_ref().is_ok_and(String::is_empty);
    let mut lines = lines.skip_while(is_blank).take_while(|line| !is_blank(line)).fuse();
    let rows: Vec<InputLine> = lines.by_ref().take(MOST_LINES).collect();
    if lines.count() > 0 {
        return Some(Err(PositionError::TooManyRows));
    }
    (!rows.is_empty()).then(|| read_position(rows))
}

/// Flags are read as covered cells.
fn read_position(lines: Vec<InputLine>) -> Result<InputPosition, PositionError> {
    let lines: Vec<String> = lines.into_iter().collect::<Result<_, _>>()?;
    let lines = chat::lines(&lines.join("\n"));
    let lines = without_captions(&lines);
    let header = lines.first().and_then(|line| PositionHeader::read(line));
    let rows = &lines[usize::from(header.is_some())..];
    let covered =
        |tile| if matches!(tile, Tile::Flag | Tile::Question) { Tile::Covered } else { tile };
    let position = Grid::from_rows(rows, |letter| Tile::from_letter(letter).map(covered))?;
    if let Some(header) = header.filter(|header| header.size != position.size()) {
        return Err(PositionError::Size { said: header.size, found: position.size() });
    }
    Ok(InputPosition { position, mines: header.map(|header| header.mines) })
}

/// Drops a title, a footer, or the language name of a code fence. A mistyped row is kept, so that
/// it causes an error.
fn without_captions(lines: &[String]) -> &[String] {
    let is_prose = |letter: char| letter.is_alphabetic() && Tile::from_letter(letter).is_err();
    let is_content = |line: &String| {
        let letters = line.matches(is_prose).count();
        letters < 3 || 2 * letters < line.chars().count() && !line.contains(' ')
    };
    match (lines.iter().position(is_content), lines.iter().rposition(is_content)) {
        (Some(first), Some(last)) => &lines[first..=last],
        _ => lines,
    }
}

fn json(analysis: &Analysis, english: &Catalogue) -> Value {
    let rows: Vec<_> =
        analysis.chances.values().chunks(analysis.chances.size().width.into()).collect();
    let step = |step: &Step| {
        json!({
            "because": step.because, "counter": step.uses_counter(), "safe": step.safe,
            "mines": step.mines, "text": english.words(&step.to_message()),
            "pattern": step.pattern.map(Pattern::key),
        })
    };
    let steps: Vec<Value> = analysis.steps.iter().map(step).collect();
    json!({
        "safe": analysis.cells_at(0.0), "mines": analysis.cells_at(1.0), "probability": rows,
        "exact": analysis.exact, "steps": steps, "guess": analysis.guess,
    })
}

fn text(position: &Position, analysis: &Analysis, english: &Catalogue) -> String {
    let marked = Grid::from_fn(position.size(), |cell| match analysis.chances[cell] {
        Some(0.0) => 'S',
        Some(1.0) => 'M',
        _ => position[cell].letter(),
    });
    let mut lines = vec![terminal::with_axes(&marked.rows(|&letter| letter))];
    let list = |label: &str, cells: &[Cell]| {
        let cells: Vec<String> = cells.iter().map(Cell::to_string).collect();
        (!cells.is_empty()).then(|| format!("{label} {}", cells.join(" ")))
    };
    lines.extend(list("Safe (S):", &analysis.cells_at(0.0)));
    lines.extend(list("Mines (M):", &analysis.cells_at(1.0)));
    for (number, step) in (1..).zip(&analysis.steps) {
        let cells =
            [list("from", &step.because), list("mines", &step.mines), list("safe", &step.safe)];
        let cells: Vec<String> = cells.into_iter().flatten().collect();
        let name =
            step.pattern.map(|pattern| format!(" [{}]", english.words(&pattern.to_message())));
        lines.push(format!(
            "{number}. {} ({}){}",
            english.words(&step.to_message()),
            cells.join("; "),
            name.unwrap_or_default()
        ));
    }
    if let Some(cell) = analysis.guess {
        let risk = 100.0 * analysis.chances[cell].unwrap_or_default();
        lines.push(format!("Nothing is certainly safe. The best guess is {cell}, where the chance of a mine is {risk:.1}%."));
    }
    if !analysis.exact {
        lines.push("This position is too tangled to count: more may be certain.".into());
    }
    lines.join("\n") + "\n"
}
