//! Cutting small positions out of games, in which one pattern is the way on and nothing else is.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::drill::{Drill, DrillTask};
use super::finder::{FEWEST_COVERED, Finder, safe_cells};
use super::practice::turned;
use super::topic::Topic;
use crate::mines::review::{Cause, Reviewer};
use crate::mines::solver::{Pattern, PatternName, Proof, Step, Survey};
use crate::mines::{Action, FirstClick, Kind, Layout, Minesweeper, Position, Setup, Spec, Tile};
use crate::puzzle::{Cell, Grid, Job, Record, Rng, Rules, Size};

/// Just wide enough for a 1-2-2-1. A square keeps its place on the screen however it is turned.
const SIDE: u16 = 6;
const CUT: Size = Size::new(SIDE, SIDE);
/// The random games have the density of Expert.
const RANDOM_SIZE: Size = Size::new(10, 10);
const RANDOM_MINES: usize = 21;
/// Positions are drawn from this many of the slowest, so that one run is not like the last.
const SLOWEST: usize = 30;

pub struct Cut {
    pub drill: Drill,
    /// It comes from one of the player's games.
    pub is_own: bool,
}

/// A move at which the player needed the pattern.
struct Sighting {
    game: usize,
    action: usize,
    cell: Cell,
    extra_ms: i32,
}

/// Takes the places where the player was slowest first, and makes up the count from random games.
pub struct Cutter {
    pattern: Pattern,
    count: usize,
    games: Vec<Record<Minesweeper>>,
    reviewed: usize,
    /// The next to try is the last.
    sightings: Vec<Sighting>,
    cuts: Vec<Cut>,
    rng: Rng,
}

impl Cutter {
    pub fn new(pattern: Pattern, count: usize, games: Vec<Record<Minesweeper>>, seed: u64) -> Self {
        let rng = Rng::from_number(seed);
        Self { pattern, count, games, reviewed: 0, sightings: Vec::new(), cuts: Vec::new(), rng }
    }

    fn review_next_game(&mut self) {
        let game = self.reviewed;
        let delays = Reviewer::quick(self.games[game].clone()).delays;
        for delay in delays.iter().filter(|it| it.cause == Cause::Pattern(self.pattern)) {
            let (action, cell, extra_ms) = (delay.action, delay.cell, delay.extra_ms);
            self.sightings.push(Sighting { game, action, cell, extra_ms });
        }
        self.reviewed += 1;
        if self.reviewed == self.games.len() {
            self.sightings.sort_by_key(|it| Reverse(it.extra_ms));
            let slowest = SLOWEST.min(self.sightings.len());
            self.rng.shuffle(&mut self.sightings[..slowest]);
            self.sightings.reverse();
        }
    }

    fn cut_own(&mut self, Sighting { game, action, cell, .. }: Sighting) -> Option<Drill> {
        let record = &self.games[game];
        let (layout, game) = (record.setup.layout()?, record.state_after(action).ok()?);
        let pairs = Survey::of(game.tiles(), layout.spec().mines()).pairs;
        let distance = |step: &&Step| step.because.iter().map(|it| it.steps_to(cell)).min();
        let found = pairs.iter().filter(|step| step.pattern == Some(self.pattern));
        let step = found.min_by_key(distance).filter(|step| distance(step) <= Some(2))?;
        cut_around(step, layout, game.tiles(), &mut self.rng)
    }

    /// One try, which may come to nothing.
    fn cut_random(&mut self) -> Option<Drill> {
        match self.pattern.name {
            PatternName::MineCount => {
                let drill = Finder::new(Topic::Counting, self.rng.bits()).advance()?;
                let DrillTask::Open(proofs) = drill.task else { return None };
                Some(Drill { task: DrillTask::Decide(proofs), ..drill })
            }
            PatternName::OneTwo | PatternName::OneTwoOne | PatternName::OneTwoTwoOne => {
                self.cut_random_wall()
            }
            _ => self.cut_random_game(),
        }
    }

    /// The patterns with a 2 need a straight wall, which a random game seldom has.
    fn cut_random_wall(&mut self) -> Option<Drill> {
        let (wall, rng) = (1 + self.rng.below(3) as u16, &mut self.rng);
        let is_mine = |cell: Cell| rng.below(if cell.y <= wall { 3 } else { 10 }) == 0;
        let layout = Layout::new(Grid::from_fn(CUT, is_mine)).ok()?;
        let mut game = Minesweeper::start(&Setup::laid(layout.clone(), Kind::Known));
        open_all(&mut game, CUT.cells().filter(|&cell| cell.y > wall && !layout.is_mine(cell)));
        let pairs = Survey::of(game.tiles(), layout.spec().mines()).pairs;
        let step = pairs.iter().find(|step| step.pattern == Some(self.pattern))?;
        cut_around(step, &layout, game.tiles(), rng)
    }

