//! Links of PTTACG and LlamaSweeper: `?b=` the size, `&m=` five cells to each base-32 digit.

use super::error::LinkError;
use crate::mines::{Layout, Spec};
use crate::puzzle::text::excerpt;
use crate::puzzle::{Grid, Size};

const CELLS_PER_DIGIT: usize = 5;

/// `None` if no word has both parameters.
pub fn find(lines: &[String]) -> Option<Result<Layout, LinkError>> {
    let found = find_in(&lines.join(" "))?;
    // Mail programs wrap long links.
    Some(found.or_else(|cause| find_in(&lines.concat()).and_then(Result::ok).ok_or(cause)))
}

fn find_in(text: &str) -> Option<Result<Layout, LinkError>> {
    let mut words = text.split_whitespace();
    words.find_map(|link| Some(read(parameter(link, "b=")?, parameter(link, "m=")?)))
}

fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    // The semicolon ends an `&amp;`.
    let value = link.split(['?', '&', ';']).find_map(|pair| pair.strip_prefix(name))?;
    value.split(|letter: char| !letter.is_ascii_alphanumeric()).next()
}

fn read(size: &str, digits: &str) -> Result<Layout, LinkError> {
    let size = read_size(size).ok_or_else(|| LinkError::Size(excerpt(size)))?;
    Spec::check_size(size)?;
    let value = |digit: char| digit.to_digit(32).ok_or(LinkError::NotADigit(digit));
    let values = digits.chars().map(value).collect::<Result<Vec<u32>, _>>()?;
    let needed = size.area().div_ceil(CELLS_PER_DIGIT);
    if values.len() != needed {
        return Err(LinkError::Length { size, needed, found: values.len() });
    }
    let mines = Grid::from_fn(size, |cell| {
        let index = size.index(cell);
        values[index / CELLS_PER_DIGIT] & (0b10000 >> (index % CELLS_PER_DIGIT)) != 0
    });
    Ok(Layout::new(mines)?)
}

fn read_size(digits: &str) -> Option<Size> {
    match digits {
        "1" => Some(Size::new(9, 9)),
        "2" => Some(Size::new(16, 16)),
        "3" => Some(Size::new(30, 16)),
        _ if digits.len().is_multiple_of(2) => {
            let (width, height) = digits.split_at(digits.len() / 2);
            Some(Size::new(width.parse().ok()?, height.parse().ok()?))
        }
        _ => None,
    }
}
