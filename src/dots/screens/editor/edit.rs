//! A change to anything in a level but its board's cells.

use super::draft::Draft;
use super::{conversion, sheet};
use crate::dots::{Color, Goal, Level, Queue, UNTITLED};
use crate::puzzle::{Cell, Grid, Scene, Size};

/// The limit that a new level starts with.
pub const FIRST_MOVES: u32 = 20;

/// For a limit, a goal or a length, 0 is none.
#[derive(Clone, Debug)]
pub enum Edit {
    Width(u32),
    Height(u32),
    Moves(u32),
    Seconds(u32),
    /// Makes a level a riddle, or a riddle a level.
    SwitchForm,
    QueueRows(u32),
    Loops(bool),
    Diagonals(bool),
    /// The length of path that leaves a prism.
    PrismAt(u32),
    /// Adds this colour to those that fall, or takes it away.
    Falls(Color),
    Target(Goal, u32),
    /// Asks for all that there is of a goal.
    All(Goal, bool),
    TwoStars(u32),
    ThreeStars(u32),
    Name(String),
    Tip(String),
    Insight(String),
    /// Chooses this scene, or takes it away.
    Scene(Scene),
}

impl Edit {
    pub fn apply(self, draft: &Draft) -> Level {
        let mut level = draft.level().clone();
        let (size, [two, three]) = (level.layout.size(), level.stars.unwrap_or_default());
        let positive = |number: u32| (number > 0).then_some(number);
        let stars = |stars: [u32; 2]| Some(stars).filter(|&stars| stars != [0, 0]);
        match self {
            Self::Width(width) => resize(&mut level, Size::new(width as u16, size.height), draft),
            Self::Height(height) => resize(&mut level, Size::new(size.width, height as u16), draft),
            Self::Moves(moves) => level.moves = positive(moves),
            Self::Seconds(seconds) => level.seconds = positive(seconds),
            Self::SwitchForm => level = conversion::switched(&level, draft.other_form().cloned()),
            Self::QueueRows(rows) => resize_queue(&mut level, Some(rows as usize)),
            Self::Insight(words) => {
                if let Some(riddle) = &mut level.riddle {
                    riddle.insight = Some(words).filter(|words| !words.is_empty());
                }
            }
            Self::Loops(on) => level.loops = on,
            Self::Diagonals(on) => level.diagonals = on,
            Self::PrismAt(length) => level.prism_at = positive(length),
            Self::Falls(color) if level.colors.contains(&color) => {
                level.colors.retain(|&own| own != color)
            }
            Self::Falls(color) => {
                level.colors.push(color);
                level.colors.sort();
            }
            Self::Target(goal, target) => level.set_goal(goal, positive(target)),
            Self::All(goal, on) => level.set_goal(goal, on.then(|| draft.level().supply(goal))),
            Self::TwoStars(spare) => level.stars = stars([spare, three.max(spare)]),
            Self::ThreeStars(spare) => level.stars = stars([two, spare]),
            Self::Name(name) => level.name = if name.is_empty() { UNTITLED.into() } else { name },
            Self::Tip(tip) => level.tip = Some(tip).filter(|tip| !tip.is_empty()),
            Self::Scene(scene) => level.scene = (level.scene != Some(scene)).then_some(scene),
        }
        level
    }
}

/// Growing the board restores the cells that shrinking it cut off.
fn resize(level: &mut Level, size: Size, draft: &Draft) {
    level.layout = Grid::from_fn(size, |cell| {
        let old = draft.latest_with(cell).map(|old| old.layout[cell]);
        old.filter(|start| start.is_allowed(level.is_riddle())).unwrap_or(sheet::blank(level))
    });
    resize_queue(level, None);
    level.ice = Grid::from_fn(size, |cell| draft.latest_with(cell).map_or(0, |old| old.ice[cell]));
    let marked = |is_marked: fn(&Level, Cell) -> bool| {
        size.cells().filter(move |&it| draft.latest_with(it).is_some_and(|old| is_marked(old, it)))
    };
    level.flowers = marked(|old, cell| old.flowers.contains(cell)).collect();
    level.fireflies = marked(|old, cell| old.fireflies.contains(cell)).collect();
    level.frog = level.frog.or_else(|| marked(|old, cell| old.frog == Some(cell)).next());
    sheet::drop_stray_marks(level);
}

/// To the board's width, and to so many rows if given. Rows come and go at the top.
pub fn resize_queue(level: &mut Level, count: Option<usize>) {
    let Some(riddle) = &mut level.riddle else { return };
    let mut rows = riddle.queue.rows().to_vec();
    rows.reverse();
    rows.resize(count.unwrap_or(rows.len()), Vec::new());
    rows.reverse();
    for row in &mut rows {
        row.resize(level.layout.size().width.into(), None);
    }
    riddle.queue = Queue::from_rows(rows);
}

/// How much of a goal is painted on the board; none if it is not painting that supplies it.
fn painted(level: &Level, goal: Goal) -> Option<u32> {
    match goal {
        Goal::Score | Goal::Dots => None,
        Goal::Color(_) | Goal::Prisms if level.brings_more(goal) => None,
        Goal::Flowers if level.flowers.is_empty() => Some(0),
        _ => Some(level.supply(goal)),
    }
}

/// The number to offer this goal with, if the board holds some of it and nothing asks for it.
pub fn goal_to_offer(level: &Level, goal: Goal) -> Option<u32> {
    painted(level, goal).filter(|&count| count > 0 && !level.has_goal(goal))
}

/// Keeps the goals in step with the painting. A goal for everything that was painted still asks for
/// everything, and no goal asks for more than the board holds. Returns whether a goal was removed.
pub fn adjust_goals(before: &Level, level: &mut Level) -> bool {
    let goals = level.goals.clone();
    for &(goal, target) in &goals {
        let (Some(was_painted), Some(is_painted)) = (painted(before, goal), painted(level, goal))
        else {
            continue;
        };
        let (had, has) = (before.supply(goal), level.supply(goal));
        if was_painted > 0 && is_painted == 0 && (goal.is_all() || target <= had) {
            level.set_goal(goal, None);
        } else if had != has && (goal.is_all() || target == had || (has..had).contains(&target)) {
            level.set_goal(goal, (has > 0).then_some(has));
        }
    }
    level.goals.len() < goals.len()
}
