//! Names of patterns, proofs of mines, and arguments: each part must follow from what is seen.

use std::collections::BTreeMap;

use super::*;
use crate::mines::{Action, FirstClick, Kind, Layout, Minesweeper, Position, Setup, Spec, Tile};
use crate::puzzle::{Cell, Grid, Rng, Rules, Size};

fn names(rows: &str, mines: usize) -> String {
    let upright: Position =
        Grid::from_rows(&rows.split(' ').collect::<Vec<_>>(), Tile::from_letter).unwrap();
    let size = Size::new(upright.size().height, upright.size().width);
    let turned = Grid::from_fn(size, |cell| upright[Cell::new(cell.y, cell.x)]);
    let [upright, turned] = [upright, turned].map(|position| {
        let name = |step: &Step| match step.pattern {
            None => "-".into(),
            Some(pattern) if pattern.is_reduced => format!("reduced {}", pattern.key()),
            Some(pattern) => pattern.key().into(),
        };
        let mut names: Vec<String> =
            Analysis::of(&position, mines, None, QUICK).unwrap().steps.iter().map(name).collect();
        names.dedup();
        names.join(", ")
    });
    assert_eq!(upright, turned, "{rows}");
    upright
}

#[test]
fn each_shape_is_named_whichever_way_it_lies() {
    for (rows, mines, expected) in [
        ("##### ##### 11111 00000", 4, "1-1"),
        ("### ### 121 000", 3, "1-2-1"),
        ("#### #### 1221 0000", 4, "1-2-2-1"),
        ("### ### 232 1*1", 4, "reduced 1-2-1"),
        ("### ### #3# *5* *4*", 8, "reduced hole"),
        ("#### #### 1###", 1, "mine-count"),
    ] {
        assert_eq!(names(rows, mines), expected, "{rows}");
    }
}

/// Each position of some games on crowded boards, played with the solver's help and a little luck.
fn positions() -> impl Iterator<Item = (Position, Layout)> {
    (0..260).flat_map(|seed| {
        let (mut rng, start) = (Rng::from_number(seed), Cell::new(3, 3));
        let spec = Spec::new(Size::new(8, 7), 11 + seed as usize % 5).unwrap();
        let layout = Layout::random(spec, start, FirstClick::Opening, &mut rng);
        let mut game = Minesweeper::start(&Setup::laid(layout.clone(), Kind::Known));
        std::iter::from_fn(move || {
            let position = Some(game.tiles().clone()).filter(|_| !game.is_over())?;
            let mut safe =
                Analysis::of(&position, spec.mines(), None, QUICK).unwrap().cells_at(0.0);
            if safe.is_empty() {
                safe.extend(
                    spec.size()
                        .cells()
                        .find(|&cell| position[cell].can_open() && !layout.is_mine(cell)),
                );
            }
            safe.into_iter().for_each(|cell| drop(game.play(0, &Action::Open(cell))));
            Some((position, layout.clone()))
        })
    })
}

/// Fails unless each link and the clash hold by counting alone.
fn check(refutation: &Refutation, known: &Known, left: usize) {
    let mut known = known.clone();
    let mut left = left as i32;
    let mut decide = |known: &mut Known, cell, is_mine: bool| {
        assert!(known.is_undecided(cell));
        if is_mine { &mut known.mines } else { &mut known.safe }.insert(cell);
        left -= i32::from(is_mine);
        left
    };
    let mut unfound = decide(&mut known, refutation.cell, refutation.supposes_mine);
    for link in &refutation.links {
        let (cells, are_mines) = match link {
            Consequence::Nested(nested) => {
                check(nested, &known, unfound.max(0) as usize);
                (vec![nested.cell], !nested.supposes_mine)
            }
            Consequence::Forced { number, are_mines, .. } => {
                let region = known.undecided_around(*number);
                assert_eq!(
                    known.needs(*number),
                    Some(if *are_mines { region.len() as u8 } else { 0 })
                );
                (region, *are_mines)
            }
        };
        cells.into_iter().for_each(|cell| unfound = decide(&mut known, cell, are_mines));
    }
    let needs = |numbers: &[Cell]| {
        let mut cells: Vec<Cell> =
            numbers.iter().flat_map(|&number| known.undecided_around(number)).collect();
        let count = cells.len();
        cells.sort();
        cells.dedup();
        assert_eq!(cells.len(), count, "regions must not overlap");
        (
            numbers.iter().map(|&number| i32::from(known.needs(number).unwrap())).sum::<i32>(),
            count as i32,
        )
    };
    match &refutation.clash {
        Contradiction::TooMany(number) => assert_eq!(known.needs(*number), None),
        Contradiction::TooFew(number) => {
            assert!(known.undecided_around(*number).len() < known.needs(*number).unwrap().into())
        }
        Contradiction::OverTotal(numbers, _) => assert!(needs(numbers).0 > unfound),
        Contradiction::UnderTotal(numbers, _) => {
            let room =
                known.position.size().cells().filter(|&cell| known.is_undecided(cell)).count();
            assert!(needs(numbers).0 + room as i32 - needs(numbers).1 < unfound);
        }
    }
}

#[test]
fn every_certain_cell_has_a_true_proof_and_every_hard_step_an_argument_that_holds_by_counting() {
    let mut met: BTreeMap<&str, u32> = BTreeMap::new();
    for (position, layout) in positions() {
        let mines = layout.spec().mines();
        let analysis = Analysis::of(&position, mines, None, QUICK).unwrap();
        let mut proofs = vec![analysis.steps.clone()];
        for (cell, chance) in analysis.chances.iter().filter(|(cell, _)| (cell.x + cell.y) % 3 == 0)
        {
            let Some(chance) = *chance else { continue };
            for (is_mine, certain) in [(true, 1.0), (false, 0.0)] {
                if chance == certain || cell.x == 3 {
                    let steps = Proof::of(&position, mines, cell, is_mine)
                        .map_or(Vec::new(), |proof| proof.steps);
                    let decides_it = |last: &Step| {
                        if is_mine { &last.mines } else { &last.safe }.contains(&cell)
                    };
                    assert_eq!(steps.last().is_some_and(decides_it), chance == certain);
                    proofs.push(steps);
                }
            }
        }
        for steps in proofs {
            let mut known = Known::new(&position);
            for step in &steps {
                assert!(step.mines.iter().all(|&cell| analysis.chances[cell] == Some(1.0)));
                assert!(step.safe.iter().all(|&cell| analysis.chances[cell] == Some(0.0)));
                if let Reason::Pair { .. } = step.reason {
                    for &number in &step.because {
                        let needs = usize::from(known.needs(number).unwrap());
                        assert!(
                            0 < needs && needs < known.undecided_around(number).len(),
                            "one would do"
                        );
                    }
                }
                if step.reason == Reason::Many || step.uses_counter() {
                    let left = mines - known.mines.len();
                    let kind = match Argument::of(step, &known).expect("an argument") {
                        Argument::Regions(numbers) => {
                            assert_eq!(
                                numbers
                                    .iter()
                                    .map(|&it| usize::from(known.needs(it).unwrap()))
                                    .sum::<usize>(),
                                left
                            );
                            "regions"
                        }
                        Argument::Refutation(refutation) => {
                            check(&refutation, &known, left);
                            "refutation"
                        }
                    };
                    *met.entry(kind).or_default() += 1;
                }
                *met.entry(step.pattern.map_or("none", Pattern::key)).or_default() += 1;
                known.learn(step);
            }
        }
    }
    assert_eq!(met.len(), 10, "every argument and every pattern should come up: {met:?}");
}
