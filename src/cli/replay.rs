//! `arcade replay`: a record's last state.

use std::path::Path;

use super::files::read_file;
use super::terminal::{Printer, Shown, Stop, show};
use crate::app::opening::Unclaimed;
use crate::dots::Dots;
use crate::mines::Minesweeper;
use crate::play::Refusal;
use crate::puzzle::text::{self, Limit, excerpt};
use crate::puzzle::{Rules, Session, game_of_record, typed};

type Show = Box<dyn FnOnce(Printer) -> Result<(), Stop>>;

pub fn run(file: &Path, out: Printer) -> Result<(), Stop> {
    read_file(file, Limit::ARCHIVE, read)?(out)
}

fn read(bytes: &[u8]) -> Result<Show, Refusal> {
    let text = text::decode(bytes)?;
    let text = typed::strict(&text);
    match game_of_record(&text)?.as_str() {
        Minesweeper::NAME => last_state::<Minesweeper>(&text),
        Dots::NAME => last_state::<Dots>(&text),
        other => Err(Unclaimed::OtherGame(excerpt(other)).into()),
    }
}

fn last_state<R: Rules + Shown>(record: &str) -> Result<Show, Refusal> {
    let session = Session::<R>::from_file(record)?;
    Ok(Box::new(move |out| show(session.state(), None, out)))
}
