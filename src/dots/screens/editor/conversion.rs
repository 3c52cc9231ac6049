//! Turning a level into a riddle, and back.
//!
//! Each form holds things that the other cannot, so the form that is left is kept beside the level,
//! and gives them back when the author returns to it.

use super::edit::{FIRST_MOVES, adjust_goals, resize_queue};
use crate::dots::progress::my_levels;
use crate::dots::{Goal, Level, Piece, Riddle, StartCell};
use crate::puzzle::{Grid, Rng};

/// The level in its other form. `earlier` is the level as it was before its last switch.
pub fn switched(level: &Level, earlier: Option<Level>) -> Level {
    let Some(earlier) = earlier.filter(|it| it.is_riddle() != level.is_riddle()) else {
        return converted(level);
    };
    // Whatever still is as the last switch left it goes back to what it was before.
    let (left, mut restored) = (converted(&earlier), converted(level));
    for (cell, &start) in level.layout.iter() {
        if left.layout.size().contains(cell) && left.layout[cell] == start {
            restored.layout[cell] = earlier.layout[cell];
        }
    }
    restored.moves = if level.moves == left.moves { earlier.moves } else { level.moves };
    (restored.seconds, restored.stars) = (earlier.seconds, earlier.stars);
    restored.colors.clone_from(&earlier.colors);
    restored.riddle.clone_from(&earlier.riddle);
    resize_queue(&mut restored, None);
    let added = std::mem::replace(&mut restored.goals, earlier.goals.clone());
    adjust_goals(&earlier, &mut restored);
    for (goal, target) in added.into_iter().filter(|&(goal, _)| goal != Goal::Dots) {
        restored.set_goal(goal, Some(target));
    }
    if my_levels::is_same(&restored, &earlier) {
        restored.seeds = earlier.seeds;
    } else if let Some(riddle) = &mut restored.riddle {
        riddle.par = None;
    }
    restored
}

fn converted(level: &Level) -> Level {
    if level.is_riddle() { with_chance(level.clone()) } else { as_riddle(level.clone()) }
}

/// Its random dots get their colours, and all that a riddle cannot have goes.
fn as_riddle(level: Level) -> Level {
    let mut rng = Rng::from_text(&level.name);
    let layout = Grid::from_fn(level.layout.size(), |cell| match level.layout[cell] {
        StartCell::Random => rng
            .pick(&level.colors)
            .map_or(StartCell::Empty, |color| StartCell::Fixed(Piece::Dot(color))),
        start if start.is_allowed(true) => start,
        _ => StartCell::Empty,
    });
    let colors = Level::blank(String::new(), layout.size()).colors;
    let (goals, riddle) = (vec![(Goal::Dots, 0)], Some(Riddle::default()));
    let (moves, seconds, stars, seeds) = (None, None, None, Vec::new());
    Level { layout, colors, moves, seconds, goals, stars, seeds, riddle, ..level }
}

fn with_chance(level: Level) -> Level {
    let layout =
        level.layout.map(|&start| if start.is_allowed(false) { start } else { StartCell::Random });
    let mut level =
        Level { layout, riddle: None, moves: level.moves.or(Some(FIRST_MOVES)), ..level };
    level.set_goal(Goal::Dots, None);
    level
}
