use std::collections::HashSet;

use super::*;
use crate::mines::{FirstClick, Kind, Minesweeper, Preset, Setup, Spec, Status, Tile, formats};
use crate::puzzle::{Rng, Rules};

fn boards(spec: &str, count: u64) -> impl Iterator<Item = Layout> {
    let spec: Spec = spec.parse().unwrap();
    (0..count).map(move |seed| {
        let mut rng = Rng::from_number(seed);
        let start = spec.size().cell(rng.below(spec.size().area()));
        Layout::random(spec, start, FirstClick::Safe, &mut rng)
    })
}

fn wins(layout: &Layout, kind: Kind, clicks: &[Action]) -> bool {
    let mut game = Minesweeper::start(&Setup::laid(layout.clone(), kind));
    game.is_over()
        || clicks.iter().all(|click| game.play(0, click).is_ok()) && game.status() == Status::Won
}

/// Tries every click in every position, breadth first. A flag on a safe cell opens nothing that
/// does not lose, so those are left out.
fn very_fewest(layout: &Layout) -> usize {
    let mut games = vec![Minesweeper::start(&Setup::laid(layout.clone(), Kind::Safe))];
    let mut seen = HashSet::new();
    for clicks in 1.. {
        for game in std::mem::take(&mut games) {
            for (cell, tile) in game.tiles().iter() {
                let click = match tile {
                    Tile::Covered if layout.is_mine(cell) => Action::Flag(cell),
                    Tile::Covered => Action::Open(cell),
                    _ if game.would_open(Action::Chord(cell)).is_empty() => continue,
                    _ => Action::Chord(cell),
                };
                let mut next = game.clone();
                next.play(0, &click).unwrap();
                if next.status() == Status::Won {
                    return clicks;
                }
                if seen.insert(next.tiles().map(|&tile| tile == Tile::Covered).values().to_vec()) {
                    games.push(next);
                }
            }
        }
    }
    unreachable!()
}

#[test]
fn zini_chords_where_that_gains_and_opens_where_it_does_not() {
    let zini_of = |rows: &str| zini(&formats::read(rows.as_bytes()).unwrap());
    // Open, flag, and three chords, where 3BV is 8.
    assert_eq!(zini_of("...\n.*.\n..."), 5);
    // Two openings and two numbers between the walls.
    assert_eq!(zini_of("..*.*..\n..*.*.."), 4);
}

#[test]
fn the_fewest_win_through_the_rules_in_no_more_than_zini() {
    for spec in ["2x2/1", "2x2/3", "2x30/9", "9x9/10", "9x9/40", "9x9/79", "16x16/40", "40x40/20"] {
        for layout in boards(spec, 12) {
            let clicks = fewest(&layout);
            assert!(wins(&layout, Kind::Safe, &clicks), "{layout}");
            assert!(wins(&layout, Kind::Known, &clicks), "{layout} with its start open");
            assert!(clicks.len() <= zini(&layout) as usize, "{layout}");
        }
    }
}

#[test]
fn the_largest_boards_are_won_too() {
    for layout in boards("255x255/13000", 1).chain(boards("255x255/3000", 1)) {
        let clicks = fewest(&layout);
        assert!(wins(&layout, Kind::Safe, &clicks));
        assert!(clicks.len() <= zini(&layout) as usize);
    }
}

#[test]
fn the_fewest_equal_an_exhaustive_search_on_small_boards() {
    let mut below_zini = 0;
    for spec in ["3x3/1", "4x3/2", "4x4/2", "4x4/3", "5x3/4", "5x4/3", "7x2/3"] {
        for layout in boards(spec, 10) {
            let found = fewest(&layout).len();
            assert_eq!(found, very_fewest(&layout), "{layout}");
            below_zini += usize::from(found < zini(&layout) as usize);
        }
    }
    assert!(below_zini > 0, "these boards do not try the search");
}

#[test]
fn the_fewest_on_expert_boards_are_well_below_zini() {
    let (mut found, mut greedy) = (0, 0);
    for layout in boards(&Preset::Expert.spec().to_string(), 30) {
        found += fewest(&layout).len();
        greedy += zini(&layout) as usize;
    }
    assert!(found * 100 <= greedy * 97, "{found} beside {greedy}");
}