    fn cut_random_game(&mut self) -> Option<Drill> {
        let (spec, rng) = (Spec::new(RANDOM_SIZE, RANDOM_MINES).ok()?, &mut self.rng);
        let start = RANDOM_SIZE.cell(rng.below(RANDOM_SIZE.area()));
        let layout = Layout::random(spec, start, FirstClick::Opening, rng);
        let mut game = Minesweeper::start(&Setup::laid(layout.clone(), Kind::Known));
        while !game.is_over() {
            let Survey { satisfied, pairs, .. } = Survey::of(game.tiles(), RANDOM_MINES);
            let mut found = pairs.iter().filter(|step| step.pattern == Some(self.pattern));
            if let Some(drill) = found.find_map(|it| cut_around(it, &layout, game.tiles(), rng)) {
                return Some(drill);
            }
            let mut next = safe_cells(if satisfied.is_empty() { &pairs } else { &satisfied });
            if next.is_empty() {
                let is_lucky =
                    |&cell: &Cell| game.tiles()[cell].can_open() && !layout.is_mine(cell);
                next.push(rng.pick(&Vec::from_iter(RANDOM_SIZE.cells().filter(is_lucky)))?);
            }
            open_all(&mut game, next);
        }
        None
    }
}

impl Job for Cutter {
    type Output = Vec<Cut>;

    fn advance(&mut self) -> Option<Vec<Cut>> {
        // A count of the mines takes the whole board, so it cannot be cut out of a game.
        if self.reviewed < self.games.len() && self.pattern.name != PatternName::MineCount {
            self.review_next_game();
            return None;
        }
        let (drill, is_own) = match self.sightings.pop() {
            Some(sighting) => (self.cut_own(sighting)?, true),
            None => (self.cut_random()?, false),
        };
        self.cuts.push(Cut { drill, is_own });
        (self.cuts.len() >= self.count).then(|| std::mem::take(&mut self.cuts))
    }
}

fn open_all(game: &mut Minesweeper, cells: impl IntoIterator<Item = Cell>) {
    for cell in cells {
        // Only a game that is over refuses.
        game.play(0, &Action::Open(cell)).ok();
    }
}

/// Tries each square that holds the step's numbers with their neighbours, turned at random. A square
/// keeps only the mines inside it, so the numbers along its edge may fall.
fn cut_around(step: &Step, layout: &Layout, position: &Position, rng: &mut Rng) -> Option<Drill> {
    let (size, numbers) = (position.size(), &step.pattern_numbers);
    let needed: Vec<Cell> = numbers.iter().flat_map(|&number| size.around(number)).collect();
    let starts = |along: fn(&Cell) -> u16, length: u16| {
        let (first, last) = (needed.iter().map(along).min()?, needed.iter().map(along).max()?);
        Some((last + 1).saturating_sub(SIDE)..=first.min(length.checked_sub(SIDE)?))
    };
    let (columns, rows) = (starts(|it| it.x, size.width)?, starts(|it| it.y, size.height)?);
    let mut corners = Vec::from_iter(columns.flat_map(|x| rows.clone().map(move |y| (x, y))));
    rng.shuffle(&mut corners);
    let symmetry = rng.bits();
    corners.into_iter().find_map(|(x, y)| {
        let source = |cell| {
            let inside = turned(cell, CUT, symmetry);
            Cell::new(x + inside.x, y + inside.y)
        };
        let cut = Layout::new(Grid::from_fn(CUT, |cell| layout.is_mine(source(cell)))).ok()?;
        let mut game = Minesweeper::start(&Setup::laid(cut.clone(), Kind::Known));
        open_all(&mut game, CUT.cells().filter(|&cell| position[source(cell)].is_open()));
        let numbers = CUT.cells().filter(|&cell| numbers.contains(&source(cell))).collect();
        isolate(step.pattern?, &numbers, &cut, game)
    })
}

