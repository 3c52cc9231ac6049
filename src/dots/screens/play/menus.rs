//! The dialogs over a game of Dots that is under way.

use super::command::{Command, DotsCommand, DotsState};
use crate::dots::progress::Mode;
use crate::dots::screens::source::Source;
use crate::play::{Deal, names, sharing};
use crate::store::Saved;
use crate::text::msg;
use crate::ui::Env;
use crate::ui::widgets::Menu;

pub fn pause(source: &Source, state: &DotsState, env: &Env) -> Menu<Command> {
    let level = state.game().level();
    let is_free = level.is_free_play();
    // A run of free play is finished, not given up, so that its score is seen.
    let has_others = source.has_other_deals() && !(is_free && state.game().is_in_progress());
    let can_restart = !is_free && !level.is_riddle();
    let can_copy = !is_free && source.mode() != Mode::File;
    Menu::new(msg!("paused"), msg!("resume"), Command::Resume)
        .words(level.tip.as_deref().map(names::tip))
        .offer_if(is_free, msg!("dots-finish"), DotsCommand::Finish)
        .offer_if(source.endless().is_some(), msg!("riddle-skip"), DotsCommand::Another)
        .offers(can_restart.then(|| state.offer_of(Deal::Same, msg!("dots-same-board"))))
        .offers(has_others.then(|| state.offer_of(Deal::New, msg!("new-board"))))
        .offer(sharing::caption(env), DotsCommand::Share)
        .offer_if(can_copy, msg!("dots-edit-copy"), DotsCommand::EditCopy)
}

/// Asks before a hint costs the third star.
pub fn take_hint(source: &Source) -> Menu<Command> {
    let cost = match source.endless() {
        Some(_) => msg!("riddle-hint-costs-endless"),
        None if source.level().is_riddle() => msg!("riddle-hint-costs"),
        None => msg!("dots-hint-costs"),
    };
    let question = Menu::new(msg!("dots-take-hint"), msg!("dots-no-hint"), Command::Resume);
    question.words(cost).offer(msg!("dots-show-me"), DotsCommand::GiveHint)
}

pub fn watch_win() -> Menu<Command> {
    let question = Menu::new(msg!("watch-title"), msg!("watch-not-now"), Command::Resume);
    question.words(msg!("watch-knows")).offer(msg!("dots-show-me"), DotsCommand::WatchWin)
}
