//! No folder depends on itself through its neighbours.
//!
//! A file depends on those that define the names it mentions, the type of an `impl` among them.
//! `mod` lines and re-exports mention nothing. The files of one folder may use each other freely.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::resolve::{Target, resolve};
use crate::source::Module;

/// For each file or folder, the neighbours that it depends on, each with a use that makes it so.
/// A folder's name ends in a slash.
type Graph<'a> = BTreeMap<&'a str, BTreeMap<&'a str, String>>;

/// The shortest cycle through each folder that is in one, a line to each step.
pub fn breaches(all: &[Module]) -> BTreeSet<String> {
    let graph = graph(all);
    let folders = graph.keys().filter(|entry| entry.ends_with('/'));
    let mut found = BTreeSet::new();
    for mut cycle in folders.filter_map(|folder| shortest_cycle(&graph, folder)) {
        let first = (0..cycle.len()).min_by_key(|&place| cycle[place]).unwrap();
        cycle.rotate_left(first);
        let steps = cycle.iter().zip(cycle.iter().cycle().skip(1));
        found.insert(steps.map(|(from, to)| graph[from][to].as_str()).collect());
    }
    found
}

fn graph(all: &[Module]) -> Graph<'_> {
    let mut graph = Graph::new();
    for module in all {
        for path in &module.mentions {
            if let Target::ItemOf(other) = resolve(all, module, path)
                && other.file != module.file
            {
                let (from, to) = (&module.file, &other.file);
                let needs = graph.entry(entry_beside(from, to)).or_default();
                let step = || format!("{from} uses {} of {to}\n", path.join("::"));
                needs.entry(entry_beside(to, from)).or_insert_with(step);
            }
        }
    }
    graph
}

/// The file or folder that holds `file`, within the deepest folder that also holds `other`.
fn entry_beside<'a>(file: &'a str, other: &str) -> &'a str {
    let mut folders = file.match_indices('/').map(|(slash, _)| &file[..=slash]);
    folders.find(|folder| !other.starts_with(folder)).unwrap_or(file)
}

fn shortest_cycle<'a>(graph: &Graph<'a>, start: &'a str) -> Option<Vec<&'a str>> {
    let mut reached = BTreeSet::new();
    let mut ways = VecDeque::from([vec![start]]);
    while let Some(way) = ways.pop_front() {
        for &next in graph.get(way[way.len() - 1]).into_iter().flat_map(BTreeMap::keys) {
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
