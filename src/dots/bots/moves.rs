//! The moves that a bot considers: the best path through each group of connected dots.

use super::evaluation::Evaluation;
use super::graph::{CellIndex, DotGraph, PerCell};
use crate::dots::rules::path::{SHORTEST, SMALLEST_ENCLOSING_RING, SMALLEST_RING};
use crate::dots::{BotView, Color, Path};
use crate::puzzle::Rng;

/// Nodes searched in a group, and in a group that does nothing for the goals.
const NODES: usize = 2000;
const USELESS_GROUP_NODES: usize = 40;

pub struct RatedMove {
    pub path: Path,
    pub value: f32,
}

/// A depth-first search for a group's best chain and best loop. Its buffers serve every group.
struct GroupSearch<'a> {
    graph: &'a DotGraph,
    evaluation: &'a Evaluation<'a>,
    cell_values: PerCell<f32>,
    loops: bool,
    color: Color,
    group_size: usize,
    nodes_left: usize,
    /// The path being extended.
    dots: Vec<CellIndex>,
    /// Each dot's position in that path, from 1, or 0 if it is not in it.
    positions: PerCell<u16>,
    chain: BestPath<f32>,
    /// Ranked by the ring's size, if it could enclose a cell, then by the path's length.
    ring: BestPath<(usize, usize)>,
}

/// The best path so far, and its rank.
struct BestPath<Rank> {
    rank: Rank,
    dots: Vec<CellIndex>,
}

/// Each group's best move, the best first, with ties broken at random.
pub fn ranked(view: BotView, rng: &mut Rng) -> Vec<RatedMove> {
    let graph = DotGraph::of(view);
    let evaluation = Evaluation::of(view);
    let mut search = GroupSearch {
        graph: &graph,
        evaluation: &evaluation,
        cell_values: evaluation.cell_values(),
        loops: false,
        color: Color::Red,
        group_size: 0,
        nodes_left: 0,
        dots: Vec::with_capacity(32),
        positions: [0; 256],
        chain: BestPath { rank: 0.0, dots: Vec::with_capacity(32) },
        ring: BestPath { rank: (0, 0), dots: Vec::new() },
    };
    let mut moves = Vec::with_capacity(16);
    let mut group = Vec::with_capacity(32);
    let mut grouped = [false; 256];
    for first in graph.dots().filter(|&dot| graph.is_middle(dot)) {
        if std::mem::replace(&mut grouped[usize::from(first)], true) {
            continue;
        }
        group.clear();
        group.push(first);
        let mut next = 0;
        while let Some(&dot) = group.get(next) {
            group.extend(
                graph
                    .around(dot)
                    .filter(|&near| !std::mem::replace(&mut grouped[usize::from(near)], true)),
            );
            next += 1;
        }
        search.color =
            view.board().color(view.board().size().cell(first.into())).unwrap_or(Color::Red);
        let best = search.best(&mut group, view.allows_loops());
        moves.push(RatedMove { value: best.value * (1.0 + rng.below(1000) as f32 * 1e-6), ..best });
    }
    moves.sort_by(|a: &RatedMove, b| b.value.total_cmp(&a.value));
    moves
}

