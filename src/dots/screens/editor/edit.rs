//! A change to anything in a level but its board's cells.

use super::draft::Draft;
use crate::dots::{Color, Goal, Level, Slot, UNTITLED};
use crate::puzzle::{Grid, Scene, Size};

/// For a limit or a goal, 0 is none.
#[derive(Clone, Debug)]
pub enum Edit {
    Width(u32),
    Height(u32),
    Moves(u32),
    Seconds(u32),
    Loops(bool),
    Diagonals(bool),
    /// Adds this colour to those that fall, or takes it away.
    Falls(Color),
    Target(Goal, u32),
    /// Asks to leave none of a goal's piece.
    All(Goal, bool),
    TwoStars(u32),
    ThreeStars(u32),
    Name(String),
    Tip(String),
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
            Self::Loops(on) => level.loops = on,
            Self::Diagonals(on) => level.diagonals = on,
            Self::Falls(color) if level.colors.contains(&color) => {
                level.colors.retain(|&own| own != color)
            }
            Self::Falls(color) => {
                level.colors.push(color);
                level.colors.sort();
            }
            Self::Target(goal, target) => level.set_goal(goal, positive(target)),
            Self::All(goal, on) => level
                .set_goal(goal, goal.all_of().filter(|_| on).map(|it| draft.level().placed(it))),
            Self::TwoStars(spare) => level.stars = stars([spare, three.max(spare)]),
            Self::ThreeStars(spare) => level.stars = stars([two, spare]),
            Self::Name(name) => level.name = if name.is_empty() { UNTITLED.into() } else { name },
            Self::Tip(tip) => level.tip = Some(tip).filter(|tip| !tip.is_empty()),
            Self::Scene(scene) => level.scene = (level.scene != Some(scene)).then_some(scene),
        }
        level
    }
}

/// What shrinking cut off comes back.
fn resize(level: &mut Level, size: Size, draft: &Draft) {
    level.layout = Grid::from_fn(size, |cell| {
        draft.latest_with(cell).map_or(Slot::Random, |old| old.layout[cell])
    });
    level.ice = Grid::from_fn(size, |cell| draft.latest_with(cell).map_or(0, |old| old.ice[cell]));
}
