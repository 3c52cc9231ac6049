//! `arcade dots play`: a game in the terminal, shown as text or JSON.

use serde_json::{Value, json};
use std::path::Path;

use crate::cli::terminal::{self, EarlyExit, Printer, TerminalGame};
use crate::dots::rules::undo;
use crate::dots::{Action, Dots, Goal, Setup, Status, Unit, ice_letter};
use crate::puzzle::Session;
use crate::puzzle::text::counted;

pub fn play(setup: Setup, record: Option<&Path>, out: Printer) -> Result<(), EarlyExit> {
    if !out.json {
        let level = &setup.level;
        terminal::remark(&format!("{}. {}", level.name, level.tip.as_deref().unwrap_or_default()));
        terminal::remark("A line is a path of three or more dots: X,Y X,Y X,Y. X is the column.");
        if level.is_riddle() {
            terminal::remark("The line undo takes a move back.");
        }
    }
    terminal::play(Session::<Dots>::new(setup), record, out, |session, line| {
        if line.eq_ignore_ascii_case("undo") && session.state().level().is_riddle() {
            let kept =
                session.state().moves_made().checked_sub(1).ok_or("there is no move to undo")?;
            *session = undo::back_to(session, kept)?;
            return Ok(());
        }
        session.play(session.state().next_move_time(), Action::Clear(line.parse()?))?;
        Ok(())
    })
}

impl TerminalGame for Dots {
    fn json(&self) -> Value {
        let goals = self
            .level()
            .goals
            .iter()
            .map(|&(goal, _)| (goal.key().to_owned(), self.needed(goal).into()));
        let mut state = json!({
            "status": self.status().key(), "board": self.board().rows(), "score": self.score(),
            "moves_left": self.moves_left(), "seconds_left": self.seconds_left(),
            "goals": Value::Object(goals.collect()), "stars": self.stars(), "shuffled": self.shuffled(),
        });
        for (goal, rows) in layers(self) {
            state[goal.key()] = rows.into();
        }
        if let Some(frog) = self.board().frog {
            state["frog"] = json!(frog);
        }
        if self.level().is_riddle() {
            state["queue"] = self.queue().letters().into();
            state["moves_made"] = self.moves_made().into();
        }
        if let Status::Lost(loss) = self.status() {
            state["reason"] = loss.key().into();
        }
        state
    }

    fn text(&self) -> String {
        let mut text = terminal::with_axes(&self.board().rows());
        if !self.queue().rows().is_empty() {
            text =
                format!("Queue:\n{}\nBoard:\n{text}", terminal::with_axes(&self.queue().letters()));
        }
        for (goal, rows) in layers(self) {
            let (initial, rest) = goal.key().split_at(1);
            text += &format!("\n{}{rest}:\n{}", initial.to_uppercase(), terminal::with_axes(&rows));
        }
        if let Some(frog) = self.board().frog {
            text += &format!("\nThe frog is at {frog}.");
        }
        if let Some(length) = self.level().prism_at {
            text += &format!("\nA chain of {length} leaves a prism.");
        }
        let limits = [(self.moves_left(), Unit::Moves), (self.seconds_left(), Unit::Seconds)];
        text += &format!("\nScore {}", self.score());
        if self.level().is_riddle() {
            text += &format!(", {} made", counted(self.moves_made(), "move"));
        }
        if let Some(par) = self.level().par() {
            text += &format!(", par {par}");
        }
        for (left, unit) in limits {
            if let Some(left) = left {
                text += &format!(", {} left", counted(left, unit.noun()));
            }
        }
        let goals = self
            .level()
            .goals
            .iter()
            .map(|&(goal, _)| format!("{} {}", goal.key(), self.needed(goal)));
        let shuffled =
            if self.shuffled() { " No path was left, so the dots were shuffled." } else { "" };
        match self.status() {
            Status::Playing => format!(
                "{text}. Still needed: {}.{shuffled}\n",
                goals.collect::<Vec<_>>().join(", ")
            ),
            Status::Won => format!("{text}. You won, with {}.", counted(self.stars(), "star")),
            Status::Lost(loss) if self.is_stuck() => {
                format!("{text}. Stuck: {}. Type undo to go back.\n", loss.key())
            }
            Status::Lost(loss) => format!("{text}. You lost: {}.", loss.key()),
        }
    }
}

/// The rows of ice, flowers and fireflies, for a level that began with them.
fn layers(game: &Dots) -> impl Iterator<Item = (Goal, Vec<String>)> {
    let (level, board) = (game.level(), game.board());
    let all = [
        (
            Goal::Ice,
            level.supply(Goal::Ice) > 0,
            board.floors.rows(|floor| ice_letter(floor.ice())),
        ),
        (Goal::Flowers, !level.flowers.is_empty(), board.flowers.rows(board.size())),
        (Goal::Fireflies, !level.fireflies.is_empty(), board.fireflies.rows(board.size())),
    ];
    all.into_iter().filter_map(|(goal, is_there, rows)| is_there.then_some((goal, rows)))
}
