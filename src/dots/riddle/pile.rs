//! Dots that can all be cleared: a blank pile is played to its end, and each path is then coloured.

use super::recipe::Recipe;
use crate::dots::Color;
use crate::dots::path::SHORTEST;
use crate::puzzle::Rng;

/// Each column from the floor up, and on into the queue.
pub type Pile = Vec<Vec<Color>>;

/// A column and a height in it.
type Place = (usize, usize);

/// About how many dots a pile is made of, and with how many moves.
#[derive(Clone, Copy)]
pub struct Plan {
    dots: usize,
    moves: usize,
}

impl Plan {
    /// A full board under a short queue, unless that is too many dots for the par, or too few.
    pub fn first(recipe: Recipe) -> Self {
        let moves = recipe.par as usize;
        let dots = (recipe.size.area() + 2).clamp(moves.saturating_mul(3), moves.saturating_mul(5));
        Self { dots, moves }
    }

    /// For a higher par: shorter paths or, once they are as short as can be, more dots.
    pub fn harder(self, most_dots: usize) -> Self {
        match self.moves < self.dots / SHORTEST {
            true => Self { moves: self.moves + 1, ..self },
            false => Self { dots: most_dots.min(self.dots + 1), ..self },
        }
    }

    pub fn easier(self, recipe: Recipe) -> Self {
        let first = Self::first(recipe);
        match self.dots > first.dots {
            true => Self { dots: self.dots - 1, moves: self.moves.min((self.dots - 1) / SHORTEST) },
            false => Self { moves: first.moves.max(self.moves - 1), ..self },
        }
    }
}

/// `None` if the play ran into a dead end.
pub fn pile(recipe: Recipe, Plan { dots, moves }: Plan, rng: &mut Rng) -> Option<Pile> {
    let dots = (dots + rng.below(4)).min(recipe.room());
    let heights = heights(recipe, dots, rng);
    let mut pile: Pile = heights.iter().map(|&height| vec![Color::Red; height]).collect();
    // The dots not yet cleared, each as its height at the start.
    let mut left: Vec<Vec<usize>> = heights.iter().map(|&height| (0..height).collect()).collect();
    let mut palette = Color::ALL;
    rng.shuffle(&mut palette);
    let mut color = 0;
    for made in 0.. {
        let dots: usize = left.iter().map(Vec::len).sum();
        if dots == 0 {
            break;
        }
        let length = path_length(dots, moves.saturating_sub(made).max(1), rng);
        let mut path = wander(&left, recipe.size.height.into(), length, rng)?;
        path.sort();
        for &(x, y) in path.iter().rev() {
            pile[x][left[x].remove(y)] = palette[color];
        }
        // Every colour comes once, and then any but the last.
        let skipped = if made + 1 < recipe.colors { 0 } else { rng.below(recipe.colors - 1) };
        color = (color + 1 + skipped) % recipe.colors;
    }
    Some(pile)
}

/// Level columns, which keep to the middle of a board that is too large for them.
fn heights(recipe: Recipe, dots: usize, rng: &mut Rng) -> Vec<usize> {
    let (width, height) = (usize::from(recipe.size.width), usize::from(recipe.size.height));
    let used = dots.isqrt().max(dots.div_ceil(height)).min(width);
    let mut heights = vec![0; width];
    let middle = &mut heights[(width - used) / 2..][..used];
    for (place, own) in middle.iter_mut().enumerate() {
        *own = dots / used + usize::from(place < dots % used);
    }
    rng.shuffle(middle);
    heights
}

/// About an even share of the dots, which leaves a path's worth for each later move.
fn path_length(dots: usize, moves: usize, rng: &mut Rng) -> usize {
    if moves == 1 {
        return dots;
    }
    let longest = dots.saturating_sub(SHORTEST * (moves - 1));
    (dots / moves + rng.below(4)).saturating_sub(1).min(longest).max(SHORTEST)
}

/// A random path on the board, of at most that length. It starts in the tallest column, since
/// one that outlasts its neighbours is hard to clear.
fn wander(left: &[Vec<usize>], height: usize, length: usize, rng: &mut Rng) -> Option<Vec<Place>> {
    let reach = |x: usize| left.get(x).map_or(0, |column| column.len().min(height));
    let tallest = left.iter().map(Vec::len).max()?;
    let starts: Vec<usize> = (0..left.len()).filter(|&x| left[x].len() == tallest).collect();
    let x = rng.pick(&starts)?;
    let mut path = vec![(x, rng.below(reach(x)))];
    while path.len() < length {
        let (x, y) = path[path.len() - 1];
        let mut onward =
            vec![(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        onward.retain(|&(x, y)| y < reach(x) && !path.contains(&(x, y)));
        let Some(next) = rng.pick(&onward) else { break };
        path.push(next);
    }
    (path.len() >= SHORTEST).then_some(path)
}
