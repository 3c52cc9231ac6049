//! `arcade replay`: a record's last state.

use std::path::Path;

use super::files::read_file;
use super::terminal::{EarlyExit, Printer, TerminalGame, show};
use crate::app::opening::UnknownInput;
use crate::dots::Dots;
use crate::mines::Minesweeper;
use crate::mines::replays::{self, Recording};
use crate::play::OpenError;
use crate::puzzle::text::{self, Limit, excerpt};
use crate::puzzle::{Rules, Session, game_of_record, typed};

type Show = Box<dyn FnOnce(Printer) -> Result<(), EarlyExit>>;

pub fn run(file: &Path, out: Printer) -> Result<(), EarlyExit> {
    read_file(file, Limit::ARCHIVE, read)?(out)
}

fn read(bytes: &[u8]) -> Result<Show, OpenError> {
    if replays::is_foreign(bytes) {
        return Ok(last_state(Session::replay(Recording::read(bytes)?.record)?));
    }
    let text = text::decode(bytes)?;
    let text = typed::strict(&text);
    match game_of_record(&text)?.as_str() {
        Minesweeper::NAME => Ok(last_state(Session::<Minesweeper>::from_file(&text)?)),
        Dots::NAME => Ok(last_state(Session::<Dots>::from_file(&text)?)),
        other => Err(UnknownInput::OtherGame(excerpt(other)).into()),
    }
}

fn last_state<R: Rules + TerminalGame>(session: Session<R>) -> Show {
    Box::new(move |out| show(session.state(), None, out))
}
