//! `arcade dots play`.

use std::path::Path;

use serde_json::{Value, json};

use crate::cli::terminal::{self, Printer, Shown, Stop};
use crate::dots::{Action, Dots, Setup, Status, Unit, ice_letter};
use crate::puzzle::Session;
use crate::puzzle::text::counted;

pub fn play(setup: Setup, record: Option<&Path>, out: Printer) -> Result<(), Stop> {
    if !out.json {
        let level = &setup.level;
        terminal::remark(&format!("{}. {}", level.name, level.tip.as_deref().unwrap_or_default()));
        terminal::remark("A line is a path of three or more dots: X,Y X,Y X,Y. X is the column.");
    }
    terminal::play(Session::<Dots>::new(setup), record, out, |session, line| {
        session.play(session.state().next_move_time(), Action::Clear(line.parse()?))?;
        Ok(())
    })
}

impl Shown for Dots {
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
        if let Some(ice) = ice_rows(self) {
            state["ice"] = ice.into();
        }
        if let Status::Lost(loss) = self.status() {
            state["reason"] = loss.key().into();
        }
        state
    }

    fn text(&self) -> String {
        let mut text = terminal::with_axes(&self.board().rows());
        if let Some(ice) = ice_rows(self) {
            text += &format!("\nIce:\n{}", terminal::with_axes(&ice));
        }
        let limits = [(self.moves_left(), Unit::Moves), (self.seconds_left(), Unit::Seconds)];
        text += &format!("\nScore {}", self.score());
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
            Status::Lost(loss) => format!("{text}. You lost: {}.", loss.key()),
        }
    }
}

fn ice_rows(game: &Dots) -> Option<Vec<String>> {
    let has_ice = game.level().ice_layers() > 0;
    has_ice.then(|| game.board().floors.rows(|floor| ice_letter(floor.ice())))
}
