use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::dots::{Color, StartCell, triples};
use crate::puzzle::testing::seeded;
use crate::puzzle::{Cell, Grid, Rng, Session, Size};

/// A game on rows parted by spaces. Refills are blue or purple, and tests draw them as `+`.
pub(super) fn game(rows: &str, keys: &str) -> Dots {
    let rows: Vec<&str> = rows.split(' ').collect();
    let limit =
        if keys.contains("moves") || keys.contains("seconds") { "" } else { r#", "moves": 9"# };
    let goals = if keys.contains("goals") { "" } else { r#", "goals": {"score": 99999}"# };
    let comma = if keys.is_empty() { "" } else { ", " };
    let file = format!(
        r#"{{"layout": {rows:?}, "colors": ["blue", "purple"]{limit}{goals}{comma}{keys}}}"#
    );
    let level = Level::read(file.as_bytes()).unwrap().into();
    Dots::start(&Setup { id: None, level, seed: "test".into() })
}

pub(super) fn play(game: &mut Dots, path: &str) -> Result<Vec<Event>, Refusal> {
    game.play(game.next_move_time(), &Action::Clear(path.parse().unwrap()))
}

pub(super) fn after(rows: &str, keys: &str, path: &str) -> Dots {
    let mut game = game(rows, keys);
    play(&mut game, path).unwrap();
    game
}

pub(super) fn seen(game: &Dots) -> String {
    game.board().rows().join(" ").replace(['B', 'P'], "+")
}

pub(super) const LOOPS: &str = r#""loops": true"#;

#[test]
fn a_path_scores_ten_times_its_square_and_dots_fall_past_holes() {
    let game = after("YGYYY G#GYY RRRRG", "", "0,2 1,2 2,2 3,2");
    assert_eq!(seen(&game), "++++Y Y#YYY GGGYG");
    assert_eq!((game.score(), game.moves_left()), (160, Some(8)));
}

#[test]
fn illegal_paths_change_nothing() {
    let start = game("RRR RRY #GA YYY", "");
    for (path, cause) in [
        ("0,0 1,0", "three or more"),
        ("0,0 1,1 1,0", "not beside"),
        ("1,0 1,1 2,1", "is yellow"),
        ("0,0 1,0 1,1 0,1 0,0", "twice"),
        ("0,0 0,1 0,2", "not a dot"),
        ("2,2 2,3 1,3", "not a dot"),
        ("1,0 2,0 3,0", "off the board"),
    ] {
        let mut game = start.clone();
        assert!(play(&mut game, path).unwrap_err().to_string().contains(cause), "{path}");
        assert_eq!(game, start);
    }
}

#[test]
fn diagonals_join_corners_but_three_dots_are_no_ring() {
    let mut game = game("RRY YRG GYR", r#""diagonals": true, "loops": true"#);
    assert!(play(&mut game, "0,0 1,0 1,1 0,0").unwrap_err().to_string().contains("four or more"));
    play(&mut game, "0,0 1,1 2,2").unwrap();
    assert_eq!(game.score(), 90);
}

#[test]
fn a_loop_clears_its_colour_and_what_it_encloses() {
    let game = after("RRRRY RGRYY RRRGR", LOOPS, "3,0 2,0 1,0 0,0 0,1 0,2 1,2 2,2 2,1 2,0");
    assert_eq!(seen(&game), "+++++ +++YY +++GY");
    assert_eq!(game.score(), 11 * 10 * 9);
}

#[test]
fn a_diagonal_ring_encloses_its_middle() {
    let keys = r#""diagonals": true, "loops": true"#;
    assert_eq!(seen(&after("YRY RGR YRY", keys, "1,0 2,1 1,2 0,1 1,0")), "+++ Y+Y Y+Y");
}

#[test]
fn the_last_move_can_win_and_otherwise_loses() {
    let keys = |red| format!(r#""moves": 1, "goals": {{"red": {red}}}"#);
    assert_eq!(after("RRR YGY RGY", &keys(3), "0,0 1,0 2,0").status(), Status::Won);
    let lost = after("RRR YGY RGY", &keys(4), "0,0 1,0 2,0");
    assert_eq!((lost.status(), lost.stars()), (Status::Lost(Loss::OutOfMoves), 0));
    assert_eq!(lost.needed(Goal::Color(Color::Red)), 1);
}

#[test]
fn a_move_needs_only_some_time_left() {
    let keys = |score| format!(r#""seconds": 4, "goals": {{"score": {score}}}"#);
    for (score, status) in [(180, Status::Won), (181, Status::Lost(Loss::OutOfTime))] {
        let mut game = after("RRR YYY GGG", &keys(score), "0,0 1,0 2,0");
        assert_eq!(game.seconds_left(), Some(1));
        play(&mut game, "0,1 1,1 2,1").unwrap();
        assert_eq!((game.status(), game.seconds_left()), (status, Some(0)));
    }
}

#[test]
fn stars_count_what_is_left_to_spare() {
    let stars = |moves| {
        let keys = format!(r#""moves": {moves}, "goals": {{"red": 3}}, "stars": [1, 2]"#);
        after("RRR YGY GYG", &keys, "0,0 1,0 2,0")
    };
    assert_eq!(stars(3).stars(), 3);
    assert_eq!([0, 1, 2].map(|spare| stars(3).level().stars_for(spare)), [1, 2, 3]);
}

#[test]
fn a_hinted_win_earns_at_most_two_stars() {
    let mut game = game("RRR YGY GYG", r#""goals": {"red": 3}"#);
    game.play(0, &Action::Hint).unwrap();
    play(&mut game, "0,0 1,0 2,0").unwrap();
    assert_eq!((game.stars(), game.moves_left()), (2, Some(8)));
}

#[test]
fn a_dead_board_is_reshuffled_for_free_with_the_same_dots() {
    let game = game("RYR YGY RGB", "");
    assert!(game.shuffled() && game.board().has_path(false));
    let mut letters: Vec<char> = game.board().rows().concat().chars().collect();
    letters.sort_unstable();
    assert_eq!((String::from_iter(letters).as_str(), game.moves_left()), ("BGGRRRYYY", Some(9)));
}

#[test]
fn a_board_that_no_order_revives_is_recoloured() {
    let game = game("RYG ### R#Y", "");
    assert!(game.shuffled() && seen(&game).starts_with("+++"));
}

#[test]
fn a_pinned_seed_deals_and_refills_the_same_for_ever() {
    let mut game = game("..... ..... RRR..", "");
    assert_eq!(game.board().rows().join(" "), "BBPPP PBPPB RRRPB");
    play(&mut game, "0,2 1,2 2,2").unwrap();
    assert_eq!(game.board().rows().join(" "), "PBBPP BBPPB PBPPB");
}

#[test]
fn ice_cracks_a_layer_and_stays_where_it_is() {
    let keys = r#""ice": ["1..", "...", "2.1"], "goals": {"ice": 4}"#;
    let game = after("YYY GGG RRR", keys, "0,2 1,2 2,2");
    let layers = [(0, 0), (0, 2), (2, 2)].map(|cell| game.board().ice(cell.into()));
    assert_eq!((layers, game.needed(Goal::Ice)), ([1, 1, 0], 2));
}

#[test]
fn anchors_are_collected_in_the_lowest_cell_above_a_hole_too() {
    let game = after("AYY AGA RRR #G#", r#""goals": {"anchors": 3}"#, "0,2 1,2 2,2");
    assert_eq!((seen(&game).as_str(), game.status()), ("+++ +Y+ +GY #G#", Status::Won));
}

#[test]
fn anchors_come_only_while_the_goal_needs_more() {
    for (goal, held) in [(1, 1), (2, 2), (5, 2)] {
        let keys = format!(r#""goals": {{"anchors": {goal}}}"#);
        assert_eq!(
            after("RRRA YYYG GGGY", &keys, "0,0 1,0 2,0").board().count(Piece::Anchor),
            held
        );
    }
}

#[test]
fn fire_goes_out_beside_a_clear_and_then_does_not_spread() {
    let game = after("FGGG YYYG FYYY RRRF YYYY", "", "0,3 1,3 2,3");
    assert_eq!(seen(&game), "++++ +GGG FYYG YYYY YYYY");
}

#[test]
fn fire_falls_and_takes_one_dot_when_none_was_put_out() {
    let game = after("F#Y G#Y RRR", "", "0,2 1,2 2,2");
    assert_eq!(game.board().pieces[Cell::new(0, 1)], Some(Piece::Fire));
    assert_eq!(game.board().count(Piece::Fire), 2);
}

#[test]
fn a_ring_puts_out_fire_that_it_does_not_touch_but_leaves_anchors() {
    let ring = "0,0 1,0 2,0 3,0 4,0 4,1 4,2 4,3 4,4 3,4 2,4 1,4 0,4 0,3 0,2 0,1 0,0";
    let game = after("RRRRR R#A#R R#F#R R###R RRRRR YYYYY", LOOPS, ring);
    assert_eq!([Piece::Fire, Piece::Anchor].map(|piece| game.board().count(piece)), [0, 1]);
}

#[test]
fn neither_fire_nor_an_anchor_cracks_the_ice_under_it() {
    let keys = r#""ice": ["...", "1..", "1.."], "goals": {"ice": 2}"#;
    assert_eq!(after("RRR FYY AGG", keys, "0,0 1,0 2,0").needed(Goal::Ice), 2);
    assert_eq!(after("AYY RRR FGG", keys, "0,1 1,1 2,1").needed(Goal::Ice), 1);
}

#[test]
fn fire_never_takes_an_anchor_and_putting_it_out_lets_one_fall() {
    let walled = after("F#RRR A#YYY G#GGG", "", "2,0 3,0 4,0");
    assert_eq!([Piece::Fire, Piece::Anchor].map(|piece| walled.board().count(piece)), [1, 1]);
    let keys = r#""goals": {"anchors": 1, "fire": "all"}"#;
    assert_eq!(after("YYYY AGGG FRRR", keys, "1,2 2,2 3,2").status(), Status::Won);
}

#[test]
fn obstacles_that_leave_no_room_for_a_path_lose_the_level() {
    assert_eq!(game("RFR FRF RFR", "").status(), Status::Lost(Loss::NoPath));
}

/// A small level with each piece of the rules' own list, and each thing that lies over or under the
/// cells, in or out by chance. It asks for whichever goals it can supply, by chance too.
pub fn any_level() -> impl Strategy<Value = Option<Level>> {
    (3u16..7, 3u16..7, 2usize..=5, any::<(u64, bool, bool)>()).prop_map(
        |(width, height, colors, rest)| {
            let (seed, loops, diagonals) = rest;
            let mut rng = Rng::from_number(seed);
            let size = Size::new(width, height);
            let mut level = Level {
                loops,
                diagonals,
                moves: Some(30),
                colors: Color::ALL[..colors].into(),
                ..Level::blank("Any".into(), size)
            };
            let kinds: Vec<Goal> = Goal::all().filter(|_| rng.below(2) == 0).collect();
            let mut starts = [vec![StartCell::Random; 12], vec![StartCell::Hole; 2]].concat();
            for &kind in &kinds {
                let pieces: Vec<Piece> =
                    Piece::all().filter(|&piece| Goal::of(piece) == kind).collect();
                starts.extend((0..2).filter_map(|_| rng.pick(&pieces)).map(StartCell::Fixed));
            }
            level.layout = Grid::from_fn(size, |_| rng.pick(&starts).unwrap());
            let ground: Vec<Cell> = level.ground().cells().collect();
            level.frog = rng.pick(&ground).filter(|_| kinds.contains(&Goal::Fireflies));
            for cell in ground {
                let mut is_marked = |kind| kinds.contains(&kind) && rng.below(5) == 0;
                level.flowers.set(cell, is_marked(Goal::Flowers));
                level.fireflies.set(cell, is_marked(Goal::Fireflies) && level.frog != Some(cell));
                level.ice[cell] = if is_marked(Goal::Ice) { 1 + rng.below(3) as u8 } else { 0 };
            }
            level.prism_at = (rng.below(3) == 0).then(|| 4 + rng.below(3) as u32);
            level.set_goal(Goal::Score, Some(3000));
            for goal in kinds.into_iter().filter(|&goal| goal != Goal::Score) {
                level.set_goal(goal, Some(level.supply(goal).max(3)));
                if level.check().is_err() || rng.below(4) == 0 {
                    level.set_goal(goal, None);
                }
            }
            Level::read(level.to_file().as_bytes()).ok()
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_moves_on_any_level_keep_every_invariant(level in any_level(), seed: u64) {
        prop_assume!(level.is_some());
        let level = Arc::new(level.unwrap());
        let mut rng = Rng::from_number(seed);
        let mut session = Session::<Dots>::new(Setup { id: None, level: level.clone(), seed: rng.name() });
        while !session.state().is_over() {
            let before = session.state().clone();
            let (board, size) = (before.board(), before.board().size());
            let starts: Vec<_> = triples(size, level.diagonals, |from, to| board.joins(from, to)).collect();
            let start = rng.pick(&starts);
            prop_assert!(start.is_some(), "a game that goes on has a legal move");
            let mut cells = start.unwrap().to_vec();
            for _ in 0..rng.below(4) {
                let near: Vec<Cell> = size.around(cells[cells.len() - 1]).collect();
                cells.extend(rng.pick(&near));
            }
            let Ok(events) = session.play(0, Action::Clear(Path::new(cells))) else {
                prop_assert_eq!(session.state(), &before);
                continue;
            };
            let game = session.state();
            prop_assert!(game.score() >= before.score() + 90);
            prop_assert_eq!(game.moves_made(), before.moves_made() + 1);
            for cell in size.cells() {
                prop_assert_eq!(game.board().pieces[cell].is_none(), level.layout[cell] == StartCell::Hole);
                prop_assert!(board.ice(cell) - game.board().ice(cell) <= 1);
            }
            let removed = events.iter().filter(|event| matches!(event, Event::Removed(..))).count();
            prop_assert_eq!(removed, events.iter().filter(|event| matches!(event, Event::Spawned(_) | Event::PrismLeft(_))).count());
        }
        let replayed = Session::<Dots>::from_file(&session.record().to_file()).unwrap();
        prop_assert_eq!(replayed.state(), session.state());
    }
}
