//! What is said of a game that is over.

use super::command::{Command, Own, Seat};
use super::footer::best_score;
use super::names::to_spare;
use super::origin::Origin;
use super::pieces::amount;
use crate::dots::{Dots, Status};
use crate::play::{Deal, Outcome, sharing};
use crate::text::{Message, msg};
use crate::ui::Env;
use crate::ui::widgets::{Look, Offer};

/// The level after this one, if it is open.
pub fn next_level(origin: &Origin, seat: &Seat) -> Option<Origin> {
    let Origin::Campaign(pack, index) = origin else { return None };
    let is_open = index + 1 < seat.table.archive().summary().unlocked(pack);
    is_open.then(|| Origin::Campaign(pack.clone(), index + 1))
}

pub fn outcome<'a>(origin: &Origin, seat: &Seat, env: &Env) -> Outcome<'a, Command> {
    let game = seat.game();
    let chain = msg!("dots-best-chain", length = game.best_chain());
    let points = msg!("dots-points", count = game.score());
    let (headline, figures, advice) = match (game.status(), best_score(seat).unwrap_or(0)) {
        _ if game.level().is_free_play() && is_new_best(seat) => {
            (msg!("dots-new-best"), Message::facts([points, chain]), None)
        }
        (_, best) if game.level().is_free_play() => (
            msg!("dots-game-over"),
            Message::facts([points, chain]),
            Some(msg!("dots-your-best", best)),
        ),
        (Status::Lost(loss), _) => ((&loss).into(), still_needed(game), None),
        _ => {
            let spare = to_spare(game.spare(), game.level().unit());
            (
                msg!("dots-complete"),
                Message::facts([spare, chain]),
                next_star(game).or(Some(points)),
            )
        }
    };
    let stars = (game.status() == Status::Won).then(|| game.stars());
    Outcome { headline, stars, figures, advice, aside: None, offers: offers(origin, seat, env) }
}

/// To equal the best is not to beat it.
fn is_new_best(seat: &Seat) -> bool {
    let Some(result) = seat.table.result().filter(|result| result.score > 0) else { return false };
    seat.table.archive().summary().best_of(&result.level).is_some_and(|best| best.id == result.id)
}

fn still_needed(game: &Dots) -> Message {
    let needs = game.level().goals.iter().map(|&(goal, _)| (goal, game.needed(goal)));
    let missing =
        needs.filter(|&(_, needed)| needed > 0).map(|(goal, needed)| amount(goal, needed));
    msg!("dots-still-needed", missing = Message::list(missing))
}

fn next_star(game: &Dots) -> Option<Message> {
    if game.is_hinted() && game.stars() == 2 {
        return Some(msg!("dots-hint-cost-a-star"));
    }
    let [second, third] = game.level().stars?.map(|needed| needed.saturating_sub(game.spare()));
    match (second, third) {
        (more @ 1.., _) => Some(msg!("dots-more-for-second", more)),
        (0, more @ 1..) => Some(msg!("dots-more-for-third", more)),
        (0, 0) => None,
    }
}

fn offers(origin: &Origin, seat: &Seat, env: &Env) -> Vec<Offer<Command>> {
    let won = seat.game().status() == Status::Won;
    let new =
        origin.has_other_deals().then(|| Offer::new(msg!("new-board"), Command::Deal(Deal::New)));
    let same = (!seat.game().level().is_free_play())
        .then(|| Offer::new(msg!("dots-same-board"), Command::Deal(Deal::Same)));
    let next = next_level(origin, seat).map(|_| Offer::new(msg!("dots-next"), Own::NextLevel));
    let replay = Some(Offer::new(msg!("replay"), Command::Replay));
    let leave =
        if matches!(origin, Origin::Campaign(..)) { msg!("dots-levels") } else { msg!("done") };
    let leave = Some(Offer::new(leave, Command::Leave));
    let share = Some(match origin.day().filter(|_| won) {
        Some(day) => Offer::new(msg!("copy-result"), Command::CopyResult(day)),
        None => Offer::new(sharing::caption(env), Own::Share),
    });
    let ordered = match (won, next.is_some()) {
        (true, true) => [next, new, same, replay, leave, share],
        (true, false) => [leave, new, same, next, replay, share],
        (false, _) => [new, same, next, replay, leave, share],
    };
    let offers = ordered.into_iter().flatten().enumerate();
    offers.map(|(place, offer)| offer.look(Look::accent_if(place == 0))).collect()
}
