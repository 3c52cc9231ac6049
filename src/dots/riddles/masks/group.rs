//! Lists the moves in a group of connected dots of one colour, and caches them by the group's
//! shape. Paths with the same effect count as one move.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Index;

use super::bits::Bits;
use super::geometry::Geometry;
use crate::dots::riddles::table::{QuickHash, fingerprint};
use crate::dots::rules::path::{SHORTEST, SMALLEST_RING};

/// Which loops count as different moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LoopMode {
    Forbidden,
    /// Loops differ if they enclose different cells.
    ByInside,
    /// As `ByInside`, but keeps the longest path for each, because it scores most.
    Longest,
}

/// A move, with its cells counted from the lowest bit of its group.
#[derive(Clone, Copy)]
pub struct GroupMove<B> {
    /// A chain's dots, or the cells inside a loop.
    pub cells: B,
    pub is_loop: bool,
    pub length: u16,
    last_node: u32,
}

/// A dot of a path, and the index of the node before it. Paths share their common beginnings.
struct PathNode {
    bit: u16,
    previous: Option<u32>,
}

/// The moves in a group, wherever it is on the board: loops first, then longest first.
pub struct GroupMoves<B> {
    pub moves: Vec<GroupMove<B>>,
    nodes: Vec<PathNode>,
}

/// What a partial path is building. A loop is built as its ring, starting from the ring's lowest
/// bit, and then as the tail that leads into the ring.
#[derive(Clone, Copy, Hash)]
enum PathPart<B> {
    Chain,
    Ring { lowest: u32 },
    Tail { inside: B },
}

#[derive(Clone, Copy)]
struct PartialPath<B> {
    part: PathPart<B>,
    cells: B,
    head: u32,
    previous: Option<u32>,
}

/// Enumerates the paths in one group, a step at a time, so that the work can be paused.
struct PathWalk<B> {
    group: B,
    loops: LoopMode,
    waiting: Vec<PartialPath<B>>,
    seen: HashSet<u64, QuickHash>,
    /// Each move's index in `found`, by the hash of its effect.
    indices: HashMap<u64, usize, QuickHash>,
    found: GroupMoves<B>,
}

impl<B: Bits> PathWalk<B> {
    fn new(group: B, loops: LoopMode) -> Self {
        let start = |part, head| PartialPath { part, cells: B::only(head), head, previous: None };
        let mut waiting: Vec<_> = group.each().map(|bit| start(PathPart::Chain, bit)).collect();
        if loops != LoopMode::Forbidden {
            waiting.extend(group.each().map(|lowest| start(PathPart::Ring { lowest }, lowest)));
        }
        let found = GroupMoves { moves: Vec::new(), nodes: Vec::new() };
        Self { group, loops, waiting, seen: HashSet::default(), indices: HashMap::default(), found }
    }

    fn is_complete(&self) -> bool {
        self.waiting.is_empty()
    }

    /// How many partial paths it has visited.
    fn node_count(&self) -> usize {
        self.found.nodes.len()
    }

    /// Takes one partial path, records it if it is a move, and queues each way to extend it.
    fn step(&mut self, geometry: &Geometry<B>) {
        let Some(PartialPath { part, cells, head, previous }) = self.waiting.pop() else { return };
        let previous = Some(self.add_node(head, previous));
        let near = geometry.around(B::only(head));
        let open = match part {
            PathPart::Ring { lowest } => self.group & !B::NONE << lowest,
            PathPart::Tail { .. } if self.loops != LoopMode::Longest => B::NONE,
            _ => self.group,
        };
        for head in (near & open.without(cells)).each() {
            self.enqueue(PartialPath { part, cells: cells | B::only(head), head, previous });
        }
        let length = cells.count() as usize;
        match part {
            PathPart::Chain if length >= SHORTEST => self.add_move(cells, false, length),
            PathPart::Ring { lowest }
                if length >= SMALLEST_RING && (near & B::only(lowest)).any() =>
            {
                let part = PathPart::Tail { inside: geometry.inside(cells) };
                let joints = if self.loops == LoopMode::Longest { cells } else { B::only(lowest) };
                joints
                    .each()
                    .for_each(|head| self.enqueue(PartialPath { part, cells, head, previous }));
            }
            PathPart::Tail { inside } => self.add_move(inside.without(self.group), true, length),
            _ => {}
        }
    }

    fn add_node(&mut self, bit: u32, previous: Option<u32>) -> u32 {
        self.found.nodes.push(PathNode { bit: (bit - self.group.lowest()) as u16, previous });
        self.node_count() as u32 - 1
    }

