//! What the solver knows of each cell, and the local rules: those that use one number or two.

use tinyvec::ArrayVec;

use crate::mines::{Position, Spec, Tile};
use crate::puzzle::{Cell, Size};

/// A cell's index in a `Field`. The grid has a margin, so finding neighbours needs no edge test.
pub type Spot = u32;

/// A list of up to eight cells or indices. It is `Copy`, and needs no allocation.
pub type SmallList = ArrayVec<[u32; 8]>;

const MARGIN: u32 = 2;
/// The offsets of the neighbours, in reading order. Bit `n` of a mask stands for neighbour `n`, and
/// the opposite of neighbour `n` is neighbour `7 - n`.
const AROUND: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// For each cell of the 5x5 around a number, the neighbours that the two have in common.
const SHARED: [u8; 25] = {
    let (mut shared, mut index) = ([0; 25], 0);
    while index < 25 * 8 {
        let (place, (x, y)) = (index / 8, AROUND[index % 8]);
        if (place as i32 % 5 - 2 - x).abs() <= 1 && (place as i32 / 5 - 2 - y).abs() <= 1 {
            shared[place] |= 1 << (index % 8);
        }
        index += 1;
    }
    shared
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Undecided,
    Mine,
    /// Proven safe, but not opened yet. The cells of the margin have this mark too.
    Safe,
    Open,
}

#[derive(Clone, Copy)]
struct CellState {
    mark: Mark,
    /// A bit for each undecided neighbour.
    undecided: u8,
    /// The cell's number, if it is open, less the mines known around it.
    needs: i8,
    in_pair_queue: bool,
}

impl CellState {
    fn is_clue(self) -> bool {
        self.mark == Mark::Open && self.undecided != 0
    }

    /// Whether the number alone decides its neighbours: they are all safe, or all mines.
    fn is_decisive(self) -> bool {
        self.needs == 0 || self.needs == self.undecided.count_ones() as i8
    }
}

/// A number's undecided neighbours, and the mines among them.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub at: Spot,
    pub mines: i8,
    pub cells: SmallList,
}

/// Some neighbours of a number, a bit for each.
#[derive(Clone, Copy, Debug)]
pub struct NeighbourMask {
    pub number: Spot,
    pub cells: u8,
}

/// What a local rule concludes. It used two numbers if `mines` and `safe` name different ones.
#[derive(Clone, Copy, Debug)]
pub struct Deduction {
    pub mines: NeighbourMask,
    pub safe: NeighbourMask,
}

/// A board as the solver knows it. Changing a cell queues the numbers around it, so that the rules
/// never scan the whole board.
#[derive(Clone)]
pub struct Field {
    size: Size,
    offsets: [i32; 8],
    states: Vec<CellState>,
    /// Numbers that decided all their neighbours when they were queued.
    single_queue: Vec<Spot>,
    /// Numbers that have changed but decide nothing alone, to be compared with the numbers nearby.
    pair_queue: Vec<Spot>,
    undecided: usize,
    mines_left: isize,
}

impl Field {
    pub fn new(spec: Spec) -> Self {
        Self::covered(spec.size(), spec.mines())
    }

    fn covered(size: Size, mines: usize) -> Self {
        let [stride, rows] = [size.width, size.height].map(|side| u32::from(side) + 2 * MARGIN);
        let margin = CellState { mark: Mark::Safe, undecided: 0, needs: 0, in_pair_queue: false };
        let mut field = Self {
            size,
            offsets: AROUND.map(|(x, y)| x + y * stride as i32),
            states: vec![margin; (stride * rows) as usize],
            single_queue: Vec::new(),
            pair_queue: Vec::new(),
            undecided: size.area(),
            mines_left: mines as isize,
        };
        for cell in size.cells() {
            let if_outside = |outside: bool, neighbours: u8| if outside { neighbours } else { 0 };
            let off_board = if_outside(cell.y == 0, 0b0000_0111)
                | if_outside(cell.x == 0, 0b0010_1001)
                | if_outside(cell.x + 1 == size.width, 0b1001_0100)
                | if_outside(cell.y + 1 == size.height, 0b1110_0000);
            *field.state_mut(field.spot(cell)) =
                CellState { mark: Mark::Undecided, undecided: !off_board, ..margin };
        }
        field
    }

    /// Flags count as covered.
    pub fn of(position: &Position, mines: usize) -> Self {
        let mut field = Self::covered(position.size(), mines);
        for (cell, &tile) in position.iter() {
            match tile {
                Tile::Open(number) => field.open(field.spot(cell), number),
                Tile::Mine => field.decide(field.spot(cell), Mark::Mine),
                _ => {}
            }
        }
        field
    }

