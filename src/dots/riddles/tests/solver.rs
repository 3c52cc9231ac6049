use proptest::prelude::*;
use serde_json::{Value, json};

use super::brute_force::{self, after, wins};
use super::sample::{any_riddle, themes};
use crate::dots::riddles::masks::masks_can_play;
use crate::dots::riddles::{Solution, Solver};
use crate::dots::{Dots, Goal, Level, Piece, StartCell};
use crate::puzzle::Job;
use crate::puzzle::testing::seeded;

/// Every third has a margin, and so needs wider masks.
fn sample() -> impl Iterator<Item = Dots> {
    (0..2000).map(|seed| any_riddle(if seed % 3 == 0 { 12 } else { 0 }, seed))
}

fn riddle(file: &Value) -> Dots {
    brute_force::start(Level::read(file.to_string().as_bytes()).unwrap())
}

fn patience() -> Value {
    json!({"queue": ["-R--"], "layout": ["YBYY", "RBBY", "RYYY"], "goals": {"dots": "all"}})
}

/// The length of the win, which must be proven shortest and must win on the real rules.
#[track_caller]
fn proven(game: &Dots, solver: Solver) -> Option<usize> {
    let Solution { win, exact } = solver.finish();
    assert!(exact);
    win.inspect(|paths| assert!(wins(game, paths))).map(|paths| paths.len())
}

#[track_caller]
fn par(file: &Value) -> Option<usize> {
    let game = riddle(file);
    proven(&game, Solver::new(&game))
}

#[test]
fn the_random_riddles_hold_every_piece_and_can_be_won_with_every_goal_under_every_rule() {
    let games: Vec<Dots> = sample().collect();
    for piece in Piece::all().filter(|piece| piece.is_allowed_in_riddles()) {
        assert!(games.iter().any(|game| game.board().count(piece) > 0), "{piece:?}");
    }
    let takes_thought = |game: &&Dots| proven(game, Solver::new(game)).is_some_and(|par| par > 1);
    let won: Vec<&Level> = games.iter().filter(takes_thought).map(Dots::level).collect();
    type Holds = fn(&Level) -> bool;
    let rules: [(&str, Holds); 9] = [
        ("alone", |level| level.goals.len() == 1),
        ("with other goals", |level| level.goals.len() > 1),
        ("loops", |level| level.loops),
        ("diagonals", |level| level.diagonals),
        ("prisms", |level| level.supply(Goal::Prisms) > 0),
        ("prism_at", |level| level.prism_at.is_some()),
        ("a queue", |level| level.riddle.iter().any(|riddle| riddle.queue.pieces().count() > 0)),
        ("holes", |level| level.layout.values().contains(&StartCell::Hole)),
        ("ice", |level| level.supply(Goal::Ice) > 0),
    ];
    for goal in themes().chain([Goal::Score, Goal::Dots]) {
        let asking = || won.iter().filter(|level| level.has_goal(goal));
        for (name, holds) in rules {
            assert!(asking().any(|level| holds(level)), "{goal:?}, {name}");
        }
        for other in themes() {
            assert!(asking().any(|level| level.has_goal(other)), "{goal:?} and {other:?}");
        }
    }
    let on_masks = won.iter().filter(|level| masks_can_play(level)).count();
    assert!(on_masks >= 100 && won.len() - on_masks >= 100, "{on_masks} of {}", won.len());
}