/// Plays every other way on, and gives the drill if the pattern at these numbers outlasts them.
fn isolate(
    pattern: Pattern,
    numbers: &BTreeSet<Cell>,
    layout: &Layout,
    mut game: Minesweeper,
) -> Option<Drill> {
    let mines = layout.spec().mines();
    let (obvious, wanted) = loop {
        let Survey { all_mines, satisfied, pairs } = Survey::of(game.tiles(), mines);
        let (wanted, others): (Vec<_>, _) =
            pairs.into_iter().partition(|step| step.pattern == Some(pattern));
        let next = safe_cells(if satisfied.is_empty() { &others } else { &satisfied });
        if next.is_empty() || game.is_over() {
            break others.is_empty().then_some((all_mines, wanted))?;
        }
        open_all(&mut game, next);
    };
    let is_the_one = |step: &&Step| BTreeSet::from_iter(step.pattern_numbers.clone()) == *numbers;
    let numbers = &wanted.iter().find(is_the_one)?.pattern_numbers;
    let mut position = game.tiles().clone();
    for &mine in obvious.iter().flat_map(|step| &step.mines) {
        position[mine] = Tile::Flag;
    }
    let mut proofs = Proof::all_from(&position, mines, numbers);
    proofs.retain(|proof| position[proof.cell].can_open());
    proofs.sort_by_key(|proof| (proof.is_mine, proof.steps.len()));
    // Players who use no flags must have a move too.
    let has_safe_cell = proofs.first().is_some_and(|proof| !proof.is_mine);
    let is_open_question = position.count(|tile| tile.can_open()) >= FEWEST_COVERED
        && position.count(|&tile| tile == Tile::Flag) < mines;
    (has_safe_cell && is_open_question)
        .then(|| Drill::new(layout, &position, DrillTask::Decide(proofs)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::lessons::{DRILLED, DrillVerdict};
    use crate::puzzle::Session;

    #[test]
    fn in_each_cut_the_pattern_is_the_only_way_on_and_any_proven_move_is_right() {
        for pattern in DRILLED {
            for Cut { drill, is_own } in Cutter::new(pattern, 2, Vec::new(), 1).finish() {
                let (game, rows) = (&drill.game, drill.game.rows());
                let Survey { satisfied, pairs, .. } = Survey::of(game.tiles(), game.spec().mines());
                assert!(!is_own && satisfied.is_empty(), "{rows:?}");
                assert!(pairs.iter().all(|step| step.pattern == Some(pattern)), "{rows:?}");
                assert_eq!(pairs.is_empty(), pattern.name == PatternName::MineCount);
                let analysis = game.analyse(None).unwrap();
                assert_eq!(analysis.chances[drill.answers(&analysis)[0]], Some(0.0));
                for (cell, _) in game.tiles().iter().filter(|(_, tile)| tile.can_open()) {
                    let solves =
                        |action| drill.clone().answer(action) == DrillVerdict::Solved(cell);
                    let chance = analysis.chances[cell].unwrap();
                    assert_eq!(solves(Action::Open(cell)), chance == 0.0, "{cell} in {rows:?}");
                    assert_eq!(solves(Action::Flag(cell)), chance == 1.0, "{cell} in {rows:?}");
                }
            }
        }
    }

    /// Opens one safe cell at a time, the easiest first, for as long as there is one.
    fn played_by_logic(seed: u64) -> Record<Minesweeper> {
        let (spec, start) = (Spec::new(Size::new(16, 12), 38).unwrap(), Cell::new(8, 6));
        let layout = Layout::random(spec, start, FirstClick::Opening, &mut Rng::from_number(seed));
        let mut session = Session::<Minesweeper>::new(Setup::laid(layout, Kind::Known));
        for time in (0..).step_by(300) {
            let Survey { satisfied, pairs, .. } = Survey::of(session.state().tiles(), 38);
            let next = satisfied.iter().chain(&pairs).find_map(|step| step.safe.first());
            if next.is_none_or(|&cell| session.play(time, Action::Open(cell)).is_err()) {
                break;
            }
        }
        session.record().clone()
    }

    #[test]
    fn the_players_own_positions_come_first_and_random_ones_make_up_the_count() {
        let games = (0..6).map(played_by_logic).collect();
        let pattern = Pattern { name: PatternName::OneOne, is_reduced: true };
        let cuts = Cutter::new(pattern, 20, games, 1).finish();
        assert_eq!(cuts.len(), 20);
        assert!(cuts[0].is_own && !cuts[19].is_own && cuts.is_sorted_by_key(|it| !it.is_own));
    }
}
