//! Counting the mine layouts of a component without listing them. A component is a set of numbers
//! that are linked by shared undecided cells.
//!
//! Cells that touch the same numbers form a group. The groups are taken in turn. Partial layouts
//! that leave the unfinished numbers needing the same mines meet in one node of a graph. A forward
//! pass counts the ways to reach each node, and a backward pass the ways to finish from it.

use super::field::{Clue, SmallList, Spot};
use super::weight::Weight;
use crate::puzzle::Budget;

/// The mines that each unfinished number still needs, in one nibble (four bits) for each.
type Demands = u128;
/// What an edge and a stored weight cost in steps, so that the budget bounds memory too.
const EDGE_COST: usize = 24;
const WEIGHT_COST: usize = 24;

/// Whether to keep a separate count for each number of mines. Using the mine total requires it.
#[derive(Clone, Copy, PartialEq)]
pub enum Counting {
    ByMines,
    /// One count for all layouts, in which each mine multiplies a layout's weight by this.
    Pooled(f64),
}

#[derive(Clone, Copy)]
struct CountNode {
    /// The fewest and the most mines in the partial layouts that reach this node.
    least: u32,
    most: u32,
    /// The index of its first weight. It has one for each count of mines.
    first: usize,
}

impl CountNode {
    fn weights(self) -> std::ops::Range<usize> {
        self.first..self.first + (self.most - self.least) as usize + 1
    }
}

/// Placing `mines` mines in one group.
#[derive(Clone, Copy)]
struct CountEdge {
    from: u32,
    to: u32,
    group: u32,
    mines: u8,
}

#[derive(Clone, Copy)]
struct Group {
    cells: SmallList,
    clues: SmallList,
}

pub struct Component {
    pub clues: Vec<Clue>,
    pub groups: Vec<SmallList>,
    counting: Counting,
    nodes: Vec<CountNode>,
    edges: Vec<CountEdge>,
    forward: Vec<Weight>,
}

/// Why counting gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountError {
    Impossible,
    OverBudget,
}

/// Splits numbers into components, and chooses the order in which to count each one's groups.
pub struct CountingPlan<'a> {
    clues: &'a [Clue],
    groups: Vec<Group>,
    groups_of: Vec<SmallList>,
    /// For each number, its groups that have no place in an order yet.
    unplaced: Vec<u8>,
    placed: Vec<bool>,
    /// For each number, its nibble in the demands and how many of its cells are not yet counted.
    progress: Vec<(u8, u8)>,
    next: usize,
}

/// The numbers of one component and the order of its groups, as indices.
pub struct CountingOrder {
    pub clues: Vec<u32>,
    groups: Vec<u32>,
}

impl<'a> CountingPlan<'a> {
    pub fn new(clues: &'a [Clue]) -> Result<Self, CountError> {
        let mut touches = Vec::with_capacity(4 * clues.len());
        for (index, clue) in (0u64..).zip(clues) {
            if !(0..=clue.cells.len() as i8).contains(&clue.mines) {
                return Err(CountError::Impossible);
            }
            touches.extend(clue.cells.iter().map(|&cell| u64::from(cell) << 32 | index));
        }
        touches.sort();
        let mut groups: Vec<Group> = Vec::with_capacity(2 * clues.len());
        let mut groups_of = vec![SmallList::default(); clues.len()];
        for touch in touches.chunk_by(|a, b| a >> 32 == b >> 32) {
            let own: SmallList = touch.iter().map(|&entry| entry as u32).collect();
            let same = groups_of[own[0] as usize]
                .iter()
                .find(|&&group| groups[group as usize].clues == own);
            let group = same.copied().unwrap_or_else(|| {
                for &clue in &own {
                    groups_of[clue as usize].push(groups.len() as u32);
                }
                groups.push(Group { cells: SmallList::default(), clues: own });
                groups.len() as u32 - 1
            });
            groups[group as usize].cells.push((touch[0] >> 32) as u32);
        }
        Ok(Self {
            clues,
            unplaced: groups_of.iter().map(|own| own.len() as u8).collect(),
            placed: vec![false; groups.len()],
            progress: clues.iter().map(|clue| (0, clue.cells.len() as u8)).collect(),
            groups,
            groups_of,
            next: 0,
        })
    }

