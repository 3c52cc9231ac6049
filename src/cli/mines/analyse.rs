//! `arcade mines analyse`.

use serde_json::{Value, json};

use crate::cli::terminal::{self, Printer, Stop};
use crate::mines::solver::{Analysis, THOROUGH};
use crate::mines::{Position, Tile};
use crate::puzzle::{Cell, Grid};

/// One more than any board has, so that a longer position is refused without being kept.
const MOST_ROWS: usize = 256;

pub fn run(mines: usize, out: Printer) -> Result<(), Stop> {
    let mut lines = terminal::lines();
    let mut outcome = Ok(());
    while let Some(position) = next_position(&mut lines) {
        match position.and_then(|position| {
            Analysis::of(&position, mines, None, THOROUGH).map(|analysis| (position, analysis))
        }) {
            Ok((position, analysis)) => {
                out.print(|| json(&analysis), || text(&position, &analysis))?
            }
            Err(cause) => {
                outcome = Err(Stop::Reported);
                if out.json {
                    out.print(|| json!({"error": cause}), String::new)?
                } else {
                    terminal::complain(&cause)
                }
            }
        }
    }
    outcome
}

/// Reads up to a blank line. Flags are read as covered cells.
fn next_position(
    lines: &mut impl Iterator<Item = Result<String, String>>,
) -> Option<Result<Position, String>> {
    let is_blank = |line: &Result<String, String>| line.as_ref().is_ok_and(String::is_empty);
    let mut lines = lines.skip_while(is_blank).take_while(|line| !is_blank(line)).fuse();
    let rows: Vec<_> = lines.by_ref().take(MOST_ROWS).collect();
    if lines.count() > 0 {
        return Some(Err("the position has more than 255 rows".into()));
    }
    let covered =
        |tile| if matches!(tile, Tile::Flag | Tile::Question) { Tile::Covered } else { tile };
    let read = |rows: Vec<String>| {
        Grid::from_rows(&rows, |letter| Tile::from_letter(letter).map(covered))
            .map_err(|error| error.to_string())
    };
    (!rows.is_empty()).then(|| rows.into_iter().collect::<Result<_, _>>().and_then(read))
}

fn json(analysis: &Analysis) -> Value {
    let rows: Vec<_> =
        analysis.chances.values().chunks(analysis.chances.size().width.into()).collect();
    json!({
        "safe": analysis.cells_at(0.0), "mines": analysis.cells_at(1.0), "probability": rows,
        "exact": analysis.exact, "steps": analysis.steps, "guess": analysis.guess,
    })
}

fn text(position: &Position, analysis: &Analysis) -> String {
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
        lines.push(format!("{number}. {} ({})", step.text, cells.join("; ")));
    }
    if let Some(cell) = analysis.guess {
        let risk = 100.0 * analysis.chances[cell].unwrap_or_default();
        lines.push(format!("Nothing is certainly safe. The best guess is {cell}, with a {risk:.1}% chance of a mine."));
    }
    lines.extend(
        (!analysis.exact)
            .then(|| "This position is too tangled to count: more may be certain.".into()),
    );
    lines.join("\n") + "\n"
}
