//! The moves of every shape of group met so far. A search meets the same few again and again.

use std::collections::HashMap;
use std::ops::Index;

use super::bits::Bits;
use super::fingerprint::Quick;
use super::geometry::Geometry;
use super::walk::{Loops, Shape, Walk};

/// Trails kept over all shapes, with the narrowest bits. This is what bounds the memory.
const ROOM: usize = 2_000_000;
/// One shape may take one part in this many of the room that is left.
const SHARES: usize = 12;
/// Enough to find some long path in any group.
const SMALLEST_SHARE: usize = 300;

pub struct Shapes<B> {
    loops: Loops,
    known: Vec<Shape<B>>,
    places: HashMap<B, usize, Quick>,
    walk: Option<Walk<B>>,
    room: usize,
    /// False once a group had too many paths to list them all.
    pub are_complete: bool,
}

impl<B: Bits> Shapes<B> {
    pub fn new(loops: Loops) -> Self {
        let (known, places) = (Vec::new(), HashMap::default());
        Self { loops, known, places, walk: None, room: ROOM / B::COST, are_complete: true }
    }

    pub fn are_full(&self) -> bool {
        self.room == 0
    }

    /// The place of the group's shape. For a new one it starts a walk: see [`Self::study`].
    pub fn find(&mut self, group: B) -> Option<usize> {
        let shape = group >> group.lowest();
        let place = self.places.get(&shape).copied();
        if place.is_none() {
            self.places.insert(shape, self.known.len());
            self.walk = Some(Walk::new(group, self.loops));
        }
        place
    }

    /// Takes a step of the walk under way, if any. Nothing may be looked up until this is false.
    pub fn study(&mut self, geometry: &Geometry<B>) -> bool {
        let Some(walk) = &mut self.walk else { return false };
        walk.step(geometry);
        let share = (self.room / SHARES).max(SMALLEST_SHARE);
        if let Some(walk) = self.walk.take_if(|walk| walk.is_complete() || walk.size() >= share) {
            self.are_complete &= walk.is_complete();
            self.room = self.room.saturating_sub(walk.size());
            self.known.push(walk.into_shape());
        }
        true
    }
}

impl<B> Index<usize> for Shapes<B> {
    type Output = Shape<B>;

    fn index(&self, place: usize) -> &Shape<B> {
        &self.known[place]
    }
}
