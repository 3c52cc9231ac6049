//! Tells the two games' files apart, since both are JSON with a `layout`.

use thiserror::Error;

use crate::puzzle::fields::Fields;

#[derive(Debug, Error)]
pub enum WrongGame {
    #[error("it is a Minesweeper riddle, not a Dots level: use `arcade mines riddle`")]
    MinesRiddle,
    #[error("it is a Dots level, not a Minesweeper riddle: use `arcade dots`")]
    DotsLevel,
}

pub fn refuse_mines_riddle(file: &[u8]) -> Result<(), WrongGame> {
    if has_key(file, "grid") && !has_key(file, "goals") {
        return Err(WrongGame::MinesRiddle);
    }
    Ok(())
}

pub fn refuse_dots_level(file: &[u8]) -> Result<(), WrongGame> {
    if has_key(file, "goals") && !has_key(file, "grid") {
        return Err(WrongGame::DotsLevel);
    }
    Ok(())
}

fn has_key(file: &[u8], key: &str) -> bool {
    let has = |fields: &Fields| Ok(fields.entries().any(|(own, _)| own == key));
    Fields::of_file(file, u32::MAX, has).unwrap_or(false)
}
