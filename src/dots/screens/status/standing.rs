//! The panel's figures as one sentence, for a screen reader.

use crate::dots::{Dots, Goal};
use crate::text::{Message, msg};

/// `19 moves left, Red: 5 of 15.`
pub fn standing(game: &Dots) -> Message {
    let moves = match (game.moves_left(), game.moves_made()) {
        (Some(count), _) => {
            msg!("spoken-figure", figure = count, caption = msg!("dots-moves-caption", count))
        }
        (None, count) => msg!("dots-moves-made", count),
    };
    let goals = game.level().goals.iter().map(|(goal, target)| {
        msg!("spoken-reading", label = goal, value = progress(game, *goal, *target))
    });
    let score = game.level().is_free_play().then(|| msg!("dots-points", count = game.score()));
    msg!("spoken-standing", facts = Message::list([moves].into_iter().chain(goals).chain(score)))
}

/// Unlike a counter, it does not wait for the dots that are flying to it.
pub fn progress(game: &Dots, goal: Goal, target: u32) -> Message {
    match goal.is_all() {
        true => msg!("dots-left", count = game.needed(goal)),
        false => msg!("spoken-done-of", done = game.achieved(goal).min(target), target),
    }
}
