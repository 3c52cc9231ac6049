//! Boards drawn as rows of letters, which may stand under a title or inside a message.

use super::error::{BoardError, NeitherMineNorSafe};
use crate::mines::{Layout, PositionHeader, Tile};
use crate::puzzle::Grid;
use crate::puzzle::text::excerpt;

/// The letters of one way to draw a board.
#[derive(Clone, Copy)]
struct Alphabet {
    mines: &'static [char],
    safe: char,
}

const STARS: Alphabet = Alphabet { mines: &['*', 'X', 'x'], safe: '.' };
const BITS: Alphabet = Alphabet { mines: &['1'], safe: '0' };

impl Alphabet {
    fn has(self, letter: char) -> bool {
        letter == self.safe || self.mines.contains(&letter)
    }

    fn spells(self, word: &str) -> bool {
        !word.is_empty() && word.chars().all(|letter| self.has(letter))
    }

    fn mostly_spells(self, word: &str) -> bool {
        2 * word.chars().filter(|&letter| self.has(letter)).count() > word.chars().count()
    }

    /// The lines from the first row to the last. A mistyped row is kept so that it causes an error.
    /// Skipping it as a title would silently give a different board.
    fn find_rows(self, lines: &[String]) -> Option<Vec<&str>> {
        let mut first = lines.iter().position(|line| self.spells(line))?;
        let mut last = lines.iter().rposition(|line| self.spells(line))?;
        let width = lines[first].len();
        let is_mistyped_row = |line: &str| {
            let fits = line.chars().count() == width && line.contains([self.safe, self.mines[0]]);
            let has_words = line.contains(' ') && line.contains(char::is_alphabetic);
            !has_words && (fits || self.mostly_spells(line))
        };
        first -= lines[..first].iter().rev().take_while(|line| is_mistyped_row(line)).count();
        last += lines[last + 1..].iter().take_while(|line| is_mistyped_row(line)).count();

        // The outer rows may share their lines with the words around them.
        let is_row = |word: &&str| word.len() == width && self.spells(word);
        let above = lines[..first].last().and_then(|line| line.rsplit([' ', ':']).next());
        let below = lines.get(last + 1).and_then(|line| line.split(' ').next());
        let mut rows = Vec::from_iter(above.filter(is_row));
        rows.extend(lines[first..=last].iter().map(String::as_str));
        rows.extend(below.filter(is_row));
        (rows.len() > 1).then_some(rows)
    }

    fn read(self, rows: &[impl AsRef<str>]) -> Result<Layout, BoardError> {
        let mines = Grid::from_rows(rows, |letter| {
            if self.has(letter) {
                return Ok(letter != self.safe);
            }
            let letter = excerpt(&letter.to_string());
            Err(NeitherMineNorSafe { letter, mine: self.mines[0], safe: self.safe })
        })?;
        Ok(Layout::new(mines)?)
    }
}

/// `None` if no lines look like rows.
pub fn find(lines: &[String]) -> Option<Result<Layout, BoardError>> {
    if is_position(lines) {
        return Some(Err(BoardError::Position));
    }
    let drawn: Vec<String> = lines.iter().map(|line| undo_formatting(line)).collect();
    if let Some(rows) = STARS.find_rows(&drawn) {
        return Some(STARS.read(&rows));
    }
    if let Some(rows) =
        BITS.find_rows(lines).filter(|rows| rows.iter().any(|row| row.contains('1')))
    {
        return Some(BITS.read(&rows));
    }
    STARS.mostly_spells(&drawn.concat()).then(|| STARS.read(&drawn))
}

/// Undoes autocorrection, Markdown's escapes, and the gaps between a row's cells.
fn undo_formatting(line: &str) -> String {
    let line = line.replace('…', "...").replace("\\*", "*");
    let cells: String = line.split_whitespace().collect();
    if STARS.spells(&cells) { cells } else { line }
}

/// Whether these are the rows of a game under way, with cells still covered.
fn is_position(lines: &[String]) -> bool {
    let is_row = |line: &String| line.chars().all(|letter| Tile::from_letter(letter).is_ok());
    lines.windows(2).any(|pair| {
        let has_covered = pair.iter().any(|row| row.contains(['#', 'H', 'F', '?']));
        let are_rows = is_row(&pair[0]) && pair[0].len() == pair[1].len();
        is_row(&pair[1]) && has_covered && (are_rows || PositionHeader::read(&pair[0]).is_some())
    })
}

pub fn write(layout: &Layout) -> Vec<String> {
    layout.mines().rows(|&mine| if mine { '*' } else { '.' })
}
