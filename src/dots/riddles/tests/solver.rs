use proptest::prelude::*;
use serde_json::{Value, json};

use super::brute_force::{self, after, wins};
use crate::dots::riddles::{Solution, Solver};
use crate::dots::{Color, Dots, Goal, Level, Piece};
use crate::puzzle::testing::seeded;
use crate::puzzle::{Job, Rng};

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

fn rows(width: usize, height: usize, letters: &str, rng: &mut Rng) -> Vec<String> {
    let letters: Vec<char> = letters.chars().collect();
    (0..height).map(|_| (0..width).filter_map(|_| rng.pick(&letters)).collect()).collect()
}

fn riddle_pieces() -> impl Iterator<Item = Piece> {
    Piece::dots().chain([Piece::Anchor])
}

/// A small riddle with any mix of rules and goals, between `margin` empty columns on its left
/// and the edge. It may ask for more than it has, and so be refused.
fn any_file(margin: usize, rng: &mut Rng) -> Value {
    let (width, height) = rng.pick(&[(3, 3), (4, 3), (3, 4)]).unwrap();
    let diagonals = rng.below(3) == 0;
    let mut colors = Color::ALL;
    rng.shuffle(&mut colors);
    let obstacles: Vec<Piece> = riddle_pieces().filter(|piece| piece.color().is_none()).collect();
    // In a mix, a digit stands for one of the colours, and `*` for each obstacle.
    let letters = |mix: &str| {
        let all: String = obstacles.iter().map(|piece| piece.letter()).collect();
        let letter = |own: char| own.to_digit(10).map_or(own, |n| colors[n as usize].letter());
        mix.chars().map(letter).collect::<String>().replace('*', &all)
    };
    let mixes = ["00001111*#-", "0000011111#", "0000111222**", "00000111"];
    let mix = if diagonals { "000111222*#" } else { rng.pick(&mixes).unwrap() };
    let layout = rows(width, height, &letters(mix), rng);
    let queue = rows(width, rng.below(3), &letters("01--*-01"), rng);
    let mut ice_on = |row: &String| -> String {
        let layers = |own| if own == '#' { '.' } else { rng.pick(b"....1123").unwrap().into() };
        row.chars().map(layers).collect()
    };
    let ice: Vec<String> = layout.iter().map(&mut ice_on).collect();
    let mut goals = json!({});
    for _ in 0..=rng.below(2) {
        match rng.below(6) {
            0 => goals["score"] = json!(100 + 50 * rng.below(16)),
            1 => goals[rng.pick(&colors[..2]).unwrap().key()] = json!(3 + rng.below(5)),
            2 => goals["ice"] = json!(2 + rng.below(5)),
            3 => {
                let goal = Goal::of(rng.pick(&obstacles).unwrap());
                goals[goal.key()] =
                    if goal.is_all() { json!("all") } else { json!(1 + rng.below(2)) };
            }
            _ => goals["dots"] = json!("all"),
        }
    }
    let wide = |rows: Vec<String>, filler: &str| -> Vec<String> {
        rows.iter().map(|row| filler.repeat(margin) + row).collect()
    };
    let mut file = json!({
        "layout": wide(layout, "-"), "queue": wide(queue, "-"), "ice": wide(ice, "."),
        "goals": goals, "loops": rng.below(2) == 0, "diagonals": diagonals,
    });
    if rng.below(5) == 0 {
        file["moves"] = json!(1 + rng.below(3));
    }
    file
}

fn any_riddle(margin: usize, seed: u64) -> Dots {
    let mut rng = Rng::from_number(seed);
    let read = |_| Level::read(any_file(margin, &mut rng).to_string().as_bytes()).ok();
    brute_force::start((0..100).find_map(read).unwrap())
}

#[test]
fn the_random_riddles_hold_and_ask_for_every_piece_that_a_riddle_allows() {
    let games: Vec<Dots> = (0..300).map(|seed| any_riddle(0, seed)).collect();
    for piece in riddle_pieces() {
        let has_it =
            |game: &Dots| game.board().count(piece) > 0 && game.needed(Goal::of(piece)) > 0;
        assert!(games.iter().any(has_it), "{piece:?}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn par_is_what_a_plain_search_finds(seed: u64, margin in prop::sample::select(&[0, 0, 12])) {
        let game = any_riddle(margin, seed);
        let par = brute_force::par(&game);
        prop_assert_eq!(proven(&game, Solver::new(&game)), par, "{}", game.level().to_file());
        if let Some(par @ 1..) = par {
            prop_assert_eq!(proven(&game, Solver::within(&game, par as u32)), Some(par));
            prop_assert_eq!(proven(&game, Solver::within(&game, par as u32 - 1)), None);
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
        file.as_object_mut().unwrap().remove("ice");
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
