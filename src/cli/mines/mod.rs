//! `arcade mines`: its arguments, and the `play`, `inspect` and `clicks` commands.

mod add;
mod analyse;
mod batch;
mod convert;
pub mod games;
mod progress;
mod review;
mod riddle;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::terminal::{self, EarlyExit, Printer, TerminalGame};
use crate::cli::files::{FileError, read_file_or_text};
use crate::cli::seed::seed_or_fresh;
use crate::cli::window::open_window;
use crate::mines::game::MinesGame;
use crate::mines::solver::{Grade, Grader, THOROUGH};
use crate::mines::{
    Action, Kind, Layout, Measure, Minesweeper, Setup, Spec, Status, clicks, formats,
};
use crate::platform::desktop::Stopwatch;
use crate::puzzle::text::{Limit, counted};
use crate::puzzle::{Cell, Job, Rng, Session, Size};

#[derive(Args)]
pub struct Arguments {
    /// Go straight to this board: a file, a game ID or a link
    #[arg(long)]
    board: Option<String>,
    /// Go straight to this riddle: a JSON file, or the number of a built-in one
    #[arg(long, conflicts_with = "board")]
    riddle: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal: X,Y opens, f X,Y toggles a flag, c X,Y chords
    Play(Play),
    /// Print new boards as game IDs
    Generate(batch::Generate),
    /// Print each board's size, mines, 3BV, openings, islands and logic
    Inspect {
        /// Files, game IDs or links
        #[arg(value_name = "BOARD", required = true)]
        boards: Vec<String>,
        /// The cell to start from, in place of the board's own
        #[arg(long, value_name = "X,Y")]
        start: Option<Cell>,
    },
    /// Print each board's ZiNi, and the fewest clicks found that win it
    Clicks {
        /// Files, game IDs or links
        #[arg(value_name = "BOARD", required = true)]
        boards: Vec<String>,
    },
    /// Read positions from standard input; print what is certain, why, and the odds
    Analyse {
        /// The board's total, for positions with no first line WxHxMINES
        #[arg(long, value_name = "N")]
        mines: Option<usize>,
    },
    /// Print how each game went: its time, clicks, guesses, blunders, wrong flags and stalls
    Review {
        /// Records, or AVF, RMV, EVF, EVFS or RAWVF replays
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// Print the wins on each size of board, here and in the library, and where their seconds go
    Progress {
        /// Only this player's games in the library
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
    },
    /// Print a game in a format that other programs read
    Convert(convert::Convert),
    /// Take replays into the library, which Progress shows
    Add(add::Arguments),
    /// Let the solver play random boards, and count its wins
    Autoplay(batch::Autoplay),
    /// Check, play or generate riddles, in which every move must be proven
    #[command(subcommand)]
    Riddle(riddle::Command),
}

#[derive(Args)]
struct Play {
    /// Columns by rows, each 2 to 255
    #[arg(long, value_name = "WxH", default_value = "9x9")]
    size: Size,
    /// How many mines
    #[arg(long, value_name = "N", default_value_t = 10)]
    mines: usize,
    /// Any text; the same seed and first cell give the same board
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    guessing: batch::LogicOptions,
    /// Play this board: a file, a game ID or a link
    #[arg(long, conflicts_with_all = ["size", "mines", "no_guess", "logic"])]
    board: Option<String>,
    /// Write the game's record here, for `arcade replay` and `arcade open`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn run(arguments: Arguments, out: Printer) -> Result<(), EarlyExit> {
    if let Some(riddle) = arguments.riddle {
        return match arguments.command {
            None => open_window(Some(riddle::destination(&riddle)?)),
            Some(_) => Err(EarlyExit::Misused(
                "--riddle opens the window; a command takes the riddle after its name",
            )),
        };
    }
    match (arguments.command, arguments.board) {
        (None, None) => open_window(Some(MinesGame::latest())),
        (None, Some(board)) => open_window(Some(MinesGame::board(read_board(&board)?))),
        (Some(Command::Play(options)), board) => {
            play(Play { board: options.board.or(board), ..options }, out)
        }
        (Some(_), Some(_)) => Err(EarlyExit::Misused(
            "--board is for the window and for play; inspect takes its boards after its name",
        )),
        (Some(Command::Inspect { boards, start }), None) => {
            each_board(&boards, start, |layout| describe(layout, out))
        }
        (Some(Command::Clicks { boards }), None) => {
            each_board(&boards, None, |layout| print_clicks(layout, out))
        }
        (Some(Command::Generate(options)), None) => batch::generate(options, out),
        (Some(Command::Analyse { mines }), None) => analyse::run(mines, out),
        (Some(Command::Review { files }), None) => review::run(&files, out),
        (Some(Command::Progress { player }), None) => progress::run(player, out),
        (Some(Command::Convert(options)), None) => convert::run(options, out),
        (Some(Command::Add(options)), None) => add::run(options, out),
        (Some(Command::Autoplay(options)), None) => batch::autoplay(options, out),
        (Some(Command::Riddle(command)), None) => riddle::run(command, out),
    }
}

fn read_board(board: &str) -> Result<Layout, FileError> {
    read_file_or_text(board, Limit::PUZZLE, formats::read)
}

fn play(options: Play, out: Printer) -> Result<(), EarlyExit> {
    let kind = options.guessing.logic().map_or(Kind::Opening, Kind::no_guess);
    let (setup, seed) = match options.board {
        Some(board) => (Setup::laid(read_board(&board)?, Kind::Known), String::new()),
        None => (
            Setup::unlaid(Spec::new(options.size, options.mines)?, kind),
            seed_or_fresh(options.seed),
        ),
    };
    if !out.json {
        terminal::remark("X,Y opens a cell, f X,Y toggles a flag, c X,Y chords. X is the column.");
    }
    let mut clock = None;
    terminal::play(
        Session::<Minesweeper>::new(setup),
        options.record.as_deref(),
        out,
        |session, line| {
            let action: Action = line.parse()?;
            if let Some(start) = action.cell().filter(|_| session.state().needs_layout(action)) {
                let layout =
                    options.guessing.lay(session.setup().spec(), start, Rng::from_text(&seed))?;
                *session = session.with_setup(Setup::laid(layout, kind))?;
            }
            session.play(clock.as_ref().map_or(0, Stopwatch::millis), action)?;
            if session.state().status() == Status::Playing {
                clock.get_or_insert_with(Stopwatch::start);
            }
            Ok(())
        },
    )
}

impl TerminalGame for Minesweeper {
    fn json(&self) -> Value {
        json!({"status": self.status(), "board": self.rows(), "mines_left": self.mines_left()})
    }