    /// The order for the next component. It always finishes the number with the fewest groups left,
    /// because the graph grows with the count of unfinished numbers.
    pub fn next_order(&mut self) -> Option<CountingOrder> {
        self.next += self.unplaced[self.next..].iter().position(|&groups| groups > 0)?;
        let mut order =
            CountingOrder { clues: Vec::with_capacity(16), groups: Vec::with_capacity(32) };
        let mut unfinished = vec![self.next as u32];
        // Past this many the count fails anyway, and the order no longer matters.
        while let Some(&clue) =
            unfinished.iter().take(40).min_by_key(|&&clue| self.unplaced[clue as usize])
        {
            for &group in self.groups_of[clue as usize].iter() {
                if std::mem::replace(&mut self.placed[group as usize], true) {
                    continue;
                }
                order.groups.push(group);
                for &other in self.groups[group as usize].clues.iter() {
                    let unplaced = &mut self.unplaced[other as usize];
                    if usize::from(*unplaced) == self.groups_of[other as usize].len() {
                        order.clues.push(other);
                        unfinished.extend((other != clue).then_some(other));
                    }
                    *unplaced -= 1;
                }
            }
            unfinished.retain(|&clue| self.unplaced[clue as usize] > 0);
        }
        Some(order)
    }

    pub fn count(
        &mut self,
        order: &CountingOrder,
        counting: Counting,
        budget: &mut Budget,
    ) -> Result<Component, CountError> {
        let mut component = Component {
            clues: order.clues.iter().map(|&clue| self.clues[clue as usize]).collect(),
            groups: order.groups.iter().map(|&group| self.groups[group as usize].cells).collect(),
            counting,
            nodes: Vec::with_capacity(4 * order.groups.len()),
            edges: Vec::with_capacity(6 * order.groups.len()),
            forward: Vec::new(),
        };
        component.nodes.push(CountNode { least: 0, most: 0, first: 0 });
        let mut layer: Vec<Demands> = vec![0];
        let mut transitions: Vec<(Demands, u32, u8)> = Vec::with_capacity(32);
        let mut used_nibbles = 0u32;
        for (place, &group) in (0..).zip(&order.groups) {
            let Group { cells, clues } = self.groups[group as usize];
            let (mut new_demands, mut one_from_each, mut freed_nibbles): (Demands, Demands, u32) =
                (0, 0, 0);
            for &clue in clues.iter() {
                let (Clue { mines, cells: all, .. }, (nibble, to_come)) =
                    (&self.clues[clue as usize], &mut self.progress[clue as usize]);
                if usize::from(*to_come) == all.len() {
                    *nibble = used_nibbles.trailing_ones() as u8;
                    used_nibbles |=
                        1u32.checked_shl((*nibble).into()).ok_or(CountError::OverBudget)?;
                    new_demands |= (*mines as Demands) << (4 * *nibble);
                }
                *to_come -= cells.len() as u8;
                one_from_each |= 1 << (4 * *nibble);
                freed_nibbles |= u32::from(*to_come == 0) << *nibble;
            }
            used_nibbles &= !freed_nibbles;
            let first = (component.nodes.len() - layer.len()) as u32;
            for (from, demands) in (first..).zip(layer.drain(..)) {
                let (demands, mut least, mut most) = (demands | new_demands, 0, cells.len() as u8);
                for &clue in clues.iter() {
                    let (nibble, to_come) = self.progress[clue as usize];
                    let needed = (demands >> (4 * nibble)) as u8 & 15;
                    least = least.max(needed.saturating_sub(to_come));
                    most = most.min(needed);
                }
                transitions
                    .extend((least..most + 1).map(|mines| {
                        (demands - Demands::from(mines) * one_from_each, from, mines)
                    }));
            }
            budget.spend(transitions.len() * EDGE_COST).ok_or(CountError::OverBudget)?;
            transitions.sort();
            for (demands, from, mines) in transitions.drain(..) {
                let is_new = layer.last() != Some(&demands);
                layer.extend(is_new.then_some(demands));
                component.add_edge(from, is_new, place, mines);
            }
            if layer.is_empty() {
                return Err(CountError::Impossible);
            }
        }
        component.count_forward(budget).ok_or(CountError::OverBudget)?;
        Ok(component)
    }
}

