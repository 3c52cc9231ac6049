use proptest::prelude::*;
use serde_json::{Value, json};

use super::board::Board;
use super::deductions::{Deduction, deductions};
use super::file::{KEYS, StartCell};
use super::generator::NoRiddle;
use super::rounds::{Invalid, quick_rounds, rounds};
use super::*;

use crate::puzzle::testing::{mutations, seeded};
use crate::puzzle::text::tests::encodings;
use crate::puzzle::{Budget, Cell, Grid, Job, Rng, Rules, Scene, Size, json};

const SAMPLE: &str = r#"{"name": "Corner Shop", "grid": "square", "layout": ["_..*", "*oo.", ".-.*"],
  "rows": [0], "columns": [0], "zones": ["....", "....", ".aa."]}"#;

fn read(file: &Value) -> Riddle {
    Riddle::read(file.to_string().as_bytes()).unwrap()
}

fn play(game: &mut RiddleGame, lines: &str) {
    for line in lines.split(';') {
        game.play(0, &line.parse().unwrap()).unwrap();
    }
}

/// A riddle solved the slow and obvious way, with nothing of the solver's.
struct BruteForce {
    riddle: Riddle,
    cells: Vec<Cell>,
}

impl BruteForce {
    fn of(riddle: &Riddle) -> Self {
        let cells = riddle.layout.size().cells().filter(|&it| riddle.layout[it] != StartCell::Hole);
        Self { cells: cells.collect(), riddle: riddle.clone() }
    }

    fn mask(&self, has: impl Fn(Cell) -> bool) -> u32 {
        (0..).zip(&self.cells).map(|(bit, &cell)| u32::from(has(cell)) << bit).sum()
    }

    fn lettered(&self, rows: &[String], letters: &str) -> u32 {
        self.mask(|cell| {
            letters.contains(rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)] as char)
        })
    }

    fn mines(&self) -> u32 {
        self.mask(|cell| self.riddle.layout[cell] == StartCell::Mine)
    }

    fn around(&self, own: Cell) -> u32 {
        let shift = i32::from(own.y % 2);
        let hexagon = [(-1, 0), (1, 0), (shift - 1, -1), (shift, -1), (shift - 1, 1), (shift, 1)];
        let size = self.riddle.layout.size();
        self.mask(|cell| match self.riddle.tiling {
            Tiling::Square => size.around(own).any(|near| near == cell),
            Tiling::Hex => hexagon.iter().any(|&step| size.step(own, step) == Some(cell)),
        })
    }

    /// The sets that are counted in sight, once these cells are open.
    fn clues(&self, open: u32) -> Vec<u32> {
        let riddle = &self.riddle;
        let shows = |cell: Cell| {
            open & self.mask(|it| it == cell) != 0 && riddle.layout[cell] != StartCell::Blank
        };
        let mut clues = vec![self.mask(|_| true)];
        clues.extend(self.cells.iter().filter(|&&cell| shows(cell)).map(|&cell| self.around(cell)));
        clues.extend(riddle.rows.iter().map(|&y| self.mask(|cell| cell.y == y)));
        clues.extend(riddle.columns.iter().map(|&x| self.mask(|cell| cell.x == x)));
        clues.extend(['a', 'b'].map(|zone| self.mask(|cell| riddle.zones[cell] == Some(zone))));
        clues
    }

    fn fits(&self, layout: u32, clue: u32) -> bool {
        (layout & clue).count_ones() == (self.mines() & clue).count_ones()
    }

    /// Each layout that agrees with the decided cells: its difference from the true one, and a bit for
    /// each clue that it fits.
    fn layouts(&self, decided: u32, clues: &[u32]) -> Vec<(u32, u32)> {
        let mines = self.mines();
        let fitted = |layout: u32| {
            let fits = |clue: u32| (layout & clue).count_ones() == (mines & clue).count_ones();
            (0..).zip(clues).map(|(bit, &clue)| u32::from(fits(clue)) << bit).sum()
        };
        let changes = (0..1 << self.cells.len()).filter(|change| change & decided == 0);
        changes.map(|change| (change, fitted(mines ^ change))).collect()
    }

    /// The cells that differ in some layout that fits the clues of this set.
    fn varying(layouts: &[(u32, u32)], set: u32) -> u32 {
        layouts
            .iter()
            .filter(|(_, fitted)| fitted & set == set)
            .fold(0, |all, (change, _)| all | change)
    }

    /// The depths, or else whether all the clues together would decide a cell.
    fn rounds(&self, open: u32) -> Result<Vec<usize>, bool> {
        let (all, mut decided, mut depths) = (self.mask(|_| true), open, Vec::new());
        while decided != all {
            let mut clues = self.clues(decided & !self.mines());
            clues.retain(|clue| clue & !decided != 0);
            let layouts = self.layouts(decided, &clues);
            let by = |set| all & !decided & !Self::varying(&layouts, set);
            let sets =
                |depth| (0u32..1 << clues.len()).filter(move |set| set.count_ones() == depth);
            let mut rounds =
                (1..=4).map(|depth| (depth, sets(depth).fold(0, |all, set| all | by(set))));
            let (depth, cells) = rounds
                .find(|&(_, cells)| cells != 0)
                .ok_or_else(|| by((1 << clues.len()) - 1) != 0)?;
            decided |= cells;
            depths.push(depth as usize);
        }
        Ok(depths)
    }
}

