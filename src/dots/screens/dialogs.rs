//! The pause menu, and the result of a game.

use super::motion::SETTLED;
use super::{Editor, Origin, Play};
use crate::dots::{Action, Dots, Goal, Level, Piece, Setup, Status};
use crate::puzzle::text::{counted, grouped};
use crate::puzzle::{code, json};
use crate::ui::{Effect, Key, Look, ROW, Rect, Style, Ui, motion, point};

#[derive(Clone, Copy)]
pub enum Dialog {
    Pause,
    /// Asks before a hint costs the third star.
    Hint,
}

impl Play {
    pub(super) fn show_dialog(&mut self, ui: &mut Ui) {
        let settled =
            self.moved + if ui.env.reduced_motion() { 0.0 } else { f64::from(SETTLED) + 150.0 };
        let chosen = match (self.game().status(), self.paused) {
            (Status::Playing, None) => None,
            (Status::Playing, Some((Dialog::Hint, opened))) => ui.menu(
                "Take a hint?",
                "A win with a hint earns at most two stars.",
                &["No, thanks", "Show me"],
                opened,
            ),
            (Status::Playing, Some((Dialog::Pause, opened))) => {
                let tip = self.game().level().tip.as_deref().unwrap_or_default();
                let free = self.game().level().is_free_play();
                let mut choices = vec!["Resume", if free { "Finish" } else { "Same board" }];
                choices.extend(self.has_other_deals().then_some("New board"));
                choices.push(ui.share_label());
                choices.extend((!free && self.origin.id().is_some()).then_some("Edit a copy"));
                choices.extend(["How to play", "Settings"]);
                ui.menu("Paused", tip, &choices, opened)
                    .or(ui.key(Key::Letter('p')).then_some("Resume"))
            }
            _ if ui.until(settled) => None,
            _ => self.show_result(ui, settled),
        };
        match chosen {
            Some("Resume" | "No, thanks") => self.resume(ui.env),
            Some("Show me") => {
                self.resume(ui.env);
                self.give_hint(ui);
            }
            Some("Finish") if self.game().moves_made() > 0 => self.act(ui, Action::GiveUp),
            Some("Same board") => self.restart(ui.env, true),
            Some("New board") => self.restart(ui.env, false),
            Some("Copy link" | "Copy code") => self.share(ui),
            Some("Copy result") => {
                self.origin.day().into_iter().for_each(|day| ui.effect(Effect::CopyResult(day)))
            }
            Some("Edit a copy") => {
                let editor = Editor::new(ui.env, None, self.game().level().clone());
                ui.push(editor);
            }
            Some("How to play") => ui.push(super::guide::page()),
            Some("Settings") => ui.effect(Effect::Settings),
            Some("Replay") => {
                ui.push(super::replay(self.table.session().record().clone(), ui.now()))
            }
            Some("Next") => {
                let next = self.next_level().map(|origin| Self::new(ui.env, origin, None));
                ui.effect(next.map_or(Effect::Pop, |next| Effect::Replace(Box::new(next))));
            }
            Some(_) => ui.effect(Effect::Pop),
            None => {}
        }
    }

    fn has_other_deals(&self) -> bool {
        self.origin.level().seeds.len() != 1
    }

    fn share(&self, ui: &mut Ui) {
        let Setup { level, seed, .. } = self.table.session().setup();
        let level = Level { seeds: Vec::new(), ..Level::clone(level) }.into();
        ui.share(code::Kind::Deal, &json::compact(&Setup { id: None, level, seed: seed.clone() }));
    }

    fn next_level(&self) -> Option<Origin> {
        let Origin::Campaign(pack, index) = &self.origin else { return None };
        (index + 1 < self.table.archive().summary().unlocked(pack))
            .then(|| Origin::Campaign(pack.clone(), index + 1))
    }

