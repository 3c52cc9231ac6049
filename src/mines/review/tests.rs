use proptest::{prop_assert, prop_assert_eq, proptest};

use super::MomentKind::*;
use super::*;
use crate::mines::{
    Action, FirstClick, Kind, Layout, Measure, Minesweeper, Position, Setup, Spec, Status, Tile,
    formats,
};
use crate::puzzle::testing::seeded;
use crate::puzzle::{Budget, Cell, Grid, Job, Record, Rng, Rules, Session, Size, Stamped};
use crate::text::{Catalogue, ToMessage};

/// A game on these rows, from lines such as `1250 f 3,4`.
fn record(rows: &str, actions: &[&str]) -> Record<Minesweeper> {
    let layout = formats::read(rows.replace(' ', "\n").as_bytes()).unwrap();
    let actions = serde_json::from_value(actions.into()).unwrap();
    Session::replay(Record::new(Setup::laid(layout, Kind::Known), actions))
        .unwrap()
        .record()
        .clone()
}

fn told(record: Record<Minesweeper>) -> Vec<String> {
    let moments = Reviewer::new(record).finish().moments;
    moments.iter().map(|moment| Catalogue::english().words(&moment.to_message())).collect()
}

/// Each covered cell's chance of a mine, by trying every layout.
fn brute_force(position: &Position, mines: usize) -> Grid<Option<f64>> {
    let size = position.size();
    let bit = |cell| 1u32 << size.index(cell);
    let covered: u32 = size.cells().filter(|&cell| !position[cell].is_open()).map(bit).sum();
    let mut demands = vec![(covered, mines as u32)];
    for (cell, &tile) in position.iter() {
        if let Tile::Open(number) = tile {
            demands.push((size.around(cell).map(bit).sum(), number.into()));
        }
    }
    let subsets = std::iter::successors(Some(covered), |set| Some(set.checked_sub(1)? & covered));
    let layouts: Vec<u32> = subsets
        .filter(|set| demands.iter().all(|&(cells, mines)| (set & cells).count_ones() == mines))
        .collect();
    Grid::from_fn(size, |cell| {
        let mined = layouts.iter().filter(|&set| set & bit(cell) != 0).count();
        (covered & bit(cell) != 0).then(|| mined as f64 / layouts.len() as f64)
    })
}

const BRISK: u32 = 100;
const LONG: u32 = 60_000;

/// A careless player, who takes back each loss and thinks for a long time before every fifth move.
fn any_game(seed: u64) -> Record<Minesweeper> {
    let mut rng = Rng::from_number(seed);
    let size = Size::new(3 + rng.below(3) as u16, 3);
    let spec = Spec::new(size, 2 + rng.below(3)).unwrap();
    let start = size.cell(rng.below(size.area()));
    let layout = Layout::random(spec, start, FirstClick::Safe, &mut rng);
    let kind = [Kind::Known, Kind::Safe][rng.below(2)];
    let mut session = Session::<Minesweeper>::new(Setup::laid(layout.clone(), kind));
    let mut now = 0;
    for turn in 1..40 {
        let cell = size.cell(rng.below(size.area()));
        let action = match (session.state().status(), rng.below(8)) {
            (Status::Won, _) => break,
            (Status::Lost, _) => Action::TakeBack,
            (Status::Ready, 0..4) => Action::Open(start),
            (Status::Playing, _) if session.state().tiles()[cell].is_open() => Action::Chord(cell),
            (Status::Playing, 0..3) => Action::Open(cell),
            (_, 7) => Action::Question(cell),
            _ => Action::Flag(cell),
        };
        now += if turn % 5 == 0 && action != Action::TakeBack { LONG } else { BRISK };
        session.play(now, action).unwrap();
    }
    session.record().clone()
}

/// A moment's action, kind, time, the cells that it may name, and its risk.
type Wanted = (usize, MomentKind, u32, Vec<Cell>, Option<f64>);

