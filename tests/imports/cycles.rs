//! No file depends on itself through others.
//!
//! A file depends on those that define the names it mentions, the type of an `impl` among them.
//! `mod` lines and re-exports mention nothing.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::resolve::{Target, resolve};
use crate::source::Module;

/// For each file, those that it depends on, each with a path that makes it so.
type Graph<'a> = BTreeMap<&'a str, BTreeMap<&'a str, String>>;

/// The shortest cycle through each file that is in one, a line to each step.
pub fn breaches(all: &[Module]) -> BTreeSet<String> {
    let graph = graph(all);
    let mut found = BTreeSet::new();
    for mut cycle in graph.keys().filter_map(|file| shortest_cycle(&graph, file)) {
        let first = (0..cycle.len()).min_by_key(|&place| cycle[place]).unwrap();
        cycle.rotate_left(first);
        let steps = cycle.iter().zip(cycle.iter().cycle().skip(1));
        let lines = steps.map(|(from, to)| format!("{from} uses {} of {to}\n", graph[from][to]));
        found.insert(lines.collect());
    }
    found
}

fn graph(all: &[Module]) -> Graph<'_> {
    let mut graph = Graph::new();
    for module in all {
        let needs = graph.entry(&module.file).or_default();
        for path in &module.mentions {
            if let Target::ItemOf(other) = resolve(all, module, path)
                && other.file != module.file
            {
                needs.entry(&other.file).or_insert_with(|| path.join("::"));
            }
        }
    }
    graph
}

fn shortest_cycle<'a>(graph: &Graph<'a>, start: &'a str) -> Option<Vec<&'a str>> {
    let mut reached = BTreeSet::new();
    let mut ways = VecDeque::from([vec![start]]);
    while let Some(way) = ways.pop_front() {
        for &next in graph[way[way.len() - 1]].keys() {
            if next == start {
                return Some(way);
            }
            if reached.insert(next) {
                ways.push_back([&way[..], &[next]].concat());
            }
        }
    }
    None
}
