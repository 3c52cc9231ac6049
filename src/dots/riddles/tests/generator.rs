use super::brute_force;
use crate::dots::bots::Difficulty;
use crate::dots::riddles::recipe::NoRiddle;
use crate::dots::riddles::{Generator, Recipe, Solver};
use crate::dots::{Level, Piece, StartCell};
use crate::puzzle::{Job, Size};

fn recipe(width: u16, height: u16, colors: usize, par: u32) -> Recipe {
    Recipe { size: Size::new(width, height), colors, par }
}

#[test]
fn a_riddle_has_the_size_and_the_par_of_its_recipe_and_reads_back_the_same() {
    let recipes = [recipe(3, 3, 1, 1), recipe(4, 4, 3, 4), recipe(3, 3, 3, 6), recipe(16, 9, 2, 2)];
    for (seed, recipe) in (0..12).zip(recipes.into_iter().cycle()) {
        let level = Generator::new(recipe, seed).finish().unwrap();
        assert_eq!(Level::read(level.to_file().as_bytes()).unwrap(), level);
        assert_eq!(level.layout.size(), recipe.size);
        assert_eq!(level.riddle.as_ref().unwrap().par, Some(recipe.par));
        let game = brute_force::start(level);
        let is_used = |&dot: &Piece| {
            let is_queued = |x| game.queue().column(x).contains(&dot);
            game.board().count(dot) > 0 || (0..recipe.size.width).any(is_queued)
        };
        assert_eq!(Piece::dots().filter(is_used).count(), recipe.colors);
        assert_eq!(brute_force::par(&game), Some(recipe.par as usize));
    }
}

#[test]
fn a_par_that_chance_seldom_gives_is_reached() {
    let game = brute_force::start(Generator::new(recipe(5, 5, 3, 10), 0).finish().unwrap());
    assert_eq!(Solver::new(&game).finish().win.unwrap().len(), 10);
}

#[test]
fn it_gives_up_on_a_par_that_it_does_not_reach() {
    // One colour on so small a board leaves no way to need this many moves.
    assert_eq!(Generator::new(recipe(3, 3, 1, 11), 0).finish(), Err(NoRiddle::OutOfBudget(11)));
}

#[test]
fn what_cannot_be_is_refused_in_the_first_piece_of_work() {
    let refusal = |recipe| Generator::new(recipe, 0).advance().unwrap().unwrap_err();
    assert_eq!(refusal(recipe(2, 5, 3, 4)), NoRiddle::Size(Size::new(2, 5)));
    assert_eq!(refusal(recipe(5, 5, 6, 9)), NoRiddle::Colors(6));
    assert_eq!(refusal(recipe(5, 5, 3, 2)), NoRiddle::ParTooLow(3));
    let size = Size::new(3, 3);
    assert_eq!(refusal(recipe(3, 3, 3, 12)), NoRiddle::ParTooHigh { size, most: 11 });
}

#[test]
fn an_endless_riddle_is_a_full_board_under_a_queue_and_greed_misses_its_par() {
    for difficulty in Difficulty::ALL {
        for seed in 0..20 {
            let level = Generator::endless(difficulty, seed).finish().unwrap();
            assert!(!level.layout.values().contains(&StartCell::Empty));
            let par = level.riddle.as_ref().unwrap().par.unwrap() as usize;
            let game = brute_force::start(level);
            assert!((0..game.board().size().width).any(|x| !game.queue().column(x).is_empty()));
            assert!(brute_force::greedy_best(&game).is_none_or(|moves| moves > par));
        }
    }
}
