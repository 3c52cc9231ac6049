//! `arcade replay`: a record's last state.

use std::path::Path;

use super::mines::games::{Games, read_games};
use super::terminal::{EarlyExit, Printer, TerminalGame, print_error, show};
use crate::app::opening::UnknownInput;
use crate::dots::Dots;
use crate::mines::Minesweeper;
use crate::mines::replays::{self, Recording};
use crate::mines::riddles::RiddleGame;
use crate::play::OpenError;
use crate::puzzle::text::{self, excerpt};
use crate::puzzle::{Rules, Session, game_of_record, typed};

type Show = Box<dyn FnOnce(Printer) -> Result<(), EarlyExit>>;

pub fn run(file: &Path, out: Printer) -> Result<(), EarlyExit> {
    let set = match read_games(file, read)? {
        Games::One(show) => return show(out),
        Games::Set(set) => set,
    };
    let mut outcome = Ok(());
    for (index, number) in (0..set.count()).zip(1..) {
        match set.game(index).and_then(|game| Ok(Session::replay(game.record)?)) {
            Ok(session) => {
                let (mut json, text) = (session.state().json(), session.state().text());
                json["game"] = number.into();
                out.print(|| json, || format!("Game {number}\n{text}"))?;
            }
            Err(cause) => {
                print_error(&format!("{}, game {number}: {cause}", file.display()));
                outcome = Err(EarlyExit::Reported);
            }
        }
    }
    outcome
}

fn read(bytes: &[u8]) -> Result<Show, OpenError> {
    if replays::is_foreign(bytes) {
        return Ok(last_state(Session::replay(Recording::read(bytes)?.record)?));
    }
    let text = text::decode(bytes)?;
    let text = typed::strict(&text);
    match game_of_record(&text)?.as_str() {
        Minesweeper::NAME => Ok(last_state(Session::<Minesweeper>::from_file(&text)?)),
        RiddleGame::NAME => Ok(last_state(Session::<RiddleGame>::from_file(&text)?)),
        Dots::NAME => Ok(last_state(Session::<Dots>::from_file(&text)?)),
        other => Err(UnknownInput::OtherGame(excerpt(other)).into()),
    }
}

fn last_state<R: Rules + TerminalGame>(session: Session<R>) -> Show {
    Box::new(move |out| show(session.state(), None, out))
}
