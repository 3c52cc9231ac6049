//! Uses the bots to choose each entry of the table of daily levels, and to prove it winnable.

use super::{candidate, level};
use crate::dots::bots::{WinRate, balance_deal, solve};
use crate::dots::{Action, Dots, Level, Setup};
use crate::puzzle::{Date, Job, Rules, Task};

/// The share of its games that the casual bot wins, from Monday to Sunday.
const WEEK: [f64; 7] = [0.92, 0.82, 0.72, 0.6, 0.5, 0.4, 0.3];
const MOVES: std::ops::RangeInclusive<u32> = 15..=32;

/// Whether the day's level is valid, and a three-star win of it plays through the rules.
pub fn is_proven(date: Date) -> bool {
    has_three_star_win(&level(date))
}

fn has_three_star_win(level: &Level) -> bool {
    let Ok(level) = Level::read(level.to_file().as_bytes()) else { return false };
    let setup = Setup { id: None, seed: level.seeds.concat(), level: level.into() };
    let paths = Task::new(async |stepper| solve(&stepper, &setup).await).finish();
    let mut game = Dots::start(&setup);
    let mut actions = paths.into_iter().flatten().map(Action::Clear);
    actions.all(|action| game.play(game.next_move_time(), &action).is_ok()) && game.stars() == 3
}

/// A date's entry for the table: the first attempt that is fair, and has stars worth playing for.
pub fn propose(date: Date) -> Option<String> {
    (0..1000).find_map(|attempt| {
        let draft = Level { moves: Some(*MOVES.end()), ..candidate(date, attempt) };
        let wanted = WinRate(WEEK[date.weekday()]);
        let level = Task::new(async |stepper| {
            balance_deal(&stepper, &draft, &draft.seeds[0], wanted, MOVES).await
        })
        .finish()?;
        let moves = level.moves?;
        let [second, third] = level.stars?;
        (third > second && has_three_star_win(&level))
            .then(|| format!("{attempt},{moves},{second},{third}"))
    })
}
