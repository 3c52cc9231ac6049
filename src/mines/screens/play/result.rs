//! What is said of a game that is over.

use super::figures::BoardClicks;
use super::view::keyed_button;
use super::{Command, MinesCommand, MinesState, Play};
use crate::mines::Preset;
use crate::mines::progress::{Mode, Row};
use crate::mines::screens::advice::Advice;
use crate::mines::screens::names::{efficiency, precise, speed};
use crate::play::{Deal, Outcome};
use crate::text::{Message, msg};
use crate::ui::widgets::{ButtonStyle, Offer};
use crate::ui::{Env, Space};

pub fn outcome<'a>(
    result: &Row,
    figures: Message,
    play: &Play,
    state: &MinesState,
    env: &Env,
) -> Outcome<'a, Command> {
    let (position, coach) = (state.game().tiles(), &play.coach);
    let no_guess = result.guess_free.then(|| msg!("mines-row-no-guess"));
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
        offers: offers(result, &play.mode, next_size(result, &play.mode, state, env)),
        celebration: None,
    }
}

/// The size to go on to, after the first win on a smaller one. The speed layout's players repeat
/// a size.
fn next_size(result: &Row, mode: &Mode, state: &MinesState, env: &Env) -> Option<Preset> {
    let &Mode::Fresh(spec, kind) = mode else { return None };
    let next = Preset::ALL.into_iter().skip_while(|it| it.spec() != spec).nth(1)?;
    let wins = |spec| state.saved.archive().summary().tally(spec, kind).map_or(0, |it| it.wins);
    let is_new = result.won && wins(spec) <= 1 && wins(next.spec()) == 0;
    (is_new && !env.settings.speed_layout).then_some(next)
}

fn offers(result: &Row, mode: &Mode, next: Option<Preset>) -> Vec<Offer<Command>> {
    let take_back = Offer::new(msg!("mines-take-back"), MinesCommand::TakeBack);
    let retry = Offer::new(msg!("mines-retry"), Command::Deal(Deal::Same));
    let again = Offer::new(msg!("mines-play-again"), Command::Deal(Deal::New));
    let review = Offer::new(msg!("review-title"), MinesCommand::Review);
    match (result.won, result.kind.day()) {
        (false, None) => vec![take_back, retry, again.look(ButtonStyle::Accent)],
        (false, Some(_)) => vec![take_back, retry.look(ButtonStyle::Accent)],
        (true, None) => match (next, result.spec.preset().filter(|_| mode.has_other_boards())) {
            (Some(size), _) => {
                let next = msg!("mines-next-size", size = &size);
                let next = Offer::new(next, MinesCommand::SwitchSize(size));
                vec![again, next.look(ButtonStyle::Accent)]
            }
            (None, Some(size)) => {
                let caption = msg!("mines-new-of-size", size = &size);
                vec![review, Offer { caption, ..again.look(ButtonStyle::Accent) }]
            }
            (None, None) => {
                let replay = Offer::new(msg!("replay"), Command::Replay);
                vec![review, replay, again.look(ButtonStyle::Accent)]
            }
        },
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