#[test]
fn par_is_what_a_plain_search_finds() {
    for game in sample() {
        let (par, file) = (brute_force::par(&game), game.level().to_file());
        assert_eq!(proven(&game, Solver::new(&game)), par, "{file}");
        if let Some(par @ 1..) = par {
            assert_eq!(proven(&game, Solver::within(&game, par as u32)), Some(par), "{file}");
            assert_eq!(proven(&game, Solver::within(&game, par as u32 - 1)), None, "{file}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_move_of_a_shortest_win_leaves_one_fewer(seed: u64) {
        let mut game = any_riddle(0, seed);
        let win = Solver::new(&game).finish().win.unwrap_or_default();
        for (made, path) in (1..).zip(&win) {
            game = after(&game, path);
            prop_assert_eq!(proven(&game, Solver::new(&game)), Some(win.len() - made));
        }
    }

    #[test]
    fn a_riddle_in_the_corner_of_the_largest_board_keeps_its_par(seed: u64) {
        let mut file = json!(any_riddle(12, seed).level());
        file["queue"] = json!([]);
        file["goals"] = json!({"dots": "all"});
        for key in ["ice", "flowers", "fireflies", "frog"] {
            file.as_object_mut().unwrap().remove(key);
        }
        prop_assume!(Level::read(file.to_string().as_bytes()).is_ok());
        let small = par(&file);
        let layout = file["layout"].as_array_mut().unwrap();
        let empty = json!("-".repeat(layout[0].as_str().unwrap().len()));
        layout.splice(..0, vec![empty; 16 - layout.len()]);
        prop_assert_eq!(par(&file), small);
    }
}

#[test]
fn patience_takes_four_moves_and_cannot_be_won_in_a_limit_of_three() {
    let mut file = patience();
    assert_eq!(par(&file), Some(4));
    file["moves"] = 3.into();
    assert_eq!(par(&file), None);
}

#[test]
fn a_loop_takes_the_dots_that_it_encloses() {
    let ringed = |layout: &[&str], diagonals: bool| {
        par(&json!({"queue": [], "layout": layout, "goals": {"dots": "all"},
                    "loops": true, "diagonals": diagonals}))
    };
    assert_eq!(ringed(&["RRRR", "RBYR", "RRRR"], false), Some(1));
    assert_eq!(ringed(&["RRR-", "RBRR", "RYYR", "RRRR"], false), Some(1));
    assert_eq!(ringed(&["RRRR", "RBYR", "RRYR"], false), None);
    assert_eq!(ringed(&["#R#", "RBR", "#R#"], true), Some(1));
}

#[test]
fn a_loop_is_drawn_with_its_tail_when_the_score_needs_it() {
    let scoring = |score: u32| {
        par(&json!({"queue": [], "layout": ["RR#R", "RR##", "#RRR"], "goals": {"score": score},
                    "loops": true}))
    };
    assert_eq!([560, 570].map(scoring), [Some(1), None]);
}

#[test]
fn the_largest_riddle_of_one_colour_gets_a_win_that_is_not_called_shortest() {
    let row = "R".repeat(16);
    let game = riddle(
        &json!({"queue": vec![&row; 8], "layout": vec![&row; 16], "goals": {"dots": "all"}}),
    );
    let Solution { win, exact } = Solver::new(&game).finish();
    assert!(wins(&game, &win.unwrap()));
    assert!(!exact);
}

#[test]
fn the_frog_and_a_new_prism_tell_a_path_from_its_reverse() {
    for (frog, fireflies) in [([0, 2], "..*"), ([2, 2], "*..")] {
        let file = json!({"queue": [], "layout": ["---", "---", "RRR"], "frog": frog,
                          "fireflies": ["...", "...", fireflies], "goals": {"fireflies": "all"}});
        assert_eq!(par(&file), Some(1));
    }
    for row in ["RRRRBB", "BBRRRR"] {
        let file = json!({"queue": [], "layout": ["------", "------", row], "prism_at": 4,
                          "goals": {"dots": "all"}});
        assert_eq!(par(&file), Some(2));
    }
}

#[test]
fn the_largest_riddle_on_the_real_rules_gets_a_win_that_is_not_called_shortest() {
    let (stars, reds) = ("*".repeat(16), "R".repeat(16));
    let mut fireflies = vec![stars.clone(); 16];
    fireflies[0].replace_range(..1, ".");
    let game = riddle(&json!({"queue": vec![&stars; 8], "layout": vec![&reds; 16], "frog": [0, 0],
                              "fireflies": fireflies, "goals": {"fireflies": "all", "prisms": 128}}));
    let Solution { win, exact } = Solver::new(&game).finish();
    assert!(wins(&game, &win.unwrap()));
    assert!(!exact);
}