    fn show_result(&self, ui: &mut Ui, opened: f64) -> Option<&'static str> {
        let game = self.game();
        let won = game.status() == Status::Won;
        let leave = if matches!(self.origin, Origin::Campaign(..)) { "Levels" } else { "Done" };
        let mut choices = vec!["New board", "Same board", "Replay", leave];
        if self.next_level().is_some() {
            choices.insert(if won { 0 } else { 2 }, "Next");
        } else if won {
            choices.rotate_right(1);
        }
        choices.retain(|&label| label != "Same board" || !game.level().is_free_play());
        choices.retain(|&label| label != "New board" || self.has_other_deals());
        choices.push(if won && self.origin.day().is_some() {
            "Copy result"
        } else {
            ui.share_label()
        });
        let short = ui.area.h < 470.0;
        let rows: Vec<&[&str]> = match choices.split_at(if short { 3 } else { 1 }) {
            (first, rest) if short => vec![first, rest],
            (first, rest) => [first].into_iter().chain(rest.chunks(2)).collect(),
        };
        let stars = if !won {
            0.0
        } else if short {
            54.0
        } else {
            92.0
        };
        let mut inside = ui.dialog(
            if short { 440.0 } else { 360.0 },
            stars + 88.0 + 52.0 * rows.len() as f32,
            opened,
        );
        if won {
            draw_stars(ui, game.stars(), inside.cut_top(stars), opened);
        }
        let (title, words) =
            if game.level().is_free_play() { self.score_verdict() } else { verdict(game) };
        ui.text(title, inside.cut_top(36.0), Style::center(26.0, ui.theme.text));
        ui.paragraph(&words, inside.row(52.0, 8.0), Style::center(15.0, ui.theme.secondary));
        let mut chosen = None;
        for row in rows.into_iter().filter(|row| !row.is_empty()) {
            let row: Vec<_> =
                row.iter().map(|&label| (label, Look::accent_if(label == choices[0]))).collect();
            chosen = chosen.or(ui.buttons(&row, inside.row(ROW, 8.0)));
        }
        chosen
    }

    fn score_verdict(&self) -> (&'static str, String) {
        let (score, best) = (self.game().score(), self.best_score().unwrap_or(0));
        let words = format!("{} points · best chain {}", grouped(score), self.game().best_chain());
        if score >= best && score > 0 {
            ("New best score", words)
        } else {
            ("Game over", format!("{words}\nYour best is {}", grouped(best)))
        }
    }
}

fn draw_stars(ui: &mut Ui, earned: u8, room: Rect, opened: f64) {
    let unit = room.h / 92.0;
    for (place, (x, y, size)) in
        (0u8..).zip([(-72.0, 8.0, 56.0), (0.0, -8.0, 72.0), (72.0, 8.0, 56.0)])
    {
        let center = room.center() + point(x, y) * unit;
        ui.star(false, center, size * unit);
        let shown = ui.progress(opened + 120.0 + 170.0 * f64::from(place), 280.0);
        if place < earned && shown > 0.0 {
            ui.star(true, center, size * unit * motion::pop(shown));
        }
    }
}

/// A headline, and two lines on how it went and what would have been better.
fn verdict(game: &Dots) -> (&'static str, String) {
    let level = game.level();
    let chain = format!("best chain {}", game.best_chain());
    if let Status::Lost(loss) = game.status() {
        let missing = level
            .goals
            .iter()
            .map(|&(goal, _)| (goal, game.needed(goal)))
            .filter(|&(_, needed)| needed > 0);
        let missing: Vec<String> = missing.map(|(goal, needed)| amount(goal, needed)).collect();
        return (
            match loss {
                crate::dots::Loss::OutOfMoves => "Out of moves",
                crate::dots::Loss::OutOfTime => "Out of time",
                crate::dots::Loss::NoPath => "No three dots can connect",
                crate::dots::Loss::GaveUp => "Given up",
            },
            format!("Still needed: {}", missing.join(", ")),
        );
    }
    let spare = format!("{} to spare · {chain}", counted(game.spare(), level.unit().noun()));
    let next = level
        .stars
        .into_iter()
        .flatten()
        .zip(["second", "third"])
        .find(|&(needed, _)| needed > game.spare());
    let advice = next.map_or(format!("{} points", grouped(game.score())), |(needed, star)| {
        format!("{} more for the {star} star", needed - game.spare())
    });
    ("Level complete", format!("{spare}\n{advice}"))
}

fn amount(goal: Goal, count: u32) -> String {
    match goal {
        Goal::Score => counted(count, "point"),
        Goal::Remove(Piece::Anchor) => counted(count, "anchor"),
        Goal::Remove(Piece::Fire) => counted(count, "fire"),
        Goal::Remove(Piece::Dot(_)) | Goal::Ice => format!("{count} {}", goal.key()),
    }
}
