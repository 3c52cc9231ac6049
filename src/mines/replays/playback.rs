//! Playing a replay's mouse events through our rules, to make a record and a pointer trail.

use super::error::ReplayFault;
use super::mouse::{ClickEffect, Mouse, MouseInput, PointerTarget};
use super::recording::{Clicks, Format, Recording, TrailPoint};
use crate::mines::{Action, Kind, Layout, Minesweeper, Setup, Spec, Status, Tile};
use crate::puzzle::{Cell, Grid, MOST_ACTIONS, Millis, Rules, Session};

/// Enough for hours of movement. Beyond it the trail keeps only clicks, which bounds its memory.
const MOST_MOVES: usize = 1_000_000;
/// Some programs stamp an event a few milliseconds earlier than the one before. A click that goes
/// back by more than this is damage.
const MOST_JITTER: i64 = 50;
/// EVF and RMV number their modes alike. The later ones have recursive chords or flags.
const LAST_PLAIN_MODE: u16 = 10;

pub fn check_mode(mode: u16) -> Result<(), ReplayFault> {
    if mode <= LAST_PLAIN_MODE { Ok(()) } else { Err(ReplayFault::Mode(mode)) }
}

/// The layout with these mines. Fails unless there are as many as `spec` says.
pub fn layout_with_mines(
    spec: Spec,
    places: impl IntoIterator<Item = Cell>,
) -> Result<Layout, ReplayFault> {
    let mut mines = Grid::filled(spec.size(), false);
    for cell in places {
        mines[spec.size().check(cell).map_err(|_| ReplayFault::OffBoard)?] = true;
    }
    match mines.count(|&mine| mine) {
        found if found == spec.mines() => Ok(Layout::new(mines)?),
        found => Err(ReplayFault::MineCount { said: spec.mines(), found }),
    }
}

/// The pointer at some moment: on the file's own clock, and in pixels from the board's corner.
#[derive(Clone, Copy, Default)]
pub struct PointerSample {
    pub ms: i64,
    pub x: i64,
    pub y: i64,
}

pub struct Playback {
    /// Whether a right click turns a flag into a question mark.
    pub question_marks: bool,
    /// Whether a left click on a number chords.
    pub left_chords: bool,
    pub player: Option<String>,
    /// When the game began, as in [`Recording::started`].
    pub date: Option<i64>,
    session: Session<Minesweeper>,
    cell_pixels: u16,
    mouse: Mouse,
    trail: Vec<TrailPoint>,
    /// The file's time at the first opening, from which the game's clock runs.
    started: Option<i64>,
    /// The latest time so far, on the game's clock.
    now: Millis,
}

impl Playback {
    pub fn new(layout: Layout, cell_pixels: u16) -> Result<Self, ReplayFault> {
        if cell_pixels == 0 {
            return Err(ReplayFault::CellSize);
        }
        Ok(Self {
            question_marks: false,
            left_chords: false,
            player: None,
            date: None,
            session: Session::new(Setup::laid(layout, Kind::Known)),
            cell_pixels,
            mouse: Mouse::default(),
            trail: Vec::new(),
            started: None,
            now: 0,
        })
    }

    pub fn game(&self) -> &Minesweeper {
        self.session.state()
    }

