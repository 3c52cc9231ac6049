//! Flowers, boulders, prisms and the frog: examples, and every move of random games beside a plain
//! reading of the rules.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;

use super::tests::{LOOPS, after, any_level, game, play, seen};
use super::*;
use crate::dots::bots::Bot;
use crate::puzzle::Rng;
use crate::puzzle::testing::seeded;

const RING: &str = "0,0 1,0 2,0 2,1 2,2 1,2 0,2 0,1 0,0";

fn flowers(game: &Dots) -> String {
    game.board().flowers.rows(game.board().size()).join(" ")
}

#[test]
fn flowers_spread_along_a_path_that_touches_them_and_not_under_what_a_loop_sweeps() {
    let keys = r#""flowers": [".*..", "....", "...."], "goals": {"flowers": 9}, "loops": true"#;
    let rows = "RRYR RRYG GGGR";
    assert_eq!(game(rows, keys).needed(Goal::Flowers), 8);
    assert_eq!(flowers(&after(rows, keys, "0,2 1,2 2,2")), ".*.. .... ....");
    let looped = after(rows, keys, "0,0 1,0 1,1 0,1 0,0");
    assert_eq!((flowers(&looped).as_str(), looped.needed(Goal::Flowers)), ("**.. **.. ....", 5));
}

#[test]
fn a_boulder_needs_a_path_of_its_length_at_its_side() {
    let rows = "RRRR 4YG5 GY3G YYYY";
    assert_eq!(seen(&after(rows, "", "0,0 1,0 2,0")), "+++R 4YG5 GY3G YYYY");
    assert_eq!(seen(&after(rows, "", "0,0 1,0 2,0 3,0")), "++++ +YG5 GY3G YYYY");
}

#[test]
fn neither_a_ring_around_a_boulder_nor_a_swept_dot_beside_it_breaks_it() {
    assert_eq!(after("RRR R9R RRR YYY", LOOPS, RING).board().count(Piece::Boulder(9)), 1);
    assert_eq!(after("RRR R8R RRR YYY", LOOPS, RING).board().count(Piece::Boulder(8)), 0);
    assert_eq!(seen(&after("RRYR RRY3 GGGY", LOOPS, "0,0 1,0 1,1 0,1 0,0")), "++Y+ ++Y3 GGGY");
}

#[test]
fn a_prism_changes_a_paths_colour_and_counts_toward_none() {
    let keys = r#""ice": ["..1.", "....", "...."], "goals": {"red": 2, "ice": 1, "prisms": 1}"#;
    let game = after("RR*G YYFY YGGG", keys, "0,0 1,0 2,0 3,0");
    let goals = [Goal::Color(Color::Red), Goal::Ice, Goal::Prisms, Goal::Fire];
    assert_eq!((goals.map(|goal| game.achieved(goal)), game.score()), ([2, 1, 1, 1], 160));
    assert_eq!(after("*** YGY GYG", "", "0,0 1,0 2,0").score(), 90);
}

#[test]
fn a_ring_closes_only_on_dots_of_one_colour_but_its_tail_may_have_others() {
    let refusal = |rows| play(&mut game(rows, LOOPS), "0,0 1,0 1,1 0,1 0,0").unwrap_err();
    assert_eq!(refusal("R*Y *GY YYY"), IllegalPath::MixedRing.into());
    assert_eq!(refusal("**Y **Y YYY"), IllegalPath::RingOfPrisms.into());
    let game = after("G*RY GRRG *YYR", LOOPS, "0,0 1,0 2,0 2,1 1,1 1,0");
    assert_eq!((seen(&game).as_str(), game.score()), ("++++ G++Y *YYG", 6 * 5 * 10));
}

