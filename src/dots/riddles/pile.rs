//! Random piles of dots that can be cleared completely, for the generator to start from. A pile of
//! uncoloured dots is cleared by random paths, and the dots of each path get one colour.

use super::recipe::Recipe;
use crate::dots::Color;
use crate::dots::rules::path::SHORTEST;
use crate::puzzle::Rng;

/// Each column from the bottom up, and on into the queue.
pub type Pile = Vec<Vec<Color>>;

/// A column and a height in it.
pub type PileCell = (usize, usize);

/// Uses a few more moves than par, because the pile usually has a shorter win too. `None` if the
/// random paths reach a dead end.
pub fn random_pile(recipe: Recipe, rng: &mut Rng) -> Option<Pile> {
    let par = recipe.par as usize;
    // A full board under a short queue, unless that is too many dots for the par, or too few.
    let fitting = (recipe.size.area() + 2).clamp(par * 7 / 2, par * 5);
    let dots = (fitting + rng.below(4)).min(recipe.capacity());
    let moves = (par + par / 4).min(dots / SHORTEST);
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
        let mut path = random_path(&left, recipe.size.height.into(), length, rng)?;
        path.sort();
        for &(x, y) in path.iter().rev() {
            pile[x][left[x].remove(y)] = palette[color];
        }
        // Use each colour once, and after that any but the previous one.
        let skipped = if made + 1 < recipe.colors { 0 } else { rng.below(recipe.colors - 1) };
        color = (color + 1 + skipped) % recipe.colors;
    }
    Some(pile)
}

/// The pile with two random dots swapped, or `None` if they have the same colour.
pub fn with_swap(pile: &Pile, rng: &mut Rng) -> Option<Pile> {
    let column = |(x, dots): (usize, &Vec<Color>)| (0..dots.len()).map(move |y| (x, y));
    let places: Vec<PileCell> = pile.iter().enumerate().flat_map(column).collect();
    let ((x, y), (other_x, other_y)) = (rng.pick(&places)?, rng.pick(&places)?);
    let mut swapped = pile.clone();
    (swapped[x][y], swapped[other_x][other_y]) = (pile[other_x][other_y], pile[x][y]);
    (swapped != *pile).then_some(swapped)
}

/// Nearly equal column heights, centred on a board that is wider than they need.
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

/// About an even share of the dots, leaving enough for a path in each later move.
pub fn path_length(dots: usize, moves: usize, rng: &mut Rng) -> usize {
    if moves == 1 {
        return dots;
    }
    let longest = dots.saturating_sub(SHORTEST * (moves - 1));
    (dots / moves + rng.below(4)).saturating_sub(1).min(longest).max(SHORTEST)
}

/// A random path on the board, of at most that length. It starts in the tallest column, since
/// one that outlasts its neighbours is hard to clear.
fn random_path(
    left: &[Vec<usize>],
    height: usize,
    length: usize,
    rng: &mut Rng,
) -> Option<Vec<PileCell>> {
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
