//! What is said of a game that is over.

use super::figures::BoardClicks;
use super::view::keyed_button;
use super::{Command, MinesCommand, MinesState};
use crate::mines::progress::Row;
use crate::mines::screens::advice::{Advice, Coach};
use crate::mines::screens::names::{efficiency, precise, speed};
use crate::play::{Deal, Outcome};
use crate::text::{Message, msg};
use crate::ui::Space;
use crate::ui::widgets::{ButtonStyle, Offer};

pub fn outcome<'a>(
    result: &Row,
    figures: Message,
    coach: &Coach,
    state: &MinesState,
) -> Outcome<'a, Command> {
    let position = state.game().tiles();
    let no_guess = result.is_guess_free().then(|| msg!("mines-row-no-guess"));
    let headline = headline(result, coach.advice(), state);
    let why = coach.advice().filter(|advice| advice.has_several()).map(|advice| {
        let caption =
            if advice.has_more(position) { msg!("mines-next") } else { msg!("mines-again") };
        let why = keyed_button(ButtonStyle::Quiet, (caption, MinesCommand::Why), 'h');
        why.named(msg!("mines-why")).prefer_width(0.0).ease(Space::Small)
    });
    Outcome {
        headline: Message::facts([headline].into_iter().chain(no_guess)),
        figures,
        advice: coach.message(position),
        aside: why,
        offers: offers(result),
        celebration: None,
    }
}

fn offers(result: &Row) -> Vec<Offer<Command>> {
    let take_back = Offer::new(msg!("mines-take-back"), MinesCommand::TakeBack);
    let retry = Offer::new(msg!("mines-retry"), Command::Deal(Deal::Same));
    let again =
        Offer::new(msg!("mines-play-again"), Command::Deal(Deal::New)).look(ButtonStyle::Accent);
    let review = Offer::new(msg!("review-title"), MinesCommand::Review);
    match (result.won, result.kind.day()) {
        (false, None) => vec![take_back, retry, again],
        (false, Some(_)) => vec![take_back, retry.look(ButtonStyle::Accent)],
        (true, None) => vec![review, Offer::new(msg!("replay"), Command::Replay), again],
        (true, Some(day)) => vec![
            review,
            Offer::new(msg!("copy-result"), Command::CopyResult(day)),
            Offer::new(msg!("done"), Command::Leave).look(ButtonStyle::Accent),
        ],
    }
}

fn headline(result: &Row, advice: Option<&Advice>, state: &MinesState) -> Message {
    let time = precise(result.time);
    let tally = state.saved.archive().summary().tally(result.spec, result.kind);
    match (advice, tally.and_then(|tally| tally.best.first())) {
        (Some(Advice { has_safe_cell: true, .. }), _) => msg!("mines-avoidable-loss", time),
        (Some(_), _) => msg!("mines-forced-loss", time),
        _ if !result.won => msg!("mines-lost-after", time),
        (_, Some(best)) if best.id == result.id => msg!("mines-new-best", time),
        (_, Some(best)) if result.is_clean() => {
            msg!("mines-time-and-best", time, best = precise(best.time))
        }
        _ => msg!("mines-cleared", time),
    }
}

pub fn figures(result: &Row, board: Option<BoardClicks>) -> Message {
    let own = msg!(
        "mines-figures",
        solved = result.bbbv_solved,
        total = result.bbbv,
        speed = speed(result.bbbv_per_second()),
        clicks = result.clicks,
        efficiency = efficiency(result.efficiency()),
    );
    let board = board.map(|it| msg!("mines-clicks-figures", zini = it.zini, fewest = it.fewest));
    Message::facts([own].into_iter().chain(board))
}
