//! A depth-first search for the best path through a group of connected dots.

use super::evaluation::{Evaluation, PathTally};
use super::graph::{CellIndex, DotGraph, PerCell};
use crate::dots::Path;
use crate::dots::rules::path::{SHORTEST, SMALLEST_ENCLOSING_RING, SMALLEST_RING, ring_color};

/// Nodes searched in a group, in a group that does nothing for the goals, and from the frog.
const NODES: usize = 2000;
const USELESS_GROUP_NODES: usize = 40;
const FROG_NODES: usize = 200;

/// Where the frog lands decides its next move, so it gets a choice of this many cells.
const FROG_LANDINGS: usize = 3;

pub struct RatedMove {
    pub path: Path,
    pub value: f32,
}

/// Its buffers serve every group of one position.
pub struct PathSearch<'a> {
    evaluation: &'a Evaluation<'a>,
    tallies: Vec<PathTally>,
    loops: bool,
    /// Only paths through a prism count, since the others have a search of their own.
    needs_prism: bool,
    carries_frog: bool,
    /// The cells on which the frog's better moves already end.
    taken_landings: Vec<CellIndex>,
    group_size: usize,
    nodes_left: usize,
    /// The path being extended.
    dots: Vec<CellIndex>,
    /// Each dot's position in that path, from 1, or 0 if it is not in it.
    positions: PerCell<u16>,
    chain: BestPath<f32>,
    /// Ranked by its value, then by the ring's size if it could enclose a cell, then by its length.
    ring: BestPath<(f32, usize, usize)>,
}

/// The best path so far, which is empty if there is none, and its rank.
#[derive(Default)]
struct BestPath<Rank> {
    rank: Rank,
    dots: Vec<CellIndex>,
}

impl<Rank: PartialOrd> BestPath<Rank> {
    fn offer(&mut self, rank: Rank, dots: &[CellIndex], closing: Option<CellIndex>) {
        if self.dots.is_empty() || rank > self.rank {
            self.rank = rank;
            self.dots.clear();
            self.dots.extend_from_slice(dots);
            self.dots.extend(closing);
        }
    }
}

impl<'a> PathSearch<'a> {
    pub fn new(evaluation: &'a Evaluation<'a>) -> Self {
        Self {
            evaluation,
            tallies: evaluation.tallies(),
            loops: false,
            needs_prism: false,
            carries_frog: false,
            taken_landings: Vec::new(),
            group_size: 0,
            nodes_left: 0,
            dots: Vec::with_capacity(32),
            positions: [0; 256],
            chain: BestPath { rank: 0.0, dots: Vec::with_capacity(32) },
            ring: BestPath::default(),
        }
    }

    /// The best path through a group. If the group has a prism, so has the path.
    pub fn through(&mut self, graph: &DotGraph, group: &mut [CellIndex]) -> Option<RatedMove> {
        let has_cycle =
            group.iter().map(|&dot| graph.degree(dot)).sum::<usize>() >= 2 * group.len();
        let tally = group
            .iter()
            .fold(PathTally::default(), |sum, &dot| sum.with(self.tallies[usize::from(dot)]));
        let is_useless =
            Evaluation::is_useless(self.evaluation.of_chain(tally, group.len()), group.len());
        let mut budget = if is_useless && tally.prisms == 0 { USELESS_GROUP_NODES } else { NODES };
        self.loops = self.evaluation.view.allows_loops() && has_cycle;
        (self.needs_prism, self.carries_frog) = (tally.prisms > 0, false);
        self.group_size = group.len();
        // Long paths tend to start at dead ends. With no cycle, the best always does.
        group.sort_by_key(|&dot| graph.degree(dot));
        for &start in group.iter().filter(|&&dot| has_cycle || !graph.is_middle(dot)) {
            let allowed = budget / 2;
            self.nodes_left = allowed;
            let complete = self.extend(graph, start, PathTally::default());
            budget -= allowed - self.nodes_left;
            if complete || budget < group.len() && !self.chain.dots.is_empty() {
                break;
            }
        }
        self.take_best(graph)
    }