#[test]
fn a_long_chain_leaves_a_prism_at_its_end_which_then_falls() {
    let keys = r#""prism_at": 4, "loops": true"#;
    assert_eq!(seen(&after("RRY RRY GGG", keys, "0,1 1,1 1,0 0,0")), "++Y *+Y GGG");
    assert_eq!(seen(&after("RRY RRY GGG", keys, "0,0 0,1 1,1 1,0")), "++Y +*Y GGG");
    assert_eq!(seen(&after("RRY RRY GGG", keys, "0,0 0,1 1,1")), "++Y +RY GGG");
    assert_eq!(seen(&after("RRY RRY GGG", keys, "0,0 0,1 1,1 1,0 0,0")), "++Y ++Y GGG");
}

#[test]
fn the_frog_rides_only_a_path_that_begins_on_its_cell() {
    let keys = r#""frog": [0, 0], "fireflies": ["....", "...*", "...."],
        "goals": {"fireflies": "all", "boulders": "all"}"#;
    let won = after("RR*G Y5BG YYBB", keys, "0,0 1,0 2,0 3,0 3,1");
    assert_eq!((won.status(), won.board().frog), (Status::Won, Some(Cell::new(3, 1))));
    let backward = after("RR*G Y5BG YYBB", keys, "3,1 3,0 2,0 1,0 0,0");
    assert_eq!(backward.board().frog, Some(Cell::new(0, 0)));
    assert_eq!([Goal::Fireflies, Goal::Boulders].map(|goal| backward.needed(goal)), [1, 0]);
}