/// The definitions, followed to the letter.
fn moments_by_brute_force(record: &Record<Minesweeper>) -> Vec<Wanted> {
    let (layout, mut game) = (record.setup.layout().unwrap(), Minesweeper::start(&record.setup));
    let (mut wanted, mut last) = (Vec::new(), 0);
    for (index, &Stamped { at, action }) in record.actions.iter().enumerate() {
        let (before, status) = (game.tiles().clone(), game.status());
        game.play(at, &action).unwrap();
        let since = std::mem::replace(&mut last, at);
        let (Status::Playing, Some(clicked)) = (status, action.cell()) else { continue };
        let chances = brute_force(&before, layout.spec().mines());
        let safe: Vec<Cell> = before.size().cells().filter(|&c| chances[c] == Some(0.0)).collect();
        if at - since == LONG && !safe.is_empty() {
            wanted.push((index, Stall, since, safe.clone(), None));
        }
        let is_flagged = |tiles: &Position| tiles[clicked] == Tile::Flag;
        if is_flagged(game.tiles()) && !is_flagged(&before) && !layout.is_mine(clicked) {
            wanted.push((index, WrongFlag, at, vec![clicked], None));
        }
        let reach = u16::from(matches!(action, Action::Chord(_)));
        let is_uncovered = |cell: Cell| matches!(game.tiles()[cell], Tile::Open(_) | Tile::Mine);
        let opened = before.size().cells().filter(|&c| c.steps_to(clicked) <= reach);
        let risks = opened.filter(|&c| is_uncovered(c)).filter_map(|c| Some((c, chances[c]?)));
        let riskiest = risks.reduce(|first, next| if next.1 > first.1 { next } else { first });
        let (cell, kind) = match riskiest {
            None | Some((_, 0.0)) => continue,
            Some((cell, 1.0)) => (cell, Blunder),
            Some((cell, _)) if safe.is_empty() => (cell, ForcedGuess),
            Some((cell, _)) => (cell, NeedlessGuess),
        };
        wanted.push((index, kind, at, vec![cell], chances[cell]));
    }
    wanted
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_moment_agrees_with_brute_force(seed: u64) {
        let record = any_game(seed);
        let (wanted, findings) = (moments_by_brute_force(&record), Reviewer::new(record.clone()).finish());
        prop_assert!(findings.exact);
        prop_assert_eq!(findings.moments.len(), wanted.len());
        prop_assert_eq!(Reviewer::quick(record).is_guess_free(), wanted.iter().all(|it| it.4.is_none()));
        for (moment, (action, kind, ms, cells, risk)) in findings.moments.iter().zip(wanted) {
            prop_assert_eq!((moment.action, moment.kind, moment.ms), (action, kind, ms));
            prop_assert!(cells.contains(&moment.cell), "{:?}", moment);
            prop_assert!((moment.risk.unwrap_or(-1.0) - risk.unwrap_or(-1.0)).abs() < 1e-12);
        }
    }

    #[test]
    fn a_short_budget_leaves_moments_out_and_invents_none(seed: u64, budget in 0usize..3000) {
        let [short, full] = [budget, usize::MAX].map(|steps| Reviewer::within(any_game(seed), Budget(steps), 0).finish());
        let risks = |findings: &Findings| -> Vec<_> {
            findings.moments.iter().filter(|it| it.risk.is_some()).map(|it| (it.action, it.kind)).collect()
        };
        prop_assert!(risks(&short).iter().all(|risk| risks(&full).contains(risk)));
        prop_assert_eq!(short.exact && risks(&short) != risks(&full), false);
    }

    #[test]
    fn the_timeline_is_the_3bv_solved_after_each_move(seed: u64) {
        let record = any_game(seed);
        let (findings, measure) = (Reviewer::new(record.clone()).finish(), Measure::of(record.setup.layout().unwrap()));
        let mut game = Minesweeper::start(&record.setup);
        for Stamped { at, action } in record.actions {
            game.play(at, &action).unwrap();
            if game.status() != Status::Lost {
                prop_assert_eq!(findings.solved_by(at), measure.bbbv_solved(|cell| game.tiles()[cell].is_open()));
            }
        }
    }
}

#[test]
fn the_careless_player_has_every_kind_of_moment() {
    let all: Vec<Wanted> =
        (0..30).flat_map(|seed| moments_by_brute_force(&any_game(seed))).collect();
    for kind in [Blunder, NeedlessGuess, ForcedGuess, WrongFlag, Stall] {
        assert!(all.iter().any(|wanted| wanted.1 == kind), "{kind:?}");
    }
}

#[test]
fn moments_are_told_in_plain_words() {
    assert_eq!(
        told(record("*. .. ..", &["0 0,2", "100 f 1,0", "200 f 1,0", "300 1,0"])),
        [
            "A wrong flag. It was taken off 0.1 s later.",
            "A forced guess, at 50%. No cell was certainly safe."
        ]
    );
    assert_eq!(
        told(record(".*.*. ..... .....", &["0 0,2", "100 c 0,1", "200 c 0,1", "4300 1,0"])),
        [
            "Stalled for 4.1 s. A 1-2-1 proved a cell safe.",
            "A blunder. That cell was certainly a mine."
        ]
    );
}

#[test]
fn a_pause_is_a_stall_only_if_it_is_long_for_the_game() {
    let stalls = |actions: &[&str]| {
        Reviewer::new(record(".*.*. ..... .....", actions)).finish().count(Stall)
    };
    assert_eq!(stalls(&["0 0,2", "300 f 1,0", "600 0,0", "4600 2,0"]), 1);
    assert_eq!(stalls(&["0 0,2", "3000 f 1,0", "6000 0,0", "10000 2,0"]), 0);
    assert_eq!(stalls(&["0 0,2", "10 f 1,0", "20 0,0", "900 2,0"]), 0);
}

#[test]
fn an_unplayed_game_has_nothing_to_find() {
    let setup = Setup::unlaid(Spec::new(Size::new(9, 9), 10).unwrap(), Kind::Easy);
    let flag = Stamped { at: 0, action: Action::Flag(Cell::new(1, 1)) };
    let findings = Reviewer::new(Record::new(setup, vec![flag])).finish();
    assert_eq!(findings, Findings { exact: true, ..Findings::default() });
}

#[test]
fn endless_guessing_on_the_largest_board_runs_out_of_budget() {
    let spec = Spec::new(Size::new(255, 255), 20_000).unwrap();
    let layout = Layout::random(spec, Cell::new(0, 0), FirstClick::Safe, &mut Rng::from_number(1));
    let safe =
        spec.size().cells().filter(|&cell| cell.x % 2 + cell.y % 2 == 0 && !layout.is_mine(cell));
    let actions = safe.map(|cell| Stamped { at: 0, action: Action::Open(cell) }).collect();
    let record = Record::new(Setup::laid(layout, Kind::Safe), actions);
    let findings = Reviewer::within(record, Budget(1_000_000), 0).finish();
    assert!(!findings.exact && (1..20).contains(&findings.moments.len()));
}
