//! Rating and balancing a draft, a slice of each frame at a time.

use super::draft::Draft;
use crate::dots::Level;
use crate::dots::bot::{self, Bot, Grade, Rating};
use crate::puzzle::Task;
use crate::puzzle::text::counted;
use crate::ui::{Color, Key, Look, ROW, Rect, Style, Ui};

const RUNS: u64 = 120;

enum Finding {
    Rated(Vec<Rating>),
    Balanced(Result<Level, bot::BalanceError>),
}

#[derive(Default)]
pub struct Tuning {
    /// With when it began.
    study: Option<(Task<'static, Finding>, f64)>,
    /// What is to be told once it is done, and since when.
    finding: Option<(Finding, f64)>,
}

impl Tuning {
    pub fn is_busy(&self) -> bool {
        self.study.is_some() || self.finding.is_some()
    }

    pub fn show_panel(&mut self, ui: &mut Ui, draft: &Draft, column: &mut Rect) {
        ui.heading("Balance", column);
        let words = match draft.level().seeds.len() {
            0 => {
                "The bots can set the limit and the stars, and pick deals that are proven winnable."
                    .into()
            }
            deals => format!(
                "It has {}. A change to how it plays drops them.",
                counted(deals, "chosen deal")
            ),
        };
        ui.flow(&words, column, Style::left(15.0, ui.theme.secondary), 10.0);
        // Balancing replaces the limit and the stars, so a fault in those is no obstacle.
        let level = draft.level();
        let open = super::playable(&Level {
            moves: level.moves.or(level.seconds.xor(Some(1))),
            stars: None,
            ..level.clone()
        });
        let look = Look::Quiet.enabled_if(open.is_ok());
        let chosen =
            ui.buttons(&[("Easy", look), ("Medium", look), ("Hard", look)], column.row(ROW, 8.0));
        let difficulty = ["Easy", "Medium", "Hard"]
            .into_iter()
            .zip(bot::Difficulty::ALL)
            .find(|&(caption, _)| chosen == Some(caption));
        if let (Some((_, difficulty)), Ok(level)) = (difficulty, open) {
            let task = Task::new(|stepper| async move {
                Finding::Balanced(bot::balance(&stepper, &level, difficulty.win_rate()).await)
            });
            self.study = Some((task, ui.now()));
        }
        let look = Look::Quiet.enabled_if(draft.playable().is_ok());
        if ui.named_button("Rate", "Rate it as it is", column.row(ROW, 8.0), look)
            && let Ok(level) = draft.playable().cloned()
        {
            let task = Task::new(|stepper| async move {
                Finding::Rated(bot::rate(&stepper, &level, &Bot::ALL, RUNS).await)
            });
            self.study = Some((task, ui.now()));
        }
    }

    pub fn show_dialog(&mut self, ui: &mut Ui, draft: &mut Draft) {
        if let Some((task, began)) = &mut self.study {
            self.finding =
                ui.is_painting().then(|| ui.work(task)).flatten().map(|finding| (finding, *began));
            if self.finding.is_some() || show_progress(ui, task.progress(), *began) {
                self.study = None;
            }
        }
        let chosen = match &self.finding {
            None => None,
            Some((Finding::Rated(ratings), opened)) => {
                show_ratings(ui, ratings, *opened).then_some("Close")
            }
            Some((Finding::Balanced(Err(cause)), opened)) => {
                ui.menu("No balance found", &format!("Here {cause}."), &["Close"], *opened)
            }
            Some((Finding::Balanced(Ok(level)), opened)) => {
                ui.menu("Proposed", &proposal(level), &["Use it", "Discard"], *opened)
            }
        };
        if let (Some((Finding::Balanced(Ok(level)), _)), Some("Use it")) =
            (self.finding.take_if(|_| chosen.is_some()), chosen)
        {
            draft.replace(ui.env, level, None);
        }
    }
}

fn proposal(level: &Level) -> String {
    let limit = counted(level.moves.or(level.seconds).unwrap_or(0), level.unit().noun());
    let stars = match level.stars {
        Some([second, third]) if third > 0 => {
            format!("{second} to spare for two stars and {third} for three")
        }
        _ => "three stars for any win".into(),
    };
    let short = level.moves.is_some_and(|moves| moves < 12);
    let caution = if short { " So short a level is mostly luck: try larger goals." } else { "" };
    format!(
        "{limit}, with {stars}. {}, each with a proven three-star win.{caution}",
        counted(level.seeds.len(), "deal")
    )
}

/// Says whether it was cancelled.
fn show_progress(ui: &mut Ui, share: f32, opened: f64) -> bool {
    let mut inside = ui.dialog(340.0, 124.0, opened);
    ui.text("The bots are playing", inside.row(32.0, 14.0), Style::center(22.0, ui.theme.text));
    ui.meter(share, inside.cut_top(10.0), ui.theme.highlight);
    ui.button("Cancel", inside.cut_bottom(ROW), Look::Quiet) || ui.key(Key::Escape)
}

/// Says whether it was closed.
fn show_ratings(ui: &mut Ui, ratings: &[Rating], opened: f64) -> bool {
    let Some(casual) = ratings.iter().find(|rating| rating.bot == Bot::Casual) else { return true };
    let mut inside = ui.dialog(360.0, 258.0, opened);
    let grade = crate::text::Catalogue::english().words(&(&Grade::of(casual.win_rate)).into());
    ui.text(&grade, inside.row(32.0, 8.0), Style::center(24.0, ui.theme.text));
    for rating in ratings {
        let mut row = inside.cut_top(28.0);
        ui.text(rating.bot.key(), row.cut_left(72.0), Style::left(16.0, ui.theme.text));
        ui.text(
            &format!("{:.0}%", 100.0 * rating.win_rate),
            row.cut_right(52.0),
            Style::right(16.0, ui.theme.text),
        );
        ui.meter(rating.win_rate as f32, row.middle(row.w, 10.0), Color::GREEN);
    }
    let closed = ui.button("Close", inside.cut_bottom(ROW), Look::Accent) || ui.key(Key::Escape);
    let shuffles = if casual.shuffles > 1.0 { " It runs out of paths too often." } else { "" };
    let words = format!(
        "How often four bots win, from aimless to far-sighted. The casual one sets the grade.{shuffles}"
    );
    ui.paragraph(&words, inside, Style::center(14.0, ui.theme.secondary));
    closed
}
