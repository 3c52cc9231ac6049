//! Rating and balancing a draft, a slice of each frame at a time.

use super::draft::Draft;
use crate::dots::Level;
use crate::dots::bots::{self, BalanceError, Bot, Difficulty, DifficultyFit, Rating};
use crate::dots::screens::names::amount;
use crate::puzzle::Task;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, Menu, Offer, button, buttons, column, dialog, heading, label, meter, note, row,
};
use crate::ui::{Align, Color, Context, Key, Space, TextStyle, View, size, width};

const RUNS: u64 = 120;
/// A level of fewer moves is mostly luck.
const FEWEST_MOVES: u32 = 12;

#[derive(Clone, Debug)]
pub enum Command {
    Balance(Difficulty),
    Rate,
    Accept,
    Close,
}

pub enum TuningResult {
    Rated(Vec<Rating>),
    Balanced(Result<Box<Level>, BalanceError>),
}

#[derive(Default)]
pub enum Tuning {
    #[default]
    Idle,
    Running(Task<'static, TuningResult>),
    Done(TuningResult),
}

/// Balancing replaces the limit and the stars, so a fault in those is no obstacle.
fn to_balance(level: &Level) -> Option<Level> {
    let moves = if level.limit().is_some() { level.moves } else { Some(1) };
    Level { moves, stars: None, ..level.clone() }.playable().ok()
}

impl Tuning {
    pub fn panel<'a>(draft: &Draft) -> View<'a, Command> {
        let about = match draft.level().seeds.len() {
            0 => msg!("tuning-about"),
            count => msg!("tuning-has-deals", count),
        };
        let can_balance = to_balance(draft.level()).is_some();
        let difficulties = Difficulty::ALL.map(|difficulty| {
            button(ButtonStyle::Quiet, (&difficulty).into(), Command::Balance(difficulty))
                .enabled(can_balance)
                .grow()
        });
        let rate = button(ButtonStyle::Quiet, msg!("tuning-rate"), Command::Rate)
            .enabled(draft.playable().is_ok());
        let difficulties = row(difficulties).gap(Space::Small);
        column([heading(msg!("tuning-balance")), note(about), difficulties, rate]).gap(Space::Small)
    }

    pub fn update(&mut self, command: Command, draft: &mut Draft, cx: &mut Context) {
        match (command, std::mem::take(self)) {
            (Command::Balance(difficulty), _) => {
                if let Some(level) = to_balance(draft.level()) {
                    *self = Self::Running(Task::new(|runner| async move {
                        let balanced = bots::balance(&runner, &level, difficulty.win_rate()).await;
                        TuningResult::Balanced(balanced.map(Box::new))
                    }));
                }
            }
            (Command::Rate, _) => {
                if let Ok(level) = draft.playable().cloned() {
                    *self = Self::Running(Task::new(|runner| async move {
                        TuningResult::Rated(bots::rate(&runner, &level, &Bot::ALL, RUNS).await)
                    }));
                }
            }
            (Command::Accept, Self::Done(TuningResult::Balanced(Ok(level)))) => {
                draft.replace(*level, cx)
            }
            (Command::Accept | Command::Close, _) => {}
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if let Self::Running(task) = self
            && let Some(result) = cx.work(task)
        {
            *self = Self::Done(result);
        }
    }

    pub fn dialog(&self) -> Option<View<'_, Command>> {
        let dialog = match self {
            Self::Idle => return None,
            Self::Running(task) => progress(task.progress()),
            Self::Done(TuningResult::Rated(ratings)) => report(ratings)?,
            Self::Done(TuningResult::Balanced(Err(cause))) => {
                Menu::new(msg!("tuning-unbalanced"), msg!("close"), Command::Close)
                    .words(Message::from(cause))
                    .view()
            }
            Self::Done(TuningResult::Balanced(Ok(level))) => {
                let accept =
                    Offer::new(msg!("tuning-accept"), Command::Accept).look(ButtonStyle::Accent);
                let menu =
                    Menu::new(msg!("tuning-proposed"), msg!("tuning-discard"), Command::Close)
                        .exit_last();
                menu.words(proposal(level)).offers([accept]).view()
            }
        };
        Some(dialog.on_key(Key::Escape, Command::Close))
    }
}

fn proposal(level: &Level) -> Message {
    let limit = amount(level.limit().unwrap_or(0), level.unit());
    let stars = match level.stars {
        Some(stars @ [_, third]) if third > 0 => {
            let [second, third] = stars.map(|spare| amount(spare, level.unit()));
            msg!("tuning-limit-and-stars", limit, second, third)
        }
        _ => msg!("tuning-limit-alone", limit),
    };
    let caution =
        level.moves.is_some_and(|moves| moves < FEWEST_MOVES).then(|| msg!("tuning-too-short"));
    Message::sentences(
        [stars, msg!("tuning-deals", count = level.seeds.len())].into_iter().chain(caution),
    )
}

fn progress<'a>(share: f32) -> View<'a, Command> {
    dialog(msg!("tuning-playing"), |_| {
        let cancel = buttons(1, [Offer::new(msg!("tuning-cancel"), Command::Close)]);
        let title = label(TextStyle::Title, msg!("tuning-playing"));
        column([title, meter(share, 0.0, Color::BLUE), cancel]).gap(Space::Large)
    })
}

fn report<'a>(ratings: &[Rating]) -> Option<View<'a, Command>> {
    let casual = ratings.iter().find(|rating| rating.bot == Bot::Casual)?;
    let grade = Message::from(&DifficultyFit::of(casual.win_rate));
    let shuffles = (casual.shuffles > 1.0).then(|| msg!("tuning-shuffles"));
    let about = Message::sentences([msg!("tuning-bots")].into_iter().chain(shuffles));
    let line = |rating: &Rating| {
        let percent = msg!("percent", percent = (100.0 * rating.win_rate).round() as u32);
        row([
            label(TextStyle::Body, &rating.bot).width(width::BUTTON).text_align(Align::Start),
            meter(rating.win_rate as f32, 0.0, Color::GREEN).grow(),
            label(TextStyle::Body, percent).width(size::TOUCH).text_align(Align::End),
        ])
        .gap(Space::Small)
    };
    Some(dialog(grade.clone(), |_| {
        let close = button(ButtonStyle::Accent, msg!("close"), Command::Close);
        let lines = column(ratings.iter().map(line)).gap(Space::Tight);
        let title = label(TextStyle::Title, grade.clone()).live(true);
        column([title, lines, note(about.clone()), close]).gap(Space::Medium)
    }))
}
