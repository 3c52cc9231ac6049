//! The moves worth considering: the best path through each group of like dots.

use super::evaluation::Evaluation;
use super::links::{Dot, Links, PerDot};
use crate::dots::{BotView, Color, Path};
use crate::puzzle::Rng;

/// Nodes searched in a group, and in one that does nothing for the goals.
const NODES: usize = 2000;
const IDLE_NODES: usize = 40;

pub struct RatedMove {
    pub path: Path,
    pub worth: f32,
}

struct Search<'a> {
    links: &'a Links,
    worth: &'a Evaluation<'a>,
    steering: PerDot<f32>,
    loops: bool,
    color: Color,
    group_size: usize,
    nodes_left: usize,
    line: Vec<Dot>,
    /// Each dot's place in the line, from 1; 0 off it.
    places: PerDot<u16>,
    chain: Best<f32>,
    /// Ranked by the ring, if it is wide enough to hold anything, and then by length.
    ring: Best<(usize, usize)>,
}

/// The best line so far, and its rank.
struct Best<Rank> {
    rank: Rank,
    dots: Vec<Dot>,
}

/// The best first, with ties broken by chance.
pub fn ranked(view: BotView, rng: &mut Rng) -> Vec<RatedMove> {
    let links = Links::of(view);
    let worth = Evaluation::of(view);
    let mut search = Search {
        links: &links,
        worth: &worth,
        steering: worth.steering(),
        loops: false,
        color: Color::Red,
        group_size: 0,
        nodes_left: 0,
        line: Vec::with_capacity(32),
        places: [0; 256],
        chain: Best { rank: 0.0, dots: Vec::with_capacity(32) },
        ring: Best { rank: (0, 0), dots: Vec::new() },
    };
    let mut moves = Vec::with_capacity(16);
    let mut group = Vec::with_capacity(32);
    let mut grouped = [false; 256];
    for first in links.dots().filter(|&dot| links.is_middle(dot)) {
        if std::mem::replace(&mut grouped[usize::from(first)], true) {
            continue;
        }
        group.clear();
        group.push(first);
        let mut next = 0;
        while let Some(&dot) = group.get(next) {
            group.extend(
                links
                    .around(dot)
                    .filter(|&near| !std::mem::replace(&mut grouped[usize::from(near)], true)),
            );
            next += 1;
        }
        search.color =
            view.board().color(view.board().size().cell(first.into())).unwrap_or(Color::Red);
        let best = search.best(&mut group, view.allows_loops());
        moves.push(RatedMove { worth: best.worth * (1.0 + rng.below(1000) as f32 * 1e-6), ..best });
    }
    moves.sort_by(|a: &RatedMove, b| b.worth.total_cmp(&a.worth));
    moves
}

impl Search<'_> {
    fn best(&mut self, group: &mut [Dot], loops: bool) -> RatedMove {
        let links = self.links;
        let has_cycle =
            group.iter().map(|&dot| links.degree(dot)).sum::<usize>() >= 2 * group.len();
        let whole = self.worth.of_length(self.color, group.len())
            + group.iter().map(|&dot| self.steering[usize::from(dot)]).sum::<f32>();
        let mut budget = if Evaluation::is_idle(whole, group.len()) { IDLE_NODES } else { NODES };
        self.loops = loops && has_cycle;
        self.group_size = group.len();
        self.chain.rank = 0.0;
        self.ring.rank = (0, 0);
        // Long paths tend to start at loose ends; with no cycle, the best always does.
        group.sort_by_key(|&dot| links.degree(dot));
        for &start in group.iter().filter(|&&dot| has_cycle || !links.is_middle(dot)) {
            let allowed = budget / 2;
            self.nodes_left = allowed;
            let complete = self.extend(start, 0.0);
            budget -= allowed - self.nodes_left;
            if complete || budget < group.len() && self.chain.rank > 0.0 {
                break;
            }
        }
        let price = |dots: &[Dot]| {
            let path = links.path(dots);
            RatedMove { worth: self.worth.of_path(&path), path }
        };
        let chain = price(&self.chain.dots);
        let ring = (self.ring.rank > (0, 0)).then(|| price(&self.ring.dots));
        ring.filter(|ring| ring.worth >= chain.worth).unwrap_or(chain)
    }

    /// True once nothing better can be found.
    fn extend(&mut self, dot: Dot, steered: f32) -> bool {
        let steered = steered + self.steering[usize::from(dot)];
        self.line.push(dot);
        let length = self.line.len();
        self.places[usize::from(dot)] = length as u16;
        self.nodes_left = self.nodes_left.saturating_sub(1);
        let mut complete = length == self.group_size && !self.loops;
        let mut is_end = true;
        for near in self.links.around(dot) {
            match usize::from(self.places[usize::from(near)]) {
                0 if !complete && (self.nodes_left > 0 || length < 3) => {
                    complete = self.extend(near, steered);
                    is_end = false;
                }
                place @ 1.. if self.loops && length + 1 - place >= 4 => {
                    let ring = length + 1 - place;
                    let rank = (if ring >= 8 { ring } else { 0 }, length);
                    if rank > self.ring.rank {
                        self.ring = Best { rank, dots: [&self.line[..], &[near]].concat() };
                    }
                    complete |= length == self.group_size && (length < 8 || place == 1);
                }
                _ => {}
            }
        }
        if is_end && length >= 3 {
            let worth = steered + self.worth.of_length(self.color, length);
            if worth > self.chain.rank {
                self.chain.rank = worth;
                self.chain.dots.clone_from(&self.line);
            }
        }
        self.places[usize::from(dot)] = 0;
        self.line.pop();
        complete
    }
}

/// Three dots anywhere, and then on at random for as long as a coin says so.
pub fn any(view: BotView, rng: &mut Rng) -> Option<Path> {
    let links = Links::of(view);
    let middle = rng.pick(&links.dots().filter(|&dot| links.is_middle(dot)).collect::<Vec<_>>())?;
    let mut line = rng.choose(&mut links.around(middle).collect::<Vec<_>>(), 2).to_vec();
    line.insert(1, middle);
    while rng.below(3) > 0 {
        let barred = &line[if view.allows_loops() { line.len() - 3 } else { 0 }..];
        let onward: Vec<Dot> =
            links.around(line[line.len() - 1]).filter(|near| !barred.contains(near)).collect();
        let Some(next) = rng.pick(&onward) else { break };
        let closes = line.contains(&next);
        line.push(next);
        if closes {
            break;
        }
    }
    Some(links.path(&line))
}

/// The ranked moves, then the two ends of the longer chains: a short move can set up a better one.
pub fn varied(view: BotView, rng: &mut Rng, whole: usize, ends: usize) -> Vec<RatedMove> {
    let mut moves = ranked(view, rng);
    let long = moves.iter().map(|own| own.path.cells()).filter(|cells| cells.len() > 3);
    let worth = Evaluation::of(view);
    let mut short = Vec::new();
    for cells in long.rev().flat_map(|cells| [&cells[..3], &cells[cells.len() - 3..]]).take(ends) {
        let path = Path::new(cells.to_vec());
        short.push(RatedMove { worth: worth.of_path(&path), path });
    }
    moves.truncate(whole);
    moves.extend(short);
    moves
}
