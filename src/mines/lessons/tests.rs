use super::*;
use crate::mines::{Action, Position, Tile, formats};
use crate::puzzle::{Cell, Grid, Job};

/// Which cells are mines, in each way to satisfy these numbers, with this total if one is given.
fn layouts(position: &Position, numbers: &[Cell], total: Option<usize>) -> Vec<Vec<Cell>> {
    let size = position.size();
    let counts =
        |cell: &Cell| total.is_some() || numbers.iter().any(|number| number.steps_to(*cell) == 1);
    let covered: Vec<Cell> =
        size.cells().filter(|&cell| position[cell].can_open()).filter(counts).collect();
    let flags: Vec<Cell> = size.cells().filter(|&cell| position[cell] == Tile::Flag).collect();
    let mut found = Vec::new();
    let mut waiting = vec![(0, flags)];
    while let Some((next, mines)) = waiting.pop() {
        let can_fit = |wanted: usize, is_in: &dyn Fn(&&Cell) -> bool| {
            let (has, open) =
                (mines.iter().filter(is_in).count(), covered[next..].iter().filter(is_in).count());
            (has..=has + open).contains(&wanted)
        };
        let fits = |&number: &Cell| {
            can_fit((position[number].letter() as u8 - b'0').into(), &|cell| {
                cell.steps_to(number) == 1
            })
        };
        if !numbers.iter().all(fits) || total.is_some_and(|total| !can_fit(total, &|_| true)) {
            continue;
        }
        match covered.get(next) {
            None => found.push(mines),
            Some(&cell) => {
                waiting.extend([(next + 1, [&mines[..], &[cell]].concat()), (next + 1, mines)])
            }
        }
    }
    found
}

fn risk(layouts: &[Vec<Cell>], cell: Cell) -> f64 {
    layouts.iter().filter(|mines| mines.contains(&cell)).count() as f64 / layouts.len() as f64
}

fn numbers(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| matches!(position[cell], Tile::Open(1..))).collect()
}

/// Whether these numbers alone settle a cell beside them.
fn settle(position: &Position, numbers: &[Cell]) -> bool {
    let ways = layouts(position, numbers, None);
    let mut beside = numbers.iter().flat_map(|&number| position.size().around(number));
    beside.any(|cell| position[cell].can_open() && risk(&ways, cell).fract() == 0.0)
}

fn drills(topic: Topic) -> impl Iterator<Item = Drill> {
    (0..4).map(move |seed| Finder::new(topic, seed).finish())
}

#[test]
fn in_every_lesson_exactly_the_moves_that_brute_force_approves_are_sound() {
    for drill in Topic::ALL.into_iter().flat_map(drills) {
        let position = drill.game.tiles();
        let ways = layouts(position, &numbers(position), Some(drill.game.spec().mines()));
        let covered: Vec<Cell> =
            position.size().cells().filter(|&cell| position[cell].can_open()).collect();
        let least = covered.iter().map(|&cell| risk(&ways, cell)).fold(1.0, f64::min);
        let mut can_pass = false;
        for &cell in &covered {
            let [opened, flagged] =
                [Action::Open(cell), Action::Flag(cell)].map(|it| drill.clone().answer(it));
            use DrillVerdict::{Riskier, Solved, Unproven};
            let is_sound = |verdict| !matches!(verdict, Unproven(..) | Riskier(..));
            let allowed = if drill.task == DrillTask::Guess { least } else { 0.0 };
            let (risk, rows) = (risk(&ways, cell), drill.game.rows());
            assert_eq!(is_sound(opened), risk == allowed, "{rows:?} {cell}");
            assert_eq!(is_sound(flagged), risk == 1.0, "{rows:?} {cell}");
            can_pass |= opened == Solved(cell) || flagged == Solved(cell);
        }
        assert_eq!(
            least > 0.0 && can_pass,
            drill.task == DrillTask::Guess
                || least > 0.0 && matches!(drill.task, DrillTask::Flag(_))
        );
        assert!(can_pass || matches!(drill.task, DrillTask::Clear { .. }));
    }
}

