//! Proving a deal: a beam search that, unlike a bot, may try its moves on the real game.

use super::moves;
use super::planner::prospects;
use crate::dots::{Dots, Path, Setup};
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

/// Gives every game that is a move further on and can still earn three stars.
struct Branch {
    game: Dots,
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
                let hopeful =
                    game.stars() == 3 || !game.is_over() && game.stars_with(game.spare() - 1) == 3;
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
    let start = Dots::start(setup);
    let mut budget = BUDGET;
    if start.is_over() {
        return (start.stars() == 3).then(Vec::new);
    }
    for width in WIDTHS {
        let mut log: Vec<(Path, Option<usize>)> = Vec::new();
        let mut beam = vec![Branch { game: start.clone(), logged: None }];
        while !beam.is_empty() {
            budget.spend(beam.len() * 20 * (start.board().size().area() + 30))?;
            runner.expect(beam.len() as u64);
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
                beam.push(Branch { game, logged: Some(log.len() - 1) });
            }
        }
    }
    None
}