    /// Whatever comes after the game's end is ignored.
    pub fn feed(&mut self, input: MouseInput, pointer: PointerSample) -> Result<(), ReplayFault> {
        if self.game().is_over() {
            return Ok(());
        }
        let time = self.started.map_or(0, |started| pointer.ms - started);
        if input != MouseInput::Move && time < i64::from(self.now) - MOST_JITTER {
            return Err(ReplayFault::Time);
        }
        let time = Millis::try_from(time.max(0)).map_err(|_| ReplayFault::Time)?;
        self.now = self.now.max(time);
        let cell = self.cell_at(pointer);
        let target = match cell {
            Some(cell) if self.game().tiles()[cell].is_open() => PointerTarget::Open,
            Some(_) => PointerTarget::Covered,
            None => PointerTarget::Nothing,
        };
        let counted = self.mouse.clicks;
        let click = self.mouse.feed(input, target);
        // Before the start, a click beside the board is no part of the game.
        if self.started.is_none() && cell.is_none() {
            self.mouse.clicks = counted;
        }
        if cell.is_some() && (click.is_some() || self.trail.len() < MOST_MOVES) {
            self.extend_trail(pointer);
        }
        if let Some((click, cell)) = click.zip(cell) {
            self.click(time, click, cell)?;
        }
        if self.game().status() != Status::Ready {
            self.started.get_or_insert(pointer.ms);
        }
        Ok(())
    }

    /// A flag that was set before the file's events begin.
    pub fn preflag(&mut self, cell: Option<Cell>) -> Result<(), ReplayFault> {
        let size = self.game().spec().size();
        let cell = cell.filter(|&cell| size.contains(cell)).ok_or(ReplayFault::OffBoard)?;
        if self.game().is_over() || !self.game().tiles()[cell].can_open() {
            return Ok(());
        }
        self.mouse.clicks.right += 1;
        self.play(self.now, Action::Flag(cell))
    }

    pub fn cell_at(&self, pointer: PointerSample) -> Option<Cell> {
        let place = |pixels: i64| u16::try_from(pixels.div_euclid(self.cell_pixels.into())).ok();
        let cell = Cell::new(place(pointer.x)?, place(pointer.y)?);
        self.game().spec().size().contains(cell).then_some(cell)
    }

    pub fn finish(self, format: Format) -> Result<Recording, ReplayFault> {
        self.started.ok_or(ReplayFault::NoOpening)?;
        let record = self.session.record().clone();
        Ok(Recording {
            format,
            record,
            trail: self.trail,
            clicks: Some(self.mouse.clicks),
            player: self.player,
            started: self.date,
        })
    }

    /// Keeps one point for each millisecond. The clock is 0 until the start, so only the last point
    /// before it is kept.
    fn extend_trail(&mut self, pointer: PointerSample) {
        let cells = |pixels: i64| (pixels as f32 + 0.5) / f32::from(self.cell_pixels);
        self.trail.pop_if(|last| last.at == self.now);
        self.trail.push(TrailPoint { at: self.now, x: cells(pointer.x), y: cells(pointer.y) });
    }

    fn click(&mut self, at: Millis, click: ClickEffect, cell: Cell) -> Result<(), ReplayFault> {
        let tile = self.game().tiles()[cell];
        self.play(
            at,
            match (click, tile) {
                (ClickEffect::Open, Tile::Open(_)) if self.left_chords => Action::Chord(cell),
                (ClickEffect::Open, _) => Action::Open(cell),
                (ClickEffect::Chord, _) => Action::Chord(cell),
                (ClickEffect::Mark, Tile::Flag) if self.question_marks => Action::Question(cell),
                (ClickEffect::Mark, Tile::Question) => Action::Question(cell),
                (ClickEffect::Mark, _) => Action::Flag(cell),
            },
        )?;
        // Taking the last flag off an unopened board starts the count again, as in ms_toollib.
        let has_no_flags = self.game().mines_left() == self.game().spec().mines() as i32;
        if self.started.is_none() && tile == Tile::Flag && has_no_flags {
            self.mouse.clicks = Clicks::default();
        }
        Ok(())
    }

    fn play(&mut self, at: Millis, action: Action) -> Result<(), ReplayFault> {
        if self.session.record().actions.len() == MOST_ACTIONS as usize {
            return Err(ReplayFault::TooLong);
        }
        let at = at.max(self.session.record().duration());
        // The game is on and the cell is on the board, so only the time could be refused.
        self.session.play(at, action).map(drop).map_err(|_| ReplayFault::Time)
    }
}
