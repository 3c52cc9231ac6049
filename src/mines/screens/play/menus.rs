//! The dialogs over a game.

use super::command::{Command, Help, Own, Seat};
use super::laying::Unlaid;
use crate::mines::progress::Choices;
use crate::mines::{Kind, Spec, Status};
use crate::play::{Deal, sharing};
use crate::puzzle::{Cell, Rules};
use crate::text::{Message, msg};
use crate::ui::Env;
use crate::ui::widgets::Menu;

pub fn uncover_caption(uncovered: bool) -> Message {
    if uncovered { msg!("mines-cover") } else { msg!("mines-uncover") }
}

pub fn main(seat: &Seat, choices: Choices, uncovered: bool) -> Menu<Command> {
    let (game, setup) = (seat.game(), seat.table.session().setup());
    let (is_lost, is_daily) = (game.status() == Status::Lost, setup.kind().day().is_some());
    let has_others = !is_daily && !choices.loaded;
    let menu = if seat.is_under_way() {
        Menu::new(msg!("paused"), msg!("resume"), Command::Resume)
    } else {
        Menu::new(msg!("mines-title"), msg!("close"), Command::Resume).exit_last()
    };
    menu.offer_if(is_lost, uncover_caption(uncovered), Own::Uncover)
        .offer_if(game.is_over(), msg!("review-title"), Own::Review)
        .offer_if(game.is_over(), msg!("replay"), Command::Replay)
        .offers(
            (!game.is_over() && has_others).then(|| seat.offer_of(Deal::New, msg!("new-board"))),
        )
        .offers(
            (!is_lost && setup.layout().is_some())
                .then(|| seat.offer_of(Deal::Same, msg!("mines-retry-board"))),
        )
        .offer_if(!is_daily, msg!("mines-change-board"), Own::ChangeBoard)
        .offer(msg!("lessons"), Own::Lessons)
        .offer(msg!("mines-exchange"), Own::Exchange)
}

/// Boards in and out.
pub fn exchange(is_laid: bool, env: &Env) -> Menu<Command> {
    Menu::new(msg!("mines-exchange"), msg!("done"), Command::Resume)
        .offer_if(is_laid, sharing::caption(env), Own::Ask(Help::Share))
        .offer_if(is_laid, msg!("mines-copy-id"), Own::Ask(Help::CopyId))
        .offer_if(is_laid, msg!("mines-save-mbf"), Own::Ask(Help::SaveMbf))
        .offer(msg!("mines-paste"), Own::Paste)
        .offer(msg!("open-file"), Own::PickFile)
}

/// Asks before something takes a clean game off the record.
pub fn spoil(help: Help) -> Menu<Command> {
    let words = match help {
        Help::Hint | Help::Odds => msg!("mines-spoil-by-help"),
        Help::Share | Help::CopyId | Help::SaveMbf => msg!("mines-spoil-by-sharing"),
    };
    let menu = Menu::new(msg!("mines-spoil"), msg!("mines-keep-clean"), Command::Resume);
    menu.words(words).offer(msg!("mines-go-ahead"), Own::Give(help))
}

pub fn no_board(why: Unlaid, choices: Choices, start: Cell) -> Menu<Command> {
    let instead = |choices| Own::Instead(choices, start);
    let menu = Menu::new(msg!("mines-no-board"), msg!("mines-pick-another"), Command::Resume);
    let menu = match (why, Spec::new(choices.spec.size(), choices.spec.mines() * 3 / 4)) {
        (Unlaid::OnlyEasier, _) => menu
            .words(msg!("mines-none-hard"))
            .offer(msg!("mines-use-normal"), instead(Choices { kind: Kind::Normal, ..choices })),
        (Unlaid::NoneFair, Ok(spec)) => menu.words(msg!("mines-none-fair")).offer(
            msg!("mines-try-fewer", count = spec.mines()),
            instead(Choices { spec, custom: spec, ..choices }),
        ),
        (Unlaid::NoneFair, Err(_)) => menu.words(msg!("mines-none-fair")),
    };
    menu.offer(msg!("mines-play-classic"), instead(Choices { kind: Kind::Opening, ..choices }))
}
