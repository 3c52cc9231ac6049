//! The layers import only downwards, and a game's rules know nothing of screens or storage.

use std::collections::BTreeSet;

use crate::resolve::{Target, resolve};
use crate::source::Module;

/// Lowest first. Those that share a rank may not import each other.
const LAYERS: [&[&str]; 13] = [
    &["puzzle"],
    &["text"],
    &["pack"],
    &["store"],
    &["sound"],
    &["ui"],
    &["scenery"],
    &["play"],
    GAMES,
    &["app"],
    &["platform"],
    &["cli"],
    &["main"],
];
const GAMES: &[&str] = &["mines", "dots"];
/// The only parts of a game that may know [`BEYOND_THE_RULES`].
const OUTER_PARTS: [&str; 3] = ["screens", "progress", "game"];
const BEYOND_THE_RULES: [&str; 5] = ["store", "sound", "ui", "scenery", "play"];

pub fn layer(module: &Module) -> &str {
    module.name.first().map_or("main", String::as_str)
}

fn rank(layer: &str) -> usize {
    let rank = LAYERS.iter().position(|names| names.contains(&layer));
    rank.unwrap_or_else(|| panic!("{layer} needs a place in LAYERS"))
}

pub fn breaches(all: &[Module]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for module in all {
        let own = layer(module);
        let own_rank = rank(own);
        let is_outer = module.name.get(1).is_some_and(|part| OUTER_PARTS.contains(&part.as_str()));
        let is_rules = GAMES.contains(&own) && !is_outer;
        for other in layers_used(all, module) {
            let is_upward = other != own && rank(other) >= own_rank;
            if is_upward || is_rules && BEYOND_THE_RULES.contains(&other) {
                found.insert(format!("{} uses {other}", module.file));
            }
        }
    }
    found
}

/// Those that its paths pass through count as well as those that they end in.
fn layers_used<'a>(all: &'a [Module], module: &'a Module) -> BTreeSet<&'a str> {
    let mut used = BTreeSet::new();
    for path in module.mentions.iter().chain(&module.re_exports) {
        for length in 1..=path.len() {
            match resolve(all, module, &path[..length]) {
                Target::Module(root) if root.name.is_empty() => {}
                Target::Module(other) | Target::ItemOf(other) => {
                    used.insert(layer(other));
                }
                Target::Outside(_) => {}
            }
        }
    }
    used
}
