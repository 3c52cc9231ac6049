//! The dialogs over a game.

use super::{Command, Help, MinesCommand, MinesState, Play, setup_of};
use crate::mines::generator::NotFound;
use crate::mines::progress::Mode;
use crate::mines::{Kind, Spec, Status};
use crate::play::{Deal, sharing};
use crate::puzzle::Rules;
use crate::store::Saved;
use crate::text::{Message, msg};
use crate::ui::Env;
use crate::ui::widgets::Menu;

pub fn uncover_caption(uncovered: bool) -> Message {
    if uncovered { msg!("mines-cover") } else { msg!("mines-uncover") }
}

/// Shows the odds, or hides them.
pub fn odds(play: &Play) -> (Message, MinesCommand) {
    match play.coach.wants_odds {
        true => (msg!("mines-hide-odds"), MinesCommand::HideOdds),
        false => (msg!("mines-odds"), MinesCommand::Ask(Help::Odds)),
    }
}

pub fn main(play: &Play, state: &MinesState, env: &Env) -> Menu<Command> {
    let (game, setup) = (state.game(), setup_of(state));
    let (is_lost, is_daily) = (game.status() == Status::Lost, setup.kind().day().is_some());
    let new_board = (!game.is_over() && play.mode.has_other_boards())
        .then(|| state.offer_of(Deal::New, msg!("new-board")));
    let retry = (!is_lost && setup.layout().is_some())
        .then(|| state.offer_of(Deal::Same, msg!("mines-retry-board")));
    let menu = if state.game().is_in_progress() {
        Menu::new(msg!("paused"), msg!("resume"), Command::Resume)
    } else {
        Menu::new(msg!("mines-title"), msg!("close"), Command::Resume).exit_last()
    };
    let (odds, toggle_odds) = odds(play);
    let has_odds = env.settings.hints && !game.is_over() && setup.layout().is_some();
    menu.offer_if(has_odds, odds, toggle_odds)
        .offer_if(is_lost, uncover_caption(play.painter.uncovered), MinesCommand::Uncover)
        .offer_if(game.is_over(), msg!("review-title"), MinesCommand::Review)
        .offer_if(game.is_over(), msg!("replay"), Command::Replay)
        .offers(new_board)
        .offers(retry)
        .offer_if(!is_daily, msg!("mines-change-board"), MinesCommand::ChangeBoard)
        .offer(msg!("lessons-title"), MinesCommand::Lessons)
        .offer(msg!("mines-exchange"), MinesCommand::Exchange)
}

/// Sharing this board, or opening another.
pub fn exchange(state: &MinesState, env: &Env) -> Menu<Command> {
    let is_laid = setup_of(state).layout().is_some();
    let is_unsolved = matches!(state.game().status(), Status::Playing | Status::Lost);
    Menu::new(msg!("mines-exchange"), msg!("done"), Command::Resume)
        .offer_if(is_laid, sharing::caption(env), MinesCommand::Ask(Help::Share))
        .offer_if(is_unsolved, msg!("mines-copy-position"), MinesCommand::Ask(Help::CopyPosition))
        .offer_if(is_laid, msg!("mines-copy-id"), MinesCommand::Ask(Help::CopyId))
        .offer_if(is_laid, msg!("mines-save-mbf"), MinesCommand::Ask(Help::SaveMbf))
        .offer_if(state.game().is_over(), msg!("mines-save-rawvf"), MinesCommand::SaveRawvf)
        .offer(msg!("mines-paste"), MinesCommand::Paste)
        .offer(msg!("open-file"), MinesCommand::PickFile)
}

/// Asks before help that would keep the game from setting a record.
pub fn confirm_help(help: Help) -> Menu<Command> {
    let words = match help {
        Help::Hint | Help::Odds => msg!("mines-spoil-by-help"),
        Help::Share | Help::CopyPosition | Help::CopyId | Help::SaveMbf => {
            msg!("mines-spoil-by-sharing")
        }
    };
    let menu = Menu::new(msg!("mines-spoil"), msg!("mines-keep-clean"), Command::Resume);
    menu.words(words).offer(msg!("mines-go-ahead"), MinesCommand::Give(help))
}

pub fn no_board(NotFound { spec, start, only_easier }: NotFound, kind: Kind) -> Menu<Command> {
    let instead = |spec, kind| MinesCommand::PlayInstead(Mode::Fresh(spec, kind), start);
    let menu = Menu::new(msg!("mines-no-board"), msg!("mines-pick-another"), Command::Resume);
    let menu = match (only_easier, Spec::new(spec.size(), spec.mines() * 3 / 4)) {
        (true, _) => menu
            .words(msg!("mines-none-hard"))
            .offer(msg!("mines-use-normal"), instead(spec, Kind::Normal)),
        (false, Ok(spec)) => menu
            .words(msg!("mines-none-fair"))
            .offer(msg!("mines-try-fewer", count = spec.mines()), instead(spec, kind)),
        (false, Err(_)) => menu.words(msg!("mines-none-fair")),
    };
    menu.offer(msg!("mines-play-classic"), instead(spec, Kind::Opening))
}