#[test]
fn nothing_simpler_than_a_lessons_idea_will_do() {
    for topic in Topic::ALL
        .into_iter()
        .skip_while(|&topic| topic != Topic::OneOne)
        .take_while(|&topic| topic != Topic::Efficiency)
    {
        for drill in drills(topic) {
            let (position, rows) = (drill.game.tiles(), drill.game.rows());
            let all = numbers(position);
            assert!(!all.iter().any(|&number| settle(position, &[number])), "{topic:?} {rows:?}");
            let pairs = all.iter().flat_map(|&one| all.iter().map(move |&other| [one, other]));
            let by_a_pair =
                pairs.filter(|[one, other]| one < other).any(|pair| settle(position, &pair));
            assert_eq!(
                by_a_pair,
                !matches!(topic, Topic::Supposing | Topic::Counting | Topic::Guessing),
                "{topic:?} {rows:?}"
            );
            if topic == Topic::Counting {
                let ways = layouts(position, &all, None);
                let touched = |cell: &Cell| {
                    position[*cell].can_open()
                        && all.iter().any(|number| number.steps_to(*cell) == 1)
                };
                assert!(
                    position.size().cells().filter(touched).all(|cell| risk(&ways, cell) > 0.0),
                    "{rows:?}"
                );
            }
        }
    }
}

#[test]
fn a_lesson_is_solved_only_by_the_move_that_it_asks_for_on_a_cell_that_its_idea_decides() {
    let mut sound_but_unsolved = 0;
    for topic in Topic::ALL {
        for drill in drills(topic) {
            let (DrillTask::Open(_) | DrillTask::Flag(_)) = drill.task else { continue };
            let (position, rows) = (drill.game.tiles(), drill.game.rows());
            let covered = position.size().cells().filter(|&cell| position[cell].can_open());
            for (cell, is_mine) in covered.flat_map(|cell| [(cell, false), (cell, true)]) {
                let verdict = drill.clone().answer(if is_mine {
                    Action::Flag(cell)
                } else {
                    Action::Open(cell)
                });
                sound_but_unsolved += usize::from(verdict == DrillVerdict::OtherIdea);
                if verdict != DrillVerdict::Solved(cell) {
                    continue;
                }
                assert_eq!(is_mine, matches!(drill.task, DrillTask::Flag(_)), "{rows:?} {cell}");
                let steps = drill.proof_of(cell).unwrap().steps;
                let last = steps.last().unwrap();
                assert!(if is_mine { &last.mines } else { &last.safe }.contains(&cell));
                // Brute force decides the cell from the idea's own numbers, or needs the counter.
                let first = steps.iter().find(|step| !step.is_flagged(position)).unwrap();
                let own = match topic {
                    Topic::Touching | Topic::Satisfied => last.because[..1].into(),
                    Topic::Supposing | Topic::Counting => numbers(position),
                    _ => {
                        assert_eq!(Topic::teaching(first.pattern), topic, "{rows:?} {cell}");
                        first.pattern_numbers.clone()
                    }
                };
                let is_touched = own.iter().any(|number| number.steps_to(cell) == 1);
                let is_decided =
                    is_touched && risk(&layouts(position, &own, None), cell) == f64::from(is_mine);
                assert_eq!(is_decided, topic != Topic::Counting, "{topic:?} {rows:?} {cell}");
            }
        }
    }
    assert!(sound_but_unsolved > 10);
}

#[test]
fn practice_is_not_passed_by_a_cell_that_is_easier_than_the_mistake() {
    // The 1-2-1 at the top was lost on its first mine. At the foot, single numbers are enough.
    let layout = formats::read(b"..*\n*.*\n...\n...\n...\n.*.\n..*").unwrap();
    let rows = ["###", "###", "121", "000", "111", "1#2", "1##"];
    let position = Grid::from_rows(&rows, Tile::from_letter).unwrap();
    let drill = Drill::new(&layout, &position, DrillTask::OpenNear(Cell::new(0, 1), 5));
    let (hard, easy) = (Cell::new(1, 1), Cell::new(1, 6));
    assert_eq!(drill.clone().answer(Action::Open(easy)), DrillVerdict::TooEasy);
    assert_eq!(drill.clone().answer(Action::Open(hard)), DrillVerdict::Solved(hard));
    assert_eq!(drill.answers(&drill.game.analyse(None).unwrap()), [hard]);
    assert!(drill.proof_of(hard).unwrap().steps.last().unwrap().safe.contains(&hard));
}

