use proptest::{prop_assert, prop_assert_eq, proptest};

use super::MomentKind::*;
use super::*;
use crate::mines::solver::{Logic, logic_needed};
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

/// Every layout that fits, with a bit for each cell.
fn layouts(position: &Position, mines: usize) -> Vec<u32> {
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
    subsets
        .filter(|set| demands.iter().all(|&(cells, mines)| (set & cells).count_ones() == mines))
        .collect()
}

/// Each covered cell's chance of a mine.
fn brute_force(position: &Position, mines: usize) -> Grid<Option<f64>> {
    let (size, layouts) = (position.size(), layouts(position, mines));
    Grid::from_fn(size, |cell| {
        let mined = layouts.iter().filter(|&set| set >> size.index(cell) & 1 != 0).count();
        (!position[cell].is_open()).then(|| mined as f64 / layouts.len() as f64)
    })
}

/// Whether each layout with a mine there has a twin without, such that every cell that is safe in
/// both shows the same number.
fn is_toss(position: &Position, mines: usize, cell: Cell) -> bool {
    let (size, layouts) = (position.size(), layouts(position, mines));
    let has_mine = |set: u32, cell| set >> size.index(cell) & 1 != 0;
    let number = |set, cell| size.around(cell).filter(|&near| has_mine(set, near)).count();
    let are_twins = |one: u32, other: u32| {
        size.cells().all(|it| has_mine(one | other, it) || number(one, it) == number(other, it))
    };
    let (with, without): (Vec<u32>, Vec<u32>) = layouts.iter().partition(|&&it| has_mine(it, cell));
    with.iter().all(|&one| without.iter().any(|&other| are_twins(one, other)))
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
        let is_due = |(cell, _)| is_toss(&before, layout.spec().mines(), cell);
        let are_tosses = risks.clone().all(is_due);
        let riskiest = risks.reduce(|first, next| if next.1 > first.1 { next } else { first });
        let (cell, kind) = match riskiest {
            None | Some((_, 0.0)) => continue,
            Some((cell, 1.0)) => (cell, Blunder),
            Some((cell, _)) if safe.is_empty() || are_tosses => (cell, ForcedGuess),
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
    fn tosses_agree_with_brute_force(seed: u64) {
        let mut rng = Rng::from_number(seed);
        let size = Size::new(4 + rng.below(2) as u16, 4);
        let spec = Spec::new(size, 3 + rng.below(5)).unwrap();
        let layout = Layout::random(spec, Cell::new(0, 0), FirstClick::Safe, &mut rng);
        let mut session = Session::<Minesweeper>::new(Setup::laid(layout.clone(), Kind::Known));
        while !session.state().is_over() {
            let cell = size.cell(rng.below(size.area()));
            if !layout.is_mine(cell) {
                session.play(0, Action::Open(cell)).unwrap();
            }
        }
        for guess in Reviewer::quick(session.record().clone()).moments {
            let position = session.record().state_after(guess.action).unwrap().tiles().clone();
            if position.count(|tile| !tile.is_open()) <= 13 {
                let wanted = is_toss(&position, spec.mines(), guess.cell);
                prop_assert_eq!(guess.toss, wanted, "{:?} {:?}", position.rows(Tile::letter), guess);
            }
        }
    }

    #[test]
    fn the_causes_add_up_to_the_time(seed: u64) {
        let record = any_game(seed);
        let (quick, full) = (Reviewer::quick(record.clone()), Reviewer::new(record.clone()).finish());
        let TimeSpent { plain, jumps, wasted, patterns, openings, guesses } = quick.time;
        prop_assert_eq!(plain + jumps + wasted + patterns + openings + guesses, record.duration());
        prop_assert_eq!((quick.time, quick.delays), (full.time, full.delays));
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
            "A toss, at 50%. No number could ever settle it, so the risk was due anyway."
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
fn a_sealed_toss_is_forced_even_with_a_safe_cell_waiting() {
    let findings = Reviewer::quick(record(
        "*.*... ..*... ***... ......",
        &["0 0,1", "1 1,1", "2 5,0", "3 0,3", "4 1,3", "5 1,0"],
    ));
    let toss = findings.moments.last().unwrap();
    assert_eq!(
        (toss.action, toss.kind, toss.toss, toss.cost),
        (5, ForcedGuess, true, Cost::Nothing)
    );
}

#[test]
fn a_guess_is_early_until_there_is_an_opening_or_a_tenth_is_solved() {
    let rows = "*.*.*.*.*.*.*... ................ *.*.*.*.*.*.*...";
    let early = |actions: &[&str]| -> Vec<bool> {
        Reviewer::quick(record(rows, actions)).moments.iter().map(|it| it.early).collect()
    };
    assert_eq!(early(&["0 1,0", "1 4,1", "2 7,0", "3 10,1"]), [true, true, false]);
    assert_eq!(early(&["0 15,0", "1 4,1"]), [false]);
}

#[test]
fn a_pattern_is_met_once_with_flags_or_without() {
    let patterns = |actions: &[&str]| -> Vec<(usize, &str)> {
        let delays = Reviewer::quick(record(".*.*. ..... .....", actions)).delays;
        let key = |it: &Delay| match it.cause {
            Cause::Pattern(pattern) => Some((it.action, pattern.key())),
            _ => None,
        };
        delays.iter().filter_map(key).collect()
    };
    assert_eq!(patterns(&["0 0,2", "100 0,0", "200 4,0", "300 2,0"]), [(1, "1-2-1")]);
    assert_eq!(patterns(&["0 0,2", "100 f 1,0", "200 c 1,1", "300 4,0"]), [(1, "1-2-1")]);
}

#[test]
fn a_stall_is_explained_by_the_move_that_ended_it() {
    let stall = |actions: &[&str]| told(record(".*.*. ..... .....", actions)).remove(0);
    assert_eq!(
        stall(&["0 0,2", "100 c 0,1", "200 c 0,1", "4200 c 0,1", "4300 f 1,0"]),
        "Stalled for 4.0 s. The next move needed a 1-2-1."
    );
    assert_eq!(
        stall(&["0 0,2", "100 0,0", "200 2,0", "4200 4,0"]),
        "Stalled for 4.0 s. The next move needed no pattern."
    );
}

/// Wins an Intermediate game by logic, guessing rightly where it must. A move takes 200 ms, 100
/// more for each band of distance, and `slow` more if it needs a 1-1.
fn steady_game(seed: u64, slow: Millis) -> Record<Minesweeper> {
    let (spec, mut last) = (Spec::new(Size::new(16, 16), 45).unwrap(), Cell::new(8, 8));
    let layout = Layout::random(spec, last, FirstClick::Safe, &mut Rng::from_number(seed));
    let mut session = Session::<Minesweeper>::new(Setup::laid(layout.clone(), Kind::Known));
    session.play(0, Action::Open(last)).unwrap();
    let mut now = 0;
    while !session.state().is_over() {
        let tiles = session.state().tiles();
        let logic = logic_needed(tiles, spec.mines());
        let safe = spec.size().cells().filter(|&it| !layout.is_mine(it) && !tiles[it].is_open());
        let cell = safe.min_by_key(|&it| (logic[it] == Logic::Hard, it.steps_to(last))).unwrap();
        let squared = cell.x.abs_diff(last.x).pow(2) + cell.y.abs_diff(last.y).pow(2);
        now += 200 + 100 * [3, 7, 16, 64].iter().filter(|&&end| squared >= end).count() as Millis;
        session.play(now, Action::Open(cell)).unwrap();
        last = cell;
    }
    let mut record = session.record().clone();
    for delay in Reviewer::quick(record.clone()).delays.iter().filter(|it| is_one_one(it)) {
        record.actions[delay.action..].iter_mut().for_each(|it| it.at += slow);
    }
    record
}

fn is_one_one(delay: &Delay) -> bool {
    matches!(delay.cause, Cause::Pattern(pattern) if pattern.key() == "1-1")
}

#[test]
fn a_delay_is_the_time_beyond_the_usual_pace_for_its_distance() {
    let delays: Vec<Delay> =
        (0..3).flat_map(|seed| Reviewer::quick(steady_game(seed, 700)).delays).collect();
    assert!(delays.iter().any(is_one_one) && !delays.iter().all(is_one_one));
    for delay in &delays {
        assert_eq!(delay.extra_ms, if is_one_one(delay) { 700 } else { 0 }, "{delay:?}");
    }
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