    fn enqueue(&mut self, path: PartialPath<B>) {
        if self.seen.insert(fingerprint((path.part, path.cells, path.head))) {
            self.waiting.push(path);
        }
    }

    /// Records the move that ends at the latest node, unless one with the same effect is as long.
    fn add_move(&mut self, cells: B, is_loop: bool, length: usize) {
        let (cells, last_node) = (cells >> self.group.lowest(), self.node_count() as u32 - 1);
        let group_move = GroupMove { cells, is_loop, length: length as u16, last_node };
        let moves = &mut self.found.moves;
        let index = *self.indices.entry(fingerprint((cells, is_loop))).or_insert(moves.len());
        match moves.get_mut(index) {
            Some(known) if known.length < group_move.length => *known = group_move,
            Some(_) => {}
            None => moves.push(group_move),
        }
    }

    fn into_moves(mut self) -> GroupMoves<B> {
        self.found.moves.sort_by_key(|group_move| Reverse((group_move.is_loop, group_move.length)));
        self.found
    }
}

impl<B> GroupMoves<B> {
    /// The move's dots, in an order that a player can draw.
    pub fn dots_of(&self, group_move: &GroupMove<B>) -> Vec<u16> {
        let node = |index: u32| &self.nodes[index as usize];
        let nodes =
            std::iter::successors(Some(node(group_move.last_node)), |own| own.previous.map(node));
        let mut dots: Vec<u16> = nodes.map(|node| node.bit).collect();
        // A loop's nodes read: the tail, the dot where it joins the ring, then the ring. Rotate the
        // ring so that it ends on that dot.
        let ring_after = |joint: usize| {
            let again = dots[joint + 1..].iter().position(|&bit| bit == dots[joint])?;
            Some((joint + 1, again + 1))
        };
        if let Some((ring, turn)) = (0..dots.len()).find_map(ring_after) {
            dots[ring..].rotate_left(turn);
        }
        dots
    }
}

/// Path nodes kept over all groups, with `u64` masks. This bounds the solver's memory.
const MOST_NODES: usize = 2_000_000;
/// One group may use at most the nodes that are left, divided by this.
const SHARE_DIVISOR: usize = 12;
/// Enough to find some long path in any group.
const SMALLEST_SHARE: usize = 300;

/// The moves of each shape of group met so far. The same shapes recur throughout a search.
pub struct GroupCache<B> {
    loops: LoopMode,
    known: Vec<GroupMoves<B>>,
    indices: HashMap<B, usize, QuickHash>,
    walk: Option<PathWalk<B>>,
    nodes_left: usize,
    /// False once a group had too many paths to list them all.
    pub is_complete: bool,
}

impl<B: Bits> GroupCache<B> {
    pub fn new(loops: LoopMode) -> Self {
        let (known, indices) = (Vec::new(), HashMap::default());
        Self {
            loops,
            known,
            indices,
            walk: None,
            nodes_left: MOST_NODES / B::COST,
            is_complete: true,
        }
    }

    pub fn is_full(&self) -> bool {
        self.nodes_left == 0
    }

    /// The index of the group's moves. For a new shape it gives `None` and starts listing them: see
    /// [`Self::list_step`].
    pub fn find(&mut self, group: B) -> Option<usize> {
        let shape = group >> group.lowest();
        let index = self.indices.get(&shape).copied();
        if index.is_none() {
            self.indices.insert(shape, self.known.len());
            self.walk = Some(PathWalk::new(group, self.loops));
        }
        index
    }

    /// Does one step of listing a new group's moves. It must have given false, for nothing left to
    /// do, before the next [`Self::find`].
    pub fn list_step(&mut self, geometry: &Geometry<B>) -> bool {
        let Some(walk) = &mut self.walk else { return false };
        walk.step(geometry);
        let share = (self.nodes_left / SHARE_DIVISOR).max(SMALLEST_SHARE);
        if let Some(walk) =
            self.walk.take_if(|walk| walk.is_complete() || walk.node_count() >= share)
        {
            self.is_complete &= walk.is_complete();
            self.nodes_left = self.nodes_left.saturating_sub(walk.node_count());
            self.known.push(walk.into_moves());
        }
        true
    }
}

impl<B> Index<usize> for GroupCache<B> {
    type Output = GroupMoves<B>;

    fn index(&self, index: usize) -> &GroupMoves<B> {
        &self.known[index]
    }
}