    fn text(&self) -> String {
        let state = match self.status() {
            Status::Ready | Status::Playing => format!("Mines left: {}", self.mines_left()),
            Status::Won => "You won.".into(),
            Status::Lost => "You lost.".into(),
        };
        format!("{}\n{state}\n", terminal::with_axes(&self.rows()))
    }
}

/// Carries on past a board that cannot be read.
fn each_board(
    boards: &[String],
    start: Option<Cell>,
    print: impl Fn(&Layout) -> Result<(), EarlyExit>,
) -> Result<(), EarlyExit> {
    let mut outcome = Ok(());
    for board in boards {
        match read_starting_at(board, start) {
            Ok(layout) => print(&layout)?,
            Err(cause) => {
                terminal::print_error(&cause.to_string());
                outcome = Err(EarlyExit::Reported);
            }
        }
    }
    outcome
}

fn read_starting_at(board: &str, start: Option<Cell>) -> Result<Layout, FileError> {
    let layout = read_board(board)?;
    let Some(start) = start else { return Ok(layout) };
    layout
        .starting_at(start)
        .map_err(|cause| FileError::Unreadable { path: board.into(), cause: cause.into() })
}

fn print_clicks(layout: &Layout, out: Printer) -> Result<(), EarlyExit> {
    let zini = clicks::zini(layout);
    let actions: Vec<String> = clicks::fewest(layout).iter().map(Action::to_string).collect();
    let fewest = actions.len();
    out.print(
        || json!({"zini": zini, "fewest": fewest, "actions": actions}),
        || format!("ZiNi {zini}, fewest found {fewest}\n{}\n", actions.join("\n")),
    )
}

fn describe(layout: &Layout, out: Printer) -> Result<(), EarlyExit> {
    let (size, mines, measure) = (layout.spec().size(), layout.spec().mines(), Measure::of(layout));
    let grade = layout.start().map(|start| Grader::new(layout.clone(), start, THOROUGH).finish());
    let (no_guess, logic, verdict) = match grade {
        Some(Grade::Needs(logic)) => {
            (Some(true), Some(logic), format!(", needs no guess ({} logic)", logic.name()))
        }
        Some(Grade::NeedsGuess) => (Some(false), None, ", needs a guess".into()),
        Some(Grade::Unknown) | None => (None, None, String::new()),
    };
    let json = || {
        json!({
            "width": size.width, "height": size.height, "mines": mines, "grid": formats::rows(layout),
            "bbbv": measure.bbbv(), "openings": measure.openings(), "islands": measure.islands(),
            "start": layout.start(), "no_guess": no_guess, "logic": logic, "id": layout,
        })
    };
    out.print(json, || {
        let start = layout.start().map_or(String::new(), |start| format!(", starts at {start}"));
        let (openings, islands) =
            (counted(measure.openings(), "opening"), counted(measure.islands(), "island"));
        let summary = format!(
            "{size}, {}, 3BV {}, {openings}, {islands}{start}{verdict}",
            counted(mines, "mine"),
            measure.bbbv()
        );
        format!("{summary}\n{}\n", formats::rows(layout).join("\n"))
    })
}