/// A small riddle, valid or not, on either grid and with any of the kinds of clue.
pub fn any_riddle(seed: u64) -> Riddle {
    let mut rng = Rng::from_number(seed);
    let (size, is_hex) =
        (rng.pick(&[Size::new(4, 3), Size::new(3, 4)]).unwrap(), rng.below(2) == 0);
    let layout = Grid::from_fn(size, |_| char::from(rng.pick(b"*****....--ooo_").unwrap()));
    let zone = |cell| if layout[cell] == '_' { '.' } else { rng.pick(b"ab.").unwrap().into() };
    let zones = Grid::from_fn(size, zone);
    let mut lines = |count: u16| (0..count).filter(|_| rng.below(3) == 0).collect::<Vec<_>>();
    read(&json!({
        "grid": if is_hex { "hex" } else { "square" }, "layout": layout.rows(|&it| it),
        "rows": lines(size.height), "columns": lines(if is_hex { 0 } else { size.width }),
        "zones": seed.is_multiple_of(2).then(|| zones.rows(|&it| it)),
    }))
}

#[test]
fn rounds_are_those_of_brute_force_at_every_depth_on_both_grids() {
    let mut seen = Vec::new();
    for riddle in (0..1500).map(any_riddle) {
        let brute = BruteForce::of(&riddle);
        let open = brute.lettered(&RiddleGame::start(&riddle.clone().into()).rows(), "012345678-");
        let found = check(&riddle).map_err(|invalid| matches!(invalid, Invalid::TooDeep { .. }));
        assert_eq!(found, brute.rounds(open), "{}", json::compact(&riddle));
        seen.push((riddle.tiling, found.map(|depths| depths.into_iter().max().unwrap_or(0))));
    }
    for tiling in [Tiling::Square, Tiling::Hex] {
        for outcome in [Ok(1), Ok(2), Ok(3), Ok(4), Err(false)] {
            assert!(seen.contains(&(tiling, outcome)), "{tiling:?} {outcome:?}");
        }
    }
    assert!(seen.iter().any(|(_, outcome)| *outcome == Err(true)));
}

