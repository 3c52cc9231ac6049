//! Made-up players, each with at most one weakness, which their studies must name.

use super::{Row, Studies, Weakness};
use crate::mines::review::Cause;
use crate::mines::solver::{Logic, PatternName};
use crate::mines::{Action, Kind, Layout, Minesweeper, Preset, Setup, Tile, generator::Generator};
use crate::puzzle::{Cell, Job, Millis, Record, Rng, Rules, Session, Stamped};

const GAMES: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    None,
    SlowAt(PatternName),
    SlowAfterOpenings,
    WastesClicks,
    Wanders,
}

/// One move, and what the player had to see to make it.
struct Move {
    action: Action,
    pattern: Option<PatternName>,
}

/// Every move that one number shows, given the flags.
fn plain_moves(game: &Minesweeper) -> Vec<Action> {
    let tiles = game.tiles();
    let moves = tiles.iter().flat_map(|(cell, &tile)| {
        let around = tiles.size().around(cell);
        let flags = around.clone().filter(|&near| tiles[near] == Tile::Flag).count();
        let covered: Vec<Cell> = around.filter(|&near| tiles[near].can_open()).collect();
        match tile {
            Tile::Open(number) if usize::from(number) == flags => {
                covered.into_iter().map(Action::Open).collect()
            }
            Tile::Open(number) if usize::from(number) == flags + covered.len() => {
                covered.into_iter().map(Action::Flag).collect()
            }
            _ => Vec::new(),
        }
    });
    moves.collect()
}

/// The nearest plain move, or else the first step of the solver's proof that is news.
fn next_move(game: &Minesweeper, at: Cell, habit: Habit, rng: &mut Rng) -> Move {
    let plain = plain_moves(game);
    let nearest = plain.iter().copied().min_by_key(|action| action.cell().unwrap().steps_to(at));
    if let Some(action) = if habit == Habit::Wanders { rng.pick(&plain) } else { nearest } {
        return Move { action, pattern: None };
    }
    let steps = game.analyse(Some(at)).unwrap().steps;
    let step = steps.iter().find(|step| !step.is_flagged(game.tiles())).unwrap();
    let mine = step.mines.iter().find(|&&cell| game.tiles()[cell] != Tile::Flag);
    let action =
        step.safe.first().map_or_else(|| Action::Flag(*mine.unwrap()), |&cell| Action::Open(cell));
    Move { action, pattern: step.pattern.map(|pattern| pattern.name) }
}

/// The player's pace depends on the distance alone, but for the habit and for noise.
fn play(layout: Layout, habit: Habit, rng: &mut Rng) -> Record<Minesweeper> {
    let (mut at, setup) = (layout.start().unwrap(), Setup::laid(layout, Kind::Normal));
    let (mut game, mut now, mut actions) = (Minesweeper::start(&setup), 0, Vec::new());
    let mut action = Action::Open(at);
    loop {
        actions.push(Stamped { at: now, action });
        let is_opening = game.play(now, &action).unwrap().len() > 3;
        if game.is_over() {
            return Record::new(setup, actions);
        }
        if habit == Habit::WastesClicks && rng.below(4) == 0 && game.tiles()[at].is_open() {
            now += 200;
            actions.push(Stamped { at: now, action: Action::Open(at) });
        }
        let next = next_move(&game, at, habit, rng);
        let is_slow = next.pattern.is_some_and(|name| habit == Habit::SlowAt(name))
            || habit == Habit::SlowAfterOpenings && is_opening;
        let cell = next.action.cell().unwrap();
        let pace = 150 + 45 * Millis::from(cell.steps_to(at).min(8)) + rng.below(80) as Millis;
        now += pace + if is_slow { 600 } else { 0 };
        (action, at) = (next.action, cell);
    }
}

fn weaknesses_of(habit: Habit) -> Vec<Weakness> {
    let mut studies = Studies::default();
    for seed in 0..GAMES {
        let (spec, mut rng) = (Preset::Expert.spec(), Rng::from_number(seed));
        let layout =
            Generator::new(spec, Cell::new(15, 8), Logic::Normal, Rng::from_number(seed)).finish();
        let record = play(layout.ok().unwrap(), habit, &mut rng);

        let row = Row::of(&Session::replay(record).unwrap(), String::new(), 0).unwrap();
        assert!(row.won);
        studies.add(&row.study.unwrap(), true);
        assert!(
            seed >= 4 || studies.weaknesses().is_empty(),
            "{} games were too few to tell",
            seed + 1
        );
    }
    studies.weaknesses()
}

#[test]
fn a_player_with_no_weakness_is_told_of_none() {
    assert_eq!(weaknesses_of(Habit::None), []);
}

#[test]
fn a_slow_pattern_is_named_and_no_other() {
    for name in [PatternName::OneOne, PatternName::OneTwo] {
        let found = weaknesses_of(Habit::SlowAt(name));
        let is_it = |it: &Weakness| matches!(it, Weakness::Slow { cause: Cause::Pattern(pattern), .. } if pattern.name == name);
        assert!(!found.is_empty() && found.iter().all(is_it), "{name:?}: {found:?}");
    }
}

#[test]
fn a_slow_start_after_openings_is_named_alone() {
    let found = weaknesses_of(Habit::SlowAfterOpenings);
    assert!(matches!(found[..], [Weakness::Slow { cause: Cause::Opening, .. }]), "{found:?}");
}

#[test]
fn wasted_clicks_and_long_jumps_are_each_named_alone() {
    let found = [Habit::WastesClicks, Habit::Wanders].map(weaknesses_of);
    assert!(
        matches!([&found[0][..], &found[1][..]], [[Weakness::Wasted(_)], [Weakness::Jumps(_)]]),
        "{found:?}"
    );
}