    fn stride(&self) -> u32 {
        u32::from(self.size.width) + 2 * MARGIN
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        (u32::from(cell.y) + MARGIN) * self.stride() + u32::from(cell.x) + MARGIN
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot % self.stride() - MARGIN) as u16, (spot / self.stride() - MARGIN) as u16)
    }

    pub fn is_on_board(&self, spot: Spot) -> bool {
        let (x, y) = (spot % self.stride(), spot / self.stride());
        x >= MARGIN && y >= MARGIN && self.size.contains(self.cell(spot))
    }

    /// One more than the highest spot.
    pub fn spot_count(&self) -> usize {
        self.states.len()
    }

    fn state(&self, spot: Spot) -> CellState {
        self.states[spot as usize]
    }

    fn state_mut(&mut self, spot: Spot) -> &mut CellState {
        &mut self.states[spot as usize]
    }

    pub fn mark(&self, spot: Spot) -> Mark {
        self.state(spot).mark
    }

    pub fn undecided(&self) -> usize {
        self.undecided
    }

    /// Below zero in a position that no layout fits.
    pub fn mines_left(&self) -> isize {
        self.mines_left
    }

    /// Whether the undecided cells are all safe, or all mines.
    pub fn is_settled(&self) -> bool {
        self.mines_left == 0 || self.mines_left == self.undecided as isize
    }

    pub fn around(&self, spot: Spot) -> [Spot; 8] {
        self.offsets.map(|offset| spot.wrapping_add_signed(offset))
    }

    /// The result must be on the board, or in its margin of two cells.
    pub fn shifted(&self, spot: Spot, (x, y): (i32, i32)) -> Spot {
        spot.wrapping_add_signed(x + y * self.stride() as i32)
    }

    pub fn spots_in(
        &self,
        NeighbourMask { number, mut cells }: NeighbourMask,
    ) -> impl Iterator<Item = Spot> + use<> {
        let offsets = self.offsets;
        std::iter::from_fn(move || {
            let offset = offsets.get(cells.trailing_zeros() as usize)?;
            cells &= cells - 1;
            Some(number.wrapping_add_signed(*offset))
        })
    }

    pub fn undecided_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.spots_in(NeighbourMask { number: spot, cells: self.state(spot).undecided })
    }

    /// A bit for each undecided neighbour.
    pub fn undecided_mask(&self, spot: Spot) -> u8 {
        self.state(spot).undecided
    }

    pub fn count_undecided_around(&self, spot: Spot) -> u32 {
        self.undecided_mask(spot).count_ones()
    }

    /// Finds the numbers whose undecided neighbours, apart from `spot`, all touch `spot`. Gives
    /// those neighbours for each number, as a mask around `spot`.
    pub fn numbers_within(&self, spot: Spot) -> impl Iterator<Item = u8> {
        let (own, around) = (self.undecided_mask(spot), self.around(spot));
        (0..25).filter_map(move |place: usize| {
            let number = self.shifted(spot, (place as i32 % 5 - 2, place as i32 / 5 - 2));
            let shared = own & SHARED[place];
            if self.mark(number) != Mark::Open || shared == 0 {
                return None;
            }
            let is_inside = |cell: Spot| cell == spot || around.contains(&cell);
            self.undecided_around(number).all(is_inside).then_some(shared)
        })
    }

    /// The cells with this mark, in reading order.
    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Spot> {
        (0..).zip(&self.states).filter(move |(_, state)| state.mark == mark).map(|(spot, _)| spot)
    }

    pub fn clue(&self, at: Spot) -> Clue {
        Clue { at, mines: self.state(at).needs, cells: self.undecided_around(at).collect() }
    }

    /// The numbers that still have undecided neighbours or the wrong count of mines.
    pub fn clues(&self) -> Vec<Clue> {
        let is_unfinished = |state: &CellState| {
            state.mark == Mark::Open && (state.undecided != 0 || state.needs != 0)
        };
        (0..)
            .zip(&self.states)
            .filter(|(_, state)| is_unfinished(state))
            .map(|(at, _)| self.clue(at))
            .collect()
    }

    pub fn decide(&mut self, spot: Spot, mark: Mark) {
        let mine = i8::from(mark == Mark::Mine);
        self.state_mut(spot).mark = mark;
        self.undecided -= 1;
        self.mines_left -= isize::from(mine);
        for (direction, near) in self.around(spot).into_iter().enumerate() {
            let state = self.state_mut(near);
            state.undecided &= !(0x80 >> direction);
            state.needs -= mine;
            self.enqueue(near);
        }
    }

    pub fn open(&mut self, spot: Spot, number: u8) {
        self.decide(spot, Mark::Open);
        self.state_mut(spot).needs += number as i8;
        self.enqueue(spot);
    }

    /// Opens a cell that is undecided, or was proven safe.
    pub fn reveal(&mut self, spot: Spot, number: u8) {
        if self.mark(spot) == Mark::Safe {
            self.undecide(spot);
        }
        self.open(spot, number);
    }

    /// Marks an undecided or safe cell as open without giving its number. The local rules must not
    /// be used afterwards, since they would read a wrong number.
    pub fn open_without_number(&mut self, spot: Spot) {
        match self.mark(spot) {
            Mark::Undecided => self.decide(spot, Mark::Open),
            _ => self.state_mut(spot).mark = Mark::Open,
        }
    }

    /// Undoes `decide` or `open`.
    pub fn undecide(&mut self, spot: Spot) {
        let mine = i8::from(self.mark(spot) == Mark::Mine);
        let mut known = 0;
        for (direction, near) in self.around(spot).into_iter().enumerate() {
            let state = self.state_mut(near);
            state.undecided |= 0x80 >> direction;
            state.needs += mine;
            known += i8::from(state.mark == Mark::Mine);
            self.enqueue(near);
        }
        let state = self.state_mut(spot);
        state.mark = Mark::Undecided;
        state.needs = -known;
        self.undecided += 1;
        self.mines_left += isize::from(mine);
    }

    /// Changes the open numbers around a cell, as a mine is put under it or taken away.
    pub fn renumber(&mut self, spot: Spot, change: i8) {
        for near in self.around(spot) {
            if self.mark(near) == Mark::Open {
                self.state_mut(near).needs += change;
                self.enqueue(near);
            }
        }
    }

    /// Call this only when no rule applies, as after undoing a change that was just a trial.
    pub fn clear_queues(&mut self) {
        self.single_queue.clear();
        while let Some(spot) = self.pair_queue.pop() {
            self.state_mut(spot).in_pair_queue = false;
        }
    }

    #[inline]
    fn enqueue(&mut self, spot: Spot) {
        let state = &mut self.states[spot as usize];
        if !state.is_clue() {
            return;
        }
        if state.is_decisive() {
            self.single_queue.push(spot);
        } else if !std::mem::replace(&mut state.in_pair_queue, true) {
            self.pair_queue.push(spot);
        }
    }

    /// The next deduction, by the easiest rule that gives one.
    pub fn next_deduction(&mut self) -> Option<Deduction> {
        self.next_single().or_else(|| self.next_pair())
    }

    /// The next deduction from one number. Apply it before asking for another.
    pub fn next_single(&mut self) -> Option<Deduction> {
        loop {
            let number = self.single_queue.pop()?;
            if let Some(deduction) = self.single(number) {
                return Some(deduction);
            }
        }
    }

    /// The next deduction from two numbers. Call this only when `next_single` has none.
    pub fn next_pair(&mut self) -> Option<Deduction> {
        loop {
            let number = *self.pair_queue.last()?;
            if let Some(deduction) = self.pairs_with(number).next() {
                return Some(deduction);
            }
            self.state_mut(number).in_pair_queue = false;
            self.pair_queue.pop();
        }
    }

    pub fn single(&self, number: Spot) -> Option<Deduction> {
        let state = self.state(number);
        let mines = if state.needs == 0 { 0 } else { state.undecided };
        (state.is_clue() && state.is_decisive()).then_some(Deduction {
            mines: NeighbourMask { number, cells: mines },
            safe: NeighbourMask { number, cells: state.undecided & !mines },
        })
    }

    /// The deductions from this number and another. Call the cells that only one of the two touches
    /// its own. If A needs `n` more mines than B and has `n` own cells, those are mines, and B's
    /// own cells are safe. Nothing else follows from two numbers.
    pub fn pairs_with(&self, number: Spot) -> impl Iterator<Item = Deduction> {
        let (first, stride) = (self.state(number), self.stride());
        let places = if first.is_clue() { 0..25 } else { 0..0 };
        places.filter_map(move |place: u32| {
            let other = number + place / 5 * stride + place % 5 - 2 * stride - 2;
            let (second, shared) = (self.state(other), SHARED[place as usize]);
            if second.mark != Mark::Open || first.undecided & shared == 0 {
                return None;
            }
            let own = NeighbourMask { number, cells: first.undecided & !shared };
            let theirs = NeighbourMask {
                number: other,
                cells: second.undecided & !SHARED[24 - place as usize],
            };
            match first.needs - second.needs {
                _ if own.cells | theirs.cells == 0 => None,
                more if more == own.cells.count_ones() as i8 => {
                    Some(Deduction { mines: own, safe: theirs })
                }
                more if -more == theirs.cells.count_ones() as i8 => {
                    Some(Deduction { mines: theirs, safe: own })
                }
                _ => None,
            }
        })
    }

    /// Marks the cells of a deduction. The safe ones stay unopened.
    pub fn apply(&mut self, deduction: Deduction) {
        for spot in self.spots_in(deduction.mines) {
            self.decide(spot, Mark::Mine);
        }
        for spot in self.spots_in(deduction.safe) {
            self.decide(spot, Mark::Safe);
        }
    }
}
