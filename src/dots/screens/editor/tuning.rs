//! Rating and balancing a draft, a slice of each frame at a time.

use std::fmt::Debug;

use super::draft::Draft;
use crate::dots::Level;
use crate::dots::bots::{self, BalanceError, Bot, Difficulty, DifficultyFit, Rating};
use crate::dots::screens::names::limit_amount;
use crate::puzzle::Task;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, Menu, Offer, button, buttons, column, dialog, heading, label, meter, note, row,
    stars,
};
use crate::ui::{Align, Color, Context, Ink, Key, Space, TextStyle, View, size, width};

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
            Self::Running(task) => {
                progress(msg!("tuning-playing"), task.progress(), Command::Close)
            }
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
    let limit = limit_amount(level.limit().unwrap_or(0), level.unit());
    let stars = match level.stars {
        Some(stars @ [_, third]) if third > 0 => {
            let [second, third] = stars.map(|spare| limit_amount(spare, level.unit()));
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

/// A dialog for long work, with a button that gives the command `cancel`.
pub fn progress<'a, C: Clone + Debug + 'a>(title: Message, share: f32, cancel: C) -> View<'a, C> {
    dialog(title.clone(), |_| {
        let cancel = buttons(1, [Offer::new(msg!("tuning-cancel"), cancel.clone())]);
        let title = label(TextStyle::Title, title.clone());
        column([title, meter(share, 0.0, Color::BLUE), cancel]).gap(Space::Large)
    })
}

fn manner(bot: Bot) -> Message {
    match bot {
        Bot::Random => msg!("tuning-random"),
        Bot::Blind => msg!("tuning-blind"),
        Bot::Casual => msg!("tuning-casual"),
        Bot::Greedy => msg!("tuning-greedy"),
        Bot::Planner => msg!("tuning-planner"),
    }
}

fn rating_line<'a>(rating: &Rating, has_room: bool) -> View<'a, Command> {
    let percent = |share: f64| msg!("percent", percent = (100.0 * share).round() as u32);
    let (wins, three_stars) = (percent(rating.win_rate), percent(rating.three_stars));
    let figure = |words| label(TextStyle::Body, words).width(size::TOUCH).text_align(Align::End);
    let spoken = msg!("tuning-three-stars", percent = three_stars.clone());
    let figures = row([
        label(TextStyle::Body, &rating.bot).width(width::BUTTON).text_align(Align::Start),
        meter(rating.win_rate as f32, 0.0, Color::GREEN).grow(),
        figure(wins),
        figure(three_stars).ink(Ink::Secondary).named(spoken),
    ]);
    let manner = label(TextStyle::Caption, manner(rating.bot)).text_align(Align::Start);
    column([figures.gap(Space::Small)]).with(has_room.then(|| manner.ink(Ink::Secondary)))
}

fn report<'a>(ratings: &[Rating]) -> Option<View<'a, Command>> {
    let casual = ratings.iter().find(|rating| rating.bot == Bot::Casual)?;
    let grade = Message::from(&DifficultyFit::of(casual.win_rate));
    let shuffles = (casual.shuffles > 1.0).then(|| msg!("tuning-shuffles"));
    let about = Message::sentences([msg!("tuning-bots")].into_iter().chain(shuffles));
    Some(dialog(grade.clone(), |across| {
        let close = button(ButtonStyle::Accent, msg!("close"), Command::Close);
        let wins = label(TextStyle::Caption, msg!("tuning-wins")).text_align(Align::End);
        let captions = row([wins.ink(Ink::Secondary).grow(), stars(3, size::TOUCH / 3.4)]);
        let lines = ratings.iter().map(|rating| rating_line(rating, across < 3));
        let lines = column([captions.gap(Space::Small)]).with_all(lines).gap(Space::Small);
        let title = label(TextStyle::Title, grade.clone()).live(true);
        column([title, lines, note(about.clone()), close]).gap(Space::Medium)
    }))
}