#[test]
fn a_loop_sets_the_frog_down_on_its_closing_cell() {
    let game = after("RRR YRR GGG", r#""frog": [0, 0], "loops": true"#, "0,0 1,0 2,0 2,1 1,1 1,0");
    assert_eq!(game.board().frog, Some(Cell::new(1, 0)));
}

#[test]
fn a_reshuffle_moves_only_dots_and_may_lean_on_a_prism() {
    let game = game("*RY 333 R4Y", "");
    assert!(game.shuffled() && game.board().has_path(false));
    assert_eq!(seen(&game).replace(['R', 'Y'], "."), "*.. 333 .4.");
}

#[test]
fn fire_takes_neither_a_prism_nor_a_boulder() {
    assert_eq!(seen(&after("RRR ### 9F*", "", "0,0 1,0 2,0")), "+++ ### 9F*");
}

/// Whether a path can be played, read from the rules for players.
fn is_legal(cells: &[Cell], game: &Dots) -> bool {
    let (board, level) = (game.board(), game.level());
    let letter = |cell: Cell| board.pieces[cell].map_or('#', Piece::letter);
    let (&last, before) = cells.split_last().unwrap();
    let steps_are_right = cells.windows(2).all(|pair| {
        let [from, to] = [pair[0], pair[1]].map(letter);
        let is_near =
            pair[0].is_beside(pair[1]) || level.diagonals && pair[0].steps_to(pair[1]) == 1;
        is_near && (from == to || from == '*' || to == '*')
    });
    let ring = before.iter().position(|&cell| cell == last).map(|start| &before[start..]);
    let closes_well = ring.is_none_or(|ring| {
        let colors: BTreeSet<Color> = ring.iter().filter_map(|&cell| board.color(cell)).collect();
        level.loops && ring.len() >= 4 && colors.len() == 1
    });
    cells.len() >= 3
        && cells.iter().all(|&cell| "RYGBP*".contains(letter(cell)))
        && BTreeSet::from_iter(before).len() == before.len()
        && steps_are_right
        && closes_well
}

fn is_enclosed(cell: Cell, ring: &[Cell], board: &Board) -> bool {
    let mut reached = vec![cell];
    let mut next = 0;
    while let Some(&at) = reached.get(next) {
        let open =
            board.size().beside(at).filter(|near| !ring.contains(near) && !reached.contains(near));
        reached.extend(open.collect::<Vec<_>>());
        next += 1;
    }
    !ring.contains(&cell) && reached.iter().all(|&cell| board.size().beside(cell).count() == 4)
}

/// Checks a move's events and the board after it against the rules for players.
fn check_move(before: &Dots, path: &Path, events: &[Event], after: &Dots) {
    let (board, cells) = (before.board(), path.cells());
    let on_path = BTreeSet::from_iter(cells.iter().copied());
    let ring = path.ring().unwrap_or_default();
    let own = ring.iter().find_map(|&cell| board.color(cell));
    let is_inside = |cell| !ring.is_empty() && is_enclosed(cell, ring, board);
    let is_swept = |cell| board.color(cell).is_some_and(|it| Some(it) == own || is_inside(cell));
    let cleared: BTreeSet<Cell> =
        board.size().cells().filter(|&cell| on_path.contains(&cell) || is_swept(cell)).collect();
    let touches = |set: &BTreeSet<Cell>, cell| set.iter().any(|near| near.is_beside(cell));
    let leaves = |&cell: &Cell| match board.pieces[cell] {
        Some(Piece::Fire) => touches(&cleared, cell) || is_inside(cell),
        Some(Piece::Boulder(needed)) => touches(&on_path, cell) && on_path.len() >= needed.into(),
        _ => cleared.contains(&cell),
    };
    let removed = events.iter().filter_map(|event| match *event {
        Event::Removed(cell, piece) if piece != Piece::Anchor => Some(cell),
        _ => None,
    });
    assert_eq!(BTreeSet::from_iter(removed), board.size().cells().filter(leaves).collect());
    assert_eq!(after.score() - before.score(), (10 * cleared.len() * on_path.len()) as u32);

    let last = cells[cells.len() - 1];
    let earns = ring.is_empty() && before.level().prism_at.is_some_and(|n| cells.len() as u32 >= n);
    assert_eq!(events.contains(&Event::PrismLeft(last)), earns);
    let rides = board.frog == Some(cells[0]);
    assert_eq!(after.board().frog, if rides { Some(last) } else { board.frog });
    let spreads = cells.iter().any(|&cell| board.flowers.contains(cell));
    for cell in board.size().cells() {
        let (now, is_on_path) = (after.board(), on_path.contains(&cell));
        assert_eq!(
            now.flowers.contains(cell),
            board.flowers.contains(cell) || spreads && is_on_path
        );
        assert_eq!(
            now.fireflies.contains(cell),
            board.fireflies.contains(cell) && !(rides && is_on_path)
        );
        assert_eq!(now.ice(cell), board.ice(cell).saturating_sub(cleared.contains(&cell).into()));
    }
    let used = cells[..on_path.len()].iter().filter(|&&it| board.pieces[it] == Some(Piece::Prism));
    assert_eq!(
        after.board().count(Piece::Prism) + used.count(),
        board.count(Piece::Prism) + usize::from(earns)
    );
    for goal in Goal::all() {
        let counted: u32 = events.iter().map(|event| event.toward(goal)).sum();
        assert_eq!(after.achieved(goal) - before.achieved(goal), counted, "{goal:?}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn each_piece_alone_and_with_others_does_what_the_rules_say(level in any_level(), seed: u64) {
        prop_assume!(level.is_some());
        let mut rng = Rng::from_number(seed);
        let mut game = Dots::start(&Setup { id: None, level: Arc::new(level.unwrap()), seed: rng.name() });
        while !game.is_over() {
            let bot = rng.pick(&[Bot::Random, Bot::Blind, Bot::Greedy]).unwrap();
            let mut cells = bot.choose(game.view(), &mut rng).unwrap().cells().to_vec();
            for _ in 0..rng.below(3) {
                let near: Vec<Cell> = game.board().size().around(cells[cells.len() - 1]).collect();
                cells.extend(rng.pick(&near));
            }
            let (before, path) = (game.clone(), Path::new(cells));
            let played = game.play(0, &Action::Clear(path.clone()));
            prop_assert_eq!(played.is_ok(), is_legal(path.cells(), &before), "{}", path);
            if let Ok(events) = played {
                check_move(&before, &path, &events, &game);
            }
        }
    }
}