#[test]
fn deductions_are_all_the_smallest_sets_that_decide_a_cell_and_quick_rounds_decide_no_more() {
    for riddle in (0..400).map(any_riddle) {
        let (board, brute) = (Board::of(&riddle), BruteForce::of(&riddle));
        let mut clues = board.clues(board.start());
        clues.sort();
        clues.dedup();
        let sets: Vec<u32> = clues.iter().map(|clue| clue.cells as u32).collect();
        let open = board.start().open as u32;
        let layouts = brute.layouts(open, &sets);
        let decided = |set| board.all as u32 & !open & !BruteForce::varying(&layouts, set);
        let mut expected: Vec<u32> = (0..1 << clues.len()).filter(|&it| decided(it) != 0).collect();
        let fewest = expected.iter().map(|set| set.count_ones()).min();
        expected.retain(|set| Some(set.count_ones()) == fewest && set.count_ones() <= 4);

        let found = deductions(&clues, board.mines, &mut Budget(usize::MAX)).unwrap();
        let as_bits = |it: &Deduction| (it.clues.iter().map(|at| 1 << at).sum(), it.decided as u32);
        let mut found: Vec<(u32, u32)> = found.iter().map(as_bits).collect();
        found.sort_unstable();
        assert_eq!(found, Vec::from_iter(expected.iter().map(|&set| (set, decided(set)))));

        let exact = rounds(&board, &mut Budget(usize::MAX)).unwrap().known;
        assert_eq!(board.undecided(exact) & !board.undecided(quick_rounds(&board, 3).known), 0);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_move_is_played_if_it_is_proven_and_otherwise_gets_a_true_counterexample(seed: u64) {
        let riddle = any_riddle(seed);
        let (brute, mut game) = (BruteForce::of(&riddle), RiddleGame::start(&riddle.clone().into()));
        let mut rng = Rng::from_number(seed);
        for _ in 0..20 {
            let (before, slips) = (game.rows(), game.slips());
            let (at, is_flag) = (rng.pick(&brute.cells).unwrap(), rng.below(2) == 0);
            if game.play(0, &if is_flag { Action::Flag(at) } else { Action::Open(at) }).is_err() {
                prop_assert!(game.is_over());
                break;
            }
            let (cell, open) = (brute.mask(|it| it == at), brute.lettered(&before, "012345678-"));
            let clues = brute.clues(open);
            let varying = BruteForce::varying(&brute.layouts(open, &clues), (1 << clues.len()) - 1);
            let is_proven = cell & varying == 0 && is_flag == (cell & brute.mines() != 0);
            let is_covered = cell & brute.lettered(&before, "#") != 0;
            prop_assert_eq!(game.slips() - slips, u32::from(is_covered && !is_proven));
            prop_assert_eq!(game.rows() != before, is_covered && is_proven);
            prop_assert_eq!(game.counterexample().is_some(), game.slips() > slips);
            if let Some(layout) = game.counterexample().map(|rows| brute.lettered(&rows, "*")) {
                prop_assert!(layout & open == 0 && is_flag != (cell & layout != 0));
                prop_assert!(clues.iter().all(|&clue| brute.fits(layout, clue)));
            }
        }
    }
}

#[test]
fn a_counterexample_is_the_same_whichever_layout_is_the_true_one() {
    let shown = |row: &str| {
        let mut game =
            RiddleGame::start(&read(&json!({"grid": "square", "layout": [row, "_o_"]})).into());
        play(&mut game, "0,0");
        game.counterexample().unwrap()
    };
    assert_eq!([shown("**."), shown(".**")], [shown("*.*"), shown("*.*")]);
}

#[test]
fn a_zero_opens_its_neighbours_but_a_blank_does_not() {
    let start =
        |row| RiddleGame::start(&read(&json!({"grid": "square", "layout": [row]})).into()).rows();
    assert_eq!([start("o...*"), start("o-..*")], [["0001#"], ["0-###"]]);
}

#[test]
fn a_chord_needs_its_flags_and_slips_cost_stars() {
    let riddle = read(&json!({"grid": "square", "layout": ["o*o..*o"]}));
    let mut game = RiddleGame::start(&riddle.clone().into());
    play(&mut game, "c 2,0; 2,0; f 0,0; f 1,0; f 1,0; 1,0");
    assert_eq!((game.rows(), game.slips(), game.stars()), (vec!["1F1###1".into()], 0, 0));
    let stars = ["c 2,0", "5,0; c 2,0", "5,0; 5,0; f 3,0; c 2,0"].map(|lines| {
        let mut game = game.clone();
        play(&mut game, lines);
        game.stars()
    });
    assert_eq!(stars, [3, 2, 1]);
}

#[test]
fn a_large_board_of_rows_and_columns_never_makes_a_right_move_a_slip() {
    let mut rng = Rng::from_number(1);
    let mut layout = Grid::from_fn(Size::new(16, 8), |_| char::from(rng.pick(b"**--.").unwrap()));
    (0..8).for_each(|y| layout[Cell::new(15, y)] = '*');
    let lines = |count: u16| Vec::from_iter(0..count);
    let riddle = read(
        &json!({"grid": "square", "layout": layout.rows(|&it| it), "rows": lines(8), "columns": lines(16)}),
    );
    assert!(check(&riddle).is_err());
    let mut game = RiddleGame::start(&riddle.clone().into());
    play(&mut game, "f 15,3; f 15,7");
    assert_eq!(game.slips(), 0);
    play(&mut game, "0,0");
    assert_eq!(game.slips(), 1);
}

#[test]
fn a_generated_riddle_is_valid_and_has_its_mines_and_insights() {
    for (seed, tiling) in (0..8).zip([Tiling::Square, Tiling::Hex].into_iter().cycle()) {
        let recipe = Recipe { size: Size::new(7, 7), tiling, mines: 17, insights: 8 };
        let riddle = Generator::new(recipe, seed).unwrap().finish().unwrap();
        assert_eq!(riddle.layout.count(|&start| start == StartCell::Mine), 17);
        assert!(check(&riddle).unwrap().iter().filter(|&&depth| depth > 1).count() >= 8);
    }
    let tiny = Recipe { size: Size::new(2, 2), tiling: Tiling::Square, mines: 1, insights: 3 };
    assert_eq!(Generator::new(tiny, 0).unwrap().finish(), Err(NoRiddle::OutOfBudget));
    assert_eq!(Recipe { mines: 4, ..tiny }.check(), Err(NoRiddle::Mines(3)));
}

#[test]
fn an_endless_riddle_has_its_strength_fits_a_phone_and_needs_just_the_chosen_kinds() {
    for (strength, choice) in Strength::ALL.into_iter().flat_map(|it| (0..16).map(move |n| (it, n)))
    {
        let kinds =
            Vec::from_iter(Kind::ALL.into_iter().filter(|&it| choice >> it as u64 & 1 == 1));
        let riddle = Generator::endless(strength, &kinds, choice).finish().unwrap();
        let shown = json::compact(&riddle);
        assert!(Kind::ALL.iter().all(|it| it.is_in(&riddle) == kinds.contains(it)), "{shown}");

        let (depths, (insights, deep)) = (check(&riddle).unwrap(), strength.insights(&kinds));
        let as_deep_as = |least| depths.iter().filter(|&&depth| depth >= least).count();
        assert!(as_deep_as(2) >= insights && as_deep_as(3) >= deep, "{shown}");
        assert_eq!(as_deep_as(if strength == Strength::Gentle { 3 } else { 4 }), 0, "{shown}");

        let size = riddle.layout.size();
        let across = size.width + u16::from(!riddle.rows.is_empty());
        assert!(across <= if riddle.tiling == Tiling::Hex { 7 } else { 8 }, "{shown}");
        assert!(size.height + u16::from(!riddle.columns.is_empty()) <= 9, "{shown}");

        let lineless = Riddle { rows: Vec::new(), columns: Vec::new(), ..riddle.clone() };
        let zoneless = Riddle { zones: riddle.zones.map(|_| None), ..riddle.clone() };
        assert_eq!(check(&lineless).is_err(), kinds.contains(&Kind::Lines), "{shown}");
        assert_eq!(check(&zoneless).is_err(), kinds.contains(&Kind::Zones), "{shown}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_typed_and_is_written_so_that_it_reads_back() {
    let riddle = Riddle::read(SAMPLE.as_bytes()).unwrap();
    let typed = SAMPLE
        .replace("oo", "OO")
        .replace("[0]", "[\"0\", 0,]")
        .replace("\"grid\": \"s", "“Grid”: \"S");
    let files = [typed, json::compact(&riddle)].map(String::into_bytes);
    for bytes in files.into_iter().chain(encodings(SAMPLE)) {
        assert_eq!(Riddle::read(&bytes).as_ref(), Ok(&riddle));
    }
}

#[test]
fn a_bad_file_is_refused_with_the_key_and_the_cause() {
    for (good, bad, cause) in [
        (r#""grid": "square""#, r#""goals": {}"#, r#"the key "grid" is missing"#),
        ("square", "round", "grid: unknown grid"),
        ("square", "hex", "columns: hexagons have no columns"),
        ("*oo.", "*o1.", "layout: row 2, column 3: unknown letter"),
        (r#""rows": [0]"#, r#""rows": [3]"#, "rows: expected a whole number from 0 to 2"),
        (r#"["....", "#, r#"["b...", "#, "zones: 0,0 is a hole"),
        (r#"["....", "#, "[", "zones: it is 4x2, but the board is 4x3"),
    ] {
        let error = Riddle::read(SAMPLE.replace(good, bad).as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
    let large = json!({"grid": "hex", "layout": vec![".".repeat(13); 10]}).to_string();
    assert!(Riddle::read(large.as_bytes()).unwrap_err().to_string().contains("130 cells"));
}

#[test]
fn a_damaged_file_is_refused_or_can_be_checked() {
    let read = mutations(SAMPLE.as_bytes(), 3000).filter_map(|bytes| Riddle::read(&bytes).ok());
    assert!(read.filter(|riddle| check(riddle).is_ok()).count() > 20);
}

#[test]
fn the_schema_has_the_readers_keys_and_scenes() {
    let schema: Value = json::parse(include_str!("../../../levels/mines-schema.json")).unwrap();
    let mut keys = KEYS;
    keys.sort_unstable();
    assert!(schema["properties"].as_object().unwrap().keys().eq(keys));
    assert_eq!(schema["properties"]["scene"]["enum"], json!(Scene::ALL.map(Scene::key)));
}
