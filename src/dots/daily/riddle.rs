//! The riddle of the day, on the days that are Dots'. The table holds each in full, so a change to
//! the generator cannot change one.

use serde_json::json;

use crate::dots::bots::Difficulty::{self, Easy, Hard, Medium};
use crate::dots::riddles::{Generator, Solver};
use crate::dots::{Action, Dots, Level, Setup};
use crate::puzzle::{Date, Job, Rules, daily, digest};

/// A word is the par, the rows of the queue and the rows of the board, as in `4,-RG-,RRGB/GGBR…`.
const TABLE: &str = include_str!("../../../levels/daily-dots-riddles.txt");
/// From Monday to Sunday.
const WEEK: [Difficulty; 7] = [Easy, Easy, Medium, Medium, Medium, Hard, Hard];

pub fn has_riddle(date: Date) -> bool {
    daily::index(date).is_multiple_of(2)
}

pub fn level(date: Date) -> Option<Level> {
    has_riddle(date).then(|| read(daily::riddle_entry(TABLE, date)).expect("the table is sound"))
}

/// The latest day, up to today, whose riddle has these dots and this par.
pub fn day_of(level: &Level, today: Date) -> Option<Date> {
    daily::day_of_riddle(TABLE, &write(level)?, has_riddle, today)
}

fn read(word: &str) -> Option<Level> {
    let [par, queue, layout] = Vec::from_iter(word.split(',')).try_into().ok()?;
    let [queue, layout] = [queue, layout].map(|rows| Vec::from_iter(rows.split_terminator('/')));
    let file = json!({
        "format": 2, "name": "Daily Riddle", "queue": queue, "layout": layout,
        "goals": {"dots": "all"}, "par": par.parse::<u32>().ok()?,
    });
    Level::read(file.to_string().as_bytes()).ok()
}

fn write(level: &Level) -> Option<String> {
    let queue = level.riddle.as_ref()?.queue.letters().join("/");
    let layout = level.layout.rows(|start| start.letter()).join("/");
    Some(format!("{},{queue},{layout}", level.par()?))
}

/// Whether the day's riddle, if it has one, has a win at par that plays through the rules, and none
/// shorter.
pub fn is_proven(date: Date) -> bool {
    let Some(level) = level(date) else { return true };
    let mut game = Dots::start(&Setup { id: None, level: level.into(), seed: String::new() });
    let solution = Solver::new(&game).finish();
    let mut actions = solution.win.into_iter().flatten().map(Action::Clear);
    actions.all(|action| game.play(game.next_move_time(), &action).is_ok())
        && solution.exact
        && game.stars() == 3
        && game.level().par() == Some(game.moves_made())
}

/// A date's entry for the table.
pub fn propose(date: Date) -> Option<String> {
    let seed = digest(format!("daily dots riddle {}", daily::index(date)).as_bytes());
    write(&Generator::endless(WEEK[date.weekday()], seed).finish().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::json;

    #[test]
    fn every_days_riddle_is_pinned_and_is_known_again_but_not_before_its_day() {
        let days = (0..daily::DAYS as i32).map(|day| daily::FIRST.plus(day));
        let riddles: Vec<(Date, Level)> = days.filter_map(|day| Some((day, level(day)?))).collect();
        assert_eq!(digest(json::compact(&riddles).as_bytes()), 13_399_300_212_259_813_258);
        for (day, riddle) in riddles.iter().step_by(50) {
            assert_eq!(day_of(riddle, day.plus(9)), Some(*day));
            assert_eq!(day_of(riddle, day.plus(-1)), None);
        }
    }
}