    /// The best paths that begin on the frog's cell, each to a cell of its own.
    pub fn for_frog(&mut self, graph: &DotGraph, frog: CellIndex) -> Vec<RatedMove> {
        self.loops = self.evaluation.view.allows_loops();
        (self.needs_prism, self.carries_frog) = (false, true);
        // Where the frog lands matters too, so a path through every dot does not end the search.
        self.group_size = usize::MAX;
        let next_best = || {
            self.nodes_left = FROG_NODES;
            self.extend(graph, frog, PathTally::default());
            let best = self.take_best(graph)?;
            self.taken_landings.push(graph.index(*best.path.cells().last()?));
            Some(best)
        };
        std::iter::from_fn(next_best).take(FROG_LANDINGS).collect()
    }

    /// The better of the best chain and the best loop, each at its exact value.
    fn take_best(&mut self, graph: &DotGraph) -> Option<RatedMove> {
        let evaluation = self.evaluation;
        let take = |dots: &mut Vec<CellIndex>| {
            let path = (!dots.is_empty()).then(|| graph.path(dots))?;
            dots.clear();
            Some(RatedMove { value: evaluation.of_path(&path), path })
        };
        let (chain, ring) = (take(&mut self.chain.dots), take(&mut self.ring.dots));
        ring.filter(|ring| chain.as_ref().is_none_or(|chain| ring.value >= chain.value)).or(chain)
    }

    /// Adds a dot and tries every way on from it. True once nothing better can be found.
    fn extend(&mut self, graph: &DotGraph, dot: CellIndex, tally: PathTally) -> bool {
        let tally = tally.with(self.tallies[usize::from(dot)]);
        self.dots.push(dot);
        let length = self.dots.len();
        self.positions[usize::from(dot)] = length as u16;
        self.nodes_left = self.nodes_left.saturating_sub(1);
        let counts = length >= SHORTEST && (tally.prisms > 0 || !self.needs_prism);
        let mut complete = length == self.group_size && !self.loops;
        let mut is_end = true;
        for near in graph.around(dot) {
            match usize::from(self.positions[usize::from(near)]) {
                0 if !complete && (self.nodes_left > 0 || length < SHORTEST) => {
                    complete = self.extend(graph, near, tally);
                    is_end = false;
                }
                position @ 1..
                    if self.loops && counts && length + 1 - position >= SMALLEST_RING =>
                {
                    complete |= self.close(graph, position - 1, tally)
                        && length == self.group_size
                        && (length < SMALLEST_ENCLOSING_RING || position == 1);
                }
                _ => {}
            }
        }
        if counts
            && (is_end || self.carries_frog)
            && let Some(ride) = self.ride(graph, dot)
        {
            self.chain.offer(self.evaluation.of_chain(tally, length) + ride, &self.dots, None);
        }
        self.positions[usize::from(dot)] = 0;
        self.dots.pop();
        complete
    }

    /// Tries closing the path on its dot at this index. False if that is no move to consider.
    fn close(&mut self, graph: &DotGraph, start: usize, tally: PathTally) -> bool {
        let (ring, length) = (&self.dots[start..], self.dots.len());
        // With no prism in the path, one dot speaks for the whole ring.
        let sample = if tally.prisms > 0 { ring } else { &ring[..1] };
        let pieces = self.evaluation.view.board().pieces.values();
        let color = ring_color(sample.iter().filter_map(|&dot| pieces[usize::from(dot)]));
        let (Ok(color), Some(ride)) = (color, self.ride(graph, ring[0])) else { return false };
        let value = self.evaluation.of_loop(tally, length, color) + ride;
        let enclosing = if ring.len() >= SMALLEST_ENCLOSING_RING { ring.len() } else { 0 };
        self.ring.offer((value, enclosing, length), &self.dots, Some(ring[0]));
        true
    }

    /// What the frog gains by riding the path to this dot; `None` if a better move lands there.
    fn ride(&self, graph: &DotGraph, landing: CellIndex) -> Option<f32> {
        if !self.carries_frog {
            return Some(0.0);
        }
        (!self.taken_landings.contains(&landing)).then(|| {
            let through = self.dots.iter().map(|&dot| graph.cell(dot)).collect();
            self.evaluation.of_ride(through, graph.cell(landing))
        })
    }
}
