//! What is promised of the riddles in `levels/riddles/`.

use super::brute_force::{self, after, wins};
use super::sample::themes;
use crate::dots::bots::Bot;
use crate::dots::pack::{Pack, PackLevel};
use crate::dots::riddles::Solver;
use crate::dots::{Dots, Goal, Level, Status};
use crate::puzzle::{Job, Rng};

const CHAPTER: usize = 10;
const HINT_ADVANCES: usize = 50;

/// Each riddle's id, its start and its par.
fn riddles() -> Vec<(String, Dots, usize)> {
    let begun = |PackLevel { id, level }| {
        (id, brute_force::start(Level::clone(&level)), level.par().unwrap() as usize)
    };
    Pack::riddles().levels.into_iter().map(begun).collect()
}

/// Those after the first chapter, but for the one that opens each.
fn demanding() -> impl Iterator<Item = (String, Dots, usize)> {
    let numbered = riddles().into_iter().enumerate().skip(CHAPTER);
    numbered.filter(|(index, _)| index % CHAPTER != 0).map(|(_, riddle)| riddle)
}

#[test]
fn every_par_is_proven_in_the_time_that_a_hint_has() {
    for (id, game, par) in riddles() {
        let mut solver = Solver::new(&game);
        let solution = (0..HINT_ADVANCES).find_map(|_| solver.advance()).expect(&id);
        let win = solution.win.expect(&id);
        assert!(solution.exact && win.len() == par && wins(&game, &win), "{id}");
    }
}

/// A hint asks whether any win is left, and then whether par was in reach before each move.
#[test]
fn a_hint_after_wrong_moves_takes_at_most_three_times_as_long() {
    let advances = |mut solver: Solver| (1..).find(|_| solver.advance().is_some()).unwrap();
    for (id, start, par) in riddles() {
        for run in 0..2 {
            let mut rng = Rng::from_number(run);
            let next = |game: &Dots| {
                let path = Bot::Random.choose(game.view(), &mut rng)?;
                (!game.is_decided()).then(|| after(game, &path))
            };
            let games = std::iter::successors(Some(start.clone()), next);
            let mut spent = 0;
            for game in games.take(par) {
                spent += advances(Solver::within(&game, par as u32 - game.moves_made()));
                let total = spent + advances(Solver::new(&game));
                assert!(total <= 3 * HINT_ADVANCES, "{id}: {total}");
            }
        }
    }
}

#[test]
fn always_clearing_the_most_dots_never_makes_par() {
    for (id, game, par) in demanding() {
        assert!(brute_force::greedy_best(&game).is_none_or(|moves| moves > par), "{id}");
    }
}

#[test]
fn the_random_bot_makes_par_in_under_two_tries_of_a_hundred() {
    for (id, start, par) in demanding() {
        let makes_par = |&run: &u64| {
            let mut rng = Rng::from_number(run);
            let end = (0..par).try_fold(start.clone(), |game, _| {
                Bot::Random.choose(game.view(), &mut rng).map(|path| after(&game, &path))
            });
            end.is_some_and(|game| game.status() == Status::Won)
        };
        assert!((0..1000).filter(makes_par).count() < 20, "{id}");
    }
}

#[test]
fn mean_par_rises_through_eight_chapters_of_ten() {
    let worlds = Pack::riddles().manifest.worlds;
    assert!(worlds.iter().map(|world| world.levels).eq([CHAPTER; 8]));
    let pars: Vec<usize> = riddles().into_iter().map(|(_, _, par)| par).collect();
    assert_eq!(pars.len(), 8 * CHAPTER);
    let totals: Vec<usize> = pars.chunks(CHAPTER).map(|chapter| chapter.iter().sum()).collect();
    assert!(totals.is_sorted_by(|earlier, later| earlier < later), "{totals:?}");
    assert!(pars[0] <= 3 && pars[pars.len() - 1] >= 9);
}

#[test]
fn each_fits_a_phone_and_has_an_insight_and_each_chapter_opens_with_a_tip() {
    for (index, PackLevel { id, level }) in Pack::riddles().levels.into_iter().enumerate() {
        let (size, riddle) = (level.layout.size(), level.riddle.as_ref().unwrap());
        assert!(size.width <= 7 && size.height <= 7 && riddle.queue.rows().len() <= 3, "{id}");
        assert!(riddle.insight.as_ref().is_some_and(|insight| insight.len() <= 90), "{id}");
        assert!(level.tip.as_ref().map_or(index % CHAPTER != 0, |tip| tip.len() <= 80), "{id}");
    }
}

#[test]
fn the_first_riddle_with_each_piece_has_a_tip() {
    let levels = Pack::riddles().levels;
    let first = |has: &dyn Fn(&Level) -> bool| levels.iter().find(|own| has(&own.level)).unwrap();
    let uses = |goal: Goal| {
        first(&|level| level.has_goal(goal) || level.pieces().any(|own| goal.counts(own)))
    };
    let firsts = themes().map(uses).chain([first(&|level| level.prism_at.is_some())]);
    for PackLevel { id, level } in firsts {
        assert!(level.tip.is_some(), "{id}");
    }
}
