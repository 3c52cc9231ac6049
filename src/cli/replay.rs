//! `arcade replay`: a record's last state.

use std::path::Path;

use super::files::read_file;
use super::terminal::{Printer, Shown, Stop, show};
use crate::app::opening::Unclaimed;
use crate::dots::Dots;
use crate::mines::Minesweeper;
use crate::mines::replays::{self, Recording};
use crate::play::Refusal;
use crate::puzzle::text::{self, Limit, excerpt};
use crate::puzzle::{Rules, Session, game_of_record, typed};

type Show = Box<dyn FnOnce(Printer) -> Result<(), Stop>>;

pub fn run(file: &Path, out: Printer) -> Result<(), Stop> {
    read_file(file, Limit::ARCHIVE, read)?(out)
}

fn read(bytes: &[u8]) -> Result<Show, Refusal> {
    if replays::is_foreign(bytes) {
        return Ok(last_state(Session::replay(Recording::read(bytes)?.record)?));
    }
    let text = text::decode(bytes)?;
    let text = typed::strict(&text);
    match game_of_record(&text)?.as_str() {
        Minesweeper::NAME => Ok(last_state(Session::<Minesweeper>::from_file(&text)?)),
        Dots::NAME => Ok(last_state(Session::<Dots>::from_file(&text)?)),
        other => Err(Unclaimed::OtherGame(excerpt(other)).into()),
    }
}

fn last_state<R: Rules + Shown>(session: Session<R>) -> Show {
    Box::new(move |out| show(session.state(), None, out))
}