impl GroupSearch<'_> {
    fn best(&mut self, group: &mut [CellIndex], loops: bool) -> RatedMove {
        let graph = self.graph;
        let has_cycle =
            group.iter().map(|&dot| graph.degree(dot)).sum::<usize>() >= 2 * group.len();
        let group_value = self.evaluation.of_length(self.color, group.len())
            + group.iter().map(|&dot| self.cell_values[usize::from(dot)]).sum::<f32>();
        let mut budget = if Evaluation::is_useless(group_value, group.len()) {
            USELESS_GROUP_NODES
        } else {
            NODES
        };
        self.loops = loops && has_cycle;
        self.group_size = group.len();
        self.chain.rank = 0.0;
        self.ring.rank = (0, 0);
        // Long paths tend to start at dead ends. With no cycle, the best always does.
        group.sort_by_key(|&dot| graph.degree(dot));
        for &start in group.iter().filter(|&&dot| has_cycle || !graph.is_middle(dot)) {
            let allowed = budget / 2;
            self.nodes_left = allowed;
            let complete = self.extend(start, 0.0);
            budget -= allowed - self.nodes_left;
            if complete || budget < group.len() && self.chain.rank > 0.0 {
                break;
            }
        }
        let price = |dots: &[CellIndex]| {
            let path = graph.path(dots);
            RatedMove { value: self.evaluation.of_path(&path), path }
        };
        let chain = price(&self.chain.dots);
        let ring = (self.ring.rank > (0, 0)).then(|| price(&self.ring.dots));
        ring.filter(|ring| ring.value >= chain.value).unwrap_or(chain)
    }

    /// Adds a dot and tries every way on from it. True once nothing better can be found.
    fn extend(&mut self, dot: CellIndex, cells_value: f32) -> bool {
        let cells_value = cells_value + self.cell_values[usize::from(dot)];
        self.dots.push(dot);
        let length = self.dots.len();
        self.positions[usize::from(dot)] = length as u16;
        self.nodes_left = self.nodes_left.saturating_sub(1);
        let mut complete = length == self.group_size && !self.loops;
        let mut is_end = true;
        for near in self.graph.around(dot) {
            match usize::from(self.positions[usize::from(near)]) {
                0 if !complete && (self.nodes_left > 0 || length < SHORTEST) => {
                    complete = self.extend(near, cells_value);
                    is_end = false;
                }
                position @ 1.. if self.loops && length + 1 - position >= SMALLEST_RING => {
                    let ring = length + 1 - position;
                    let rank = (if ring >= SMALLEST_ENCLOSING_RING { ring } else { 0 }, length);
                    if rank > self.ring.rank {
                        self.ring = BestPath { rank, dots: [&self.dots[..], &[near]].concat() };
                    }
                    complete |= length == self.group_size
                        && (length < SMALLEST_ENCLOSING_RING || position == 1);
                }
                _ => {}
            }
        }
        if is_end && length >= SHORTEST {
            let value = cells_value + self.evaluation.of_length(self.color, length);
            if value > self.chain.rank {
                self.chain.rank = value;
                self.chain.dots.clone_from(&self.dots);
            }
        }
        self.positions[usize::from(dot)] = 0;
        self.dots.pop();
        complete
    }
}

/// A random path: three dots, and then each further dot with a chance of two in three.
pub fn random(view: BotView, rng: &mut Rng) -> Option<Path> {
    let graph = DotGraph::of(view);
    let middle = rng.pick(&graph.dots().filter(|&dot| graph.is_middle(dot)).collect::<Vec<_>>())?;
    let mut dots = rng.choose(&mut graph.around(middle).collect::<Vec<_>>(), 2).to_vec();
    dots.insert(1, middle);
    while rng.below(3) > 0 {
        let barred = &dots[if view.allows_loops() { dots.len() - 3 } else { 0 }..];
        let onward: Vec<CellIndex> =
            graph.around(dots[dots.len() - 1]).filter(|near| !barred.contains(near)).collect();
        let Some(next) = rng.pick(&onward) else { break };
        let closes = dots.contains(&next);
        dots.push(next);
        if closes {
            break;
        }
    }
    Some(graph.path(&dots))
}

/// The best moves, then three-dot moves from the ends of the longer paths, because a short move can
/// set up a better one.
pub fn candidates(
    view: BotView,
    rng: &mut Rng,
    best_count: usize,
    end_count: usize,
) -> Vec<RatedMove> {
    let mut moves = ranked(view, rng);
    let long = moves.iter().map(|own| own.path.cells()).filter(|cells| cells.len() > 3);
    let evaluation = Evaluation::of(view);
    let mut short = Vec::new();
    for cells in
        long.rev().flat_map(|cells| [&cells[..3], &cells[cells.len() - 3..]]).take(end_count)
    {
        let path = Path::new(cells.to_vec());
        short.push(RatedMove { value: evaluation.of_path(&path), path });
    }
    moves.truncate(best_count);
    moves.extend(short);
    moves
}
