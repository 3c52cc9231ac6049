//! Finding the moves in one group of like dots. Paths that do the same count as one move.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Index;

use super::bits::Bits;
use super::geometry::Geometry;
use super::table::{QuickHash, fingerprint};
use crate::dots::rules::path::{SHORTEST, SMALLEST_RING};

/// Which loops are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loops {
    Barred,
    /// Those that enclose different cells.
    ByInside,
    /// The same, but each by its longest path, which scores most.
    Longest,
}

/// A move, with its cells counted from the lowest bit of its group.
#[derive(Clone, Copy)]
pub struct GroupMove<B> {
    /// A chain's dots, or the cells inside a loop.
    pub cells: B,
    pub is_loop: bool,
    pub length: u16,
    last_link: u32,
}

/// A dot of a path, and the place of the link before it.
struct Link {
    bit: u16,
    earlier: Option<u32>,
}

/// The moves in a group, wherever it stands: loops first, and then the longest.
pub struct GroupMoves<B> {
    pub strokes: Vec<GroupMove<B>>,
    links: Vec<Link>,
}

/// A loop is walked as its ring, and then outward along the tail that a player would draw first.
#[derive(Clone, Copy, Hash)]
enum Stage<B> {
    Chain,
    Ring { lowest: u32 },
    Tail { inside: B },
}

#[derive(Clone, Copy)]
struct Trail<B> {
    stage: Stage<B>,
    cells: B,
    head: u32,
    earlier: Option<u32>,
}

pub struct PathWalk<B> {
    group: B,
    loops: Loops,
    waiting: Vec<Trail<B>>,
    seen: HashSet<u64, QuickHash>,
    /// Where each move is among the strokes.
    places: HashMap<u64, usize, QuickHash>,
    shape: GroupMoves<B>,
}

impl<B: Bits> PathWalk<B> {
    pub fn new(group: B, loops: Loops) -> Self {
        let start = |stage, head| Trail { stage, cells: B::only(head), head, earlier: None };
        let mut waiting: Vec<_> = group.each().map(|bit| start(Stage::Chain, bit)).collect();
        if loops != Loops::Barred {
            waiting.extend(group.each().map(|lowest| start(Stage::Ring { lowest }, lowest)));
        }
        let shape = GroupMoves { strokes: Vec::new(), links: Vec::new() };
        Self { group, loops, waiting, seen: HashSet::default(), places: HashMap::default(), shape }
    }

    pub fn is_complete(&self) -> bool {
        self.waiting.is_empty()
    }

    /// How many trails it has followed.
    pub fn size(&self) -> usize {
        self.shape.links.len()
    }

    /// Follows one trail a dot further, each way.
    pub fn step(&mut self, geometry: &Geometry<B>) {
        let Some(Trail { stage, cells, head, earlier }) = self.waiting.pop() else { return };
        let earlier = Some(self.link(head, earlier));
        let near = geometry.around(B::only(head));
        let open = match stage {
            Stage::Ring { lowest } => self.group & !B::NONE << lowest,
            Stage::Tail { .. } if self.loops != Loops::Longest => B::NONE,
            _ => self.group,
        };
        for head in (near & open.without(cells)).each() {
            self.add(Trail { stage, cells: cells | B::only(head), head, earlier });
        }
        let length = cells.count() as usize;
        match stage {
            Stage::Chain if length >= SHORTEST => self.note(cells, false, length),
            Stage::Ring { lowest } if length >= SMALLEST_RING && (near & B::only(lowest)).any() => {
                let stage = Stage::Tail { inside: geometry.inside(cells) };
                let joints = if self.loops == Loops::Longest { cells } else { B::only(lowest) };
                joints.each().for_each(|head| self.add(Trail { stage, cells, head, earlier }));
            }
            Stage::Tail { inside } => self.note(inside.without(self.group), true, length),
            _ => {}
        }
    }

    fn link(&mut self, bit: u32, earlier: Option<u32>) -> u32 {
        self.shape.links.push(Link { bit: (bit - self.group.lowest()) as u16, earlier });
        self.size() as u32 - 1
    }

    fn add(&mut self, trail: Trail<B>) {
        if self.seen.insert(fingerprint((trail.stage, trail.cells, trail.head))) {
            self.waiting.push(trail);
        }
    }

    /// Keeps the move that ends at the latest link, unless it has the like.
    fn note(&mut self, cells: B, is_loop: bool, length: usize) {
        let (cells, last_link) = (cells >> self.group.lowest(), self.size() as u32 - 1);
        let stroke = GroupMove { cells, is_loop, length: length as u16, last_link };
        let strokes = &mut self.shape.strokes;
        let place = *self.places.entry(fingerprint((cells, is_loop))).or_insert(strokes.len());
        match strokes.get_mut(place) {
            Some(known) if known.length < stroke.length => *known = stroke,
            Some(_) => {}
            None => strokes.push(stroke),
        }
    }

    pub fn into_shape(mut self) -> GroupMoves<B> {
        self.shape.strokes.sort_by_key(|stroke| Reverse((stroke.is_loop, stroke.length)));
        self.shape
    }
}

impl<B> GroupMoves<B> {
    /// The stroke's dots in an order that a player can draw.
    pub fn line(&self, stroke: &GroupMove<B>) -> Vec<u16> {
        let link = |place: u32| &self.links[place as usize];
        let links =
            std::iter::successors(Some(link(stroke.last_link)), |own| own.earlier.map(link));
        let mut line: Vec<u16> = links.map(|link| link.bit).collect();
        // A loop reads: its tail, the joint, then its ring, which has the joint somewhere.
        let ring_after = |joint: usize| {
            let again = line[joint + 1..].iter().position(|&bit| bit == line[joint])?;
            Some((joint + 1, again + 1))
        };
        if let Some((ring, turn)) = (0..line.len()).find_map(ring_after) {
            line[ring..].rotate_left(turn);
        }
        line
    }
}

/// Trails kept over all shapes, with the narrowest bits. This is what bounds the memory.
const ROOM: usize = 2_000_000;
/// One shape may take one part in this many of the room that is left.
const SHARES: usize = 12;
/// Enough to find some long path in any group.
const SMALLEST_SHARE: usize = 300;

pub struct GroupCache<B> {
    loops: Loops,
    known: Vec<GroupMoves<B>>,
    places: HashMap<B, usize, QuickHash>,
    walk: Option<PathWalk<B>>,
    room: usize,
    /// False once a group had too many paths to list them all.
    pub are_complete: bool,
}

impl<B: Bits> GroupCache<B> {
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
            self.walk = Some(PathWalk::new(group, self.loops));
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

impl<B> Index<usize> for GroupCache<B> {
    type Output = GroupMoves<B>;

    fn index(&self, place: usize) -> &GroupMoves<B> {
        &self.known[place]
    }
}
