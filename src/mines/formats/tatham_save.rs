//! Saved games of Simon Tatham's Mines: lines of `KEY:LENGTH:VALUE`, two of which make a game ID.

use super::error::TathamSaveError;
use super::game_id;
use crate::mines::Layout;
use crate::puzzle::text::excerpt;

/// `None` if the lines are not those of a save.
pub fn find(lines: &[String]) -> Option<Result<Layout, TathamSaveError>> {
    ["SAVEFILE", "CPARAMS"].iter().any(|key| value(lines, key).is_some()).then(|| read(lines))
}

fn read(lines: &[String]) -> Result<Layout, TathamSaveError> {
    if let Some(game) = value(lines, "GAME").filter(|game| !game.eq_ignore_ascii_case("Mines")) {
        return Err(TathamSaveError::OtherGame(excerpt(game)));
    }
    let parameters = value(lines, "CPARAMS").ok_or(TathamSaveError::CutOff)?;
    let description = value(lines, "DESC").ok_or(TathamSaveError::CutOff)?;
    if description.starts_with('r') {
        return Err(TathamSaveError::NoMinesYet);
    }
    Ok(game_id::read(&format!("{parameters}:{description}"))?)
}

fn value<'a>(lines: &'a [String], key: &str) -> Option<&'a str> {
    lines.iter().find_map(|line| {
        let (_length, value) = line.strip_prefix(key)?.trim().strip_prefix(':')?.split_once(':')?;
        Some(value)
    })
}