/// Splits the numbers into components, and counts each.
pub fn count_components(
    clues: &[Clue],
    counting: Counting,
    budget: &mut Budget,
) -> Result<Vec<Component>, CountError> {
    let mut plan = CountingPlan::new(clues)?;
    std::iter::from_fn(|| plan.next_order().map(|order| plan.count(&order, counting, budget)))
        .collect()
}

impl Component {
    fn counted(&self, mines: u8) -> u32 {
        if self.counting == Counting::ByMines { mines.into() } else { 0 }
    }

    /// Adds an edge to the last node, or to a new one.
    fn add_edge(&mut self, from: u32, is_new: bool, group: u32, mines: u8) {
        let (source, added) = (self.nodes[from as usize], self.counted(mines));
        if is_new {
            self.nodes.push(CountNode { least: u32::MAX, most: 0, first: 0 });
        }
        let to = self.nodes.len() - 1;
        let node = &mut self.nodes[to];
        (node.least, node.most) =
            (node.least.min(source.least + added), node.most.max(source.most + added));
        self.edges.push(CountEdge { from, to: to as u32, group, mines });
    }

    /// Returns the indices of the weights at the edge's start, the offset from those to the weights
    /// at its end, and the number of ways to place its mines in its group.
    fn span(&self, edge: CountEdge) -> (std::ops::Range<usize>, usize, Weight) {
        const FACTORIALS: [f64; 9] = [1.0, 1.0, 2.0, 6.0, 24.0, 120.0, 720.0, 5040.0, 40320.0];
        let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
        let (cells, mines) = (self.groups[edge.group as usize].len(), usize::from(edge.mines));
        let mut ways = FACTORIALS[cells] / (FACTORIALS[mines] * FACTORIALS[cells - mines]);
        if let Counting::Pooled(odds) = self.counting {
            for _ in 0..mines {
                ways *= odds;
            }
        }
        let landing = to.first + (from.least + self.counted(edge.mines) - to.least) as usize;
        (from.weights(), landing - from.first, Weight::of(ways))
    }

    fn count_forward(&mut self, budget: &mut Budget) -> Option<()> {
        let mut length = 0;
        for node in &mut self.nodes {
            node.first = length;
            length = node.weights().end;
            budget.spend(node.weights().len() * WEIGHT_COST)?;
        }
        let mut forward = vec![Weight::ZERO; length];
        forward[0] = Weight::ONE;
        for &edge in &self.edges {
            let (weights, shift, ways) = self.span(edge);
            for index in weights {
                forward[index + shift] = forward[index + shift] + forward[index] * ways;
            }
        }
        self.forward = forward;
        Some(())
    }

    fn end(&self) -> CountNode {
        self.nodes[self.nodes.len() - 1]
    }

    pub fn cells(&self) -> impl Iterator<Item = Spot> {
        self.groups.iter().flat_map(|group| group.iter().copied())
    }

    /// The steps that `chances` takes.
    pub fn weighing_cost(&self) -> usize {
        2 * (self.edges.len() + self.forward.len())
    }

    pub fn fewest_mines(&self) -> usize {
        self.end().least as usize
    }

    /// How many layouts there are with `fewest_mines`, with one mine more, and so on.
    pub fn layouts(&self) -> &[Weight] {
        &self.forward[self.end().weights()]
    }

    /// Each group's chance of a mine in one of its cells. `outside` weighs each of `layouts` by the
    /// ways to fill the rest of the board.
    pub fn chances(&self, outside: &[Weight]) -> Vec<f64> {
        let mut backward = vec![Weight::ZERO; self.forward.len()];
        backward[self.end().weights()].copy_from_slice(outside);
        let mut chances = vec![0.0; self.groups.len()];
        for edges in self.edges.chunk_by(|a, b| a.group == b.group).rev() {
            let group = edges[0].group as usize;
            let (mut mined, mut clear) = (Weight::ZERO, Weight::ZERO);
            for &edge in edges {
                let (weights, shift, ways) = self.span(edge);
                let mut through = Weight::ZERO;
                for index in weights {
                    let onward = backward[index + shift] * ways;
                    backward[index] += onward;
                    through += self.forward[index] * onward;
                }
                mined += through * Weight::of(edge.mines.into());
                clear +=
                    through * Weight::of(self.groups[group].len() as f64 - f64::from(edge.mines));
            }
            chances[group] = mined.chance(clear);
        }
        chances
    }
}
