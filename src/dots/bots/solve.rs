//! Proving a deal: a beam search that, unlike a bot, may try its moves on the real game.

use super::moves;
use super::planner::prospects;
use crate::dots::{Dots, Level, MOVE_TIME, Path, Setup};
use crate::puzzle::{Budget, Job, Rng, Rules, Runner};

/// Each search that fails is followed by a wider one.
const WIDTHS: [usize; 4] = [4, 24, 150, 900];
/// Cells of the boards looked at, over all the searches.
const BUDGET: Budget = Budget(100_000_000);

/// A game and the way to it, which is kept as places in a log of moves.
struct Line {
    game: Dots,
    prospects: f32,
    last: Path,
    earlier: Option<usize>,
}

/// Gives every game that is a move further on and can still earn the stars.
struct Branch {
    game: Dots,
    stars: u8,
    /// The place in the log of the move that led here.
    logged: Option<usize>,
}

impl Job for Branch {
    type Output = Vec<Line>;

    fn advance(&mut self) -> Option<Vec<Line>> {
        let mut rng = Rng::from_number(0);
        let lines =
            moves::varied(self.game.view(), &mut rng, 12, 8).into_iter().filter_map(|own| {
                let mut game = self.game.clone();
                game.make(&own.path);
                let hopeful = game.stars() >= self.stars
                    || !game.is_over() && game.stars_with(game.spare() - 1) >= self.stars;
                hopeful.then(|| Line {
                    prospects: prospects(&game, &mut rng),
                    game,
                    last: own.path,
                    earlier: self.logged,
                })
            });
        Some(lines.collect())
    }
}

/// The paths of a three-star win, if one is found.
pub async fn solve(runner: &impl Runner, setup: &Setup) -> Option<Vec<Path>> {
    search(runner, Dots::start(setup), 3, |branches| runner.expect(branches as u64)).await
}

/// The paths of a win with any stars, if one is found. Its progress is toward giving up.
pub async fn find_any_win(runner: &impl Runner, setup: &Setup) -> Option<Vec<Path>> {
    let start = Dots::start(setup);
    let moves = most_moves(&setup.level)? as usize;
    let branches = (WIDTHS.iter().sum::<usize>() * moves).min(BUDGET.0 / branch_cost(&start));
    runner.expect(branches as u64);
    search(runner, start, 1, |_| ()).await
}

/// How many moves a bot has to win in. Free play cannot be won.
pub fn most_moves(level: &Level) -> Option<u32> {
    let in_time = level.time_limit().map(|limit| limit.div_ceil(MOVE_TIME));
    level.moves.into_iter().chain(in_time).min().filter(|_| !level.is_free_play())
}

fn branch_cost(game: &Dots) -> usize {
    20 * (game.board().size().area() + 30)
}

/// `announce` is told of each batch of branches before it is run.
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
        let mut beam = vec![Branch { game: start.clone(), stars, logged: None }];
        while !beam.is_empty() {
            budget.spend(beam.len() * branch_cost(&start))?;
            announce(beam.len());
            let mut lines: Vec<Line> =
                runner.run(std::mem::take(&mut beam)).await.into_iter().flatten().collect();
            lines.sort_by(|a, b| b.prospects.total_cmp(&a.prospects));
            for Line { game, last, earlier, .. } in lines.into_iter().take(width) {
                log.push((last, earlier));
                if game.is_over() {
                    let way = std::iter::successors(Some(log.len() - 1), |&index| log[index].1);
                    let mut paths: Vec<Path> = way.map(|index| log[index].0.clone()).collect();
                    paths.reverse();
                    return Some(paths);
                }
                beam.push(Branch { game, stars, logged: Some(log.len() - 1) });
            }
        }
    }
    None
}
