//! Where a player could have saved clicks, by what they could see at the time.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::mines::solver::Tracker;
use crate::mines::{Action, Event, Minesweeper, Status, Tile};
use crate::puzzle::{Budget, Cell, Grid, Record, Rules};

/// More would not be remembered.
const MOST_SAVINGS: usize = 3;
/// Unused flags are one place if each is this near to the one before, in cells.
const NEAR: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SavingKind {
    /// The cells were opened one by one, where the flags and a chord on this number would have done.
    MissedChord(Cell),
    /// The flags served only the chord on this number, which opened just the cells.
    CostlyChord(Cell),
    /// No chord used the flags.
    UnusedFlags,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saving {
    pub kind: SavingKind,
    /// How many actions lead to the position that shows it.
    pub played: usize,
    pub flags: Vec<Cell>,
    pub cells: Vec<Cell>,
}

impl Saving {
    pub fn number(&self) -> Option<Cell> {
        match self.kind {
            SavingKind::MissedChord(number) | SavingKind::CostlyChord(number) => Some(number),
            SavingKind::UnusedFlags => None,
        }
    }

    /// How many clicks the better way saves.
    pub fn clicks(&self) -> usize {
        let (flags, cells) = (self.flags.len(), self.cells.len());
        match self.kind {
            SavingKind::MissedChord(_) => cells.saturating_sub(flags + 1),
            SavingKind::CostlyChord(_) => (flags + 1).saturating_sub(cells),
            SavingKind::UnusedFlags => flags,
        }
    }
}

/// The few places that would have saved most, the best first. No two share a cell to open.
pub fn savings(record: &Record<Minesweeper>) -> Vec<Saving> {
    let habits = Habits::of(record);
    let mut all = missed_chords(record, &habits.clicked);
    // In a game that was cut short, any flag might yet have paid.
    if habits.won {
        all.extend(habits.costly_chords().chain(habits.unused_flags()));
    }
    all.retain(|saving| saving.clicks() > 0);
    all.sort_by_key(|saving| (Reverse(saving.clicks()), saving.number().is_none(), saving.played));
    let mut best: Vec<Saving> = Vec::new();
    for saving in all {
        let is_told = |cell| best.iter().any(|other| other.cells.contains(cell));
        if best.len() < MOST_SAVINGS && !saving.cells.iter().any(is_told) {
            best.push(saving);
        }
    }
    best
}

/// What came of a game's clicks.
struct Habits {
    won: bool,
    /// The safe cells that took a click of their own.
    clicked: Grid<bool>,
    /// The flags that the player left standing.
    flags: BTreeMap<Cell, Flag>,
    /// Each chord that opened something, with every flag around it.
    chords: Vec<Saving>,
}

struct Flag {
    /// How many actions had been played once it stood.
    played: usize,
    chords: usize,
}

impl Habits {
    fn of(record: &Record<Minesweeper>) -> Self {
        let (mut game, size) = (Minesweeper::start(&record.setup), record.setup.spec().size());
        let mut clicked = Grid::filled(size, false);
        let (mut flags, mut chords) = (BTreeMap::new(), Vec::new());
        for (played, action) in record.actions.iter().map(|it| it.action).enumerate() {
            let cells = game.would_open(action);
            let Ok(events) = record.step(&mut game, played) else { break };
            match (action, events.first()) {
                _ if game.status() == Status::Lost => {}
                (Action::Open(cell), Some(_)) => clicked[cell] = true,
                (_, Some(&Event::Unflagged(cell))) => _ = flags.remove(&cell),
                (Action::Flag(cell), Some(_)) => {
                    flags.insert(cell, Flag { played: played + 1, chords: 0 });
                }
                (Action::Chord(number), Some(_)) => {
                    let mut used = Vec::new();
                    for near in size.around(number) {
                        let Some(flag) = flags.get_mut(&near) else { continue };
                        flag.chords += 1;
                        used.push(near);
                    }
                    let kind = SavingKind::CostlyChord(number);
                    chords.push(Saving { kind, played, flags: used, cells });
                }
                _ => {}
            }
        }
        Self { won: game.status() == Status::Won, clicked, flags, chords }
    }

    fn costly_chords(&self) -> impl Iterator<Item = Saving> {
        self.chords.iter().cloned().map(|mut chord| {
            chord.flags.retain(|cell| self.flags.get(cell).is_some_and(|flag| flag.chords == 1));
            chord
        })
    }

    fn unused_flags(&self) -> Vec<Saving> {
        let unused = self.flags.iter().filter(|(_, flag)| flag.chords == 0);
        let mut unused: Vec<_> = unused.map(|(&cell, flag)| (flag.played, cell)).collect();
        unused.sort_unstable();
        let place = |run: &[(usize, Cell)]| Saving {
            kind: SavingKind::UnusedFlags,
            played: run[run.len() - 1].0,
            flags: run.iter().map(|&(_, cell)| cell).collect(),
            cells: Vec::new(),
        };
        unused.chunk_by(|one, next| one.1.steps_to(next.1) <= NEAR).map(place).collect()
    }
}

/// Looks at the numbers beside each cell as the player opens it.
fn missed_chords(record: &Record<Minesweeper>, clicked: &Grid<bool>) -> Vec<Saving> {
    let (mut game, spec) = (Minesweeper::start(&record.setup), record.setup.spec());
    // With no budget it proves only what one number or two show, as a player does at a glance.
    let mut tracker = Tracker::new(spec, Budget(0));
    let mut unseen: Vec<Cell> = spec.size().cells().collect();
    let mut missed = Vec::new();
    for (played, action) in record.actions.iter().map(|it| it.action).enumerate() {
        for cell in unseen.drain(..) {
            if let Tile::Open(number) = game.tiles()[cell] {
                tracker.see(cell, number);
            }
        }
        if let (Action::Open(_), &[cell]) = (action, &game.would_open(action)[..]) {
            for number in spec.size().around(cell) {
                missed.extend(chord_on(number, played, &game, clicked, &mut tracker));
            }
        }
        let Ok(events) = record.step(&mut game, played) else { break };
        // What a losing move opened is covered again if the game goes on.
        if game.status() == Status::Playing {
            unseen.extend(events.iter().filter_map(|event| match *event {
                Event::Opened(cell) => Some(cell),
                _ => None,
            }));
        }
    }
    missed
}

/// `None` unless the number's mines are all proven, and no other cell beside it has a flag.
fn chord_on(
    number: Cell,
    played: usize,
    game: &Minesweeper,
    clicked: &Grid<bool>,
    tracker: &mut Tracker,
) -> Option<Saving> {
    let tiles = game.tiles();
    let Tile::Open(count) = tiles[number] else { return None };
    let covered = tiles.size().around(number).filter(|&near| !tiles[near].is_open());
    let (mut flags, mut cells): (Vec<Cell>, Vec<Cell>) =
        covered.partition(|&near| tracker.risk(near) == Some(1.0));
    if flags.len() != usize::from(count) || cells.iter().any(|&cell| tiles[cell] == Tile::Flag) {
        return None;
    }
    flags.retain(|&mine| tiles[mine] != Tile::Flag);
    cells.retain(|&cell| clicked[cell]);
    Some(Saving { kind: SavingKind::MissedChord(number), played, flags, cells })
}
