//! Finds a win on a given deal by beam search. Unlike a bot, it tries its moves on the real game,
//! and so sees the refills.

use super::moves;
use super::planner::position_value;
use crate::dots::{Dots, Level, MOVE_TIME, Path, Setup};
use crate::puzzle::{Budget, Job, Rng, Rules, Runner};

/// Each search that fails is followed by a wider one.
const WIDTHS: [usize; 4] = [4, 24, 150, 900];
/// Counted in cells of the boards looked at, over all the searches.
const BUDGET: Budget = Budget(100_000_000);

/// A game one move further on: that move, and the log index of the move before it.
struct Child {
    game: Dots,
    position_value: f32,
    last: Path,
    parent: Option<usize>,
}

/// The job of finding a game's children that can still earn the stars.
struct Expansion {
    game: Dots,
    stars: u8,
    /// The log index of the move that led here.
    logged: Option<usize>,
}

impl Job for Expansion {
    type Output = Vec<Child>;

    fn advance(&mut self) -> Option<Vec<Child>> {
        let mut rng = Rng::from_number(0);
        let children =
            moves::candidates(self.game.view(), &mut rng, 12, 8).into_iter().filter_map(|own| {
                let mut game = self.game.clone();
                game.make(&own.path);
                let can_earn_stars = game.stars() >= self.stars
                    || !game.is_over() && game.stars_with(game.spare() - 1) >= self.stars;
                can_earn_stars.then(|| Child {
                    position_value: position_value(&game, &mut rng),
                    game,
                    last: own.path,
                    parent: self.logged,
                })
            });
        Some(children.collect())
    }
}

/// The paths of a three-star win, if one is found.
pub async fn solve(runner: &impl Runner, setup: &Setup) -> Option<Vec<Path>> {
    search(runner, Dots::start(setup), 3, |expansions| runner.expect(expansions as u64)).await
}

/// The paths of a win with any stars, if one is found. Progress is reported against the most work
/// that it could take, so it usually ends early.
pub async fn find_any_win(runner: &impl Runner, setup: &Setup) -> Option<Vec<Path>> {
    let start = Dots::start(setup);
    let moves = most_moves(&setup.level)? as usize;
    let expansions = (WIDTHS.iter().sum::<usize>() * moves).min(BUDGET.0 / expansion_cost(&start));
    runner.expect(expansions as u64);
    search(runner, start, 1, |_| ()).await
}

/// How many moves a bot has to win in. Free play cannot be won.
pub fn most_moves(level: &Level) -> Option<u32> {
    let in_time = level.time_limit().map(|limit| limit.div_ceil(MOVE_TIME));
    level.moves.into_iter().chain(in_time).min().filter(|_| !level.is_free_play())
}

fn expansion_cost(game: &Dots) -> usize {
    20 * (game.board().size().area() + 30)
}

/// `announce` is given the size of each batch of jobs before it is run.
async fn search(
    runner: &impl Runner,
    start: Dots,
    stars: u8,
    announce: impl Fn(usize),
) -> Option<Vec<Path>> {
    let mut budget = BUDGET;
    if start.is_over() {
        return (start.stars() >= stars).then(Vec::new);
    }
    for width in WIDTHS {
        let mut log: Vec<(Path, Option<usize>)> = Vec::new();
        let mut beam = vec![Expansion { game: start.clone(), stars, logged: None }];
        while !beam.is_empty() {
            budget.spend(beam.len() * expansion_cost(&start))?;
            announce(beam.len());
            let mut children: Vec<Child> =
                runner.run(std::mem::take(&mut beam)).await.into_iter().flatten().collect();
            children.sort_by(|a, b| b.position_value.total_cmp(&a.position_value));
            for Child { game, last, parent, .. } in children.into_iter().take(width) {
                log.push((last, parent));
                if game.is_over() {
                    let indices = std::iter::successors(Some(log.len() - 1), |&index| log[index].1);
                    let mut paths: Vec<Path> = indices.map(|index| log[index].0.clone()).collect();
                    paths.reverse();
                    return Some(paths);
                }
                beam.push(Expansion { game, stars, logged: Some(log.len() - 1) });
            }
        }
    }
    None
}