#[test]
fn the_lessons_on_clicking_pass_by_their_plan_and_not_cell_by_cell() {
    for drill in [Topic::Chording, Topic::Efficiency].into_iter().flat_map(drills) {
        let DrillTask::Clear { cells, plan } = drill.task.clone() else {
            panic!("it counts no clicks")
        };
        let ending = |actions: Vec<Action>| {
            let mut drill = drill.clone();
            actions
                .into_iter()
                .map(|action| drill.answer(action))
                .find(|&verdict| verdict != DrillVerdict::Continues)
        };
        assert!(matches!(ending(plan), Some(DrillVerdict::Solved(_))));
        assert_eq!(
            ending(cells.into_iter().map(Action::Open).collect()),
            Some(DrillVerdict::TooManyClicks)
        );
    }
}

/// A 1-2-1 that was lost on its first mine.
fn practice() -> PracticePosition {
    let layout = formats::read(b"..*\n*.*\n...\n...").unwrap();
    let position = Grid::from_rows(&["###", "###", "121", "000"], Tile::from_letter).unwrap();
    PracticePosition::new(&layout, &position, Cell::new(0, 1), 100).unwrap()
}

#[test]
fn a_position_comes_back_turned_or_mirrored_and_its_safe_cell_still_passes() {
    let mut seen = Vec::new();
    for turn in 0..7 {
        let drill = practice().drill(turn).unwrap();
        let passes =
            |cell: &Cell| drill.clone().answer(Action::Open(*cell)) == DrillVerdict::Solved(*cell);
        assert_eq!(drill.game.tiles().size().cells().filter(passes).count(), 1);
        seen.push((drill.game.rows(), format!("{:?}", drill.task)));
    }
    seen.sort();
    seen.dedup();
    assert_eq!(seen.len(), 7);
}

#[test]
fn its_intervals_grow_with_quick_answers_until_it_retires_and_a_miss_starts_them_over() {
    let (quick, slow) = (Attempt::Solved(3000.0), Attempt::Solved(30_000.0));
    let mut practice = Some(practice());
    let waits =
        [slow, quick, quick, slow, Attempt::Missed, quick, quick, quick, quick].map(|attempt| {
            practice = practice.take().and_then(|practice| practice.after(attempt, 0));
            practice.as_ref().map(|practice| practice.due / 600)
        });
    assert_eq!(
        waits,
        [Some(1), Some(144), Some(432), Some(432), Some(1), Some(144), Some(432), Some(1008), None]
    );
}

#[test]
fn tomorrow_begins_at_local_midnight_and_a_wrong_clock_parks_nothing() {
    const HOUR: u64 = 3600;
    let (midnight_utc, quick) = (20_000 * 24 * HOUR, Attempt::Solved(0.0));
    for zone in [-8, 0, 13] {
        let offset = zone * HOUR as i32;
        let at = |hour: u64| (midnight_utc + hour * HOUR).wrapping_add_signed(-i64::from(offset));
        let again = practice().after(quick, at(22)).unwrap();
        assert_eq!(
            [22, 23, 24, 99].map(|hour| again.is_due(at(hour), offset)),
            [false, false, true, true]
        );
    }
    let missed = practice().after(Attempt::Missed, midnight_utc).unwrap();
    assert!(!missed.is_due(midnight_utc - 60, 0) && missed.is_due(midnight_utc + 600, 0));
    for wild in [midnight_utc + 10 * 365 * 24 * HOUR, u64::MAX] {
        for attempt in [quick, Attempt::Missed] {
            assert!(practice().after(attempt, wild).unwrap().is_due(midnight_utc, 0));
        }
    }
}

#[test]
fn a_run_has_the_median_of_its_right_moves_if_most_were_right() {
    let run = Run::of(&[Some(900), None, Some(300), Some(9000), Some(500)], 7);
    assert_eq!(run, Some(Run { when: 7, median: 700, misses: 1 }));
    assert_eq!(Run::of(&[Some(100), None], 7), None);
}

#[test]
fn runs_merge_once_each_and_only_the_latest_are_kept() {
    let (pattern, mut notebooks) = (DRILLED[1], [Notebook::default(), Notebook::default()]);
    for when in 0..50 {
        let run = Run { when, median: 1000 + when as u32, misses: 0 };
        notebooks[when as usize % 2].add_run(pattern, run);
    }
    let [mut one, other] = notebooks;
    one.merge(&other);
    one.merge(&other);
    assert!(one.runs(pattern).iter().map(|run| run.when).eq(20..50));
    assert_eq!((one.latest_time(pattern), one.latest_time(DRILLED[0])), (Some(1049), None));
}
