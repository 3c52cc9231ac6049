//! `arcade daily`.

use clap::{Args, value_parser};
use serde_json::json;

use super::parallel::Threads;
use super::terminal::{EarlyExit, Printer};
use crate::platform::desktop;
use crate::puzzle::daily::{DAYS, FIRST};
use crate::puzzle::{Date, json};
use crate::{dots, mines};

#[derive(Args)]
pub struct Arguments {
    /// Today by default
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    /// Check that no day's board needs a guess, and that its level and riddle have a three-star win
    #[arg(long, conflicts_with = "date")]
    prove: bool,
    /// Prove only every Nth day
    #[arg(long, value_name = "N", requires = "prove", value_parser = value_parser!(u16).range(1..))]
    every: Option<u16>,
    /// Print the tables that today's solver and bots would choose. The built-in ones never change
    #[arg(long, hide = true, conflicts_with_all = ["date", "prove"])]
    propose: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: Arguments, out: Printer) -> Result<(), EarlyExit> {
    let every = arguments.every.map_or(1, usize::from);
    let days = (0..DAYS as i32).step_by(every).map(|day| FIRST.plus(day));
    if arguments.prove {
        return prove(days.collect(), arguments.threads, out);
    } else if arguments.propose {
        return propose(days.collect(), arguments.threads, out);
    }
    let today =
        || Date::at(desktop::seconds_since_1970() as i64 + i64::from(desktop::utc_offset()));
    let date = arguments.date.unwrap_or_else(today);
    let (board, level) = (mines::daily::board(date), dots::daily::level(date));
    let (riddle, riddle_text) = match dots::daily::riddle::level(date) {
        Some(level) => {
            (json!({"game": "dots", "level": level}), format!("Dots: {}", level.to_file()))
        }
        None => {
            let level = mines::riddles::daily::riddle(date);
            let text = format!("Minesweeper: {}", json::compact(&level));
            (json!({"game": "mines", "level": level}), text)
        }
    };
    out.print(
        || json!({"date": date, "mines": board, "dots": level, "riddle": riddle}),
        || {
            let (level, riddle) = (level.to_file(), riddle_text.trim_end());
            format!("{date}\nMinesweeper: {board}\nDots: {level}Riddle, of {riddle}")
        },
    )
}

fn prove(days: Vec<Date>, threads: Threads, out: Printer) -> Result<(), EarlyExit> {
    let count = days.len();
    let faults = threads.start(count as u64).map(days, |date| {
        let fair = mines::daily::is_fair(date, &mines::daily::board(date));
        let riddle = dots::daily::riddle::is_proven(date) && mines::riddles::daily::is_proven(date);
        let games =
            [("Minesweeper", fair), ("Dots", dots::daily::is_proven(date)), ("the riddle", riddle)];
        games.map(|(game, proven)| (!proven).then(|| format!("{game} of {date}")))
    });
    let faults: Vec<String> = faults.into_iter().flatten().flatten().collect();
    if !faults.is_empty() {
        return Err(format!("not proven: {}", faults.join(", ")).into());
    }
    out.print(
        || json!({"proven": count}),
        || format!("All three puzzles of {count} days are proven."),
    )
}

fn propose(days: Vec<Date>, threads: Threads, out: Printer) -> Result<(), EarlyExit> {
    type Table = (fn(Date) -> bool, fn(Date) -> Option<String>);
    let tables: [Table; 4] = [
        (|_| true, mines::daily::propose),
        (|_| true, dots::daily::propose),
        (mines::riddles::daily::has_riddle, mines::riddles::daily::propose),
        (dots::daily::riddle::has_riddle, dots::daily::riddle::propose),
    ];
    for (has_day, game) in tables {
        let days: Vec<Date> = days.iter().copied().filter(|&day| has_day(day)).collect();
        let workers = threads.start(days.len() as u64);
        for weeks in days.chunks(70) {
            let entries: Result<Vec<String>, Date> =
                workers.map(weeks.into(), |date| game(date).ok_or(date)).into_iter().collect();
            for week in
                entries.map_err(|date| format!("nothing fair was found for {date}"))?.chunks(7)
            {
                out.print(|| json!({"week": week}), || week.join(" "))?;
            }
        }
    }
    Ok(())
}
