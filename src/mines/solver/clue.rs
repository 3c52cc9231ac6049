//! What one number asks for.

use tinyvec::ArrayVec;

/// A cell's place in a grid with a margin, so that finding neighbours needs no test for the edge.
pub type Spot = u32;

/// A list as short as a cell's neighbours. It is `Copy`, and needs no allocation.
pub type Few = ArrayVec<[u32; 8]>;

/// A number's undecided neighbours, and the mines among them.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub at: Spot,
    pub mines: i8,
    pub cells: Few,
}
