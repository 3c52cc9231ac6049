//! What is promised of the riddles in `levels/riddles/`.

use super::brute_force::{self, after, wins};
use crate::dots::bots::Bot;
use crate::dots::pack::{Pack, PackLevel};
use crate::dots::riddles::Solver;
use crate::dots::{Dots, Level, Status};
use crate::puzzle::{Job, Rng};

const CHAPTER: usize = 10;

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
        let solution = (0..50).find_map(|_| solver.advance()).expect(&id);
        let win = solution.win.expect(&id);
        assert!(solution.exact && win.len() == par && wins(&game, &win), "{id}");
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
fn mean_par_rises_through_six_chapters_of_ten() {
    let worlds = Pack::riddles().manifest.worlds;
    assert!(worlds.iter().map(|world| world.levels).eq([CHAPTER; 6]));
    let pars: Vec<usize> = riddles().into_iter().map(|(_, _, par)| par).collect();
    assert_eq!(pars.len(), 6 * CHAPTER);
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
